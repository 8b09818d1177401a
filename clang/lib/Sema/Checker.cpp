//===- Checker.cpp - Semantic analysis for HLSL ---------------------------===//

#include "Sema/Checker.h"
#include "Model/Layout.h"

using namespace clang;
using namespace dxfold;

Checker::Checker(Sema &S, const AnnotationTable &Annotations,
                 unsigned LanguageVersion, const ShaderOptions &Options,
                 bool IsDefaultRowMajor)
    : S(S), Context(S.Context), Annotations(Annotations),
      LanguageVersion(LanguageVersion), IsDefaultRowMajor(IsDefaultRowMajor),
      Target(getTargetInfo(Options)), Nodes(Context),
      Builtins(S, LanguageVersion) {
  TypeStorage.Options = Options;
}

const DataType &Checker::getDataType(QualType Type) {
  if (!Types)
    Types.emplace(Context, Annotations, IsDefaultRowMajor, TypeStorage);
  return Types->getDataType(Type);
}

Expr *Checker::buildSizeOf(QualType Type, SourceLocation Loc) {
  if (S.RequireCompleteType(Loc, Type, diag::err_incomplete_type))
    return nullptr;
  if (const auto *Struct = Type->getBaseElementTypeUnsafe()->getAsRecordDecl();
      Struct && Struct->isInvalidDecl())
    return nullptr;
  // As in DXC, a minimum-precision scalar counts as two bytes, but a vector, a
  // matrix or a struct has its size in a buffer.
  LayoutEngine Engine(LayoutRules::Structured,
                      getOptions().Native16Bit ||
                          Type->getBaseElementTypeUnsafe()->isScalarType());
  return Nodes.buildIntegerLiteral(Engine.getLayout(getDataType(Type)).Size,
                                   ScalarKind::UInt32, Loc);
}
