//===- ExecutionState.cpp - The state that all waves share ----------------===//

#include "Runner/Interpreter/ExecutionState.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace dxfold::run {

ExecutionState::ExecutionState(const Program &Code, ResourceBinder &Binder,
                               unsigned WaveSize, uint64_t StepLimit)
    : Code(Code), WaveSize(WaveSize), StepLimit(StepLimit), Binder(Binder) {
  // Handle 0 is a null descriptor: it reads zeros and ignores writes.
  NullDecl.Kind = ResourceKind::RawBuffer;
  Views.push_back({&NullDecl, &NullStorage, 0});
}

uint64_t ExecutionState::getHandle(uint32_t DeclIndex, uint32_t Index) {
  const ResourceDecl &Decl = Code.HandleDecls[DeclIndex];
  if (Index >= Decl.Count) {
    recordUndefinedBehavior("resource array index is out of bounds");
    return 0;
  }
  constexpr size_t MaxDescriptorCount = 1'000'000;
  if (Views.size() > MaxDescriptorCount) {
    reportError(formatv("the shader uses more than {0} descriptors",
                        MaxDescriptorCount));
    return 0;
  }
  auto [Entry, IsNew] =
      Handles.try_emplace(uint64_t(DeclIndex) << 32 | Index, Views.size());
  if (IsNew)
    Views.push_back({&Decl, Binder.findResource(Decl, Index), Index});
  return Entry->second;
}

View ExecutionState::reportUnboundHandle(uint64_t Handle) {
  if (Handle >= Views.size())
    reportError("the shader uses a value that is not a handle");
  else
    reportError("no resource is bound to " +
                Views[Handle].Decl->getDisplayName(Views[Handle].Index));
  return Views[0];
}

void ExecutionState::recordDivergentHandle(uint64_t FirstHandle,
                                           uint64_t SecondHandle) {
  if (!DivergentIndexMessage.empty() ||
      std::max(FirstHandle, SecondHandle) >= Views.size())
    return;
  auto GetHandleName = [&](uint64_t Handle) {
    return Views[Handle].Decl->getDisplayName(Views[Handle].Index);
  };
  DivergentIndexMessage =
      formatv("lanes of one wave access {0} and {1} through an "
              "index that is not marked non-uniform",
              GetHandleName(FirstHandle), GetHandleName(SecondHandle));
}

void ExecutionState::reportError(const Twine &Message) {
  if (!hasError())
    ErrorMessage = Message.str();
}

} // namespace dxfold::run
