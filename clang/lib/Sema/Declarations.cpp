//===- Declarations.cpp - Variables, parameters and structs ---------------===//

#include "AST/ResourceTypes.h"
#include "Sema/Attributes.h"
#include "Sema/Checker.h"
#include "clang/Sema/ScopeInfo.h"

using namespace clang;
using namespace dxfold;

void Checker::declareParameter(Declarator &D) {
  const DeclSpec &Specifiers = D.getDeclSpec();
  bool IsOut =
      hasAnyModifier(Annotations.getModifiersAt(Specifiers.getBeginLoc()),
                     Modifiers::Out | Modifiers::GroupShared);
  bool IsArray = D.getNumTypeObjects()
                     ? D.getTypeObject(0).Kind == DeclaratorChunk::Array
                     : Specifiers.getTypeSpecType() == TST_typename &&
                           Specifiers.getRepAsType() &&
                           Sema::GetTypeFromParser(Specifiers.getRepAsType())
                               ->isArrayType();
  // Clang rejects a reference in HLSL only if it has a valid source location.
  if (IsOut || IsArray)
    D.AddInnermostTypeInfo(
        DeclaratorChunk::getReference(0, SourceLocation(), /*lvalue=*/IsOut));
}

namespace {
enum class StorageKind { Local, Static, GroupShared, Uniform };
} // namespace

static StorageKind getStorageKind(const Checker &C, const VarDecl &Variable) {
  if (hasAnyModifier(C.Annotations.getModifiers(Variable),
                     Modifiers::GroupShared))
    return StorageKind::GroupShared;
  if (Variable.hasLocalStorage())
    return StorageKind::Local;
  return Variable.getStorageClass() == SC_Static ||
                 Variable.isStaticDataMember()
             ? StorageKind::Static
             : StorageKind::Uniform;
}

void Checker::declareVariable(VarDecl &Variable) {
  StorageKind Kind = getStorageKind(*this, Variable);
  if (Kind == StorageKind::Uniform)
    Variable.setType(Variable.getType().withConst());
  if ((Kind == StorageKind::Uniform || Kind == StorageKind::GroupShared) &&
      Variable.isLocalVarDecl()) {
    report(Variable.getLocation(), Diag::InvalidLocalStorageClass)
        << &Variable << (Kind == StorageKind::GroupShared);
    Variable.setInvalidDecl();
  }
  if (Kind == StorageKind::GroupShared && Target.DXCPlacesGroupSharedInBlock &&
      Annotations.getNameAnnotations(Variable.getLocation()).BlockIndex)
    report(Variable.getLocation(), Diag::GroupSharedInCBuffer) << &Variable;
  // The annotation identifies the variable's alloca after CodeGen.
  if (Kind == StorageKind::Local && isPrecise(Variable, Annotations))
    Variable.addAttr(
        AnnotateAttr::CreateImplicit(Context, "precise", nullptr, 0));
}

Expr *Checker::buildDefaultInitializer(QualType Type, SourceLocation Loc) {
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type)) {
    Expr *Element = buildDefaultInitializer(Array->getElementType(), Loc);
    return Element
               ? Nodes.buildInitList(
                     Type, SmallVector<Expr *>(Array->getZExtSize(), Element),
                     Loc)
               : nullptr;
  }
  DeclarationName InitializerName = &Context.Idents.get("__initial");
  CXXRecordDecl *Struct = Type->getAsCXXRecordDecl();
  if (!Struct || Struct->isInvalidDecl() || ResourceType::get(Type))
    return nullptr;
  ExprSequence Sequence(Nodes);
  Expr *Object = Sequence.bindValue(Nodes.buildZero(Type));
  bool HasValue = Builtins.findMethod(Type, InitializerName);
  if (HasValue)
    Sequence.append(buildMethodCall({InitializerName, Loc, Object}));
  auto InitializeSubobject = [&](Expr *Subobject) {
    if (Expr *Value = buildDefaultInitializer(Subobject->getType(), Loc)) {
      Sequence.append(Nodes.buildStore(Subobject, Value, Loc));
      HasValue = true;
    }
  };
  if (!HasValue) {
    for (CXXBaseSpecifier &Base : Struct->bases())
      InitializeSubobject(Nodes.buildBaseCast(Object, &Base));
    for (FieldDecl *Field : Struct->fields())
      InitializeSubobject(Nodes.buildFieldAccess(Object, Field, Loc));
  }
  if (!HasValue)
    return nullptr;
  return Sequence.finish(Nodes.buildLoad(Object));
}

/// Also updates the type of \p Variable if it depends on \p Init.
static Expr *convertInitializer(Checker &C, VarDecl &Variable, Expr *Init) {
  QualType Type = Variable.getType();
  if (auto *ParenList = dyn_cast<ParenListExpr>(Init)) {
    SmallVector<Expr *, 4> Args(ParenList->exprs());
    return C.checkOperands(Args)
               ? C.buildConstructorCall(Type, Args, Init->getBeginLoc())
               : nullptr;
  }
  if (!(Init = C.checkOperand(Init)))
    return nullptr;
  if (auto *List = dyn_cast<InitListExpr>(Init);
      List && List->getType()->isVoidType()) {
    Init = C.buildFromInitList(Type, List);
    Variable.setType(Type);
    return Init;
  }
  if (Type->isUndeducedType() || Type->isIncompleteArrayType()) {
    if (Init->getType()->isVoidType() ||
        isa<StringLiteral>(Init->IgnoreParens())) {
      C.report(Init->getExprLoc(), Diag::InvalidDeducedType)
          << &Variable << Init->getType();
      return nullptr;
    }
    Init = C.Nodes.buildLoad(C.applyDefaultLiteralType(Init));
    if (Type->isUndeducedType())
      Type = C.S.SubstAutoType(Type, Init->getType());
    else if (C.getImplicitConversionCost(Init->getType(), Type))
      Type = Init->getType().withCVRQualifiers(Type.getCVRQualifiers());
    Variable.setType(Type);
  }
  return C.convertExpr(Init, Type, ConversionKind::Implicit, &Variable);
}

static bool requireCompleteType(Checker &C, VarDecl &Variable,
                                bool MayBeUnbounded) {
  QualType Type = Variable.getType();
  if (const ArrayType *Array = C.Context.getAsIncompleteArrayType(Type);
      Array && MayBeUnbounded)
    Type = Array->getElementType();
  if (!Type->isUndeducedType() &&
      C.S.RequireCompleteType(Variable.getLocation(), Type,
                              diag::err_typecheck_decl_incomplete_type))
    Variable.setInvalidDecl();
  return !Variable.isInvalidDecl();
}

/// Defines a uniform or groupshared variable, whose initializer is never run.
static void defineExternalVariable(Checker &C, VarDecl &Variable, Expr *Init,
                                   bool IsUniform) {
  // The initializer may still determine the size of an array.
  Expr *ConvertedInit = Init ? convertInitializer(C, Variable, Init) : nullptr;
  if (ConvertedInit)
    C.Decls.UniformDefaults[&Variable] = ConvertedInit;
  if (Init && !ConvertedInit)
    Variable.setInvalidDecl();
  else if (Init && !findAttribute(Variable, AttributeKind::VulkanConstantID))
    C.report(Variable.getLocation(), Diag::InitializerIgnored)
        << &Variable << IsUniform;
  // DXC puts the members of every cbuffer at file scope.
  if (Variable.getDeclContext()->isNamespace() &&
      C.Annotations.getNameAnnotations(Variable.getLocation()).BlockIndex)
    C.Context.getTranslationUnitDecl()->makeDeclVisibleInContext(&Variable);
  bool IsResource =
      ResourceType::get(C.Context.getBaseElementType(Variable.getType()))
          .has_value();
  if (requireCompleteType(C, Variable, IsResource) && Variable.isFirstDecl())
    (IsUniform ? C.Decls.Uniforms : C.Decls.GroupSharedVariables)
        .push_back(&Variable);
}

/// Returns false unless \p Variable is an unbounded array and \p Init names
/// another unbounded array of the same type.
static bool defineArrayAlias(Checker &C, VarDecl &Variable, Expr *Init) {
  const ArrayType *Array =
      C.Context.getAsIncompleteArrayType(Variable.getType());
  if (!Array || !Init || !isa<DeclRefExpr>(Init->IgnoreParens()))
    return false;
  Expr *Aliasee = C.checkOperand(Init->IgnoreParens());
  if (!Aliasee || !Aliasee->getType()->isIncompleteArrayType() ||
      !C.getImplicitConversionCost(Aliasee->getType(), Variable.getType()))
    return false;
  C.ArrayAliases[&Variable] = Aliasee;
  // No expression refers to the variable itself, but CodeGen needs a size.
  Variable.setType(C.Nodes.getArrayType(Array->getElementType(), 1));
  return true;
}

void Checker::defineVariable(VarDecl &Variable, Expr *Init) {
  if (Variable.isInvalidDecl())
    return;
  if (Variable.isTemplated() || (Init && isDeferred(Init))) {
    if (Init)
      Variable.setInit(isa<ParenListExpr>(Init) ? Init
                                                : Nodes.makeDependent(Init));
    return;
  }
  StorageKind Kind = getStorageKind(*this, Variable);
  if (!requireCompleteType(*this, Variable,
                           Init || Kind == StorageKind::Uniform))
    return;
  if (Kind == StorageKind::Uniform || Kind == StorageKind::GroupShared)
    return defineExternalVariable(*this, Variable, Init,
                                  Kind == StorageKind::Uniform);
  if (defineArrayAlias(*this, Variable, Init))
    return;
  if (Kind == StorageKind::Static)
    Decls.Statics.push_back(&Variable);

  SourceLocation Loc = Variable.getLocation();
  if (!Init && Variable.getType()->isUndeducedType()) {
    report(Loc, Diag::AutoRequiresInitializer) << &Variable;
  } else if (!Init) {
    if (!(Init = buildDefaultInitializer(Variable.getType(), Loc)))
      return;
  } else {
    Init = convertInitializer(*this, Variable, Init);
  }
  if (!Init)
    return Variable.setInvalidDecl();
  Variable.setInit(
      S.ActOnFinishFullExpr(Init, Loc, /*DiscardedValue=*/false).get());

  if (Variable.isStaticDataMember() && !Variable.isOutOfLine())
    Variable.setImplicitlyInline();
  // A constant of any type may be used as an array size. Local bool vectors are
  // excluded because CodeGen would extend their components twice.
  SmallVector<PartialDiagnosticAt, 1> Notes;
  if (Variable.getType().isConstant(Context) &&
      !(Kind == StorageKind::Local &&
        Variable.getType()->isExtVectorBoolType()) &&
      Variable.checkForConstantInitialization(Notes))
    Variable.setConstexpr(true);
}

/// Returns nullopt unless \p Field is a bit-field of a numeric type.
static std::optional<bool> isSignedBitField(const FieldDecl &Field) {
  std::optional<NumericType> Type = NumericType::get(Field.getType());
  if (!Field.isBitField() || Field.isInvalidDecl() || !Type)
    return std::nullopt;
  return isInteger(Type->Element) && !isUnsigned(Type->Element);
}

void Checker::separateBitFields(CXXRecordDecl &Struct) {
  if (!Target.SeparatesBitFieldsBySignedness || Struct.isDependentContext())
    return;
  bool HasSeparator = false;
  std::optional<bool> WasSigned;
  for (FieldDecl *Field : llvm::to_vector(Struct.fields())) {
    std::optional<bool> IsSigned = isSignedBitField(*Field);
    if (WasSigned && IsSigned && WasSigned != IsSigned) {
      SourceLocation Loc = Field->getLocation();
      Expr *Width = ConstantExpr::Create(
          Context, Nodes.buildIntegerLiteral(0, ScalarKind::Int32, Loc),
          APValue(llvm::APSInt::get(0)));
      FieldDecl *Separator = FieldDecl::Create(
          Context, &Struct, Loc, Loc, /*Id=*/nullptr, Field->getType(),
          /*TInfo=*/nullptr, Width, /*Mutable=*/false, ICIS_NoInit);
      Separator->setAccess(AS_public);
      Separator->setImplicit();
      Struct.addDecl(Separator);
      HasSeparator = true;
    }
    WasSigned = IsSigned;
    // A declaration can only be appended, so the later fields move to the end.
    if (HasSeparator) {
      Struct.removeDecl(Field);
      Struct.addDecl(Field);
    }
  }
}

void Checker::checkStruct(const CXXRecordDecl &Struct) {
  for (const Decl *Member : Struct.decls()) {
    const auto *Field = dyn_cast<FieldDecl>(Member);
    if (Field && Field->hasInClassInitializer())
      report(Field->getLocation(), Diag::FieldHasInitializer);
    else if (Field && Field->getType()->isIncompleteArrayType())
      report(Field->getLocation(), Diag::UnsizedArrayField) << Field;
    const FunctionDecl *Function = Member->getAsFunction();
    if (!Function || Function->isImplicit())
      continue;
    if (isa<CXXConstructorDecl, CXXDestructorDecl, CXXConversionDecl>(
            Function) ||
        Function->getOverloadedOperator() == OO_Equal)
      report(Function->getLocation(), Diag::UnsupportedSpecialMember);
  }
}

void CheckerConsumer::HandleTagDeclDefinition(TagDecl *Tag) {
  auto *Struct = dyn_cast<CXXRecordDecl>(Tag);
  if (!Struct)
    return;
  if (!Struct->getTemplateInstantiationPattern())
    return ActiveChecker->checkStruct(*Struct);
  for (const FieldDecl *Field : Struct->fields())
    checkDeclarationAttributes(*ActiveChecker, *Field);
}

Stmt *Checker::buildReturnStmt(Expr *Value, SourceLocation Loc) {
  const FunctionDecl *Function = S.getCurFunctionDecl();
  if (!(Value = checkOperand(Value)))
    return nullptr;
  Value = isDeferred(Value) ? Nodes.makeDependent(Value)
                            : convertExpr(Value, Function->getReturnType(),
                                          ConversionKind::Implicit, Function);
  if (!Value)
    return nullptr;
  return ReturnStmt::Create(
      Context, Loc,
      S.ActOnFinishFullExpr(Value, Loc, /*DiscardedValue=*/false).get(),
      nullptr);
}

/// Removes the declaration of \p Name from \p Scope if it satisfies \p Filter.
static void removeFromScope(Sema &S, Scope &Scope, IdentifierInfo *Name,
                            llvm::function_ref<bool(const Decl *)> Filter) {
  auto It = S.IdResolver.begin(Name);
  if (It == S.IdResolver.end() || !Scope.isDeclScope(*It) || !Filter(*It))
    return;
  Scope.RemoveDecl(*It);
  S.IdResolver.RemoveDecl(*It);
}

void Checker::extendLoopVariableScope(Stmt *Init) {
  auto *Declarations = dyn_cast_if_present<DeclStmt>(Init);
  if (LanguageVersion >= 2021 || !Declarations ||
      !S.CodeSynthesisContexts.empty())
    return;
  for (Decl *D : Declarations->decls()) {
    auto *Variable = dyn_cast<VarDecl>(D);
    if (!Variable)
      continue;
    removeFromScope(S, *S.getCurScope(), Variable->getIdentifier(),
                    llvm::IsaPred<VarDecl>);
    S.PushOnScopeChains(Variable, S.getCurScope(), /*AddToContext=*/false);
    ExtendedLoopVariables.insert(Variable);
  }
}

void Checker::hideExtendedLoopVariable(Scope *Scope, IdentifierInfo *Name) {
  if (Name && !ExtendedLoopVariables.empty())
    removeFromScope(S, *Scope, Name, [&](const Decl *D) {
      return ExtendedLoopVariables.contains(D);
    });
}
