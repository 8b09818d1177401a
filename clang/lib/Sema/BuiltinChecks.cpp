//===- BuiltinChecks.cpp - Checks for resource method calls ---------------===//

#include "Sema/BuiltinChecks.h"
#include "AST/ResourceTypes.h"
#include "Model/Layout.h"

using namespace clang;
using namespace dxfold;
using llvm::dxil::ResourceKind;

bool dxfold::checkTypedElement(Checker &C, const CallSite &Site) {
  constexpr unsigned MaxComponents = 4;
  std::optional<ResourceType> Resource =
      ResourceType::get(Site.Object->getType());
  if (!Resource || Resource->Element.isNull() ||
      (Resource->Kind != ResourceKind::TypedBuffer &&
       !TextureShape::get(Resource->Kind).AxisCount))
    return true;
  uint64_t Count = C.countLeaves(Resource->Element);
  if (Count == 0 || Count > MaxComponents) {
    C.report(Site.Loc, Diag::TypedElementComponentCount)
        << Site.Object->getType() << Count;
    return false;
  }
  return true;
}

/// Returns the modifiers of the explicit template argument or, without one, of
/// the declaration of the stored variable.
static Modifiers getExplicitModifiers(Checker &C, const CallSite &Site) {
  if (Site.TemplateArgs && Site.TemplateArgs->size() == 1) {
    const TypeSourceInfo *Type = (*Site.TemplateArgs)[0].getTypeSourceInfo();
    return Type ? C.Annotations.getModifiers(Type->getTypeLoc())
                : Modifiers::None;
  }
  const Expr *Value = Site.Args.empty() ? nullptr : Site.Args.back();
  while (const auto *Element = dyn_cast_or_null<ArraySubscriptExpr>(Value))
    Value = Element->getBase()->IgnoreParenImpCasts();
  const auto *StoredDecl = dyn_cast_if_present<DeclaratorDecl>(
      Value ? Value->getReferencedDeclOfCallee() : nullptr);
  return StoredDecl ? C.Annotations.getModifiers(*StoredDecl) : Modifiers::None;
}

Orientation dxfold::getAccessOrientation(Checker &C, const CallSite &Site) {
  Modifiers Mods = getExplicitModifiers(C, Site);
  if (!hasAnyModifier(Mods, OrientationMask))
    Mods = C.Annotations.getPragmaOrientationAt(Site.Loc, C.S.SourceMgr);
  if (hasAnyModifier(Mods, Modifiers::RowMajor))
    return Orientation::RowMajor;
  return hasAnyModifier(Mods, Modifiers::ColumnMajor) ? Orientation::ColumnMajor
                                                      : Orientation::Default;
}

/// DXC's Load reads a top-level matrix as row-major, unlike its Store and `[]`.
static void diagnoseMatrixLoad(Checker &C, const FunctionDecl &Method,
                               const CallSite &Site, bool IsByteAddress) {
  std::optional<NumericType> ResultTy =
      NumericType::get(Method.getReturnType());
  if (!ResultTy || ResultTy->Shape.Rows == 1 || ResultTy->Shape.Columns == 1 ||
      Method.getName() != "Load")
    return;
  // `#pragma pack_matrix` applies only to byte-address buffers.
  Orientation MatrixOrientation =
      IsByteAddress ? getAccessOrientation(C, Site) : Orientation::Default;
  if (MatrixOrientation == Orientation::Default
          ? C.IsDefaultRowMajor
          : MatrixOrientation == Orientation::RowMajor)
    return;
  if (!IsByteAddress ||
      !hasAnyModifier(getExplicitModifiers(C, Site), OrientationMask))
    C.report(Site.Loc, Diag::MatrixLoadDiffersFromDXC) << IsByteAddress;
}

/// Whether \p LHS and \p RHS disagree on a field offset or a struct array
/// stride anywhere in \p Type.
static bool haveDifferentOffsets(const DataType &Type, LayoutEngine &LHS,
                                 LayoutEngine &RHS) {
  const DataType &Struct = Type.getInnermostType();
  if (Struct.Kind != DataType::Struct)
    return false;
  return (Type.Count > 1 &&
          LHS.getArrayStride(Struct) != RHS.getArrayStride(Struct)) ||
         LHS.getLayout(Struct).FieldOffsets !=
             RHS.getLayout(Struct).FieldOffsets ||
         llvm::any_of(Struct.Fields, [&](const Field &Member) {
           return haveDifferentOffsets(*Member.Type, LHS, RHS);
         });
}

/// In a byte-address buffer, DXC lays out a struct as in a structured buffer,
/// although its sizeof uses the packed layout.
static void diagnoseStructOffsets(Checker &C, const FunctionDecl &Method,
                                  const CallSite &Site) {
  const ShaderOptions &Options = C.getOptions();
  QualType Type =
      Method.getName() == "Store"
          ? getParamValueType(C.Context, *Method.parameters().back())
          : Method.getReturnType();
  if (getStructuredBufferRules(Options) == LayoutRules::Structured ||
      !Type->getBaseElementTypeUnsafe()->isRecordType() ||
      C.S.Diags.hasErrorOccurred())
    return;
  LayoutEngine PackedLayout(LayoutRules::Structured, Options.Native16Bit);
  LayoutEngine PaddedLayout(getStructuredBufferRules(Options),
                            Options.Native16Bit);
  if (haveDifferentOffsets(C.getDataType(Type), PackedLayout, PaddedLayout))
    C.report(Site.Loc, Diag::StructOffsetsDifferFromDXC) << Type;
}

void dxfold::diagnoseLayoutDifferences(Checker &C, const FunctionDecl &Method,
                                       const CallSite &Site) {
  std::optional<ResourceType> Resource =
      ResourceType::get(Site.Object->getType());
  bool IsByteAddress = Resource && Resource->Kind == ResourceKind::RawBuffer;
  if (C.Target.DXCLoadsMatricesByRow)
    diagnoseMatrixLoad(C, Method, Site, IsByteAddress);
  if (IsByteAddress)
    diagnoseStructOffsets(C, Method, Site);
}
