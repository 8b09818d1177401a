//===- ForwardCopies.cpp - Forwards reads of a copy to its source ---------===//

#include "Transforms/Normalize/ForwardCopies.h"
#include "Analysis/Address.h"
#include "Transforms/Normalize/Precise.h"
#include "Transforms/Utils/CopyLowering.h"
#include "Transforms/Utils/HandleUtils.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace dxfold;

/// The maximum number of writes to a variable that are scanned for one read.
static constexpr ptrdiff_t MaxScannedWrites = 512;

namespace {
/// An access to a thread-private variable.
struct Access {
  Use *Pointer;
  /// The index of the instruction in reverse post-order.
  unsigned Position;
  int64_t Size;

  Instruction *getInstruction() const {
    return cast<Instruction>(Pointer->getUser());
  }
};

/// The bytes that an access may read or write.
struct ByteExtent {
  int64_t Begin = 0;
  int64_t End = INT64_MAX;

  ByteExtent(const LinearSum &Offset, int64_t Size) {
    if (std::optional<int64_t> MaxOffset = Offset.computeMaxValue()) {
      Begin = Offset.Constant;
      End = *MaxOffset + Size;
    }
  }
  bool overlaps(ByteExtent Other) const {
    return Begin < Other.End && Other.Begin < End;
  }
};

struct WriteAccess : Access {
  ByteExtent Bytes;
};

struct VariableUse {
  SmallVector<WriteAccess, 2> Writes;
  unsigned ReadCount = 0;
  bool IsCopyDest = false;
};

/// The positions from a loop's header to its last block. The range may include
/// code that follows the loop.
struct LoopRange {
  unsigned First;
  unsigned Last;
  /// One plus the index of the latest earlier range that contains First, or
  /// zero.
  unsigned Enclosing = 0;
};

class CopyForwarder {
public:
  explicit CopyForwarder(Function &F) : F(F), DL(F.getDataLayout()) {}

  void run();

private:
  void recordAccess(Use &Pointer, int64_t Size, bool IsWrite);
  void collectAccesses();
  bool isWrittenBetween(Value *Variable, ByteExtent Bytes,
                        const WriteAccess &Copy, const Access &Read);
  const WriteAccess *findCopy(const Address &Addr, const Access &Read);
  void forwardRead(const Access &Read);
  void eraseDeadCopies();

  Function &F;
  const DataLayout &DL;
  DominatorTree DT;
  LoopInfo LI;
  unsigned Position = 0;
  /// In the order of their headers.
  SmallVector<LoopRange> LoopRanges;
  DenseMap<Value *, VariableUse> Variables;
  SmallVector<Access> Reads;
  SmallVector<MemTransferInst *> Copies;
};
} // namespace

static bool isThreadPrivate(const Value *Origin) {
  return isVariable(Origin) && !isGroupShared(Origin);
}

void CopyForwarder::recordAccess(Use &Pointer, int64_t Size, bool IsWrite) {
  Value *Origin = getPointerOrigin(Pointer);
  if (!isThreadPrivate(Origin) || !getVariableType(Origin)->isAggregateType())
    return;
  VariableUse &Variable = Variables[Origin];
  Access NewAccess = {&Pointer, Position, Size};
  if (IsWrite) {
    Variable.Writes.push_back(
        {NewAccess, ByteExtent(evaluateAddress(Pointer, DL).Offset, Size)});
    Variable.IsCopyDest |= isa<MemTransferInst>(Pointer.getUser());
    return;
  }
  ++Variable.ReadCount;
  if (Variable.IsCopyDest)
    Reads.push_back(NewAccess);
}

void CopyForwarder::collectAccesses() {
  DenseMap<const Loop *, unsigned> RangeIndices;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (LI.isLoopHeader(Block)) {
      RangeIndices[LI.getLoopFor(Block)] = LoopRanges.size();
      LoopRanges.push_back({Position + 1, Position + 1});
    }
    for (Instruction &I : *Block) {
      ++Position;
      if (Use *Pointer = getAccessedPointer(I)) {
        recordAccess(*Pointer, DL.getTypeStoreSize(getAccessedType(I)),
                     !isa<LoadInst>(I));
      } else if (auto *MemOp = dyn_cast<MemIntrinsic>(&I)) {
        int64_t Size = getCopyLength(*MemOp);
        if (auto *Copy = dyn_cast<MemTransferInst>(MemOp))
          recordAccess(Copies.emplace_back(Copy)->getRawSourceUse(), Size,
                       /*IsWrite=*/false);
        recordAccess(MemOp->getRawDestUse(), Size, /*IsWrite=*/true);
      }
    }
    for (Loop *L = LI.getLoopFor(Block); L; L = L->getParentLoop())
      LoopRanges[RangeIndices[L]].Last = Position;
  }
  for (auto [I, Range] : enumerate(LoopRanges))
    for (Range.Enclosing = I;
         Range.Enclosing && LoopRanges[Range.Enclosing - 1].Last < Range.First;)
      Range.Enclosing = LoopRanges[Range.Enclosing - 1].Enclosing;
}

/// \p Copy dominates \p Read. A write at a later position can execute between
/// them only in a loop whose header is between them.
bool CopyForwarder::isWrittenBetween(Value *Variable, ByteExtent Bytes,
                                     const WriteAccess &Copy,
                                     const Access &Read) {
  unsigned Last = Read.Position;
  unsigned RangeIndex = partition_point(LoopRanges,
                                        [&](const LoopRange &Range) {
                                          return Range.First <= Read.Position;
                                        }) -
                        LoopRanges.begin();
  for (; RangeIndex && LoopRanges[RangeIndex - 1].First > Copy.Position;
       RangeIndex = LoopRanges[RangeIndex - 1].Enclosing)
    Last = std::max(Last, LoopRanges[RangeIndex - 1].Last);
  ArrayRef<WriteAccess> Writes = Variables.find(Variable)->second.Writes;
  const WriteAccess *Begin = partition_point(
      Writes, [&](const WriteAccess &W) { return W.Position < Copy.Position; });
  const WriteAccess *End = partition_point(
      Writes, [&](const WriteAccess &W) { return W.Position <= Last; });
  return End - Begin > MaxScannedWrites ||
         std::any_of(Begin, End, [&](const WriteAccess &W) {
           return &W != &Copy && W.Bytes.overlaps(Bytes);
         });
}

/// Returns the copy that defines all the bytes that \p Read accesses at
/// \p Addr, or null.
const WriteAccess *CopyForwarder::findCopy(const Address &Addr,
                                           const Access &Read) {
  auto It = Variables.find(Addr.Origin);
  if (It == Variables.end() || Addr.IsOutOfBounds || isPrecise(Addr.Origin))
    return nullptr;
  ByteExtent Bytes(Addr.Offset, Read.Size);
  ArrayRef<WriteAccess> Writes = It->second.Writes;
  const WriteAccess *End = partition_point(
      Writes, [&](const WriteAccess &W) { return W.Position < Read.Position; });
  for (const WriteAccess &W :
       reverse(ArrayRef(Writes.begin(), End).take_back(MaxScannedWrites))) {
    if (!W.Bytes.overlaps(Bytes))
      continue;
    auto *Copy = dyn_cast<MemTransferInst>(W.getInstruction());
    bool CoversRead = W.Bytes.End - W.Bytes.Begin == W.Size &&
                      W.Bytes.Begin <= Bytes.Begin && Bytes.End <= W.Bytes.End;
    return Copy && CoversRead && !isInitializerCopy(*Copy) &&
                   DT.dominates(Copy->getParent(),
                                Read.getInstruction()->getParent()) &&
                   !isWrittenBetween(Addr.Origin, Bytes, W, Read)
               ? &W
               : nullptr;
  }
  return nullptr;
}

void CopyForwarder::forwardRead(const Access &Read) {
  constexpr unsigned MaxChainLength = 16;
  Address Addr = evaluateAddress(*Read.Pointer, DL);
  Value *const Variable = Addr.Origin;
  // The elements of a small copy that have constant indices are promoted to SSA
  // values, so reloading them from a buffer at each read would be slower.
  bool WouldStayInMemory = !Addr.Offset.isConstant();
  Value *Source = nullptr;
  LinearSum SourceOffset;
  for (unsigned Length = 0; Length < MaxChainLength; ++Length) {
    const WriteAccess *Copy = findCopy(Addr, Read);
    if (!Copy)
      break;
    WouldStayInMemory |= Copy->Size > MaxUnrolledCopyBytes;
    Value *CopySource =
        cast<MemTransferInst>(Copy->getInstruction())->getRawSource();
    LinearSum OffsetInCopy = Addr.Offset;
    OffsetInCopy.Constant -= Copy->Bytes.Begin;
    Addr = evaluateAddress(CopySource, DL);
    Addr.Offset.add(OffsetInCopy);
    if (Variables.contains(Addr.Origin)
            ? isWrittenBetween(Addr.Origin, ByteExtent(Addr.Offset, Read.Size),
                               *Copy, Read)
            : !isConstantMemory(Addr.Origin) &&
                  !(WouldStayInMemory && isReadOnlyBuffer(Addr.Origin)))
      break;
    Source = CopySource;
    SourceOffset = std::move(OffsetInCopy);
  }
  if (!Source)
    return;
  --Variables[Variable].ReadCount;
  if (auto It = Variables.find(getPointerOrigin(Source)); It != Variables.end())
    ++It->second.ReadCount;
  IRBuilder<> B(Read.getInstruction());
  Value *OldPointer = *Read.Pointer;
  Read.Pointer->set(emitPointer(B, Source, SourceOffset));
  erasePointerIfUnused(OldPointer);
}

void CopyForwarder::eraseDeadCopies() {
  for (MemTransferInst *Copy : reverse(Copies)) {
    auto DestIt = Variables.find(getPointerOrigin(Copy->getRawDest()));
    if (DestIt == Variables.end() || DestIt->second.ReadCount ||
        isPrecise(DestIt->first))
      continue;
    if (auto SourceIt = Variables.find(getPointerOrigin(Copy->getRawSource()));
        SourceIt != Variables.end())
      --SourceIt->second.ReadCount;
    Copy->eraseFromParent();
  }
}

void CopyForwarder::run() {
  DT.recalculate(F);
  LI.analyze(DT);
  collectAccesses();
  for (const Access &Read : Reads)
    forwardRead(Read);
  eraseDeadCopies();
}

void dxfold::forwardCopies(Function &F) {
  if (any_of(*F.getParent(), [](const Function &Callee) {
        return Callee.getIntrinsicID() == Intrinsic::memcpy;
      }))
    CopyForwarder(F).run();
}
