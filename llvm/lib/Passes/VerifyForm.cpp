//===- VerifyForm.cpp - Verifies the IR form after a phase ----------------===//

#include "Passes/VerifyForm.h"
#include "Analysis/Address.h"
#include "Analysis/FoldedForm.h"
#include "Support/Diagnostics.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace dxfold;

/// The description of a violated rule, or null if the instruction is valid.
using Violation = const char *;

static Violation checkNormalForm(Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (Call && !(Call->getCalledFunction() &&
                Call->getCalledFunction()->isDeclaration()))
    return "a call that is not inlined";
  return nullptr;
}

static bool isScalarOrScalarArray(Type *Ty) {
  return isDXILScalar(Ty->isArrayTy() ? Ty->getArrayElementType() : Ty);
}

static Violation checkFoldedForm(Instruction &I) {
  for (Value *V : I.operands())
    if (isa<VectorType, ArrayType, TargetExtType>(V->getType()))
      return "an operand that is not a scalar";
  if (isa<VectorType, ArrayType, TargetExtType>(I.getType()))
    return "a result that is not a scalar";
  if (isa<AllocaInst>(I) && !isScalarOrScalarArray(getVariableType(&I)))
    return "a variable that is not flat";
  if (isa<MemIntrinsic>(I))
    return "a copy that is not expanded";
  if (isa<CallInst>(I) && !isa<IntrinsicInst>(I) && !getOp(&I) &&
      !isBreakCondition(I) && !isLogicalPath(I))
    return "a call that is not an op";
  return nullptr;
}

static Violation checkLegalCall(CallInst &Call) {
  std::optional<Op> Opcode = getOp(&Call);
  if (!Opcode)
    return isLogicalPath(Call) ? nullptr : "an intrinsic";
  for (auto [Parameter, Argument] :
       zip(getOpInfo(*Opcode).Operands, drop_begin(Call.args()))) {
    if (Parameter.Type == OpType::Handle && getOp(Argument) != Op::CreateHandle)
      return "a handle that is not a createHandle call";
    if (isa<PoisonValue>(Argument))
      return "poison";
  }
  return nullptr;
}

static Violation checkLegalAddress(Value *Address) {
  if (auto *GEP = dyn_cast<GEPOperator>(Address))
    Address = GEP->getPointerOperand();
  Type *Ty = getVariableType(Address);
  return Ty && isScalarOrScalarArray(Ty) ? nullptr
                                         : "an address outside a flat variable";
}

static Violation checkLegalForm(Instruction &I) {
  if (auto *Call = dyn_cast<CallInst>(&I))
    return checkLegalCall(*Call);
  for (Value *V : I.operands()) {
    if (isa<PHINode>(I) ? isa<PoisonValue>(V) : isa<UndefValue>(V))
      return "an undefined operand";
    if (V->getType()->isIntegerTy() && !isDXILScalar(V->getType()))
      return "an integer of an illegal bit width";
  }
  if (Use *Address = getAccessedPointer(I))
    return checkLegalAddress(*Address);
  if (isa<BinaryOperator, CmpInst, CastInst, PHINode, SelectInst,
          ExtractValueInst>(I))
    return isDXILScalar(I.getType()) && !isa<PtrToIntInst>(I)
               ? nullptr
               : "an operation on a non-scalar type";
  return isa<AllocaInst, GetElementPtrInst, BranchInst, SwitchInst, ReturnInst>(
             I)
             ? nullptr
             : "an instruction that DXIL lacks";
}

static void verifyForm(Function &F, Form Expected) {
  constexpr std::pair<const char *, Violation (*)(Instruction &)> Checks[] = {
      {"normal", checkNormalForm},
      {"folded", checkFoldedForm},
      {"legal", checkLegalForm}};
  for (Instruction &I : instructions(F))
    for (auto [Name, Check] :
         ArrayRef(Checks).take_front(std::to_underlying(Expected) + 1))
      if (Violation Description = Check(I))
        reportInternalError(
            Twine("the ") + Name + " form forbids " + Description, &I);

  std::string Message;
  raw_string_ostream OS(Message);
  if (Expected == Form::Legal && verifyFunction(F) && verifyFunction(F, &OS))
    reportInternalError("legalized function fails the IR verifier: " + Message);
}

PreservedAnalyses VerifyFormPass::run(Module &M, ModuleAnalysisManager &) {

  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    if (F.isDiscardableIfUnused())
      reportInternalError("the normal form forbids the internal function " +
                          F.getName());
    verifyForm(F, Expected);
  }
  return PreservedAnalyses::all();
}
