//===- SignatureUse.cpp - Finds used inputs and outputs -------------------===//

#include "Model/ResourceTable.h"
#include "Ops/OpBuilder.h"
#include "Target/DXIL/Finalize/Finalize.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace dxfold;

namespace {
/// Finds the inputs that may affect each output. It is conservative: an input
/// that reaches a branch condition or a store affects every phi, load and
/// output.
class DependencyFinder {
public:
  explicit DependencyFinder(EntryInfo &Entry) : Entry(Entry) {}

  void run(const Function &F);

private:
  bool visit(const Instruction &I);

  EntryInfo &Entry;
  DenseMap<const Value *, InputSet> Dependencies;
  InputSet ImplicitDependencies;
};
} // namespace

/// Returns the signature element that \p I reads or writes, or null.
static SignatureElement *findAccessedElement(const Instruction &I,
                                             EntryInfo &Entry) {
  std::optional<Op> Opcode = getOp(&I);
  if (!Opcode || !getOperand(cast<CallInst>(I), Operand::Element))
    return nullptr;
  StageSignature &Elements = Entry.getSignature(
      Opcode == Op::StoreOutput ? SignatureKind::Output : SignatureKind::Input);
  return &Elements[getConstantOperand(cast<CallInst>(I), Operand::Element)];
}

/// Returns the index of the component that \p I reads or writes, if its element
/// has a register.
static std::optional<uint32_t> findAccessedComponent(const Instruction &I,
                                                     EntryInfo &Entry) {
  const SignatureElement *Element = findAccessedElement(I, Entry);
  if (!Element || !Element->StartRow)
    return std::nullopt;
  const auto &Call = cast<CallInst>(I);
  return Element->Stream * SignatureComponentCount +
         Element->getComponentIndex(
             getConstantOperand(Call, Operand::Row),
             getConstantOperand(Call, Operand::Component));
}

/// Returns whether a dependency set changed.
bool DependencyFinder::visit(const Instruction &I) {
  InputSet Inputs;
  for (const Value *Operand : I.operands())
    Inputs |= Dependencies.lookup(Operand);
  if (isa<PHINode, LoadInst>(I))
    Inputs |= ImplicitDependencies;
  if (getOp(&I) == Op::ViewID)
    Inputs.set(ViewIDBit);

  InputSet *Current = I.isTerminator() || isa<StoreInst>(I)
                          ? &ImplicitDependencies
                          : &Dependencies[&I];
  if (std::optional<uint32_t> Component = findAccessedComponent(I, Entry)) {
    if (I.getType()->isVoidTy()) {
      Current = &Entry.OutputDependencies[*Component];
      Inputs |= ImplicitDependencies;
    } else {
      Inputs.set(*Component);
    }
  }
  InputSet Previous = *Current;
  return (*Current |= Inputs) != Previous;
}

void DependencyFinder::run(const Function &F) {
  Entry.OutputDependencies.resize(Entry.getStageInfo().OutputStreamCount *
                                  SignatureComponentCount);
  // Dependencies flow backward through phis and memory, so iterate to a fixed
  // point.
  for (bool Changed = true; Changed;) {
    Changed = false;
    for (const Instruction &I : instructions(F))
      Changed |= visit(I);
  }
}

/// INSTR.EVALINTERPOLATIONMODE, INSTR.CANNOTPULLPOSITION
static void checkEvaluation(const Instruction &I,
                            const SignatureElement &Input) {
  if (Input.Interpolation == InterpolationMode::Constant ||
      Input.Kind == SemanticKind::Position)
    report(I, {Diag::InputCannotBeEvaluated, Input.Name});
}

static void findSignatureUse(const Function &F, EntryInfo &Entry) {
  for (const Instruction &I : instructions(F)) {
    SignatureElement *Element = findAccessedElement(I, Entry);
    if (!Element)
      continue;
    Element->UsedColumns |=
        1 << getConstantOperand(cast<CallInst>(I), Operand::Component);
    if (!is_contained({Op::LoadInput, Op::StoreOutput, Op::AttributeAtVertex},
                      *getOp(&I)))
      checkEvaluation(I, *Element);
  }
  DependencyFinder(Entry).run(F);
}

PreservedAnalyses FindSignatureUsePass::run(Module &M,
                                            ModuleAnalysisManager &MAM) {
  ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  for (EntryInfo &Entry : Info.Entries)
    if (Entry.getStageInfo().hasSignatures())
      findSignatureUse(Entry.getFunction(M), Entry);
  Info.updateMetadata(M);
  return PreservedAnalyses::all();
}
