//===- DescriptorUses.h - Collects used counters and heaps ----------------===//

#ifndef DXFOLD_CODEGEN_DESCRIPTORUSES_H
#define DXFOLD_CODEGEN_DESCRIPTORUSES_H

#include "llvm/ADT/ArrayRef.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace dxfold {

struct ShaderDecls;
struct VulkanInterface;

/// Fills in the counters and the heaps of \p Interface. Its slots must already
/// be collected.
///
/// DXC reserves these bindings during code generation, before it optimizes, so
/// they follow its traversal order: the initializers of statics, \p Entries,
/// and then the callees breadth first.
void collectDescriptorUses(llvm::ArrayRef<clang::FunctionDecl *> Entries,
                           const ShaderDecls &Decls,
                           VulkanInterface &Interface);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_DESCRIPTORUSES_H
