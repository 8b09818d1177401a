//===- DispatchScheduler.cpp - Groups threads into waves and runs them ----===//

#include "Runner/Interpreter/DispatchScheduler.h"
#include "Runner/Interpreter/WaveState.h"
#include "Runner/Support/RunnerErrors.h"

using namespace llvm;

namespace dxfold::run {

using Coordinates = std::array<uint32_t, 3>;

/// The column and row of \p Lane when 2x2 quads tile a grid of even \p Width.
static std::array<uint32_t, 2> getQuadLanePosition(uint64_t Lane,
                                                   uint32_t Width) {
  uint32_t Quad = Lane / 4, Corner = Lane % 4;
  return {Quad % (Width / 2) * 2 + Corner % 2,
          Quad / (Width / 2) * 2 + Corner / 2};
}

/// The SV_GroupThreadID of lane \p Lane of a group. Lanes are in SV_GroupIndex
/// order, unless shader model 6.6 requires 2x2 quads.
static Coordinates getThreadIdInGroup(const Program &Code, uint32_t Lane) {
  auto [Width, Height, Depth] = Code.Interface.GroupSize;
  uint32_t Z = Lane / (Width * Height);
  Lane %= Width * Height;
  if (!Code.UsesQuads || Code.Interface.ShaderModelMinor < 6 || Width % 2 ||
      Height % 2)
    return {Lane % Width, Lane / Width, Z};
  auto [X, Y] = getQuadLanePosition(Lane, Width);
  return {X, Y, Z};
}

static void startGroup(ExecutionState &Exec, MutableArrayRef<Wave> Waves,
                       Coordinates Group) {
  const Coordinates &Size = Exec.Code.Interface.GroupSize;
  Exec.SharedMemory = Exec.Code.SharedMemory;
  uint32_t Lane = 0;
  for (Wave &W : Waves) {
    for (SystemValues &Values : W.LaneValues) {
      Coordinates Thread = getThreadIdInGroup(Exec.Code, Lane++);
      Values.GroupId = Group;
      Values.ThreadIdInGroup = Thread;
      Values.GroupIndex =
          (Thread[2] * Size[1] + Thread[1]) * Size[0] + Thread[0];
      for (unsigned Axis = 0; Axis < 3; ++Axis)
        Values.ThreadId[Axis] = Group[Axis] * Size[Axis] + Thread[Axis];
    }
    W.start();
  }
  Exec.addInitializationCost(Exec.SharedMemory.size());
}

static void runGroup(ExecutionState &Exec, MutableArrayRef<Wave> Waves) {
  SmallVector<Wave::State> States(Waves.size(), Wave::State::Running);
  while (!Exec.hasError()) {
    for (auto [W, State] : zip(Waves, States))
      if (State == Wave::State::Running)
        State = W.resume();
    if (is_contained(States, Wave::State::Running))
      continue;
    if (!is_contained(States, Wave::State::AtBarrier))
      return;
    std::ranges::replace(States, Wave::State::AtBarrier, Wave::State::Running);
  }
}

static void runGroups(ExecutionState &Exec, Coordinates GroupCounts) {
  auto [Width, Height, Depth] = Exec.Code.Interface.GroupSize;
  uint32_t ThreadCount = Width * Height * Depth;
  std::vector<Wave> Waves;
  for (uint32_t FirstThread = 0; FirstThread < ThreadCount;
       FirstThread += Exec.WaveSize)
    Waves.emplace_back(Exec,
                       std::min(Exec.WaveSize, ThreadCount - FirstThread));
  auto [Columns, Rows, Layers] = GroupCounts;
  uint64_t TotalGroupCount = uint64_t(Columns) * Rows * Layers;
  for (uint64_t Group = 0; Group < TotalGroupCount && !Exec.hasError();
       ++Group) {
    startGroup(Exec, Waves,
               {uint32_t(Group % Columns), uint32_t(Group / Columns % Rows),
                uint32_t(Group / Columns / Rows)});
    runGroup(Exec, Waves);
  }
}

/// Pixels are shaded in quads. A pixel outside the image is a helper lane, with
/// the inputs of the nearest pixel inside it.
static SystemValues getPixelSystemValues(uint64_t Lane, uint32_t Width,
                                         uint32_t Height) {
  auto [X, Y] = getQuadLanePosition(Lane, alignTo(Width, 2));
  return {.ThreadId = {X, Y, 0},
          .GroupIndex =
              std::min(Y, Height - 1) * Width + std::min(X, Width - 1),
          .IsHelper = X >= Width || Y >= Height};
}

static void writeOutputs(const Wave &W) {
  for (const auto &[Key, Value] : W.Outputs) {
    auto [Lane, Handle, Channel] = Key;
    // An unbound output is ignored.
    Resource *Storage = W.Exec.findStorage(Handle);
    if (Storage && !W.LaneValues[Lane].IsHelper)
      Storage->writeChannel(W.LaneValues[Lane].GroupIndex, Channel, Value.first,
                            Value.second);
  }
}

/// Returns the indices of the discarded pixels.
static std::vector<uint32_t>
runVerticesOrPixels(ExecutionState &Exec, uint32_t Width, uint32_t Height) {
  std::vector<uint32_t> DiscardedPixels;
  bool IsPixelShader = Exec.Code.Interface.Stage == ShaderStage::Pixel;
  uint64_t LaneCount = IsPixelShader ? alignTo(Width, 2) * alignTo(Height, 2)
                                     : uint64_t(Width) * Height;
  Exec.SharedMemory = Exec.Code.SharedMemory;
  for (uint64_t Lane = 0; Lane < LaneCount && !Exec.hasError();) {
    Wave W(Exec, std::min<uint64_t>(Exec.WaveSize, LaneCount - Lane));
    for (SystemValues &Values : W.LaneValues) {
      Values = IsPixelShader ? getPixelSystemValues(Lane, Width, Height)
                             : SystemValues{.GroupIndex = uint32_t(Lane)};
      ++Lane;
    }
    W.start();
    runGroup(Exec, W);
    writeOutputs(W);
    for (const SystemValues &Values : W.LaneValues)
      if (Values.IsHelper && Values.ThreadId[0] < Width &&
          Values.ThreadId[1] < Height)
        DiscardedPixels.push_back(Values.GroupIndex);
  }
  return DiscardedPixels;
}

Expected<DispatchReport> runDispatch(const Program &Code,
                                     ResourceBinder &Binder,
                                     const DispatchOptions &Options) {
  const ShaderInterface &Interface = Code.Interface;
  unsigned WaveSize = std::clamp(Options.WaveSize, Interface.MinWaveSize,
                                 Interface.MaxWaveSize);
  for (unsigned Size : {Options.WaveSize, WaveSize})
    if (!isPowerOf2_32(Size) || Size < 4 || Size > MaxWaveSize)
      return createError(
          "the wave size is {0}, but must be a power of two from 4 to 128",
          Size);
  if (any_of(Options.GroupCounts, [](uint32_t Count) { return Count > 65535; }))
    return createError("the group count must be at most 65535 along each axis");
  auto [Width, Height, Depth] = Interface.GroupSize;
  uint32_t ThreadCount = Interface.Stage == ShaderStage::Compute
                             ? Width * Height * Depth
                             : WaveSize;
  uint64_t BytesPerThread =
      Code.RegisterCount * sizeof(uint64_t) + Code.ThreadMemory.size();
  if (ThreadCount * BytesPerThread > MaxAllocationSize)
    return createError("a thread group needs more than 1 GiB of memory");

  ExecutionState Exec(Code, Binder, WaveSize, Options.StepLimit);
  std::vector<uint32_t> DiscardedPixels;
  if (Interface.Stage == ShaderStage::Compute)
    runGroups(Exec, Options.GroupCounts);
  else
    DiscardedPixels = runVerticesOrPixels(Exec, Options.GroupCounts[0],
                                          Options.GroupCounts[1]);
  if (Exec.hasError())
    return createError("{0}", Exec.ErrorMessage);
  if (!Exec.DivergentIndexMessage.empty() && !Options.AllowsDivergentIndices)
    return createError("{0}; use NonUniformResourceIndex, or pass "
                       "--allow-divergent-indices",
                       Exec.DivergentIndexMessage);
  return DispatchReport{Exec.StepCount, Exec.UndefinedBehavior,
                        std::move(DiscardedPixels),
                        std::move(Exec.DivergentIndexMessage)};
}

} // namespace dxfold::run
