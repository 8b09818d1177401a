//===- Interlock.h - Orders the accesses to rasterizer-ordered views ------===//
//
// Direct3D orders each access. Vulkan orders one critical section, whose begin
// and end instructions every invocation must execute exactly once.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_SPIRV_INTERLOCK_H
#define DXFOLD_TARGET_SPIRV_INTERLOCK_H

#include "Target/SPIRV/Emitter.h"

namespace dxfold::spirv {

/// The critical section begins before Begin and ends before End. Both are null
/// if the shader accesses no rasterizer-ordered view.
struct InterlockRegion {
  const llvm::Instruction *Begin = nullptr;
  const llvm::Instruction *End = nullptr;
};

/// Finds the smallest region that contains every access and whose ends are
/// outside all branches and loops, and declares its execution mode.
InterlockRegion computeInterlockRegion(Emitter &E,
                                       const ConstructMap &Structure);

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_INTERLOCK_H
