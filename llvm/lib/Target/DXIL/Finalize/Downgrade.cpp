//===- Downgrade.cpp - Restricts the IR to LLVM 3.7 constructs ------------===//

#include "Ops/OpBuilder.h"
#include "Support/IRNames.h"
#include "Target/DXIL/Bitcode/PointerTypes.h"
#include "Target/DXIL/Finalize/Finalize.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace dxfold;

namespace {
class PointerTypeRewriter {
public:
  explicit PointerTypeRewriter(Function &F) : F(F) {}

  void rewritePointerOperand(Use &Pointer, Type *AccessTy);

private:
  Value *materializeConstantAddress(Constant *Pointer);

  Function &F;
  DenseMap<Constant *, Value *> Addresses;
};
} // namespace

static Value *createElementGEP(Value *Variable, uint64_t Index,
                               BasicBlock::iterator InsertPt) {
  Type *I32 = Type::getInt32Ty(Variable->getContext());
  return GetElementPtrInst::CreateInBounds(
      getPointeeType(*Variable), Variable,
      {ConstantInt::get(I32, 0), ConstantInt::get(I32, Lo_32(Index))}, "",
      InsertPt);
}

/// LLVM folds a constant address to a byte offset or to the global itself. A
/// GEP instruction keeps its element type, and the bitcode writer encodes it as
/// a constant expression.
Value *PointerTypeRewriter::materializeConstantAddress(Constant *Pointer) {
  Value *&Address = Addresses[Pointer];
  if (Address)
    return Address;
  const DataLayout &DL = F.getDataLayout();
  APInt Offset(DL.getIndexTypeSizeInBits(Pointer->getType()), 0);
  Value *Variable = Pointer->stripAndAccumulateConstantOffsets(
      DL, Offset, /*AllowNonInbounds=*/true);
  auto *Array = dyn_cast<ArrayType>(getPointeeType(*Variable));
  if (!Array)
    return Address = Variable;
  int64_t Stride = DL.getTypeAllocSize(Array->getElementType());
  return Address = createElementGEP(Variable, Offset.getSExtValue() / Stride,
                                    F.getEntryBlock().begin());
}

void PointerTypeRewriter::rewritePointerOperand(Use &Pointer, Type *AccessTy) {
  BasicBlock::iterator InsertPt =
      cast<Instruction>(Pointer.getUser())->getIterator();
  if (auto *ConstantPtr = dyn_cast<Constant>(Pointer))
    Pointer = materializeConstantAddress(ConstantPtr);
  else if (getPointeeType(*Pointer)->isArrayTy())
    Pointer = createElementGEP(Pointer, 0, InsertPt);
  if (getPointeeType(*Pointer) != AccessTy)
    Pointer = new BitCastInst(Pointer, Pointer->getType(), "", InsertPt);
}

/// LLVM 3.7 has a single flag that enables all fast-math transformations, and
/// allows it only on binary operators and comparisons.
static void setFinalFlags(Instruction &I) {
  if (isa<FPMathOperator>(I)) {
    bool IsFast = I.hasAllowReassoc() && isa<BinaryOperator, FCmpInst>(I);
    I.copyFastMathFlags(IsFast ? FastMathFlags::getFast() : FastMathFlags());
  }
  if (auto *Call = dyn_cast<CallInst>(&I)) {
    Call->setAttributes({});
    Call->setTailCall(false);
  }
}

/// SM.ISSPECIALFLOAT: these ops have no half overload before shader model 6.9.
static void widenClassification(Instruction &I) {
  std::optional<Op> Opcode = getOp(&I);
  if (!Opcode || *Opcode < Op::IsNaN || *Opcode > Op::IsFinite)
    return;
  Value *Arg = getOperand(cast<CallInst>(I), Operand::Value);
  if (!Arg->getType()->isHalfTy())
    return;
  IRBuilder<> B(&I);
  I.replaceAllUsesWith(createOp(B, *Opcode, B.getFloatTy(),
                                {B.CreateFPExt(Arg, B.getFloatTy())}));
  I.eraseFromParent();
}

/// INSTR.IMMBIASFORSAMPLEB rejects a constant that the sampler would clamp.
static void clampBias(CallInst &Call) {
  if (auto *Bias =
          dyn_cast_or_null<ConstantFP>(getOperand(Call, Operand::Bias)))
    setOperand(Call, Operand::Bias,
               ConstantFP::get(Bias->getType(),
                               std::clamp(Bias->getValue().convertToFloat(),
                                          -16.0f, 15.99f)));
}

/// The validator accepts two string attributes, and DXC writes no others.
static void stripUnsupportedAttributes(Function &F) {
  AttrBuilder Attributes(F.getContext());
  for (StringRef Name : {DenormalModeAttribute, HelperLanesAttribute})
    if (F.hasFnAttribute(Name))
      Attributes.addAttribute(F.getFnAttribute(Name));
  F.setAttributes({});
  F.addFnAttrs(Attributes);
  F.clearMetadata();
}

/// DXIL consumers identify variables by the linkage that DXC emits.
static void setFinalLinkage(GlobalVariable &Global) {
  Global.clearMetadata();
  bool IsGroupShared = Global.getAddressSpace() != 0;
  if (IsGroupShared)
    Global.setInitializer(nullptr);
  Global.setLinkage(IsGroupShared ? GlobalValue::ExternalLinkage
                                  : GlobalValue::InternalLinkage);
}

static void downgradeFunction(Function &F) {
  PointerTypeRewriter Rewriter(F);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    setFinalFlags(I);
    if (Type *AccessTy = getMemoryAccessType(I))
      Rewriter.rewritePointerOperand(I.getOperandUse(isa<StoreInst>(I)),
                                     AccessTy);
    else if (I.getType()->isIntegerTy(1))
      widenClassification(I);
    else if (getOp(&I) == Op::SampleBias || getOp(&I) == Op::SampleCmpBias)
      clampBias(cast<CallInst>(I));
  }
  stripUnsupportedAttributes(F);
}

PreservedAnalyses DowngradePass::run(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M)
    if (!F.isDeclaration())
      downgradeFunction(F);
  for_each(M.globals(), setFinalLinkage);
  return PreservedAnalyses::none();
}
