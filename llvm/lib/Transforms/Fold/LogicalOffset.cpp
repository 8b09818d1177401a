//===- LogicalOffset.cpp - Encodes access paths as offsets ----------------===//

#include "Transforms/Fold/LogicalOffset.h"
#include "Analysis/FoldedForm.h"
#include "Support/IRNames.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

static Value *emitPath(const AccessPath &Path, IRBuilderBase &B) {
  FunctionCallee Callee = B.GetInsertBlock()->getModule()->getOrInsertFunction(
      LogicalPathName, FunctionType::get(B.getInt32Ty(), /*isVarArg=*/true));
  if (auto &F = *cast<Function>(Callee.getCallee()); F.use_empty()) {
    F.setDoesNotAccessMemory();
    F.setDoesNotThrow();
    F.setWillReturn();
    F.setSpeculatable();
  }
  SmallVector<Value *, 8> Indices;
  for (const PathStep &Step : Path.Steps)
    Indices.push_back(Step.Index.emit(B));
  return B.CreateCall(Callee, Indices);
}

LinearSum LogicalOffsetEmitter::emitOffset(AccessPath Path,
                                           unsigned ComponentSize,
                                           IRBuilderBase &B) {
  LinearSum Offset;
  if (LinearSum &ComponentIndex = Path.Steps.back().Index;
      ComponentIndex.isConstant())
    Offset.Constant = std::exchange(ComponentIndex.Constant, 0) * ComponentSize;
  auto IsSameStep = [](const PathStep &X, const PathStep &Y) {
    return X.Index.Constant == Y.Index.Constant &&
           X.Index.Terms == Y.Index.Terms;
  };
  if (!equal(Path.Steps, LastPath.Steps, IsSameStep)) {
    LastCall = emitPath(Path, B);
    LastPath = std::move(Path);
  }
  Offset.add(LastCall);
  return Offset;
}
