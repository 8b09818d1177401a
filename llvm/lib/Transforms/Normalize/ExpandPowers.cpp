//===- ExpandPowers.cpp - Expands calls to llvm.pow -----------------------===//

#include "Transforms/Normalize/ExpandPowers.h"
#include "Ops/OpBuilder.h"
#include "Support/IRNames.h"
#include "llvm/IR/Module.h"
#include <cmath>

using namespace llvm;
using namespace dxfold;

/// The exponent of \p Power, if the call is to be expanded to multiplications.
static std::optional<int> findIntegerExponent(const CallInst &Power) {
  constexpr double MaxExponent = 1024;
  const auto *CFP = dyn_cast<ConstantFP>(Power.getArgOperand(1));
  if (!CFP || !CFP->getValue().isInteger())
    return std::nullopt;
  double Exponent = CFP->getValue().convertToDouble();
  if (Exponent == 2 || (Power.getMetadata(MultiplyAttachment) &&
                        std::abs(Exponent) <= MaxExponent))
    return Exponent;
  return std::nullopt;
}

static Value *emitIntegerPower(IRBuilderBase &B, Value *Base, int Exponent) {
  Constant *One = ConstantFP::get(Base->getType(), 1);
  if (Exponent < 0)
    return B.CreateFDiv(One, emitIntegerPower(B, Base, -Exponent));
  if (Exponent <= 1)
    return Exponent ? Base : One;
  Value *Root = emitIntegerPower(B, Base, Exponent / 2);
  Value *Square = B.CreateFMul(Root, Root);
  return Exponent % 2 ? B.CreateFMul(Square, Base) : Square;
}

static Value *expandPower(CallInst &Power) {
  IRBuilder<> B(&Power);
  Value *Base = Power.getArgOperand(0);
  if (std::optional<int> Exponent = findIntegerExponent(Power))
    return emitIntegerPower(B, Base, *Exponent);
  Value *Logarithm = createOp(B, Op::Log, Power.getType(), Base);
  return createOp(B, Op::Exp, Power.getType(),
                  B.CreateFMul(Logarithm, Power.getArgOperand(1)));
}

PreservedAnalyses ExpandPowersPass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &F : make_early_inc_range(M)) {
    if (F.getIntrinsicID() != Intrinsic::pow)
      continue;
    for (User *U : make_early_inc_range(F.users())) {
      auto *Power = cast<CallInst>(U);
      Power->replaceAllUsesWith(expandPower(*Power));
      Power->eraseFromParent();
    }
    F.eraseFromParent();
    Changed = true;
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
