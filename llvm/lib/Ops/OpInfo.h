//===- OpInfo.h - The table of DXIL operations ----------------------------===//

#ifndef DXFOLD_OPS_OPINFO_H
#define DXFOLD_OPS_OPINFO_H

#include "Ops/OpConstants.h"
#include "Support/ShaderModel.h"
#include "Support/ShaderStage.h"
#include "llvm/ADT/ArrayRef.h"
#include <initializer_list>

namespace dxfold {

// TableGen writes an unscoped enum, so a namespace scopes its names.
namespace opcodes {
#define GET_OpEnum_DECL
#include "Ops/Ops.inc"
} // namespace opcodes

/// The value is the opcode.
using Op = opcodes::OpEnum;

enum class OpType : uint8_t {
  Void,
  /// The type that the op is overloaded on.
  Overload,
  I1,
  I16,
  I32,
  I64,
  Half,
  Float,
  Double,
  I8,
  Handle,
  /// Four values and a status.
  ResRet,
  /// A row of 16 bytes. A minimum-precision value is read as a 32-bit one.
  CBufRet,
  Dimensions,
  SamplePos,
  TwoI32,
  I32Carry,
  DoubleWords,
  FourI32,
  FourOverloads,
  ResBind,
  ResourceProperties,
};

/// The role of an operand. Adjacent operands with the same role are the
/// components of a vector.
enum class Operand : uint8_t {
  Accumulator,
  Alignment,
  Bias,
  Clamp,
  Class,
  Compare,
  Component,
  Coord,
  Element,
  /// The byte offset within an element of a structured buffer; otherwise undef.
  ElementOffset,
  Feedback,
  Gradient,
  Handle,
  /// An element index, a byte address, a cbuffer row, a register or a wave
  /// lane.
  Index,
  /// A constant that selects a variant of the op. See OpConstants.h.
  Kind,
  Level,
  Mask,
  Memory,
  NonUniform,
  Properties,
  Query,
  /// The resource that a handle is created from.
  Range,
  Row,
  Sampler,
  SamplerHeap,
  Signedness,
  Step,
  TexelOffset,
  Value,
  Vertex,
};

struct OpOperand {
  OpType Type;
  Operand Name;
};

/// Resources and all other hidden state are modeled as inaccessible memory.
enum class OpEffect : uint8_t {
  /// May be speculated.
  Pure,
  /// Depends only on its operands, but must not be speculated: it may be
  /// invalid where the source does not execute it.
  ReadsConstant,
  /// Reads a resource that may be writable: see setLoadMemoryKind().
  ReadsResource,
  ReadsState,
  WritesState,
  /// Orders all memory, groupshared variables included.
  Fence,
};

/// The attribute of an op's DXIL declaration, in addition to nounwind.
enum class OpAttribute : uint8_t { None, ReadNone, ReadOnly, NoDuplicate };

struct OpInfo {
  Op Opcode;
  const char *Name;
  /// The function is named `dx.op.<Class>.<overload>`.
  const char *Class;
  /// Replaces Class in the function name until the code is final. It differs
  /// from Class if ops of one class need different attributes.
  const char *DeclarationClass;
  OpType Result;
  /// Excludes the opcode.
  std::initializer_list<OpOperand> Operands;
  std::initializer_list<OpType> Overloads;
  OpEffect Effect;
  /// The result depends on which threads execute it together.
  bool IsConvergent;
  bool UsesDerivatives;
  ShaderModel MinModel;
  std::initializer_list<ShaderStage> Stages;
  ShaderFlag ImpliedFlags;
  OpAttribute Attribute;
};

const OpInfo &getOpInfo(Op Opcode);
/// Returns null if no op has \p Opcode.
const OpInfo *lookupOp(uint64_t Opcode);
/// Sorted by name.
llvm::ArrayRef<OpInfo> getAllOps();

} // namespace dxfold

#endif // DXFOLD_OPS_OPINFO_H
