//===- SignaturePacking.cpp - Assigns registers to signature elements -----===//

#include "Signatures/SignaturePacking.h"

using namespace llvm;
using namespace dxfold;

static constexpr unsigned ColumnsPerRow = 4;
static constexpr unsigned MaxDistanceRows = 2;

namespace {
/// The properties of an element that constrain its position.
struct ElementShape {
  unsigned Rows;
  unsigned Columns;
  SemanticInterpretation Interpretation;
  InterpolationMode Interpolation;
  bool Is16Bit;
  SignatureElement *Element;
};

struct RegisterPosition {
  unsigned Row;
  unsigned Column;
};

class RegisterAllocator {
public:
  /// Allocates the first free position for \p Shape in rows [FirstRow, EndRow).
  std::optional<RegisterPosition> allocate(const ElementShape &Shape,
                                           unsigned FirstRow = 0,
                                           unsigned EndRow = SignatureRowCount);

private:
  using Row = std::array<std::optional<ElementShape>, ColumnsPerRow>;
  static bool canAllocate(const Row &Occupants, const ElementShape &Shape,
                          unsigned Column);

  std::array<Row, SignatureRowCount> Rows;
};

/// Packs clip and cull distances into at most two dedicated registers.
class DistancePacker {
public:
  explicit DistancePacker(RegisterAllocator &Allocator)
      : Allocator(Allocator) {}

  std::optional<RegisterPosition> allocate(const ElementShape &Shape);

private:
  RegisterAllocator &Allocator;
  RegisterAllocator LocalAllocator;
  SmallVector<unsigned, MaxDistanceRows> ReservedRows;
};
} // namespace

/// A register that is indexed dynamically cannot hold a system value.
static bool hasIndexingConflict(const ElementShape &Array,
                                const ElementShape &Other) {
  return Array.Rows > 1 &&
         (Other.Interpretation == SemanticInterpretation::SystemValue ||
          Other.Interpretation == SemanticInterpretation::Generated);
}

static bool canPrecede(const ElementShape &LHS, const ElementShape &RHS) {
  return LHS.Interpretation <= RHS.Interpretation ||
         (LHS.Interpretation == SemanticInterpretation::Distance &&
          RHS.Interpretation == SemanticInterpretation::SystemValue);
}

bool RegisterAllocator::canAllocate(const Row &Occupants,
                                    const ElementShape &Shape,
                                    unsigned Column) {
  for (auto [I, Other] : enumerate(Occupants)) {
    if (!Other)
      continue;
    bool IsOrdered =
        I < Column ? canPrecede(*Other, Shape)
                   : I >= Column + Shape.Columns && canPrecede(Shape, *Other);
    if (!IsOrdered || Other->Interpolation != Shape.Interpolation ||
        Other->Is16Bit != Shape.Is16Bit || hasIndexingConflict(Shape, *Other) ||
        hasIndexingConflict(*Other, Shape))
      return false;
  }
  return true;
}

std::optional<RegisterPosition>
RegisterAllocator::allocate(const ElementShape &Shape, unsigned FirstRow,
                            unsigned EndRow) {
  for (unsigned StartRow = FirstRow; StartRow + Shape.Rows <= EndRow;
       ++StartRow) {
    MutableArrayRef<Row> RowRange(&Rows[StartRow], Shape.Rows);
    for (unsigned Column = 0; Column + Shape.Columns <= ColumnsPerRow;
         ++Column) {
      if (!all_of(RowRange,
                  [&](const Row &R) { return canAllocate(R, Shape, Column); }))
        continue;
      for (Row &R : RowRange)
        std::fill_n(&R[Column], Shape.Columns, Shape);
      return RegisterPosition{StartRow, Column};
    }
  }
  return std::nullopt;
}

std::optional<RegisterPosition>
DistancePacker::allocate(const ElementShape &Shape) {
  std::optional<RegisterPosition> LocalPosition =
      LocalAllocator.allocate(Shape, 0, MaxDistanceRows);
  if (!LocalPosition)
    return std::nullopt;
  if (LocalPosition->Row + Shape.Rows > ReservedRows.size()) {
    ElementShape Combined = Shape;
    Combined.Rows = LocalPosition->Row + Shape.Rows - ReservedRows.size();
    Combined.Columns = ColumnsPerRow;
    bool MustBeContiguous = Shape.Rows > 1 && !ReservedRows.empty();
    std::optional<RegisterPosition> Position =
        Allocator.allocate(Combined, MustBeContiguous ? ReservedRows[0] : 0);
    if (!Position)
      return std::nullopt;
    append_range(ReservedRows,
                 seq(Position->Row, Position->Row + Combined.Rows));
  }
  if (Shape.Rows > 1 && ReservedRows[1] != ReservedRows[0] + 1)
    return std::nullopt;
  return RegisterPosition{ReservedRows[LocalPosition->Row],
                          LocalPosition->Column};
}

static bool assignPosition(const ElementShape &Shape,
                           std::optional<RegisterPosition> Position) {
  Shape.Element->StartRow =
      Position ? std::optional(Position->Row) : std::nullopt;
  Shape.Element->StartColumn = Position ? Position->Column : 0;
  return Position.has_value();
}

static void packInOrder(ArrayRef<ElementShape> Shapes) {
  RegisterAllocator Allocator;
  DistancePacker Distances(Allocator);
  for (const ElementShape &Shape : Shapes)
    assignPosition(Shape,
                   Shape.Interpretation == SemanticInterpretation::Distance
                       ? Distances.allocate(Shape)
                       : Allocator.allocate(Shape));
}

/// If any distance is an array, all \p Distances are packed into the first two
/// adjacent registers that can hold them.
static void packDistanceArrays(RegisterAllocator &Allocator,
                               ArrayRef<ElementShape> Distances) {
  for (unsigned Row = 0; Row + MaxDistanceRows <= SignatureRowCount; ++Row) {
    RegisterAllocator TrialAllocator = Allocator;
    if (all_of(Distances, [&](const ElementShape &Shape) {
          return assignPosition(Shape, TrialAllocator.allocate(
                                           Shape, Row, Row + MaxDistanceRows));
        })) {
      Allocator = TrialAllocator;
      return;
    }
  }
}

/// Without arrays, \p Distances form at most two groups, and each group is
/// allocated as one element.
static void packDistances(RegisterAllocator &Allocator,
                          ArrayRef<ElementShape> Distances) {
  if (any_of(Distances,
             [](const ElementShape &Shape) { return Shape.Rows > 1; }))
    return packDistanceArrays(Allocator, Distances);
  RegisterAllocator LocalAllocator;
  std::array<SmallVector<ElementShape, 4>, MaxDistanceRows> Groups;
  for (const ElementShape &Shape : Distances)
    if (std::optional<RegisterPosition> LocalPosition =
            LocalAllocator.allocate(Shape, 0, MaxDistanceRows))
      Groups[LocalPosition->Row].push_back(Shape);
  for (ArrayRef<ElementShape> Group : Groups) {
    if (Group.empty())
      continue;
    ElementShape Combined = Group.front();
    for (const ElementShape &Shape : Group.drop_front())
      Combined.Columns += Shape.Columns;
    std::optional<RegisterPosition> NextPosition = Allocator.allocate(Combined);
    for (const ElementShape &Shape : Group)
      if (assignPosition(Shape, NextPosition))
        NextPosition->Column += Shape.Columns;
  }
}

static void packOptimized(MutableArrayRef<ElementShape> Shapes) {
  auto GetSortKey = [](const ElementShape &Shape) {
    bool IsFullRow =
        Shape.Columns == ColumnsPerRow &&
        Shape.Interpretation <= SemanticInterpretation::SystemValue;
    return std::tuple(IsFullRow ? -1 : int(Shape.Interpretation),
                      Shape.Interpolation, -int(Shape.Rows),
                      -int(Shape.Columns), Shape.Element);
  };
  sort(Shapes, [&](const ElementShape &A, const ElementShape &B) {
    return GetSortKey(A) < GetSortKey(B);
  });
  auto IsDistance = [](const ElementShape &Shape) {
    return Shape.Interpretation == SemanticInterpretation::Distance;
  };
  RegisterAllocator Allocator;
  for (ArrayRef<ElementShape> Remaining = Shapes; !Remaining.empty();) {
    ArrayRef<ElementShape> Distances = Remaining.take_while(IsDistance);
    if (Distances.empty())
      assignPosition(Remaining.front(), Allocator.allocate(Remaining.front()));
    else
      packDistances(Allocator, Distances);
    Remaining = Remaining.drop_front(std::max<size_t>(Distances.size(), 1));
  }
}

const SignatureElement *dxfold::packSignature(StageSignature &Elements,
                                              SignaturePoint Point,
                                              const ShaderOptions &Options) {
  // The input assembler fills whole registers, in order.
  bool IsVertexInput = Point == SignaturePoint::VertexIn;
  SmallVector<ElementShape, 16> Shapes;
  for (SignatureElement &Element : Elements) {
    SemanticInterpretation Interpretation =
        getSemanticInterpretation(Element, Point);
    if (Interpretation == SemanticInterpretation::Target)
      Element.StartRow = Element.SemanticIndices.front();
    else if (Interpretation < SemanticInterpretation::Target)
      Shapes.push_back(
          {Element.getRowCount(),
           IsVertexInput ? ColumnsPerRow : Element.Columns, Interpretation,
           Element.Interpolation,
           Options.Native16Bit && getComponentBitWidth(Element.Component) == 16,
           &Element});
  }
  if (Options.PackOptimized && !IsVertexInput)
    packOptimized(Shapes);
  else
    packInOrder(Shapes);
  for (const ElementShape &Shape : Shapes)
    if (!Shape.Element->StartRow)
      return Shape.Element;
  return nullptr;
}
