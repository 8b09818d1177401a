//===- ResourceTable.cpp - Resource records and their layouts -------------===//

#include "Model/ResourceTable.h"
#include "Ops/OpBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;

ResourceTable::ResourceTable(const ModuleInfo &Info)
    : RowLayouts(getConstantBufferRules(Info.Options),
                 Info.Options.Native16Bit),
      StructuredLayouts(getStructuredBufferRules(Info.Options),
                        Info.Options.Native16Bit) {
  for (const Resource &R : Info.Resources) {
    if (!R.RecordID)
      continue;
    auto &ClassRecords = Records[std::to_underlying(R.Class)];
    if (ClassRecords.size() <= *R.RecordID)
      ClassRecords.resize(*R.RecordID + 1);
    ClassRecords[*R.RecordID] = &R;
  }
}

SmallVector<const Resource *, 16> ResourceTable::collectRecords() {
  SmallVector<const Resource *, 16> Result;
  for (ResourceClass Class : {ResourceClass::CBuffer, ResourceClass::Sampler,
                              ResourceClass::SRV, ResourceClass::UAV})
    append_range(Result, getRecords(Class));
  return Result;
}

LayoutEngine &ResourceTable::getLayoutEngine(const Resource &R) {
  return isBlock(R) ? RowLayouts : StructuredLayouts;
}

uint64_t ResourceTable::getContentSize(const Resource &R) {
  return R.ContentType ? getLayoutEngine(R).getLayout(*R.ContentType).Size : 0;
}

std::array<uint32_t, 2> ResourceTable::getHandleProperties(const Resource &R) {
  uint32_t BasicProperties =
      std::to_underlying(R.Kind) | (R.Class == ResourceClass::UAV) << 12 |
      R.IsRasterizerOrdered << 13 | R.IsGloballyCoherent << 14 |
      (R.HasCounter || R.IsComparisonSampler) << 15;
  if (isFeedback(R))
    return {BasicProperties, R.FeedbackType};
  if (!R.ContentType)
    return {BasicProperties, 0};
  if (isTyped(R))
    return {BasicProperties, std::to_underlying(getDeclaredComponentType(R)) |
                                 uint32_t(getComponentCount(*R.ContentType))
                                     << 8 |
                                 (R.SampleCount & 0xff) << 16};
  // DXC sets the alignment only for element types that are structs in its IR,
  // which includes matrices.
  if (!isBlock(R) && (R.ContentType->Kind == DataType::Struct ||
                      R.ContentType->Kind == DataType::Matrix))
    BasicProperties |=
        Log2_32(getLayoutEngine(R).getLayout(*R.ContentType).Alignment) << 8;
  return {BasicProperties, uint32_t(getContentSize(R))};
}

uint32_t dxfold::getResourceID(const Value &Handle) {
  if (getOp(&Handle) != Op::CreateHandle)
    reportInternalError("handle is not a createHandle call in the folded form",
                        &Handle);
  return getConstantOperand(cast<CallInst>(Handle), Operand::Range);
}

SmallVector<CallInst *, 16> dxfold::collectFoldedHandles(Function &F) {
  SmallVector<CallInst *, 16> Handles;
  for (Instruction &I : instructions(F))
    if (I.getType()->isStructTy() && getOp(&I) == Op::CreateHandle)
      Handles.push_back(cast<CallInst>(&I));
  return Handles;
}
