//===- ShaderDecls.h - Declarations collected for CodeGen -----------------===//

#ifndef DXFOLD_SEMA_SHADERDECLS_H
#define DXFOLD_SEMA_SHADERDECLS_H

#include "Lex/Annotations.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/SetVector.h"

namespace dxfold {

/// A resource type that entries of a descriptor heap are converted to.
struct HeapView {
  clang::QualType Type;
  /// From the declaration that receives the handle, and from its element type.
  Modifiers ResourceModifiers = Modifiers::None;
  Modifiers ElementModifiers = Modifiers::None;
  clang::SourceLocation Location;
};

/// The declarations that CodeGen needs, in declaration order.
struct ShaderDecls {
  /// Resources, and the members of cbuffers and of $Globals.
  std::vector<clang::VarDecl *> Uniforms;
  llvm::SetVector<const clang::Decl *> VulkanAttributeDecls;
  /// The initializers of uniforms, which only attributes read.
  llvm::DenseMap<const clang::VarDecl *, const clang::Expr *> UniformDefaults;
  std::vector<clang::VarDecl *> GroupSharedVariables;
  /// Includes static local variables.
  std::vector<clang::VarDecl *> Statics;
  /// The user-defined functions that have at least one call.
  llvm::SetVector<clang::FunctionDecl *> CalledFunctions;
  /// These become the first resources of the ModuleInfo.
  std::vector<HeapView> HeapViews;
};

} // namespace dxfold

#endif // DXFOLD_SEMA_SHADERDECLS_H
