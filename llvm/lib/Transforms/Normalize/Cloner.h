//===- Cloner.h - Clones code for inlining and unrolling ------------------===//
//
// Instructions are simplified as they are cloned, and blocks that constant
// conditions make unreachable are skipped, so the cost is proportional to the
// size of the result.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_CLONER_H
#define DXFOLD_TRANSFORMS_NORMALIZE_CLONER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/Instructions.h"

namespace dxfold {

/// The maximum number of instructions after inlining and unrolling.
constexpr uint64_t MaxFunctionSize = 1'000'000;

class Cloner {
public:
  /// Control flow from a new block to an original one.
  struct Edge {
    /// An operand of the new block's terminator.
    llvm::Use *Target;
    /// The incoming value on this edge for each phi of the original block.
    llvm::SmallVector<llvm::Value *, 4> Incoming;

    llvm::BasicBlock *getSourceBlock() const {
      return llvm::cast<llvm::Instruction>(Target->getUser())->getParent();
    }
  };
  using EdgeList = llvm::SmallVector<Edge, 1>;

  Cloner() = default;
  Cloner(const Cloner &) = delete;
  ~Cloner();

  void mapValue(llvm::Value *Original, llvm::Value *Copy) {
    ValueMapping[Original] = Copy;
  }
  llvm::Value *lookup(llvm::Value *Original) const {
    return ValueMapping.lookup_or(Original, Original);
  }

  /// Replaces every clone of \p Original with \p Result, even if \p Original
  /// has side effects.
  void overrideResult(llvm::Instruction *Original, llvm::Constant *Result) {
    ValueMapping[Original] = Result;
    OverriddenInsts.insert(Original);
  }

  /// Copies an instruction other than a phi or a terminator.
  void cloneInstruction(llvm::Instruction &I, llvm::InsertPosition InsertPt);

  /// Records an edge to the original block that \p Target refers to, with the
  /// phi values of the edge from \p OriginalPred.
  void addEdge(llvm::Use &Target, llvm::BasicBlock *OriginalPred);
  /// The recorded edges to \p Original.
  const EdgeList &getIncomingEdges(llvm::BasicBlock *Original) {
    return PendingEdges[Original];
  }
  /// Removes and returns the recorded edges to \p Original.
  EdgeList takeEdges(llvm::BasicBlock *Original);

  /// Clones the blocks that are reachable from recorded edges, and inserts them
  /// before \p InsertBefore. \p Blocks is in reverse post-order. Back edges to
  /// its first block, and edges that leave \p Blocks, stay recorded.
  void cloneBlocks(llvm::ArrayRef<llvm::BasicBlock *> Blocks,
                   llvm::BasicBlock *InsertBefore);

  /// Makes each later clone of \p Original branch only to \p Successor.
  void forceBranch(llvm::BasicBlock *Original, llvm::BasicBlock *Successor) {
    ForcedEdge = {Original, Successor};
  }

  llvm::SmallVector<llvm::BasicBlock *> NewBlocks;
  uint64_t InstructionCount = 0;
  /// The number of comparisons and branches that were constant folded.
  uint64_t FoldedConditionCount = 0;

private:
  llvm::Instruction *cloneAndRemap(llvm::Instruction &I,
                                   llvm::InsertPosition InsertPt);
  void clonePhis(llvm::BasicBlock &Original, llvm::BasicBlock *Block,
                 const EdgeList &InEdges, bool HasBackEdge);
  void cloneTerminator(llvm::BasicBlock &Original, llvm::BasicBlock *Block);

  llvm::DenseMap<llvm::Value *, llvm::Value *> ValueMapping;
  llvm::SmallPtrSet<llvm::Instruction *, 2> OverriddenInsts;
  llvm::DenseMap<llvm::BasicBlock *, EdgeList> PendingEdges;
  std::pair<llvm::BasicBlock *, llvm::BasicBlock *> ForcedEdge;
  /// An opaque placeholder replaces each phi of an inner loop until the phi has
  /// all its operands, because the simplifier would fold an incomplete phi.
  llvm::SmallVector<std::pair<llvm::Instruction *, llvm::PHINode *>>
      Placeholders;
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_CLONER_H
