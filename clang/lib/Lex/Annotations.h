//===- Annotations.h - Side table for HLSL-only syntax --------------------===//
//
// Clang's parser never sees modifiers, semantics, registers or cbuffer blocks.
// The rewriter records them in this table, keyed by the locations of the tokens
// that they apply to. Template instantiation preserves those locations.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_LEX_ANNOTATIONS_H
#define DXFOLD_LEX_ANNOTATIONS_H

#include "clang/AST/TypeLoc.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>

namespace clang {
class DeclaratorDecl;
} // namespace clang

namespace dxfold {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

enum class Modifiers : uint32_t {
  None = 0,
  In = 1 << 0,
  Out = 1 << 1,
  RowMajor = 1 << 2,
  ColumnMajor = 1 << 3,
  SNorm = 1 << 4,
  UNorm = 1 << 5,
  Precise = 1 << 6,
  GroupShared = 1 << 7,
  GloballyCoherent = 1 << 8,
  Uniform = 1 << 9,
  Linear = 1 << 10,
  Centroid = 1 << 11,
  NoInterpolation = 1 << 12,
  NoPerspective = 1 << 13,
  Sample = 1 << 14,
  LLVM_MARK_AS_BITMASK_ENUM(Sample)
};

constexpr Modifiers OrientationMask =
    Modifiers::RowMajor | Modifiers::ColumnMajor;

inline bool hasAnyModifier(Modifiers Set, Modifiers Mask) {
  return (Set & Mask) != Modifiers::None;
}

/// `register(t3, space1)`. Letter is zero if only a space is specified.
struct RegisterAnnotation {
  char Letter = 0;
  uint32_t Number = 0;
  uint32_t Space = 0;
  bool HasSpace = false;
  clang::SourceLocation Location;
};

/// The annotations that apply to a declared name.
struct NameAnnotations {
  llvm::SmallVector<RegisterAnnotation, 1> Registers;
  /// In bytes.
  std::optional<uint32_t> PackOffset;
  llvm::StringRef Semantic;
  /// The enclosing cbuffer or tbuffer, as an index into
  /// AnnotationTable::Blocks.
  std::optional<unsigned> BlockIndex;
};

/// If a cbuffer or tbuffer has attributes, the rewriter attaches them to a
/// typedef with this prefix at BufferBlock::Location.
constexpr llvm::StringLiteral BufferBlockTypedefPrefix = "__buffer_block";

struct BufferBlock {
  llvm::StringRef Name;
  clang::SourceLocation Location;
  bool IsTextureBuffer = false;
  /// The enclosing block, as an index into AnnotationTable::Blocks.
  std::optional<unsigned> ParentIndex;
};

struct LocatedText {
  std::string Text;
  clang::SourceLocation Location;
};

class AnnotationTable {
public:
  /// Keyed by the location of each token from the start of a declaration to the
  /// start of its type.
  llvm::DenseMap<clang::SourceLocation, Modifiers> TypeModifiers;
  /// Keyed by the location of the name.
  llvm::DenseMap<clang::SourceLocation, NameAnnotations> Names;
  std::vector<BufferBlock> Blocks;
  /// Each `#pragma pack_matrix`, in order.
  std::vector<std::pair<clang::SourceLocation, Modifiers>> MatrixPragmas;
  bool UsesPrecise = false;
  bool HasTemplateTemplateParameters = false;

  Modifiers getModifiersAt(clang::SourceLocation Location) const {
    return TypeModifiers.lookup(Location);
  }
  /// Returns the modifiers of \p Type and of the typedefs that it refers to.
  Modifiers getModifiers(clang::TypeLoc Type) const;
  Modifiers getModifiers(const clang::DeclaratorDecl &Declaration) const;
  /// Returns the modifiers of the first template argument of the declared type.
  /// \p ApplyPragma adds the orientation of `#pragma pack_matrix`.
  Modifiers getElementModifiers(const clang::DeclaratorDecl &Declaration,
                                bool ApplyPragma) const;

  const NameAnnotations &
  getNameAnnotations(clang::SourceLocation NameLoc) const;
  unsigned getOutermostBlock(unsigned Index) const {
    return Blocks[Index].ParentIndex
               ? getOutermostBlock(*Blocks[Index].ParentIndex)
               : Index;
  }

  /// Returns the orientation of the `#pragma pack_matrix` that is active at \p
  /// Location, or None.
  Modifiers getPragmaOrientationAt(clang::SourceLocation Location,
                                   const clang::SourceManager &Sources) const;
  /// Returns the orientation that `#pragma pack_matrix` gives \p Declaration,
  /// or None. The pragma at the definition of a typedef overrides the pragma at
  /// its use.
  Modifiers
  getPragmaOrientation(const clang::DeclaratorDecl &Declaration) const;

private:
  Modifiers getTypePragmaOrientation(clang::TypeLoc Type,
                                     const clang::SourceManager &Sources) const;

  NameAnnotations EmptyAnnotations;
};

} // namespace dxfold

#endif // DXFOLD_LEX_ANNOTATIONS_H
