//===- InterfaceReader.cpp - Reads DXIL interface metadata ----------------===//

#include "Target/DXIL/Disassembler/InterfaceReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;
using dxil::ResourceClass;
using dxil::ResourceKind;

using MDOperands = ArrayRef<MDOperand>;

static Metadata *getOperandOrNull(MDOperands Node, size_t I) {
  return I < Node.size() ? Node[I].get() : nullptr;
}

static MDOperands getNodeOperands(const Metadata *MD) {
  const auto *Node = dyn_cast_if_present<MDNode>(MD);
  return Node ? Node->operands() : MDOperands();
}

static MDOperands getNodeOperands(const Module &M, StringRef Name) {
  const NamedMDNode *List = M.getNamedMetadata(Name);
  return getNodeOperands(List && List->getNumOperands() ? List->getOperand(0)
                                                        : nullptr);
}

static std::string readString(const Metadata *MD) {
  const auto *String = dyn_cast_if_present<MDString>(MD);
  return String ? String->getString().str() : "";
}

template <typename T = uint32_t>
static T readInteger(Metadata *MD, T Max = std::numeric_limits<T>::max()) {
  const auto *C = mdconst::dyn_extract_or_null<ConstantInt>(MD);
  return T(C && C->getValue().ule(uint64_t(Max)) ? C->getZExtValue() : 0);
}

/// Returns the value of \p Tag in the tag-value list \p List, or null.
static Metadata *findTaggedValue(const Metadata *List, uint32_t Tag) {
  MDOperands Pairs = getNodeOperands(List);
  for (size_t I = 0; I < Pairs.size(); I += 2)
    if (readInteger(Pairs[I]) == Tag)
      return getOperandOrNull(Pairs, I + 1);
  return nullptr;
}

static Resource readResource(MDOperands Record, ResourceClass Class,
                             ModuleInfo &Info) {
  Resource R{.Name = readString(getOperandOrNull(Record, 2)),
             .Class = Class,
             .Register = readInteger(getOperandOrNull(Record, 4)),
             .Space = readInteger(getOperandOrNull(Record, 3)),
             .Count = readInteger(getOperandOrNull(Record, 5))};
  if (Class == ResourceClass::CBuffer || Class == ResourceClass::Sampler) {
    R.Kind = Class == ResourceClass::CBuffer ? ResourceKind::CBuffer
                                             : ResourceKind::Sampler;
    return R;
  }
  bool IsUAV = Class == ResourceClass::UAV;
  R.Kind = readInteger(getOperandOrNull(Record, 6),
                       ResourceKind::FeedbackTexture2DArray);
  R.SampleCount = IsUAV ? 0 : readInteger(getOperandOrNull(Record, 7));
  R.HasCounter = IsUAV && readInteger(getOperandOrNull(Record, 8));
  constexpr uint32_t ComponentTypeTag = 0;
  R.ContentType = Info.addType(
      {.Component =
           readInteger(findTaggedValue(getOperandOrNull(Record, IsUAV ? 10 : 8),
                                       ComponentTypeTag),
                       ElementType::UNormF32)});
  return R;
}

static StageSignature readSignature(MDOperands Elements) {
  constexpr uint32_t UsedColumnsTag = 3;
  StageSignature Signature;
  for (MDOperands Record : map_range(
           Elements, [](const Metadata *MD) { return getNodeOperands(MD); })) {
    SignatureElement &Element = Signature.emplace_back();
    Element.Name = readString(getOperandOrNull(Record, 1));
    Element.Component =
        readInteger(getOperandOrNull(Record, 2), ElementType::UNormF64);
    for (Metadata *Index : getNodeOperands(getOperandOrNull(Record, 4)))
      Element.SemanticIndices.push_back(readInteger(Index));
    Element.Interpolation =
        readInteger(getOperandOrNull(Record, 5),
                    InterpolationMode::LinearNoperspectiveSample);
    Element.Columns = readInteger(getOperandOrNull(Record, 7), 4);
    if (uint32_t Row = readInteger(getOperandOrNull(Record, 8));
        Row < SignatureRowCount)
      Element.StartRow = Row;
    Element.StartColumn = readInteger(getOperandOrNull(Record, 9), 3);
    Element.UsedColumns = readInteger(
        findTaggedValue(getOperandOrNull(Record, 10), UsedColumnsTag));
  }
  return Signature;
}

ModuleInfo dxfold::readInterface(const Module &M) {
  ModuleInfo Info;
  MDOperands Classes = getNodeOperands(M, "dx.resources");
  for (ResourceClass Class : {ResourceClass::SRV, ResourceClass::UAV,
                              ResourceClass::CBuffer, ResourceClass::Sampler})
    for (auto [ID, Record] : enumerate(getNodeOperands(
             getOperandOrNull(Classes, to_underlying(Class))))) {
      Info.Resources.push_back(
          readResource(getNodeOperands(Record), Class, Info));
      Info.Resources.back().RecordID = ID;
    }
  MDOperands Signatures = getNodeOperands(
      getOperandOrNull(getNodeOperands(M, "dx.entryPoints"), 2));
  EntryInfo &Entry = Info.Entries.emplace_back();
  for (SignatureKind Kind : SignatureKinds)
    Entry.getSignature(Kind) = readSignature(
        getNodeOperands(getOperandOrNull(Signatures, to_underlying(Kind))));
  return Info;
}
