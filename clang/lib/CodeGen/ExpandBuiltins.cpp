//===- ExpandBuiltins.cpp - Expands calls to HLSL builtins ----------------===//

#include "CodeGen/ExpandBuiltins.h"
#include "CodeGen/BuiltinExpansions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

/// Returns null for an intrinsic of a stage that is not supported.
static Expander findExpander(StringRef Name) {
  for (ArrayRef<Expansion> Expansions :
       {getArithmeticExpansions(), getBufferExpansions(),
        getTextureExpansions(), getWaveExpansions(), getPixelExpansions(),
        getRayQueryExpansions()})
    for (const Expansion &Entry : Expansions)
      if (Entry.Name == Name)
        return Entry.Expand;
  return nullptr;
}

void dxfold::expandBuiltinCalls(Module &M, const BuiltinLibrary &Builtins,
                                ShaderInterface &Interface) {
  for (Function &F : make_early_inc_range(M)) {
    const BuiltinInstance *Callee = Builtins.findInstance(F.getName());
    if (!Callee)
      continue;
    Expander Expand = findExpander(Callee->Name);
    for (User *U : make_early_inc_range(F.users()))
      BuiltinCall(*cast<CallInst>(U), *Callee, Interface).expand(Expand);
    F.eraseFromParent();
  }
}
