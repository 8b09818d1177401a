//===- WaveState.cpp - The state of one wave, and its lanes ---------------===//

#include "Runner/Interpreter/WaveState.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace dxfold::run {

Wave::Wave(ExecutionState &Exec, unsigned LaneCount)
    : Exec(Exec), LaneCount(LaneCount), LaneValues(LaneCount),
      Operands(Exec.Code.Operands.data()),
      Registers(size_t(Exec.Code.RegisterCount) * LaneCount) {
  Exec.addInitializationCost(Registers.size() * sizeof(uint64_t));
  for (auto [Register, Value] : Exec.Code.Constants)
    std::fill_n(&getRegister(Register, 0), LaneCount, Value);
}

void Wave::start() {
  Exec.addInitializationCost(LaneCount * Exec.Code.ThreadMemory.size());
  NextBlock.assign(LaneCount, 0);
  Outputs.clear();
  ThreadMemory.clear();
  for (unsigned Lane = 0; Lane < LaneCount; ++Lane)
    append_range(ThreadMemory, Exec.Code.ThreadMemory);
}

uint8_t *Wave::getVariableAddress(uint64_t Pointer, unsigned Size,
                                  unsigned Lane) {
  const Program &Code = Exec.Code;
  uint64_t Index = Pointer >> 32, Offset = uint32_t(Pointer);
  if (Index >= Code.Variables.size() ||
      Offset + Size > Code.Variables[Index].Size) {
    Exec.recordUndefinedBehavior(
        "access to a local or groupshared variable is out of bounds");
    return nullptr;
  }
  const Variable &Var = Code.Variables[Index];
  Offset += Var.Offset;
  return Var.IsShared ? &Exec.SharedMemory[Offset]
                      : &ThreadMemory[Lane * Code.ThreadMemory.size() + Offset];
}

bool Wave::selectBlock() {
  CurrentBlock = std::ranges::min(NextBlock);
  ActiveLanes.clear();
  for (unsigned Lane = 0; Lane < LaneCount; ++Lane)
    if (isActive(Lane))
      ActiveLanes.push_back(Lane);
  return CurrentBlock != Block::ExitIndex;
}

void Wave::selectSuccessors(const Block &Current) {
  for (unsigned Lane : ActiveLanes) {
    uint64_t Selector = getRegister(Current.Selector, Lane);
    const auto *Case =
        find_if(Current.Cases, [&](auto &C) { return C.first == Selector; });
    NextBlock[Lane] =
        Case == Current.Cases.end() ? Current.DefaultSuccessor : Case->second;
  }
}

void Wave::runWithoutHelpers(const Step &S) {
  auto SavedLanes = ActiveLanes;
  erase_if(ActiveLanes,
           [&](unsigned Lane) { return LaneValues[Lane].IsHelper; });
  S.Handler(*this, S);
  ActiveLanes = SavedLanes;
}

Wave::State Wave::resume() {
  constexpr unsigned BlocksPerTimeSlice = 4096;
  for (unsigned BlockCount = 0;
       BlockCount < BlocksPerTimeSlice && !Exec.hasError(); ++BlockCount) {
    if (!selectBlock())
      return State::Finished;
    const Block &Current = Exec.Code.Blocks[CurrentBlock];
    ArrayRef<Step> Steps(Exec.Code.Steps.data() + Current.FirstStep,
                         Current.EndStep - Current.FirstStep);
    for (const Step &S : Steps)
      S.SkipsHelpers ? runWithoutHelpers(S) : S.Handler(*this, S);
    selectSuccessors(Current);
    Exec.StepCount += (Steps.size() + 1 + Current.Cases.size() / 2) *
                      uint64_t(ActiveLanes.size());
    if (Exec.StepCount > Exec.StepLimit)
      Exec.reportError(formatv("the shader exceeded the limit of {0} steps; "
                               "use --step-limit to raise it",
                               Exec.StepLimit));
    if (Current.EndsInBarrier)
      return State::AtBarrier;
  }
  return State::Running;
}

} // namespace dxfold::run
