//===- PipelineFile.h - The YAML pipeline format of offload-test-suite ----===//

#ifndef DXFOLD_RUNNER_TESTFILE_PIPELINEFILE_H
#define DXFOLD_RUNNER_TESTFILE_PIPELINEFILE_H

#include "Runner/Resources/ResourceStorage.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <optional>

namespace dxfold::run {

struct DataFormat {
  llvm::StringRef Name;
  ScalarType Type;
  enum { Hex, Unsigned, Signed, Float } Notation;
};

struct PipelineFile {
  struct Shader {
    std::string Stage, Entry;
  };

  struct Buffer {
    std::string Name;
    const DataFormat *Format = nullptr;
    uint32_t ChannelCount = 1, Stride = 0;
    struct TextureProperties {
      uint32_t Height = 0, Width = 0, Depth = 0, MipLevels = 1;
    } Image;
    /// One entry for each element of a resource array.
    std::vector<Resource> Elements;
    bool HasCounter = false;
  };

  struct Sampler {
    std::string Name;
    Resource State;
  };

  struct Register {
    uint32_t Index = 0, Space = 0;
  };

  struct Descriptor {
    std::string Name;
    ResourceClass Class = ResourceClass::CBV;
    bool HasCounter = false;
    std::optional<Register> Binding;
    std::optional<uint32_t> HeapIndex;
  };

  struct DescriptorSet {
    std::vector<Descriptor> Resources;
  };

  /// Resource is set for root constants or a root descriptor. Otherwise the
  /// parameter is the next descriptor table.
  struct RootParameter {
    std::optional<Descriptor> Resource;
  };

  struct Result {
    std::string Name, Actual, Expected;
    enum RuleKind { Exact, WithinULPs, WithinEpsilon } Rule = Exact;
    uint32_t MaxULPs = 0;
    double Epsilon = 0, ZeroTolerance = 0;
    bool MayFlushDenormals = true;
  };

  static llvm::Expected<PipelineFile> parse(llvm::MemoryBufferRef Source);
  /// Prints the current contents of the buffers in the same YAML format.
  void print(llvm::raw_ostream &OS);

  Buffer *findBuffer(llvm::StringRef Name);
  /// The resources that \p D refers to. Empty if no buffer or sampler has its
  /// name.
  llvm::MutableArrayRef<Resource> findResources(const Descriptor &D);

  std::vector<Shader> Shaders;
  std::vector<Buffer> Buffers;
  std::vector<Sampler> Samplers;
  std::vector<DescriptorSet> Sets;
  std::vector<RootParameter> RootParameters;
  std::vector<Result> Results;
  std::array<uint32_t, 3> GroupCounts = {1, 1, 1};
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_TESTFILE_PIPELINEFILE_H
