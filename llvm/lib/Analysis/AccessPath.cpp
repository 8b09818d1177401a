//===- AccessPath.cpp - Converts source offsets to access paths -----------===//

#include "Analysis/AccessPath.h"

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;

static uint32_t getLeafComponentSize(const DataType &Leaf) {
  return Leaf.Kind == DataType::Handle
             ? 4
             : getComponentBitWidth(Leaf.Component) / 8;
}

static uint32_t getLeafColumnCount(const DataType &Leaf) {
  return Leaf.Kind == DataType::Handle ? 2 : Leaf.Columns;
}

uint32_t PathStep::getExtent() const {
  switch (Kind) {
  case Member:
    return Parent->Fields.size();
  case Element:
    return Parent->Count;
  case Row:
    return Parent->Rows;
  case Component:
    return getLeafColumnCount(*Parent);
  }
  llvm_unreachable("covered switch");
}

uint32_t PathStep::getSourceStride() const {
  if (Kind == Element)
    return Parent->Element->SourceSize;
  return getLeafComponentSize(*Parent) * (Kind == Row ? Parent->Columns : 1);
}

LinearSum AccessPath::computeByteOffset(LayoutEngine &Layouts) const {
  LinearSum Offset;
  for (const PathStep &Step : Steps) {
    const Layout &ParentLayout = Layouts.getLayout(*Step.Parent);
    if (Step.Kind == PathStep::Member)
      Offset.Constant += ParentLayout.FieldOffsets[Step.Index.Constant];
    else
      Offset.add(Step.Index, Step.Kind == PathStep::Component
                                 ? ParentLayout.ColumnStride
                                 : ParentLayout.Stride);
  }
  return Offset;
}

LinearSum AccessPath::computeFlatIndex() const {
  LinearSum FlatIndex;
  int64_t Scale = 1;
  for (const PathStep &Step : reverse(Steps)) {
    if (Step.Kind == PathStep::Element) {
      FlatIndex.add(Step.Index, Scale);
      Scale *= Step.getExtent();
    }
  }
  return FlatIndex;
}

/// Moves the multiples of the stride of \p Parent from \p Offset into a new
/// step. A term that is not a multiple stays in \p Offset for a later step.
static bool appendIndexStep(AccessPath &Path, PathStep::StepKind Kind,
                            const DataType &Parent, LinearSum &Offset) {
  PathStep &Step = Path.Steps.emplace_back(PathStep{Kind, &Parent, {}});
  int64_t Stride = Step.getSourceStride();
  uint64_t Extent = Step.getExtent();
  if (!Stride)
    return false;
  bool IsConstant = Offset.isConstant();
  Step.Index = Offset.extractMultiples(Stride);
  if (Step.Index.Terms.size() == 1 && !Step.Index.Constant &&
      Step.Index.Terms.front().Scale == 1)
    Step.Index.Terms.front().Bound = Extent;
  return !IsConstant || !Extent ||
         static_cast<uint64_t>(Step.Index.Constant) < Extent;
}

static const DataType *
appendMemberStep(AccessPath &Path, const DataType &Struct, LinearSum &Offset) {
  const auto &Fields = Struct.Fields;
  auto It = partition_point(Fields, [&](const Field &F) {
    return F.SourceOffset <= Offset.Constant;
  });
  // An empty member may share its offset with one that holds data.
  while (It != Fields.begin()) {
    --It;
    const DataType &MemberTy = *It->Type;
    const DataType &InnermostTy = MemberTy.getInnermostType();
    bool IsUnbounded = MemberTy.Kind == DataType::Array && !MemberTy.Count;
    if ((InnermostTy.Kind == DataType::Struct && InnermostTy.Fields.empty()) ||
        (!IsUnbounded &&
         Offset.Constant >= It->SourceOffset + MemberTy.SourceSize))
      continue;
    // An array of resources in a cbuffer is represented as a struct, so it
    // cannot have a variable index.
    if (!IsUnbounded && any_of(Offset.Terms, [&](const Term &T) {
          return T.Bound > 1 && T.Scale >= MemberTy.SourceSize;
        }))
      return nullptr;
    Path.Steps.push_back({PathStep::Member, &Struct, {It - Fields.begin()}});
    Offset.Constant -= It->SourceOffset;
    return &MemberTy;
  }
  return nullptr;
}

static bool appendMatrixSteps(AccessPath &Path, const DataType &Matrix,
                              LinearSum &Offset, IRBuilderBase &B) {
  if (!appendIndexStep(Path, PathStep::Row, Matrix, Offset))
    return false;
  bool IsWithinRow =
      Matrix.Rows == 1 || Offset.computeMaxValue().value_or(INT64_MAX) <
                              Path.Steps.back().getSourceStride();
  if (!appendIndexStep(Path, PathStep::Component, Matrix, Offset))
    return false;
  if (!IsWithinRow) {
    LinearSum &Column = Path.Steps.back().Index;
    Value *FlatIndex = Column.emit(B);
    Value *Columns = B.getInt32(Matrix.Columns);
    Path.Steps.end()[-2].Index.add(B.CreateUDiv(FlatIndex, Columns));
    Column = {};
    Column.add(B.CreateURem(FlatIndex, Columns), 1, Matrix.Columns);
  }
  return true;
}

std::optional<AccessPath> dxfold::findAccessPath(const DataType &Type,
                                                 LinearSum Offset,
                                                 IRBuilderBase &B) {
  AccessPath Path;
  const DataType *SubobjectTy = &Type;
  while (SubobjectTy->Kind == DataType::Array ||
         SubobjectTy->Kind == DataType::Struct) {
    if (SubobjectTy->Kind == DataType::Struct)
      SubobjectTy = appendMemberStep(Path, *SubobjectTy, Offset);
    else if (appendIndexStep(Path, PathStep::Element, *SubobjectTy, Offset))
      SubobjectTy = SubobjectTy->Element;
    else
      SubobjectTy = nullptr;
    if (!SubobjectTy)
      return std::nullopt;
  }
  bool IsInBounds =
      SubobjectTy->Kind == DataType::Matrix
          ? appendMatrixSteps(Path, *SubobjectTy, Offset, B)
          : appendIndexStep(Path, PathStep::Component, *SubobjectTy, Offset);
  if (!IsInBounds || Offset.Constant || !Offset.isConstant())
    return std::nullopt;
  return Path;
}

Type *dxfold::getLeafComponentType(const DataType &Leaf, LLVMContext &Context) {
  return Leaf.Kind == DataType::Handle
             ? Type::getInt32Ty(Context)
             : getComponentType(Context, Leaf.Component);
}

Type *dxfold::getLeafType(const DataType &Leaf, LLVMContext &Context) {
  Type *ComponentTy = getLeafComponentType(Leaf, Context);
  unsigned ComponentCount = Leaf.Rows * getLeafColumnCount(Leaf);
  return ComponentCount == 1
             ? ComponentTy
             : FixedVectorType::get(ComponentTy, ComponentCount);
}

static ElementType getElementTypeForScalar(const Type *Scalar) {
  bool IsFloat = Scalar->isFloatingPointTy();
  switch (Scalar->getScalarSizeInBits()) {
  case 16:
    return IsFloat ? ElementType::F16 : ElementType::U16;
  case 32:
    return IsFloat ? ElementType::F32 : ElementType::U32;
  case 64:
    return IsFloat ? ElementType::F64 : ElementType::U64;
  default:
    return ElementType::Invalid;
  }
}

const DataType &DataTypeCache::getDataType(Type *Ty) {
  if (const DataType *Result = Cache.lookup(Ty))
    return *Result;

  DataType Result;
  Result.Kind = DataType::Struct;
  Result.SourceSize = DL.getTypeAllocSize(Ty);
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    const StructLayout &SL = *DL.getStructLayout(Struct);
    for (auto [I, Member] : enumerate(Struct->elements()))
      Result.Fields.push_back({"", &getDataType(Member),
                               static_cast<uint32_t>(SL.getElementOffset(I))});
  } else if (Ty->isArrayTy()) {
    Result.Kind = DataType::Array;
    Result.Element = &getDataType(Ty->getArrayElementType());
    Result.Count = Ty->getArrayNumElements();
  } else if (ElementType Component =
                 getElementTypeForScalar(Ty->getScalarType());
             Component != ElementType::Invalid) {
    Result.Kind = Ty->isVectorTy() ? DataType::Vector : DataType::Scalar;
    Result.Component = Component;
    Result.Columns = getComponentCount(Ty);
  }
  return *(Cache[Ty] = &Types.emplace_back(std::move(Result)));
}
