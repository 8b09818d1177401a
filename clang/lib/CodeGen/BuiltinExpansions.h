//===- BuiltinExpansions.h - Expansions of intrinsics and methods ---------===//

#ifndef DXFOLD_CODEGEN_BUILTINEXPANSIONS_H
#define DXFOLD_CODEGEN_BUILTINEXPANSIONS_H

#include "CodeGen/BuiltinCall.h"

namespace dxfold {

struct Expansion {
  /// An intrinsic, or `Group.method`. All its overloads share the expansion.
  llvm::StringLiteral Name;
  Expander Expand;
};

llvm::ArrayRef<Expansion> getArithmeticExpansions();
llvm::ArrayRef<Expansion> getBufferExpansions();
llvm::ArrayRef<Expansion> getPixelExpansions();
llvm::ArrayRef<Expansion> getRayQueryExpansions();
llvm::ArrayRef<Expansion> getTextureExpansions();
llvm::ArrayRef<Expansion> getWaveExpansions();

/// Applies \p Opcode to each component of the only argument.
template <Op Opcode> ComponentList expandUnaryOp(BuiltinCall &C) {
  return emitPerComponentOp(Opcode, C[0]);
}
/// Calls an op that has no operands.
template <Op Opcode> ComponentList expandNullaryOp(BuiltinCall &C) {
  return C.emitOp(Opcode);
}

inline ComponentList emitAndReduction(const ComponentList &X) {
  return X.reduce(std::bit_and());
}
inline ComponentList emitOrReduction(const ComponentList &X) {
  return X.reduce(std::bit_or());
}

/// Loads the result from \p Address, and the status if the call has that
/// argument.
ComponentList emitLoadWithStatus(BuiltinCall &C, llvm::Value *Address);
/// Stores CheckAccessFullyMapped(\p Status) to the `status` parameter.
void storeStatus(BuiltinCall &C, const ComponentList &Status);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_BUILTINEXPANSIONS_H
