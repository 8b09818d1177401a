//===- Structurizer.h - Builds structured control flow for SPIR-V ---------===//
//
// Before: reducible control flow in which every loop has an exit.
//
// After: every conditional branch or switch is the header of a construct, whose
// arms reach its merge block or break from the innermost loop. Each loop has a
// dedicated header, continue block and merge block. Blocks are in the order
// that SPIR-V requires.
//
// No code is duplicated. Arms with different successors still reach one merge
// block, after which a selector variable dispatches each lane. A block
// therefore runs once for all the lanes that reach it in one iteration of its
// loop, as wave operations require.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_SPIRV_STRUCTURIZER_H
#define DXFOLD_TARGET_SPIRV_STRUCTURIZER_H

#include "llvm/ADT/DenseMap.h"
#include <spirv/unified1/spirv.hpp>

namespace llvm {
class BasicBlock;
class Function;
class Instruction;
} // namespace llvm

namespace dxfold::spirv {

struct Construct {
  llvm::BasicBlock *Merge = nullptr;
  /// Null unless this is a loop.
  llvm::BasicBlock *Continue = nullptr;
  /// The loop control or selection control mask.
  uint32_t Control = 0;
};

/// Keyed by header block.
using ConstructMap = llvm::DenseMap<const llvm::BasicBlock *, Construct>;

ConstructMap structurizeControlFlow(llvm::Function &F);

/// Whether \p I computes an address or a handle. It cannot be a phi operand, so
/// it is rematerialized at each access.
bool isAddress(const llvm::Instruction &I);

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_STRUCTURIZER_H
