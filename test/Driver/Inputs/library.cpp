//===- library.cpp - A program that compiles through libdxfold ------------===//

#include <csignal>
#include <cstdio>
#include <cstring>
#include <dxfold.h>
#include <malloc.h>
#include <string>
#include <sys/resource.h>
#include <thread>
#include <vector>

static int readFile(void *Header, const char *Path, DxfoldBytes *Contents) {
  const auto &Text = *static_cast<const std::string *>(Header);
  *Contents = {Text.data(), Text.size()};
  return !std::strcmp(Path, "common/value.hlsli");
}

struct CompileResult {
  DxfoldStatus Status;
  std::string Container, Diagnostics, JSON;
};

static CompileResult compileShader(std::string Header,
                                   const char *Profile = "cs_6_7",
                                   const char *Name = "shaders/main.hlsl") {
  const char Source[] = R"(
    #include <value.hlsli>
    #include "common/value.hlsli"
    RWStructuredBuffer<int> Out;
    [numthreads(1, 1, 1)] void main() { Out[0] = Value; })";
  const char *Arguments[] = {"-T", Profile, "-Icommon", Name};
  Header.insert(0, "#pragma once\n");
  DxfoldResult *Result = dxfoldCompile({Source, sizeof(Source) - 1}, Arguments,
                                       std::size(Arguments), readFile, &Header);
  auto GetOutput = [&](DxfoldOutput Kind) {
    DxfoldBytes Bytes = dxfoldGetOutput(Result, Kind);
    return std::string(Bytes.Data, Bytes.Size);
  };
  CompileResult Output = {dxfoldGetStatus(Result), GetOutput(DxfoldContainer),
                          GetOutput(DxfoldMessages),
                          GetOutput(DxfoldReflectionJSON)};
  dxfoldFree(Result);
  return Output;
}

static void printResult(const CompileResult &Output) {
  std::printf("status %d, %s\n%s%s", Output.Status,
              Output.Container.empty() ? "no container" : "a container",
              Output.Diagnostics.c_str(), Output.JSON.c_str());
}

/// The address space is too small for the stack of the library's thread.
static void compileWithoutMemory() {
  rlimit OriginalLimit;
  getrlimit(RLIMIT_AS, &OriginalLimit);
  rlimit ReducedLimit = {16 << 20, OriginalLimit.rlim_max};
  setrlimit(RLIMIT_AS, &ReducedLimit);
  CompileResult Failure = compileShader("");
  setrlimit(RLIMIT_AS, &OriginalLimit);
  printResult(Failure);
}

static void handleSignal(int) {}

int main() {
  const std::string ValidHeader = "static const int Value = 5;";
  std::signal(SIGSEGV, handleSignal);
  compileWithoutMemory();
  CompileResult First = compileShader(ValidHeader);
  printResult(First);
  printResult(compileShader("static const int Value = absent;"));
  printResult(compileShader(ValidHeader, "nonsense"));
  std::printf(
      "absolute name: %d\n",
      compileShader(ValidHeader, "cs_6_7", "/Engine/a.hlsl").Container ==
          First.Container);
  printResult(compileShader("#pragma clang __debug crash"));
  printResult(compileShader("#if " + std::string(3000000, '~') + "1"));
  std::printf("handler kept: %d\n",
              std::signal(SIGSEGV, SIG_DFL) == handleSignal);

  int MatchCounts[4] = {};
  std::vector<std::thread> Threads;
  for (int &Count : MatchCounts)
    Threads.emplace_back([&] {
      for (int I = 0; I != 10; ++I)
        Count += compileShader(ValidHeader).Container == First.Container;
    });
  for (std::thread &Thread : Threads)
    Thread.join();
  std::printf("same: %d\n", MatchCounts[0] + MatchCounts[1] + MatchCounts[2] +
                                MatchCounts[3]);

  constexpr long Iterations = 50;
  long InitialHeapSize = 0;
  // The first iterations fill the allocator's caches.
  for (int I = -Iterations; I != Iterations; ++I) {
    if (I == 0)
      InitialHeapSize = mallinfo2().uordblks;
    compileShader(I % 2 ? ValidHeader : "wrong");
  }
  std::printf("leaks: %d\n",
              long(mallinfo2().uordblks) - InitialHeapSize > 16 * Iterations);

  std::FILE *File = std::fopen("library.dxil", "wb");
  std::fwrite(First.Container.data(), 1, First.Container.size(), File);
  return std::fclose(File);
}
