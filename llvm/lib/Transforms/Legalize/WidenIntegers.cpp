//===- WidenIntegers.cpp - Widens integers to legal bit widths ------------===//

#include "Transforms/Legalize/WidenIntegers.h"
#include "Analysis/FoldedForm.h"
#include "Support/Diagnostics.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace llvm;
using namespace dxfold;

static bool hasIllegalWidth(const Value *V) {
  return V->getType()->isIntegerTy() && !isDXILScalar(V->getType());
}

namespace {
class IntegerWidener {
public:
  explicit IntegerWidener(LLVMContext &Context) : B(Context) {}
  void run(ArrayRef<Instruction *> IllegalInsts);

private:
  Type *getWideType(const Value *V);
  Value *getWideValue(Value *V, bool IsSigned = false);
  Value *widenInstruction(Instruction &I);

  IRBuilder<> B;
  DenseMap<Value *, Value *> WideValues;
};
} // namespace

Type *IntegerWidener::getWideType(const Value *V) {
  if (!hasIllegalWidth(V))
    return V->getType();
  unsigned Bits = V->getType()->getIntegerBitWidth();
  if (Bits > 64)
    reportInternalError("integer is wider than 64 bits", V);
  return B.getIntNTy(Bits < 32 ? 32 : 64);
}

Value *IntegerWidener::getWideValue(Value *V, bool IsSigned) {
  if (!hasIllegalWidth(V))
    return V;
  Type *Ty = getWideType(V);
  if (isa<Constant>(V))
    return B.CreateIntCast(V, Ty, IsSigned);
  if (!IsSigned)
    return WideValues.lookup(V);
  unsigned ExtraBits =
      Ty->getIntegerBitWidth() - V->getType()->getIntegerBitWidth();
  return B.CreateAShr(B.CreateShl(WideValues.lookup(V), ExtraBits), ExtraBits);
}

/// The extra high bits of the result are unspecified.
Value *IntegerWidener::widenInstruction(Instruction &I) {
  Type *Ty = getWideType(&I);
  unsigned Opcode = I.getOpcode();
  auto *Compare = dyn_cast<ICmpInst>(&I);
  bool IsSigned = (Compare && Compare->isSigned()) ||
                  isa<SExtInst, SIToFPInst, AShrOperator>(I) ||
                  Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return B.CreatePHI(Ty, Phi->getNumIncomingValues());
  if (isa<TruncInst, ZExtInst, SExtInst>(I))
    return B.CreateIntCast(getWideValue(I.getOperand(0), IsSigned), Ty,
                           IsSigned);
  if (!isa<BinaryOperator, CastInst, ICmpInst, SelectInst, FreezeInst,
           SwitchInst>(I))
    reportInternalError("cannot widen the integer type of instruction", &I);

  Instruction *Copy = I.clone();
  Copy->mutateType(Ty);
  Copy->dropPoisonGeneratingFlags();
  for (Use &U : Copy->operands())
    U.set(getWideValue(U, IsSigned));
  if (auto *Switch = dyn_cast<SwitchInst>(Copy))
    for (auto Case : Switch->cases())
      Case.setValue(ConstantInt::get(
          B.getContext(),
          Case.getCaseValue()->getValue().zext(
              Copy->getOperand(0)->getType()->getIntegerBitWidth())));
  return B.Insert(Copy);
}

void IntegerWidener::run(ArrayRef<Instruction *> IllegalInsts) {
  for (Instruction *I : IllegalInsts) {
    B.SetInsertPoint(I);
    Value *Result = widenInstruction(*I);
    if (!hasIllegalWidth(I))
      I->replaceAllUsesWith(Result);
    else if (isa<PHINode, SelectInst, ZExtInst>(I))
      WideValues[I] = Result;
    else
      WideValues[I] = B.CreateAnd(
          Result,
          maskTrailingOnes<uint64_t>(I->getType()->getIntegerBitWidth()));
  }
  for (Instruction *I : IllegalInsts)
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [Incoming, Pred] : zip(Phi->incoming_values(), Phi->blocks()))
        cast<PHINode>(WideValues[Phi])
            ->addIncoming(getWideValue(Incoming), Pred);
  for (Instruction *I : IllegalInsts)
    I->dropAllReferences();
  for (Instruction *I : IllegalInsts)
    I->eraseFromParent();
}

PreservedAnalyses WidenIntegersPass::run(Function &F,
                                         FunctionAnalysisManager &) {
  SmallVector<Instruction *> IllegalInsts;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (hasIllegalWidth(&I) ||
          (!isa<CallInst>(I) && any_of(I.operands(), hasIllegalWidth)))
        IllegalInsts.push_back(&I);
  IntegerWidener(F.getContext()).run(IllegalInsts);
  return preserveCFG();
}
