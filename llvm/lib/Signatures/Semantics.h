//===- Semantics.h - What a semantic means at each end of a stage ---------===//

#ifndef DXFOLD_SIGNATURES_SEMANTICS_H
#define DXFOLD_SIGNATURES_SEMANTICS_H

#include "Model/Signature.h"
#include "Support/ShaderModel.h"

namespace dxfold {

/// How a value gets into or out of a stage. In one register, the first four lie
/// from left to right in this order.
enum class SemanticInterpretation : uint8_t {
  Arbitrary,
  SystemValue,
  /// A clip or cull distance. It may also lie left of a system value.
  Distance,
  /// Made by the system rather than by the stage before.
  Generated,
  /// In the register of its semantic index.
  Target,
  /// In the signature, but in no register.
  Unpacked,
  /// In the signature, but read by an op of its own.
  Shadowed,
  /// Only read by an op of its own.
  Operation,
  Invalid,
};

struct SemanticInfo {
  /// The types that a system value may have.
  enum TypeConstraint : uint8_t {
    Any,
    FloatVector,
    Float,
    Float3,
    Float4,
    UInt,
    Int32
  };

  SemanticKind Kind;
  llvm::StringLiteral Name;
  std::array<SemanticInterpretation, 4> Interpretations;
  TypeConstraint Type;
  ShaderModel MinModel;
  uint32_t MaxIndex = 0;
  /// The opcode that reads it, where its transport calls for one. Without
  /// one it reads as zero.
  uint16_t Opcode = 0;

  SemanticInterpretation getInterpretation(SignaturePoint Point) const {
    return Interpretations[llvm::to_underlying(Point)];
  }
};

/// \p Name has no index and may be in any case. Null if it starts with "SV_"
/// but is not a system value of a vertex or pixel shader.
const SemanticInfo *lookupSemantic(llvm::StringRef Name);
const SemanticInfo &getArbitrarySemantic();
SemanticInterpretation
getSemanticInterpretation(const SignatureElement &Element,
                          SignaturePoint Point);

} // namespace dxfold

#endif // DXFOLD_SIGNATURES_SEMANTICS_H
