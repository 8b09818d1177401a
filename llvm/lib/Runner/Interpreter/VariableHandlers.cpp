//===- VariableHandlers.cpp - Local, static and groupshared variables -----===//

#include "Runner/Interpreter/StepHandlers.h"
#include <cstring>

using namespace llvm;

namespace dxfold::run {

static uint64_t computeOffsetPointer(Lane L) {
  uint64_t Pointer = L.getBits(0);
  return Make_64(Hi_32(Pointer),
                 Lo_32(Pointer) + uint32_t(L.getSigned(1)) * L.S.Immediate);
}

void addPointerOffset(Wave &W, const Step &S) {
  forEachLane<computeOffsetPointer>(W, S);
}

static uint64_t loadScalar(Lane L) {
  uint64_t Value = 0;
  unsigned Size = L.S.Type.getByteSize();
  if (const uint8_t *Bytes =
          L.W.getVariableAddress(L.getBits(0), Size, L.Index))
    std::memcpy(&Value, Bytes, Size);
  return Value;
}

static void storeScalar(Lane L, uint64_t Pointer, ScalarType Type,
                        uint64_t Value) {
  if (uint8_t *Bytes =
          L.W.getVariableAddress(Pointer, Type.getByteSize(), L.Index))
    std::memcpy(Bytes, &Value, Type.getByteSize());
}

static uint64_t updateScalar(Lane L) {
  uint64_t OldValue = loadScalar(L);
  storeScalar(L, L.getBits(0), L.S.Type,
              combineValues(CombineKind(L.S.Immediate), L.S.Type, OldValue,
                            L.getBits(1)));
  return OldValue;
}

static void compareExchangeScalar(Lane L) {
  uint64_t OldValue = loadScalar(L);
  bool IsEqual = OldValue == L.getBits(1);
  if (IsEqual)
    storeScalar(L, L.getBits(0), L.S.Type, L.getBits(2));
  L.setBits(OldValue);
  L.setBits(IsEqual, 1);
}

void loadVariable(Wave &W, const Step &S) { forEachLane<loadScalar>(W, S); }

void storeVariable(Wave &W, const Step &S) {
  DXFOLD_PER_LANE(storeScalar(L, L.getBits(1), L.getType(0), L.getBits(0)))(W,
                                                                            S);
}

void updateVariable(Wave &W, const Step &S) { forEachLane<updateScalar>(W, S); }

void compareExchangeVariable(Wave &W, const Step &S) {
  forEachLane<compareExchangeScalar>(W, S);
}

} // namespace dxfold::run
