//===- LegalizeOps.cpp - Legalizes the operands of dx.op calls ------------===//

#include "Transforms/Legalize/LegalizeOps.h"
#include "Analysis/FoldedForm.h"
#include "Model/Layout.h"
#include "Transforms/Utils/SimplifyOp.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;
using dxil::ResourceKind;

namespace {
/// The number of operands of each kind in an access to one kind of resource.
struct OperandCounts {
  unsigned Coords;
  unsigned Offsets;
  unsigned Dimensions;
};

/// Rewrites one load or store.
class AccessLegalizer {
public:
  AccessLegalizer(CallInst &Access, const Resource &R, ShaderModel Model)
      : Access(Access), R(R), Model(Model), B(&Access), Opcode(*getOp(&Access)),
        Overload(getOverload(Access)) {}

  void legalizeLoad();
  void legalizeRawStore();
  void legalizeTypedStore();

private:
  bool isRaw() const {
    return Opcode == Op::RawBufferLoad || Opcode == Op::RawBufferStore;
  }
  bool needsWordSplit() const {
    return Overload->getScalarSizeInBits() == 64 &&
           (!isRaw() || Model < ShaderModel(6, 3));
  }
  Type *getComponentType() {
    return needsWordSplit() ? B.getInt32Ty() : Overload;
  }
  CallInst *emitPartialAccess(unsigned FirstComponent, unsigned Mask);
  void appendComponents(Value *V, SmallVectorImpl<Value *> &Components);
  Value *combineWords(Value *Low, Value *High);

  CallInst &Access;
  const Resource &R;
  ShaderModel Model;
  IRBuilder<> B;
  Op Opcode;
  Type *Overload;
};
} // namespace

/// Emits an access that starts at \p FirstComponent, with undef value operands.
CallInst *AccessLegalizer::emitPartialAccess(unsigned FirstComponent,
                                             unsigned Mask) {
  Op NewOpcode = Opcode;
  if (isRaw() && Model < ShaderModel(6, 2))
    NewOpcode = Opcode == Op::RawBufferLoad ? Op::BufferLoad : Op::BufferStore;
  unsigned ComponentSize = getComponentType()->getScalarSizeInBits() / 8;

  // The operands of the older ops are a prefix of the operands of the raw ops.
  SmallVector<Value *, 12> Operands;
  for (auto [Parameter, Argument] :
       zip(getOpInfo(NewOpcode).Operands, drop_begin(Access.args()))) {
    Value *V = Argument;
    if (Parameter.Name == Operand::Value)
      V = nullptr;
    else if (Parameter.Name == Operand::Mask)
      V = B.getInt8(Mask);
    else if (Parameter.Name == Operand::Alignment)
      V = B.getInt32(std::min<uint64_t>(cast<ConstantInt>(V)->getZExtValue(),
                                        ComponentSize));
    else if (FirstComponent && &Argument == &getByteOffset(Access, R))
      V = B.CreateAdd(V, B.getInt32(FirstComponent * ComponentSize));
    Operands.push_back(V);
  }
  CallInst *PartialAccess =
      createOp(B, NewOpcode, getComponentType(), Operands);
  PartialAccess->setAttributes(Access.getAttributes());
  return PartialAccess;
}

void AccessLegalizer::appendComponents(Value *V,
                                       SmallVectorImpl<Value *> &Components) {
  if (!needsWordSplit()) {
    Components.push_back(V);
  } else if (!V) {
    Components.append(2, nullptr);
  } else if (Overload->isDoubleTy() && !isa<Constant>(V)) {
    Value *Words = createOp(B, Op::SplitDouble, Overload, {V});
    Components.push_back(B.CreateExtractValue(Words, 0));
    Components.push_back(B.CreateExtractValue(Words, 1));
  } else {
    V = B.CreateBitCast(V, B.getInt64Ty());
    Components.push_back(B.CreateTrunc(V, B.getInt32Ty()));
    Components.push_back(B.CreateTrunc(B.CreateLShr(V, 32), B.getInt32Ty()));
  }
}

Value *AccessLegalizer::combineWords(Value *Low, Value *High) {
  if (Overload->isDoubleTy())
    return createOp(B, Op::MakeDouble, Overload, {Low, High});
  Low = B.CreateZExt(Low, Overload);
  return B.CreateOr(Low, B.CreateShl(B.CreateZExt(High, Overload), 32));
}

void AccessLegalizer::legalizeLoad() {
  if (!needsWordSplit() && (!isRaw() || Model >= ShaderModel(6, 2)))
    return;
  unsigned ComponentsPerValue = needsWordSplit() ? 2 : 1;
  unsigned UsedMask = getUsedFieldMask(Access);
  unsigned ComponentCount =
      ComponentsPerValue * std::max(1, bit_width(UsedMask & 15));
  if (Value *Mask = getOperand(Access, Operand::Mask); Mask && UsedMask > 15)
    ComponentCount = ComponentsPerValue *
                     cast<ConstantInt>(Mask)->getValue().getActiveBits();

  std::array<CallInst *, 2> Loads = {};
  auto EmitExtract = [&](unsigned LoadIndex, unsigned Field) {
    unsigned First = LoadIndex * MaxComponentsPerAccess;
    if (!Loads[LoadIndex])
      Loads[LoadIndex] = emitPartialAccess(
          First, maskTrailingOnes<unsigned>(
                     std::min(ComponentCount - First, MaxComponentsPerAccess)));
    return B.CreateExtractValue(Loads[LoadIndex], Field);
  };
  replaceFields(Access, [&](unsigned Field) {
    if (Field == StatusFieldIndex || !needsWordSplit())
      return EmitExtract(0, Field);
    Value *Low = EmitExtract(Field / 2, Field % 2 * 2);
    return combineWords(Low, EmitExtract(Field / 2, Field % 2 * 2 + 1));
  });
}

void AccessLegalizer::legalizeRawStore() {
  unsigned Mask = getConstantOperand(Access, Operand::Mask);
  SmallVector<Value *, 8> Components;
  for (auto [I, Data] : enumerate(getOperands(Access, Operand::Value))) {
    Value *DefinedValue =
        isa<UndefValue>(Data) ? Constant::getNullValue(Overload) : Data.get();
    bool IsStored = Mask >> I & 1;
    Data.set(IsStored ? DefinedValue : UndefValue::get(Overload));
    appendComponents(IsStored ? DefinedValue : nullptr, Components);
  }
  if (Model >= ShaderModel(6, 2) && !needsWordSplit() && isMask_32(Mask))
    return;

  for (unsigned First = 0; First < Components.size();) {
    ArrayRef<Value *> Range = ArrayRef(Components)
                                  .drop_front(First)
                                  .take_front(MaxComponentsPerAccess)
                                  .take_while([](Value *V) { return V; });
    if (!Range.empty()) {
      CallInst *PartialAccess =
          emitPartialAccess(First, maskTrailingOnes<unsigned>(Range.size()));
      for (auto [Data, Component] :
           zip(getOperands(*PartialAccess, Operand::Value), Range))
        Data.set(Component);
    }
    First += std::max<size_t>(Range.size(), 1);
  }
  Access.eraseFromParent();
}

/// Instr.WriteMaskForTypedUAVStore: all four components are written and
/// defined.
void AccessLegalizer::legalizeTypedStore() {
  SmallVector<Value *, 8> Components;
  for (Value *Data : getOperands(Access, Operand::Value))
    if (Components.size() < MaxComponentsPerAccess)
      appendComponents(isa<UndefValue>(Data) ? nullptr : Data, Components);
  Value *Padding = Components[0] ? Components[0]
                                 : Constant::getNullValue(getComponentType());

  CallInst *Store = needsWordSplit() ? emitPartialAccess(0, 15) : &Access;
  setOperand(*Store, Operand::Mask, B.getInt8(15));
  for (auto [Data, Component] :
       zip(getOperands(*Store, Operand::Value), Components))
    Data.set(Component ? Component : Padding);
  if (Store != &Access)
    Access.eraseFromParent();
}

static OperandCounts getOperandCounts(ResourceKind Kind) {
  switch (Kind) {
  case ResourceKind::Texture1D:
    return {1, 1, 1};
  case ResourceKind::Texture1DArray:
    return {2, 1, 1};
  case ResourceKind::Texture2D:
  case ResourceKind::Texture2DMS:
    return {2, 2, 2};
  case ResourceKind::Texture2DArray:
  case ResourceKind::Texture2DMSArray:
    return {3, 2, 2};
  case ResourceKind::Texture3D:
    return {3, 3, 3};
  case ResourceKind::TextureCube:
    return {3, 0, 3};
  case ResourceKind::TextureCubeArray:
    return {4, 0, 3};
  case ResourceKind::StructuredBuffer:
    return {2, 0, 0};
  default:
    return {1, 0, 0};
  }
}

/// Whether operand \p Idx of the operands called \p Name must not be undef.
static bool isOperandRequired(const CallInst &Call, const Resource *R,
                              Operand Name, unsigned Idx) {
  if (!R)
    return Name != Operand::Vertex;
  Op Opcode = *getOp(&Call);
  OperandCounts Counts = getOperandCounts(R->Kind);
  bool IsMultisampled = R->Kind == ResourceKind::Texture2DMS ||
                        R->Kind == ResourceKind::Texture2DMSArray;
  switch (Name) {
  case Operand::Coord:
    return Idx <
           (Opcode == Op::CalculateLOD ? Counts.Dimensions : Counts.Coords);
  case Operand::Gradient:
    return Idx % 3 < Counts.Dimensions;
  case Operand::TexelOffset:
    return Idx < Counts.Offsets &&
           !all_of(getOperands(Call, Name), IsaPred<UndefValue>);
  case Operand::ElementOffset:
    return R->Kind == ResourceKind::StructuredBuffer;
  case Operand::Level:
    if (Opcode == Op::GetDimensions)
      return Counts.Dimensions && !IsMultisampled;
    return IsMultisampled || R->Class == dxil::ResourceClass::SRV;
  case Operand::Clamp:
    return false;
  case Operand::Value:
    // The write mask of a store determines which values are required.
    return !getOperand(Call, Operand::Mask) ||
           Opcode == Op::RayQuery_TraceRayInline;
  default:
    return true;
  }
}

static void replaceUndefArguments(CallInst &Call, Op Opcode,
                                  const Resource *R) {
  for (auto [Parameter, Argument] :
       zip(getOpInfo(Opcode).Operands, drop_begin(Call.args()))) {
    if (!isa<UndefValue>(Argument))
      continue;
    unsigned Idx = &Argument - getOperands(Call, Parameter.Name).data();
    Type *Ty = Argument->getType();
    Argument.set(isOperandRequired(Call, R, Parameter.Name, Idx)
                     ? Constant::getNullValue(Ty)
                     : UndefValue::get(Ty));
  }
}

/// Instr.NoIndefiniteAsin and similar rules forbid a constant infinite operand.
static void foldInfiniteOperand(CallInst &Call, Op Opcode) {
  if (Call.arg_size() != 2 || !match(Call.getArgOperand(1), m_Inf()) ||
      !Call.getType()->isFloatingPointTy())
    return;
  Value *Result = getOpInfo(Opcode).UsesDerivatives
                      ? ConstantFP::getNaN(Call.getType())
                      : simplifyOp(Call);
  if (!Result)
    return;
  Call.replaceAllUsesWith(Result);
  Call.eraseFromParent();
}

static void legalizeCall(CallInst &Call, const ModuleInfo &Info) {
  Op Opcode = *getOp(&Call);
  const Resource *R = getResource(Call, Info);
  replaceUndefArguments(Call, Opcode, R);
  if (!R)
    return foldInfiniteOperand(Call, Opcode);

  AccessLegalizer Legalizer(Call, *R, Info.Options.Model);
  switch (Opcode) {
  case Op::RawBufferLoad:
  case Op::BufferLoad:
  case Op::TextureLoad:
    return Legalizer.legalizeLoad();
  case Op::RawBufferStore:
    return Legalizer.legalizeRawStore();
  case Op::BufferStore:
    // A raw store that an earlier run of this pass has lowered keeps its mask.
    if (R->Kind != ResourceKind::TypedBuffer)
      return;
    [[fallthrough]];
  case Op::TextureStore:
  case Op::TextureStoreSample:
    return Legalizer.legalizeTypedStore();
  default:
    return;
  }
}

/// Instr.CBufferOutOfBound. An index can become a constant in a branch that
/// never runs, so this is not an error in the source. Such a load returns zero.
static bool foldRowOutOfBounds(CallInst &Call, const ModuleInfo &Info,
                               LayoutEngine &Layouts) {
  if (getOp(&Call) != Op::CBufferLoadLegacy)
    return false;
  const auto *Row = dyn_cast<ConstantInt>(getOperand(Call, Operand::Index));
  const Resource *Buffer = getResource(Call, Info);
  if (!Row || !Buffer || !Buffer->ContentType ||
      Row->getZExtValue() * RowSize <
          Layouts.getLayout(*Buffer->ContentType).Size)
    return false;
  Constant *Zero =
      Constant::getNullValue(Call.getType()->getStructElementType(0));
  replaceFields(Call, [&](unsigned) { return Zero; });
  return true;
}

PreservedAnalyses LegalizeOpsPass::run(Function &F,
                                       FunctionAnalysisManager &FAM) {
  const ModuleInfo &Info = getModuleInfo(F, FAM);
  SmallVector<CallInst *, 64> Calls;
  // Visit definitions before their users, so that folded constants propagate.
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (getOp(&I))
        Calls.push_back(cast<CallInst>(&I));
  LayoutEngine Layouts(LayoutRules::ConstantBuffer, Info.Options.Native16Bit);
  for (CallInst *Call : Calls)
    if (!foldRowOutOfBounds(*Call, Info, Layouts))
      legalizeCall(*Call, Info);
  return preserveCFG();
}
