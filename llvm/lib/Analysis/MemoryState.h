//===- MemoryState.h - Tracks available loads and stores ------------------===//
//
// The client visits each block after its predecessors, ignoring back edges.
// Memory is divided into a fixed number of alias classes, so the cost per block
// is independent of the number of variables. A back edge invalidates all
// classes, which preserves every load in a spin loop.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_ANALYSIS_MEMORYSTATE_H
#define DXFOLD_ANALYSIS_MEMORYSTATE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include <array>

namespace dxfold {

/// An integer as Base + Offset. Base is null for a constant.
struct LinearValue {
  llvm::Value *Base = nullptr;
  int32_t Offset = 0;

  static LinearValue decompose(llvm::Value *V);
};

class MemoryState {
public:
  explicit MemoryState(const llvm::DominatorTree &DT)
      : DT(DT), ExitStates(DT.getRoot()->getParent()->getMaxBlockNumber()) {}

  void enterBlock(llvm::BasicBlock &Block);
  void leaveBlock(llvm::BasicBlock &Block) {
    ExitStates[Block.getNumber()] = State;
  }

  /// Returns the known value of \p Load, or null.
  llvm::Value *visitLoad(llvm::LoadInst &Load);
  /// Records \p I, which may write memory. Returns an earlier store that \p I
  /// makes dead, or null.
  llvm::StoreInst *visitWrite(llvm::Instruction &I);

  /// Changes whenever the result of an op that reads resources or other hidden
  /// state may change.
  unsigned getResourceVersion() const {
    return State[ResourceAliasClass].Version;
  }

private:
  /// A variable and the non-constant term of an index into it. Two elements
  /// with the same IndexedBase alias only if their constant offsets are equal.
  using IndexedBase = std::pair<llvm::Value *, llvm::Value *>;
  using ElementKey = std::pair<IndexedBase, int64_t>;

  struct AliasClass {
    /// The version of the last write.
    unsigned Version = 0;
    /// Every write after this version was to WrittenBase.
    unsigned BaseVersion = 0;
    IndexedBase WrittenBase = {};
    /// Stores up to this version may have been read.
    unsigned LastReadVersion = 0;
  };
  struct AvailableValue {
    /// The load or store that provides the value of the element.
    llvm::Instruction *Access = nullptr;
    unsigned Version = 0;
  };
  static constexpr unsigned ResourceAliasClass = 0, FirstVariableAliasClass = 1,
                            AliasClassCount = 12;

  static std::optional<ElementKey> findElement(llvm::Value *Address);
  AliasClass &getAliasClass(llvm::Value *Variable);
  void invalidateClass(AliasClass &AC);
  void invalidateAllClasses();

  const llvm::DominatorTree &DT;
  unsigned CurrentVersion = 0;
  std::array<AliasClass, AliasClassCount> State;
  /// Indexed by block number.
  std::vector<std::optional<std::array<AliasClass, AliasClassCount>>>
      ExitStates;
  llvm::DenseMap<llvm::Value *, unsigned> VariableNumbers;
  llvm::DenseMap<ElementKey, AvailableValue> AvailableValues;
};

} // namespace dxfold

#endif // DXFOLD_ANALYSIS_MEMORYSTATE_H
