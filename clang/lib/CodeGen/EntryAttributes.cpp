//===- EntryAttributes.cpp - The attributes of the entry point ------------===//

#include "CodeGen/EntryAttributes.h"
#include "RootSignature/CompileRootSignature.h"
#include "Sema/Attributes.h"
#include "Sema/Checker.h"
#include "Support/IRNames.h"
#include "llvm/IR/Function.h"

using namespace clang;
using namespace dxfold;

constexpr unsigned MaxThreadsPerGroup = 1024;

static std::array<uint32_t, 3> getIntegerArguments(const Attribute &A) {
  return {A.getInteger(0).value_or(0), A.getInteger(1).value_or(0),
          A.getInteger(2).value_or(0)};
}

static void checkWaveSize(Checker &C, const Attribute &WaveSize) {
  auto [Min, Max, Preferred] = getIntegerArguments(WaveSize);
  size_t Count = WaveSize.Arguments.size();
  if (!llvm::all_of(llvm::seq(Count), [&](unsigned Index) {
        uint32_t Size = *WaveSize.getInteger(Index);
        return llvm::isPowerOf2_32(Size) && Size >= 4 && Size <= 128;
      }))
    C.report(WaveSize.Loc, Diag::InvalidWaveSizeAttribute);
  else if (Count > 1 && Max < Min)
    C.report(WaveSize.Loc, Diag::WaveSizeRangeInverted) << Min << Max;
  else if (Count > 2 && (Preferred < Min || Preferred > Max))
    C.report(WaveSize.Loc, Diag::PreferredWaveSizeOutOfRange)
        << Preferred << Min << Max;
}

static void applyComputeAttributes(Checker &C, const FunctionDecl &Entry,
                                   EntryInfo &Info) {
  if (auto NumThreads = findAttribute(Entry, AttributeKind::NumThreads)) {
    auto [X, Y, Z] = Info.NumThreads = getIntegerArguments(*NumThreads);
    if (llvm::SaturatingMultiply(llvm::SaturatingMultiply(X, Y), Z) >
        MaxThreadsPerGroup)
      C.report(NumThreads->Loc, Diag::TooManyThreadsPerGroup)
          << MaxThreadsPerGroup;
  } else {
    C.report(Entry.getLocation(), Diag::MissingNumThreads);
  }
  if (auto WaveSize = findAttribute(Entry, AttributeKind::WaveSize)) {
    checkWaveSize(C, *WaveSize);
    Info.WaveSize = getIntegerArguments(*WaveSize);
  }
}

void dxfold::applyEntryAttributes(Checker &C, const FunctionDecl &Entry,
                                  llvm::Function &Wrapper, EntryInfo &Info) {
  switch (Info.Stage) {
  case ShaderStage::Compute:
    applyComputeAttributes(C, Entry, Info);
    break;
  case ShaderStage::Vertex:
    if (findAttribute(Entry, AttributeKind::ClipPlanes))
      C.report(Entry.getLocation(), Diag::ClipPlanesUnsupported);
    break;
  case ShaderStage::Pixel:
    Info.EarlyDepthStencil =
        findAttribute(Entry, AttributeKind::EarlyDepthStencil).has_value();
    if (findAttribute(Entry, AttributeKind::WaveOpsIncludeHelperLanes))
      Wrapper.addFnAttr(HelperLanesAttribute);
    break;
  }
  // -rootsig-define takes precedence.
  if (auto RootSignatureAttr =
          findAttribute(Entry, AttributeKind::RootSignature);
      RootSignatureAttr && !Info.RootSig)
    Info.RootSig = compileRootSignature(C.S, RootSignatureAttr->getString(0),
                                        RootSignatureAttr->Loc, Info.Stage);
}
