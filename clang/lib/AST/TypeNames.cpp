//===- TypeNames.cpp - Type names for diagnostics and reflection ----------===//

#include "AST/TypeNames.h"
#include "AST/NumericType.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace dxfold;

static std::string
formatTemplateArguments(const ClassTemplateSpecializationDecl &Specialization,
                        llvm::function_ref<std::string(QualType)> FormatType) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  llvm::interleaveComma(
      Specialization.getTemplateArgs().asArray(), OS,
      [&](const TemplateArgument &Argument) {
        if (Argument.getKind() == TemplateArgument::Type)
          OS << FormatType(Argument.getAsType());
        else
          Argument.print(Specialization.getASTContext().getPrintingPolicy(), OS,
                         /*IncludeType=*/false);
      });
  return Text;
}

std::string dxfold::getHLSLTypeName(QualType Type, const ASTContext &Context) {
  std::string Bounds;
  while (const ArrayType *Array = Context.getAsArrayType(Type)) {
    const auto *ConstantArrayTy = dyn_cast<ConstantArrayType>(Array);
    Bounds += '[' +
              (ConstantArrayTy ? std::to_string(ConstantArrayTy->getZExtSize())
                               : "") +
              ']';
    Type = Array->getElementType();
  }
  if (std::optional<NumericType> NumericTy = NumericType::get(Type);
      NumericTy && !Type->isEnumeralType())
    return NumericTy->getName() + Bounds;
  // Clang's name for an unnamed type would contain its source location.
  if (const TagDecl *Tag = Type->getAsTagDecl();
      Tag && !Tag->hasNameForLinkage())
    return "anon" + Bounds;
  const auto *Specialization =
      dyn_cast_if_present<ClassTemplateSpecializationDecl>(
          Type->getAsCXXRecordDecl());
  if (!Specialization)
    return Type.getCanonicalType().getUnqualifiedType().getAsString(
               Context.getPrintingPolicy()) +
           Bounds;
  return Specialization->getName().str() + '<' +
         formatTemplateArguments(*Specialization,
                                 [&](QualType Argument) {
                                   return getHLSLTypeName(Argument, Context);
                                 }) +
         '>' + Bounds;
}

/// Returns the name of \p Kind in DXC's reflection, which mostly follows C++.
static std::string getScalarReflectionName(ScalarKind Kind, bool Native16Bit) {
  switch (Kind) {
  case ScalarKind::UInt32:
    return "unsigned int";
  case ScalarKind::Int64:
    return "long long";
  case ScalarKind::UInt64:
    return "unsigned long long";
  case ScalarKind::Float16:
    return Native16Bit ? "half" : "min16float";
  case ScalarKind::Int16:
    return Native16Bit ? "int16_t" : "min16int";
  case ScalarKind::UInt16:
    return Native16Bit ? "uint16_t" : "min16uint";
  default:
    return NumericType{Kind}.getName();
  }
}

std::string dxfold::getReflectionName(QualType Type, const ASTContext &Context,
                                      bool Native16Bit) {
  if (Type->isArrayType()) {
    QualType Element = Context.getBaseElementType(Type);
    return getReflectionName(Element, Context, Native16Bit) + ' ' +
           getHLSLTypeName(Type, Context)
               .substr(getHLSLTypeName(Element, Context).size());
  }
  if (std::optional<NumericType> NumericTy = NumericType::get(Type);
      NumericTy && !Type->isEnumeralType()) {
    std::string Element =
        getScalarReflectionName(NumericTy->Element, Native16Bit);
    unsigned Rows = NumericTy->Shape.Rows, Columns = NumericTy->Shape.Columns;
    if (NumericTy->Shape.Kind == TypeShape::Matrix)
      return llvm::formatv("matrix<{0}, {1}, {2}>", Element, Rows, Columns);
    return NumericTy->Shape.Kind == TypeShape::Scalar
               ? Element
               : llvm::formatv("vector<{0}, {1}>", Element, Columns).str();
  }
  const auto *Specialization =
      dyn_cast_if_present<ClassTemplateSpecializationDecl>(
          Type->getAsCXXRecordDecl());
  if (!Specialization)
    return getHLSLTypeName(Type, Context);
  std::string Arguments =
      formatTemplateArguments(*Specialization, [&](QualType Argument) {
        return getReflectionName(Argument, Context, Native16Bit);
      });
  return Specialization->getQualifiedNameAsString() + '<' + Arguments +
         (Arguments.ends_with('>') ? " >" : ">");
}
