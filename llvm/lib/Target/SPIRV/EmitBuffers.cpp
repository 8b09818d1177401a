//===- EmitBuffers.cpp - Lowers buffer accesses and atomics ---------------===//
//
// An access reads or writes only its own scalars, and uses a vector load or
// store only if it needs every component. The exception is a 16-bit value in a
// byte-address buffer, which is accessed through its containing word so that no
// 16-bit storage feature is required.
//
//===----------------------------------------------------------------------===//

#include "Analysis/FoldedForm.h"
#include "Analysis/MemoryState.h"
#include "Model/ResourceTable.h"
#include "Target/SPIRV/Emitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;
using dxil::ResourceKind;

namespace {
/// The address of a raw access to a block or a structured buffer.
class LogicalAddress {
public:
  LogicalAddress(Emitter &E, CallInst &Call, Value *Element, Value *Offset);

  const DataType &getLeafType() const { return *Leaf; }
  Id getScalarType() const {
    return getStorageType(E, Leaf->Component, E.Info.Options.Native16Bit);
  }
  /// Whether the components in \p Mask are exactly one vector.
  bool isFullVector(unsigned Mask) const {
    return !DynamicColumn && FirstColumn == 0 && Types.hasRowVectors(*Leaf) &&
           Mask == maskTrailingOnes<unsigned>(Leaf->Columns);
  }
  Id emitVectorPointer();
  Id emitComponentPointer(unsigned Component);

private:
  Emitter &E;
  Descriptor Buffer;
  BufferTypes &Types;
  /// The access chain indices of Leaf.
  WordList Chain;
  const DataType *Leaf;
  Id Row = 0, DynamicColumn = 0;
  unsigned FirstColumn = 0;
};

/// The address of an access to a byte-address buffer, which is declared as an
/// array of integers, called units.
class ByteAddress {
public:
  /// Unless \p IsAtomic, a 64-bit value is accessed as two words, because it is
  /// only 4-byte aligned.
  ByteAddress(Emitter &E, CallInst &Call, Value *Address,
              bool IsAtomic = false);

  Id emitUnitPointer(unsigned Unit);
  Id emitElementPointer(Id Index) {
    return E.emitAccessChain(Buffer, UnitType, {E.getUInt32(0), Index});
  }

  Id UnitType;
  unsigned UnitsPerComponent;

private:
  Emitter &E;
  Descriptor Buffer;
  /// The index of the first unit is DynamicIndex + ConstantIndex.
  Id DynamicIndex = 0;
  uint32_t ConstantIndex = 0;
};

/// The address of an access to 16-bit values in a byte-address buffer.
class HalfWordAddress {
public:
  HalfWordAddress(Emitter &E, CallInst &Call);

  /// Whether \p Component is known to be the low half of its word.
  bool startsWord(unsigned Component) const {
    return FirstHalf && (*FirstHalf + Component) % 2 == 0;
  }
  /// Returns a pointer to the word that contains \p Component, and the
  /// component's bit offset in that word.
  std::pair<Id, Id> emitPointerAndShift(unsigned Component);

private:
  Emitter &E;
  Value *Address;
  ByteAddress WordAddress;
  /// Which half of its word component 0 occupies, if known at compile time.
  std::optional<unsigned> FirstHalf;
};
} // namespace

LogicalAddress::LogicalAddress(Emitter &E, CallInst &Call, Value *Element,
                               Value *Offset)
    : E(E), Buffer(E.getDescriptor(getOperand(Call, Operand::Handle))),
      Types(E.getBufferTypes(*Buffer.Res)), Leaf(Buffer.Res->ContentType) {
  if (isBlock(*Buffer.Res))
    Offset = Element;
  else
    Chain = {E.getUInt32(0), E.getValueId(Element)};
  auto [Path, Bytes] = LinearValue::decompose(Offset);
  if (!Path || !isLogicalPath(*Path))
    reportInternalError("buffer offset is not a dxfold.path call", &Call);

  const Use *PathIndex = cast<CallInst>(Path)->arg_begin();
  for (; !Leaf->isNumeric(); ++PathIndex) {
    if (Leaf->Kind == DataType::Array) {
      Chain.push_back(E.getValueId(*PathIndex));
      Leaf = Leaf->Element;
      continue;
    }
    // A storage unit has the type of its first bit-field.
    size_t Index = cast<ConstantInt>(*PathIndex)->getZExtValue();
    while (Leaf->sharesStorage(Index))
      --Index;
    const Field &Member = Leaf->Fields[Index];
    Chain.push_back(E.getUInt32(Types.getMemberIndex(Member)));
    Leaf = Member.Type;
  }
  if (Leaf->Kind == DataType::Matrix)
    Row = E.getValueId(*PathIndex++);
  FirstColumn = Bytes / (getOverload(Call)->getScalarSizeInBits() / 8);

  if (auto *ConstantColumn = dyn_cast<ConstantInt>(*PathIndex))
    FirstColumn += ConstantColumn->getZExtValue();
  else
    DynamicColumn = E.getValueId(*PathIndex);
}

Id LogicalAddress::emitVectorPointer() {
  WordList Indices = Chain;
  if (Leaf->Rows > 1)
    Indices.push_back(Row);
  return E.emitAccessChain(
      Buffer, E.getVectorType(getScalarType(), Leaf->Columns), Indices);
}

Id LogicalAddress::emitComponentPointer(unsigned Component) {
  Id Column = E.getUInt32(FirstColumn + Component);
  if (DynamicColumn)
    Column = FirstColumn + Component
                 ? E.emitOp(spv::OpIAdd, {DynamicColumn, Column})
                 : DynamicColumn;
  WordList Indices = Chain;
  Types.addIndices(*Leaf, Row, Column, Indices);
  return E.emitAccessChain(Buffer, getScalarType(), Indices);
}

ByteAddress::ByteAddress(Emitter &E, CallInst &Call, Value *Address,
                         bool IsAtomic)
    : E(E) {
  unsigned ComponentBits = getOverload(Call)->getScalarSizeInBits();
  unsigned Bits = IsAtomic ? ComponentBits : 32;
  UnitType = E.getIntType(Bits);
  UnitsPerComponent = ComponentBits / Bits;
  Buffer =
      E.getDescriptor(getOperand(Call, Operand::Handle),
                      Bits == 64 ? ResourceView::Int64 : ResourceView::Primary);
  unsigned Shift = Log2_32(Bits / 8);
  if (auto *ConstantAddress = dyn_cast<ConstantInt>(Address))
    ConstantIndex = ConstantAddress->getZExtValue() >> Shift;
  else
    DynamicIndex = E.emitOp(spv::OpShiftRightLogical,
                            {E.getValueId(Address), E.getUInt32(Shift)});
}

Id ByteAddress::emitUnitPointer(unsigned Unit) {
  Id Index = E.getUInt32(ConstantIndex + Unit);
  if (DynamicIndex)
    Index = Unit ? E.emitOp(spv::OpIAdd, {DynamicIndex, Index}) : DynamicIndex;
  return emitElementPointer(Index);
}

HalfWordAddress::HalfWordAddress(Emitter &E, CallInst &Call)
    : E(E), Address(getOperand(Call, Operand::Index)),
      WordAddress(E, Call, Address) {
  KnownBits Known = computeKnownBits(Address, Call.getDataLayout());
  if (Known.Zero[1] || Known.One[1])
    FirstHalf = Known.One[1];
}

std::pair<Id, Id> HalfWordAddress::emitPointerAndShift(unsigned Component) {
  if (FirstHalf)
    return {WordAddress.emitUnitPointer((*FirstHalf + Component) / 2),
            E.getUInt32((*FirstHalf + Component) % 2 * 16)};
  Id Byte = E.emitOp(spv::OpIAdd,
                     {E.getValueId(Address), E.getUInt32(Component * 2)});
  Id Pointer = WordAddress.emitElementPointer(
      E.emitOp(spv::OpShiftRightLogical, {Byte, E.getUInt32(2)}));
  Id ByteInWord = E.emitOp(spv::OpBitwiseAnd, {Byte, E.getUInt32(2)});
  return {Pointer,
          E.emitOp(spv::OpShiftLeftLogical, {ByteInWord, E.getUInt32(3)})};
}

static const Resource &getAccessedResource(Emitter &E, CallInst &Call) {
  return E.getHandleResource(getOperand(Call, Operand::Handle));
}

static LogicalAddress createLogicalAddress(Emitter &E, CallInst &Call) {
  return {E, Call, getOperand(Call, Operand::Index),
          getOperand(Call, Operand::ElementOffset)};
}

static auto getMaskComponents(unsigned Mask) {
  return make_filter_range(
      seq(4u), [Mask](unsigned Component) { return Mask >> Component & 1; });
}

//===-- Loads and stores --------------------------------------------------===//

static void emitLogicalLoad(Emitter &E, CallInst &Call, unsigned Mask,
                            MutableArrayRef<Id> Components) {
  LogicalAddress Addr = createLogicalAddress(E, Call);
  Id Scalar = Addr.getScalarType(), Vector = 0;
  if (Addr.isFullVector(Mask)) {
    Id VectorType = E.getVectorType(Scalar, popcount(Mask));
    Vector = E.emitOp(spv::OpLoad, VectorType, Addr.emitVectorPointer());
  }
  for (unsigned Component : getMaskComponents(Mask))
    Components[Component] =
        Vector ? E.emitExtract(Vector, Scalar, Component)
               : E.emitOp(spv::OpLoad, Scalar,
                          Addr.emitComponentPointer(Component));
}

static void emitByteAddressLoad(Emitter &E, CallInst &Call, unsigned Mask,
                                MutableArrayRef<Id> Components) {
  ByteAddress Addr(E, Call, getOperand(Call, Operand::Index));
  for (unsigned Component : getMaskComponents(Mask)) {
    WordList Units;
    for (unsigned I : seq(Addr.UnitsPerComponent))
      Units.push_back(E.emitOp(
          spv::OpLoad, Addr.UnitType,
          Addr.emitUnitPointer(Component * Addr.UnitsPerComponent + I)));
    Components[Component] = E.emitVector(Units);
  }
}

static void emitHalfWordLoad(Emitter &E, CallInst &Call, unsigned Mask,
                             MutableArrayRef<Id> Components) {
  HalfWordAddress Addr(E, Call);
  for (unsigned Component : getMaskComponents(Mask)) {
    auto [Pointer, Shift] = Addr.emitPointerAndShift(Component);
    Id Word = E.emitOp(spv::OpLoad, E.getIntType(), Pointer);
    Word = E.emitOp(spv::OpShiftRightLogical, {Word, Shift});
    Components[Component] = E.emitOp(spv::OpUConvert, E.getIntType(16), Word);
  }
}

static bool hasHalfWords(const CallInst &Call) {
  return getOverload(Call)->getScalarSizeInBits() == 16;
}

static Id lowerRawBufferLoad(Emitter &E, CallInst &Call) {
  const Resource &R = getAccessedResource(E, Call);
  unsigned Mask = getUsedFieldMask(Call);
  if (Mask >> StatusFieldIndex)
    return E.reportCurrentError(Diag::VulkanBufferLoadStatus);
  std::array<Id, 4> Components = {};
  if (R.Kind == ResourceKind::RawBuffer)
    (hasHalfWords(Call) ? emitHalfWordLoad : emitByteAddressLoad)(E, Call, Mask,
                                                                  Components);
  else if (E.Info.Vulkan.getAttributes(R.Location).ConstantID)
    Components[0] = E.emitSpecializationConstant(R);
  else
    emitLogicalLoad(E, Call, Mask, Components);
  for (unsigned Component : getMaskComponents(Mask))
    Components[Component] = E.emitBitcast(Components[Component],
                                          E.translateType(getOverload(Call)));
  return E.setResultFields(Components);
}

static void emitLogicalStore(Emitter &E, CallInst &Call, unsigned Mask) {
  LogicalAddress Addr = createLogicalAddress(E, Call);
  WordList Components = E.getOperandIds(Call, Operand::Value, bit_width(Mask));
  for (unsigned Component : getMaskComponents(Mask))
    Components[Component] =
        E.emitBitcast(Components[Component], Addr.getScalarType());
  if (Addr.isFullVector(Mask))
    return E.emitInstruction(
        Builder::Code, spv::OpStore,
        {Addr.emitVectorPointer(), E.emitVector(Components)});
  for (unsigned Component : getMaskComponents(Mask))
    E.emitInstruction(
        Builder::Code, spv::OpStore,
        {Addr.emitComponentPointer(Component), Components[Component]});
}

static void emitByteAddressStore(Emitter &E, CallInst &Call, unsigned Mask) {
  ByteAddress Addr(E, Call, getOperand(Call, Operand::Index));
  for (unsigned Component : getMaskComponents(Mask)) {
    Id Scalar = E.getValueId(getOperands(Call, Operand::Value)[Component]);
    Id Units = E.emitBitcast(
        Scalar, E.getVectorType(Addr.UnitType, Addr.UnitsPerComponent));
    for (unsigned I : seq(Addr.UnitsPerComponent))
      E.emitInstruction(
          Builder::Code, spv::OpStore,
          {Addr.emitUnitPointer(Component * Addr.UnitsPerComponent + I),
           E.emitExtract(Units, Addr.UnitType, I)});
  }
}

/// Another thread may store to the other half of a word concurrently, so a
/// single half is written with atomic operations.
static void emitHalfWordStore(Emitter &E, CallInst &Call, unsigned Mask) {
  HalfWordAddress Addr(E, Call);
  auto GetBits = [&](unsigned Component) {
    Id Scalar = E.getValueId(getOperands(Call, Operand::Value)[Component]);
    return E.emitBitcast(Scalar, E.getIntType(16));
  };
  while (Mask) {
    unsigned Component = countr_zero(Mask);
    auto [Pointer, Shift] = Addr.emitPointerAndShift(Component);
    Id Bits = GetBits(Component);
    Mask &= ~(1u << Component);
    if (Addr.startsWord(Component) && Mask >> (Component + 1) & 1) {
      Mask &= ~(2u << Component);
      Id Pair = E.emitVector({Bits, GetBits(Component + 1)});
      E.emitInstruction(Builder::Code, spv::OpStore,
                        {Pointer, E.emitBitcast(Pair, E.getIntType())});
      continue;
    }
    Id HalfMask =
        E.emitOp(spv::OpShiftLeftLogical, {E.getUInt32(UINT16_MAX), Shift});
    Id WordType = E.getIntType();
    E.emitAtomic(spv::OpAtomicAnd, Pointer, WordType, spv::ScopeDevice,
                 E.emitOp(spv::OpNot, HalfMask));
    Bits = E.emitOp(spv::OpUConvert, WordType, Bits);
    E.emitAtomic(spv::OpAtomicOr, Pointer, WordType, spv::ScopeDevice,
                 E.emitOp(spv::OpShiftLeftLogical, {Bits, Shift}));
  }
}

static Id lowerRawBufferStore(Emitter &E, CallInst &Call) {
  unsigned Mask = getConstantOperand(Call, Operand::Mask);
  if (getAccessedResource(E, Call).Kind == ResourceKind::RawBuffer)
    (hasHalfWords(Call) ? emitHalfWordStore : emitByteAddressStore)(E, Call,
                                                                    Mask);
  else
    emitLogicalStore(E, Call, Mask);
  return 0;
}

//===-- Atomics, counters and sizes ---------------------------------------===//

static std::pair<Id, Id> emitAtomicPointer(Emitter &E, CallInst &Call) {
  const Resource &R = getAccessedResource(E, Call);
  ArrayRef<Use> Coords = getOperands(Call, Operand::Coord);
  if (isTyped(R))
    return emitTexelPointer(E, Call);
  if (R.Kind == ResourceKind::RawBuffer) {
    ByteAddress Addr(E, Call, Coords[0], /*IsAtomic=*/true);
    return {Addr.emitUnitPointer(0), Addr.UnitType};
  }
  LogicalAddress Addr(E, Call, Coords[0], Coords[1]);
  return {Addr.emitComponentPointer(0), Addr.getScalarType()};
}

static Id lowerAtomic(Emitter &E, CallInst &Call) {
  auto [Pointer, Pointee] = emitAtomicPointer(E, Call);
  bool HasCompare = getOperand(Call, Operand::Compare);
  if (HasCompare && Pointee == E.getFloatType())
    return E.reportCurrentError(Diag::VulkanFloatCompareExchange);
  spv::Op AtomicOp = HasCompare ? spv::OpAtomicCompareExchange
                                : getAtomicOpcode(AtomicKind(
                                      getConstantOperand(Call, Operand::Kind)));
  Id NewValue = E.getValueId(Call, Operand::Value);
  return E.emitAtomic(AtomicOp, Pointer, Pointee, spv::ScopeDevice, NewValue,
                      HasCompare ? E.getValueId(Call, Operand::Compare) : 0);
}

/// The result is the old count for an increment, and the new count for a
/// decrement.
static Id lowerUpdateCounter(Emitter &E, CallInst &Call) {
  Descriptor Counter =
      E.getDescriptor(getOperand(Call, Operand::Handle), ResourceView::Counter);
  bool IsIncrement = getConstantOperand(Call, Operand::Step) == 1;
  Id Type = E.getIntType(32, /*IsSigned=*/true),
     Step = E.getUInt32(IsIncrement ? 1 : -1);
  Id OldValue = E.emitAtomic(spv::OpAtomicIAdd,
                             E.emitAccessChain(Counter, Type, E.getUInt32(0)),
                             Type, spv::ScopeDevice, Step);
  return IsIncrement ? OldValue : E.emitOp(spv::OpIAdd, {OldValue, Step});
}

static Id lowerGetDimensions(Emitter &E, CallInst &Call) {
  const Resource &R = getAccessedResource(E, Call);
  if (R.Kind != ResourceKind::RawBuffer &&
      R.Kind != ResourceKind::StructuredBuffer)
    return emitImageSizeQuery(E, Call);
  Descriptor Buffer = E.getDescriptor(getOperand(Call, Operand::Handle));
  Id CountType = E.getIntType();
  Id Count = E.emitOp(spv::OpArrayLength, CountType,
                      {E.emitAccessChain(Buffer, Buffer.Type), 0});
  return E.setResultFields(R.Kind == ResourceKind::RawBuffer
                               ? E.emitOp(spv::OpIMul, {Count, E.getUInt32(4)})
                               : Count);
}

static constexpr Lowering BufferLowerings[] = {
    {Op::RawBufferLoad, lowerRawBufferLoad},
    {Op::RawBufferStore, lowerRawBufferStore},
    {Op::AtomicBinOp, lowerAtomic},
    {Op::AtomicCompareExchange, lowerAtomic},
    {Op::BufferUpdateCounter, lowerUpdateCounter},
    {Op::GetDimensions, lowerGetDimensions},
};

ArrayRef<Lowering> spirv::getBufferLowerings() { return BufferLowerings; }
