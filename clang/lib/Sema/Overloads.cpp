//===- Overloads.cpp - Overload resolution for user functions -------------===//
//
// Unlike in C++, the candidate with the lowest total conversion cost is
// selected.
//
//===----------------------------------------------------------------------===//

#include "Sema/Checker.h"
#include "clang/Sema/Template.h"
#include "clang/Sema/TemplateDeduction.h"

using namespace clang;
using namespace dxfold;

Modifiers Checker::getParamDirection(const ParmVarDecl &Parameter) const {
  if (!Parameter.getType()->isLValueReferenceType())
    return Modifiers::In;
  Modifiers Mods = Annotations.getModifiers(Parameter);
  return hasAnyModifier(Mods, Modifiers::In | Modifiers::GroupShared)
             ? Modifiers::In | Modifiers::Out
             : Modifiers::Out;
}

static bool acceptsArgumentCount(const FunctionDecl &Function, size_t Count) {
  return Count >= Function.getMinRequiredArguments() &&
         Count <= Function.getNumParams();
}

/// Returns null if the template arguments cannot be deduced.
static FunctionDecl *deduceSpecialization(Checker &C,
                                          FunctionTemplateDecl &Template,
                                          const CallSite &Site) {
  const FunctionDecl &Pattern = *Template.getTemplatedDecl();
  if (!acceptsArgumentCount(Pattern, Site.Args.size()))
    return nullptr;
  // The placeholders have no literal type, no qualifier and no array decay.
  SmallVector<Expr *, 8> PlaceholderArgs;
  for (auto [Arg, Parameter] : llvm::zip(Site.Args, Pattern.parameters())) {
    Qualifiers DroppedQuals;
    QualType Type = C.Context.getUnqualifiedArrayType(
        C.applyDefaultLiteralType(Arg)->getType(), DroppedQuals);
    // As in DXC, an integer literal is deduced as int regardless of its value.
    if (auto ArgTy = NumericType::get(Arg->getType());
        ArgTy && ArgTy->Element == ScalarKind::LiteralInt)
      Type = C.Nodes.getQualType(ArgTy->cloneWith(ScalarKind::Int32));
    if (Type->isConstantArrayType() && !Parameter->getType()->isReferenceType())
      Type = C.Context.getArrayParameterType(Type);
    PlaceholderArgs.push_back(
        new (C.Context) OpaqueValueExpr(Arg->getExprLoc(), Type, VK_LValue));
  }
  sema::TemplateDeductionInfo Info(Site.Loc);
  FunctionDecl *Specialization = nullptr;
  TemplateDeductionResult Result = C.S.DeduceTemplateArguments(
      &Template, Site.TemplateArgs, PlaceholderArgs, Specialization, Info,
      /*PartialOverloading=*/false, /*AggregateDeductionCandidate=*/false,
      /*PartialOrdering=*/false, QualType(), Expr::Classification(),
      /*ForOverloadSetAddressResolution=*/false,
      [](ArrayRef<QualType>, bool) { return false; });
  return Result == TemplateDeductionResult::Success ? Specialization : nullptr;
}

/// Whether the out \p Parameter accepts \p Argument, ignoring conversion costs.
static bool isValidOutArgument(Checker &C, const ParmVarDecl &Parameter,
                               const Expr &Argument) {
  QualType Type = getParamValueType(C.Context, Parameter);
  if (hasAnyModifier(C.Annotations.getModifiers(Parameter),
                     Modifiers::GroupShared)) {
    const auto *Root = findRootVariable(&Argument);
    return Root &&
           hasAnyModifier(C.Annotations.getModifiers(*Root),
                          Modifiers::GroupShared) &&
           C.Context.hasSameType(Argument.getType(), Type) &&
           Argument.getObjectKind() == OK_Ordinary;
  }
  // The writeback of a scalar would overwrite every component of a vector.
  std::optional<NumericType> From = NumericType::get(Type);
  std::optional<NumericType> To = NumericType::get(Argument.getType());
  return !From || !To || From->size() >= To->size();
}

static std::optional<uint64_t> computeCallCost(Checker &C,
                                               const FunctionDecl &Function,
                                               ArrayRef<Expr *> Args) {
  if (!acceptsArgumentCount(Function, Args.size()))
    return std::nullopt;
  uint64_t TotalCost = 0;
  for (auto [Arg, Parameter] : llvm::zip(Args, Function.parameters())) {
    QualType Type = getParamValueType(C.Context, *Parameter);
    Modifiers Direction = C.getParamDirection(*Parameter);
    std::optional<uint64_t> CopyInCost = 0, CopyOutCost = 0;
    if (hasAnyModifier(Direction, Modifiers::In))
      CopyInCost = C.getImplicitConversionCost(Arg->getType(), Type);
    // Only the base subobject of a derived struct is copied back.
    if (hasAnyModifier(Direction, Modifiers::Out))
      CopyOutCost = Type->isRecordType()
                        ? C.getImplicitConversionCost(Arg->getType(), Type)
                        : C.getImplicitConversionCost(Type, Arg->getType());
    if (!CopyInCost || !CopyOutCost ||
        (hasAnyModifier(Direction, Modifiers::Out) &&
         !isValidOutArgument(C, *Parameter, *Arg)))
      return std::nullopt;
    TotalCost = llvm::SaturatingAdd(TotalCost, *CopyInCost, *CopyOutCost);
  }
  return TotalCost;
}

/// Breaks a tie between \p A and \p B. Returns null if neither is better.
static FunctionDecl *findBetterCandidate(Checker &C, FunctionDecl *A,
                                         FunctionDecl *B,
                                         const CallSite &Site) {
  FunctionTemplateDecl *TemplateA = A->getPrimaryTemplate();
  FunctionTemplateDecl *TemplateB = B->getPrimaryTemplate();
  if (!TemplateA != !TemplateB)
    return TemplateA ? B : A;
  if (TemplateA)
    if (FunctionTemplateDecl *MoreSpecialized = C.S.getMoreSpecializedTemplate(
            TemplateA, TemplateB, Site.Loc, TPOC_Call, Site.Args.size()))
      return MoreSpecialized == TemplateA ? A : B;
  auto IsConst = [](const FunctionDecl *Function) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Function);
    return Method && Method->isConst();
  };
  if (!Site.Object || IsConst(A) == IsConst(B))
    return nullptr;
  return IsConst(A) == Site.Object->getType().isConstQualified() ? A : B;
}

static void reportOverloadFailure(Checker &C, ArrayRef<NamedDecl *> Candidates,
                                  const CallSite &Site, bool IsAmbiguous) {
  std::string ArgTypeNames;
  llvm::raw_string_ostream OS(ArgTypeNames);
  llvm::interleaveComma(Site.Args, OS, [&](const Expr *Arg) {
    OS << getHLSLTypeName(Arg->getType(), C.Context);
  });
  C.report(Site.Loc, Diag::OverloadResolutionFailed)
      << IsAmbiguous << Site.Name << ArgTypeNames;
  for (const NamedDecl *Candidate : Candidates)
    C.report(Candidate->getLocation(), Diag::OverloadCandidate);
}

FunctionDecl *Checker::resolveOverload(ArrayRef<NamedDecl *> Candidates,
                                       const CallSite &Site) {
  SmallVector<FunctionDecl *, 4> BestCandidates;
  uint64_t MinCost = UINT64_MAX;
  for (NamedDecl *Candidate : Candidates) {
    Candidate = Candidate->getUnderlyingDecl();
    auto *Template = dyn_cast<FunctionTemplateDecl>(Candidate);
    FunctionDecl *Function =
        Template            ? deduceSpecialization(*this, *Template, Site)
        : Site.TemplateArgs ? nullptr
                            : dyn_cast<FunctionDecl>(Candidate);
    std::optional<uint64_t> Cost =
        Function ? computeCallCost(*this, *Function, Site.Args) : std::nullopt;
    if (!Cost || *Cost > MinCost)
      continue;
    if (*Cost < std::exchange(MinCost, *Cost))
      BestCandidates.clear();
    if (llvm::none_of(BestCandidates, [&](const FunctionDecl *Other) {
          return declaresSameEntity(Other, Function);
        }))
      BestCandidates.push_back(Function);
  }

  for (FunctionDecl *Function : BestCandidates)
    if (llvm::all_of(BestCandidates, [&](FunctionDecl *Other) {
          return Other == Function ||
                 findBetterCandidate(*this, Function, Other, Site) == Function;
        }))
      return Function;
  if (BestCandidates.empty())
    reportOverloadFailure(*this, Candidates, Site, /*IsAmbiguous=*/false);
  else
    reportOverloadFailure(
        *this, SmallVector<NamedDecl *>(ArrayRef(BestCandidates)), Site,
        /*IsAmbiguous=*/true);
  return nullptr;
}
