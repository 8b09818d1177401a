//===- LegalizeAddresses.cpp - Canonicalizes addresses --------------------===//

#include "Transforms/Legalize/LegalizeAddresses.h"
#include "Analysis/Address.h"
#include "Analysis/FoldedForm.h"
#include "Support/Diagnostics.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

namespace {
using Builder = IRBuilder<InstSimplifyFolder>;

class AddressLegalizer {
public:
  explicit AddressLegalizer(Function &F) : F(F), DL(F.getDataLayout()) {}
  bool run();

private:
  Value *getScalarField(Value *V, unsigned Field, Type *Ty);
  Value *emitScalarField(Instruction &V, unsigned Field, Type *Ty);
  Value *emitElementIndex(GEPOperator &GEP, Builder &B);
  void legalizeAddress(Use &Address);
  void legalizeHandle(Use &Handle);

  Function &F;
  const DataLayout &DL;
  DenseMap<std::pair<Value *, unsigned>, WeakTrackingVH> ScalarFields;
  /// The element size of the variable whose address is being legalized.
  uint64_t Stride = 1;
  SmallVector<WeakTrackingVH> DeadValues;
};
} // namespace

static bool isMerge(const Value *V) { return isa<PHINode, SelectInst>(V); }

/// The variables or calls that a pointer or a handle may come from.
static SmallVector<Value *, 2> findSources(Value *V) {
  SmallVector<Value *, 2> Sources;
  SmallSetVector<Value *, 8> Visited;
  Visited.insert(V);
  for (unsigned I = 0; I < Visited.size(); ++I) {
    Value *Current = Visited[I];
    if (auto *Phi = dyn_cast<PHINode>(Current))
      Visited.insert_range(Phi->incoming_values());
    else if (auto *Select = dyn_cast<SelectInst>(Current))
      Visited.insert_range(drop_begin(Select->operands()));
    else if (isa<GEPOperator, AddrSpaceCastOperator>(Current))
      Visited.insert(cast<User>(Current)->getOperand(0));
    else if (!isa<UndefValue>(Current))
      Sources.push_back(Current);
  }
  return Sources;
}

Value *AddressLegalizer::emitElementIndex(GEPOperator &GEP, Builder &B) {
  Type *I32 = B.getInt32Ty();
  unsigned Width = DL.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Terms;
  APInt Offset(Width, 0);
  GEP.collectOffset(DL, Width, Terms, Offset);

  // If all scales are multiples of Stride, the sum needs no run-time shift.
  bool IsDivisible = Offset.srem(Stride) == 0 && all_of(Terms, [&](auto &Term) {
                       return Term.second.srem(Stride) == 0;
                     });
  auto GetScaledConstant = [&](const APInt &Bytes) {
    return B.getInt(Bytes.sdiv(IsDivisible ? Stride : 1).sextOrTrunc(32));
  };
  Value *Sum = GetScaledConstant(Offset);
  for (auto &[Term, Scale] : Terms)
    Sum = B.CreateAdd(
        B.CreateMul(B.CreateSExtOrTrunc(Term, I32), GetScaledConstant(Scale)),
        Sum);
  if (!IsDivisible)
    Sum = B.CreateAShr(Sum, Log2_64(Stride));
  return B.CreateAdd(getScalarField(GEP.getPointerOperand(), 0, I32), Sum);
}

Value *AddressLegalizer::emitScalarField(Instruction &V, unsigned Field,
                                         Type *Ty) {
  Builder B(F.getContext(), InstSimplifyFolder(DL));
  B.SetInsertPoint(&V);
  if (auto *Phi = dyn_cast<PHINode>(&V)) {
    PHINode *NewPhi = B.CreatePHI(Ty, Phi->getNumIncomingValues());
    ScalarFields[{Phi, Field}] = NewPhi;
    // The folder must not see a phi that lacks some of its inputs.
    for (BasicBlock *Pred : Phi->blocks())
      NewPhi->addIncoming(NewPhi, Pred);
    for (Use &Incoming : Phi->incoming_values())
      NewPhi->setIncomingValue(Incoming.getOperandNo(),
                               getScalarField(Incoming, Field, Ty));
    return NewPhi;
  }
  if (auto *Select = dyn_cast<SelectInst>(&V)) {
    Value *IfTrue = getScalarField(Select->getTrueValue(), Field, Ty);
    Value *IfFalse = getScalarField(Select->getFalseValue(), Field, Ty);
    return B.Insert(
        SelectInst::Create(Select->getCondition(), IfTrue, IfFalse));
  }
  if (auto *GEP = dyn_cast<GEPOperator>(&V))
    return emitElementIndex(*GEP, B);
  if (getOp(&V) == Op::CreateHandle)
    return getOperand(cast<CallInst>(V), Operand::Index);
  B.SetInsertPoint(V.getNextNode());
  return B.CreateExtractValue(&V, Field);
}

/// Returns the index of \p V if it is a pointer or a handle, or field \p Field
/// if it is a struct.
Value *AddressLegalizer::getScalarField(Value *V, unsigned Field, Type *Ty) {
  if (isa<UndefValue>(V) || getVariableType(V))
    return Constant::getNullValue(Ty);
  if (auto *Cast = dyn_cast<AddrSpaceCastOperator>(V))
    return getScalarField(Cast->getPointerOperand(), Field, Ty);
  if (auto *Folded = dyn_cast<Constant>(V)) {
    Builder B(F.getContext(), InstSimplifyFolder(DL));
    auto *GEP = dyn_cast<GEPOperator>(Folded);
    return GEP ? emitElementIndex(*GEP, B) : Folded->getAggregateElement(Field);
  }
  if (Value *CachedField = ScalarFields.lookup({V, Field}))
    return CachedField;
  Value *Scalar = emitScalarField(*cast<Instruction>(V), Field, Ty);
  return ScalarFields[{V, Field}] = Scalar;
}

static bool isInRange(const Value *Index, const Type *VariableTy) {
  const auto *CI = dyn_cast<ConstantInt>(Index);
  return !CI || CI->getValue().ult(VariableTy->isArrayTy()
                                       ? VariableTy->getArrayNumElements()
                                       : 1);
}

static bool isLegalAddress(Value *Address) {
  auto *GEP = dyn_cast<GEPOperator>(Address);
  if (!GEP)
    return isa<GlobalVariable>(Address) ||
           (isa<AllocaInst>(Address) && !getVariableType(Address)->isArrayTy());
  if (GEP->getNumIndices() != 2 ||
      GEP->getSourceElementType() != getVariableType(GEP->getPointerOperand()))
    return false;
  Value *FirstIndex = GEP->getOperand(1), *Index = GEP->getOperand(2);
  return FirstIndex->getType()->isIntegerTy(32) &&
         match(FirstIndex, m_Zero()) &&
         Index->getType() == FirstIndex->getType() &&
         isInRange(Index, GEP->getSourceElementType());
}

void AddressLegalizer::legalizeAddress(Use &Address) {
  auto &Access = *cast<Instruction>(Address.getUser());
  SmallVector<Value *, 2> Sources = findSources(Address);
  Type *Ty = Sources.size() == 1 ? getVariableType(Sources[0]) : nullptr;
  if (!Ty)
    reportInternalError("address is not derived from a unique variable",
                        &Access);
  Stride =
      DL.getTypeAllocSize(Ty->isArrayTy() ? Ty->getArrayElementType() : Ty);

  IRBuilder<> B(&Access);
  Value *Index = getScalarField(Address, 0, B.getInt32Ty());
  DeadValues.emplace_back(Address.get());
  if (!isInRange(Index, Ty)) {
    if (!Access.use_empty())
      Access.replaceAllUsesWith(Constant::getNullValue(Access.getType()));
    Access.eraseFromParent();
    return;
  }
  Address.set(Ty->isArrayTy()
                  ? B.CreateGEP(Ty, Sources[0], {B.getInt32(0), Index})
                  : Sources[0]);
}

void AddressLegalizer::legalizeHandle(Use &Handle) {
  auto &Access = *cast<Instruction>(Handle.getUser());
  SmallVector<Value *, 2> Sources = findSources(Handle);
  if (Sources.empty())
    reportInternalError("handle is not derived from a createHandle call",
                        &Access);
  auto *NewHandle = cast<CallInst>(cast<CallInst>(Sources[0])->clone());
  IRBuilder<> B(&Access);
  for (Value *Source : Sources) {
    const auto &CreateCall = *cast<CallInst>(Source);
    if (getOperand(CreateCall, Operand::Range) !=
        getOperand(*NewHandle, Operand::Range))
      reportInternalError("handle does not resolve to a unique resource",
                          &Access);
    if (getConstantOperand(CreateCall, Operand::NonUniform))
      setOperand(*NewHandle, Operand::NonUniform, B.getTrue());
  }
  setOperand(*NewHandle, Operand::Index,
             getScalarField(Handle, 0, B.getInt32Ty()));
  Handle.set(B.Insert(NewHandle));
}

bool AddressLegalizer::run() {
  SmallVector<Use *> Addresses;
  SmallVector<Instruction *> Merges;
  for (Instruction &I : instructions(F)) {
    if (Use *Address = getAccessedPointer(I);
        Address && !isLegalAddress(*Address))
      Addresses.push_back(Address);
    if (isMerge(&I) && !I.getType()->isIntegerTy() &&
        !I.getType()->isFloatingPointTy())
      Merges.push_back(&I);
  }

  for (Use *Address : Addresses)
    legalizeAddress(*Address);
  for (Instruction *Merge : Merges) {
    for (Use &U : make_early_inc_range(Merge->uses())) {
      if (isa<CallInst>(U.getUser()))
        legalizeHandle(U);
      else if (auto *Extract = dyn_cast<ExtractValueInst>(U.getUser()))
        Extract->replaceAllUsesWith(getScalarField(
            Merge, Extract->getIndices()[0], Extract->getType()));
    }
  }
  for (Instruction *Merge : Merges) {
    append_range(DeadValues, Merge->users());
    append_range(DeadValues, Merge->operand_values());
    Merge->replaceAllUsesWith(UndefValue::get(Merge->getType()));
    Merge->eraseFromParent();
  }
  erase_if(DeadValues,
           [](Value *V) { return !isa_and_nonnull<Instruction>(V); });
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(DeadValues);
  return !Addresses.empty() || !Merges.empty();
}

PreservedAnalyses LegalizeAddressesPass::run(Function &F,
                                             FunctionAnalysisManager &) {
  return AddressLegalizer(F).run() ? preserveCFG() : PreservedAnalyses::all();
}
