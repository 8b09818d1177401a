//===- AttributeEvaluation.cpp - Resolves inputs of evaluation ops --------===//

#include "Signatures/AttributeEvaluation.h"
#include "Model/ModuleInfo.h"
#include "Ops/OpBuilder.h"
#include "Support/Diagnostics.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

/// Strips bitcasts, and the comparisons and extensions that convert a bool.
static Value *stripConversions(Value *V) {
  while (isa<BitCastInst, ZExtInst>(V) ||
         match(V, m_SpecificICmp(CmpInst::ICMP_NE, m_Value(), m_Zero())))
    V = cast<Instruction>(V)->getOperand(0);
  return V;
}

/// Returns the element values of the local array that \p Address points into,
/// if each element is stored once in the entry block with a constant index.
/// Otherwise returns an empty list.
static SmallVector<Value *>
findStoredRowValues(const GetElementPtrInst &Address) {
  auto *Array = dyn_cast<AllocaInst>(Address.getOperand(0));
  if (!Array)
    return {};
  SmallVector<Value *> Rows(Array->getAllocatedType()->getArrayNumElements());
  for (User *Element : Array->users()) {
    if (!isa<GetElementPtrInst>(Element))
      return {};
    auto *Index = dyn_cast<ConstantInt>(Element->getOperand(2));
    for (User *Access : Element->users()) {
      if (isa<LoadInst>(Access))
        continue;
      auto *Store = dyn_cast<StoreInst>(Access);
      if (!Store || !Index || Index->uge(Rows.size()) ||
          !Store->getParent()->isEntryBlock() ||
          std::exchange(Rows[Index->getZExtValue()], Store->getValueOperand()))
        return {};
    }
  }
  return is_contained(Rows, nullptr) ? SmallVector<Value *>() : Rows;
}

/// Sets the operands of \p Evaluation to the input that \p Source loads.
static void bindToInput(CallInst &Evaluation, Value *Source, ModuleInfo &Info) {
  if (getOp(Source) != Op::LoadInput ||
      Source->getType() != Evaluation.getType())
    return report(Evaluation, Diag::EvaluatedValueNotInput);
  for (Operand Name : {Operand::Element, Operand::Row, Operand::Component})
    setOperand(Evaluation, Name, getOperand(*cast<CallInst>(Source), Name));
  if (getOp(&Evaluation) != Op::AttributeAtVertex)
    return;
  // Only an entry point contains loadInput ops.
  EntryInfo &Entry = *Info.findEntry(*Evaluation.getFunction());
  SignatureElement &Input = Entry.getSignature(
      SignatureKind::Input)[getConstantOperand(Evaluation, Operand::Element)];
  Input.IsReadAtVertices = true;
  // INSTR.ATTRIBUTEATVERTEXNOINTERPOLATION
  if (Input.Interpolation != InterpolationMode::Constant &&
      !any(Input.IgnoredInterpolation & InterpolationFlags::NoInterpolation))
    report(Evaluation, {Diag::VertexAttributeInterpolated, Input.Name});
}

static void resolveEvaluation(CallInst &Evaluation, ModuleInfo &Info) {
  Value *Source = stripConversions(getOperand(Evaluation, Operand::Element));
  auto *Address = dyn_cast_if_present<GetElementPtrInst>(
      getLoadStorePointerOperand(Source));
  SmallVector<Value *> Rows;
  if (Address)
    Rows = findStoredRowValues(*Address);
  if (Rows.empty())
    return bindToInput(Evaluation, Source, Info);

  IRBuilder<> B(&Evaluation);
  Value *Index = Address->getOperand(2), *Result = nullptr;
  for (auto [RowIndex, Row] : enumerate(Rows)) {
    auto *Clone = cast<CallInst>(B.Insert(Evaluation.clone()));
    bindToInput(*Clone, stripConversions(Row), Info);
    Result = Result
                 ? B.CreateSelect(
                       B.CreateICmpEQ(
                           Index, ConstantInt::get(Index->getType(), RowIndex)),
                       Clone, Result)
                 : Clone;
  }
  Evaluation.replaceAllUsesWith(Result);
  Evaluation.eraseFromParent();
}

PreservedAnalyses ResolveEvaluationsPass::run(Module &M,
                                              ModuleAnalysisManager &MAM) {
  for (Function &F : M) {
    std::optional<Op> Opcode =
        F.use_empty() ? std::nullopt : getOp(F.user_back());
    if (Opcode == Op::EvalCentroid || Opcode == Op::EvalSampleIndex ||
        Opcode == Op::EvalSnapped || Opcode == Op::AttributeAtVertex)
      for (User *Evaluation : to_vector(F.users()))
        resolveEvaluation(*cast<CallInst>(Evaluation),
                          MAM.getResult<ModuleInfoAnalysis>(M));
  }
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
