//===- InterfaceLoader.h - Reads a shader's interface from metadata -------===//

#ifndef DXFOLD_RUNNER_LOADER_INTERFACELOADER_H
#define DXFOLD_RUNNER_LOADER_INTERFACELOADER_H

#include "Runner/Resources/ResourceDecl.h"
#include "llvm/Support/Error.h"
#include <array>
#include <vector>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace dxfold::run {

enum class ShaderStage { Compute, Vertex, Pixel };

/// The properties of a container's entry point.
struct ShaderInterface {
  ShaderStage Stage = ShaderStage::Compute;
  unsigned ShaderModelMinor = 0;
  /// Without native 16-bit types, half and i16 mean minimum precision.
  bool HasNative16Bit = false;
  bool PreservesDenormals = false;
  std::array<uint32_t, 3> GroupSize = {1, 1, 1};
  /// The wave sizes that the shader allows.
  uint32_t MinWaveSize = 4, MaxWaveSize = 128;
  std::vector<ResourceDecl> Resources;
  /// The signatures' elements, with names such as "in.TEXCOORD1".
  std::vector<ResourceDecl> Inputs, Outputs;
  /// The RTS0 part, if there is one.
  std::string RootSignature;
};

/// Returns the entry point of \p M, and sets the fields of \p Interface other
/// than Resources and RootSignature.
llvm::Expected<llvm::Function *> readEntryPoint(const llvm::Module &M,
                                                ShaderInterface &Interface);

/// Returns the resources that the dx.resources metadata of \p M declares.
std::vector<ResourceDecl> readDeclarations(const llvm::Module &M,
                                           bool HasNative16Bit);

/// The format that stores \p Count values of the DXIL component type
/// \p ComponentType.
TexelFormat getTexelFormat(unsigned ComponentType, unsigned Count,
                           bool HasNative16Bit);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_LOADER_INTERFACELOADER_H
