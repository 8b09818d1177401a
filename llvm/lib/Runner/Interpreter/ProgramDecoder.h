//===- ProgramDecoder.h - Translates LLVM IR to interpreter steps ---------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_PROGRAMDECODER_H
#define DXFOLD_RUNNER_INTERPRETER_PROGRAMDECODER_H

#include "Runner/Interpreter/DecodedProgram.h"
#include "Runner/Loader/ShaderLoader.h"

namespace dxfold::run {

/// Fails if the shader uses an instruction or operation that is unsupported.
llvm::Expected<Program> decodeProgram(const LoadedShader &Source);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_PROGRAMDECODER_H
