//===- CopyLowering.cpp - Expands copies into loads and stores ------------===//

#include "Transforms/Utils/CopyLowering.h"
#include "Analysis/AccessPath.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace dxfold;

namespace {
/// Source bytes [Begin, End) of a type.
struct ByteRange {
  int64_t Begin;
  int64_t End;

  ByteRange rebaseTo(int64_t SubobjectOffset) const {
    return {Begin - SubobjectOffset, End - SubobjectOffset};
  }
};

class CopyExpander {
public:
  CopyExpander(MemIntrinsic &Copy, uint64_t &ScalarCount)
      : Copy(Copy), ScalarCount(ScalarCount),
        IsInitializerCopy(isInitializerCopy(Copy)), B(&Copy) {}

  /// \p CopyOffset is the offset of the subobject from the copy's pointers.
  void expandSubobject(const DataType &Type, ByteRange Range,
                       LinearSum CopyOffset);
  void flushStores();

private:
  void expandLeaf(const DataType &Leaf, ByteRange Range, LinearSum CopyOffset);
  void expandArray(const DataType &Array, ByteRange Range,
                   const LinearSum &CopyOffset);
  void emitLoop(const DataType &Element, int64_t Count, LinearSum CopyOffset);
  Value *emitSourceValue(Type *Ty, const LinearSum &CopyOffset);

  MemIntrinsic &Copy;
  uint64_t &ScalarCount;
  bool IsInitializerCopy;
  IRBuilder<> B;
  /// Stores are deferred so that the loads are adjacent and can be merged, and
  /// so can the stores.
  SmallVector<std::pair<Value *, LinearSum>> PendingStores;
};
} // namespace

static bool hasLiteralStruct(const Type *Ty) {
  const auto *Struct = dyn_cast<StructType>(Ty);
  return (Struct && Struct->isLiteral()) ||
         any_of(Ty->subtypes(), hasLiteralStruct);
}

bool dxfold::isInitializerCopy(const MemIntrinsic &Copy) {
  const auto *Transfer = dyn_cast<MemTransferInst>(&Copy);
  const auto *Source =
      Transfer ? dyn_cast<GlobalVariable>(Transfer->getRawSource()) : nullptr;
  return Source && Source->isConstant() && Source->hasInitializer() &&
         hasLiteralStruct(Source->getValueType());
}

Value *CopyExpander::emitSourceValue(Type *Ty, const LinearSum &CopyOffset) {
  if (IsInitializerCopy) {
    auto *Source =
        cast<GlobalVariable>(cast<MemTransferInst>(Copy).getRawSource());
    Constant *Folded = ConstantFoldLoadFromConst(Source->getInitializer(), Ty,
                                                 APInt(64, CopyOffset.Constant),
                                                 Copy.getDataLayout());
    return Folded ? Folded : Constant::getNullValue(Ty);
  }
  if (auto *Transfer = dyn_cast<MemTransferInst>(&Copy))
    return B.CreateLoad(Ty,
                        emitPointer(B, Transfer->getRawSource(), CopyOffset));
  const auto *Byte = cast<ConstantInt>(cast<MemSetInst>(Copy).getValue());
  APInt Bits = APInt::getSplat(Ty->getScalarSizeInBits(), Byte->getValue());
  return B.CreateBitCast(
      ConstantInt::get(Ty->getWithNewType(B.getIntNTy(Bits.getBitWidth())),
                       Bits),
      Ty);
}

void CopyExpander::flushStores() {
  for (const auto &[V, CopyOffset] : PendingStores)
    B.CreateStore(V, emitPointer(B, Copy.getRawDest(), CopyOffset));
  PendingStores.clear();
}

void CopyExpander::expandLeaf(const DataType &Leaf, ByteRange Range,
                              LinearSum CopyOffset) {
  Type *Ty = getLeafType(Leaf, B.getContext());
  int64_t ComponentSize = Ty->getScalarSizeInBits() / 8;
  int64_t First = std::max<int64_t>(Range.Begin, 0) / ComponentSize;
  int64_t ComponentCount =
      std::min<int64_t>(Range.End / ComponentSize, getComponentCount(Ty)) -
      First;
  if (ComponentCount <= 0)
    return;
  ScalarCount += ComponentCount;
  if (ScalarCount > MaxCopiedScalars)
    return report(Copy, {Diag::TooManyCopiedScalars, MaxCopiedScalars});
  Ty = Ty->getScalarType();
  if (ComponentCount > 1)
    Ty = FixedVectorType::get(Ty, ComponentCount);
  CopyOffset.Constant += First * ComponentSize;
  PendingStores.emplace_back(emitSourceValue(Ty, CopyOffset), CopyOffset);
}

void CopyExpander::emitLoop(const DataType &Element, int64_t Count,
                            LinearSum CopyOffset) {
  flushStores();
  Instruction *InsertPt = &*B.GetInsertPoint();
  auto [Body, Index] = SplitBlockAndInsertSimpleForLoop(
      B.getInt32(Count), InsertPt->getIterator());
  B.SetInsertPoint(Body);
  B.SetCurrentDebugLocation(Copy.getDebugLoc());
  CopyOffset.add(Index, Element.SourceSize);
  expandSubobject(Element, {0, Element.SourceSize}, std::move(CopyOffset));
  flushStores();
  B.SetInsertPoint(InsertPt);
  B.SetCurrentDebugLocation(Copy.getDebugLoc());
}

void CopyExpander::expandArray(const DataType &Array, ByteRange Range,
                               const LinearSum &CopyOffset) {
  const DataType &Element = *Array.Element;
  int64_t Stride = Element.SourceSize;
  if (!Stride || (Element.Kind == DataType::Struct && Element.Fields.empty()))
    return;
  int64_t End =
      Array.Count ? std::min<int64_t>(Range.End, Array.SourceSize) : Range.End;
  for (int64_t Offset = std::max<int64_t>(Range.Begin, 0) / Stride * Stride;
       Offset < End;) {
    LinearSum ElementOffset = CopyOffset;
    ElementOffset.Constant += Offset;
    int64_t FullElementCount =
        Offset >= Range.Begin ? (End - Offset) / Stride : 0;
    if (FullElementCount > 1 && !IsInitializerCopy &&
        FullElementCount * Stride > MaxUnrolledCopyBytes) {
      emitLoop(Element, FullElementCount, std::move(ElementOffset));
      Offset += FullElementCount * Stride;
    } else {
      expandSubobject(Element, Range.rebaseTo(Offset),
                      std::move(ElementOffset));
      Offset += Stride;
    }
  }
}

void CopyExpander::expandSubobject(const DataType &Type, ByteRange Range,
                                   LinearSum CopyOffset) {
  if (ScalarCount > MaxCopiedScalars)
    return;
  if (Type.Kind == DataType::Array)
    return expandArray(Type, Range, CopyOffset);
  if (Type.Kind != DataType::Struct)
    return expandLeaf(Type, Range, std::move(CopyOffset));

  const auto &Fields = Type.Fields;
  auto First = partition_point(
      Fields, [&](const Field &F) { return F.SourceOffset < Range.Begin; });
  while (First != Fields.begin() &&
         First[-1].SourceOffset + First[-1].Type->SourceSize > Range.Begin)
    --First;
  for (auto It = First; It != Fields.end() && It->SourceOffset < Range.End;
       ++It) {
    if (It != First && It->BitWidth && It[-1].BitWidth &&
        It->SourceOffset == It[-1].SourceOffset)
      continue;
    LinearSum MemberOffset = CopyOffset;
    MemberOffset.Constant += It->SourceOffset;
    expandSubobject(*It->Type, Range.rebaseTo(It->SourceOffset),
                    std::move(MemberOffset));
  }
}

int64_t dxfold::getCopyLength(const MemIntrinsic &Copy) {
  const auto *Length = dyn_cast<ConstantInt>(Copy.getLength());
  if (!Length)
    reportInternalError("memory intrinsic has a non-constant length", &Copy);
  return Length->getZExtValue();
}

void dxfold::expandCopy(MemIntrinsic &Copy, const DataType &Type, int64_t Start,
                        uint64_t &ScalarCount) {
  if (int64_t Length = getCopyLength(Copy)) {
    CopyExpander Expander(Copy, ScalarCount);
    Expander.expandSubobject(Type, {Start, Start + Length}, {-Start});
    Expander.flushStores();
  }
  Copy.eraseFromParent();
}

/// Whether \p Load is shortly before \p Store, with no write between them.
static bool isMemoryUnchangedBetween(const LoadInst &Load,
                                     const StoreInst &Store) {
  constexpr unsigned MaxDistance = 64;
  const Instruction *I = Store.getPrevNode();
  for (unsigned Distance = 0; I && Distance < MaxDistance; ++Distance) {
    if (I == &Load)
      return true;
    if (I->mayWriteToMemory())
      break;
    I = I->getPrevNode();
  }
  return false;
}

void dxfold::narrowComponentStore(StoreInst &Store) {
  SmallVector<InsertElementInst *, 4> Inserts;
  Value *Vector = Store.getValueOperand();
  for (; isa<InsertElementInst>(Vector); Vector = Inserts.back()->getOperand(0))
    Inserts.push_back(cast<InsertElementInst>(Vector));
  auto *Load = dyn_cast<LoadInst>(Vector);
  if (Inserts.empty() || !Load ||
      Load->getPointerOperand() != Store.getPointerOperand() ||
      !isMemoryUnchangedBetween(*Load, Store))
    return;

  IRBuilder<> B(&Store);
  for (InsertElementInst *Insert : reverse(Inserts)) {
    LinearSum Offset;
    Offset.add(Insert->getOperand(2),
               Vector->getType()->getScalarSizeInBits() / 8,
               getComponentCount(Vector->getType()));
    B.CreateStore(Insert->getOperand(1),
                  emitPointer(B, Store.getPointerOperand(), Offset));
  }
  Store.eraseFromParent();
  for (InsertElementInst *Insert : Inserts)
    if (Insert->use_empty())
      Insert->eraseFromParent();
}
