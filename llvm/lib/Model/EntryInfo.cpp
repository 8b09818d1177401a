//===- EntryInfo.cpp - The model of one entry point -----------------------===//

#include "Model/EntryInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

Function &EntryInfo::getFunction(const Module &M) const {
  Function *F = M.getFunction(Name);
  if (!F)
    reportInternalError("the module has no function for entry point '" + Name +
                        "'");
  return *F;
}
