//===- StageIO.cpp - Lowers entry point parameters to signatures ----------===//

#include "Signatures/StageIO.h"
#include "Ops/OpBuilder.h"
#include "Signatures/SignaturePacking.h"

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;

static constexpr size_t MaxSemanticLength = 64;

/// The byte offset of a row's first component, and the row's semantic index.
struct StageIO::Row {
  uint32_t Offset;
  uint32_t Index;
};

/// A parameter, or a member or an element of one. It has one instance for each
/// element of the enclosing arrays.
struct StageIO::Subobject {
  Value *Ptr;
  SignatureKind Kind;
  /// The declaration that has the semantic, and the innermost declaration.
  const Field *SemanticField = nullptr;
  const Field *InnermostField = nullptr;
  /// The semantic without its index. Empty until a declaration has one.
  StringRef Semantic;
  InterpolationFlags Interpolation = InterpolationFlags::None;
  InterpolationFlags IgnoredInterpolation = InterpolationFlags::None;
  SmallVector<uint32_t, 2> ArrayBounds;
  SmallVector<Row, 4> Instances = {{0, 0}};
};

/// The signature rows and columns of a scalar, a vector or a matrix. The
/// strides are in bytes of memory.
struct StageIO::RowLayout {
  unsigned RowCount, ColumnCount, RowStride, ColumnStride;
};

StageIO::RowLayout StageIO::getRowLayout(const DataType &Numeric) const {
  unsigned Size = getComponentBitWidth(Numeric.Component) / 8;
  unsigned Rows = Numeric.Rows, Columns = Numeric.Columns;
  // A SPIR-V matrix of one column is a vector.
  bool IsByColumn =
      Target.HasStageVariables
          ? Columns == 1
          : Numeric.Kind == DataType::Matrix && !Numeric.IsRowMajor;
  if (IsByColumn)
    return {Columns, Rows, Size, Size * Columns};
  return {Rows, Columns, Size * Columns, Size};
}

/// Returns the number of semantic indices that \p Type occupies.
uint64_t StageIO::countIndices(const DataType &Type) const {
  if (Type.isNumeric())
    return Target.HasStageVariables ? 1 : getRowLayout(Type).RowCount;
  if (Type.Kind == DataType::Array)
    return (Target.HasStageVariables ? 1 : Type.Count) *
           countIndices(*Type.Element);
  uint64_t Count = 0;
  for (auto [Index, Member] : enumerate(Type.Fields))
    Count += Type.sharesStorage(Index) ? 0 : countIndices(*Member.Type);
  return Count;
}

void StageIO::reportErrorAt(DeclLocation Loc, const DiagMessage &Message) {
  report(B.getContext(), Loc, Message);
}

SignaturePoint StageIO::getSignaturePoint(SignatureKind Kind) const {
  return *Entry.getStageInfo().getSignaturePoint(Kind);
}

void StageIO::emitInputLoads(const Field &Parameter, Value *Ptr) {
  visitField(Parameter, {Ptr, SignatureKind::Input});
}

void StageIO::emitOutputStores(const Field &Parameter, Value *Ptr) {
  visitField(Parameter, {Ptr, SignatureKind::Output});
}

/// The outermost semantic and the innermost interpolation modifier apply.
void StageIO::visitField(const Field &Member, Subobject Object) {
  Object.InnermostField = &Member;
  if (!Target.InheritsInterpolation)
    Object.IgnoredInterpolation |=
        std::exchange(Object.Interpolation, InterpolationFlags::None);
  if (Member.Interpolation != InterpolationFlags::None)
    Object.Interpolation = Member.Interpolation;
  for (Row &Instance : Object.Instances)
    Instance.Offset += Member.SourceOffset;
  if (Object.Semantic.empty()) {
    Object.SemanticField = &Member;
    Object.Semantic = StringRef(Member.Semantic).rtrim("0123456789");
    uint32_t FirstIndex = 0;
    StringRef(Member.Semantic)
        .substr(Object.Semantic.size())
        .getAsInteger(10, FirstIndex);
    for (auto [I, Instance] : enumerate(Object.Instances))
      Instance.Index = FirstIndex + I * countIndices(*Member.Type);
  }
  visitType(*Member.Type, std::move(Object));
}

void StageIO::visitType(const DataType &Type, Subobject Object) {
  if (Type.isNumeric())
    return visitNumeric(Type, Object);
  if (Type.Kind == DataType::Handle)
    return reportErrorAt(Object.SemanticField->Location,
                         Diag::ResourceInSignature);
  if (Type.Kind == DataType::Struct) {
    for (auto [Index, Member] : enumerate(Type.Fields)) {
      // Bit-fields are passed as their storage unit, with the semantic of the
      // first bit-field.
      if (Type.sharesStorage(Index))
        continue;
      visitField(Member, Object);
      for (Row &Instance : Object.Instances)
        Instance.Index += countIndices(*Member.Type);
    }
    return;
  }
  if (Object.Instances.size() * Type.Count > Target.MaxSignatureRows)
    return reportErrorAt(Object.SemanticField->Location,
                         {Diag::SignatureArrayTooLarge,
                          Object.SemanticField->Name, Target.MaxSignatureRows});
  Object.ArrayBounds.push_back(Type.Count);
  uint32_t IndicesPerElement = countIndices(*Type.Element);
  for (Row Instance : std::exchange(Object.Instances, {}))
    for (uint32_t I : seq(Type.Count))
      Object.Instances.push_back(
          {Instance.Offset + I * Type.Element->SourceSize,
           Instance.Index + I * IndicesPerElement});
  visitType(*Type.Element, std::move(Object));
}

const SemanticInfo *StageIO::resolveSemantic(const Subobject &Object) {
  const Field &SemanticField = *Object.SemanticField;
  const SemanticInfo *Semantic = lookupSemantic(Object.Semantic);
  SemanticInterpretation Interpretation =
      Semantic ? Semantic->getInterpretation(getSignaturePoint(Object.Kind))
               : SemanticInterpretation::Invalid;
  if (Object.Semantic.empty())
    reportErrorAt(SemanticField.Location,
                  {Diag::MissingSemantic, SemanticField.Name});
  else if (Object.Semantic.size() > MaxSemanticLength &&
           !Target.HasStageVariables)
    reportErrorAt(SemanticField.Location,
                  {Diag::SemanticTooLong, Object.Semantic, MaxSemanticLength});
  else if (Interpretation == SemanticInterpretation::Invalid)
    reportErrorAt(SemanticField.Location,
                  {Diag::SemanticInvalidForStage, Object.Semantic,
                   Object.Kind == SignatureKind::Output ? "output" : "input",
                   Entry.getStageInfo().Name});
  else if (Options.Model < Semantic->MinModel)
    reportErrorAt(SemanticField.Location,
                  {Diag::SemanticRequiresShaderModel, Object.Semantic,
                   Semantic->MinModel.getName()});
  else
    return Interpretation == SemanticInterpretation::Arbitrary
               ? &getArbitrarySemantic()
               : Semantic;
  return nullptr;
}

InterpolationMode
StageIO::computeInterpolationMode(const Subobject &Object,
                                  const SignatureElement &Element) {
  using enum InterpolationMode;
  SignaturePoint Point = getSignaturePoint(Object.Kind);
  // In Vulkan, only the pixel shader's input determines the interpolation.
  if (!isBetweenStages(Point) ||
      (Object.Kind == SignatureKind::Output && Target.HasStageVariables))
    return Undefined;
  auto HasFlags = [&](InterpolationFlags Flags) {
    return any(Object.Interpolation & Flags);
  };
  bool IsFloat = isFloatComponent(Element.Component) &&
                 getComponentBitWidth(Element.Component) != 64;
  bool IsInterpolated = HasFlags(~InterpolationFlags::NoInterpolation);
  bool IsPosition = Element.Kind == SemanticKind::Position;
  if (IsInterpolated &&
      (!IsFloat || HasFlags(InterpolationFlags::NoInterpolation)))
    reportErrorAt(Element.Location,
                  {Diag::ElementCannotBeInterpolated, Element.Name});
  if (HasFlags(InterpolationFlags::NoInterpolation) &&
      ((IsPosition && !Target.HasStageVariables) ||
       Element.Kind == SemanticKind::Barycentrics))
    reportErrorAt(Element.Location,
                  {Diag::ElementMustBeInterpolated, Element.Name});
  bool IsFlatByDefault =
      Target.HasFlatNormalizedInputs && Element.Component > ElementType::F64;
  if (!IsFloat || HasFlags(InterpolationFlags::NoInterpolation) ||
      (IsFlatByDefault && !IsInterpolated && !IsPosition))
    return Constant;

  bool IsNoPerspective =
      HasFlags(InterpolationFlags::NoPerspective) || IsPosition;
  if (HasFlags(InterpolationFlags::Sample))
    return IsNoPerspective ? LinearNoperspectiveSample : LinearSample;
  if (HasFlags(InterpolationFlags::Centroid))
    return IsNoPerspective ? LinearNoperspectiveCentroid : LinearCentroid;
  return IsNoPerspective ? LinearNoperspective : Linear;
}

/// Returns the name of the type that \p Type requires, or an empty string if
/// \p Element satisfies the constraint.
static StringRef getExpectedTypeName(const SignatureElement &Element,
                                     SemanticInfo::TypeConstraint Type) {
  auto RequireFloatType = [&](unsigned Columns, StringRef Name) {
    return isFloatComponent(Element.Component) && Element.Columns == Columns
               ? ""
               : Name;
  };
  switch (Type) {
  case SemanticInfo::Any:
    return "";
  case SemanticInfo::FloatVector:
    return RequireFloatType(Element.Columns, "float");
  case SemanticInfo::Float:
    return RequireFloatType(1, "float");
  case SemanticInfo::Float3:
    return RequireFloatType(3, "float3");
  case SemanticInfo::Float4:
    return RequireFloatType(4, "float4");
  case SemanticInfo::UInt:
  case SemanticInfo::Int32:
    break;
  }
  ElementType AlternativeType = Type == SemanticInfo::Int32 ? ElementType::I32
                                : Element.Kind == SemanticKind::Coverage
                                    ? ElementType::U32
                                    : ElementType::U16;
  return Element.Columns == 1 &&
                 is_contained({ElementType::U32, AlternativeType},
                              Element.Component)
             ? ""
             : "uint";
}

bool StageIO::checkElement(const SignatureElement &Element,
                           const SemanticInfo &Semantic, SignatureKind Kind) {
  auto ReportInvalid = [&](const DiagMessage &Message) {
    reportErrorAt(Element.Location, Message);
    return false;
  };
  bool HasLocation =
      Target.HasStageVariables && Semantic.Type == SemanticInfo::Any;
  if (getComponentBitWidth(Element.Component) == 64 && !HasLocation)
    return ReportInvalid({Diag::SignatureElement64Bit, Element.Name});
  // The result of an op, or a built-in variable, may have either signedness.
  bool MayBeSigned =
      Semantic.getInterpretation(getSignaturePoint(Kind)) ==
          SemanticInterpretation::Operation ||
      (Target.HasStageVariables && Semantic.Type == SemanticInfo::UInt &&
       Element.Component == ElementType::I32);
  StringRef Expected = getExpectedTypeName(
      Element, MayBeSigned ? SemanticInfo::Int32 : Semantic.Type);
  if (!Expected.empty())
    return ReportInvalid(
        {Diag::SystemValueTypeMismatch, Element.Name, Expected});
  // A variable with a location is identified by the exact spelling of its
  // semantic.
  if (HasLocation)
    return DeclaredSemantics[to_underlying(Kind)]
               .insert(Element.Spelling)
               .second ||
           ReportInvalid({Diag::DuplicateSemantic, Element.Name,
                          Element.SemanticIndices[0]});
  for (uint32_t Index :
       ArrayRef(Element.SemanticIndices)
           .take_front(Target.HasStageVariables ? 1 : SIZE_MAX)) {
    if (Index > Semantic.MaxIndex)
      return ReportInvalid(
          {Diag::SemanticIndexTooLarge, Element.Name, Semantic.MaxIndex});
    if (!DeclaredSemantics[to_underlying(Kind)]
             .insert(StringRef(Element.Name).upper() + utostr(Index))
             .second)
      return ReportInvalid({Diag::DuplicateSemantic, Element.Name, Index});
  }
  return true;
}

void StageIO::visitNumeric(const DataType &Type, const Subobject &Object) {
  const SemanticInfo *Semantic = resolveSemantic(Object);
  if (!Semantic)
    return;
  RowLayout Layout = getRowLayout(Type);
  SmallVector<Row, 8> Rows;
  for (Row Instance : Object.Instances)
    for (uint32_t I : seq(Layout.RowCount))
      Rows.push_back({Instance.Offset + I * Layout.RowStride,
                      Target.HasStageVariables
                          ? Object.Instances[0].Index + uint32_t(Rows.size())
                          : Instance.Index + I});

  SignatureElement Element;
  Element.Name = Semantic->Name.empty() ? Object.Semantic : Semantic->Name;
  Element.Kind = Semantic->Kind;
  Element.Columns = Layout.ColumnCount;
  Element.MatrixRows = Layout.RowCount;
  Element.ArrayBounds = Object.ArrayBounds;
  Element.Component = Type.Component == ElementType::I1 ||
                              Type.Component >= ElementType::PackedS8x32
                          ? ElementType::U32
                          : Type.Component;
  // A stage variable has the Vulkan attributes of the innermost declaration.
  Element.Location =
      (Target.HasStageVariables ? Object.InnermostField : Object.SemanticField)
          ->Location;
  Element.Interpolation = computeInterpolationMode(Object, Element);
  if (Object.Interpolation == InterpolationFlags::None &&
      Element.Interpolation == InterpolationMode::Linear)
    Element.IgnoredInterpolation = Object.IgnoredInterpolation;

  SemanticInterpretation Interpretation =
      Semantic->getInterpretation(getSignaturePoint(Object.Kind));
  // In a DXIL signature, each render target is a separate element.
  size_t RowsPerElement = Interpretation == SemanticInterpretation::Target &&
                                  !Target.HasStageVariables
                              ? 1
                              : Rows.size();
  for (ArrayRef<Row> Remaining = Rows; !Remaining.empty();
       Remaining = Remaining.drop_front(RowsPerElement)) {
    Element.SemanticIndices.clear();
    for (Row R : Remaining.take_front(RowsPerElement))
      Element.SemanticIndices.push_back(R.Index);
    Element.Spelling =
        Element.SemanticIndices[0]
            ? Object.Semantic.str() + utostr(Element.SemanticIndices[0])
            : Object.SemanticField->Semantic;
    if (!checkElement(Element, *Semantic, Object.Kind))
      return;
    emitRowAccesses(Type, Object, *Semantic,
                    Remaining.take_front(RowsPerElement));
    if (Interpretation != SemanticInterpretation::Operation)
      Entry.getSignature(Object.Kind).push_back(Element);
  }
}

/// Emits the loads or stores of \p Rows, for the element that is appended to
/// the signature next.
void StageIO::emitRowAccesses(const DataType &Type, const Subobject &Object,
                              const SemanticInfo &Semantic,
                              ArrayRef<Row> Rows) {
  llvm::Type *Scalar = getComponentType(B.getContext(), Type.Component);
  RowLayout Layout = getRowLayout(Type);
  Value *ID = B.getInt32(Entry.getSignature(Object.Kind).size());
  for (auto [I, R] : enumerate(Rows))
    for (unsigned Column : seq(Layout.ColumnCount)) {
      Value *Address = B.CreatePtrAdd(
          Object.Ptr, B.getInt32(R.Offset + Column * Layout.ColumnStride));
      SmallVector<Value *, 4> Operands = {ID, B.getInt32(I), B.getInt8(Column)};
      if (Object.Kind == SignatureKind::Output) {
        Operands.push_back(B.CreateLoad(Scalar, Address));
        createOp(B, Op::StoreOutput, Scalar, Operands);
        continue;
      }
      Value *Input = nullptr;
      if (Semantic.Opcode)
        Input =
            B.CreateTrunc(createOp(B, Op(Semantic.Opcode), nullptr), Scalar);
      else if (Semantic.getInterpretation(getSignaturePoint(Object.Kind)) ==
               SemanticInterpretation::Operation)
        Input = Constant::getNullValue(Scalar);
      else
        Input = createOp(B, Op::LoadInput, Scalar, Operands);
      if (Type.Component == ElementType::I1)
        Input = B.CreateZExt(B.CreateIsNotNull(Input), Scalar);
      B.CreateStore(Input, Address);
    }
}

/// SM.PSMULTIPLEDEPTHSEMANTIC
void StageIO::checkDepthOutputs() {
  auto Depths = make_filter_range(Entry.outputs(),
                                  std::mem_fn(&SignatureElement::isDepth));
  if (hasNItemsOrMore(Depths, 2))
    reportErrorAt(std::next(Depths.begin())->Location,
                  Diag::MultipleDepthOutputs);
}

/// SM.PSCONSISTENTINTERP, SM.PSCOVERAGEANDINNERCOVERAGE
void StageIO::checkPixelShader() {
  const StringSet<> &Inputs =
      DeclaredSemantics[to_underlying(SignatureKind::Input)];
  if (Inputs.contains("SV_COVERAGE0") && Inputs.contains("SV_INNERCOVERAGE0"))
    reportErrorAt(Entry.Location, Diag::CoverageAndInnerCoverage);

  auto Depth =
      find_if(Entry.outputs(), std::mem_fn(&SignatureElement::isDepth));
  if (Depth == Entry.outputs().end() || Depth->Kind == SemanticKind::Depth ||
      any_of(Entry.inputs(), std::mem_fn(&SignatureElement::isPerSample)))
    return;
  for (const SignatureElement &Input : Entry.inputs())
    if (Input.Kind == SemanticKind::Position &&
        Input.Interpolation == InterpolationMode::LinearNoperspective)
      reportErrorAt(Input.Location,
                    {Diag::ConservativeDepthInterpolation, Depth->Name});
}

void StageIO::packRegisters() {
  for (SignatureKind Kind : SignatureKinds) {
    const SignatureElement *Unallocated = packSignature(
        Entry.getSignature(Kind), getSignaturePoint(Kind), Options);
    if (!Unallocated)
      continue;
    bool IsDistance =
        getSemanticInterpretation(*Unallocated, getSignaturePoint(Kind)) ==
        SemanticInterpretation::Distance;
    if (IsDistance)
      reportErrorAt(Unallocated->Location,
                    {Diag::TooManyDistances, Unallocated->Name});
    else
      reportErrorAt(
          Unallocated->Location,
          {Diag::SignatureTooLarge, Unallocated->Name, SignatureRowCount});
  }
}

void StageIO::finalizeSignatures() {
  checkDepthOutputs();
  if (Target.HasStageVariables)
    return;
  packRegisters();
  if (Entry.Stage == ShaderStage::Pixel)
    checkPixelShader();
}
