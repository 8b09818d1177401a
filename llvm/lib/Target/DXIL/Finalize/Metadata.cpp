//===- Metadata.cpp - The dx.* metadata of a module -----------------------===//

#include "Target/DXIL/Finalize/Metadata.h"
#include "Ops/OpBuilder.h"
#include "Target/DXIL/Finalize/Finalize.h"
#include "Target/DXIL/Finalize/SignatureMetadata.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;
using dxil::ResourceKind;

Metadata *MetadataFactory::getMetadata(uint32_t Number) {
  return getMetadata(ConstantInt::get(Type::getInt32Ty(Context), Number));
}

Metadata *MetadataFactory::getMetadata(StringRef Text) {
  return MDString::get(Context, Text);
}

Metadata *MetadataFactory::getMetadata(Constant *Value) {
  return ConstantAsMetadata::get(Value);
}

Metadata *MetadataFactory::getBool(bool Value) {
  return getMetadata(ConstantInt::getBool(Context, Value));
}

MDNode *MetadataFactory::getTupleOrNull(ArrayRef<Metadata *> Operands) {
  return Operands.empty() ? nullptr : MDNode::get(Context, Operands);
}

namespace {
enum class ResourceTag { ComponentType, Stride, FeedbackType, Atomic64 };
enum class EntryTag {
  Flags = 0,
  NumThreads = 4,
  WaveSize = 11,
  WaveSizeRange = 23,
};

class ShaderMetadataEmitter : MetadataFactory {
public:
  ShaderMetadataEmitter(Module &M, const ModuleInfo &Info,
                        const EntryInfo &Entry, ResourceTable &Table,
                        RecordTypes &Types, bool EmitNames)
      : MetadataFactory(M.getContext()), M(M), Info(Info), Entry(Entry),
        Table(Table), Types(Types), EmitNames(EmitNames) {}

  void emitMetadata();

private:
  MDNode *createViewProperties(const Resource &R);
  MDNode *createResourceRecord(const Resource &R);
  MDNode *createResourceLists();
  MDNode *createEntryProperties();

  Module &M;
  const ModuleInfo &Info;
  const EntryInfo &Entry;
  ResourceTable &Table;
  RecordTypes &Types;
  bool EmitNames;
};
} // namespace

MDNode *ShaderMetadataEmitter::createViewProperties(const Resource &R) {
  List Tags;
  if (R.Kind == ResourceKind::StructuredBuffer)
    append(Tags, ResourceTag::Stride, uint32_t(Table.getContentSize(R)));
  else if (isFeedback(R))
    append(Tags, ResourceTag::FeedbackType, R.FeedbackType);
  else if (R.Kind != ResourceKind::RawBuffer)
    append(Tags, ResourceTag::ComponentType, getDeclaredComponentType(R));
  if (R.HasAtomic64)
    append(Tags, ResourceTag::Atomic64, 1);
  return getTupleOrNull(Tags);
}

MDNode *ShaderMetadataEmitter::createResourceRecord(const Resource &R) {
  List Fields;
  append(Fields, *R.RecordID, Types.getSymbol(R),
         EmitNames ? StringRef(R.Name) : "", R.Space, *R.Register, R.Count);
  switch (R.Class) {
  case ResourceClass::SRV:
    append(Fields, R.Kind, R.SampleCount, createViewProperties(R));
    break;
  case ResourceClass::UAV:
    append(Fields, R.Kind, getBool(R.IsGloballyCoherent), getBool(R.HasCounter),
           getBool(R.IsRasterizerOrdered), createViewProperties(R));
    break;
  case ResourceClass::CBuffer:
    append(Fields, uint32_t(Table.getContentSize(R)), nullptr);
    break;
  case ResourceClass::Sampler:
    append(Fields, uint32_t(R.IsComparisonSampler), nullptr);
    break;
  }
  return getTupleOrNull(Fields);
}

MDNode *ShaderMetadataEmitter::createResourceLists() {
  List Classes;
  for (ResourceClass Class : {ResourceClass::SRV, ResourceClass::UAV,
                              ResourceClass::CBuffer, ResourceClass::Sampler}) {
    List Records;
    for (const Resource *R : Table.getRecords(Class))
      Records.push_back(createResourceRecord(*R));
    Classes.push_back(getTupleOrNull(Records));
  }
  return count(Classes, nullptr) == 4 ? nullptr : getTupleOrNull(Classes);
}

MDNode *ShaderMetadataEmitter::createEntryProperties() {
  List Tags;
  if (Entry.Flags)
    append(Tags, EntryTag::Flags,
           ConstantInt::get(Type::getInt64Ty(Context), Entry.Flags));
  if (!Entry.getStageInfo().HasThreadGroup)
    return getTupleOrNull(Tags);

  auto [X, Y, Z] = Entry.NumThreads;
  append(Tags, EntryTag::NumThreads, getTuple(X, Y, Z));
  auto [Min, Max, Preferred] = Entry.WaveSize;
  if (Max == Min)
    Max = Preferred = 0;
  if (Min && Info.Options.Model >= ShaderModel(6, 8))
    append(Tags, EntryTag::WaveSizeRange, getTuple(Min, Max, Preferred));
  else if (Min)
    append(Tags, EntryTag::WaveSize, getTuple(Min));
  return getTupleOrNull(Tags);
}

void ShaderMetadataEmitter::emitMetadata() {
  auto AddNamedMetadata = [&](StringRef Name, MDNode *Node) {
    M.getOrInsertNamedMetadata(Name)->addOperand(Node);
  };
  ShaderModel Model = Info.Options.Model;
  AddNamedMetadata("llvm.ident", getTuple("dxfold"));
  AddNamedMetadata("dx.version", getTuple(1, Model.Minor));
  AddNamedMetadata("dx.valver", getTuple(1, ValidatorMinor));
  AddNamedMetadata(
      "dx.shaderModel",
      getTuple(Entry.getStageInfo().ProfilePrefix, Model.Major, Model.Minor));
  MDNode *Resources = createResourceLists();
  if (Resources)
    AddNamedMetadata("dx.resources", Resources);
  if (SmallVector<uint32_t, 0> State = computeViewIDState(Entry);
      !State.empty())
    AddNamedMetadata("dx.viewIdState",
                     getTuple(ConstantDataArray::get(Context, State)));
  AddNamedMetadata("dx.entryPoints",
                   getTuple(&Entry.getFunction(M), StringRef(Entry.Name),
                            createSignatureMetadata(*this, Entry), Resources,
                            createEntryProperties()));
}

void dxfold::emitShaderMetadata(Module &M, const ModuleInfo &Info,
                                const EntryInfo &Entry, ResourceTable &Table,
                                RecordTypes &Types, bool EmitNames) {
  ShaderMetadataEmitter(M, Info, Entry, Table, Types, EmitNames).emitMetadata();
}

PreservedAnalyses EmitMetadataPass::run(Module &M, ModuleAnalysisManager &MAM) {
  const ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  for (NamedMDNode &Node : make_early_inc_range(M.named_metadata()))
    M.eraseNamedMetadata(&Node);
  finalizeOpDeclarations(M);
  ResourceTable Table(Info);
  RecordTypes Types(M.getContext(), Info.Options.Native16Bit);
  emitShaderMetadata(M, Info, Info.getSingleEntry(), Table, Types,
                     /*EmitNames=*/false);
  return PreservedAnalyses::none();
}
