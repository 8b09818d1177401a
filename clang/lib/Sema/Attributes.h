//===- Attributes.h - Checks and evaluates attributes ---------------------===//
//
// In a template, an attribute is an AnnotateAttr, which Clang instantiates.
// Once evaluated it is an AnnotateTypeAttr with literal arguments, which
// CodeGen does not emit.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SEMA_ATTRIBUTES_H
#define DXFOLD_SEMA_ATTRIBUTES_H

#include "Lex/AttributeTable.h"
#include "clang/AST/Attr.h"
#include <optional>

namespace dxfold {

class Checker;

/// An attribute whose argument count and types match its AttributeInfo.
struct Attribute {
  AttributeKind Kind;
  clang::SourceLocation Loc;
  llvm::ArrayRef<clang::Expr *> Arguments;

  /// Returns nullopt if the optional argument \p Index is omitted.
  std::optional<uint32_t> getInteger(unsigned Index) const;
  llvm::StringRef getString(unsigned Index) const;
};

/// Returns the attributes of all redeclarations of \p D. As in DXC, the last
/// occurrence of a repeated attribute overrides the others.
llvm::SmallVector<Attribute, 2> getAttributes(const clang::Decl &D);
std::optional<Attribute> findAttribute(const clang::Decl &D,
                                       AttributeKind Kind);

/// Evaluates \p Arguments, unless they are deferred until template
/// instantiation. Returns null after an error.
clang::Attr *buildAttribute(Checker &C, const AttributeInfo &Info,
                            clang::SourceLocation Loc,
                            llvm::MutableArrayRef<clang::Expr *> Arguments);

/// Reports the attributes that do not apply to \p D, and adds \p D to
/// VulkanAttributeDecls if it has a Vulkan attribute.
void checkDeclarationAttributes(Checker &C, const clang::Decl &D);

/// Replaces evaluated attributes by the hints that Clang's CodeGen reads.
llvm::SmallVector<const clang::Attr *, 2>
lowerStatementAttributes(Checker &C, llvm::ArrayRef<const clang::Attr *> Attrs);

} // namespace dxfold

#endif // DXFOLD_SEMA_ATTRIBUTES_H
