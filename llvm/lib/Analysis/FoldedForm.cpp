//===- FoldedForm.cpp - Queries on IR in the folded form ------------------===//

#include "Analysis/FoldedForm.h"
#include "Support/IRNames.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

const ModuleInfo &dxfold::getModuleInfo(Function &F,
                                        FunctionAnalysisManager &FAM) {
  return *FAM.getResult<ModuleAnalysisManagerFunctionProxy>(F)
              .getCachedResult<ModuleInfoAnalysis>(*F.getParent());
}

const Resource *dxfold::getResource(const CallInst &Call,
                                    const ModuleInfo &Info) {
  const Value *Handle = getOperand(Call, Operand::Handle);
  if (!Handle || getOp(Handle) != Op::CreateHandle)
    return nullptr;
  uint64_t ResourceID =
      getConstantOperand(*cast<CallInst>(Handle), Operand::Range);
  return ResourceID - 1 < Info.Resources.size() ? &Info.getResource(ResourceID)
                                                : nullptr;
}

bool dxfold::isDXILScalar(const Type *Ty) {
  if (const auto *Integer = dyn_cast<IntegerType>(Ty))
    return is_contained({1u, 16u, 32u, 64u}, Integer->getBitWidth());
  return Ty->isFloatTy() || Ty->isHalfTy() || Ty->isDoubleTy();
}

unsigned dxfold::getUsedFieldMask(const Value &Result) {
  unsigned Mask = 0;
  for (const User *U : Result.users()) {
    const auto *Extract = dyn_cast<ExtractValueInst>(U);
    if (!Extract)
      return maskTrailingOnes<unsigned>(
          Result.getType()->getStructNumElements());
    Mask |= 1u << Extract->getIndices()[0];
  }
  return Mask;
}

void dxfold::replaceFields(Instruction &Result,
                           function_ref<Value *(unsigned)> GetField) {
  SmallDenseMap<unsigned, Value *> Fields;
  SmallVector<User *> Users(Result.users());
  for (User *U : reverse(Users)) {
    auto *Extract = cast<ExtractValueInst>(U);
    unsigned FieldIndex = Extract->getIndices()[0];
    Value *&Field = Fields[FieldIndex];
    if (!Field)
      Field = GetField(FieldIndex);
    Extract->replaceAllUsesWith(Field);
    Extract->eraseFromParent();
  }
  Result.eraseFromParent();
}

Use &dxfold::getByteOffset(CallInst &Access, const Resource &Buffer) {
  return getOperands(Access, Buffer.Kind == dxil::ResourceKind::StructuredBuffer
                                 ? Operand::ElementOffset
                                 : Operand::Index)
      .front();
}

BranchHint dxfold::getBranchHint(const Instruction &Branch) {
  const MDNode *Hint = Branch.getMetadata(BranchHintName);
  if (!Hint)
    return BranchHint::None;
  return BranchHint(
      mdconst::extract<ConstantInt>(Hint->getOperand(1))->getZExtValue());
}

bool dxfold::isPureOp(const Instruction &I) {
  std::optional<Op> Opcode = getOp(&I);
  return Opcode && getOpInfo(*Opcode).Effect == OpEffect::Pure;
}

bool dxfold::isWaveOp(const Value &V) {
  std::optional<Op> Opcode = getOp(&V);
  return Opcode && getOpInfo(*Opcode).IsConvergent &&
         getOpInfo(*Opcode).Effect == OpEffect::ReadsState;
}

FastMathFlags dxfold::getDefaultFastMathFlags() {
  FastMathFlags Flags = FastMathFlags::getFast();
  Flags.setNoNaNs(false);
  Flags.setNoInfs(false);
  return Flags;
}

bool dxfold::isBreakCondition(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->arg_empty() &&
         Call->getCalledOperand()->getName() == BreakConditionName;
}

CallInst *dxfold::createBreakCondition(IRBuilderBase &B) {
  Module &M = *B.GetInsertBlock()->getModule();
  CallInst *Call =
      B.CreateCall(M.getOrInsertFunction(BreakConditionName, B.getInt1Ty()));
  Function &Callee = *Call->getCalledFunction();
  // The side effects prevent LLVM from merging two calls or inferring the
  // result of one from another.
  Callee.setOnlyAccessesInaccessibleMemory();
  Callee.setDoesNotThrow();
  Callee.setWillReturn();
  return Call;
}

bool dxfold::isLogicalPath(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  return Call && Call->getFunctionType()->isVarArg() &&
         Call->getCalledOperand()->getName() == LogicalPathName;
}

PreservedAnalyses dxfold::preserveCFG() {
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
