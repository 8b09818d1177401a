//===- BufferHandlers.cpp - Handles, buffers and atomics ------------------===//

#include "Runner/Interpreter/StepHandlers.h"
#include <utility>

using namespace llvm;

namespace dxfold::run {

/// An offset that is past the end of every resource, and small enough that
/// adding to it cannot overflow.
constexpr uint64_t InvalidOffset = uint64_t(1) << 48;

void createHandle(Wave &W, const Step &S) {
  uint32_t BaseRegister =
      W.Exec.Code.HandleDecls[S.Immediate].BaseSlot.Register;
  std::optional<uint32_t> LastIndex;
  uint64_t Handle = 0;
  for (unsigned Index : W.ActiveLanes) {
    Lane L{W, S, Index};
    uint32_t Element = L.getBits(0) - BaseRegister;
    if (std::exchange(LastIndex, Element) != Element)
      Handle = W.Exec.getHandle(S.Immediate, Element);
    L.setBits(Handle);
  }
}

void checkUniformHandle(Wave &W, const Step &S) {
  uint64_t PreviousHandle = 0;
  for (unsigned Index : W.ActiveLanes) {
    // An out-of-bounds index gives the null handle, which is ignored here.
    uint64_t Handle = Lane{W, S, Index}.getBits(0);
    if (PreviousHandle && Handle && Handle != PreviousHandle)
      return W.Exec.recordDivergentHandle(PreviousHandle, Handle);
    PreviousHandle = Handle ? Handle : PreviousHandle;
  }
}

static bool isTypedBuffer(const View &Buffer) {
  return Buffer.Decl->Kind == ResourceKind::TypedBuffer;
}

/// Minimum-precision integers occupy 32 bits in memory.
static ScalarType getStoredType(Lane L, ScalarType Type) {
  if (Type.Width < 32 && !L.W.Exec.Code.Interface.HasNative16Bit)
    Type.Width = 32;
  return Type;
}

/// The byte offset of component \p Component of an access to an untyped buffer.
/// The two coordinates start at operand \p FirstOperand.
static uint64_t computeByteOffset(Lane L, const View &Buffer,
                                  unsigned FirstOperand, unsigned Component,
                                  ScalarType Type) {
  uint64_t Index = Lo_32(L.getBits(FirstOperand));
  uint64_t Offset = Component * Type.getByteSize();
  // Hardware aligns an address down to the scalar's size, up to four bytes.
  auto AlignAddress = [&](uint64_t Address) {
    return alignDown(Address, std::min(Type.getByteSize(), 4u));
  };
  if (Buffer.Decl->Kind == ResourceKind::TBuffer)
    return Index * 16 + Offset;
  if (Buffer.Decl->Kind != ResourceKind::StructuredBuffer)
    return AlignAddress(Index) + Offset;

  uint64_t Stride = Buffer.Decl->Stride;
  if (!Buffer.Storage->contains(Index * Stride, Stride))
    return InvalidOffset;
  Offset += AlignAddress(Lo_32(L.getBits(FirstOperand + 1)));
  if (Offset + Type.getByteSize() <= Stride)
    return Index * Stride + Offset;
  L.W.Exec.recordUndefinedBehavior(
      "access exceeds the stride of a structured buffer");
  return InvalidOffset;
}

/// Reads with the type that the shader uses the value as, which differs from
/// the load's type if it is bitcast. RandomInputs generates a value of that
/// type.
static void loadField(Lane L, const View &Buffer, uint64_t Offset,
                      unsigned Field) {
  ScalarType Type = getStoredType(L, L.S.Type);
  Type.IsFloat = L.S.FloatFields >> Field & 1;
  L.setBits(Buffer.Storage->read(Offset, Type), Field);
}

void setMappedStatus(Lane L) { L.W.getRegister(L.S.Result + 4, L.Index) = 1; }

void loadTexel(Lane L, const Resource &Storage, uint64_t Texel) {
  for (unsigned Field = 0; Field < 4; ++Field)
    if (L.isFieldUsed(Field))
      L.setBits(Storage.readChannel(Texel, Field, L.S.Type), Field);
  setMappedStatus(L);
}

void storeTexel(Lane L, Resource &Storage, uint64_t Texel,
                unsigned FirstOperand) {
  for (unsigned Field = 0; Field < 4; ++Field)
    if (L.getBits(FirstOperand + 4) >> Field & 1)
      Storage.writeChannel(Texel, Field, L.getType(FirstOperand),
                           L.getBits(FirstOperand + Field));
}

static void loadBuffer(Lane L, unsigned Mask) {
  View Buffer = L.getView(0);
  if (isTypedBuffer(Buffer))
    return loadTexel(L, *Buffer.Storage, Lo_32(L.getBits(1)));
  ScalarType Type = getStoredType(L, L.S.Type);
  for (unsigned Field = 0; Field < 4; ++Field) {
    if (!L.isFieldUsed(Field))
      continue;
    if (Mask >> Field & 1)
      loadField(L, Buffer, computeByteOffset(L, Buffer, 1, Field, Type), Field);
    else
      L.W.Exec.reportError(
          "the shader uses a component that its load's mask omits");
  }
  setMappedStatus(L);
}

static void storeBuffer(Lane L) {
  constexpr unsigned FirstValue = 3, MaskOperand = 7;
  View Buffer = L.getView(0);
  if (isTypedBuffer(Buffer))
    return storeTexel(L, *Buffer.Storage, Lo_32(L.getBits(1)), FirstValue);
  ScalarType Type = getStoredType(L, L.getType(FirstValue));
  for (unsigned Field = 0; Field < 4; ++Field)
    if (L.getBits(MaskOperand) >> Field & 1)
      Buffer.Storage->write(computeByteOffset(L, Buffer, 1, Field, Type), Type,
                            L.getSigned(FirstValue + Field));
}

static void loadCBufferRow(Lane L) {
  View Buffer = L.getView(0);
  unsigned Size = getStoredType(L, L.S.Type).getByteSize();
  for (unsigned Field = 0; Field < 8; ++Field)
    if (L.isFieldUsed(Field))
      loadField(L, Buffer, uint64_t(Lo_32(L.getBits(1))) * 16 + Field * Size,
                Field);
}

/// Applies \p Update to the value whose coordinates start at operand \p
/// FirstOperand, and returns the old value.
template <typename Function>
static uint64_t updateAtomically(Lane L, unsigned FirstOperand,
                                 Function Update) {
  View Target = L.getView(0);
  Resource &Storage = *Target.Storage;
  uint64_t Offset;
  if (Target.Decl->isTexture())
    Offset = findTexel(L, Target, FirstOperand) * Storage.Format.getByteSize();
  else if (isTypedBuffer(Target))
    Offset =
        uint64_t(Lo_32(L.getBits(FirstOperand))) * Storage.Format.getByteSize();
  else
    Offset = computeByteOffset(L, Target, FirstOperand, 0, L.S.Type);
  uint64_t OldValue = Storage.read(Offset, L.S.Type);
  Storage.write(Offset, L.S.Type, Update(OldValue));
  return OldValue;
}

static uint64_t applyAtomicBinOp(Lane L) {
  return updateAtomically(L, 2, [&](uint64_t OldValue) {
    return combineValues(CombineKind(L.getBits(1)), L.S.Type, OldValue,
                         L.getBits(5));
  });
}

static uint64_t applyAtomicCompareExchange(Lane L) {
  return updateAtomically(L, 1, [&](uint64_t OldValue) {
    return OldValue == L.getBits(4) ? L.getBits(5) : OldValue;
  });
}

static uint32_t updateCounter(Lane L) {
  uint32_t &Counter = L.getView(0).Storage->Counter;
  return L.getSigned(1) > 0 ? Counter++ : --Counter;
}

static void getDimensions(Lane L) {
  View Buffer = L.getView(0);
  if (Buffer.Decl->isTexture())
    return getTextureDimensions(L, Buffer);
  uint64_t ElementSize = 1;
  if (isTypedBuffer(Buffer))
    ElementSize = Buffer.Storage->Format.getByteSize();
  else if (Buffer.Decl->Kind == ResourceKind::StructuredBuffer)
    ElementSize = std::max(Buffer.Decl->Stride, 1u);
  L.setBits(Buffer.Storage->Bytes.size() / ElementSize);
}

StepHandler findBufferHandler(Op Opcode) {
  switch (Opcode) {
  case Op::CBufferLoad:
    return DXFOLD_PER_LANE(loadField(L, L.getView(0), Lo_32(L.getBits(1)), 0));
  case Op::CBufferLoadLegacy:
    return forEachLane<loadCBufferRow>;
  case Op::BufferLoad:
    return DXFOLD_PER_LANE(loadBuffer(L, 0xF));
  case Op::RawBufferLoad:
    return DXFOLD_PER_LANE(loadBuffer(L, L.getBits(3)));
  case Op::BufferStore:
  case Op::RawBufferStore:
    return forEachLane<storeBuffer>;
  case Op::AtomicBinOp:
    return forEachLane<applyAtomicBinOp>;
  case Op::AtomicCompareExchange:
    return forEachLane<applyAtomicCompareExchange>;
  case Op::BufferUpdateCounter:
    return forEachLane<updateCounter>;
  case Op::CheckAccessFullyMapped:
    return DXFOLD_PER_LANE(L.getBits(0) != 0);
  case Op::GetDimensions:
    return forEachLane<getDimensions>;
  default:
    return nullptr;
  }
}

} // namespace dxfold::run
