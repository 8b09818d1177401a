//===- SignatureMetadata.cpp - Signature and view ID metadata -------------===//

#include "Target/DXIL/Finalize/SignatureMetadata.h"
#include "Ops/OpConstants.h"
#include "Target/DXIL/Finalize/Metadata.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace dxfold;

static MDNode *createElementMetadata(MetadataFactory &MD, uint32_t ID,
                                     const SignatureElement &Element) {
  constexpr uint32_t UsedColumnsTag = 3;
  MetadataFactory::List Indices;
  for (uint32_t Index : Element.SemanticIndices)
    MD.append(Indices, Index);
  return MD.getTuple(
      ID, StringRef(Element.Name), MD.getInt8(Element.Component),
      MD.getInt8(Element.Kind), MD.getTupleOrNull(Indices),
      MD.getInt8(Element.Interpolation), Element.getRowCount(),
      MD.getInt8(Element.Columns),
      Element.StartRow.value_or(NoSignatureRegister),
      MD.getInt8(Element.StartRow ? Element.StartColumn : NoSignatureRegister),
      Element.UsedColumns ? MD.getTuple(UsedColumnsTag, Element.UsedColumns)
                          : nullptr);
}

MDNode *dxfold::createSignatureMetadata(MetadataFactory &MD,
                                        const EntryInfo &Entry) {
  if (Entry.inputs().empty() && Entry.outputs().empty())
    return nullptr;
  auto CreateElementList = [&](const StageSignature &Elements) {
    MetadataFactory::List Nodes;
    for (auto [ID, Element] : enumerate(Elements))
      Nodes.push_back(createElementMetadata(MD, ID, Element));
    return MD.getTupleOrNull(Nodes);
  };
  return MD.getTuple(CreateElementList(Entry.inputs()),
                     CreateElementList(Entry.outputs()), nullptr);
}

uint32_t dxfold::getComponentExtent(const StageSignature &Elements,
                                    unsigned Stream) {
  uint32_t Extent = 0;
  for (const SignatureElement &Element : Elements)
    if (Element.StartRow && Element.Stream == Stream)
      Extent =
          std::max(Extent, Element.getComponentIndex(Element.getRowCount() - 1,
                                                     Element.Columns));
  return Extent;
}

bool dxfold::usesViewID(const EntryInfo &Entry) {
  return Entry.Flags & to_underlying(ShaderFlag::ViewID);
}

void dxfold::appendDependentOutputMask(const EntryInfo &Entry, unsigned Stream,
                                       unsigned InputBit,
                                       SmallVectorImpl<uint32_t> &Words) {
  uint32_t OutputCount = getComponentExtent(Entry.outputs(), Stream);
  size_t FirstWord = Words.size();
  Words.resize(FirstWord + divideCeil(OutputCount, 32));
  for (unsigned Output : seq(OutputCount))
    if (Entry.OutputDependencies[Stream * SignatureComponentCount + Output]
                                [InputBit])
      Words[FirstWord + Output / 32] |= 1u << Output % 32;
}

SmallVector<uint32_t, 0> dxfold::computeViewIDState(const EntryInfo &Entry) {
  uint32_t InputCount = getComponentExtent(Entry.inputs());
  SmallVector<uint32_t, 0> State = {InputCount};
  bool HasComponents = InputCount != 0;
  for (unsigned Stream : seq(Entry.getStageInfo().OutputStreamCount)) {
    State.push_back(getComponentExtent(Entry.outputs(), Stream));
    HasComponents |= State.back() != 0;
    if (usesViewID(Entry))
      appendDependentOutputMask(Entry, Stream, ViewIDBit, State);
    for (unsigned Input : seq(InputCount))
      appendDependentOutputMask(Entry, Stream, Input, State);
  }
  if (!HasComponents)
    State.clear();
  return State;
}
