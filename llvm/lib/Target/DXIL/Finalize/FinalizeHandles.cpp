//===- FinalizeHandles.cpp - Lowers folded handles to DXIL's --------------===//

#include "Model/ResourceTable.h"
#include "Ops/OpBuilder.h"
#include "Target/DXIL/Finalize/Finalize.h"

using namespace llvm;
using namespace dxfold;

static Constant *getStructConstant(OpType Kind, ArrayRef<Constant *> Fields) {
  return ConstantStruct::get(
      cast<StructType>(getOpType(Fields.front()->getContext(), Kind)), Fields);
}

/// DXIL indexes a resource array by absolute register number.
static Value *emitRegisterIndex(IRBuilderBase &B, const Resource &R,
                                Value *Index) {
  if (R.Count == 1 || isa<UndefValue>(Index))
    return B.getInt32(*R.Register);
  return *R.Register ? B.CreateAdd(Index, B.getInt32(*R.Register)) : Index;
}

static Value *createHandle(IRBuilderBase &B, const Resource &R,
                           const CallInst &FoldedHandle, ShaderModel Model) {
  Value *Index = getOperand(FoldedHandle, Operand::Index);
  Value *NonUniform = getOperand(FoldedHandle, Operand::NonUniform);
  if (R.IsFromHeap)
    return createOp(B, Op::CreateHandleFromHeap, nullptr,
                    {Index, B.getInt1(R.Class == dxil::ResourceClass::Sampler),
                     NonUniform});

  Constant *Class = B.getInt8(to_underlying(R.Class));
  Index = emitRegisterIndex(B, R, Index);
  if (Model < getOpInfo(Op::CreateHandleFromBinding).MinModel)
    return createOp(B, Op::CreateHandle, nullptr,
                    {Class, B.getInt32(*R.RecordID), Index, NonUniform});
  Constant *Range =
      getStructConstant(OpType::ResBind, {B.getInt32(*R.Register),
                                          B.getInt32(R.getLastRegister()),
                                          B.getInt32(R.Space), Class});
  return createOp(B, Op::CreateHandleFromBinding, nullptr,
                  {Range, Index, NonUniform});
}

static void finalizeHandles(Function &F, const ModuleInfo &Info,
                            ResourceTable &Table) {
  ShaderModel Model = Info.Options.Model;
  for (CallInst *FoldedHandle : collectFoldedHandles(F)) {
    const Resource &R = Info.getResource(getResourceID(*FoldedHandle));
    IRBuilder<> B(FoldedHandle);
    Value *Handle = createHandle(B, R, *FoldedHandle, Model);
    if (Model >= getOpInfo(Op::AnnotateHandle).MinModel) {
      auto [BasicProperties, KindProperties] = Table.getHandleProperties(R);
      Constant *Properties = getStructConstant(
          OpType::ResourceProperties,
          {B.getInt32(BasicProperties), B.getInt32(KindProperties)});
      Handle = createOp(B, Op::AnnotateHandle, nullptr, {Handle, Properties});
    }
    FoldedHandle->replaceAllUsesWith(Handle);
    FoldedHandle->eraseFromParent();
  }
}

PreservedAnalyses FinalizeHandlesPass::run(Module &M,
                                           ModuleAnalysisManager &MAM) {
  const ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  ResourceTable Table(Info);
  for (Function &F : M)
    finalizeHandles(F, Info, Table);
  return PreservedAnalyses::none();
}
