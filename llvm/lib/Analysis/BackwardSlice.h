//===- BackwardSlice.h - Transitive dependencies of values ----------------===//

#ifndef DXFOLD_ANALYSIS_BACKWARDSLICE_H
#define DXFOLD_ANALYSIS_BACKWARDSLICE_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"

namespace dxfold {

/// The values, stores and branches on which a set of root values depends.
class BackwardSlice {
public:
  explicit BackwardSlice(llvm::Function &F);

  void addRoot(llvm::Value *Root);
  bool contains(llvm::Instruction &I) const { return Values.contains(&I); }

private:
  void addControlDependencies(llvm::PHINode &Phi);

  llvm::DominatorTree DT;
  llvm::DenseMap<llvm::Value *, llvm::SmallVector<llvm::Value *, 2>>
      StoresByVariable;
  llvm::SetVector<llvm::Value *> Values;
  llvm::SmallPtrSet<llvm::BasicBlock *, 8> VisitedJoins;
};

} // namespace dxfold

#endif // DXFOLD_ANALYSIS_BACKWARDSLICE_H
