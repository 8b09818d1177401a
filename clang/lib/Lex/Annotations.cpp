//===- Annotations.cpp - Side table for HLSL-only syntax ------------------===//

#include "Lex/Annotations.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace dxfold;

/// Skips array bounds, references, qualifiers and parameter lists.
static TypeLoc getInnermostTypeLoc(TypeLoc Type) {
  while (TypeLoc Next = Type.getNextTypeLoc())
    Type = Next;
  return Type;
}

/// Returns the definition of the typedef that \p Type names, or null.
static TypeLoc findTypedefDefinition(TypeLoc Type) {
  auto Typedef = getInnermostTypeLoc(Type).getAs<TypedefTypeLoc>();
  if (!Typedef || Typedef.getDecl()->isFromASTFile())
    return {};
  return Typedef.getDecl()->getTypeSourceInfo()->getTypeLoc();
}

static TypeLoc getWrittenTypeLoc(const DeclaratorDecl &Declaration) {
  const TypeSourceInfo *Info = Declaration.getTypeSourceInfo();
  return Info ? Info->getTypeLoc() : TypeLoc();
}

Modifiers AnnotationTable::getModifiers(TypeLoc Type) const {
  Modifiers Result = Modifiers::None;
  for (; Type && !TypeModifiers.empty(); Type = findTypedefDefinition(Type)) {
    Modifiers TypeLocModifiers =
        getModifiersAt(getInnermostTypeLoc(Type).getBeginLoc());
    Result |= hasAnyModifier(Result, OrientationMask)
                  ? TypeLocModifiers & ~OrientationMask
                  : TypeLocModifiers;
  }
  return Result;
}

Modifiers
AnnotationTable::getModifiers(const DeclaratorDecl &Declaration) const {
  return getModifiers(getWrittenTypeLoc(Declaration)) |
         getModifiersAt(Declaration.getInnerLocStart());
}

Modifiers
AnnotationTable::getElementModifiers(const DeclaratorDecl &Declaration,
                                     bool ApplyPragma) const {
  for (TypeLoc Type = getWrittenTypeLoc(Declaration); Type;
       Type = findTypedefDefinition(Type)) {
    auto Template =
        getInnermostTypeLoc(Type).getAs<TemplateSpecializationTypeLoc>();
    if (!Template || Template.getNumArgs() == 0)
      continue;
    const TypeSourceInfo *Info = Template.getArgLoc(0).getTypeSourceInfo();
    if (!Info)
      continue;
    Modifiers Result = getModifiers(Info->getTypeLoc());
    if (ApplyPragma && !hasAnyModifier(Result, OrientationMask))
      Result |= getTypePragmaOrientation(
          Info->getTypeLoc(), Declaration.getASTContext().getSourceManager());
    return Result;
  }
  return Modifiers::None;
}

const NameAnnotations &
AnnotationTable::getNameAnnotations(SourceLocation NameLoc) const {
  auto It = Names.find(NameLoc);
  return It == Names.end() ? EmptyAnnotations : It->second;
}

Modifiers
AnnotationTable::getPragmaOrientationAt(SourceLocation Location,
                                        const SourceManager &Sources) const {
  auto NextPragma =
      llvm::partition_point(MatrixPragmas, [&](const auto &Pragma) {
        return Sources.isBeforeInTranslationUnit(Pragma.first, Location);
      });
  return NextPragma == MatrixPragmas.begin() ? Modifiers::None
                                             : std::prev(NextPragma)->second;
}

Modifiers
AnnotationTable::getTypePragmaOrientation(TypeLoc Type,
                                          const SourceManager &Sources) const {
  Modifiers Orientation = Modifiers::None;
  for (; Type && !MatrixPragmas.empty(); Type = findTypedefDefinition(Type))
    if (Modifiers PragmaOrientation = getPragmaOrientationAt(
            getInnermostTypeLoc(Type).getBeginLoc(), Sources);
        PragmaOrientation != Modifiers::None)
      Orientation = PragmaOrientation;
  return Orientation;
}

/// Whether \p Declaration is a field whose element type depends on a parameter
/// of its struct's template.
static bool hasSubstitutedType(const DeclaratorDecl &Declaration) {
  const auto *Struct = dyn_cast<CXXRecordDecl>(Declaration.getDeclContext());
  const CXXRecordDecl *Pattern =
      Struct ? Struct->getTemplateInstantiationPattern() : nullptr;
  return Pattern &&
         llvm::any_of(Pattern->fields(), [&](const FieldDecl *Field) {
           return Field->getLocation() == Declaration.getLocation() &&
                  Field->getType()
                      ->getBaseElementTypeUnsafe()
                      ->isDependentType();
         });
}

Modifiers
AnnotationTable::getPragmaOrientation(const DeclaratorDecl &Declaration) const {
  // As in DXC, the pragma applies only to a type that is known to be a matrix
  // when the declaration is parsed.
  if (MatrixPragmas.empty() || hasSubstitutedType(Declaration))
    return Modifiers::None;
  return getTypePragmaOrientation(
      getWrittenTypeLoc(Declaration),
      Declaration.getASTContext().getSourceManager());
}
