//===- SPIRVWriter.cpp - Writes legal IR as a SPIR-V module ---------------===//

#include "Target/SPIRV/SPIRVWriter.h"
#include "Model/ResourceTable.h"
#include "Support/PhaseScope.h"
#include "Target/SPIRV/Emitter.h"
#include "Target/SPIRV/Locations.h"
#include "llvm/ADT/ScopeExit.h"
#include <spirv-tools/libspirv.h>

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

static void markUsedCounters(Function &F, ModuleInfo &Info) {
  for (Function &Callee : *F.getParent())
    if (!Callee.use_empty() &&
        getOp(Callee.user_back()) == Op::BufferUpdateCounter)
      for (User *Call : Callee.users()) {
        uint32_t ResourceID =
            getResourceID(*getOperand(*cast<CallInst>(Call), Operand::Handle));
        Info.getResource(ResourceID).HasCounter = true;
        // The first element of a member array owns the descriptor.
        Info.getResource(ResourceID -
                         Info.getResource(ResourceID).MemberArrayIndex)
            .HasCounter = true;
      }
}

/// If any input is read with GetAttributeAtVertex, DXC declares every flat
/// float input as per-vertex.
static void markPerVertexInputs(StageSignature &Inputs) {
  if (none_of(Inputs, std::mem_fn(&SignatureElement::IsReadAtVertices)))
    return;
  for (SignatureElement &Input : Inputs)
    Input.IsReadAtVertices |=
        isFloatComponent(Input.Component) &&
        (Input.Interpolation == InterpolationMode::Constant ||
         any(Input.IgnoredInterpolation & InterpolationFlags::NoInterpolation));
}

/// Assigns a record ID to each used or preserved resource, for reflection.
static void assignRecordIDs(const Emitter &E, Function &Entry,
                            ModuleInfo &Info) {
  std::array<uint32_t, 4> NextID = {};
  auto AddRecord = [&](Resource &R) {
    if (!R.RecordID && !R.IsFromHeap)
      R.RecordID = NextID[to_underlying(R.Class)]++;
  };
  for (CallInst *Handle : collectFoldedHandles(Entry))
    if (!Handle->use_empty())
      AddRecord(Info.getResource(getResourceID(*Handle)));
  for (auto [Index, R] : enumerate(Info.Resources))
    if (E.isPreserved(Index + 1))
      AddRecord(R);
}

/// "KHR" allows every SPV_KHR extension, and "DXC" allows every extension.
static bool isExtensionAllowed(StringRef Extension,
                               const VulkanOptions &Options) {
  return Options.Extensions.empty() ||
         any_of(Options.Extensions, [&](StringRef Allowed) {
           return Allowed == Extension || Allowed == "DXC" ||
                  (Allowed == "KHR" && Extension.starts_with("SPV_KHR_"));
         });
}

static void checkExtensions(Emitter &E) {
  for (auto [Name, Requirement] : E.getExtensions()) {
    if (E.MinorVersion >= Requirement.CoreVersion || Requirement.IsImplied ||
        isExtensionAllowed(Name, E.Options))
      continue;
    if (Requirement.CoreVersion <= Vulkan11Version &&
        !E.Options.HasTargetEnvironment)
      E.MinorVersion = Vulkan11Version;
    else
      report(E.F.getContext(), E.Entry.Location,
             {Diag::SPIRVExtensionNotAllowed, Name});
  }
}

void dxfold::writeSPIRV(Module &M, ModuleInfo &Info,
                        SmallVectorImpl<char> &Bytes) {
  PhaseScope Scope("emit SPIR-V");
  EntryInfo &Entry = Info.getSingleEntry();
  Function &F = Entry.getFunction(M);
  markUsedCounters(F, Info);
  markPerVertexInputs(Entry.getSignature(SignatureKind::Input));
  assignLocations(Info, Entry, M.getContext());
  if (hasErrors(M.getContext()))
    return;
  ConstructMap Structure = structurizeControlFlow(F);
  Emitter E(F, Info, Entry);
  E.run(Structure);
  checkExtensions(E);
  if (!hasErrors(M.getContext()))
    E.writeModule(
        spv::ExecutionModel(E.Stage.SPIRVExecutionModel),
        E.Options.EntryName.empty() ? Entry.Name : E.Options.EntryName, Bytes);
  assignRecordIDs(E, F, Info);
}

Expected<std::string> dxfold::disassembleSPIRV(ArrayRef<char> Bytes) {
  std::vector<uint32_t> Code(Bytes.size() / sizeof(uint32_t));
  std::memcpy(Code.data(), Bytes.data(), Bytes.size());
  spv_context Context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
  spv_text Text = nullptr;
  spv_diagnostic Diagnostic = nullptr;
  scope_exit Cleanup([&] {
    spvDiagnosticDestroy(Diagnostic);
    spvTextDestroy(Text);
    spvContextDestroy(Context);
  });
  if (spvBinaryToText(Context, Code.data(), Code.size(),
                      SPV_BINARY_TO_TEXT_OPTION_INDENT |
                          SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES,
                      &Text, &Diagnostic) != SPV_SUCCESS)
    return createError({Diag::SPIRVDisassemblyFailed,
                        Diagnostic ? Diagnostic->error : "unknown error"});
  return std::string(Text->str, Text->length);
}
