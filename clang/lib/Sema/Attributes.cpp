//===- Attributes.cpp - Checks and evaluates attributes -------------------===//

#include "Sema/Attributes.h"
#include "AST/ResourceTypes.h"
#include "Sema/Checker.h"

using namespace clang;
using namespace dxfold;
using llvm::dxil::ResourceKind;

std::optional<uint32_t> Attribute::getInteger(unsigned Index) const {
  if (Index >= Arguments.size())
    return std::nullopt;
  return cast<IntegerLiteral>(Arguments[Index])->getValue().getZExtValue();
}

StringRef Attribute::getString(unsigned Index) const {
  return cast<StringLiteral>(Arguments[Index])->getBytes();
}

static const AttributeInfo &
getAttributeInfo(const AnnotateTypeAttr &EvaluatedAttr) {
  return *findAttributeInfo(EvaluatedAttr.getAnnotation());
}

static Attribute decodeAttribute(const AnnotateTypeAttr &EvaluatedAttr) {
  return {getAttributeInfo(EvaluatedAttr).Kind,
          EvaluatedAttr.getLocation(),
          {EvaluatedAttr.args_begin(), EvaluatedAttr.args_end()}};
}

SmallVector<Attribute, 2> dxfold::getAttributes(const Decl &D) {
  SmallVector<Attribute, 2> Attributes;
  for (const Decl *Declaration : D.redecls())
    for (const auto *EvaluatedAttr :
         Declaration->specific_attrs<AnnotateTypeAttr>()) {
      Attribute Current = decodeAttribute(*EvaluatedAttr);
      llvm::erase_if(Attributes, [&](const Attribute &Previous) {
        return Previous.Kind == Current.Kind;
      });
      Attributes.push_back(Current);
    }
  return Attributes;
}

std::optional<Attribute> dxfold::findAttribute(const Decl &D,
                                               AttributeKind Kind) {
  for (const Attribute &Candidate : getAttributes(D))
    if (Candidate.Kind == Kind)
      return Candidate;
  return std::nullopt;
}

//===-- Arguments ---------------------------------------------------------===//

static std::optional<uint32_t> evaluateInteger(Checker &C, const Expr *E) {
  Expr::EvalResult Result;
  if (!E || E->isValueDependent() || !E->EvaluateAsRValue(Result, C.Context) ||
      Result.HasSideEffects)
    return std::nullopt;
  llvm::APSInt Value(64, /*isUnsigned=*/false);
  bool IsExact = Result.Val.isInt();
  if (IsExact)
    Value = Result.Val.getInt();
  else if (Result.Val.isFloat())
    Result.Val.getFloat().convertToInteger(Value, llvm::APFloat::rmTowardZero,
                                           &IsExact);
  if (!IsExact || Value.isNegative() || !Value.isIntN(32))
    return std::nullopt;
  return Value.getZExtValue();
}

static Expr *evaluateIntegerArgument(Checker &C, const AttributeInfo &Info,
                                     Expr *Argument) {
  SourceLocation Loc = Argument->getExprLoc();
  std::optional<NumericType> Type = NumericType::get(Argument->getType());
  std::optional<uint32_t> Value;
  if (Type && Type->size() == 1)
    Value = evaluateInteger(C, C.convertNumeric(Argument, {Type->Element}));

  // As in DXC, a reference to any variable evaluates to its initializer.
  const auto *Ref = dyn_cast<DeclRefExpr>(Argument);
  const auto *Variable = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  if (!Value && Variable)
    Value =
        evaluateInteger(C, Variable->hasInit() && !isa<ParmVarDecl>(Variable)
                               ? Variable->getInit()
                               : C.Decls.UniformDefaults.lookup(Variable));
  if (!Value && Info.Kind == AttributeKind::Unroll &&
      (Variable || isa<FloatingLiteral>(Argument))) {
    C.report(Loc, Diag::UnrollCountIgnored);
    Value = 0;
  }
  if (Value)
    return C.Nodes.buildIntegerLiteral(*Value, ScalarKind::UInt32, Loc);
  C.report(Loc, Diag::AttributeArgumentNotInteger)
      << Info.Name << Argument->getSourceRange();
  return nullptr;
}

static Expr *evaluateArgument(Checker &C, const AttributeInfo &Info,
                              Expr *Argument) {
  if (Info.ArgumentType == AttributeArgumentType::Integer)
    return evaluateIntegerArgument(C, Info, Argument);
  if (auto *String = dyn_cast<StringLiteral>(Argument->IgnoreParens()))
    return String;
  C.report(Argument->getExprLoc(), Diag::AttributeArgumentNotString)
      << Info.Name;
  return nullptr;
}

Attr *dxfold::buildAttribute(Checker &C, const AttributeInfo &Info,
                             SourceLocation Loc,
                             MutableArrayRef<Expr *> Arguments) {
  unsigned Count = Arguments.size();
  if (Count < Info.MinArguments || Count > Info.MaxArguments) {
    C.report(Loc, Diag::AttributeArgumentCount)
        << Info.Name << (Info.MinArguments != Info.MaxArguments)
        << Info.MinArguments << Info.MaxArguments << Count;
    return nullptr;
  }
  if (!C.checkOperands(Arguments))
    return nullptr;
  if (Count && C.isDeferred(Arguments))
    return AnnotateAttr::Create(C.Context, Info.Name, Arguments.data(), Count,
                                Loc);
  for (Expr *&Argument : Arguments)
    if (!(Argument = evaluateArgument(C, Info, Argument)))
      return nullptr;
  return AnnotateTypeAttr::Create(C.Context, Info.Name, Arguments.data(), Count,
                                  Loc);
}

//===-- Subjects ----------------------------------------------------------===//

static bool isGlobalSubject(Checker &C, AttributeSubject Subject,
                            const VarDecl &Variable) {
  QualType Type = Variable.getType();
  QualType Element = C.Context.getBaseElementType(Type);
  std::optional<ResourceType> Resource = ResourceType::get(Element);
  ResourceKind Kind = Resource ? Resource->Kind : ResourceKind::Invalid;
  bool IsTexture = TextureShape::get(Kind).AxisCount != 0;
  switch (Subject) {
  case AttributeSubject::Member:
    return C.Annotations.getNameAnnotations(Variable.getLocation())
        .BlockIndex.has_value();
  case AttributeSubject::Descriptor:
    return Element->isRecordType() || Variable.getStorageClass() == SC_Static ||
           hasAnyModifier(C.Annotations.getModifiers(Variable),
                          Modifiers::GroupShared) ||
           C.Annotations.getNameAnnotations(Variable.getLocation()).BlockIndex;
  case AttributeSubject::StructuredBuffer:
    return Kind == ResourceKind::StructuredBuffer;
  case AttributeSubject::Image:
    return IsTexture || Kind == ResourceKind::TypedBuffer;
  case AttributeSubject::TextureOrSampler:
    return IsTexture || Kind == ResourceKind::Sampler;
  case AttributeSubject::SubpassInput:
    return Resource && Resource->IsSubpassInput;
  case AttributeSubject::ConstantBlock:
    return Type->isRecordType() && (!Resource || Kind == ResourceKind::CBuffer);
  case AttributeSubject::GlobalScalar:
    return Type->isScalarType() && Variable.getStorageClass() != SC_Static;
  default:
    return false;
  }
}

static bool isSubject(Checker &C, AttributeSubject Subject, const Decl &D) {
  if (isa<FunctionDecl>(D) && Subject == AttributeSubject::Function)
    return true;
  if (isa<FieldDecl>(D) && Subject == AttributeSubject::Member)
    return true;
  if (isa<FunctionDecl, ParmVarDecl, FieldDecl>(D))
    return Subject == AttributeSubject::StageVariable;
  if (const auto *Typedef = dyn_cast<TypedefDecl>(&D))
    return Typedef->getName().starts_with(BufferBlockTypedefPrefix) &&
           (Subject == AttributeSubject::Descriptor ||
            Subject == AttributeSubject::ConstantBlock);
  const auto *Variable = dyn_cast<VarDecl>(&D);
  return Variable && Variable->isFileVarDecl() &&
         isGlobalSubject(C, Subject, *Variable);
}

static bool haveSameIntegers(const Attribute &LHS, const Attribute &RHS) {
  return llvm::all_of(
      llvm::seq(std::max(LHS.Arguments.size(), RHS.Arguments.size())),
      [&](unsigned Index) {
        return LHS.getInteger(Index) == RHS.getInteger(Index);
      });
}

void dxfold::checkDeclarationAttributes(Checker &C, const Decl &D) {
  for (const auto *EvaluatedAttr : D.specific_attrs<AnnotateTypeAttr>()) {
    const AttributeInfo &Info = getAttributeInfo(*EvaluatedAttr);
    if (!isSubject(C, Info.Subject, D))
      reportInvalidSubject(C.S.Diags, EvaluatedAttr->getLocation(), Info);
    else if (Info.isVulkan())
      C.Decls.VulkanAttributeDecls.insert(&D);
    else if (Info.Kind == AttributeKind::WaveSize &&
             !haveSameIntegers(decodeAttribute(*EvaluatedAttr),
                               *findAttribute(D, Info.Kind)))
      C.report(EvaluatedAttr->getLocation(),
               Diag::ConflictingWaveSizeAttribute);
  }
}

/// Returns null if \p EvaluatedAttr does not apply to statements.
static const Attr *createHint(ASTContext &Context,
                              const Attribute &EvaluatedAttr) {
  using LoopHint = HLSLLoopHintAttr;
  using BranchHint = HLSLControlFlowHintAttr;
  switch (EvaluatedAttr.Kind) {
  case AttributeKind::Unroll:
    // An unroll count of zero means no limit.
    return LoopHint::Create(Context, EvaluatedAttr.getInteger(0).value_or(0),
                            EvaluatedAttr.Loc, LoopHint::Microsoft_unroll);
  case AttributeKind::Loop:
    return LoopHint::Create(Context, 0, EvaluatedAttr.Loc,
                            LoopHint::Microsoft_loop);
  case AttributeKind::Branch:
    return BranchHint::Create(Context, EvaluatedAttr.Loc,
                              BranchHint::Microsoft_branch);
  case AttributeKind::Flatten:
    return BranchHint::Create(Context, EvaluatedAttr.Loc,
                              BranchHint::Microsoft_flatten);
  default:
    return nullptr;
  }
}

SmallVector<const Attr *, 2>
dxfold::lowerStatementAttributes(Checker &C, ArrayRef<const Attr *> Attrs) {
  SmallVector<const Attr *, 2> LoweredAttrs;
  for (const Attr *A : Attrs) {
    // Clang instantiates a statement attribute without evaluating its
    // arguments.
    if (const auto *DeferredAttr = dyn_cast<AnnotateAttr>(A)) {
      SmallVector<Expr *, 3> Arguments(DeferredAttr->args());
      if (const auto *Info = findAttributeInfo(DeferredAttr->getAnnotation()))
        A = buildAttribute(C, *Info, DeferredAttr->getLocation(), Arguments);
    }
    if (const auto *EvaluatedAttr = dyn_cast_if_present<AnnotateTypeAttr>(A);
        EvaluatedAttr &&
        !(A = createHint(C.Context, decodeAttribute(*EvaluatedAttr))))
      reportInvalidSubject(C.S.Diags, EvaluatedAttr->getLocation(),
                           getAttributeInfo(*EvaluatedAttr));
    if (A)
      LoweredAttrs.push_back(A);
  }
  return LoweredAttrs;
}
