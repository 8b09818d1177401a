//===- PaddingWarning.cpp - Implements -Wcbuffer-padding ------------------===//

#include "Frontend/PaddingWarning.h"
#include "Basic/SourceDiagnostics.h"
#include "Model/ResourceTable.h"

using namespace clang;
using namespace dxfold;

/// Returns the padding in bytes between the elements of an array, or between
/// the vectors of a matrix.
static uint64_t computeElementPadding(const DataType &Type,
                                      LayoutEngine &Layouts) {
  const Layout &TypeLayout = Layouts.getLayout(Type);
  if (Type.Kind == DataType::Array) {
    uint64_t Padding =
        TypeLayout.Stride - Layouts.getLayout(*Type.Element).Size;
    return Padding && Type.Count > 1
               ? Padding
               : computeElementPadding(*Type.Element, Layouts);
  }
  if (Type.Kind != DataType::Matrix ||
      (Type.IsRowMajor ? Type.Rows : Type.Columns) == 1)
    return 0;
  return Type.IsRowMajor
             ? TypeLayout.Stride - Type.Columns * TypeLayout.ColumnStride
             : TypeLayout.ColumnStride - Type.Rows * TypeLayout.Stride;
}

static void reportStructPadding(const DataType &Struct, LayoutEngine &Layouts,
                                llvm::DenseSet<const DataType *> &Visited,
                                DiagnosticsEngine &Diags) {
  if (Struct.Kind != DataType::Struct || !Visited.insert(&Struct).second)
    return;
  uint64_t EndOffset = 0;
  for (auto [Member, Offset] :
       llvm::zip(Struct.Fields, Layouts.getLayout(Struct).FieldOffsets)) {
    uint64_t Size = Layouts.getLayout(*Member.Type).Size;
    if (!Size)
      continue;
    auto Loc = SourceLocation::getFromRawEncoding(Member.Location);
    if (Offset > EndOffset && !Member.PackOffset)
      report(Diags, Loc, Diag::PaddingBeforeMember)
          << Offset - EndOffset << Member.Name;
    if (uint64_t Padding = computeElementPadding(*Member.Type, Layouts))
      report(Diags, Loc, Diag::PaddingBetweenElements)
          << Padding << Member.Name;
    reportStructPadding(Member.Type->getInnermostType(), Layouts, Visited,
                        Diags);
    EndOffset = std::max(EndOffset, Offset + Size);
  }
}

void dxfold::reportCBufferPadding(const ModuleInfo &Info,
                                  DiagnosticsEngine &Diags) {
  ResourceTable Table(Info);
  llvm::DenseSet<const DataType *> Visited;
  for (const Resource &R : Info.Resources)
    if (isBlock(R))
      reportStructPadding(*R.ContentType, Table.getLayoutEngine(R), Visited,
                          Diags);
}
