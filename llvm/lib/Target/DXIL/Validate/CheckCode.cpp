//===- CheckCode.cpp - Checks validator rules for instructions ------------===//
//
// Each check names the validator rule that it implements. Like the validator,
// the checks see only the final code, not code that was optimized away.
//
//===----------------------------------------------------------------------===//

#include "Model/ResourceTable.h"
#include "Ops/OpBuilder.h"
#include "Target/DXIL/Bitcode/PointerTypes.h"
#include "Target/DXIL/Validate/Validate.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace dxfold;

static constexpr uint64_t MaxGroupSharedSize = 32768;
static constexpr int64_t MinTexelOffset = -8;
static constexpr int64_t MaxTexelOffset = 7;

namespace {
class CodeChecker {
public:
  CodeChecker(const ModuleInfo &Info, const EntryInfo &Entry)
      : Info(Info), Entry(Entry), Stage(Entry.getStageInfo()),
        Model(Info.Options.Model), Table(Info) {}

  void checkFunction(const Function &F);

private:
  const Resource &getOperandResource(const CallInst &Call, Operand Name) const {
    return Info.getResource(getResourceID(*getOperand(Call, Name)));
  }
  void requireShaderModel(const Instruction &I, StringRef Feature,
                          ShaderModel MinModel) const;
  void checkAvailability(const CallInst &Call, const OpInfo &Desc);
  void checkDerivative(const CallInst &Call, const OpInfo &Desc);
  void checkHandle(const CallInst &Call);
  void checkCounter(const CallInst &Call);
  void checkCBufferRow(const CallInst &Call);
  void checkSample(const CallInst &Call, Op Opcode);
  void checkTexelOffsets(const CallInst &Call);
  void checkBarrier(const CallInst &Call, Op Opcode);
  void checkAtomic(const Instruction &I, const Type &AccessTy);
  void checkOp(const CallInst &Call, Op Opcode);
  void checkInstruction(const Instruction &I);
  void checkGroupShared(const Function &F);

  const ModuleInfo &Info;
  const EntryInfo &Entry;
  const StageInfo &Stage;
  ShaderModel Model;
  ResourceTable Table;
  SmallDenseMap<const Resource *, const Value *> CounterSteps;
};
} // namespace

void CodeChecker::requireShaderModel(const Instruction &I, StringRef Feature,
                                     ShaderModel MinModel) const {
  if (Model < MinModel)
    report(I, {Diag::FeatureRequiresShaderModel, Feature, MinModel.getName()});
}

static std::string getScalarTypeName(const Type &Ty) {
  if (Ty.isIntegerTy())
    return Ty.isIntegerTy(1) ? "bool"
                             : utostr(Ty.getIntegerBitWidth()) + "-bit integer";
  return Ty.isHalfTy() ? "half" : Ty.isFloatTy() ? "float" : "double";
}

/// SM.OPCODE, INSTR.OLOAD
void CodeChecker::checkAvailability(const CallInst &Call, const OpInfo &Desc) {
  StringRef Name = Desc.Name;
  const Type *Overload = getOverload(Call);
  if (!is_contained(Desc.Stages, Entry.Stage))
    report(Call, {Diag::OpUnavailableInStage, Name, Stage.Name});
  else if (!hasOverload(Desc.Opcode, Overload))
    report(Call, {Diag::OpHasNoOverload, Name, getScalarTypeName(*Overload)});
  else
    requireShaderModel(Call, Name, Desc.MinModel);
}

/// SM.INCOMPATIBLEDERIVINCOMPUTESHADERMODEL, SM.INCOMPATIBLETHREADGROUPDIM
void CodeChecker::checkDerivative(const CallInst &Call, const OpInfo &Desc) {
  if (!Stage.HasThreadGroup)
    return;
  auto [X, Y, Z] = Entry.NumThreads;
  bool HasQuads = Y == 1 && Z == 1 ? X % 4 == 0 : X % 2 == 0 && Y % 2 == 0;
  if (Model < ShaderModel(6, 6))
    report(Call, {Diag::ComputeDerivativeShaderModel, Desc.Name});
  else if (!HasQuads)
    report(Call, {Diag::DerivativeRequiresQuads, Desc.Name, X, Y, Z});
}

/// INSTR.OPCONSTRANGE, SM.INCOMPATIBLESHADERMODEL
void CodeChecker::checkHandle(const CallInst &Call) {
  const Resource &R = Info.getResource(getResourceID(Call));
  if (R.Class == dxil::ResourceClass::UAV && isMultisampled(R))
    requireShaderModel(Call, "a writable multisampled texture", {6, 7});
  if (R.IsFromHeap)
    return requireShaderModel(Call, "descriptor heap indexing", {6, 6});
  const auto *Index = dyn_cast<ConstantInt>(getOperand(Call, Operand::Index));
  if (Index && Index->getZExtValue() > R.getLastRegister() - *R.Register)
    report(Call, {Diag::HandleIndexOutOfBounds, Index->getSExtValue(), R.Name});
}

/// INSTR.ONLYONEALLOCCONSUME, which only applies before shader model 6.6.
void CodeChecker::checkCounter(const CallInst &Call) {
  const Resource &R = getOperandResource(Call, Operand::Handle);
  const Value *Step = getOperand(Call, Operand::Step);
  if (Model < ShaderModel(6, 6) &&
      CounterSteps.try_emplace(&R, Step).first->second != Step)
    report(Call, {Diag::CounterDirectionConflict, R.Name});
}

/// INSTR.CBUFFEROUTOFBOUND
void CodeChecker::checkCBufferRow(const CallInst &Call) {
  const auto *Row = dyn_cast<ConstantInt>(getOperand(Call, Operand::Index));
  if (!Row)
    return;
  const Resource &R = getOperandResource(Call, Operand::Handle);
  if (Row->getSExtValue() * RowSize >= int64_t(Table.getContentSize(R)))
    report(Call, {Diag::CBufferRowOutOfBounds, Row->getSExtValue(), R.Name});
}

/// INSTR.TEXTUREOFFSET
void CodeChecker::checkTexelOffsets(const CallInst &Call) {
  auto IsImmediate = [](const Value *V) {
    const auto *Offset = dyn_cast<ConstantInt>(V);
    return Offset ? Offset->getSExtValue() >= MinTexelOffset &&
                        Offset->getSExtValue() <= MaxTexelOffset
                  : isa<UndefValue>(V);
  };
  if (Model < ShaderModel(6, 7) &&
      !all_of(getOperands(Call, Operand::TexelOffset), IsImmediate))
    report(Call,
           {Diag::TexelOffsetShaderModel, MinTexelOffset, MaxTexelOffset});
}

/// INSTR.SAMPLERMODEFOR*
void CodeChecker::checkSample(const CallInst &Call, Op Opcode) {
  const Resource &Sampler = getOperandResource(Call, Operand::Sampler);
  bool HasCompare = getOperand(Call, Operand::Compare);
  if (Opcode == Op::CalculateLOD && Sampler.IsComparisonSampler)
    requireShaderModel(Call, "CalculateLOD with a comparison sampler", {6, 8});
  else if (HasCompare != Sampler.IsComparisonSampler)
    report(Call, {Diag::SamplerModeMismatch, Sampler.Name,
                  HasCompare ? "SamplerComparisonState" : "SamplerState"});

  // Gathers have two offsets, which need not be constant.
  if (getOperands(Call, Operand::TexelOffset).size() == 3)
    checkTexelOffsets(Call);
}

/// INSTR.BARRIER*
void CodeChecker::checkBarrier(const CallInst &Call, Op Opcode) {
  const auto *Kind = dyn_cast<ConstantInt>(getOperand(Call, Operand::Kind));
  const Value *Memory = getOperand(Call, Operand::Memory);
  if (!Kind || (Memory && !isa<ConstantInt>(Memory)))
    return report(Call, Diag::BarrierFlagsNotConstant);

  uint64_t Flags = Kind->getZExtValue();
  bool NeedsGroup = Flags != to_underlying(BarrierMode::UAVFenceGlobal);
  if (Opcode != Op::Barrier) {
    uint64_t MemoryFlags =
        Memory ? cast<ConstantInt>(Memory)->getZExtValue() : 0;
    if (MemoryFlags == to_underlying(BarrierMemory::All))
      MemoryFlags = to_underlying(BarrierMemory::UAV);
    if (Flags >= 2 * to_underlying(BarrierSemantics::DeviceScope) ||
        MemoryFlags > to_underlying(BarrierMemory::All))
      return report(Call, Diag::BarrierFlagsUndefined);
    if (MemoryFlags >= to_underlying(BarrierMemory::NodeInput))
      return report(Call, Diag::BarrierRequiresNodeShader);
    NeedsGroup = MemoryFlags & to_underlying(BarrierMemory::GroupShared) ||
                 Flags & ~to_underlying(BarrierSemantics::DeviceScope);
  }
  if (NeedsGroup && !Stage.HasThreadGroup)
    report(Call, Diag::BarrierRequiresThreadGroup);
}

void CodeChecker::checkAtomic(const Instruction &I, const Type &AccessTy) {
  if (AccessTy.isIntegerTy(64))
    requireShaderModel(I, "a 64-bit atomic operation", {6, 6});
}

/// INSTR.CHECKACCESSFULLYMAPPED
static void checkStatus(const CallInst &Call) {
  const auto *Status =
      dyn_cast<ExtractValueInst>(getOperand(Call, Operand::Value));
  if (!Status || Status->getIndices().front() != StatusFieldIndex ||
      getOp(Status->getAggregateOperand()) == Op::CBufferLoadLegacy)
    report(Call, Diag::InvalidAccessStatus);
}

void CodeChecker::checkOp(const CallInst &Call, Op Opcode) {
  const OpInfo &Desc = getOpInfo(Opcode);
  checkAvailability(Call, Desc);
  if (Desc.UsesDerivatives)
    checkDerivative(Call, Desc);

  switch (Opcode) {
  case Op::CreateHandle:
    return checkHandle(Call);
  case Op::BufferUpdateCounter:
    return checkCounter(Call);
  case Op::CBufferLoadLegacy:
    return checkCBufferRow(Call);
  case Op::TextureLoad:
    return checkTexelOffsets(Call);
  case Op::CheckAccessFullyMapped:
    return checkStatus(Call);
  case Op::Barrier:
  case Op::BarrierByMemoryType:
  case Op::BarrierByMemoryHandle:
    return checkBarrier(Call, Opcode);
  case Op::AtomicBinOp:
  case Op::AtomicCompareExchange:
    return checkAtomic(Call, *Call.getType());
  default:
    if (Desc.Effect == OpEffect::ReadsConstant &&
        getOperand(Call, Operand::Sampler))
      checkSample(Call, Opcode);
  }
}

void CodeChecker::checkInstruction(const Instruction &I) {
  if (std::optional<Op> Opcode = getOp(&I))
    checkOp(cast<CallInst>(I), *Opcode);
  else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    checkAtomic(I, *getMemoryAccessType(I));
}

/// Returns an access to \p Variable, as the location of a diagnostic.
static const Instruction &findAccess(const Value &Variable) {
  const User *Access = *Variable.user_begin();
  while (!getMemoryAccessType(*Access) && !Access->use_empty())
    Access = *Access->user_begin();
  return *cast<Instruction>(Access);
}

static bool isUsedIn(const Constant &C, const Function &F) {
  return any_of(C.users(), [&](const User *U) {
    const auto *I = dyn_cast<Instruction>(U);
    return I ? I->getFunction() == &F : isUsedIn(*cast<Constant>(U), F);
  });
}

/// SM.MAXTGSMSIZEONENTRY, SM.TGSMUNSUPPORTED
void CodeChecker::checkGroupShared(const Function &F) {
  unsigned MinBits = Info.Options.Native16Bit ? 16 : 32;
  uint64_t TotalSize = 0;
  uint64_t LargestSize = 0;
  const GlobalVariable *LargestGlobal = nullptr;
  for (const GlobalVariable &Global : F.getParent()->globals()) {
    if (Global.getAddressSpace() == 0 || !isUsedIn(Global, F))
      continue;
    Type *Ty = Global.getValueType();
    uint64_t Count = Ty->isArrayTy() ? Ty->getArrayNumElements() : 1;
    Type *Element = Ty->isArrayTy() ? Ty->getArrayElementType() : Ty;
    uint64_t Size =
        Count * std::max(Element->getScalarSizeInBits(), MinBits) / 8;
    TotalSize += Size;
    if (Size >= LargestSize)
      std::tie(LargestGlobal, LargestSize) = std::pair(&Global, Size);
  }
  if (LargestGlobal && !Stage.HasThreadGroup)
    report(findAccess(*LargestGlobal), Diag::GroupSharedRequiresThreadGroup);
  else if (TotalSize > MaxGroupSharedSize)
    report(findAccess(*LargestGlobal),
           {Diag::GroupSharedSizeLimit, TotalSize, MaxGroupSharedSize});
}

void CodeChecker::checkFunction(const Function &F) {
  // Unrolling and scalarization duplicate errors, so stop after the first.
  for (const Instruction &I : instructions(F)) {
    checkInstruction(I);
    if (hasErrors(F.getContext()))
      break;
  }
  checkGroupShared(F);
}

PreservedAnalyses CheckCodePass::run(Module &M, ModuleAnalysisManager &MAM) {
  const ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  for (const EntryInfo &Entry : Info.Entries)
    CodeChecker(Info, Entry).checkFunction(Entry.getFunction(M));
  return PreservedAnalyses::all();
}
