//===- WrapConstantFolding.cpp - Constant folding without poison ----------===//

#include "Parse/LinkerWrapper.h"
#include "llvm/IR/ConstantFold.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"

using namespace clang;

namespace dxfold::wrappers {

// LLVM folds an out-of-range conversion from float to integer to poison. In
// HLSL it saturates.
WRAP_FUNCTION(_ZN4llvm27ConstantFoldCastInstructionEjPNS_8ConstantEPNS_4TypeE,
              llvm::ConstantFoldCastInstruction, llvm::Constant *,
              constantFoldCastInstruction, unsigned Opcode,
              llvm::Constant *Operand, llvm::Type *DestTy) {
  bool IsUnsigned = Opcode == llvm::Instruction::FPToUI;
  if (!IsUnsigned && Opcode != llvm::Instruction::FPToSI)
    return constantFoldCastInstructionOriginal(Opcode, Operand, DestTy);
  if (auto *Float = dyn_cast<llvm::ConstantFP>(Operand)) {
    llvm::APSInt Value(DestTy->getScalarSizeInBits(), IsUnsigned);
    bool IsExact = false;
    Float->getValue().convertToInteger(Value, llvm::APFloat::rmTowardZero,
                                       &IsExact);
    return llvm::ConstantInt::get(DestTy, Value);
  }
  if (!isa<llvm::ConstantDataVector, llvm::ConstantVector>(Operand))
    return constantFoldCastInstructionOriginal(Opcode, Operand, DestTy);
  SmallVector<llvm::Constant *, 16> Components;
  while (llvm::Constant *Element =
             Operand->getAggregateElement(Components.size()))
    if (!Components.emplace_back(constantFoldCastInstruction(
            Opcode, Element, DestTy->getScalarType())))
      return nullptr;
  return llvm::ConstantVector::get(Components);
}

// LLVM folds an integer division by zero to poison. It stays an instruction, so
// that the back end can substitute the target's result.
WRAP_FUNCTION(_ZN4llvm29ConstantFoldBinaryInstructionEjPNS_8ConstantES1_,
              llvm::ConstantFoldBinaryInstruction, llvm::Constant *,
              constantFoldBinaryInstruction, unsigned Opcode,
              llvm::Constant *LHS, llvm::Constant *RHS) {
  llvm::Constant *Folded =
      constantFoldBinaryInstructionOriginal(Opcode, LHS, RHS);
  bool IsPoisonQuotient =
      Folded && llvm::Instruction::isIntDivRem(Opcode) &&
      (isa<llvm::PoisonValue>(Folded) || Folded->containsPoisonElement());
  return IsPoisonQuotient ? nullptr : Folded;
}

} // namespace dxfold::wrappers
