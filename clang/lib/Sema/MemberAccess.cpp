//===- MemberAccess.cpp - Subscripts, swizzles and members ----------------===//

#include "Sema/Checker.h"

using namespace clang;
using namespace dxfold;

/// Clang can evaluate the components of a constant only if they are extracted
/// from a prvalue.
static Expr *loadIfConstant(Checker &C, Expr *E) {
  const VarDecl *Root =
      E->getType().isConstQualified() ? findRootVariable(E) : nullptr;
  return Root && Root->isConstexpr() ? C.Nodes.buildLoad(E) : E;
}

/// Converts \p Index to a 32-bit integer, and checks that it is less than
/// \p Count if it is a literal.
static Expr *convertIndex(Checker &C, Expr *Index, uint64_t Count) {
  std::optional<NumericType> Type = NumericType::get(Index->getType());
  if (!Type || Type->size() != 1) {
    C.report(Index->getExprLoc(), Diag::IndexNotScalar)
        << Index->getType() << Index->getSourceRange();
    return nullptr;
  }
  Index =
      C.convertNumeric(Index, {isUnsigned(Type->Element) ? ScalarKind::UInt32
                                                         : ScalarKind::Int32});
  auto *Literal = dyn_cast<IntegerLiteral>(Index);
  if (!Literal || Literal->getValue().ult(Count))
    return Index;
  // In an instantiation the access may be unreachable, so the back end checks
  // it.
  if (!C.S.CodeSynthesisContexts.empty())
    return C.Nodes.buildCast(CK_NoOp, Index->getType(), Index);
  C.report(Index->getExprLoc(), Diag::LiteralIndexOutOfBounds)
      << Literal->getValue().getSExtValue();
  return nullptr;
}

/// Returns the entry type if \p Type is a descriptor heap, and otherwise null.
static QualType getHeapEntryType(Checker &C, QualType Type) {
  const CXXRecordDecl *Heap = Type->getAsCXXRecordDecl();
  if (!Heap || !Heap->isFromASTFile() ||
      !llvm::is_contained({"__resource_heap", "__sampler_heap"},
                          Heap->getName()))
    return {};
  return C.Context.getTypeDeclType(
      Heap->lookup(&C.Context.Idents.get("Entry")).find_first<TypeDecl>());
}

Expr *Checker::buildSubscript(Expr *Base, MutableArrayRef<Expr *> Indices,
                              SourceLocation Loc) {
  if (Indices.size() != 1) {
    report(Loc, Diag::SubscriptIndexCount);
    return nullptr;
  }
  if (!(Base = checkOperand(Base)) || !checkOperands(Indices))
    return nullptr;
  Expr *Index = Indices[0];
  if (isDeferred({Base, Index}))
    return new (Context) ArraySubscriptExpr(
        Nodes.makeDependent(Base), Nodes.makeDependent(Index),
        Context.DependentTy, VK_LValue, OK_Ordinary, Loc);

  QualType Type = Base->getType();
  if (Type->isArrayType()) {
    // The back end checks the bounds, in reachable code only.
    Index = convertIndex(*this, Index, UINT64_MAX);
    return Index ? Nodes.buildArrayElement(Nodes.makeAddressable(Base), Index,
                                           Loc)
                 : nullptr;
  }
  if (QualType EntryTy = getHeapEntryType(*this, Type); !EntryTy.isNull()) {
    Index = convertExpr(Index, Context.UnsignedIntTy);
    return Index ? Nodes.buildInitList(EntryTy, Index, Loc) : nullptr;
  }
  if (Type->isRecordType())
    return buildMethodCall(
        {Context.DeclarationNames.getCXXOperatorName(OO_Subscript), Loc, Base,
         Index});

  std::optional<NumericType> NumericTy = NumericType::get(Type);
  if (!NumericTy || NumericTy->Shape.Kind == TypeShape::Scalar) {
    report(Loc, Diag::TypeNotSubscriptable) << Type << Base->getSourceRange();
    return nullptr;
  }
  bool IsMatrix = NumericTy->Shape.Kind == TypeShape::Matrix;
  if (!(Index =
            convertIndex(*this, Index,
                         IsMatrix ? NumericTy->Shape.Rows : NumericTy->size())))
    return nullptr;
  if (!IsMatrix)
    return Nodes.buildComponent(
        loadIfConstant(*this, applyDefaultLiteralType(Base)), Index, Loc);
  Expr *Row = Nodes.buildMatrixRow(Nodes.makeAddressable(Base), Index, Loc);
  return Base->isGLValue() ? Row : Nodes.buildLoad(Row);
}

/// Parses `xyzw` or `rgba`.
static bool parseSwizzle(StringRef Name, unsigned Size,
                         SmallVectorImpl<uint32_t> &Indices) {
  StringRef Letters = StringRef("xyzw").contains(Name[0]) ? "xyzw" : "rgba";
  for (char Letter : Name)
    Indices.push_back(Letters.find(Letter));
  return *llvm::max_element(Indices) < Size;
}

/// Parses the zero-based form `_m00_m12` or the one-based form `_11_23`.
static bool parseMatrixSwizzle(StringRef Name, TypeShape Shape,
                               SmallVectorImpl<uint32_t> &Indices) {
  StringRef Prefix = Name.starts_with("_m") ? "_m" : "_";
  char FirstDigit = Prefix == "_m" ? '0' : '1';
  for (; Name.consume_front(Prefix) && Name.size() >= 2;
       Name = Name.drop_front(2)) {
    unsigned Row = Name[0] - FirstDigit, Column = Name[1] - FirstDigit;
    if (Row >= Shape.Rows || Column >= Shape.Columns)
      return false;
    Indices.push_back(Row * Shape.Columns + Column);
    if (Name.size() == 2)
      return true;
  }
  return false;
}

static Expr *buildSwizzle(Checker &C, Expr *Base, NumericType Type,
                          const DeclarationNameInfo &Name) {
  SourceLocation Loc = Name.getLoc();
  const IdentifierInfo *Identifier = Name.getName().getAsIdentifierInfo();
  SmallVector<uint32_t, 4> Indices;
  if (!Identifier ||
      !(Type.Shape.Kind == TypeShape::Matrix
            ? parseMatrixSwizzle(Identifier->getName(), Type.Shape, Indices)
            : parseSwizzle(Identifier->getName(), Type.size(), Indices)) ||
      Indices.size() > 4) {
    C.report(Loc, Diag::InvalidSwizzle)
        << Name.getName() << Base->getType().getUnqualifiedType();
    return nullptr;
  }

  if (Type.Shape.Kind == TypeShape::Scalar || isLiteral(Type.Element)) {
    if (Type.Shape.Kind == TypeShape::Scalar && Indices.size() == 1)
      return Base;
    // All components of a literal vector are equal.
    return C.convertNumeric(
        C.convertNumeric(Base, {Type.Element}),
        Type.cloneWith(Indices.size() == 1
                           ? TypeShape()
                           : TypeShape::getVector(Indices.size())));
  }
  Base = C.Nodes.flattenMatrix(loadIfConstant(C, Base));
  if (Indices.size() == 1)
    return C.Nodes.buildComponent(
        Base, C.Nodes.buildIntegerLiteral(Indices[0], ScalarKind::UInt32, Loc),
        Loc);
  bool HasDuplicates = llvm::any_of(
      Indices, [&](uint32_t Index) { return llvm::count(Indices, Index) > 1; });
  return C.Nodes.buildComponents(HasDuplicates ? C.Nodes.buildLoad(Base) : Base,
                                 Indices, Loc);
}

ExprResult Checker::buildMemberAccess(Expr *Base,
                                      const DeclarationNameInfo &Name,
                                      const TemplateArgumentListInfo *Args) {
  auto MakeResult = [](Expr *E) { return E ? ExprResult(E) : ExprError(); };
  QualType Type = Base->getType();
  if (std::optional<NumericType> NumericTy = NumericType::get(Type))
    return MakeResult(buildSwizzle(*this, Base, *NumericTy, Name));
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type);
      Array && LanguageVersion == 2016 && Name.getAsString() == "Length")
    return Nodes.buildIntegerLiteral(Array->getZExtSize(), ScalarKind::UInt32,
                                     Name.getLoc());

  const CXXRecordDecl *Struct = Type->getAsCXXRecordDecl();
  if (!Struct || !Struct->getCanonicalDecl()->getLocation().isValid() ||
      !S.SourceMgr.isLoadedSourceLocation(Struct->getLocation()))
    return ExprEmpty();
  if (CXXMethodDecl *Method = Builtins.findMethod(Type, Name.getName()))
    return MemberExpr::Create(
        Context, Base, /*IsArrow=*/false, Name.getLoc(), {}, {}, Method,
        DeclAccessPair::make(Method, AS_public), Name, Args,
        Context.BoundMemberTy, VK_PRValue, OK_Ordinary, NOUR_None);
  DeclarationName GetterName =
      &Context.Idents.get("__get_" + Name.getAsString());
  if (Builtins.findMethod(Type, GetterName))
    return MakeResult(buildMethodCall({GetterName, Name.getLoc(), Base}));
  return ExprEmpty();
}
