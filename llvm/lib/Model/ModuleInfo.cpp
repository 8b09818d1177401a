//===- ModuleInfo.cpp - The model of a shader module ----------------------===//

#include "Model/ModuleInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

AnalysisKey ModuleInfoAnalysis::Key;

EntryInfo *ModuleInfo::findEntry(const Function &F) {
  for (EntryInfo &Entry : Entries)
    if (Entry.Name == F.getName())
      return &Entry;
  return nullptr;
}

const EntryInfo &ModuleInfo::getSingleEntry() const {
  if (Entries.size() != 1)
    reportFatalUsageError("the output format holds one entry point, but the "
                          "module has " +
                          Twine(Entries.size()));
  return Entries.front();
}

bool ModuleInfo::hasStageWith(bool StageInfo::*Property) const {
  return any_of(Entries, [&](const EntryInfo &Entry) {
    return Entry.getStageInfo().*Property;
  });
}

const DataType *ModuleInfo::addType(DataType Type) {
  return &Types.emplace_back(std::move(Type));
}
