//===- BuiltinLibrary.cpp - Intrinsics and resource methods ---------------===//

#include "Sema/BuiltinLibrary.h"
#include "Basic/SourceDiagnostics.h"
#include "Sema/BuiltinConstants.h"
#include "Sema/BuiltinMatcher.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;
using namespace dxfold;

namespace dxfold {
/// The declarations of one name, in source order.
struct OverloadSet {
  SmallVector<BuiltinSignature, 1> Signatures;
  /// The name of an intrinsic, or `Group.method`.
  std::string Name;
};
} // namespace dxfold

struct BuiltinLibrary::State {
  State(Sema &S, unsigned LanguageVersion)
      : S(S), LanguageVersion(LanguageVersion) {}

  const DeclContext *findIntrinsicsNamespace();
  const OverloadSet *findOverloads(const DeclContext &Scope,
                                   DeclarationName Name);
  const OverloadSet *findIntrinsic(DeclarationName Name);
  const OverloadSet *findMethodInBases(const CXXRecordDecl &Record,
                                       DeclarationName Name);
  const OverloadSet *findMethod(QualType ObjectTy, DeclarationName Name);
  FunctionDecl *resolveOverload(const OverloadSet &Overloads,
                                const BuiltinCallSite &Site);
  FunctionDecl *createDeclaration(const FunctionDecl &PatternDecl,
                                  QualType Type);
  std::pair<const TypePattern *, const Expr *>
  findBestCandidateMismatch(const OverloadSet &Overloads,
                            const BuiltinCallSite &Site);
  void reportNoMatch(const OverloadSet &Overloads, const BuiltinCallSite &Site);

  Sema &S;
  unsigned LanguageVersion;
  const DeclContext *IntrinsicsNamespace = nullptr;
  llvm::DenseMap<std::pair<const DeclContext *, DeclarationName>,
                 std::unique_ptr<OverloadSet>>
      Overloads;
  llvm::DenseMap<std::tuple<const BuiltinSignature *, QualType, Orientation>,
                 FunctionDecl *>
      DeclarationCache;
  /// Keyed by the symbol of the matched declaration.
  llvm::StringMap<BuiltinInstance> Instances;
};

BuiltinLibrary::BuiltinLibrary(Sema &S, unsigned LanguageVersion)
    : Impl(std::make_unique<State>(S, LanguageVersion)) {}
BuiltinLibrary::~BuiltinLibrary() = default;

//===-- Lookup ------------------------------------------------------------===//

static std::unique_ptr<OverloadSet> readOverloads(const DeclContext &Scope,
                                                  DeclarationName Name) {
  SmallVector<const FunctionDecl *> Functions;
  for (const NamedDecl *D : Scope.lookup(Name))
    if (const FunctionDecl *Function = D->getAsFunction())
      Functions.push_back(Function);
  if (Functions.empty())
    return nullptr;
  llvm::sort(Functions, [](const FunctionDecl *A, const FunctionDecl *B) {
    return A->getLocation() < B->getLocation();
  });

  auto Result = std::make_unique<OverloadSet>();
  for (const FunctionDecl *Function : Functions)
    Result->Signatures.push_back(BuiltinSignature::decode(*Function));
  if (const auto *Group = dyn_cast<CXXRecordDecl>(&Scope))
    Result->Name = (Group->getName() + ".").str();
  Result->Name += Name.getAsString();
  return Result;
}

const OverloadSet *
BuiltinLibrary::State::findOverloads(const DeclContext &Scope,
                                     DeclarationName Name) {
  auto [It, IsNew] = Overloads.try_emplace({&Scope, Name});
  if (IsNew)
    It->second = readOverloads(Scope, Name);
  return It->second.get();
}

const DeclContext *BuiltinLibrary::State::findIntrinsicsNamespace() {
  if (IntrinsicsNamespace)
    return IntrinsicsNamespace;
  const DeclContext *Scope = S.Context.getTranslationUnitDecl();
  for (StringRef Name : {"__hlsl", "intrinsics"}) {
    Scope =
        Scope->lookup(&S.Context.Idents.get(Name)).find_first<NamespaceDecl>();
    // The namespace does not exist yet while the library is being parsed.
    if (!Scope)
      return nullptr;
  }
  return IntrinsicsNamespace = Scope;
}

const OverloadSet *BuiltinLibrary::State::findIntrinsic(DeclarationName Name) {
  const DeclContext *Scope = findIntrinsicsNamespace();
  return Scope ? findOverloads(*Scope, Name) : nullptr;
}

static bool isMethodGroup(const CXXRecordDecl &Record) {
  const auto *Scope = dyn_cast<NamespaceDecl>(Record.getDeclContext());
  return Scope && Scope->getName() == "__hlsl";
}

const OverloadSet *
BuiltinLibrary::State::findMethodInBases(const CXXRecordDecl &Record,
                                         DeclarationName Name) {
  for (const CXXBaseSpecifier &Base : Record.bases()) {
    const CXXRecordDecl *Group = Base.getType()->getAsCXXRecordDecl();
    if (!Group || !isMethodGroup(*Group))
      continue;
    if (const OverloadSet *Methods = findOverloads(*Group, Name))
      return Methods;
    if (const OverloadSet *Methods = findMethodInBases(*Group, Name))
      return Methods;
  }
  return nullptr;
}

const OverloadSet *BuiltinLibrary::State::findMethod(QualType ObjectTy,
                                                     DeclarationName Name) {
  const CXXRecordDecl *Record = ObjectTy->getAsCXXRecordDecl();
  if (!Record || ObjectTy->isDependentType())
    return nullptr;
  // The primary template has the same method groups, and needs no
  // instantiation.
  if (const auto *Specialization =
          dyn_cast<ClassTemplateSpecializationDecl>(Record))
    Record = Specialization->getSpecializedTemplate()->getTemplatedDecl();
  Record = Record->getDefinition();
  return Record ? findMethodInBases(*Record, Name) : nullptr;
}

//===-- Matching ----------------------------------------------------------===//

FunctionDecl *
BuiltinLibrary::State::createDeclaration(const FunctionDecl &PatternDecl,
                                         QualType Type) {
  ASTContext &Context = S.Context;
  IdentifierInfo *Name = PatternDecl.getIdentifier();
  if (!Name)
    Name = &Context.Idents.get(PatternDecl.getNameAsString());
  auto *Function = FunctionDecl::Create(
      Context, Context.getTranslationUnitDecl(), {}, {}, Name, Type,
      /*TInfo=*/nullptr, SC_Extern);
  Function->setImplicit();

  SmallVector<ParmVarDecl *, 8> Parameters;
  for (QualType ParamTy : Type->castAs<FunctionProtoType>()->param_types()) {
    auto *Parameter =
        ParmVarDecl::Create(Context, Function, {}, {}, /*Id=*/nullptr, ParamTy,
                            /*TInfo=*/nullptr, SC_None, /*DefArg=*/nullptr);
    Parameter->setScopeInfo(/*scopeDepth=*/0, Parameters.size());
    Parameters.push_back(Parameter);
  }
  Function->setParams(Parameters);
  return Function;
}

FunctionDecl *
BuiltinLibrary::State::resolveOverload(const OverloadSet &Overloads,
                                       const BuiltinCallSite &Site) {
  for (const BuiltinSignature &Candidate : Overloads.Signatures) {
    BuiltinMatcher Matcher(S, Candidate, Site);
    if (!Matcher.isViable())
      continue;
    auto InstantiateSignature = [&](QualType Type) {
      FunctionDecl *Function = createDeclaration(*Candidate.Declaration, Type);
      std::string Symbol = "dxfold.library." + std::to_string(Instances.size());
      Function->addAttr(AsmLabelAttr::CreateImplicit(S.Context, Symbol));
      Instances.try_emplace(
          Symbol, BuiltinInstance{Function, Overloads.Name, Site.Object,
                                  llvm::to_vector<4>(Matcher.parameters()),
                                  Site.MatrixOrientation, LanguageVersion});
      return Function;
    };
    // A separate constexpr declaration makes this call a constant expression.
    if (Expr *Value = foldLiterals(S.Context, Overloads.Name, Site.Arguments)) {
      SmallVector<QualType, 3> ParamTypes(Site.Arguments.size(),
                                          Value->getType());
      FunctionDecl *Function = InstantiateSignature(
          S.Context.getFunctionType(Value->getType(), ParamTypes, {}));
      setConstexprBody(*Function, Value);
      return Function;
    }
    QualType Type = Matcher.buildFunctionType();
    FunctionDecl *&Function =
        DeclarationCache[{&Candidate, Type, Site.MatrixOrientation}];
    if (!Function)
      defineIfConstexpr(*(Function = InstantiateSignature(Type)));
    return Function;
  }
  return nullptr;
}

/// Returns the first mismatched parameter and argument of the overload that
/// matches the most leading arguments.
std::pair<const TypePattern *, const Expr *>
BuiltinLibrary::State::findBestCandidateMismatch(const OverloadSet &Overloads,
                                                 const BuiltinCallSite &Site) {
  const TypePattern *MismatchedParam = nullptr;
  unsigned MismatchIndex = 0;
  for (const BuiltinSignature &Candidate : Overloads.Signatures) {
    BuiltinMatcher Matcher(S, Candidate, Site);
    if (Matcher.getMismatchIndex() &&
        (!MismatchedParam || *Matcher.getMismatchIndex() > MismatchIndex)) {
      MismatchIndex = *Matcher.getMismatchIndex();
      MismatchedParam = Matcher.parameters()[MismatchIndex];
    }
  }
  return {MismatchedParam,
          MismatchedParam ? Site.Arguments[MismatchIndex] : nullptr};
}

void BuiltinLibrary::State::reportNoMatch(const OverloadSet &Overloads,
                                          const BuiltinCallSite &Site) {
  DiagnosticsEngine &Diags = S.getDiagnostics();
  report(Diags, Site.Location, Diag::NoMatchingBuiltin)
      << Site.Object.Type.isNull()
      << Overloads.Signatures.front().Declaration->getDeclName();

  auto [MismatchedParam, Argument] = findBestCandidateMismatch(Overloads, Site);
  if (!MismatchedParam) {
    report(Diags, Site.Location, Diag::BuiltinArgumentCountMismatch)
        << static_cast<unsigned>(Site.Arguments.size());
    return;
  }
  report(Diags, Argument->getExprLoc(), Diag::BuiltinArgumentMismatch)
      << MismatchedParam->Name
      << (MismatchedParam->Passing != TypePattern::Value) << Argument->getType()
      << Argument->getSourceRange();
}

FunctionDecl *BuiltinLibrary::matchIntrinsic(DeclarationName Name,
                                             ArrayRef<Expr *> Args) {
  const OverloadSet *Overloads = Impl->findIntrinsic(Name);
  return Overloads ? Impl->resolveOverload(*Overloads, {.Arguments = Args})
                   : nullptr;
}

const Expr *BuiltinLibrary::findMismatchedRefArgument(DeclarationName Name,
                                                      ArrayRef<Expr *> Args) {
  const OverloadSet *Overloads = Impl->findIntrinsic(Name);
  if (!Overloads)
    return nullptr;
  auto [MismatchedParam, Argument] =
      Impl->findBestCandidateMismatch(*Overloads, {.Arguments = Args});
  return MismatchedParam && MismatchedParam->Passing == TypePattern::Ref
             ? Argument
             : nullptr;
}

bool BuiltinLibrary::reportIntrinsicMismatch(DeclarationName Name,
                                             SourceLocation Loc,
                                             ArrayRef<Expr *> Args) {
  const OverloadSet *Overloads = Impl->findIntrinsic(Name);
  if (Overloads)
    Impl->reportNoMatch(*Overloads, {.Location = Loc, .Arguments = Args});
  return Overloads;
}

CXXMethodDecl *BuiltinLibrary::findMethod(QualType ObjectTy,
                                          DeclarationName Name) {
  const OverloadSet *Overloads = Impl->findMethod(ObjectTy, Name);
  if (!Overloads)
    return nullptr;
  return const_cast<CXXMethodDecl *>(
      cast<CXXMethodDecl>(Overloads->Signatures.front().Declaration));
}

/// Whether \p Type can be copied to and from a byte-address buffer.
static bool isPlainData(QualType Type) {
  Type = QualType(Type->getBaseElementTypeUnsafe(), 0);
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  if (!Record)
    return NumericType::get(Type).has_value();
  return !ResourceType::get(Type) && Record->hasDefinition() &&
         llvm::all_of(Record->bases(),
                      [](const CXXBaseSpecifier &Base) {
                        return isPlainData(Base.getType());
                      }) &&
         llvm::all_of(Record->fields(), [](const FieldDecl *Field) {
           return isPlainData(Field->getType());
         });
}

FunctionDecl *BuiltinLibrary::matchMethod(DeclarationName Name,
                                          SourceLocation Loc,
                                          QualType TemplateArgTy,
                                          ArrayRef<Expr *> Args,
                                          Orientation MatrixOrientation) {
  Sema &S = Impl->S;
  QualType ObjectTy = Args.front()->getType();
  const OverloadSet *Overloads = Impl->findMethod(ObjectTy, Name);
  if (!Overloads) {
    report(S.getDiagnostics(), Loc, Diag::NoMemberNamed) << Name << ObjectTy;
    return nullptr;
  }
  if (Overloads->Signatures.front().Declaration->isTemplated()) {
    QualType DataTy = TemplateArgTy;
    if (DataTy.isNull() && Args.size() > 1)
      DataTy = Args.back()->getType();
    if (!DataTy.isNull() &&
        (!S.isCompleteType(Loc, DataTy) || !isPlainData(DataTy))) {
      report(S.getDiagnostics(), Loc, Diag::InvalidByteAddressType) << DataTy;
      return nullptr;
    }
    // Before HLSL 2018, Store accepts only a uint.
    if (Impl->LanguageVersion < 2018 && TemplateArgTy.isNull() &&
        Args.size() > 1 && Name.getAsString() == "Store" &&
        NumericType::get(DataTy))
      TemplateArgTy = S.Context.UnsignedIntTy;
  } else if (!TemplateArgTy.isNull()) {
    report(S.getDiagnostics(), Loc, Diag::UnexpectedTemplateArgument) << Name;
    return nullptr;
  }

  BuiltinCallSite Site = {Loc, MethodReceiver::get(ObjectTy), TemplateArgTy,
                          Args.drop_front(), MatrixOrientation};
  if (!Site.Object.Element.isNull() &&
      S.RequireCompleteType(Loc, Site.Object.Element,
                            diag::err_incomplete_type))
    return nullptr;
  FunctionDecl *Function = Impl->resolveOverload(*Overloads, Site);
  if (!Function)
    Impl->reportNoMatch(*Overloads, Site);
  return Function;
}

const BuiltinInstance *BuiltinLibrary::findInstance(StringRef Symbol) const {
  auto It = Impl->Instances.find(Symbol);
  return It == Impl->Instances.end() ? nullptr : &It->second;
}
