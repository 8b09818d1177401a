//===- Address.cpp - Decomposes pointers into origin and offset -----------===//

#include "Analysis/Address.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

void LinearSum::add(Value *Index, int64_t Scale, uint64_t Bound) {
  if (auto *CI = dyn_cast<ConstantInt>(Index))
    Constant += CI->getSExtValue() * Scale;
  else if (Scale && !isa<UndefValue>(Index))
    Terms.push_back({Index, Scale, Bound});
}

void LinearSum::add(const LinearSum &Other, int64_t Scale) {
  Constant += Other.Constant * Scale;
  for (const Term &T : Other.Terms)
    add(T.Index, T.Scale * Scale, T.Bound);
}

LinearSum LinearSum::extractMultiples(int64_t Divisor) {
  LinearSum Quotient{divideFloorSigned(Constant, Divisor)};
  Constant -= Quotient.Constant * Divisor;
  erase_if(Terms, [&](const Term &T) {
    if (T.Scale % Divisor == 0)
      Quotient.add(T.Index, T.Scale / Divisor, T.Bound);
    return T.Scale % Divisor == 0;
  });
  return Quotient;
}

std::optional<int64_t> LinearSum::computeMaxValue() const {
  int64_t Max = Constant;
  for (const Term &T : Terms) {
    if (!T.Bound || T.Scale < 0)
      return std::nullopt;
    Max += T.Scale * (T.Bound - 1);
  }
  return Max;
}

Value *LinearSum::emit(IRBuilderBase &B) const {
  Value *Sum = nullptr;
  for (const Term &T : Terms) {
    Value *Product = B.CreateSExtOrTrunc(T.Index, B.getInt32Ty());
    if (T.Scale > 1 && isPowerOf2_64(T.Scale))
      Product = B.CreateShl(Product, Log2_64(T.Scale));
    else if (T.Scale != 1)
      Product = B.CreateMul(Product, B.getInt32(T.Scale));
    Sum = Sum ? B.CreateAdd(Sum, Product) : Product;
  }
  if (!Sum)
    return B.getInt32(Constant);
  return Constant ? B.CreateAdd(Sum, B.getInt32(Constant)) : Sum;
}

/// Adds \p ByteOffset to \p Sum, and recovers the scales of its terms from the
/// multiplications and shifts that compute it.
static void addByteOffset(LinearSum &Sum, Value *ByteOffset,
                          unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 8;
  Value *X, *Y;
  const APInt *Factor;
  if (Depth == MaxDepth || !isa<Instruction>(ByteOffset))
    return Sum.add(ByteOffset);
  if (match(ByteOffset, m_c_Mul(m_Value(X), m_APInt(Factor))))
    return Sum.add(X, Factor->getSExtValue());
  if (match(ByteOffset, m_Shl(m_Value(X), m_APInt(Factor))) && Factor->ult(32))
    return Sum.add(X, int64_t(1) << Factor->getZExtValue());
  if (!match(ByteOffset, m_AddLike(m_Value(X), m_Value(Y))))
    return Sum.add(ByteOffset);
  addByteOffset(Sum, X, Depth + 1);
  addByteOffset(Sum, Y, Depth + 1);
}

static uint64_t getIndexBound(const Type *IndexedTy) {
  return IndexedTy->isArrayTy() ? IndexedTy->getArrayNumElements()
                                : getComponentCount(IndexedTy);
}

static void addGEPOffset(Address &Result, const GEPOperator &GEP,
                         const DataLayout &DL) {
  const Type *OuterTy = nullptr;
  for (auto It = gep_type_begin(GEP), End = gep_type_end(GEP); It != End;
       OuterTy = It.getIndexedType(), ++It) {
    auto *CI = dyn_cast<ConstantInt>(It.getOperand());
    if (CI && CI->isZero())
      continue;
    if (StructType *Struct = It.getStructTypeOrNull()) {
      Result.Offset.Constant +=
          DL.getStructLayout(Struct)->getElementOffset(CI->getZExtValue());
      continue;
    }
    int64_t Stride = It.getSequentialElementStride(DL);
    uint64_t Bound = OuterTy ? getIndexBound(OuterTy) : 0;
    if (CI && Bound && CI->getValue().uge(Bound)) {
      Result.IsOutOfBounds = true;
      Result.Offset.Terms.push_back({CI, Stride, Bound});
    } else if (Stride == 1) {
      addByteOffset(Result.Offset, It.getOperand());
    } else {
      Result.Offset.add(It.getOperand(), Stride, Bound);
    }
  }
}

static bool isDerivedPointer(const Value *V) {
  return isa<GEPOperator, AddrSpaceCastOperator>(V);
}

Address dxfold::evaluateAddress(Value *Pointer, const DataLayout &DL) {
  Address Result;
  for (; isDerivedPointer(Pointer);
       Pointer = cast<User>(Pointer)->getOperand(0))
    if (const auto *GEP = dyn_cast<GEPOperator>(Pointer))
      addGEPOffset(Result, *GEP, DL);
  Result.Origin = Pointer;
  return Result;
}

Value *dxfold::getPointerOrigin(Value *Pointer) {
  while (isDerivedPointer(Pointer))
    Pointer = cast<User>(Pointer)->getOperand(0);
  return Pointer;
}

Value *dxfold::emitPointer(IRBuilderBase &B, Value *Base,
                           const LinearSum &Offset) {
  for (const Term &T : Offset.Terms) {
    Value *Index = T.Scale < 0 ? B.CreateNeg(T.Index) : T.Index;
    Type *StrideTy = ArrayType::get(B.getInt8Ty(), std::abs(T.Scale));
    Base = B.CreateGEP(ArrayType::get(StrideTy, T.Bound), Base,
                       {B.getInt32(0), Index});
  }
  return Offset.Constant ? B.CreatePtrAdd(Base, B.getInt32(Offset.Constant))
                         : Base;
}

void dxfold::erasePointerIfUnused(Value *Pointer) {
  while (isa<Instruction>(Pointer) && isDerivedPointer(Pointer) &&
         Pointer->use_empty()) {
    auto *I = cast<Instruction>(Pointer);
    Pointer = I->getOperand(0);
    I->eraseFromParent();
  }
}

Use *dxfold::getAccessedPointer(Instruction &I) {
  if (isa<StoreInst>(I))
    return &I.getOperandUse(StoreInst::getPointerOperandIndex());
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return &I.getOperandUse(0);
  return nullptr;
}

Type *dxfold::getAccessedType(const Instruction &I) {
  if (isa<StoreInst>(I))
    return I.getOperand(0)->getType();
  return isa<LoadInst>(I) ? I.getType() : I.getOperand(1)->getType();
}

bool dxfold::isVariable(const Value *Origin) {
  const auto *Global = dyn_cast<GlobalVariable>(Origin);
  return Global ? Global->hasInitializer() : isa<AllocaInst>(Origin);
}

bool dxfold::isGroupShared(const Value *Variable) {
  return Variable->getType()->getPointerAddressSpace() != 0;
}

Type *dxfold::getVariableType(const Value *Variable) {
  if (const auto *Alloca = dyn_cast<AllocaInst>(Variable))
    return Alloca->getAllocatedType();
  const auto *Global = dyn_cast<GlobalVariable>(Variable);
  return Global ? Global->getValueType() : nullptr;
}

unsigned dxfold::getComponentCount(const Type *Ty) {
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

Value *dxfold::extractComponent(IRBuilderBase &B, Value *V, unsigned Idx) {
  if (!V->getType()->isVectorTy())
    return V;
  if (Value *Scalar = findScalarElement(V, Idx))
    return Scalar;
  return B.CreateExtractElement(V, B.getInt32(Idx));
}

/// The component index, if \p U is an extractelement with a constant index.
static std::optional<uint64_t> findExtractedIndex(const User *U) {
  uint64_t Idx;
  if (match(U, m_ExtractElt(m_Value(), m_ConstantInt(Idx))))
    return Idx;
  return std::nullopt;
}

bool dxfold::isComponentUsed(const Instruction &I, unsigned Idx) {
  return any_of(I.users(), [&](const User *U) {
    return findExtractedIndex(U).value_or(Idx) == Idx;
  });
}

void dxfold::replaceWithComponents(Instruction &I,
                                   ArrayRef<Value *> Components) {
  if (I.use_empty())
    return;
  if (!I.getType()->isVectorTy())
    return I.replaceAllUsesWith(Components.front());
  for (User *U : make_early_inc_range(I.users())) {
    std::optional<uint64_t> Idx = findExtractedIndex(U);
    if (Idx && *Idx < Components.size()) {
      U->replaceAllUsesWith(Components[*Idx]);
      cast<Instruction>(U)->eraseFromParent();
    }
  }
  if (I.use_empty())
    return;
  IRBuilder<> B(&I);
  Value *Vector = PoisonValue::get(I.getType());
  for (auto [Idx, V] : enumerate(Components))
    if (V)
      Vector = B.CreateInsertElement(Vector, V, B.getInt32(Idx));
  I.replaceAllUsesWith(Vector);
}
