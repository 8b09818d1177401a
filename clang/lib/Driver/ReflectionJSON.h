//===- ReflectionJSON.h - Implements --reflect-json -----------------------===//

#ifndef DXFOLD_DRIVER_REFLECTIONJSON_H
#define DXFOLD_DRIVER_REFLECTIONJSON_H

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace dxfold {

class ModuleInfo;

/// Prints the model of a compiled shader. docs/reflection.md has the schema.
void printReflectionJSON(const ModuleInfo &Info, llvm::raw_ostream &Stream);

} // namespace dxfold

#endif // DXFOLD_DRIVER_REFLECTIONJSON_H
