//===- InlineTest.h - Test inputs and expected results in comments --------===//
//
// A shorter alternative to a pipeline file. docs/dxil-run.md describes the
// syntax.
//
//   StructuredBuffer<float> In;     // DATA: In = 1.5 2.0
//   RWStructuredBuffer<int> Out;    // EXPECT: Out = 1 2
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_TESTFILE_INLINETEST_H
#define DXFOLD_RUNNER_TESTFILE_INLINETEST_H

#include "Runner/Interpreter/DispatchScheduler.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <map>

namespace dxfold::run {

class InlineTest {
public:
  /// The limit on the values and texels in one file. It is far above what tests
  /// need, and rejects a huge size before any allocation.
  static constexpr uint64_t MaxValueCount = 1 << 22;

  static llvm::Expected<InlineTest> parse(llvm::MemoryBufferRef Source);

  /// Interprets \p Code on newly created resources. The error lists the values
  /// that differ from their EXPECT directives.
  llvm::Error run(const Program &Code, const DispatchOptions &Options) const;
  /// As above, but calls \p Execute to execute the shader.
  llvm::Error
  run(llvm::function_ref<llvm::Expected<DispatchReport>(ResourceBinder &)>
          Execute) const;

  /// The default options, with the DISPATCH and WAVE directives applied.
  DispatchOptions DefaultOptions;

  struct ExpectedValue {
    unsigned Line;
    uint64_t Offset;
    ScalarType Type;
    uint64_t Bits;
    bool IsApproximate;
  };

  /// The contents of the DATA and EXPECT directives for one target.
  struct TargetData {
    Resource InitialState;
    bool HasData = false, HasShape = false;
    std::optional<unsigned> ChannelCount;
    std::vector<ExpectedValue> Expectations;
    uint64_t ExpectedSize = 0;
  };

private:
  llvm::Error parseDirective(llvm::StringRef Directive, llvm::StringRef Text,
                             unsigned Line);

  std::map<std::string, TargetData> Targets;
  uint64_t RemainingValueCount = MaxValueCount;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_TESTFILE_INLINETEST_H
