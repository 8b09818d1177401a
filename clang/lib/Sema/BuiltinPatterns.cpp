//===- BuiltinPatterns.cpp - Decoded builtin signatures -------------------===//

#include "Sema/BuiltinPatterns.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace dxfold;

namespace {
/// A struct in the library's namespace, with its template arguments.
struct MarkerType {
  StringRef Name;
  ArrayRef<TemplateArgument> Arguments;
  ClassTemplateDecl *Template = nullptr;

  explicit MarkerType(QualType Type) {
    // getAsRecordDecl() would search the precompiled header for a definition.
    const auto *Struct = dyn_cast<RecordType>(Type);
    if (!Struct || !Struct->getDecl()->getDeclContext()->isNamespace())
      return;
    const RecordDecl *Record = Struct->getDecl();
    Name = Record->getName();
    if (const auto *Specialization =
            dyn_cast<ClassTemplateSpecializationDecl>(Record)) {
      Arguments = Specialization->getTemplateArgs().asArray();
      Template = Specialization->getSpecializedTemplate();
    }
  }
  QualType operator[](unsigned I) const { return Arguments[I].getAsType(); }
};

class SignatureDecoder {
public:
  explicit SignatureDecoder(BuiltinSignature &Output) : Output(Output) {}

  TypePattern decode(QualType Type) {
    TypePattern Result;
    decodePattern(Result, Type.getCanonicalType());
    return Result;
  }

private:
  void decodePattern(TypePattern &P, QualType Type);
  void decodeMarker(TypePattern &P, const MarkerType &M);
  void decodeDependentType(TypePattern &P, QualType Type);
  void decodeElementSet(const MarkerType &M);

  BuiltinSignature &Output;
};
} // namespace

static Extent decodeExtent(QualType Type) {
  MarkerType M(Type);
  if (M.Name == "Size")
    return {Extent::Fixed, static_cast<uint8_t>(
                               M.Arguments[0].getAsIntegral().getZExtValue())};
  return {llvm::StringSwitch<Extent::ExtentKind>(M.Name)
              .Case("N", Extent::N)
              .Case("R", Extent::R)
              .Case("C", Extent::C)
              .Case("Axes", Extent::Axes)
              .Case("Coords", Extent::Coords)
              .Case("CoordsAndLevel", Extent::CoordsAndLevel)
              .Case("Offsets", Extent::Offsets)
              .Case("Sizes", Extent::Sizes)};
}

static void decodeNumericType(TypePattern &P, NumericType Type) {
  P.Kind = TypePattern::FixedElement;
  P.ElementKind = Type.Element;
  if (Type.Shape.Kind == TypeShape::Scalar)
    return;
  P.Shape = Type.Shape.Kind == TypeShape::Vector ? TypePattern::Vector
                                                 : TypePattern::Matrix;
  P.Rows.Value = Type.Shape.Rows;
  P.Columns.Value = Type.Shape.Columns;
}

void SignatureDecoder::decodeElementSet(const MarkerType &M) {
  ArrayRef<TemplateArgument> Types = M.Arguments[0].pack_elements();
  auto GetScalarKind = [](const TemplateArgument &Argument) {
    return NumericType::get(Argument.getAsType())->Element;
  };
  Output.Set = {.DefaultKind = GetScalarKind(Types[0]),
                .IsStrict = M.Name == "Only"};
  for (const TemplateArgument &Argument : Types)
    Output.Set.KindMask |= 1 << std::to_underlying(GetScalarKind(Argument));
}

/// Decodes a template parameter `T` or `Ref<T>`.
void SignatureDecoder::decodeDependentType(TypePattern &P, QualType Type) {
  P.Kind = TypePattern::TemplateParameter;
  if (!Type->isTemplateTypeParmType())
    P.Passing = TypePattern::Ref;
  const auto *Parameter = cast<TemplateTypeParmDecl>(
      Output.Declaration->getDescribedTemplateParams()->getParam(0));
  if (Parameter->hasDefaultArgument())
    P.Type = Parameter->getDefaultArgument().getArgument().getAsType();
}

void SignatureDecoder::decodeMarker(TypePattern &P, const MarkerType &M) {
  if (M.Name == "OneOf" || M.Name == "Only") {
    P.Kind = TypePattern::FromSet;
    return decodeElementSet(M);
  }
  if (M.Name == "Repeated") {
    P.RepeatCount = decodeExtent(M[0]);
    return decodePattern(P, M[1]);
  }
  if (M.Name == "Each" || M.Name == "Mixed") {
    P.Shape =
        M.Name == "Each" ? TypePattern::AnyShape : TypePattern::MixedShape;
  } else if (M.Name == "Vec") {
    P.Shape = TypePattern::Vector;
    P.Columns = decodeExtent(M[1]);
  } else if (M.Name == "Mat") {
    P.Shape = TypePattern::Matrix;
    P.Rows = decodeExtent(M[1]);
    P.Columns = decodeExtent(M[2]);
  } else if (M.Name == "Out" || M.Name == "Ref") {
    P.Passing = M.Name == "Out" ? TypePattern::Out : TypePattern::Ref;
  } else if (M.Name == "Optional") {
    P.IsOptional = true;
  } else {
    P.Kind = TypePattern::Proxy;
    P.Template = M.Template;
    return;
  }
  decodePattern(P, M[0]);
}

void SignatureDecoder::decodePattern(TypePattern &P, QualType Type) {
  if (Type->isDependentType())
    return decodeDependentType(P, Type);
  if (std::optional<NumericType> NumericTy = NumericType::get(Type)) {
    if (NumericTy == NumericType{ScalarKind::UInt32})
      P.Type = Type;
    return decodeNumericType(P, *NumericTy);
  }
  MarkerType M(Type);
  if (M.Template)
    return decodeMarker(P, M);
  P.Type = Type;
  P.Kind = llvm::StringSwitch<TypePattern::PatternKind>(M.Name)
               .Case("Element", TypePattern::Element)
               .Case("Component", TypePattern::Component)
               .Case("Anything", TypePattern::AnyType)
               .Case("AnySampler", TypePattern::AnySampler)
               .Case("AnyUAV", TypePattern::AnyUAV)
               .Case("PairedTexture", TypePattern::PairedTexture)
               .Default(TypePattern::Fixed);
}

static void stripTypeSugar(DeclaratorDecl &Declaration) {
  Declaration.setType(Declaration.getType().getCanonicalType());
  Declaration.setTypeSourceInfo(nullptr);
}

static void stripTypeSugarInContext(DeclContext &Scope) {
  for (Decl *Member : Scope.decls()) {
    if (auto *Function = dyn_cast<FunctionDecl>(Member)) {
      stripTypeSugar(*Function);
      for (ParmVarDecl *Parameter : Function->parameters())
        stripTypeSugar(*Parameter);
    } else if (isa<NamespaceDecl, CXXRecordDecl>(Member)) {
      stripTypeSugarInContext(*cast<DeclContext>(Member));
    }
  }
}

void dxfold::stripSignatureSugar(ASTContext &Context) {
  for (Decl *Member : Context.getTranslationUnitDecl()->decls())
    if (auto *Namespace = dyn_cast<NamespaceDecl>(Member))
      stripTypeSugarInContext(*Namespace);
}

BuiltinSignature BuiltinSignature::decode(const FunctionDecl &Declaration) {
  BuiltinSignature Signature;
  Signature.Declaration = &Declaration;
  SignatureDecoder Decoder(Signature);
  Signature.Result = Decoder.decode(Declaration.getReturnType());
  for (const ParmVarDecl *Parameter : Declaration.parameters()) {
    Signature.Parameters.push_back(Decoder.decode(Parameter->getType()));
    Signature.Parameters.back().Name = Parameter->getName();
  }
  return Signature;
}
