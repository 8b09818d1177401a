//===- Scalarize.cpp - Splits vector instructions into scalars ------------===//

#include "Transforms/Normalize/Scalarize.h"
#include "Analysis/Address.h"
#include "Support/IRNames.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace dxfold;

namespace {
using ScalarList = SmallVector<Value *, 4>;

class Scalarizer {
public:
  explicit Scalarizer(Function &F) : F(F), B(F.getContext()) {}

  void run();

private:
  Value *getComponent(Value *V, unsigned Idx);
  bool splitInstruction(Instruction &I, ScalarList &Result);
  Value *emitComponent(Instruction &I, unsigned Idx);
  Value *splitExtract(ExtractElementInst &Extract);
  ScalarList splitBitCast(BitCastInst &Cast);
  void markScale(Instruction &Product, const ScalarList &Result);
  void preserveVectorInstruction(Instruction &I);

  Function &F;
  IRBuilder<> B;
  DenseMap<Value *, ScalarList> ScalarizedValues;
  SmallVector<PHINode *> Phis;
  SmallVector<Instruction *> DeadInsts;
};
} // namespace

static bool isVector(const Value *V) { return V->getType()->isVectorTy(); }

Value *Scalarizer::getComponent(Value *V, unsigned Idx) {
  if (!isVector(V))
    return V;
  if (auto *C = dyn_cast<Constant>(V)) {
    Constant *Element = C->getAggregateElement(Idx);
    return isa<PoisonValue>(Element) ? UndefValue::get(Element->getType())
                                     : Element;
  }
  return ScalarizedValues.find(V)->second[Idx];
}

Value *Scalarizer::splitExtract(ExtractElementInst &Extract) {
  Value *Vector = Extract.getVectorOperand(),
        *Index = Extract.getIndexOperand();
  unsigned Count = getComponentCount(Vector->getType());
  if (auto *C = dyn_cast<ConstantInt>(Index))
    return getComponent(Vector, C->getLimitedValue(Count - 1));
  Value *Result = getComponent(Vector, 0);
  for (unsigned Idx = 1; Idx < Count; ++Idx)
    Result = B.CreateSelect(
        B.CreateICmpEQ(Index, ConstantInt::get(Index->getType(), Idx)),
        getComponent(Vector, Idx), Result);
  return Result;
}

/// Splits a bitcast between types whose components have different widths.
ScalarList Scalarizer::splitBitCast(BitCastInst &Cast) {
  unsigned SrcBits = Cast.getSrcTy()->getScalarSizeInBits();
  unsigned DestBits = Cast.getDestTy()->getScalarSizeInBits();
  ScalarList Result;
  for (unsigned Idx = 0; Idx < getComponentCount(Cast.getType()); ++Idx) {
    Value *Bits = nullptr;
    for (unsigned Bit = 0; Bit < DestBits; Bit += SrcBits) {
      unsigned BitOffset = Idx * DestBits + Bit;
      Value *Fragment =
          B.CreateBitCast(getComponent(Cast.getOperand(0), BitOffset / SrcBits),
                          B.getIntNTy(SrcBits));
      if (BitOffset % SrcBits)
        Fragment = B.CreateLShr(Fragment, BitOffset % SrcBits);
      Fragment = B.CreateZExtOrTrunc(Fragment, B.getIntNTy(DestBits));
      Bits = Bits ? B.CreateOr(Bits, B.CreateShl(Fragment, Bit)) : Fragment;
    }
    Result.push_back(B.CreateBitCast(Bits, Cast.getType()->getScalarType()));
  }
  return Result;
}

static Function *getScalarIntrinsic(IntrinsicInst &Call) {
  SmallVector<Type *, 2> Overloads;
  Intrinsic::getIntrinsicSignature(Call.getCalledFunction(), Overloads);
  for (Type *&Overload : Overloads)
    Overload = Overload->getScalarType();
  return Intrinsic::getOrInsertDeclaration(Call.getModule(),
                                           Call.getIntrinsicID(), Overloads);
}

Value *Scalarizer::emitComponent(Instruction &I, unsigned Idx) {
  Type *ScalarTy = I.getType()->getScalarType();
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    int Source = Shuffle->getMaskValue(Idx);
    int Count = getComponentCount(I.getOperand(0)->getType());
    return Source < 0
               ? UndefValue::get(ScalarTy)
               : getComponent(I.getOperand(Source / Count), Source % Count);
  }
  if (isa<InsertElementInst>(I)) {
    Value *Index = I.getOperand(2),
          *OldValue = getComponent(I.getOperand(0), Idx);
    if (auto *C = dyn_cast<ConstantInt>(Index))
      return C->equalsInt(Idx) ? I.getOperand(1) : OldValue;
    return B.CreateSelect(
        B.CreateICmpEQ(Index, ConstantInt::get(Index->getType(), Idx)),
        I.getOperand(1), OldValue);
  }
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return B.CreatePHI(ScalarTy, Phi->getNumIncomingValues());
  if (auto *Call = dyn_cast<CallInst>(&I)) {
    ScalarList Arguments;
    for (Value *Argument : Call->args())
      Arguments.push_back(getComponent(Argument, Idx));
    return B.CreateCall(getScalarIntrinsic(cast<IntrinsicInst>(I)), Arguments);
  }
  Instruction *Copy = I.clone();
  Copy->mutateType(ScalarTy);
  for (Use &Operand : Copy->operands())
    Operand.set(getComponent(Operand, Idx));
  return B.Insert(Copy);
}

/// Attaches ScaleName to the components of \p Product if it is a vector times a
/// scalar.
void Scalarizer::markScale(Instruction &Product, const ScalarList &Result) {
  auto IsSplat = [&](unsigned Index) {
    return all_equal(map_range(
        Result, [&](Value *V) { return cast<User>(V)->getOperand(Index); }));
  };
  bool IsScalarFirst = IsSplat(0);
  if (Product.getType()->getScalarType()->isHalfTy() ||
      IsScalarFirst == IsSplat(1))
    return;
  unsigned ScaleKind = F.getContext().getMDKindID(ScaleName);
  MDNode *Empty = MDNode::get(F.getContext(), {});
  for (Value *V : Result) {
    auto *Mul = cast<BinaryOperator>(V);
    if (IsScalarFirst)
      Mul->swapOperands();
    Mul->setMetadata(ScaleKind, Empty);
  }
}

/// Returns false if \p I does not operate on each component independently.
bool Scalarizer::splitInstruction(Instruction &I, ScalarList &Result) {
  if (auto *Extract = dyn_cast<ExtractElementInst>(&I)) {
    Result = {splitExtract(*Extract)};
    return true;
  }
  if (auto *Cast = dyn_cast<BitCastInst>(&I);
      Cast && getComponentCount(Cast->getSrcTy()) !=
                  getComponentCount(Cast->getDestTy())) {
    Result = splitBitCast(*Cast);
    return true;
  }
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call ? !isTriviallyVectorizable(Call->getIntrinsicID())
           : !isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, SelectInst,
                  PHINode, FreezeInst, ShuffleVectorInst, InsertElementInst>(I))
    return false;
  for (unsigned Idx = 0; Idx < getComponentCount(I.getType()); ++Idx)
    Result.push_back(emitComponent(I, Idx));
  if (auto *Phi = dyn_cast<PHINode>(&I))
    Phis.push_back(Phi);
  if (I.getOpcode() == Instruction::FMul)
    markScale(I, Result);
  return true;
}

void Scalarizer::preserveVectorInstruction(Instruction &I) {
  for (Use &Operand : I.operands()) {
    if (!isVector(Operand) || isa<Constant>(Operand))
      continue;
    Value *Vector = PoisonValue::get(Operand->getType());
    for (unsigned Idx = 0; Idx < getComponentCount(Vector->getType()); ++Idx)
      Vector = B.CreateInsertElement(Vector, getComponent(Operand, Idx),
                                     B.getInt32(Idx));
    Operand.set(Vector);
  }
  if (!isVector(&I))
    return;
  B.SetInsertPoint(I.getParent(), ++I.getIterator());
  ScalarList &Result = ScalarizedValues[&I];
  for (unsigned Idx = 0; Idx < getComponentCount(I.getType()); ++Idx)
    Result.push_back(B.CreateExtractElement(&I, B.getInt32(Idx)));
}

void Scalarizer::run() {
  B.SetInsertPointPastAllocas(&F);
  SmallVector<Instruction *> Worklist;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (isVector(&I) || any_of(I.operand_values(), isVector))
        Worklist.push_back(&I);
  ScalarizedValues.reserve(Worklist.size());
  for (Argument &Parameter : F.args())
    for (unsigned Idx = 0;
         isVector(&Parameter) && Idx < getComponentCount(Parameter.getType());
         ++Idx)
      ScalarizedValues[&Parameter].push_back(
          B.CreateExtractElement(&Parameter, B.getInt32(Idx)));

  for (Instruction *I : Worklist) {
    B.SetInsertPoint(I);
    ScalarList Result;
    if (!splitInstruction(*I, Result)) {
      preserveVectorInstruction(*I);
      continue;
    }
    DeadInsts.push_back(I);
    if (isVector(I))
      ScalarizedValues[I] = std::move(Result);
    else
      I->replaceAllUsesWith(Result.front());
  }
  for (PHINode *Phi : Phis)
    for (auto [Idx, Scalar] : enumerate(ScalarizedValues[Phi]))
      for (Use &Incoming : Phi->incoming_values())
        cast<PHINode>(Scalar)->addIncoming(getComponent(Incoming, Idx),
                                           Phi->getIncomingBlock(Incoming));
  for (Instruction *I : DeadInsts)
    I->dropAllReferences();
  for (Instruction *I : DeadInsts)
    I->eraseFromParent();
}

PreservedAnalyses ScalarizePass::run(Function &F, FunctionAnalysisManager &) {
  EliminateUnreachableBlocks(F);
  Scalarizer(F).run();
  return PreservedAnalyses::none();
}
