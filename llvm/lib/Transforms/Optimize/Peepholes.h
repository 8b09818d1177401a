//===- Peepholes.h - Peephole optimizations -------------------------------===//
//
// Every result is legal DXIL, and no rule undoes another. Floating-point rules
// that may change a result apply only to code that is not precise. They never
// depend on a value's other uses or on its block, so that two shaders compute
// the same position from the same expression.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_PEEPHOLES_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_PEEPHOLES_H

#include "Ops/OpInfo.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/IR/IRBuilder.h"

namespace dxfold {

class PeepholeRewriter {
public:
  PeepholeRewriter(llvm::Function &F, const llvm::SimplifyQuery &Query,
                   bool MayReassociate)
      : B(F.getContext()), Query(Query), MayReassociate(MayReassociate) {}

  /// Returns a replacement for \p I, or null. New instructions are inserted
  /// before \p I. Its operands may be swapped even if the result is null.
  llvm::Value *rewriteInstruction(llvm::Instruction &I);

private:
  // IntegerPeepholes.cpp
  llvm::Value *rewriteInteger(llvm::BinaryOperator &I);
  llvm::Value *rewriteWithConstant(llvm::BinaryOperator &I,
                                   const llvm::APInt &C);
  llvm::Value *rewriteBitField(llvm::BinaryOperator &I);
  llvm::Value *rewriteSum(llvm::BinaryOperator &I);
  llvm::Value *rewriteLogic(llvm::BinaryOperator &I);
  llvm::Value *rewriteCompare(llvm::ICmpInst &I);

  // FloatPeepholes.cpp
  llvm::Value *rewriteFloat(llvm::Instruction &I);
  llvm::Value *rewriteFloatSum(llvm::Instruction &I);
  llvm::Value *cancelTerm(llvm::Instruction &I);
  llvm::Value *combineScales(llvm::Instruction &I);
  llvm::Value *rewriteFloatProduct(llvm::Instruction &I);
  llvm::Value *rewriteFloatOp(llvm::CallInst &Call, Op Opcode);

  // Peepholes.cpp
  llvm::Value *rewriteCast(llvm::CastInst &I);
  llvm::Value *rewriteSelect(llvm::SelectInst &I);
  llvm::Value *foldIntoSelect(llvm::Instruction &I);
  llvm::Value *createNot(llvm::Value *Condition);

  llvm::IRBuilder<> B;
  const llvm::SimplifyQuery &Query;
  /// Whether floating-point constants of successive operations are combined.
  bool MayReassociate;
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_PEEPHOLES_H
