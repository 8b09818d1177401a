//===- Calls.cpp - Calls and argument passing -----------------------------===//
//
// As in DXC, the object is evaluated first. For DXIL, the out arguments follow,
// then the other arguments from right to left; for SPIR-V, all are evaluated
// from left to right. Out arguments are copied back from left to right. In the
// AST, an out parameter is a `T &`, and an array passed by value is a `T &&`.
//
//===----------------------------------------------------------------------===//

#include "AST/ResourceTypes.h"
#include "Sema/BuiltinChecks.h"
#include "Sema/Checker.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Template.h"

using namespace clang;
using namespace dxfold;

namespace {
class CallBuilder {
public:
  CallBuilder(Checker &C, FunctionDecl &Function, const CallSite &Site,
              bool IsBuiltinCall)
      : C(C), Nodes(C.Nodes), Function(Function), Site(Site),
        IsBuiltinCall(IsBuiltinCall), Sequence(Nodes) {}

  Expr *build();

private:
  Expr *buildDefaultArgument(ParmVarDecl &Parameter);
  bool isOutParameter(const ParmVarDecl &Parameter) const;
  bool isUnaliased(size_t Index) const;
  bool isPassedByReference(size_t Index) const;
  Expr *buildOutArgument(size_t Index);
  Expr *buildInArgument(size_t Index);
  Expr *buildCallExpr(Expr *Object, ArrayRef<Expr *> ConvertedArgs);

  Checker &C;
  NodeBuilder &Nodes;
  FunctionDecl &Function;
  const CallSite &Site;
  bool IsBuiltinCall;
  ExprSequence Sequence;
  /// One argument for each parameter.
  SmallVector<Expr *, 8> Args;
  SmallVector<Expr *, 4> Writebacks;
};
} // namespace

Expr *CallBuilder::buildDefaultArgument(ParmVarDecl &Parameter) {
  if (Parameter.hasUnparsedDefaultArg()) {
    C.report(Site.Loc, Diag::DefaultArgumentNotParsed) << &Parameter;
    return nullptr;
  }
  Expr *DefaultArg = Parameter.hasUninstantiatedDefaultArg()
                         ? Parameter.getUninstantiatedDefaultArg()
                         : Parameter.getDefaultArg();
  if (DefaultArg->isInstantiationDependent()) {
    MultiLevelTemplateArgumentList TemplateArgs =
        C.S.getTemplateInstantiationArgs(
            &Function, Function.getLexicalDeclContext(), /*Final=*/false,
            std::nullopt, /*RelativeToPrimary=*/true);
    Sema::InstantiatingTemplate Instantiation(C.S, Site.Loc, &Parameter,
                                              TemplateArgs.getInnermost());
    Sema::ContextRAII SavedContext(C.S, &Function);
    LocalInstantiationScope Scope(C.S);
    DefaultArg = C.S.SubstExpr(DefaultArg, TemplateArgs).get();
  }
  return DefaultArg ? C.checkOperand(DefaultArg) : nullptr;
}

/// A builtin's `const T &` parameter receives an address and has no writeback.
bool CallBuilder::isOutParameter(const ParmVarDecl &Parameter) const {
  const auto *Reference = Parameter.getType()->getAs<LValueReferenceType>();
  return Reference && !Reference->getPointeeType().isConstQualified();
}

/// Whether the callee can access argument \p Index only through its parameter,
/// so that omitting the copy is unobservable.
bool CallBuilder::isUnaliased(size_t Index) const {
  const VarDecl *Root = findRootVariable(Args[Index]);
  if (!Root || !Root->hasLocalStorage() ||
      (Site.Object && findRootVariable(Site.Object) == Root))
    return false;
  for (size_t OtherIndex = 0; OtherIndex != Args.size(); ++OtherIndex)
    if (OtherIndex != Index &&
        isOutParameter(*Function.getParamDecl(OtherIndex)) &&
        findRootVariable(Args[OtherIndex]) == Root)
      return false;
  return true;
}

/// Whether \p E is a texel, a typed buffer element, or a component of either.
static bool isTypedElement(const Expr *E) {
  const auto *Access = dyn_cast<CallExpr>(getRootObject(E));
  if (!Access || Access->getNumArgs() == 0)
    return false;
  std::optional<ResourceType> Resource =
      ResourceType::get(Access->getArg(0)->getType());
  return !Resource ||
         Resource->Kind != llvm::dxil::ResourceKind::StructuredBuffer;
}

/// Whether parameter \p Index binds directly to its argument of the same type.
bool CallBuilder::isPassedByReference(size_t Index) const {
  if (IsBuiltinCall)
    return isUnaliased(Index);
  return (C.Target.PassesOutputsByReference && !isTypedElement(Args[Index])) ||
         hasAnyModifier(
             C.Annotations.getModifiers(*Function.getParamDecl(Index)),
             Modifiers::GroupShared) ||
         isUnaliased(Index);
}

Expr *CallBuilder::buildOutArgument(size_t Index) {
  const ParmVarDecl &Parameter = *Function.getParamDecl(Index);
  QualType Type = getParamValueType(C.Context, Parameter);
  Expr *Arg = C.buildAssignmentLValue(Args[Index]);
  SourceLocation Loc = Arg->getExprLoc();
  // A global resource is read-only, so the callee gets a copy of its handle.
  if (Arg->getType().isConstQualified() && ResourceType::get(Type) &&
      hasAnyModifier(C.getParamDirection(Parameter), Modifiers::In)) {
    Arg = C.convertExpr(Arg, Type);
    return Arg ? Nodes.makeAddressable(Arg) : nullptr;
  }
  if (!C.checkAssignable(Arg, Loc))
    return nullptr;
  if (Type->isRecordType() && Arg->getType()->isRecordType())
    Arg = C.buildBaseSubobject(Arg, Type);
  if (Type->isIncompleteArrayType() ||
      (C.Context.hasSameType(Arg->getType(), Type) &&
       Arg->getObjectKind() == OK_Ordinary && isPassedByReference(Index)))
    return Arg;

  // As in DXC, an out argument that the callee does not write keeps its value.
  Arg = Sequence.bindValue(Arg);
  Expr *InitialValue =
      !IsBuiltinCall && C.getImplicitConversionCost(Arg->getType(), Type)
          ? C.convertExpr(Arg, Type, ConversionKind::Explicit)
          : Nodes.buildZero(Type);
  Expr *Temporary = Sequence.bindValue(Nodes.makeAddressable(InitialValue));
  Expr *WritebackValue =
      C.convertExpr(Temporary, Arg->getType(), ConversionKind::Explicit);
  if (!WritebackValue)
    return nullptr;
  Writebacks.push_back(Nodes.buildStore(Arg, WritebackValue, Loc));
  return Temporary;
}

Expr *CallBuilder::buildInArgument(size_t Index) {
  const ParmVarDecl &Parameter = *Function.getParamDecl(Index);
  QualType Type = getParamValueType(C.Context, Parameter);
  Expr *Arg = Args[Index];
  bool IsPassedByAddress = Parameter.getType()->isReferenceType();
  if (Type->isIncompleteArrayType() ||
      Arg->getType()->isIncompleteArrayType() ||
      (IsPassedByAddress && IsBuiltinCall &&
       C.Context.hasSameUnqualifiedType(Arg->getType(), Type)))
    return Nodes.makeAddressable(Arg);
  if (!(Arg = C.convertExpr(Arg, Type, ConversionKind::Implicit, &Parameter)))
    return nullptr;
  if (IsPassedByAddress)
    return Nodes.makeAddressable(Arg);
  // For a plain load, CodeGen would omit the copy and use a byval attribute.
  return NumericType::get(Type) ? Arg
                                : Nodes.buildCast(CK_NoOp, Arg->getType(), Arg);
}

Expr *CallBuilder::buildCallExpr(Expr *Object, ArrayRef<Expr *> ConvertedArgs) {
  QualType ResultTy = Function.getCallResultType();
  ExprValueKind ValueKind = Expr::getValueKindForType(Function.getReturnType());
  if (Object) {
    MemberExpr *Method = MemberExpr::CreateImplicit(
        C.Context, Object, /*IsArrow=*/false, &Function,
        C.Context.BoundMemberTy, VK_PRValue, OK_Ordinary);
    Method->setMemberLoc(Site.Loc);
    return CXXMemberCallExpr::Create(C.Context, Method, ConvertedArgs, ResultTy,
                                     ValueKind, Site.Loc, FPOptionsOverride());
  }
  Expr *CalleeRef =
      DeclRefExpr::Create(C.Context, {}, {}, &Function, false, Site.Loc,
                          Function.getType(), VK_LValue);
  Expr *Callee =
      Nodes.buildCast(CK_FunctionToPointerDecay,
                      C.Context.getPointerType(Function.getType()), CalleeRef);
  return CallExpr::Create(C.Context, Callee, ConvertedArgs, ResultTy, ValueKind,
                          Site.Loc, FPOptionsOverride());
}

Expr *CallBuilder::build() {
  QualType ResultTy = Function.getCallResultType();
  if (ResultTy->isRecordType() &&
      C.S.RequireCompleteType(Site.Loc, ResultTy, diag::err_incomplete_type))
    return nullptr;
  if (IsBuiltinCall && Site.Object)
    Args.push_back(Site.Object);
  llvm::append_range(Args, Site.Args);
  for (ParmVarDecl *Parameter : Function.parameters().drop_front(Args.size()))
    if (!Args.emplace_back(buildDefaultArgument(*Parameter)))
      return nullptr;

  // CodeGen evaluates arguments from left to right. If that is observably
  // different from DXC's order, each argument is bound in Sequence.
  bool IsLeftToRight =
      Site.IsLeftToRight || C.Target.EvaluatesArgumentsLeftToRight;
  bool NeedsSequence = llvm::any_of(Function.parameters(),
                                    [&](auto *Parameter) {
                                      return isOutParameter(*Parameter);
                                    }) ||
                       (Args.size() > 1 && !IsLeftToRight &&
                        llvm::any_of(Args, [&](const Expr *Arg) {
                          return Arg->HasSideEffects(C.Context);
                        }));
  auto AddToSequence = [&](Expr *E) {
    if (!NeedsSequence || !E)
      return E;
    Expr *BoundExpr = Sequence.bindValue(E);
    return E->isPRValue() ? Nodes.buildLoad(BoundExpr) : BoundExpr;
  };
  Expr *Object = nullptr;
  if (auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Method && Method->isInstance())
    Object = AddToSequence(C.buildBaseSubobject(
        Site.Object, C.Context.getCanonicalTagType(Method->getParent())));
  SmallVector<Expr *, 8> ConvertedArgs(Args.size());
  for (size_t I = 0; I != Args.size(); ++I) {
    bool IsOut = isOutParameter(*Function.getParamDecl(I));
    if ((IsOut || IsLeftToRight || (I == 0 && IsBuiltinCall && Site.Object)) &&
        !(ConvertedArgs[I] =
              AddToSequence(IsOut ? buildOutArgument(I) : buildInArgument(I))))
      return nullptr;
  }
  for (size_t I = Args.size(); I-- != 0;)
    if (!ConvertedArgs[I] &&
        !(ConvertedArgs[I] = AddToSequence(buildInArgument(I))))
      return nullptr;

  Expr *Call = buildCallExpr(Object, ConvertedArgs);
  if (Writebacks.empty())
    return Sequence.finish(Call);
  if (ResultTy->isVoidType())
    Sequence.append(Call);
  else
    Call = Sequence.bindValue(Call);
  for (Expr *Writeback : Writebacks)
    Sequence.append(Writeback);
  Expr *Zero = Nodes.buildIntegerLiteral(0, ScalarKind::Int32, Site.Loc);
  return Sequence.finish(
      ResultTy->isVoidType()
          ? Nodes.buildCast(CK_ToVoid, ResultTy, Zero)
          : Nodes.buildCast(CK_NoOp, ResultTy, Nodes.buildLoad(Call)));
}

static Expr *buildBuiltinCall(Checker &C, FunctionDecl *Function,
                              const CallSite &Site) {
  if (!Function)
    return nullptr;
  Expr *Call = CallBuilder(C, *Function, Site, /*IsBuiltinCall=*/true).build();
  return Site.Object ? Call : C.preserveScalarType(Call, Site.Args);
}

static Expr *buildOverloadedCall(Checker &C, ArrayRef<NamedDecl *> Candidates,
                                 const CallSite &Site) {
  FunctionDecl *Function = C.resolveOverload(Candidates, Site);
  if (!Function || Function->isInvalidDecl())
    return nullptr;
  auto *Method = dyn_cast<CXXMethodDecl>(Function);
  if (Method && Method->isInstance() && !Site.Object) {
    C.report(Site.Loc, Diag::MethodCallWithoutObject) << Function;
    return nullptr;
  }
  C.S.MarkFunctionReferenced(Site.Loc, Function);
  C.Decls.CalledFunctions.insert(Function->getCanonicalDecl());
  return CallBuilder(C, *Function, Site, /*IsBuiltinCall=*/false).build();
}

Expr *Checker::buildIntrinsicCall(const CallSite &Site) {
  if (FunctionDecl *Function = Builtins.matchIntrinsic(Site.Name, Site.Args))
    return buildBuiltinCall(*this, Function, Site);
  const Expr *RefArg = Builtins.findMismatchedRefArgument(Site.Name, Site.Args);
  if ((!RefArg || checkAssignable(RefArg, Site.Loc)) &&
      !Builtins.reportIntrinsicMismatch(Site.Name, Site.Loc, Site.Args))
    report(Site.Loc, Diag::UndeclaredFunction) << Site.Name;
  return nullptr;
}

Expr *Checker::buildMethodCall(const CallSite &Site) {
  QualType Type = Site.Object->getType();
  if (Builtins.findMethod(Type, Site.Name)) {
    QualType TemplateArgTy;
    if (Site.TemplateArgs && Site.TemplateArgs->size() == 1 &&
        (*Site.TemplateArgs)[0].getTypeSourceInfo())
      TemplateArgTy = (*Site.TemplateArgs)[0].getArgument().getAsType();
    SmallVector<Expr *, 8> Args = {Site.Object};
    llvm::append_range(Args, Site.Args);
    if (!checkTypedElement(*this, Site))
      return nullptr;
    FunctionDecl *Method =
        Builtins.matchMethod(Site.Name, Site.Loc, TemplateArgTy, Args,
                             getAccessOrientation(*this, Site));
    if (Method)
      diagnoseLayoutDifferences(*this, *Method, Site);
    return buildBuiltinCall(*this, Method, Site);
  }

  CallSite ContentsSite = Site;
  if (!(ContentsSite.Object = buildBufferContents(Site.Object)))
    return nullptr;
  LookupResult Lookup(S, Site.Name, Site.Loc, Sema::LookupMemberName);
  if (RecordDecl *Struct = ContentsSite.Object->getType()->getAsRecordDecl())
    S.LookupQualifiedName(Lookup, Struct);
  if (!Lookup.empty())
    return buildOverloadedCall(
        *this, SmallVector<NamedDecl *>(Lookup.begin(), Lookup.end()),
        ContentsSite);
  report(Site.Loc, Diag::NoMethodNamed)
      << Type.getUnqualifiedType() << Site.Name;
  return nullptr;
}

/// Builds a call to a name without an object expression.
static Expr *buildFreeFunctionCall(Checker &C,
                                   const UnresolvedLookupExpr &Lookup,
                                   const CallSite &Site) {
  SmallVector<NamedDecl *, 8> Candidates(Lookup.decls());
  // As in DXC, a viable intrinsic has priority over a user-defined function.
  bool MayBeIntrinsic =
      !Lookup.getQualifier() && !Lookup.getNamingClass() && !Site.TemplateArgs;
  if (MayBeIntrinsic)
    if (FunctionDecl *Intrinsic =
            C.Builtins.matchIntrinsic(Site.Name, Site.Args))
      return buildBuiltinCall(C, Intrinsic, Site);

  if (Lookup.requiresADL() && llvm::any_of(Site.Args, [](const Expr *Arg) {
        return Arg->getType()->getBaseElementTypeUnsafe()->getAsTagDecl();
      })) {
    ADLResult ADLCandidates;
    C.S.ArgumentDependentLookup(Site.Name, Site.Loc, Site.Args, ADLCandidates);
    llvm::append_range(Candidates, ADLCandidates);
    // ADL also finds the library's pattern declarations, which are not
    // callable.
    llvm::erase_if(Candidates, [](const NamedDecl *Candidate) {
      return Candidate->isFromASTFile();
    });
  }
  return Candidates.empty() ? C.buildIntrinsicCall(Site)
                            : buildOverloadedCall(C, Candidates, Site);
}

Expr *Checker::buildCall(Expr *Callee, MutableArrayRef<Expr *> Args,
                         SourceLocation Loc) {
  if (isa<ParenListExpr>(Callee) && !(Callee = checkOperand(Callee)))
    return nullptr;
  if (!checkOperands(Args))
    return nullptr;
  if (isDeferred(Callee) || isDeferred(Args))
    return CallExpr::Create(Context, Nodes.makeDependent(Callee), Args,
                            Context.DependentTy, VK_PRValue, Loc,
                            FPOptionsOverride());

  Callee = Callee->IgnoreParens();
  CallSite Site{.Loc = Callee->getExprLoc(), .Args = Args};
  TemplateArgumentListInfo TemplateArgs;
  auto SetCalleeName = [&](const auto *Ref, DeclarationName Name) {
    Site.Name = Name;
    if (Ref->hasExplicitTemplateArgs()) {
      Ref->copyTemplateArgumentsInto(TemplateArgs);
      Site.TemplateArgs = &TemplateArgs;
    }
  };

  if (auto *Lookup = dyn_cast<UnresolvedLookupExpr>(Callee)) {
    SetCalleeName(Lookup, Lookup->getName());
    return buildFreeFunctionCall(*this, *Lookup, Site);
  }
  if (auto *MemberLookup = dyn_cast<UnresolvedMemberExpr>(Callee)) {
    SetCalleeName(MemberLookup, MemberLookup->getName());
    if (!MemberLookup->isImplicitAccess())
      Site.Object = MemberLookup->getBase();
    else if (QualType ThisTy = S.getCurrentThisType(); !ThisTy.isNull())
      Site.Object = S.BuildCXXThisExpr(Site.Loc, ThisTy.getNonReferenceType(),
                                       /*IsImplicit=*/true);
    return buildOverloadedCall(
        *this, SmallVector<NamedDecl *>(MemberLookup->decls()), Site);
  }
  if (auto *Member = dyn_cast<MemberExpr>(Callee);
      Member && isa<FunctionDecl>(Member->getMemberDecl())) {
    NamedDecl *Method = Member->getMemberDecl();
    SetCalleeName(Member, Method->getDeclName());
    Site.Object = Member->getBase();
    return Builtins.findMethod(Site.Object->getType(), Site.Name)
               ? buildMethodCall(Site)
               : buildOverloadedCall(*this, Method, Site);
  }
  if (auto *Ref = dyn_cast<DeclRefExpr>(Callee);
      Ref && isa<FunctionDecl>(Ref->getDecl())) {
    Site.Name = Ref->getDecl()->getDeclName();
    return buildOverloadedCall(*this, {Ref->getDecl()}, Site);
  }

  if (!Callee->getType()->isRecordType()) {
    report(Site.Loc, Diag::CalleeNotFunction)
        << Callee->getType() << Callee->getSourceRange();
    return nullptr;
  }
  Site.Name = Context.DeclarationNames.getCXXOperatorName(OO_Call);
  Site.Object = checkOperand(Callee);
  return Site.Object ? buildMethodCall(Site) : nullptr;
}
