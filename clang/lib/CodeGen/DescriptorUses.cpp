//===- DescriptorUses.cpp - Collects used counters and heaps --------------===//

#include "CodeGen/DescriptorUses.h"
#include "AST/ResourceTypes.h"
#include "Model/VulkanInfo.h"
#include "Sema/ShaderDecls.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseSet.h"

using namespace clang;
using namespace dxfold;

namespace {
class DescriptorUseCollector {
public:
  DescriptorUseCollector(const ASTContext &Context, VulkanInterface &Interface)
      : Context(Context), Interface(Interface) {}

  void run(ArrayRef<FunctionDecl *> Entries, const ShaderDecls &Decls);

private:
  void visit(const Stmt *Node);
  void visitCall(const CallExpr &Call);
  void visitInitList(const InitListExpr &List);

  const ASTContext &Context;
  VulkanInterface &Interface;
  llvm::SetVector<const FunctionDecl *> Functions;
  llvm::DenseSet<const OpaqueValueExpr *> VisitedValues;
  /// All references to global RWStructuredBuffers, in order. Copying a buffer
  /// also copies its counter, so each reference needs the counter unless it is
  /// in RefsWithoutCounter.
  std::vector<const DeclRefExpr *> BufferRefs;
  llvm::DenseSet<const DeclRefExpr *> RefsWithoutCounter;
};
} // namespace

static bool isGlobalRWStructuredBuffer(const ValueDecl &Declaration) {
  const auto *Variable = dyn_cast<VarDecl>(&Declaration);
  if (!Variable || Variable->hasLocalStorage())
    return false;
  std::optional<ResourceType> Type = ResourceType::get(
      QualType(Variable->getType()->getBaseElementTypeUnsafe(), 0));
  return Type && Type->Class == llvm::dxil::ResourceClass::UAV &&
         Type->Kind == llvm::dxil::ResourceKind::StructuredBuffer;
}

/// Returns the reference to the variable that \p Value denotes or subscripts,
/// or null.
static const DeclRefExpr *findVariableRef(const Expr *Value) {
  while (Value) {
    Value = Value->IgnoreParenCasts();
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Value))
      Value = Element->getLHS();
    else if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(Value))
      Value = Opaque->getSourceExpr();
    else
      break;
  }
  return dyn_cast_if_present<DeclRefExpr>(Value);
}

void DescriptorUseCollector::visitCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (const FunctionDecl *Definition = Callee->getDefinition())
    Functions.insert(Definition);
  else if (Call.getNumArgs() &&
           !(Callee->getIdentifier() &&
             llvm::is_contained({"IncrementCounter", "DecrementCounter"},
                                Callee->getName())))
    RefsWithoutCounter.insert(findVariableRef(Call.getArg(0)));
}

void DescriptorUseCollector::visitInitList(const InitListExpr &List) {
  if (const RecordDecl *Struct = List.getType()->getAsRecordDecl()) {
    Interface.UsesResourceHeap |= Struct->getName() == "__resource_heap_entry";
    Interface.UsesSamplerHeap |= Struct->getName() == "__sampler_heap_entry";
  }
  // DXC does not propagate a counter through an initializer list.
  for (const Expr *Element : List.inits())
    RefsWithoutCounter.insert(findVariableRef(Element));
}

void DescriptorUseCollector::visit(const Stmt *Node) {
  if (!Node)
    return;
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(Node)) {
    if (VisitedValues.insert(Opaque).second)
      visit(Opaque->getSourceExpr());
    return;
  }
  if (const auto *Ref = dyn_cast<DeclRefExpr>(Node);
      Ref && isGlobalRWStructuredBuffer(*Ref->getDecl()))
    BufferRefs.push_back(Ref);
  if (const auto *If = dyn_cast<IfStmt>(Node))
    if (bool IsTrue = false;
        If->getCond()->EvaluateAsBooleanCondition(IsTrue, Context))
      return visit(IsTrue ? If->getThen() : If->getElse());
  if (const auto *For = dyn_cast<ForStmt>(Node)) {
    for (const Stmt *Child : std::initializer_list<const Stmt *>{
             For->getInit(), For->getConditionVariableDeclStmt(),
             For->getCond(), For->getBody(), For->getInc()})
      visit(Child);
    return;
  }
  // The right side of an assignment is evaluated first.
  if (const auto *Operator = dyn_cast<BinaryOperator>(Node);
      Operator && Operator->isAssignmentOp()) {
    visit(Operator->getRHS());
    return visit(Operator->getLHS());
  }
  for (const Stmt *Child : Node->children())
    visit(Child);
  if (const auto *Call = dyn_cast<CallExpr>(Node))
    visitCall(*Call);
  if (const auto *List = dyn_cast<InitListExpr>(Node))
    visitInitList(*List);
}

void DescriptorUseCollector::run(ArrayRef<FunctionDecl *> Entries,
                                 const ShaderDecls &Decls) {
  Functions.insert_range(Entries);
  for (const VarDecl *Variable : Decls.Statics)
    if (!Variable->isLocalVarDecl())
      visit(Variable->getInit());
  for (size_t Index = 0; Index != Functions.size(); ++Index)
    visit(Functions[Index]->getBody());

  llvm::DenseSet<DeclLocation> SlotLocations;
  for (const DescriptorSlot &Slot : Interface.Slots)
    SlotLocations.insert(Slot.Location);
  for (const DeclRefExpr *Ref : BufferRefs)
    if (DeclLocation BufferLoc = Ref->getDecl()->getLocation().getRawEncoding();
        SlotLocations.contains(BufferLoc) && !RefsWithoutCounter.contains(Ref))
      Interface.Counters.insert(BufferLoc);
}

void dxfold::collectDescriptorUses(ArrayRef<FunctionDecl *> Entries,
                                   const ShaderDecls &Decls,
                                   VulkanInterface &Interface) {
  if (!Decls.HeapViews.empty() ||
      llvm::any_of(Decls.Uniforms, [](const VarDecl *Variable) {
        return isGlobalRWStructuredBuffer(*Variable);
      }))
    DescriptorUseCollector(Entries.front()->getASTContext(), Interface)
        .run(Entries, Decls);
}
