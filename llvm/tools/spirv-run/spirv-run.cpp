//===- spirv-run.cpp - Runs SPIR-V shaders on a Vulkan device -------------===//
//
// Checks the EXPECT directives in a shader's comments. SPIR-V does not record
// the storage format of a texture, so the formats come from a DXIL build of the
// same shader.
//
//===----------------------------------------------------------------------===//

#include "Runner/Loader/ShaderLoader.h"
#include "Runner/Support/RunnerErrors.h"
#include "Runner/TestFile/InlineTest.h"
#include "Runner/TestFile/SPIRVDirectives.h"
#include "Runner/Vulkan/VulkanSubmission.h"
#include "llvm/Support/MemoryBuffer.h"
#include <utility>

using namespace llvm;
using namespace dxfold::run;

static std::unique_ptr<MemoryBuffer> readFile(const ExitOnError &ExitOnErr,
                                              StringRef Path) {
  return ExitOnErr(errorOrToExpected(MemoryBuffer::getFile(Path)));
}

static void copyDXILDeclarations(SPIRVModule &Module,
                                 const ShaderInterface &Interface) {
  for (SPIRVVariable &Variable : Module.Variables)
    for (ResourceDecl Decl : concat<const ResourceDecl>(
             Interface.Resources, Interface.Inputs, Interface.Outputs)) {
      // DXIL and SPIR-V split a vertex input into rows differently.
      if (Decl.Name != Variable.Decl.Name ||
          Variable.Role == SPIRVVariable::VertexInput)
        continue;
      if (!Decl.isAttribute())
        Decl.Count = Variable.Decl.Count;
      if (Variable.Role >= SPIRVVariable::RenderTarget)
        Decl.Kind = ResourceKind::Texture2D;
      Variable.Decl = Decl;
    }
}

/// Returns the reason why \p Module cannot run on \p Dev, if there is one.
static std::optional<std::string>
findUnsupportedFeature(const VulkanDevice &Dev, const SPIRVModule &Module) {
  for (uint32_t Capability : Module.Capabilities)
    if (!Dev.hasCapability(Capability))
      return formatv("the device lacks capability {0}", Capability).str();
  for (const SPIRVVariable &Variable : Module.Variables)
    if (Variable.Decl.isMultisampled() ||
        StringRef(Variable.Decl.Name).ends_with("DescriptorHeap"))
      return formatv("spirv-run cannot fill {0}", Variable.Decl.Name).str();
  return std::nullopt;
}

/// Returns false if the shaders use an unsupported feature and were not run.
static Expected<bool> runInlineTest(const VulkanDevice &Dev,
                                    ArrayRef<SPIRVModule> Modules,
                                    const InlineTest &Test, StringRef Path) {
  for (const SPIRVModule &Module : Modules)
    if (std::optional Reason = findUnsupportedFeature(Dev, Module)) {
      outs() << Path << ": not run: " << *Reason << '\n';
      return false;
    }
  auto Execute = [&](ResourceBinder &Binder) -> Expected<DispatchReport> {
    if (Error E = submitShaders(Dev, Modules, Binder,
                                Test.DefaultOptions.GroupCounts))
      return E;
    return DispatchReport();
  };
  if (Error E = Test.run(Execute))
    return E;
  return true;
}

int main(int Argc, char **Argv) {
  enum { ExitFailure = 1, ExitInvalidInput, ExitNotRun = 77 };
  ExitOnError ExitOnErr("spirv-run: error: ", ExitInvalidInput);
  if (Argc < 4 || Argc % 2)
    ExitOnErr(createError("expected SOURCE.hlsl (SHADER.dxil SHADER.spv)..."));
  std::string Source =
      applySPIRVDirectives(readFile(ExitOnErr, Argv[1])->getBuffer());
  InlineTest Test = ExitOnErr(InlineTest::parse({Source, Argv[1]}));

  // A 256-bit vector width gives lavapipe eight lanes per wave on any host.
  setenv("LP_NATIVE_VECTOR_WIDTH", "256", /*replace=*/true);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", /*replace=*/true);
  VulkanDevice Dev = ExitOnErr(VulkanDevice::open());
  std::vector<SPIRVModule> Modules;
  bool HasRunAll = true;
  for (int I = 2; I < Argc; I += 2) {
    StringRef Path = Argv[I + 1];
    SPIRVModule Module =
        ExitOnErr(SPIRVModule::parse(*readFile(ExitOnErr, Path)));
    LoadedShader DXILShader =
        ExitOnErr(loadShader(readFile(ExitOnErr, Argv[I])->getBuffer()));
    copyDXILDeclarations(Module, DXILShader.Interface);
    if ((Module.Stage == VK_SHADER_STAGE_FRAGMENT_BIT) == Modules.empty())
      ExitOnErr(createError("each pixel shader must follow one vertex shader"));
    Modules.push_back(Module);
    if (Module.Stage != VK_SHADER_STAGE_VERTEX_BIT)
      HasRunAll &= ExitOnError(Path.str() + ": error: ", ExitFailure)(
          runInlineTest(Dev, std::exchange(Modules, {}), Test, Path));
  }
  if (!Modules.empty())
    ExitOnErr(createError("the last vertex shader has no pixel shader"));
  return HasRunAll ? EXIT_SUCCESS : ExitNotRun;
}
