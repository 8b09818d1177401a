//===- Signature.h - The inputs and outputs of a graphics stage -----------===//

#ifndef DXFOLD_MODEL_SIGNATURE_H
#define DXFOLD_MODEL_SIGNATURE_H

#include "Model/DataType.h"
#include "Support/Diagnostics.h"
#include "llvm/BinaryFormat/DXContainer.h"
#include "llvm/Support/DXILABI.h"
#include <bitset>
#include <vector>

namespace dxfold {

using SemanticKind = llvm::dxbc::PSV::SemanticKind;
using InterpolationMode = llvm::dxbc::PSV::InterpolationMode;

enum class SignatureKind : uint8_t { Input, Output };
constexpr SignatureKind SignatureKinds[] = {SignatureKind::Input,
                                            SignatureKind::Output};
constexpr size_t NumSignatureKinds = std::size(SignatureKinds);

/// One signature of one stage. It determines what each semantic means.
enum class SignaturePoint : uint8_t { VertexIn, VertexOut, PixelIn, PixelOut };

/// Whether another shader stage, and not a vertex buffer or a render target, is
/// on the other side of \p Point.
inline bool isBetweenStages(SignaturePoint Point) {
  return Point != SignaturePoint::VertexIn && Point != SignaturePoint::PixelOut;
}

/// One or more rows of up to four components that share a semantic name. The
/// element ID in the code is the index in the signature.
struct SignatureElement {
  /// The semantic without its index. A system value has its canonical spelling.
  std::string Name;
  /// The semantic as written. It includes the index if the source does, or if
  /// the index is nonzero.
  std::string Spelling;
  SemanticKind Kind = SemanticKind::Arbitrary;
  /// The semantic index of each row.
  llvm::SmallVector<uint32_t, 4> SemanticIndices;
  uint8_t Columns = 1;
  llvm::dxil::ElementType Component = llvm::dxil::ElementType::Invalid;
  InterpolationMode Interpolation = InterpolationMode::Undefined;
  /// The modifiers of an enclosing struct, if the target does not apply them.
  InterpolationFlags IgnoredInterpolation = InterpolationFlags::None;
  /// The bounds of the enclosing arrays, outermost first, and the row count of
  /// one matrix. A SPIR-V variable preserves this shape.
  llvm::SmallVector<uint32_t, 2> ArrayBounds;
  uint8_t MatrixRows = 1;

  /// Each output stream has its own registers. Element IDs are shared by all
  /// streams of a signature.
  uint8_t Stream = 0;
  /// The first register or location. Empty for an element that is not packed.
  std::optional<uint32_t> StartRow;
  uint8_t StartColumn = 0;

  /// A mask of the columns that the final code accesses. Bit 0 is StartColumn.
  uint8_t UsedColumns = 0;
  /// The input is read by GetAttributeAtVertex.
  bool IsReadAtVertices = false;
  DeclLocation Location = 0;

  uint32_t getRowCount() const { return SemanticIndices.size(); }
  /// The number of 32-bit components in one row. A location holds four.
  uint32_t getRowWidth() const {
    return Columns * (getComponentBitWidth(Component) == 64 ? 2 : 1);
  }
  uint32_t getLocationsPerRow() const { return (getRowWidth() + 3) / 4; }
  /// The index of a component among all components of the element's stream.
  uint32_t getComponentIndex(uint32_t Row, uint32_t Column) const {
    return (*StartRow + Row) * 4 + StartColumn + Column;
  }
  bool isDepth() const {
    return Kind >= SemanticKind::Depth &&
           Kind <= SemanticKind::DepthGreaterEqual;
  }
  bool isNoPerspective() const {
    using enum InterpolationMode;
    return Interpolation == LinearNoperspective ||
           Interpolation == LinearNoperspectiveCentroid ||
           Interpolation == LinearNoperspectiveSample;
  }
  bool isPerSample() const {
    return Kind == SemanticKind::SampleIndex ||
           Interpolation >= InterpolationMode::LinearSample;
  }
};

using StageSignature = std::vector<SignatureElement>;

/// The number of registers in a signature.
constexpr unsigned SignatureRowCount = 32;
constexpr unsigned SignatureComponentCount = SignatureRowCount * 4;

/// A bit for each input component, and then one for SV_ViewID.
using InputSet = std::bitset<SignatureComponentCount + 1>;
constexpr unsigned ViewIDBit = SignatureComponentCount;

} // namespace dxfold

#endif // DXFOLD_MODEL_SIGNATURE_H
