//===- MergeAccesses.cpp - Merges and narrows raw buffer accesses ---------===//

#include "Transforms/Optimize/MergeAccesses.h"
#include "Analysis/FoldedForm.h"
#include "Analysis/MemoryState.h"
#include "Model/Layout.h"
#include "Transforms/Optimize/RetainResources.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"
#include <deque>

using namespace llvm;
using namespace dxfold;

namespace {
/// Identifies a region, within which accesses are at constant distances from
/// each other. The elements are the handle, the structured element index or
/// null, the variable term of the byte offset, and the index of a range of
/// constant offsets that is either entirely in bounds or entirely out of
/// bounds.
using RegionKey = std::tuple<Value *, Value *, Value *, int64_t>;

struct Access {
  CallInst *Call;
  RegionKey Key;
  int64_t Offset;
  unsigned ComponentSize;
};

/// One scalar of an access.
struct AccessComponent {
  CallInst *Call;
  unsigned Index;
  unsigned Size;
  int64_t Offset;
  /// The index of the access within its group, in program order.
  unsigned AccessIndex;

  Type *getType() const { return getOverload(*Call); }
  Value *getStoredValue() const {
    return getOperands(*Call, Operand::Value)[Index];
  }
};

/// Loads, or stores, of one region that may be reordered with each other.
struct AccessGroup {
  SmallVector<CallInst *, 4> Calls;
  SmallVector<AccessComponent, 8> Components;

  void addAccess(const Access &A, unsigned Mask);
};

class AccessMerger {
public:
  AccessMerger(const ModuleInfo &Info, const DataLayout &DL,
               const DominatorTree &DT)
      : Info(Info), DL(DL), DT(DT),
        Layouts(LayoutRules::Structured, Info.Options.Native16Bit) {}
  void visitBlock(BasicBlock &Block);
  void rewriteAccesses(Function &F);

private:
  std::optional<Access> analyzeAccess(CallInst &Call, Op Opcode);
  void visitLoad(const Access &Load);
  void visitStore(const Access &Store);
  bool mayOverlapStores(const Access &A, unsigned Mask) const;
  void closeStoreGroup();
  CallInst *emitMergedAccess(IRBuilder<> &B, ArrayRef<AccessComponent> Range,
                             const AccessComponent &Anchor);
  void rewriteLoads(AccessGroup &G);
  void rewriteStores(AccessGroup &G);

  const ModuleInfo &Info;
  const DataLayout &DL;
  const DominatorTree &DT;
  LayoutEngine Layouts;
  std::deque<AccessGroup> Loads, Stores;
  /// The groups that a later load may be added to.
  SmallDenseMap<RegionKey, AccessGroup *> ConstantLoads, WritableLoads;
  /// The most recently written region, and the byte offsets written in it since
  /// the last write to any other region. Any two regions may alias.
  RegionKey WrittenRegion = {};
  SmallDenseSet<int64_t, 32> WrittenBytes;
  AccessGroup *OpenStoreGroup = nullptr;
  SmallVector<WeakVH> OverwrittenValues;
};
} // namespace

void AccessGroup::addAccess(const Access &A, unsigned Mask) {
  for (unsigned I = 0; I < MaxComponentsPerAccess; ++I)
    if (Mask >> I & 1)
      Components.push_back({A.Call, I, A.ComponentSize,
                            A.Offset + I * A.ComponentSize,
                            unsigned(Calls.size())});
  Calls.push_back(A.Call);
}

std::optional<Access> AccessMerger::analyzeAccess(CallInst &Call, Op Opcode) {
  if (Opcode != Op::RawBufferLoad && Opcode != Op::RawBufferStore)
    return std::nullopt;
  const Resource *Buffer = getResource(Call, Info);
  bool IsLoad = Opcode == Op::RawBufferLoad;
  // Other threads may observe the order of coherent accesses.
  if (!Buffer || Buffer->IsGloballyCoherent ||
      (IsLoad && getUsedFieldMask(Call) >> StatusFieldIndex))
    return std::nullopt;

  auto [Base, Offset] = LinearValue::decompose(getByteOffset(Call, *Buffer));
  Access A = {&Call,
              {getOperand(Call, Operand::Handle), nullptr, Base, 0},
              Offset,
              getOverload(Call)->getScalarSizeInBits() / 8};
  unsigned TrailingZeros =
      Base ? computeKnownBits(Base, DL).countMinTrailingZeros() : 32;
  if (Buffer->Kind != dxil::ResourceKind::StructuredBuffer) {
    std::get<3>(A.Key) = A.Offset >> TrailingZeros;
    return A;
  }

  // An access that may be outside its element, such as a[i - 1], must not be
  // merged with one inside it, such as a[i]. Ranges are therefore numbered from
  // the end of the element.
  int64_t Stride = int64_t(1) << TrailingZeros;
  if (const APInt *Factor = nullptr;
      Base &&
      PatternMatch::match(
          Base, PatternMatch::m_Mul(PatternMatch::m_Value(),
                                    PatternMatch::m_StrictlyPositive(Factor))))
    Stride = Factor->getSExtValue();
  // IR from upstream Clang has no ContentType.
  int64_t ElementSize =
      Buffer->ContentType ? Layouts.getLayout(*Buffer->ContentType).Size : 0;
  std::get<1>(A.Key) = getOperand(Call, Operand::Index);
  std::get<3>(A.Key) =
      2 * divideFloorSigned(A.Offset - ElementSize, Stride) + (A.Offset < 0);
  return A;
}

static auto getByteRange(const Access &A, unsigned Mask) {
  return seq<int64_t>(A.Offset, A.Offset + bit_width(Mask) * A.ComponentSize);
}

bool AccessMerger::mayOverlapStores(const Access &A, unsigned Mask) const {
  return A.Key != WrittenRegion ||
         any_of(getByteRange(A, Mask),
                [&](int64_t Byte) { return WrittenBytes.contains(Byte); });
}

void AccessMerger::closeStoreGroup() {
  OpenStoreGroup = nullptr;
  WrittenRegion = {};
  WrittenBytes.clear();
}

void AccessMerger::visitLoad(const Access &Load) {
  unsigned Mask = getUsedFieldMask(*Load.Call);
  bool IsConstant = Load.Call->doesNotAccessMemory();
  if (!IsConstant && !WrittenBytes.empty() && mayOverlapStores(Load, Mask)) {
    closeStoreGroup();
    WritableLoads.clear();
  }
  AccessGroup *&G = (IsConstant ? ConstantLoads : WritableLoads)[Load.Key];
  if (!G || !DT.dominates(G->Calls.back()->getParent(), Load.Call->getParent()))
    G = &Loads.emplace_back();
  G->addAccess(Load, Mask);
}

void AccessMerger::visitStore(const Access &Store) {
  if (Store.Key != WrittenRegion) {
    AccessGroup *RegionLoads =
        WrittenBytes.empty() ? WritableLoads.lookup(Store.Key) : nullptr;
    WritableLoads.clear();
    if (RegionLoads)
      WritableLoads[Store.Key] = RegionLoads;
    closeStoreGroup();
    WrittenRegion = Store.Key;
    OpenStoreGroup = &Stores.emplace_back();
  }
  unsigned Mask = getConstantOperand(*Store.Call, Operand::Mask);
  WrittenBytes.insert_range(getByteRange(Store, Mask));
  OpenStoreGroup->addAccess(Store, Mask);
}

void AccessMerger::visitBlock(BasicBlock &Block) {
  WritableLoads.clear();
  closeStoreGroup();
  for (Instruction &I : Block) {
    std::optional<Op> Opcode = getOp(&I);
    if (std::optional<Access> A =
            Opcode ? analyzeAccess(cast<CallInst>(I), *Opcode) : std::nullopt) {
      Opcode == Op::RawBufferLoad ? visitLoad(*A) : visitStore(*A);
    } else if (Opcode ? I.mayReadOrWriteMemory() : I.isAtomic()) {
      if (I.mayWriteToMemory() || !WrittenBytes.empty())
        WritableLoads.clear();
      closeStoreGroup();
    }
  }
}

/// Returns the longest prefix of \p Components, which are sorted by offset,
/// that one op can access. \p AllowGaps lets a load span unused bytes.
static ArrayRef<AccessComponent>
findMergeablePrefix(ArrayRef<AccessComponent> Components, bool AllowGaps) {
  const AccessComponent &First = Components.front();
  int64_t PreviousOffset = First.Offset;
  return Components.take_while([&](const AccessComponent &C) {
    int64_t Distance = C.Offset - First.Offset;
    return C.Size == First.Size && Distance % C.Size == 0 &&
           Distance < MaxComponentsPerAccess * C.Size &&
           (C.Size < 8 || C.getType() == First.getType()) &&
           (AllowGaps ||
            C.Offset - std::exchange(PreviousOffset, C.Offset) <= C.Size);
  });
}

static unsigned getIndexInRange(const AccessComponent &C,
                                ArrayRef<AccessComponent> Range) {
  return (C.Offset - Range.front().Offset) / C.Size;
}

/// Returns the overload type that needs the fewest bitcasts.
static Type *selectOverloadType(ArrayRef<AccessComponent> Range) {
  auto CountSameType = [&](const AccessComponent &Reference) {
    return count_if(Range, [&](const AccessComponent &C) {
      return C.getType() == Reference.getType();
    });
  };
  const AccessComponent *Other = find_if(Range, [&](const AccessComponent &C) {
    return C.getType() != Range.front().getType();
  });
  return Other != Range.end() &&
                 CountSameType(*Other) > CountSameType(Range.front())
             ? Other->getType()
             : Range.front().getType();
}

/// Emits an access to \p Range before the call of \p Anchor. The caller sets
/// the value operands of a store.
CallInst *AccessMerger::emitMergedAccess(IRBuilder<> &B,
                                         ArrayRef<AccessComponent> Range,
                                         const AccessComponent &Anchor) {
  CallInst &OldCall = *Anchor.Call;
  const Resource &Buffer = *getResource(OldCall, Info);
  B.SetInsertPoint(&OldCall);
  Value *Offset = B.getInt32(uint32_t(Range.front().Offset));
  if (Value *Base = LinearValue::decompose(getByteOffset(OldCall, Buffer)).Base)
    Offset = Range.front().Offset ? B.CreateAdd(Base, Offset) : Base;

  CallInst *NewCall = createOp(B, *getOp(&OldCall), selectOverloadType(Range),
                               {getOperand(OldCall, Operand::Handle),
                                getOperand(OldCall, Operand::Index)});
  NewCall->setAttributes(OldCall.getAttributes());
  getByteOffset(*NewCall, Buffer).set(Offset);
  setOperand(*NewCall, Operand::Mask,
             B.getInt8(maskTrailingOnes<unsigned>(
                 getIndexInRange(Range.back(), Range) + 1)));
  setOperand(*NewCall, Operand::Alignment,
             getOperand(OldCall, Operand::Alignment));
  return NewCall;
}

static bool isEarlier(const AccessComponent &A, const AccessComponent &B) {
  return A.AccessIndex < B.AccessIndex;
}
static bool hasLowerOffset(const AccessComponent &A, const AccessComponent &B) {
  return std::tie(A.Offset, A.AccessIndex) < std::tie(B.Offset, B.AccessIndex);
}

void AccessMerger::rewriteLoads(AccessGroup &G) {
  IRBuilder<> B(G.Calls.front());
  if (unsigned UsedMask = getUsedFieldMask(*G.Calls.front());
      G.Calls.size() == 1 && UsedMask & 1)
    return setOperand(
        *G.Calls.front(), Operand::Mask,
        B.getInt8(maskTrailingOnes<unsigned>(bit_width(UsedMask))));
  sort(G.Components, hasLowerOffset);
  SmallDenseMap<std::pair<CallInst *, unsigned>, Value *, 16> Values;
  for (ArrayRef<AccessComponent> Remaining = G.Components;
       !Remaining.empty();) {
    ArrayRef<AccessComponent> Range =
        findMergeablePrefix(Remaining, /*AllowGaps=*/true);
    Remaining = Remaining.drop_front(Range.size());
    CallInst *Load = emitMergedAccess(B, Range, *min_element(Range, isEarlier));
    for (const AccessComponent &C : Range)
      Values[{C.Call, C.Index}] = B.CreateBitCast(
          B.CreateExtractValue(Load, getIndexInRange(C, Range)), C.getType());
  }
  for (CallInst *OldCall : G.Calls)
    replaceFields(*OldCall,
                  [&](unsigned Field) { return Values[{OldCall, Field}]; });
}

/// Removes the overwritten \p Components, and appends their values to
/// \p OverwrittenValues. Returns false if a component is partially overwritten.
static bool
removeOverwrittenComponents(SmallVectorImpl<AccessComponent> &Components,
                            SmallVectorImpl<WeakVH> &OverwrittenValues) {
  SmallVector<AccessComponent, 8> LiveComponents;
  for (const AccessComponent &C : Components) {
    if (LiveComponents.empty() ||
        LiveComponents.back().Offset + LiveComponents.back().Size <= C.Offset)
      LiveComponents.push_back(C);
    else if (LiveComponents.back().Offset == C.Offset &&
             LiveComponents.back().Size == C.Size)
      OverwrittenValues.push_back(
          std::exchange(LiveComponents.back(), C).getStoredValue());
    else
      return false;
  }
  Components = std::move(LiveComponents);
  return true;
}

void AccessMerger::rewriteStores(AccessGroup &G) {
  sort(G.Components, hasLowerOffset);
  if (G.Calls.size() == 1 ||
      !removeOverwrittenComponents(G.Components, OverwrittenValues))
    return;
  IRBuilder<> B(G.Calls.front());
  for (ArrayRef<AccessComponent> Remaining = G.Components;
       !Remaining.empty();) {
    ArrayRef<AccessComponent> Range =
        findMergeablePrefix(Remaining, /*AllowGaps=*/false);
    Remaining = Remaining.drop_front(Range.size());
    CallInst *Store =
        emitMergedAccess(B, Range, *max_element(Range, isEarlier));
    B.SetInsertPoint(Store);
    for (auto [Data, C] : zip(getOperands(*Store, Operand::Value), Range))
      Data.set(B.CreateBitCast(C.getStoredValue(), Data->getType()));
  }
  for (CallInst *OldCall : G.Calls)
    OldCall->eraseFromParent();
}

void AccessMerger::rewriteAccesses(Function &F) {
  for (AccessGroup &G : Loads)
    rewriteLoads(G);
  for (AccessGroup &G : Stores)
    rewriteStores(G);
  retainOverwrittenResources(F, OverwrittenValues);
}

PreservedAnalyses MergeAccessesPass::run(Function &F,
                                         FunctionAnalysisManager &FAM) {
  AccessMerger Merger(getModuleInfo(F, FAM), F.getDataLayout(),
                      FAM.getResult<DominatorTreeAnalysis>(F));
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    Merger.visitBlock(*Block);
  Merger.rewriteAccesses(F);
  return preserveCFG();
}
