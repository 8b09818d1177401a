//===- ShaderLoader.h - Loads the entry point of a DXIL container ---------===//

#ifndef DXFOLD_RUNNER_LOADER_SHADERLOADER_H
#define DXFOLD_RUNNER_LOADER_SHADERLOADER_H

#include "Runner/Loader/InterfaceLoader.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace dxfold::run {

struct LoadedShader {
  std::unique_ptr<llvm::LLVMContext> Context;
  std::unique_ptr<llvm::Module> Module;
  llvm::Function *Entry = nullptr;
  ShaderInterface Interface;
};

/// Reads \p Container, and checks its entry point with LLVM's verifier.
llvm::Expected<LoadedShader> loadShader(llvm::StringRef Container);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_LOADER_SHADERLOADER_H
