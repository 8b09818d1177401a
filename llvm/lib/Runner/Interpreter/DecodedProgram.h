//===- DecodedProgram.h - A shader, decoded for execution -----------------===//
//
// A shader is decoded once into steps over numbered registers. A step runs for
// all of a wave's active lanes at a time, and no LLVM object outlives decoding.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_DECODEDPROGRAM_H
#define DXFOLD_RUNNER_INTERPRETER_DECODEDPROGRAM_H

#include "Runner/Loader/InterfaceLoader.h"
#include "llvm/ADT/SmallVector.h"

namespace dxfold::run {

class Wave;
struct Step;
using StepHandler = void (*)(Wave &, const Step &);

/// The number of unused entries at the end of the operand list and of the
/// register file. Handlers index both without bounds checks, so a call with too
/// few operands computes a meaningless result but accesses no other memory.
constexpr unsigned PaddingEntryCount = 20;

struct Operand {
  uint32_t Register = 0;
  ScalarType Type;
};

struct Step {
  StepHandler Handler = nullptr;
  /// The register of the result. A struct's fields are in consecutive
  /// registers.
  uint32_t Result = 0;
  uint32_t FirstOperand = 0;
  /// A constant whose meaning depends on the handler, such as a stride.
  uint32_t Immediate = 0;
  /// The type of the result, or of its first field.
  ScalarType Type;
  /// Bit masks of the result fields that the shader uses, and of those that it
  /// uses only as floats.
  uint8_t UsedFields = 0, FloatFields = 0;
  /// Set for stores, atomics and wave operations, which helper lanes do not
  /// execute.
  bool SkipsHelpers = false;
};

/// Blocks are numbered so that lanes reconverge if the block with the lowest
/// index always runs first. See BlockOrder.h.
struct Block {
  uint32_t FirstStep = 0, EndStep = 0;
  /// The register that selects a successor from Cases. A lane whose value
  /// matches no case goes to DefaultSuccessor.
  uint32_t Selector = 0;
  llvm::SmallVector<std::pair<uint64_t, uint32_t>, 1> Cases;
  uint32_t DefaultSuccessor = ExitIndex;
  bool EndsInBarrier = false;

  /// The successor of a block that returns.
  static constexpr uint32_t ExitIndex = UINT32_MAX;
};

/// A local, static, constant or groupshared variable. A pointer is the index of
/// its variable in the high 32 bits, and a byte offset in the low ones.
struct Variable {
  bool IsShared = false;
  uint32_t Offset = 0, Size = 0;
};

struct Program {
  ShaderInterface Interface;
  /// The inputs, the outputs, and the resources that steps create handles to.
  std::vector<ResourceDecl> HandleDecls;
  std::vector<Step> Steps;
  std::vector<Operand> Operands;
  std::vector<Block> Blocks;
  uint32_t RegisterCount = 0;
  std::vector<std::pair<uint32_t, uint64_t>> Constants;
  std::vector<Variable> Variables;
  /// The initial contents of each thread's memory and of each group's memory.
  std::vector<uint8_t> ThreadMemory, SharedMemory;
  bool UsesQuads = false;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_DECODEDPROGRAM_H
