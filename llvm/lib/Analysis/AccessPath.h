//===- AccessPath.h - Converts source offsets to access paths -------------===//
//
// The same traversal of a type is used for variables and buffers. A path is
// independent of layout, so a target can convert it to a byte offset or to an
// access chain.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_ANALYSIS_ACCESSPATH_H
#define DXFOLD_ANALYSIS_ACCESSPATH_H

#include "Analysis/Address.h"
#include "Model/Layout.h"
#include <deque>

namespace dxfold {

struct PathStep {
  enum StepKind : uint8_t {
    Member,
    Element,
    Row,
    /// A column of a matrix, a component of a vector or a half of a handle.
    Component,
  };
  StepKind Kind;
  /// The type that this step indexes.
  const DataType *Parent;
  LinearSum Index;

  /// The number of valid index values, or zero in an unbounded array.
  uint32_t getExtent() const;
  /// The distance between adjacent elements in source memory. Invalid for a
  /// Member step.
  uint32_t getSourceStride() const;
};

/// The path to one scalar. The last step is always a Component step, even if
/// the leaf is a scalar.
struct AccessPath {
  llvm::SmallVector<PathStep, 4> Steps;

  /// The scalar, vector, matrix or handle in which the path ends.
  const DataType &getLeaf() const { return *Steps.back().Parent; }
  /// The byte offset of the scalar under the rules of \p Layouts.
  LinearSum computeByteOffset(LayoutEngine &Layouts) const;
  /// The row-major index over all the arrays in the path.
  LinearSum computeFlatIndex() const;
};

/// Finds the scalar at \p Offset in \p Type. Fails if there is none, for
/// example if \p Offset is out of bounds. \p B emits the row and column of a
/// variable matrix index that may cross rows.
std::optional<AccessPath> findAccessPath(const DataType &Type, LinearSum Offset,
                                         llvm::IRBuilderBase &B);

/// The type of one component of \p Leaf in source memory, and of the whole
/// leaf.
llvm::Type *getLeafComponentType(const DataType &Leaf,
                                 llvm::LLVMContext &Context);
llvm::Type *getLeafType(const DataType &Leaf, llvm::LLVMContext &Context);

/// Converts LLVM types to DataTypes, for memory that has no source type. i8 and
/// target extension types are treated as padding.
class DataTypeCache {
public:
  explicit DataTypeCache(const llvm::DataLayout &DL) : DL(DL) {}

  const DataType &getDataType(llvm::Type *Ty);

private:
  const llvm::DataLayout &DL;
  llvm::DenseMap<llvm::Type *, const DataType *> Cache;
  std::deque<DataType> Types;
};

} // namespace dxfold

#endif // DXFOLD_ANALYSIS_ACCESSPATH_H
