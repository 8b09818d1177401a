//===- GraphicsHandlers.cpp - Operations of vertex and pixel shaders ------===//
//
// There is no rasterizer. Each pixel has one sample and its inputs are supplied
// directly, so they have the same value at every evaluation position.
//
//===----------------------------------------------------------------------===//

#include "Runner/Interpreter/StepHandlers.h"

using namespace llvm;

namespace dxfold::run {

bool accessesSignature(Op Opcode) {
  return is_contained({Op::LoadInput, Op::StoreOutput, Op::EvalSnapped,
                       Op::EvalSampleIndex, Op::EvalCentroid,
                       Op::AttributeAtVertex},
                      Opcode);
}

bool skipsHelpers(Op Opcode) {
  bool IsWaveOp =
      (Opcode >= Op::WaveAnyTrue && Opcode <= Op::WavePrefixOp) ||
      (Opcode >= Op::WaveMatch && Opcode <= Op::WaveMultiPrefixBitCount);
  return IsWaveOp ||
         is_contained({Op::WaveIsFirstLane, Op::WaveAllBitCount,
                       Op::WavePrefixBitCount, Op::BufferStore,
                       Op::RawBufferStore, Op::TextureStore,
                       Op::TextureStoreSample, Op::AtomicBinOp,
                       Op::AtomicCompareExchange, Op::BufferUpdateCounter},
                      Opcode);
}

/// The operands are the signature element, the row and the column.
static uint64_t getRowHandle(Lane L) {
  return L.W.Exec.getHandle(L.S.Immediate, L.getBits(1));
}

static uint64_t loadInput(Lane L) {
  const Program &Code = L.W.Exec.Code;
  const SystemValues &Values = L.W.LaneValues[L.Index];
  StringRef Name = Code.HandleDecls[L.S.Immediate].Name;
  unsigned Column = L.getBits(2) % 4;
  if (Code.Interface.Stage == ShaderStage::Vertex && Name == "in.SV_VERTEXID0")
    return Values.GroupIndex;
  if (Code.Interface.Stage == ShaderStage::Pixel && Name == "in.SV_POSITION0")
    return L.S.Type.fromFloat(Column == 3 ? 1 : Values.ThreadId[Column] + 0.5);
  return L.W.Exec.getView(getRowHandle(L))
      .Storage->readChannel(Values.GroupIndex, Column, L.S.Type);
}

static void storeOutput(Lane L) {
  L.W.Outputs[{L.Index, getRowHandle(L), L.getBits(2) % 4}] = {L.getType(3),
                                                               L.getBits(3)};
}

static void discardPixel(Lane L) {
  L.W.LaneValues[L.Index].IsHelper |= L.getBits(0);
}

static void getPixelCenter(Lane L) {
  L.setBits(0, 0);
  L.setBits(0, 1);
}

StepHandler findGraphicsHandler(Op Opcode) {
  switch (Opcode) {
  case Op::StoreOutput:
    return forEachLane<storeOutput>;
  case Op::Discard:
    return forEachLane<discardPixel>;
  case Op::RenderTargetGetSamplePosition:
    return forEachLane<getPixelCenter>;
  case Op::RenderTargetGetSampleCount:
  case Op::Coverage:
  case Op::InnerCoverage:
    return DXFOLD_PER_LANE(1);
  case Op::SampleIndex:
  case Op::ViewID:
  case Op::StartVertexLocation:
  case Op::StartInstanceLocation:
    return DXFOLD_PER_LANE(0);
  default:
    return accessesSignature(Opcode) ? forEachLane<loadInput> : nullptr;
  }
}

} // namespace dxfold::run
