//===- RefineArrays.cpp - Promotes local arrays after simplification ------===//

#include "Transforms/Optimize/RefineArrays.h"
#include "Transforms/Normalize/PropagateConstants.h"
#include "Transforms/Normalize/SplitVariables.h"

using namespace llvm;
using namespace dxfold;

PreservedAnalyses RefineArraysPass::run(Function &F,
                                        FunctionAnalysisManager &) {
  if (!refineArrays(F))
    return PreservedAnalyses::all();
  simplifyFunction(F);
  return PreservedAnalyses::none();
}
