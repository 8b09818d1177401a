//===- Precise.cpp - Propagates precise and sets fast-math flags ----------===//

#include "Transforms/Normalize/Precise.h"
#include "Analysis/BackwardSlice.h"
#include "Analysis/FoldedForm.h"
#include "Model/ModuleInfo.h"
#include "Ops/OpBuilder.h"
#include "Support/IRNames.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

bool dxfold::isPrecise(const Value *Variable) {
  if (const auto *Local = dyn_cast<Instruction>(Variable))
    return Local->hasMetadata(PreciseMarkerName);
  return cast<GlobalVariable>(Variable)->hasMetadata(PreciseMarkerName);
}

void dxfold::markPrecise(IRBuilderBase &B, Value *Scalar) {
  Module &M = *B.GetInsertBlock()->getModule();
  B.CreateCall(M.getOrInsertFunction(
                   PreciseMarkerName,
                   FunctionType::get(B.getVoidTy(), /*isVarArg=*/true)),
               Scalar);
}

static bool hasFloatOperandOrResult(const Instruction &Call) {
  auto IsFloat = [](const Type *Ty) { return Ty->isFloatingPointTy(); };
  return IsFloat(Call.getType()) ||
         any_of(Call.getType()->subtypes(), IsFloat) ||
         any_of(Call.operand_values(),
                [&](const Value *V) { return IsFloat(V->getType()); });
}

static void setPrecision(Instruction &I, bool IsPrecise) {
  if (!IsPrecise && isa<FPMathOperator>(I)) {
    I.copyFastMathFlags(getDefaultFastMathFlags());
  } else if (IsPrecise && getOp(&I) && hasFloatOperandOrResult(I)) {
    LLVMContext &Context = I.getContext();
    Constant *One = ConstantInt::get(Type::getInt32Ty(Context), 1);
    I.setMetadata(PreciseName,
                  MDNode::get(Context, ConstantAsMetadata::get(One)));
  }
}

PreservedAnalyses PropagatePrecisePass::run(Module &M,
                                            ModuleAnalysisManager &MAM) {
  bool IsStrict = MAM.getResult<ModuleInfoAnalysis>(M).Options.StrictMath;
  Function *Marker = M.getFunction(PreciseMarkerName);
  for (Function &F : M) {
    std::optional<BackwardSlice> PreciseSlice;
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      auto *Call = dyn_cast<CallInst>(&I);
      if (!Marker)
        break;
      if (!Call || Call->getCalledOperand() != Marker)
        continue;
      (PreciseSlice ? *PreciseSlice : PreciseSlice.emplace(F))
          .addRoot(Call->getArgOperand(0));
      Call->eraseFromParent();
    }
    for (Instruction &I : instructions(F))
      setPrecision(I, IsStrict || (PreciseSlice && PreciseSlice->contains(I)));
  }
  if (Marker)
    Marker->eraseFromParent();
  return PreservedAnalyses::none();
}
