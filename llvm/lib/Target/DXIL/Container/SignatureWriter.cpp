//===- SignatureWriter.cpp - Writes signatures to container parts ---------===//

#include "Target/DXIL/Container/SignatureWriter.h"
#include "Target/DXIL/Finalize/SignatureMetadata.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/MC/DXContainerPSVInfo.h"
#include <functional>

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;

static dxbc::D3DSystemValue getD3DSystemValue(SemanticKind Kind) {
  using enum dxbc::D3DSystemValue;
  static constexpr std::pair<SemanticKind, dxbc::D3DSystemValue> Values[] = {
      {SemanticKind::VertexID, VertexID},
      {SemanticKind::InstanceID, InstanceID},
      {SemanticKind::Position, Position},
      {SemanticKind::RenderTargetArrayIndex, RenderTargetArrayIndex},
      {SemanticKind::ViewPortArrayIndex, ViewPortArrayIndex},
      {SemanticKind::ClipDistance, ClipDistance},
      {SemanticKind::CullDistance, CullDistance},
      {SemanticKind::PrimitiveID, PrimitiveID},
      {SemanticKind::SampleIndex, SampleIndex},
      {SemanticKind::IsFrontFace, IsFrontFace},
      {SemanticKind::Coverage, Coverage},
      {SemanticKind::Target, Target},
      {SemanticKind::Depth, Depth},
      {SemanticKind::StencilRef, StencilRef},
      {SemanticKind::Barycentrics, Barycentrics},
      {SemanticKind::ShadingRate, ShadingRate},
      {SemanticKind::DepthLessEqual, DepthLE},
      {SemanticKind::DepthGreaterEqual, DepthGE},
  };
  for (auto [RowKind, Value] : Values)
    if (RowKind == Kind)
      return Value;
  return Undefined;
}

static std::pair<dxbc::SigComponentType, dxbc::SigMinPrecision>
getSignatureComponentType(ElementType Component) {
  using Type = dxbc::SigComponentType;
  using Precision = dxbc::SigMinPrecision;
  switch (Component) {
  case ElementType::U32:
    return {Type::UInt32, Precision::Default};
  case ElementType::I32:
    return {Type::SInt32, Precision::Default};
  case ElementType::F32:
    return {Type::Float32, Precision::Default};
  case ElementType::U16:
    return {Type::UInt16, Precision::UInt16};
  case ElementType::I16:
    return {Type::SInt16, Precision::SInt16};
  case ElementType::F16:
    return {Type::Float16, Precision::Float16};
  default:
    return {Type::Unknown, Precision::Default};
  }
}

void dxfold::writeSignature(raw_ostream &OS, const EntryInfo &Entry,
                            SignatureKind Kind, bool Native16Bit) {
  const StageSignature &Elements = Entry.getSignature(Kind);
  bool IsOutput = Kind == SignatureKind::Output;
  StringTableBuilder Names(StringTableBuilder::DWARF);
  SmallVector<dxbc::ProgramSignatureElement, 16> Rows;
  for (const SignatureElement &Element : Elements) {
    auto [Type, Precision] = getSignatureComponentType(Element.Component);
    uint8_t ColumnMask = maskTrailingOnes<uint8_t>(Element.Columns)
                         << Element.StartColumn;
    // ExclusiveMask has the components that are read for an input, and the
    // components that are never written for an output.
    uint8_t UsedMask = Element.UsedColumns << Element.StartColumn;
    for (auto [Row, Index] : enumerate(Element.SemanticIndices))
      Rows.push_back(
          {.Stream = Element.Stream,
           .NameOffset = uint32_t(Names.add(Element.Name)),
           .Index = Index,
           .SystemValue = getD3DSystemValue(Element.Kind),
           .CompType = Type,
           .Register = Element.StartRow ? *Element.StartRow + uint32_t(Row)
                                        : NoSignatureRegister,
           .Mask = ColumnMask,
           .ExclusiveMask = uint8_t(IsOutput ? UsedMask ^ 0xf : UsedMask),
           .MinPrecision =
               Native16Bit ? dxbc::SigMinPrecision::Default : Precision});
  }
  // The validator compares bytes after an unstable sort, so equal rows must end
  // up in the same order as there. LLVM's writer uses a stable sort, so it
  // cannot be used.
  std::sort(Rows.begin(), Rows.end(), [](const auto &A, const auto &B) {
    return std::tie(A.Stream, A.Register, A.NameOffset) <
           std::tie(B.Stream, B.Register, B.NameOffset);
  });

  dxbc::ProgramSignatureHeader Header = {uint32_t(Rows.size()), sizeof(Header)};
  for (dxbc::ProgramSignatureElement &Row : Rows)
    Row.NameOffset += sizeof(Header) + Rows.size_in_bytes();
  OS.write(reinterpret_cast<const char *>(&Header), sizeof(Header));
  OS.write(reinterpret_cast<const char *>(Rows.data()), Rows.size_in_bytes());
  Names.finalizeInOrder();
  Names.write(OS);
}

static mcdxbc::PSVSignatureElement
createPSVElement(const SignatureElement &Element) {
  mcdxbc::PSVSignatureElement Result = {};
  if (Element.Kind == SemanticKind::Arbitrary)
    Result.Name = Element.Name;
  Result.Indices.assign(Element.SemanticIndices);
  Result.Allocated = Element.StartRow.has_value();
  Result.StartRow = Element.StartRow.value_or(0);
  Result.StartCol = Element.StartColumn;
  Result.Stream = Element.Stream;
  Result.Cols = Element.Columns;
  Result.Kind = Element.Kind;
  Result.Type = dxbc::PSV::ComponentType(
      getSignatureComponentType(Element.Component).first);
  Result.Mode = Element.Interpolation;
  return Result;
}

static void setStageProperties(dxbc::PipelinePSVInfo &Properties,
                               const EntryInfo &Entry) {
  switch (Entry.Stage) {
  case ShaderStage::Compute:
    break;
  case ShaderStage::Vertex:
    Properties.VS.OutputPositionPresent =
        any_of(Entry.outputs(), [](const SignatureElement &Output) {
          return Output.Kind == SemanticKind::Position;
        });
    break;
  case ShaderStage::Pixel:
    Properties.PS.SampleFrequency =
        any_of(Entry.inputs(), std::mem_fn(&SignatureElement::isPerSample));
    Properties.PS.DepthOutput =
        any_of(Entry.outputs(), std::mem_fn(&SignatureElement::isDepth));
    break;
  }
}

void dxfold::addSignatures(mcdxbc::PSVRuntimeInfo &Runtime,
                           const EntryInfo &Entry) {
  dxbc::PSV::v3::RuntimeInfo &Data = Runtime.BaseData;
  setStageProperties(Data.StageInfo, Entry);
  append_range(Runtime.InputElements,
               map_range(Entry.inputs(), createPSVElement));
  append_range(Runtime.OutputElements,
               map_range(Entry.outputs(), createPSVElement));
  Data.UsesViewID = usesViewID(Entry);
  Data.SigInputVectors = divideCeil(getComponentExtent(Entry.inputs()), 4);
  for (unsigned Stream : seq(Entry.getStageInfo().OutputStreamCount)) {
    Data.SigOutputVectors[Stream] =
        divideCeil(getComponentExtent(Entry.outputs(), Stream), 4);
    if (Data.UsesViewID)
      appendDependentOutputMask(Entry, Stream, ViewIDBit,
                                Runtime.OutputVectorMasks[Stream]);
    for (unsigned Input : seq(Data.SigInputVectors * 4))
      appendDependentOutputMask(Entry, Stream, Input,
                                Runtime.InputOutputMap[Stream]);
  }
}
