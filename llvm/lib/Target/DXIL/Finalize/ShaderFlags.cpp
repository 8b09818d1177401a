//===- ShaderFlags.cpp - Computes the shader flags ------------------------===//
//
// The flags must match those of validator 1.8, including its inconsistencies.
//
//===----------------------------------------------------------------------===//

#include "Model/ResourceTable.h"
#include "Ops/OpBuilder.h"
#include "Target/DXIL/Finalize/Finalize.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;
using dxil::ResourceKind;

namespace {
class FlagCollector {
public:
  FlagCollector(const ModuleInfo &Info, const EntryInfo &Entry)
      : Info(Info), Entry(Entry) {}

  ShaderFlag collectFlags(const Function &F);

private:
  void setFlag(ShaderFlag Flag, bool Condition = true) {
    if (Condition)
      Flags |= Flag;
  }
  const Resource &getAccessedResource(const CallInst &Call) const {
    return Info.getResource(getResourceID(*getOperand(Call, Operand::Handle)));
  }
  void visitTypes(const Instruction &I);
  void visitOp(const CallInst &Call, Op Opcode);
  void visitHandle(const Resource &R);
  void visitSample(const CallInst &Call, Op Opcode);
  void visitRecords();
  void visitElement(const SignatureElement &Element);

  const ModuleInfo &Info;
  const EntryInfo &Entry;
  ShaderFlag Flags = ShaderFlag::None;
};
} // namespace

static ShaderFlag getTypeFlag(const Type *Ty) {
  if (Ty->isDoubleTy())
    return ShaderFlag::Doubles;
  if (Ty->isHalfTy() || Ty->isIntegerTy(16))
    return ShaderFlag::LowPrecision;
  return Ty->isIntegerTy(64) ? ShaderFlag::Int64Ops : ShaderFlag::None;
}

void FlagCollector::visitTypes(const Instruction &I) {
  ShaderFlag TypeFlags = getTypeFlag(I.getType());
  for (const Value *V : I.operands())
    TypeFlags |= getTypeFlag(V->getType());
  setFlag(TypeFlags);
  if (any(TypeFlags & ShaderFlag::Doubles))
    setFlag(ShaderFlag::DoubleExtensions,
            I.getOpcode() == Instruction::FDiv ||
                isa<UIToFPInst, SIToFPInst, FPToUIInst, FPToSIInst>(I));
  if (any(TypeFlags & ShaderFlag::Int64Ops))
    setFlag(ShaderFlag::AtomicInt64OnGroupShared,
            isa<AtomicRMWInst, AtomicCmpXchgInst>(I));
}

static bool hasVariableOffset(const CallInst &Call) {
  ArrayRef<Use> Offsets = getOperands(Call, Operand::TexelOffset);
  // The validator ignores the second offset of a load.
  return !isa<Constant>(Offsets[0]) || !isa<Constant>(Offsets[2]) ||
         (!isa<Constant>(Offsets[1]) && getOp(&Call) != Op::TextureLoad);
}

void FlagCollector::visitSample(const CallInst &Call, Op Opcode) {
  setFlag(ShaderFlag::AdvancedTextureOps, hasVariableOffset(Call));
  const Value *Clamp = getOperand(Call, Operand::Clamp);
  if (!Clamp)
    return;
  const auto *ConstantClamp = dyn_cast<ConstantFP>(Clamp);
  setFlag(ShaderFlag::TiledResources,
          ConstantClamp ? !ConstantClamp->isZero() : !isa<UndefValue>(Clamp));
  // Only the last op with a clamp operand determines this flag.
  Flags &= ~ShaderFlag::SampleCmpGradientOrBias;
  setFlag(getOpInfo(Opcode).ImpliedFlags);
}

void FlagCollector::visitHandle(const Resource &R) {
  if (R.IsFromHeap)
    setFlag(R.Class == ResourceClass::Sampler
                ? ShaderFlag::SamplerHeapIndexing
                : ShaderFlag::ResourceHeapIndexing);
  if (R.Class != ResourceClass::UAV)
    return;
  setFlag(ShaderFlag::ResourcesMayNotAlias,
          Info.Options.Model >= ShaderModel(6, 7) &&
              !Info.Options.ResourcesMayAlias);
  setFlag(ShaderFlag::WritableMSAATextures, isMultisampled(R));
  setFlag(ShaderFlag::AtomicInt64OnTyped, R.HasAtomic64 && isTyped(R));
  setFlag(ShaderFlag::AtomicInt64OnHeap, R.HasAtomic64 && R.IsFromHeap);
}

void FlagCollector::visitOp(const CallInst &Call, Op Opcode) {
  setFlag(getOpInfo(Opcode).ImpliedFlags);
  switch (Opcode) {
  case Op::CreateHandle:
    return visitHandle(Info.getResource(getResourceID(Call)));
  case Op::TextureLoad:
    setFlag(ShaderFlag::AdvancedTextureOps, hasVariableOffset(Call));
    [[fallthrough]];
  case Op::BufferLoad: {
    const Resource &R = getAccessedResource(Call);
    return setFlag(ShaderFlag::TypedUAVLoadFormats,
                   R.Class == ResourceClass::UAV && isTyped(R) &&
                       getComponentCount(*R.ContentType) > 1);
  }
  case Op::Sample:
  case Op::SampleBias:
  case Op::SampleLevel:
  case Op::SampleGrad:
  case Op::SampleCmp:
  case Op::SampleCmpBias:
  case Op::SampleCmpGrad:
  case Op::SampleCmpLevelZero:
    return visitSample(Call, Opcode);
  default:
    return;
  }
}

void FlagCollector::visitRecords() {
  constexpr uint64_t GuaranteedUAVSlots = 8;
  uint64_t UAVSlots = 0;
  for (uint32_t ResourceID : Entry.UsedResources) {
    const Resource &R = Info.getResource(ResourceID);
    setFlag(ShaderFlag::RawAndStructuredBuffers,
            R.Kind == ResourceKind::RawBuffer ||
                R.Kind == ResourceKind::StructuredBuffer);
    setFlag(ShaderFlag::RasterizerOrderedViews, R.IsRasterizerOrdered);
    if (R.Class == ResourceClass::UAV)
      UAVSlots += R.Count;
  }
  setFlag(ShaderFlag::ManyUAVs, UAVSlots > GuaranteedUAVSlots);
  setFlag(Entry.getStageInfo().UAVFlag, UAVSlots != 0);
}

void FlagCollector::visitElement(const SignatureElement &Element) {
  setFlag(Entry.getStageInfo().ArrayIndexFlag,
          Element.Kind == SemanticKind::ViewPortArrayIndex ||
              Element.Kind == SemanticKind::RenderTargetArrayIndex);
  setFlag(ShaderFlag::StencilRef, Element.Kind == SemanticKind::StencilRef);
  setFlag(ShaderFlag::ShadingRate, Element.Kind == SemanticKind::ShadingRate);
  setFlag(ShaderFlag::Barycentrics, Element.Kind == SemanticKind::Barycentrics);
}

ShaderFlag FlagCollector::collectFlags(const Function &F) {
  setFlag(ShaderFlag::DisableOptimizations, Info.Options.OptLevel == 0);
  setFlag(ShaderFlag::NativeLowPrecision, Info.Options.Native16Bit);
  setFlag(ShaderFlag::AllResourcesBound, Info.Options.AllResourcesBound);
  setFlag(ShaderFlag::EarlyDepthStencil, Entry.EarlyDepthStencil);
  visitRecords();
  for (const StageSignature &Signature : Entry.Signatures)
    for (const SignatureElement &Element : Signature)
      visitElement(Element);
  for (const Instruction &I : instructions(F)) {
    visitTypes(I);
    if (std::optional<Op> Opcode = getOp(&I))
      visitOp(cast<CallInst>(I), *Opcode);
  }
  return Flags;
}

PreservedAnalyses CollectFlagsPass::run(Module &M, ModuleAnalysisManager &MAM) {
  ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  for (EntryInfo &Entry : Info.Entries)
    Entry.Flags = to_underlying(
        FlagCollector(Info, Entry).collectFlags(Entry.getFunction(M)));
  Info.updateMetadata(M);
  return PreservedAnalyses::all();
}
