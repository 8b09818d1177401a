//===- BufferAccess.cpp - Emits the ops that access a resource ------------===//

#include "Transforms/Fold/BufferAccess.h"
#include "Model/Layout.h"
#include "Model/ResourceTable.h"
#include "Ops/OpBuilder.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceKind;

void dxfold::setLoadMemoryEffects(CallInst &Load, const Resource &R) {
  if (R.Class != dxil::ResourceClass::UAV)
    setLoadMemoryKind(Load, LoadMemoryKind::Constant);
  else if (R.IsGloballyCoherent)
    setLoadMemoryKind(Load, LoadMemoryKind::Coherent);
}

CallInst *BufferAccess::recordLoad(CallInst *Load) {
  setLoadMemoryEffects(*Load, *Element.Buffer);
  if (!FirstLoad)
    FirstLoad = Load;
  return Load;
}

Value *BufferAccess::emitSum(const LinearSum &Sum) {
  if (Sum.isConstant())
    return B.getInt32(Sum.Constant);
  auto &[Terms, SumValue] = CachedSum;
  if (Terms.Terms != Sum.Terms) {
    Terms.Terms = Sum.Terms;
    SumValue = Terms.emit(B);
  }
  return Sum.Constant ? B.CreateAdd(SumValue, B.getInt32(Sum.Constant))
                      : SumValue;
}

//===-- Structured and byte-address buffers -------------------------------===//

void BufferAccess::forEachRange(MutableArrayRef<BufferComponent> Components,
                                bool AllowGaps,
                                function_ref<void(ComponentRange)> Visit) {
  SmallVector<BufferComponent *, 16> Sorted(make_pointer_range(Components));
  sort(Sorted, [](const BufferComponent *X, const BufferComponent *Y) {
    return X->Offset.Constant < Y->Offset.Constant;
  });
  for (ComponentRange Remaining = Sorted; !Remaining.empty();) {
    const BufferComponent &First = *Remaining.front();
    int64_t NextIndex = 0;
    ComponentRange Components =
        Remaining.take_while([&](const BufferComponent *Component) {
          int64_t Distance = Component->Offset.Constant - First.Offset.Constant;
          return Component->StorageTy == First.StorageTy &&
                 Component->Offset.Terms == First.Offset.Terms &&
                 Distance % First.Size == 0 &&
                 Distance < MaxComponentsPerAccess * First.Size &&
                 (AllowGaps || Distance == NextIndex++ * First.Size);
        });
    Visit(Components);
    Remaining = Remaining.drop_front(Components.size());
  }
}

std::pair<Value *, Value *>
BufferAccess::emitRawAddress(const LinearSum &Offset) {
  if (Element.Buffer->Kind == ResourceKind::StructuredBuffer)
    return {Element.Coordinates[0], emitSum(Offset)};
  LinearSum ByteAddress = Offset;
  ByteAddress.add(Element.Coordinates[0]);
  return {emitSum(ByteAddress), nullptr};
}

Value *BufferAccess::getRawAlignment(const BufferComponent &Component) {
  bool IsByteAddress = Element.Buffer->Kind == ResourceKind::RawBuffer;
  return B.getInt32(IsByteAddress ? std::min(Component.Size, 4u)
                                  : Component.Size);
}

void BufferAccess::emitRawLoad(ComponentRange Components) {
  const BufferComponent &First = *Components.front();
  auto GetIndex = [&](const BufferComponent *Component) -> unsigned {
    return (Component->Offset.Constant - First.Offset.Constant) / First.Size;
  };
  auto [Index, Offset] = emitRawAddress(First.Offset);
  Value *Mask =
      B.getInt8(maskTrailingOnes<uint8_t>(GetIndex(Components.back()) + 1));
  CallInst *Load = recordLoad(
      createOp(B, Op::RawBufferLoad, First.StorageTy,
               {Element.Handle, Index, Offset, Mask, getRawAlignment(First)}));
  for (BufferComponent *Component : Components)
    Component->Data = B.CreateExtractValue(Load, GetIndex(Component));
}

void BufferAccess::emitRawStore(ComponentRange Components) {
  const BufferComponent &First = *Components.front();
  std::array<Value *, MaxComponentsPerAccess> Data = {};
  transform(Components, Data.begin(),
            [](BufferComponent *Component) { return Component->Data; });
  auto [Index, Offset] = emitRawAddress(First.Offset);
  createOp(B, Op::RawBufferStore, First.StorageTy,
           {Element.Handle, Index, Offset, Data[0], Data[1], Data[2], Data[3],
            B.getInt8(maskTrailingOnes<uint8_t>(Components.size())),
            getRawAlignment(First)});
}

//===-- Rows: the elements of typed resources, and those of blocks --------===//

/// Extracts component \p Idx of type \p Ty from \p Row, which may have been
/// loaded as 32-bit words.
Value *BufferAccess::extractFromRow(CallInst *Row, unsigned Idx, Type *Ty) {
  unsigned Bits = Ty->getScalarSizeInBits();
  if (Bits == getOverload(*Row)->getScalarSizeInBits())
    return B.CreateBitCast(B.CreateExtractValue(Row, Idx), Ty);
  if (Bits == 16) {
    Value *Word = B.CreateExtractValue(Row, Idx / 2);
    if (Idx % 2)
      Word = B.CreateLShr(Word, 16);
    return B.CreateBitCast(B.CreateTrunc(Word, B.getInt16Ty()), Ty);
  }
  Value *Low = B.CreateExtractValue(Row, Idx * 2);
  Value *High = B.CreateExtractValue(Row, Idx * 2 + 1);
  if (Ty->isDoubleTy())
    return createOp(B, Op::MakeDouble, Ty, {Low, High});
  Low = B.CreateZExt(Low, Ty);
  return B.CreateOr(Low, B.CreateShl(B.CreateZExt(High, Ty), 32));
}

/// Selects component \p First + \p Index of \p Row, which is at most \p Last.
Value *BufferAccess::selectFromRow(CallInst *Row, Value *Index,
                                   const BufferComponent &Component,
                                   unsigned First, unsigned Last) {
  Value *Result = extractFromRow(Row, First, Component.StorageTy);
  for (unsigned I = First + 1; I <= Last; ++I) {
    Value *IsSelected = B.CreateICmpEQ(Index, B.getInt32(I - First));
    Result = B.CreateSelect(
        IsSelected, extractFromRow(Row, I, Component.StorageTy), Result);
  }
  return Result;
}

/// Converts the byte offset \p Offset to an index of components of \p Size
/// bytes.
static LinearSum emitComponentIndex(LinearSum Offset, unsigned Size,
                                    IRBuilderBase &B) {
  LinearSum Index = Offset.extractMultiples(Size);
  if (!Offset.isConstant())
    Index.add(B.CreateLShr(Offset.emit(B), Log2_32(Size)));
  return Index;
}

CallInst *BufferAccess::emitRowLoad(const LinearSum &Row, Type *Overload) {
  for (const auto &[CachedRow, Load] : LoadedRows)
    if (CachedRow.Constant == Row.Constant && CachedRow.Terms == Row.Terms)
      return Load;
  CallInst *Load = Element.Buffer->Kind == ResourceKind::CBuffer
                       ? createOp(B, Op::CBufferLoadLegacy, Overload,
                                  {Element.Handle, emitSum(Row)})
                       : recordLoad(createOp(B, Op::BufferLoad, B.getInt32Ty(),
                                             {Element.Handle, emitSum(Row)}));
  return LoadedRows.emplace_back(Row, Load).second;
}

void BufferAccess::emitBlockLoad(BufferComponent &Component) {
  int64_t ComponentsPerRow = RowSize / Component.Size;
  LinearSum Column = emitComponentIndex(Component.Offset, Component.Size, B);
  LinearSum Row = Column.extractMultiples(ComponentsPerRow);
  int64_t First = Column.Constant,
          Last = Column.computeMaxValue().value_or(ComponentsPerRow);
  Value *Index;
  if (Last < ComponentsPerRow) {
    Column.Constant = 0;
    Index = Column.emit(B);
  } else {
    Index = Column.emit(B);
    Row.add(B.CreateLShr(Index, Log2_64(ComponentsPerRow)));
    Index = B.CreateAnd(Index, ComponentsPerRow - 1);
    First = 0;
    Last = ComponentsPerRow - 1;
  }
  Component.Data = selectFromRow(emitRowLoad(Row, Component.StorageTy), Index,
                                 Component, First, Last);
}

/// 64-bit components are loaded and stored as pairs of 32-bit words.
static Type *getTypedOverload(const BufferComponent &Component) {
  return Component.Size == 8
             ? Type::getInt32Ty(Component.StorageTy->getContext())
             : Component.StorageTy;
}

CallInst *BufferAccess::emitTypedLoad(Type *Overload) {
  auto [X, Y, Z] = Element.Coordinates;
  if (Element.Buffer->Kind == ResourceKind::TypedBuffer)
    return recordLoad(
        createOp(B, Op::BufferLoad, Overload, {Element.Handle, X}));
  return recordLoad(createOp(B, Op::TextureLoad, Overload,
                             {Element.Handle, Element.Level, X, Y, Z}));
}

static void appendWords(IRBuilderBase &B, Value *V,
                        SmallVectorImpl<Value *> &Words) {
  if (V->getType()->isDoubleTy()) {
    Value *Split = createOp(B, Op::SplitDouble, V->getType(), V);
    Words.append(
        {B.CreateExtractValue(Split, 0), B.CreateExtractValue(Split, 1)});
  } else if (V->getType()->isIntegerTy(64)) {
    Words.append({B.CreateTrunc(V, B.getInt32Ty()),
                  B.CreateTrunc(B.CreateLShr(V, 32), B.getInt32Ty())});
  } else {
    Words.push_back(V);
  }
}

/// The hardware writes whole elements, so the other components are read first.
void BufferAccess::emitTypedStore(ArrayRef<BufferComponent> Components) {
  const BufferComponent &First = Components.front();
  Type *Overload = getTypedOverload(First);
  SmallVector<Value *, MaxComponentsPerAccess> Values(Element.Size /
                                                      First.Size);
  CallInst *OldLoad = nullptr;
  auto GetValue = [&](unsigned I) {
    if (!Values[I] && !OldLoad)
      OldLoad = emitTypedLoad(Overload);
    return Values[I] ? Values[I] : extractFromRow(OldLoad, I, First.StorageTy);
  };
  for (const BufferComponent &Component : Components) {
    LinearSum ComponentIndex =
        emitComponentIndex(Component.Offset, Component.Size, B);
    Value *Index = ComponentIndex.emit(B);
    for (auto [I, Slot] : enumerate(Values)) {
      if (!ComponentIndex.isConstant()) {
        Value *OldValue = GetValue(I);
        Slot = B.CreateSelect(B.CreateICmpEQ(Index, B.getInt32(I)),
                              Component.Data, OldValue);
      } else if (ComponentIndex.Constant == static_cast<int64_t>(I)) {
        Slot = Component.Data;
      }
    }
  }
  SmallVector<Value *, MaxComponentsPerAccess> Data;
  for (unsigned I = 0; I < Values.size(); ++I)
    appendWords(B, GetValue(I), Data);
  Data.resize(MaxComponentsPerAccess, Data.front());

  auto [X, Y, Z] = Element.Coordinates;
  ResourceKind Kind = Element.Buffer->Kind;
  SmallVector<Value *, 10> Operands = {Element.Handle, X, Y};
  if (Kind != ResourceKind::TypedBuffer)
    Operands.push_back(Z);
  Operands.append(Data);
  Operands.push_back(
      B.getInt8(maskTrailingOnes<uint8_t>(MaxComponentsPerAccess)));
  Op Opcode =
      Kind == ResourceKind::TypedBuffer ? Op::BufferStore : Op::TextureStore;
  if (isMultisampled(*Element.Buffer)) {
    Opcode = Op::TextureStoreSample;
    Operands.push_back(Element.Level);
  }
  createOp(B, Opcode, Overload, Operands);
}

//===-- Any resource ------------------------------------------------------===//

CallInst *BufferAccess::emitLoad(MutableArrayRef<BufferComponent> Components) {
  if (isBlock(*Element.Buffer) && !Element.IsLogical) {
    for (BufferComponent &Component : Components)
      emitBlockLoad(Component);
  } else if (isTyped(*Element.Buffer)) {
    CallInst *Row = emitTypedLoad(getTypedOverload(Components.front()));
    for (BufferComponent &Component : Components) {
      LinearSum ComponentIndex =
          emitComponentIndex(Component.Offset, Component.Size, B);
      uint64_t First = 0, Last = Element.Size / Component.Size - 1;
      if (ComponentIndex.isConstant())
        First = Last = std::min<uint64_t>(ComponentIndex.Constant, Last);
      Component.Data =
          selectFromRow(Row, ComponentIndex.emit(B), Component, First, Last);
    }
  } else {
    forEachRange(Components, /*AllowGaps=*/true,
                 [&](ComponentRange Components) { emitRawLoad(Components); });
  }
  return FirstLoad;
}

void BufferAccess::emitStore(MutableArrayRef<BufferComponent> Components) {
  if (isTyped(*Element.Buffer))
    emitTypedStore(Components);
  else
    forEachRange(Components, /*AllowGaps=*/false,
                 [&](ComponentRange Components) { emitRawStore(Components); });
}

AtomicKind dxfold::getAtomicKind(const AtomicRMWInst &Atomic) {
  static constexpr std::pair<AtomicRMWInst::BinOp, AtomicKind> Kinds[] = {
      {AtomicRMWInst::Add, AtomicKind::Add},
      {AtomicRMWInst::And, AtomicKind::And},
      {AtomicRMWInst::Or, AtomicKind::Or},
      {AtomicRMWInst::Xor, AtomicKind::Xor},
      {AtomicRMWInst::Min, AtomicKind::IMin},
      {AtomicRMWInst::Max, AtomicKind::IMax},
      {AtomicRMWInst::UMin, AtomicKind::UMin},
      {AtomicRMWInst::UMax, AtomicKind::UMax},
      {AtomicRMWInst::Xchg, AtomicKind::Exchange}};
  for (auto [Operation, Kind] : Kinds)
    if (Operation == Atomic.getOperation())
      return Kind;
  reportInternalError("unsupported atomicrmw operation", &Atomic);
}

Value *BufferAccess::emitAtomic(Instruction &Atomic,
                                const BufferComponent &Component) {
  auto [X, Y, Z] = Element.Coordinates;
  if (!isTyped(*Element.Buffer))
    std::tie(X, Y) = emitRawAddress(Component.Offset);
  Type *Ty = getAccessedType(Atomic);
  Type *IntTy = B.getIntNTy(Ty->getScalarSizeInBits());
  Value *Operand = B.CreateBitCast(Atomic.getOperand(1), IntTy);
  Value *OldValue =
      isa<AtomicRMWInst>(Atomic)
          ? createOp(B, Op::AtomicBinOp, IntTy,
                     {Element.Handle,
                      B.getInt32(to_underlying(
                          getAtomicKind(cast<AtomicRMWInst>(Atomic)))),
                      X, Y, Z, Operand})
          : createOp(B, Op::AtomicCompareExchange, IntTy,
                     {Element.Handle, X, Y, Z, Operand, Atomic.getOperand(2)});
  return B.CreateBitCast(OldValue, Ty);
}
