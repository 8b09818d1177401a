//===- BindingHints.cpp - Inputs to implicit register assignment ----------===//

#include "Model/BindingHints.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

void dxfold::appendResourceGroup(Module &M, StringRef Name,
                                 ArrayRef<uint32_t> ResourceIDs) {
  if (ResourceIDs.empty())
    return;
  LLVMContext &Context = M.getContext();
  SmallVector<Metadata *, 8> Operands;
  for (uint32_t ResourceID : ResourceIDs)
    Operands.push_back(ConstantAsMetadata::get(
        ConstantInt::get(Type::getInt32Ty(Context), ResourceID)));
  M.getOrInsertNamedMetadata(Name)->addOperand(MDNode::get(Context, Operands));
}

DenseMap<uint32_t, unsigned> dxfold::readResourceGroups(const Module &M,
                                                        StringRef Name) {
  DenseMap<uint32_t, unsigned> Groups;
  if (const NamedMDNode *List = M.getNamedMetadata(Name))
    for (auto [Index, Group] : enumerate(List->operands()))
      for (const MDOperand &ResourceID : Group->operands())
        Groups.try_emplace(
            mdconst::extract<ConstantInt>(ResourceID)->getZExtValue(), Index);
  return Groups;
}
