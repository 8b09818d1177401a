//===- SplitVariables.cpp - Splits variables into scalars and arrays ------===//

#include "Transforms/Normalize/SplitVariables.h"
#include "Analysis/AccessPath.h"
#include "Transforms/Normalize/ForwardCopies.h"
#include "Transforms/Normalize/Precise.h"
#include "Transforms/Normalize/Promote.h"
#include "Transforms/Utils/CopyLowering.h"
#include "Transforms/Utils/PointerMerges.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

namespace {
/// How one scalar, vector or matrix member of a variable is indexed, across all
/// the arrays that enclose it.
struct MemberUse {
  bool HasDynamicElement = false;
  bool HasDynamicComponent = false;
};

/// A dimension that stays in memory.
struct Dimension {
  uint32_t Extent;
  uint32_t SourceStride;
};

class VariableSplitter {
public:
  explicit VariableSplitter(Function &F)
      : F(F), DL(F.getDataLayout()), Types(DL), B(F.getContext()) {}

  void expandCopies();
  /// Splits the variables that \p ShouldSplit accepts.
  void splitVariables(function_ref<bool(Value *)> ShouldSplit);

private:
  using FragmentKey = std::pair<Value *, int64_t>;

  std::optional<AccessPath> findComponentPath(const Address &Addr,
                                              Type *AccessTy, unsigned Idx);
  void recordDynamicIndices(Instruction &Access);
  void rewriteAccess(Instruction &Access);
  void rewriteByteStore(StoreInst &Store, Address Addr);
  Value *emitScalarPointer(Value *Variable, const AccessPath &Path);
  Value *createFragment(FragmentKey Key, Type *ScalarTy,
                        ArrayRef<Dimension> Dimensions);
  void collectInitialElements(Constant *Initializer, int64_t Offset,
                              Type *ScalarTy, ArrayRef<Dimension> Dimensions,
                              SmallVectorImpl<Constant *> &Elements);

  Function &F;
  const DataLayout &DL;
  DataTypeCache Types;
  IRBuilder<> B;
  /// Keyed by the variable and the source offset of the first scalar.
  DenseMap<FragmentKey, MemberUse> Members;
  DenseMap<FragmentKey, Value *> Fragments;
};
} // namespace

static bool isOutOfBounds(const Address &Addr, const DataLayout &DL) {
  return Addr.IsOutOfBounds ||
         (Addr.Offset.isConstant() &&
          static_cast<uint64_t>(Addr.Offset.Constant) >=
              DL.getTypeAllocSize(getVariableType(Addr.Origin)));
}

static void eraseAccess(Instruction &Access) {
  Value *Pointer = *getAccessedPointer(Access);
  if (!Access.use_empty())
    Access.replaceAllUsesWith(Constant::getNullValue(Access.getType()));
  Access.eraseFromParent();
  erasePointerIfUnused(Pointer);
}

void VariableSplitter::expandCopies() {
  SmallVector<MemIntrinsic *> Copies;
  for (Instruction &I : instructions(F))
    if (auto *Copy = dyn_cast<MemIntrinsic>(&I))
      Copies.push_back(Copy);
  uint64_t ScalarCount = 0;
  for (MemIntrinsic *Copy : reverse(Copies)) {
    Address Addr = evaluateAddress(Copy->getRawDest(), DL);
    if (auto *Transfer = dyn_cast<MemTransferInst>(Copy);
        Transfer && !isVariable(Addr.Origin) && !isInitializerCopy(*Copy))
      Addr = evaluateAddress(Transfer->getRawSource(), DL);
    if (isVariable(Addr.Origin))
      expandCopy(*Copy, Types.getDataType(getVariableType(Addr.Origin)),
                 Addr.Offset.Constant, ScalarCount);
  }
}

std::optional<AccessPath>
VariableSplitter::findComponentPath(const Address &Addr, Type *AccessTy,
                                    unsigned Idx) {
  LinearSum Offset = Addr.Offset;
  Offset.Constant += Idx * (AccessTy->getScalarSizeInBits() / 8);
  return findAccessPath(Types.getDataType(getVariableType(Addr.Origin)),
                        std::move(Offset), B);
}

static int64_t computeMemberOffset(const AccessPath &Path) {
  int64_t Offset = 0;
  for (const PathStep &Step : Path.Steps)
    if (Step.Kind == PathStep::Member)
      Offset += Step.Parent->Fields[Step.Index.Constant].SourceOffset;
  return Offset;
}

void VariableSplitter::recordDynamicIndices(Instruction &Access) {
  Address Addr = evaluateAddress(*getAccessedPointer(Access), DL);
  if (Addr.Offset.isConstant() || Addr.IsOutOfBounds)
    return;
  Type *AccessTy = getAccessedType(Access);
  for (unsigned Idx = 0; Idx < getComponentCount(AccessTy); ++Idx) {
    std::optional<AccessPath> Path = findComponentPath(Addr, AccessTy, Idx);
    if (!Path)
      return;
    MemberUse &Member = Members[{Addr.Origin, computeMemberOffset(*Path)}];
    for (const PathStep &Step : Path->Steps)
      (Step.Kind == PathStep::Element ? Member.HasDynamicElement
                                      : Member.HasDynamicComponent) |=
          !Step.Index.isConstant();
  }
}

void VariableSplitter::collectInitialElements(
    Constant *Initializer, int64_t Offset, Type *ScalarTy,
    ArrayRef<Dimension> Dimensions, SmallVectorImpl<Constant *> &Elements) {
  if (Dimensions.empty()) {
    Constant *Element =
        ConstantFoldLoadFromConst(Initializer, ScalarTy, APInt(64, Offset), DL);
    Elements.push_back(Element ? Element : Constant::getNullValue(ScalarTy));
    return;
  }
  for (int64_t I = 0; I < Dimensions.back().Extent; ++I)
    collectInitialElements(Initializer,
                           Offset + I * Dimensions.back().SourceStride,
                           ScalarTy, Dimensions.drop_back(), Elements);
}

/// \p Dimensions is ordered from innermost to outermost.
Value *VariableSplitter::createFragment(FragmentKey Key, Type *ScalarTy,
                                        ArrayRef<Dimension> Dimensions) {
  auto [Variable, Offset] = Key;
  uint64_t Count = 1;
  for (Dimension D : Dimensions)
    Count *= D.Extent;
  Type *Ty = Dimensions.empty() ? ScalarTy : ArrayType::get(ScalarTy, Count);
  BasicBlock::iterator InsertPt = F.getEntryBlock().begin();
  auto *Global = dyn_cast<GlobalVariable>(Variable);
  if (!Global)
    return new AllocaInst(Ty, 0, Variable->getName(), InsertPt);

  Constant *Initializer =
      isGroupShared(Global)
          ? UndefValue::get(Ty)
          : ConstantFoldLoadFromUniformValue(Global->getInitializer(), Ty, DL);
  if (!Initializer) {
    SmallVector<Constant *> Elements;
    collectInitialElements(Global->getInitializer(), Offset, ScalarTy,
                           Dimensions, Elements);
    Initializer = Dimensions.empty()
                      ? Elements.front()
                      : ConstantArray::get(cast<ArrayType>(Ty), Elements);
  }
  if (Dimensions.empty() && !isGroupShared(Global)) {
    auto *Local = new AllocaInst(Ty, 0, Global->getName(), InsertPt);
    new StoreInst(Initializer, Local, InsertPt);
    return Local;
  }
  auto *Fragment = new GlobalVariable(
      *F.getParent(), Ty, Global->isConstant(), GlobalValue::InternalLinkage,
      Initializer, Global->getName() + "." + Twine(Offset), Global,
      GlobalValue::NotThreadLocal, Global->getAddressSpace());
  Fragment->setAlignment(DL.getABITypeAlign(ScalarTy));
  Fragment->copyMetadata(Global, 0);
  return Fragment;
}

Value *VariableSplitter::emitScalarPointer(Value *Variable,
                                           const AccessPath &Path) {
  FragmentKey Key = {Variable, computeMemberOffset(Path)};
  // Groupshared vectors stay contiguous, so that drivers can vectorize
  // accesses.
  MemberUse Member =
      isGroupShared(Variable) ? MemberUse{true, true} : Members.lookup(Key);
  SmallVector<Dimension, 4> Dimensions;
  LinearSum Index;
  int64_t Scale = 1;
  for (const PathStep &Step : reverse(Path.Steps)) {
    if (Step.Kind == PathStep::Member || Step.getExtent() == 1)
      continue;
    if (Step.Kind == PathStep::Element ? Member.HasDynamicElement
                                       : Member.HasDynamicComponent) {
      Dimensions.push_back({Step.getExtent(), Step.getSourceStride()});
      Index.add(Step.Index, Scale);
      Scale *= Step.getExtent();
    } else {
      Key.second += Step.Index.Constant * Step.getSourceStride();
    }
  }
  Value *&Fragment = Fragments[Key];
  if (!Fragment)
    Fragment = createFragment(
        Key, getLeafComponentType(Path.getLeaf(), F.getContext()), Dimensions);
  if (Dimensions.empty())
    return Fragment;
  return B.CreateGEP(getVariableType(Fragment), Fragment,
                     {B.getInt32(0), Index.emit(B)});
}

/// Clang initializes bit-fields and padding one byte at a time.
void VariableSplitter::rewriteByteStore(StoreInst &Store, Address Addr) {
  for (unsigned Shift = 0; Shift < 64; Shift += 8, --Addr.Offset.Constant) {
    std::optional<AccessPath> Path = findComponentPath(Addr, B.getInt8Ty(), 0);
    if (!Path)
      continue;
    Type *UnitTy = getLeafComponentType(Path->getLeaf(), F.getContext());
    unsigned Bits = UnitTy->getScalarSizeInBits();
    if (Shift >= Bits || !UnitTy->isIntegerTy())
      break;
    Value *ScalarPtr = emitScalarPointer(Addr.Origin, *Path);
    Value *PreservedBits =
        B.CreateAnd(B.CreateLoad(UnitTy, ScalarPtr),
                    ~APInt::getBitsSet(Bits, Shift, Shift + 8));
    Value *Byte = B.CreateZExt(Store.getValueOperand(), UnitTy);
    B.CreateStore(B.CreateOr(PreservedBits, B.CreateShl(Byte, Shift)),
                  ScalarPtr);
    break;
  }
  eraseAccess(Store);
}

void VariableSplitter::rewriteAccess(Instruction &Access) {
  Use &Pointer = *getAccessedPointer(Access);
  Value *OldPointer = Pointer;
  Address Addr = evaluateAddress(OldPointer, DL);
  Type *AccessTy = getAccessedType(Access);
  B.SetInsertPoint(&Access);
  if (!isa<LoadInst, StoreInst>(Access) && !isGroupShared(Addr.Origin))
    return report(Access, Diag::AtomicOnPrivateVariable);

  if (isOutOfBounds(Addr, DL))
    return eraseAccess(Access);
  if (isa<StoreInst>(Access) && AccessTy->isIntegerTy(8))
    return rewriteByteStore(cast<StoreInst>(Access), Addr);

  SmallVector<Value *, 4> Components(getComponentCount(AccessTy));
  for (auto [Idx, LoadedValue] : enumerate(Components)) {
    if (isa<LoadInst>(Access) && !isComponentUsed(Access, Idx))
      continue;
    std::optional<AccessPath> Path = findComponentPath(Addr, AccessTy, Idx);
    if (!Path)
      return report(Access, Diag::AccessOutsideVariable);
    Type *ScalarTy = getLeafComponentType(Path->getLeaf(), F.getContext());
    if (ScalarTy->getScalarSizeInBits() != AccessTy->getScalarSizeInBits())
      reportInternalError(
          "access type and variable component type differ in bit width",
          &Access);
    Value *ScalarPtr = emitScalarPointer(Addr.Origin, *Path);
    if (isa<LoadInst>(Access)) {
      LoadedValue = B.CreateBitCast(B.CreateLoad(ScalarTy, ScalarPtr),
                                    AccessTy->getScalarType());
    } else if (isa<StoreInst>(Access)) {
      Value *StoredValue = extractComponent(B, Access.getOperand(0), Idx);
      B.CreateStore(B.CreateBitCast(StoredValue, ScalarTy), ScalarPtr);
      if (isPrecise(Addr.Origin))
        markPrecise(B, StoredValue);
    } else {
      Pointer.set(ScalarPtr);
      return erasePointerIfUnused(OldPointer);
    }
  }
  replaceWithComponents(Access, Components);
  Access.eraseFromParent();
  erasePointerIfUnused(OldPointer);
}

void VariableSplitter::splitVariables(function_ref<bool(Value *)> ShouldSplit) {
  SmallVector<Instruction *> Accesses;
  for (Instruction &I : instructions(F))
    if (Use *Pointer = getAccessedPointer(I);
        Pointer && ShouldSplit(getPointerOrigin(*Pointer)))
      Accesses.push_back(&I);
  for (Instruction *Access : Accesses)
    recordDynamicIndices(*Access);
  for (Instruction *Access : Accesses)
    rewriteAccess(*Access);
  promoteVariables(F);
}

static void eraseUnusedGlobals(Module &M) {
  for (GlobalVariable &Global : make_early_inc_range(M.globals())) {
    Global.removeDeadConstantUsers();
    if (Global.use_empty() && Global.hasInitializer())
      Global.eraseFromParent();
  }
}

namespace {
/// How the function uses a flat array.
struct ArrayUse {
  bool HasDynamicIndex = false;
  bool IsRead = false;
  /// The value of each written element. Reset if an element is assigned
  /// anything other than a single constant, or at a variable index.
  std::optional<SmallDenseMap<uint64_t, Constant *>> Contents{std::in_place};
  SmallVector<Instruction *, 4> Stores;
};
} // namespace

static void recordArrayAccess(ArrayUse &Array, Instruction &Access,
                              const Address &Addr) {
  Array.HasDynamicIndex |= !Addr.Offset.isConstant();
  Array.IsRead |= isa<LoadInst>(Access);
  if (isa<LoadInst>(Access))
    return;
  Array.Stores.push_back(&Access);
  if (!Array.Contents)
    return;
  auto *StoredValue = dyn_cast<Constant>(Access.getOperand(0));
  if (!StoredValue || !Addr.Offset.isConstant())
    return Array.Contents.reset();
  uint64_t Index = Addr.Offset.Constant /
                   (StoredValue->getType()->getScalarSizeInBits() / 8);
  if (Array.Contents->try_emplace(Index, StoredValue).first->second !=
      StoredValue)
    Array.Contents.reset();
}

/// A constant array stores every element, so it is not used for a local array
/// that is mostly unwritten.
static bool shouldUseConstantArray(const Value &Local, const ArrayUse &Array) {
  constexpr uint64_t MaxUnwrittenElements = 1024;
  return getVariableType(&Local)->getArrayNumElements() <=
         Array.Contents->size() + MaxUnwrittenElements;
}

/// An element that is read before its only store has an undefined value, so the
/// stores need not dominate the loads.
static void convertToConstantArray(AllocaInst &Local, const ArrayUse &Array) {
  auto *Ty = cast<ArrayType>(Local.getAllocatedType());
  SmallVector<Constant *> Elements;
  for (uint64_t I = 0; I < Ty->getNumElements(); ++I) {
    Constant *Element = Array.Contents->lookup(I);
    Elements.push_back(Element && !isa<UndefValue>(Element)
                           ? Element
                           : Constant::getNullValue(Ty->getElementType()));
  }
  auto *Global = new GlobalVariable(*Local.getModule(), Ty, /*isConstant=*/true,
                                    GlobalValue::InternalLinkage,
                                    ConstantArray::get(Ty, Elements), "table");
  Global->setAlignment(Local.getDataLayout().getABITypeAlign(Ty));
  for (Instruction *Store : Array.Stores)
    Store->eraseFromParent();
  Local.replaceAllUsesWith(Global);
  Local.eraseFromParent();
}

bool dxfold::refineArrays(Function &F) {
  const DataLayout &DL = F.getDataLayout();
  MapVector<Value *, ArrayUse> Arrays;
  SmallVector<Instruction *> OutOfBoundsAccesses;
  for (Instruction &I : instructions(F)) {
    Use *Pointer = getAccessedPointer(I);
    Value *Origin = Pointer ? getPointerOrigin(*Pointer) : nullptr;
    if (!Origin || !isVariable(Origin) || !getVariableType(Origin)->isArrayTy())
      continue;
    Address Addr = evaluateAddress(*Pointer, DL);
    if (isOutOfBounds(Addr, DL))
      OutOfBoundsAccesses.push_back(&I);
    else if (!isGroupShared(Origin))
      recordArrayAccess(Arrays[Origin], I, Addr);
  }
  for (Instruction *Access : OutOfBoundsAccesses)
    eraseAccess(*Access);
  bool Changed = !OutOfBoundsAccesses.empty();
  SmallPtrSet<Value *, 8> SplittableArrays;
  for (auto &[Variable, Array] : Arrays) {
    auto *Global = dyn_cast<GlobalVariable>(Variable);
    if (!Array.IsRead) {
      for (Instruction *Store : Array.Stores)
        eraseAccess(*Store);
      Changed = true;
    } else if (!Array.HasDynamicIndex) {
      SplittableArrays.insert(Variable);
    } else if (!Global && Array.Contents &&
               shouldUseConstantArray(*Variable, Array)) {
      convertToConstantArray(*cast<AllocaInst>(Variable), Array);
      Changed = true;
    } else if (Global && !Global->isConstant() && Array.Stores.empty()) {
      Global->setConstant(Changed = true);
    }
  }
  if (!SplittableArrays.empty())
    VariableSplitter(F).splitVariables(
        [&](Value *V) { return SplittableArrays.contains(V); });
  if (!Changed && SplittableArrays.empty()) {
    eraseUnusedGlobals(*F.getParent());
    return false;
  }
  return true;
}

PreservedAnalyses SplitVariablesPass::run(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    resolvePointerMerges(F);
    forwardCopies(F);
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Store = dyn_cast<StoreInst>(&I))
        narrowComponentStore(*Store);
    VariableSplitter Splitter(F);
    Splitter.expandCopies();
    if (!hasErrors(M.getContext()))
      Splitter.splitVariables(isVariable);
  }
  eraseUnusedGlobals(M);
  return PreservedAnalyses::none();
}
