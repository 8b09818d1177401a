//===- WaveState.h - The state of one wave, and its lanes -----------------===//
//
// DispatchScheduler.cpp assigns threads to waves and sets their system values.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_WAVESTATE_H
#define DXFOLD_RUNNER_INTERPRETER_WAVESTATE_H

#include "Runner/Interpreter/ExecutionState.h"
#include <map>

namespace dxfold::run {

constexpr unsigned MaxWaveSize = 128;

struct SystemValues {
  /// For a pixel, ThreadId is its position.
  std::array<uint32_t, 3> ThreadId, GroupId, ThreadIdInGroup;
  /// For a vertex or a pixel, its index in the input and output buffers.
  uint32_t GroupIndex;
  /// Whether this is a discarded pixel, or one that only completes a quad.
  bool IsHelper;
};

class Wave {
public:
  enum class State { Running, AtBarrier, Finished };

  Wave(ExecutionState &Exec, unsigned LaneCount);

  /// Resets every lane to the entry block and reinitializes its memory.
  void start();
  /// Runs until a barrier, the end of the shader, an error or the end of the
  /// time slice. The time slice lets a wave spin on a value that another wave
  /// writes.
  State resume();

  uint64_t &getRegister(uint32_t Register, unsigned Lane) {
    return Registers[size_t(Register) * LaneCount + Lane];
  }
  const Operand &getOperand(const Step &S, unsigned Index) const {
    return Operands[S.FirstOperand + Index];
  }
  bool isActive(uint64_t Lane) const {
    return Lane < LaneCount && NextBlock[Lane] == CurrentBlock;
  }
  /// Returns the host address for \p Pointer, or null if the access is outside
  /// its variable.
  uint8_t *getVariableAddress(uint64_t Pointer, unsigned Size, unsigned Lane);

  ExecutionState &Exec;
  const unsigned LaneCount;
  llvm::SmallVector<uint8_t, MaxWaveSize> ActiveLanes;
  std::vector<SystemValues> LaneValues;
  /// The stored output values, keyed by (lane, handle, channel). They are
  /// written to the resources when the wave finishes, since a pixel may be
  /// discarded after a store.
  std::map<std::tuple<unsigned, uint64_t, unsigned>,
           std::pair<ScalarType, uint64_t>>
      Outputs;

private:
  bool selectBlock();
  void runWithoutHelpers(const Step &S);
  void selectSuccessors(const Block &Current);

  const Operand *Operands;
  std::vector<uint64_t> Registers;
  std::vector<uint8_t> ThreadMemory;
  std::vector<uint32_t> NextBlock;
  uint32_t CurrentBlock = 0;
};

/// Accesses the operands and the result of one step for one lane. Operand 0 of
/// a dx.op call is the argument after the opcode.
struct Lane {
  Wave &W;
  const Step &S;
  unsigned Index;

  ScalarType getType(unsigned OperandIndex) const {
    return W.getOperand(S, OperandIndex).Type;
  }
  uint64_t getBits(unsigned OperandIndex) const {
    return W.getRegister(W.getOperand(S, OperandIndex).Register, Index);
  }
  int64_t getSigned(unsigned OperandIndex) const {
    return getType(OperandIndex).toSigned(getBits(OperandIndex));
  }
  double getFloat(unsigned OperandIndex) const {
    return getType(OperandIndex)
        .toFloat(flushDenormal(getType(OperandIndex), getBits(OperandIndex)));
  }
  View getView(unsigned OperandIndex) const {
    return W.Exec.getView(getBits(OperandIndex));
  }
  Lane getOtherLane(unsigned OtherIndex) const { return {W, S, OtherIndex}; }

  void setBits(uint64_t Bits, unsigned Field = 0) const {
    W.getRegister(S.Result + Field, Index) = Bits & S.Type.getMask();
  }
  void setFloat(double Value, unsigned Field = 0) const {
    setBits(flushDenormal(S.Type, S.Type.fromFloat(Value)), Field);
  }
  bool isFieldUsed(unsigned Field) const { return S.UsedFields >> Field & 1; }

  /// Replaces a 32-bit denormal with a zero of the same sign, unless the shader
  /// preserves denormals.
  uint64_t flushDenormal(ScalarType Type, uint64_t Bits) const {
    bool IsDenormal = Type.Width == 32 && !(Bits & 0x7F800000);
    return IsDenormal && !W.Exec.Code.Interface.PreservesDenormals
               ? Bits & 0x80000000
               : Bits;
  }
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_WAVESTATE_H
