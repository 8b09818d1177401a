//===- OrderMemberResources.cpp - Orders member resources as DXC does -----===//

#include "Transforms/Normalize/OrderMemberResources.h"
#include "Analysis/Address.h"
#include "Model/BindingHints.h"
#include "Model/ResourceTable.h"
#include "Transforms/Utils/CopyLowering.h"
#include "Transforms/Utils/HandleUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include <map>

using namespace llvm;
using namespace dxfold;

namespace {
/// The members of one cbuffer that a function refers to, in source order.
struct BlockAccesses {
  struct VariableAccesses {
    SmallVector<uint32_t> DirectIDs, CopiedIDs;
    /// The variable itself, if it is a resource.
    std::optional<uint32_t> VariableID;
    bool IsSubscripted = false;
  };
  /// The resources accessed through a copy of a struct, or through `this`.
  SmallVector<uint32_t> IndirectIDs;
  /// The DirectIDs of all variables.
  SmallVector<uint32_t> DirectIDs;
  /// By the source offset of the variable.
  std::map<int64_t, VariableAccesses> Variables;
};

/// Keyed by the resource ID of the cbuffer.
using FunctionAccesses = std::map<uint32_t, BlockAccesses>;

class MemberOrderBuilder {
public:
  explicit MemberOrderBuilder(ModuleInfo &Info) : Info(Info) {}

  /// Also records in FirstUseRanks the members that \p F is the first to use.
  FunctionAccesses collectAccesses(Function &F);
  /// Adds the accesses of the callees of \p F in reverse order, then those of
  /// \p F.
  void addCallTree(Function &F);
  void addEntryAccesses(const FunctionAccesses &Blocks);
  void writeMetadata(Module &M) const;

private:
  ModuleInfo &Info;
  SmallPtrSet<Function *, 16> Visited;
  /// Keyed by the resource ID of the cbuffer. A member may be listed
  /// repeatedly.
  std::map<uint32_t, SmallVector<uint32_t>> Members;
  DenseMap<uint32_t, unsigned> FirstUseRanks;
  SmallVector<SmallVector<uint32_t>> UncertainGroups;
};
} // namespace

static SmallVector<Function *> collectCallees(Function &F) {
  SmallVector<Function *> Callees;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (Function *Callee = Call->getCalledFunction();
          Callee && !Callee->isDeclaration())
        Callees.push_back(Callee);
  return Callees;
}

static bool containsHandle(const DataType &Type) {
  return Type.Kind == DataType::Handle ||
         any_of(Type.Fields, [](const Field &Member) {
           return containsHandle(*Member.Type);
         });
}

/// Appends the resource at source byte \p Offset of \p Type, if there is one.
static void appendResourceAt(const DataType &Type, int64_t Offset,
                             SmallVectorImpl<uint32_t> &ResourceIDs) {
  if (Offset < 0 || Offset >= Type.SourceSize)
    return;
  if (Type.Kind == DataType::Handle)
    ResourceIDs.push_back(Type.ResourceID);
  for (const Field &Member : Type.Fields)
    appendResourceAt(*Member.Type, Offset - Member.SourceOffset, ResourceIDs);
}

static void collectIndirectAccesses(Value &Base, int64_t Offset,
                                    const DataType &Block, Function &F,
                                    SmallVectorImpl<uint32_t> &ResourceIDs,
                                    unsigned Depth);

/// Follows \p Pointer, which corresponds to byte \p Offset of \p Block, into
/// the copy or the callee that it is an argument of.
static void collectArgumentAccesses(Use &Pointer, int64_t Offset,
                                    const DataType &Block,
                                    SmallVectorImpl<uint32_t> &ResourceIDs,
                                    unsigned Depth) {
  constexpr unsigned MaxDepth = 8;
  auto *Call = dyn_cast<CallInst>(Pointer.getUser());
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || Depth == MaxDepth)
    return;
  if (auto *Copy = dyn_cast<MemTransferInst>(Call)) {
    if (&Pointer == &Copy->getRawSourceUse() &&
        isa<AllocaInst>(Copy->getRawDest()))
      collectIndirectAccesses(*Copy->getRawDest(), Offset, Block,
                              *Copy->getFunction(), ResourceIDs, Depth + 1);
  } else if (!Callee->isDeclaration()) {
    collectIndirectAccesses(*Callee->getArg(Pointer.getOperandNo()), Offset,
                            Block, *Callee, ResourceIDs, Depth + 1);
  }
}

/// Appends the resources that \p F reads through \p Base, a parameter or a copy
/// that corresponds to byte \p Offset of \p Block.
static void collectIndirectAccesses(Value &Base, int64_t Offset,
                                    const DataType &Block, Function &F,
                                    SmallVectorImpl<uint32_t> &ResourceIDs,
                                    unsigned Depth) {
  for (Instruction &I : instructions(F))
    for (Use &Pointer : I.operands()) {
      if (!Pointer->getType()->isPointerTy() ||
          getPointerOrigin(Pointer) != &Base)
        continue;
      int64_t Start =
          Offset + evaluateAddress(Pointer, F.getDataLayout()).Offset.Constant;
      if (isa<LoadInst>(I))
        appendResourceAt(Block, Start, ResourceIDs);
      else
        collectArgumentAccesses(Pointer, Start, Block, ResourceIDs, Depth);
    }
}

/// Whether \p I copies one handle, as for an argument of a resource type.
static bool isHandleCopy(const Instruction &I) {
  const auto *Copy = dyn_cast<MemTransferInst>(&I);
  return Copy && getCopyLength(*Copy) == 2 * sizeof(uint32_t);
}

/// Whether an element pointer is derived from \p Handle.
static bool isSubscripted(Value &Handle) {
  return any_of(Handle.users(), [](User *U) {
    return isHandleCast(U) ? isSubscripted(*U) : findOriginHandle(U) != nullptr;
  });
}

FunctionAccesses MemberOrderBuilder::collectAccesses(Function &F) {
  HandleResolver Handles(F, Info);
  FunctionAccesses Blocks;
  for (Instruction &I : instructions(F)) {
    if (!isa<LoadInst, CallInst>(I))
      continue;
    for (Use &Pointer : I.operands()) {
      Value *Handle = Pointer->getType()->isPointerTy()
                          ? findOriginHandle(getPointerOrigin(Pointer))
                          : nullptr;
      uint32_t BlockID = Handle && isBinding(Handle)
                             ? Handles.resolveResourceID(Handle, nullptr)
                             : 0;
      if (!BlockID || !isBlock(Info.getResource(BlockID)))
        continue;
      Address Addr = evaluateAddress(Pointer, F.getDataLayout());
      int64_t OffsetInVariable = Addr.Offset.Constant;
      Addr.Offset.add(cast<CallInst>(Addr.Origin)->getArgOperand(1));
      int64_t Offset = Addr.Offset.Constant;
      const DataType &Block = *Info.getResource(BlockID).ContentType;
      BlockAccesses &Accesses = Blocks[BlockID];
      auto &[DirectIDs, CopiedIDs, VariableID, IsSubscripted] =
          Accesses.Variables[Offset - OffsetInVariable];
      if (!isa<LoadInst>(I) && !isHandleCopy(I)) {
        collectArgumentAccesses(Pointer, Offset, Block, Accesses.IndirectIDs,
                                0);
        continue;
      }
      SmallVector<uint32_t, 1> MemberIDs;
      appendResourceAt(Block, Offset, MemberIDs);
      if (MemberIDs.empty())
        continue;
      if (!Info.getResource(MemberIDs.front()).IsStructMember) {
        VariableID = MemberIDs.front();
        continue;
      }
      FirstUseRanks.try_emplace(MemberIDs.front(), FirstUseRanks.size());
      (isa<LoadInst>(I) ? DirectIDs : CopiedIDs).push_back(MemberIDs.front());
      if (isa<LoadInst>(I))
        Accesses.DirectIDs.push_back(MemberIDs.front());
      IsSubscripted |= isSubscripted(I);
    }
  }
  return Blocks;
}

void MemberOrderBuilder::addEntryAccesses(const FunctionAccesses &Blocks) {
  for (const auto &[BlockID, Accesses] : Blocks) {
    SmallVector<uint32_t> &Order = Members[BlockID];
    append_range(Order, reverse(Accesses.IndirectIDs));
    for (const auto &[Offset, Variable] : Accesses.Variables) {
      append_range(Order, Variable.DirectIDs);
      append_range(Order, reverse(Variable.CopiedIDs));
      if (Variable.IsSubscripted)
        UncertainGroups.push_back(Variable.DirectIDs);
    }
    for (const auto &[Offset, Variable] : reverse(Accesses.Variables))
      if (Variable.VariableID)
        Order.push_back(*Variable.VariableID);
  }
}

void MemberOrderBuilder::addCallTree(Function &F) {
  if (!Visited.insert(&F).second)
    return;
  FunctionAccesses Blocks = collectAccesses(F);
  SmallVector<Function *> Callees = collectCallees(F);
  for (Function *Callee : reverse(Callees))
    addCallTree(*Callee);
  for (auto &[BlockID, Accesses] : Blocks) {
    SmallVector<uint32_t> &Order = Members[BlockID];
    append_range(Order, reverse(Accesses.IndirectIDs));
    append_range(Order, reverse(Accesses.DirectIDs));
    for (auto &[Offset, Variable] : reverse(Accesses.Variables)) {
      sort(Variable.CopiedIDs, [&](uint32_t A, uint32_t B) {
        return FirstUseRanks.at(A) < FirstUseRanks.at(B);
      });
      append_range(Order, Variable.CopiedIDs);
      if (Variable.VariableID)
        Order.push_back(*Variable.VariableID);
    }
  }
}

void MemberOrderBuilder::writeMetadata(Module &M) const {
  for (ArrayRef<uint32_t> Order : make_second_range(Members))
    for (uint32_t MemberID : Order)
      appendResourceGroup(M, MemberOrderName, MemberID);
  for (ArrayRef<uint32_t> Group : UncertainGroups)
    appendResourceGroup(M, UncertainMembersName, Group);
}

/// \p Wrapper calls the initializers of statics, and then the user's function.
static void addEntryCalls(Function &Wrapper, MemberOrderBuilder &Order) {
  SmallVector<Function *> Callees = collectCallees(Wrapper);
  if (Callees.empty())
    return;
  Function &UserEntry = *Callees.pop_back_val();
  append_range(Callees, collectCallees(UserEntry));

  FunctionAccesses EntryAccesses = Order.collectAccesses(UserEntry);
  for (Function *Callee : reverse(Callees))
    Order.addCallTree(*Callee);
  Order.addEntryAccesses(EntryAccesses);
}

PreservedAnalyses OrderMemberResourcesPass::run(Module &M,
                                                ModuleAnalysisManager &MAM) {
  ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  if (none_of(Info.Resources, [](const Resource &R) {
        return isBlock(R) && R.ContentType && containsHandle(*R.ContentType);
      }))
    return PreservedAnalyses::all();
  MemberOrderBuilder OrderBuilder(Info);
  for (const EntryInfo &Entry : Info.Entries)
    addEntryCalls(Entry.getFunction(M), OrderBuilder);
  OrderBuilder.writeMetadata(M);
  return PreservedAnalyses::all();
}
