//===- PipelineRunner.cpp - Runs a shader on a pipeline file's buffers ----===//

#include "Runner/TestFile/PipelineRunner.h"
#include "Runner/Loader/RootSignatureLoader.h"
#include "Runner/Support/RunnerErrors.h"
#include <map>

using namespace llvm;

namespace dxfold::run {
namespace {

using DescriptorTable = std::vector<Resource *>;

class PipelineBinder : public ResourceBinder {
public:
  explicit PipelineBinder(PipelineFile &Pipeline) : Pipeline(Pipeline) {}

  void bindDescriptors(bool UsesRegisters);
  Error bindRootSignature(StringRef Part);

  Resource *findResource(const ResourceDecl &Decl, uint32_t Index) override {
    auto It = Bindings.find(Decl.BaseSlot + Index);
    return It == Bindings.end() ? nullptr : It->second;
  }

private:
  std::vector<DescriptorTable> buildDescriptorTables();

  PipelineFile &Pipeline;
  RootSignature Signature;
  std::map<Slot, Resource *> Bindings;
};

} // namespace

void PipelineBinder::bindDescriptors(bool UsesRegisters) {
  for (const PipelineFile::DescriptorSet &Set : Pipeline.Sets)
    for (const PipelineFile::Descriptor &D : Set.Resources)
      for (auto [Index, Element] : enumerate(Pipeline.findResources(D))) {
        if (D.HeapIndex)
          Bindings[Slot::getHeapSlot(D.Class == ResourceClass::Sampler,
                                     *D.HeapIndex) +
                   Index] = &Element;
        else if (D.Binding && UsesRegisters)
          Bindings[Slot{D.Class, false, D.Binding->Space, D.Binding->Index} +
                   Index] = &Element;
      }
}

/// Each descriptor set produces a table of its views, followed by a table of
/// its samplers. Empty tables are omitted.
std::vector<DescriptorTable> PipelineBinder::buildDescriptorTables() {
  std::vector<DescriptorTable> Tables;
  for (const PipelineFile::DescriptorSet &Set : Pipeline.Sets) {
    DescriptorTable Views, Samplers;
    for (const PipelineFile::Descriptor &D : Set.Resources)
      if (D.Binding)
        append_range(D.Class == ResourceClass::Sampler ? Samplers : Views,
                     make_pointer_range(Pipeline.findResources(D)));
    Tables.insert(Tables.end(), {Views, Samplers});
  }
  erase(Tables, DescriptorTable());
  return Tables;
}

Error PipelineBinder::bindRootSignature(StringRef Part) {
  if (Error E = RootSignature::parse(Part).moveInto(Signature))
    return E;
  std::vector<DescriptorTable> Tables = buildDescriptorTables();
  std::vector<PipelineFile::RootParameter> Arguments = Pipeline.RootParameters;
  if (Arguments.empty())
    Arguments.resize(Tables.size());
  if (Arguments.size() != Signature.Parameters.size())
    return createError(
        "the root signature has {0} parameters, but the pipeline has {1}",
        Signature.Parameters.size(), Arguments.size());

  auto NextTable = Tables.begin();
  for (auto [Index, Parameter, Argument] :
       enumerate(Signature.Parameters, Arguments)) {
    if (Parameter.IsTable == Argument.Resource.has_value())
      return createError(
          "root parameter {0} has a different kind in the pipeline", Index);
    DescriptorTable Descriptors;
    if (Argument.Resource)
      Descriptors = {Pipeline.findResources(*Argument.Resource).data()};
    else if (NextTable != Tables.end())
      Descriptors = *NextTable++;
    for (const RootSignature::Range &R : Parameter.Ranges)
      for (uint32_t N = 0; N < R.Count && R.Offset + N < Descriptors.size();
           ++N)
        Bindings[R.BaseSlot + N] = Descriptors[R.Offset + N];
  }
  for (auto &[SamplerSlot, Sampler] : Signature.StaticSamplers)
    Bindings[SamplerSlot] = &Sampler;
  return Error::success();
}

Expected<DispatchReport> runPipeline(PipelineFile &Pipeline,
                                     const Program &Code,
                                     const DispatchOptions &Options) {
  StringRef Signature = Code.Interface.RootSignature;
  PipelineBinder Binder(Pipeline);
  Binder.bindDescriptors(/*UsesRegisters=*/Signature.empty());
  if (!Signature.empty())
    if (Error E = Binder.bindRootSignature(Signature))
      return E;
  return runDispatch(Code, Binder, Options);
}

} // namespace dxfold::run
