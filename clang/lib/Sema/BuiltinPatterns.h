//===- BuiltinPatterns.h - Decoded builtin signatures ---------------------===//
//
// patterns.hlsli defines the notation.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SEMA_BUILTINPATTERNS_H
#define DXFOLD_SEMA_BUILTINPATTERNS_H

#include "AST/NumericType.h"
#include "llvm/ADT/SmallVector.h"
#include <utility>

namespace clang {
class ClassTemplateDecl;
class FunctionDecl;
} // namespace clang

namespace dxfold {

/// A count of rows, columns or parameters.
struct Extent {
  enum ExtentKind : uint8_t {
    // The variables come first, so that they can index an array.
    N,
    R,
    C,
    Fixed,
    Axes,
    Coords,
    CoordsAndLevel,
    Offsets,
    Sizes,
  };
  ExtentKind Kind = Fixed;
  uint8_t Value = 1;

  bool isVariable() const { return Kind < Fixed; }
};

/// The element kinds that a `OneOf` or `Only` pattern lists.
struct ElementSet {
  uint16_t KindMask = 0;
  ScalarKind DefaultKind = ScalarKind::Bool;
  bool IsStrict = false;

  bool contains(ScalarKind Kind) const {
    return KindMask >> std::to_underlying(Kind) & 1;
  }
};

/// The type of a parameter or of a result.
struct TypePattern {
  enum PatternKind : uint8_t {
    // Numeric types, classified by the origin of their element kind.
    FixedElement,
    FromSet,
    Component,
    /// Exactly Type.
    Fixed,
    /// A specialization of Template for the object's resource type.
    Proxy,
    Element,
    TemplateParameter,
    AnyType,
    AnySampler,
    AnyUAV,
    PairedTexture,
  };
  enum ShapeKind : uint8_t { Scalar, Vector, Matrix, AnyShape, MixedShape };
  enum PassingMode : uint8_t { Value, Out, Ref };

  PatternKind Kind = Fixed;
  ShapeKind Shape = Scalar;
  PassingMode Passing = Value;
  bool IsOptional = false;
  ScalarKind ElementKind = ScalarKind::Bool;
  Extent Rows, Columns, RepeatCount;
  /// The type of a Fixed pattern, or the default of a TemplateParameter.
  clang::QualType Type;
  clang::ClassTemplateDecl *Template = nullptr;
  llvm::StringRef Name;

  bool isNumeric() const { return Kind <= Component; }
};

struct BuiltinSignature {
  const clang::FunctionDecl *Declaration = nullptr;
  TypePattern Result;
  llvm::SmallVector<TypePattern, 3> Parameters;
  /// The element kinds that the FromSet patterns accept.
  ElementSet Set;

  static BuiltinSignature decode(const clang::FunctionDecl &Declaration);
};

/// Canonicalizes the types in the library's signatures before it is
/// precompiled. Type sugar would take longer to deserialize than all the rest.
void stripSignatureSugar(clang::ASTContext &Context);

} // namespace dxfold

#endif // DXFOLD_SEMA_BUILTINPATTERNS_H
