//===- PointerMerges.cpp - Eliminates phis and selects of pointers --------===//

#include "Transforms/Utils/PointerMerges.h"
#include "Analysis/Address.h"
#include "Support/Diagnostics.h"
#include "Support/IRNames.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace dxfold;

namespace {
/// An address in which only integers vary.
struct AddressCase {
  /// A constant, an alloca, or a call to clone with new integer operands.
  Value *Origin;
  int64_t Constant;
  SmallVector<int64_t, 2> Scales;
  /// The integer operands of the origin, then an i32 for each scale.
  SmallVector<Value *, 4> Integers;

  Value *&getIndexByScale(int64_t Scale) {
    return Integers.end()[find(Scales, Scale) - Scales.end()];
  }
};

/// The possible addresses of a pointer, and the index that selects one of them.
struct AddressSwitch {
  Value *Selector = nullptr;
  SmallVector<AddressCase, 1> Cases;
};

using MergeSet = SmallSetVector<Instruction *, 4>;

class MergeResolver {
public:
  explicit MergeResolver(Function &F)
      : DL(F.getDataLayout()), B(F.getContext()) {}

  void rewriteAccess(Instruction *Access);

private:
  AddressSwitch evaluatePointer(Value *Pointer, Instruction *InsertPt);
  void addOffset(AddressCase &Dest, const LinearSum &Offset, bool IsLoopStep);
  MergeSet collectCycle(Instruction *Merge);
  SmallVector<AddressCase, 1> collectCases(const MergeSet &Cycle);
  void resolveMerge(Instruction *Merge);
  AddressSwitch evaluateIncoming(Use &Edge, const MergeSet &Cycle,
                                 ArrayRef<AddressCase> Cases);
  Value *emitCasePointer(const AddressCase &C, Type *PointerTy);
  void rewriteComparison(ICmpInst &Compare);
  void splitByCases(Use &U, const AddressSwitch &Pointer);

  const DataLayout &DL;
  IRBuilder<> B;
  DenseMap<Value *, AddressSwitch> ResolvedMerges;
};
} // namespace

static bool isPointerMerge(const Value *V) {
  return isa<PHINode, SelectInst>(V) && V->getType()->isPointerTy();
}

static iterator_range<Use *> getIncomingUses(Instruction *Merge) {
  return drop_begin(Merge->operands(), isa<SelectInst>(Merge));
}

/// The insertion point for the values on one incoming edge of a merge.
static Instruction *getEdgeInsertPoint(const Use &Edge) {
  if (auto *Phi = dyn_cast<PHINode>(Edge.getUser()))
    return Phi->getIncomingBlock(Edge)->getTerminator();
  return cast<Instruction>(Edge.getUser());
}

/// Whether \p V is one of the calls that convert integers to a handle, or a
/// handle to a pointer.
static bool isOriginCall(const Value *V) {
  return isa<CallInst>(V) && !V->getType()->isIntOrIntVectorTy();
}

static void collectIntegers(Value *Origin, SmallVectorImpl<Value *> &Integers) {
  if (!isOriginCall(Origin))
    return;
  for (Value *Argument : cast<CallInst>(Origin)->args())
    if (Argument->getType()->isIntOrIntVectorTy())
      Integers.push_back(Argument);
    else
      collectIntegers(Argument, Integers);
}

/// Whether two origins differ only in an element index, a coordinate or a
/// binding index. Handles that may refer to different resources are not merged.
static bool isSameOrigin(const Value *X, const Value *Y) {
  if (X == Y || !isOriginCall(X) || !isOriginCall(Y))
    return X == Y;
  const auto *A = cast<CallInst>(X), *B = cast<CallInst>(Y);
  if (A->getCalledOperand() != B->getCalledOperand() ||
      A->getMetadata(ResourceAttachment) !=
          B->getMetadata(ResourceAttachment) ||
      A->getMetadata(TypeAttachment) != B->getMetadata(TypeAttachment))
    return false;
  // A constant may be a member offset or a register, which must stay constant.
  return all_of(zip(A->args(), B->args()), [](auto Pair) {
    const Value *P = std::get<0>(Pair), *Q = std::get<1>(Pair);
    return isSameOrigin(P, Q) || (P->getType()->isIntegerTy() &&
                                  !(isa<Constant>(P) && isa<Constant>(Q)));
  });
}

static const AddressCase *findMatchingCase(ArrayRef<AddressCase> Cases,
                                           const AddressCase &C) {
  return find_if(Cases, [&](const AddressCase &Candidate) {
    return Candidate.Constant == C.Constant &&
           isSameOrigin(Candidate.Origin, C.Origin);
  });
}

static void addScale(AddressCase &C, int64_t Scale, Value *Zero) {
  if (!is_contained(C.Scales, Scale)) {
    C.Scales.push_back(Scale);
    C.Integers.push_back(Zero);
  }
}

/// If \p IsLoopStep is set, the constant in \p Offset is a pointer increment in
/// a loop, and is accumulated as a variable term.
void MergeResolver::addOffset(AddressCase &Dest, const LinearSum &Offset,
                              bool IsLoopStep) {
  auto AddTerm = [&](Value *Index, int64_t Scale) {
    addScale(Dest, Scale, B.getInt32(0));
    Value *&Sum = Dest.getIndexByScale(Scale);
    Index = B.CreateSExtOrTrunc(Index, B.getInt32Ty());
    Sum = Sum == B.getInt32(0) ? Index : B.CreateAdd(Sum, Index);
  };
  for (const Term &T : Offset.Terms)
    AddTerm(T.Index, T.Scale);
  if (!IsLoopStep)
    Dest.Constant += Offset.Constant;
  else if (Offset.Constant)
    AddTerm(B.getInt32(1), Offset.Constant);
}

AddressSwitch MergeResolver::evaluatePointer(Value *Pointer,
                                             Instruction *InsertPt) {
  Address Base = evaluateAddress(Pointer, DL);
  AddressSwitch Result;
  if (isPointerMerge(Base.Origin)) {
    resolveMerge(cast<Instruction>(Base.Origin));
    Result = ResolvedMerges[Base.Origin];
  } else {
    Result = {B.getInt32(0), {{Base.Origin, 0}}};
    collectIntegers(Base.Origin, Result.Cases.front().Integers);
  }
  B.SetInsertPoint(InsertPt);
  for (AddressCase &C : Result.Cases)
    addOffset(C, Base.Offset, /*IsLoopStep=*/false);
  return Result;
}

/// Returns the strongly connected component of merges that contains \p Merge.
MergeSet MergeResolver::collectCycle(Instruction *Merge) {
  MergeSet Ancestors, Cycle;
  DenseMap<Value *, SmallVector<Instruction *, 2>> MergeUsers;
  Ancestors.insert(Merge);
  for (unsigned I = 0; I < Ancestors.size(); ++I) {
    for (Value *Incoming : getIncomingUses(Ancestors[I])) {
      Value *Origin = getPointerOrigin(Incoming);
      if (isPointerMerge(Origin) && !ResolvedMerges.contains(Origin)) {
        MergeUsers[Origin].push_back(Ancestors[I]);
        Ancestors.insert(cast<Instruction>(Origin));
      }
    }
  }
  Cycle.insert(Merge);
  for (unsigned I = 0; I < Cycle.size(); ++I)
    Cycle.insert_range(MergeUsers[Cycle[I]]);
  return Cycle;
}

static bool isDerivedFromCycle(const MergeSet &Cycle, Value *Pointer) {
  return Cycle.contains(dyn_cast<Instruction>(getPointerOrigin(Pointer)));
}

SmallVector<AddressCase, 1> MergeResolver::collectCases(const MergeSet &Cycle) {
  SmallVector<AddressCase, 1> Cases;
  SmallVector<int64_t, 2> StepScales;
  for (Instruction *Merge : Cycle) {
    for (Use &Edge : getIncomingUses(Merge)) {
      if (isDerivedFromCycle(Cycle, Edge)) {
        LinearSum Step = evaluateAddress(Edge, DL).Offset;
        for (const Term &T : Step.Terms)
          StepScales.push_back(T.Scale);
        if (Step.Constant)
          StepScales.push_back(Step.Constant);
        continue;
      }
      for (const AddressCase &C :
           evaluatePointer(Edge, getEdgeInsertPoint(Edge)).Cases) {
        size_t CaseIndex = findMatchingCase(Cases, C) - Cases.begin();
        if (CaseIndex == Cases.size())
          Cases.push_back(C);
        for (int64_t Scale : C.Scales)
          addScale(Cases[CaseIndex], Scale, B.getInt32(0));
      }
    }
  }
  for (AddressCase &C : Cases)
    for (int64_t Scale : StepScales)
      addScale(C, Scale, B.getInt32(0));
  return Cases;
}

/// The pointer on \p Edge in terms of \p Cases.
AddressSwitch MergeResolver::evaluateIncoming(Use &Edge, const MergeSet &Cycle,
                                              ArrayRef<AddressCase> Cases) {
  if (isDerivedFromCycle(Cycle, Edge)) {
    Address Step = evaluateAddress(Edge, DL);
    AddressSwitch Result = ResolvedMerges[Step.Origin];
    B.SetInsertPoint(getEdgeInsertPoint(Edge));
    for (AddressCase &C : Result.Cases)
      addOffset(C, Step.Offset, /*IsLoopStep=*/true);
    return Result;
  }

  AddressSwitch Source = evaluatePointer(Edge, getEdgeInsertPoint(Edge));
  AddressSwitch Result{nullptr, SmallVector<AddressCase, 1>(Cases)};
  for (AddressCase &C : Result.Cases)
    for (Value *&Integer : C.Integers)
      if (!isa<Constant>(Integer))
        Integer = Constant::getNullValue(Integer->getType());
  for (auto [I, C] : enumerate(Source.Cases)) {
    size_t CaseIndex = findMatchingCase(Cases, C) - Cases.begin();
    AddressCase &Target = Result.Cases[CaseIndex];
    std::copy(C.Integers.begin(), C.Integers.end() - C.Scales.size(),
              Target.Integers.begin());
    for (int64_t Scale : Target.Scales)
      Target.getIndexByScale(Scale) = is_contained(C.Scales, Scale)
                                          ? C.getIndexByScale(Scale)
                                          : B.getInt32(0);
    Value *NewSelector = B.getInt32(CaseIndex);
    Result.Selector =
        I ? B.CreateSelect(B.CreateICmpEQ(Source.Selector, B.getInt32(I)),
                           NewSelector, Result.Selector)
          : NewSelector;
  }
  return Result;
}

static SmallVector<Value **> collectIntegerSlots(AddressSwitch &Pointer) {
  SmallVector<Value **> Integers = {&Pointer.Selector};
  for (AddressCase &C : Pointer.Cases)
    for (Value *&Integer : C.Integers)
      Integers.push_back(&Integer);
  return Integers;
}

void MergeResolver::resolveMerge(Instruction *Root) {
  if (ResolvedMerges.contains(Root))
    return;
  MergeSet Cycle = collectCycle(Root);
  AddressSwitch Prototype{B.getInt32(0), collectCases(Cycle)};
  for (Instruction *Merge : Cycle) {
    AddressSwitch &Merged = ResolvedMerges[Merge] = Prototype;
    for (Value **Integer : collectIntegerSlots(Merged)) {
      Instruction *IntegerMerge = Merge->clone();
      IntegerMerge->mutateType((*Integer)->getType());
      IntegerMerge->insertBefore(Merge->getIterator());
      *Integer = IntegerMerge;
    }
  }
  for (Instruction *Merge : Cycle) {
    for (Use &Edge : getIncomingUses(Merge)) {
      // The integer selects are moved after the operands that are emitted here.
      AddressSwitch Incoming = evaluateIncoming(Edge, Cycle, Prototype.Cases);
      for (auto [IntegerMerge, Integer] :
           zip(collectIntegerSlots(ResolvedMerges[Merge]),
               collectIntegerSlots(Incoming))) {
        auto *Merged = cast<Instruction>(*IntegerMerge);
        Merged->setOperand(Edge.getOperandNo(), *Integer);
        Merged->moveBefore(Merge->getIterator());
      }
    }
  }
  for (Instruction *Merge : Cycle) {
    // A phi may list a predecessor twice, and must have the same value for
    // both.
    for (Value **Integer : collectIntegerSlots(ResolvedMerges[Merge]))
      if (auto *Phi = dyn_cast<PHINode>(*Integer))
        for (BasicBlock *Incoming : Phi->blocks())
          Phi->setIncomingValueForBlock(
              Incoming, Phi->getIncomingValueForBlock(Incoming));
  }
}

/// Returns the constant that all incoming values of \p Integer are equal to, or
/// else \p Integer. Constant operands of an origin must stay constant.
static Value *foldConstantMerge(Value *Integer) {
  SmallSetVector<Value *, 8> Sources;
  Sources.insert(Integer);
  Value *UniqueSource = nullptr;
  for (unsigned I = 0; I < Sources.size(); ++I) {
    if (isa<PHINode, SelectInst>(Sources[I]))
      for (Value *Incoming : getIncomingUses(cast<Instruction>(Sources[I])))
        Sources.insert(Incoming);
    else if (std::exchange(UniqueSource, Sources[I]))
      return Integer;
  }
  return isa_and_nonnull<Constant>(UniqueSource) ? UniqueSource : Integer;
}

static Value *emitOrigin(IRBuilderBase &B, Value *Origin,
                         ArrayRef<Value *> &Integers) {
  if (!isOriginCall(Origin))
    return Origin;
  auto *Call = cast<CallInst>(cast<CallInst>(Origin)->clone());
  for (Use &Argument : Call->args())
    Argument.set(Argument->getType()->isIntOrIntVectorTy()
                     ? foldConstantMerge(Integers.consume_front())
                     : emitOrigin(B, Argument, Integers));
  return B.Insert(Call);
}

Value *MergeResolver::emitCasePointer(const AddressCase &C, Type *PointerTy) {
  ArrayRef<Value *> Integers = C.Integers;
  Value *Origin = emitOrigin(B, C.Origin, Integers);
  LinearSum Offset{C.Constant};
  for (auto [Index, Scale] : zip_equal(Integers, C.Scales))
    Offset.add(Index, Scale);
  return emitPointer(B, B.CreateAddrSpaceCast(Origin, PointerTy), Offset);
}

/// Loops that initialize an array compare two pointers into it.
void MergeResolver::rewriteComparison(ICmpInst &Compare) {
  AddressSwitch LHS = evaluatePointer(Compare.getOperand(0), &Compare);
  AddressSwitch RHS = evaluatePointer(Compare.getOperand(1), &Compare);
  if (LHS.Cases.size() != 1 || RHS.Cases.size() != 1 ||
      LHS.Cases[0].Origin != RHS.Cases[0].Origin)
    reportInternalError("comparison of pointers with different origins",
                        &Compare);
  for (auto [Operand, Pointer] : zip(Compare.operands(), ArrayRef{LHS, RHS})) {
    AddressCase C = Pointer.Cases.front();
    LinearSum Offset{C.Constant};
    for (int64_t Scale : C.Scales)
      Offset.add(C.getIndexByScale(Scale), Scale);
    Operand.set(Offset.emit(B));
  }
}

void MergeResolver::splitByCases(Use &U, const AddressSwitch &Pointer) {
  auto *Access = cast<Instruction>(U.getUser());
  BasicBlock *Head = Access->getParent();
  BasicBlock *Tail = Head->splitBasicBlock(Access);
  Head->getTerminator()->eraseFromParent();
  auto *Switch = SwitchInst::Create(Pointer.Selector, Tail, 0, Head);
  PHINode *Result = nullptr;
  if (!Access->use_empty()) {
    Result = PHINode::Create(Access->getType(), 0, "", Tail->begin());
    Access->replaceAllUsesWith(Result);
  }
  SmallVector<Instruction *, 2> Copies;
  for (auto [I, C] : enumerate(Pointer.Cases)) {
    auto *CaseBB =
        BasicBlock::Create(B.getContext(), "", Head->getParent(), Tail);
    if (I)
      Switch->addCase(B.getInt32(I), CaseBB);
    else
      Switch->setDefaultDest(CaseBB);
    Instruction *Copy = Copies.emplace_back(Access->clone());
    Copy->insertBefore(BranchInst::Create(Tail, CaseBB)->getIterator());
    B.SetInsertPoint(Copy);
    Copy->setOperand(U.getOperandNo(), emitCasePointer(C, U->getType()));
    if (Result)
      Result->addIncoming(Copy, CaseBB);
  }
  Access->eraseFromParent();
  for (Instruction *Copy : Copies)
    rewriteAccess(Copy);
}

void MergeResolver::rewriteAccess(Instruction *Access) {
  for (Use &U : Access->operands()) {
    if (!U->getType()->isPointerTy() || !isPointerMerge(getPointerOrigin(U)))
      continue;
    if (auto *Compare = dyn_cast<ICmpInst>(Access))
      return rewriteComparison(*Compare);
    AddressSwitch Pointer = evaluatePointer(U, Access);
    if (Pointer.Cases.size() > 1)
      return splitByCases(U, Pointer);
    U.set(Pointer.Cases.empty()
              ? PoisonValue::get(U->getType())
              : emitCasePointer(Pointer.Cases.front(), U->getType()));
  }
}

void dxfold::resolvePointerMerges(Function &F) {
  SmallSetVector<Instruction *, 8> Pointers, Accesses;
  for (Instruction &I : instructions(F))
    if (isPointerMerge(&I))
      Pointers.insert(&I);
  for (unsigned I = 0; I < Pointers.size(); ++I) {
    for (User *U : Pointers[I]->users()) {
      bool IsDerivedPointer =
          isPointerMerge(U) || isa<GetElementPtrInst, AddrSpaceCastInst>(U);
      (IsDerivedPointer ? Pointers : Accesses).insert(cast<Instruction>(U));
    }
  }
  MergeResolver Resolver(F);
  for (Instruction *Access : Accesses)
    Resolver.rewriteAccess(Access);
  for (Instruction *Pointer : Pointers)
    Pointer->dropAllReferences();
  for (Instruction *Pointer : Pointers)
    Pointer->eraseFromParent();
}
