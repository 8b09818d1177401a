//===- EmitStageVariables.cpp - Lowers stage inputs and outputs -----------===//
//
// A variable has the same array and matrix dimensions as its declaration. An
// unused input has no variable, so that the pipeline need not supply it.
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRV/Emitter.h"
#include "Target/SPIRV/Locations.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

//===-- Declarations ------------------------------------------------------===//

static spv::StorageClass getStageStorageClass(bool IsOutput) {
  return IsOutput ? spv::StorageClassOutput : spv::StorageClassInput;
}

static const StageSignature &getSignature(Emitter &E, bool IsOutput) {
  return IsOutput ? E.Entry.outputs() : E.Entry.inputs();
}

/// With -pack-optimized, each row of an array or a matrix is a separate
/// variable.
static bool isSplitIntoRows(Emitter &E, const SignatureElement &Element) {
  return E.Info.Options.PackOptimized && Element.StartRow &&
         (Element.MatrixRows > 1 || !Element.ArrayBounds.empty());
}

static void decorateVariable(Emitter &E, const SignatureElement &Element,
                             bool IsOutput, Id Variable) {
  using enum InterpolationMode;
  if (E.Options.EmitReflection) {
    E.requireExtension(ReflectionExtension);
    E.addDecoration(Variable, spv::DecorationUserSemantic, Element.Spelling);
  }
  if (IsOutput)
    return;
  InterpolationMode Mode = Element.Interpolation;
  if (Mode == Constant && Element.StartRow)
    E.addDecoration(Variable, spv::DecorationFlat);
  if (Element.isNoPerspective() && Element.StartRow)
    E.addDecoration(Variable, spv::DecorationNoPerspective);
  if (Mode == LinearCentroid || Mode == LinearNoperspectiveCentroid)
    E.addDecoration(Variable, spv::DecorationCentroid);
  if (Mode == LinearSample || Mode == LinearNoperspectiveSample) {
    E.requireCapability(spv::CapabilitySampleRateShading);
    E.addDecoration(Variable, spv::DecorationSample);
  }
  if (any(Element.IgnoredInterpolation & ~InterpolationFlags::Linear) &&
      !Element.IsReadAtVertices)
    report(E.F.getContext(), Element.Location,
           {Diag::IgnoredStructInterpolation, Element.Spelling});
}

static StageVariable declareBuiltIn(Emitter &E, const SignatureElement &Element,
                                    spv::BuiltIn BuiltInKind, bool IsOutput) {
  if (BuiltInKind == spv::BuiltInPointSize && !IsOutput)
    report(E.F.getContext(), Element.Location,
           Diag::PointSizeReadInPixelShader);
  StageVariable StageVar;
  StageVar.ScalarType = BuiltInKind == spv::BuiltInFrontFacing ? E.getBoolType()
                        : isFloatComponent(Element.Component) ? E.getFloatType()
                                                              : E.getIntType();
  Id Type = E.getVectorType(StageVar.ScalarType, Element.Columns);
  if (is_contained({spv::BuiltInClipDistance, spv::BuiltInCullDistance,
                    spv::BuiltInSampleMask},
                   BuiltInKind)) {
    uint32_t Count = 0, ArrayOffset = 0;
    for (const SignatureElement &Other : getSignature(E, IsOutput)) {
      uint32_t Size =
          Other.Kind == Element.Kind ? Other.getRowCount() * Other.Columns : 0;
      Count += Size;
      ArrayOffset +=
          Other.SemanticIndices[0] < Element.SemanticIndices[0] ? Size : 0;
    }
    StageVar.ArrayOffset = ArrayOffset;
    Type = E.getArrayType(StageVar.ScalarType, Count);
  } else if (Element.getRowCount() > 1) {
    report(E.F.getContext(), Element.Location,
           {Diag::BuiltInIsArrayOrMatrix, Element.Name});
  }
  Id FirstNewId = E.getIdBound();
  Id Variable =
      E.getOrDeclareBuiltIn(BuiltInKind, Type, getStageStorageClass(IsOutput));
  // Clip and cull distances share a variable.
  if (Variable >= FirstNewId)
    decorateVariable(E, Element, IsOutput, Variable);
  StageVar.Variables = {Variable};
  return StageVar;
}

/// Returns the type of \p Element, or of one of its rows if it is split.
static Id getVariableType(Emitter &E, const SignatureElement &Element,
                          Id Scalar) {
  Id Type = E.getVectorType(Scalar, Element.Columns);
  if (!isSplitIntoRows(E, Element)) {
    if (Element.MatrixRows > 1)
      Type = isFloatComponent(Element.Component)
                 ? E.getType(spv::OpTypeMatrix, {Type, Element.MatrixRows})
                 : E.getArrayType(Type, Element.MatrixRows);
    for (uint32_t Bound : reverse(Element.ArrayBounds))
      Type = E.getArrayType(Type, Bound);
  }
  constexpr uint32_t VertexCount = 3;
  return Element.IsReadAtVertices ? E.getArrayType(Type, VertexCount) : Type;
}

static Id declareAtLocation(Emitter &E, const SignatureElement &Element,
                            bool IsOutput, uint32_t Row, Id Scalar) {
  Id Variable = E.createVariable(getStageStorageClass(IsOutput),
                                 getVariableType(E, Element, Scalar));
  if (getComponentBitWidth(Element.Component) == 16 &&
      E.Info.Options.Native16Bit)
    E.require16BitStorage(spv::CapabilityStorageInputOutput16);
  else if (getComponentBitWidth(Element.Component) == 16)
    E.addDecoration(Variable, spv::DecorationRelaxedPrecision);
  if (Element.IsReadAtVertices) {
    E.requireBuiltIn(spv::BuiltInBaryCoordKHR);
    E.addDecoration(Variable, spv::DecorationPerVertexKHR);
  }
  E.addDecoration(Variable, spv::DecorationLocation,
                  *Element.StartRow + Row * Element.getLocationsPerRow());
  if (Element.StartColumn || isSplitIntoRows(E, Element))
    E.addDecoration(Variable, spv::DecorationComponent, Element.StartColumn);
  if (std::optional<uint32_t> Index =
          E.Info.Vulkan.getAttributes(Element.Location).Index)
    E.addDecoration(Variable, spv::DecorationIndex, *Index);
  if (!isSplitIntoRows(E, Element))
    E.emitName(Variable,
               (IsOutput ? "out.var." : "in.var.") + Element.Spelling);
  decorateVariable(E, Element, IsOutput, Variable);
  return Variable;
}

/// Returns the element index and the row of each input that the code reads.
static DenseSet<std::pair<uint32_t, uint32_t>> findReadRows(const Module &M) {
  DenseSet<std::pair<uint32_t, uint32_t>> ReadRows;
  for (const Function &Callee : M) {
    if (Callee.use_empty() ||
        !is_contained({Op::LoadInput, Op::AttributeAtVertex, Op::EvalCentroid,
                       Op::EvalSampleIndex, Op::EvalSnapped},
                      getOp(Callee.user_back())))
      continue;
    for (const User *U : Callee.users())
      ReadRows.insert({getConstantOperand(*cast<CallInst>(U), Operand::Element),
                       getConstantOperand(*cast<CallInst>(U), Operand::Row)});
  }
  return ReadRows;
}

void spirv::declareStageVariables(Emitter &E) {
  auto ReadRows = findReadRows(*E.F.getParent());
  for (bool IsOutput : {false, true})
    for (auto [Index, Element] : enumerate(getSignature(E, IsOutput))) {
      std::optional<spv::BuiltIn> BuiltInKind =
          getBuiltIn(Element, IsOutput, E.Info);
      bool IsPreserved = IsOutput || (E.Options.PreserveInterface &&
                                      BuiltInKind != spv::BuiltInPointSize);
      auto IsRequired = [&](uint32_t Row) {
        return IsPreserved || ReadRows.contains({Index, Row});
      };
      StageVariable &StageVar = E.StageVariables[IsOutput].emplace_back();
      if (none_of(seq(Element.getRowCount()), IsRequired))
        continue;
      if (BuiltInKind) {
        StageVar = declareBuiltIn(E, Element, *BuiltInKind, IsOutput);
        continue;
      }
      StageVar.ScalarType =
          getStorageType(E, Element.Component, E.Info.Options.Native16Bit);
      bool IsSplit = isSplitIntoRows(E, Element);
      for (uint32_t Row : seq(IsSplit ? Element.getRowCount() : 1))
        StageVar.Variables.push_back(
            !IsSplit || IsRequired(Row)
                ? declareAtLocation(E, Element, IsOutput, Row,
                                    StageVar.ScalarType)
                : 0);
    }
}

//===-- Accesses ----------------------------------------------------------===//

namespace {
/// The signature component that an op accesses.
struct StageComponent {
  StageComponent(Emitter &E, CallInst &Call, bool IsOutput);
  bool isPosition(unsigned ExpectedColumn) const {
    return Element.Kind == SemanticKind::Position && Column == ExpectedColumn;
  }

  const SignatureElement &Element;
  unsigned Column;
  Id Pointer, Type;
};
} // namespace

/// Adds the indices of \p Row in the arrays and the matrix of \p Element.
static void addRowIndices(Emitter &E, const SignatureElement &Element,
                          uint32_t Row, WordList &Chain) {
  uint32_t Stride = Element.getRowCount();
  for (uint32_t Bound : Element.ArrayBounds) {
    Stride /= Bound;
    Chain.push_back(E.getUInt32(Row / Stride % Bound));
  }
  if (Element.MatrixRows > 1)
    Chain.push_back(E.getUInt32(Row % Element.MatrixRows));
}

StageComponent::StageComponent(Emitter &E, CallInst &Call, bool IsOutput)
    : Element(getSignature(
          E, IsOutput)[getConstantOperand(Call, Operand::Element)]),
      Column(getConstantOperand(Call, Operand::Component)) {
  const StageVariable &StageVar =
      E.StageVariables[IsOutput][getConstantOperand(Call, Operand::Element)];
  uint32_t Row = getConstantOperand(Call, Operand::Row);
  bool IsSplit = isSplitIntoRows(E, Element);
  WordList Chain = {StageVar.Variables[IsSplit ? Row : 0]};
  // An ordinary load of a per-vertex input reads the first vertex.
  if (Element.IsReadAtVertices && Element.StartRow)
    Chain.push_back(getOp(&Call) == Op::AttributeAtVertex
                        ? E.getUInt32(getConstantOperand(Call, Operand::Vertex))
                        : E.getUInt32(0));
  if (Element.StartRow && !IsSplit)
    addRowIndices(E, Element, Row, Chain);
  if (StageVar.ArrayOffset)
    Chain.push_back(
        E.getUInt32(*StageVar.ArrayOffset + Row * Element.Columns + Column));
  else if (Element.Columns > 1)
    Chain.push_back(E.getUInt32(Column));
  Type = StageVar.ScalarType;
  Pointer =
      Chain.size() == 1
          ? Chain[0]
          : E.emitOp(spv::OpAccessChain,
                     E.getPointerType(getStageStorageClass(IsOutput), Type),
                     Chain);
}

/// A built-in variable is 32-bit or bool, even if its element is 16-bit.
static Id emitConversion(Emitter &E, Id Value, Id DestType,
                         const Type *IRType) {
  if (E.getValueType(Value) == E.getBoolType())
    return E.emitWidthConversion(E.convertBoolToInt(Value), DestType,
                                 /*IsFloat=*/false);
  auto Is32Bit = [&](Id Type) {
    return Type == E.getFloatType() || Type == E.getIntType();
  };
  if (E.getBitWidth(IRType) == 16 &&
      (Is32Bit(DestType) || Is32Bit(E.getValueType(Value))))
    return E.emitWidthConversion(Value, DestType, IRType->isFloatingPointTy());
  return E.emitBitcast(Value, DestType);
}

static Id lowerLoadInput(Emitter &E, CallInst &Call) {
  StageComponent Input(E, Call, /*IsOutput=*/false);
  Id Value = E.emitOp(spv::OpLoad, Input.Type, Input.Pointer);
  SemanticKind Kind = Input.Element.Kind;
  if (Input.isPosition(3) && E.Options.ReciprocalPositionW)
    Value = E.emitOp(
        spv::OpFDiv,
        {E.getFloatConstant(Type::getFloatTy(Call.getContext()), 1), Value});
  if (Kind == SemanticKind::VertexID && E.Options.SubtractBaseVertex)
    Value = E.emitOp(
        spv::OpISub,
        {Value, E.emitBuiltInLoad(spv::BuiltInBaseVertex, E.getIntType())});
  if (Kind == SemanticKind::InstanceID && E.Options.SubtractBaseInstance)
    Value = E.emitOp(
        spv::OpISub,
        {Value, E.emitBuiltInLoad(spv::BuiltInBaseInstance, E.getIntType())});
  return emitConversion(E, Value, E.translateType(Call.getType()),
                        Call.getType());
}

static Id lowerStoreOutput(Emitter &E, CallInst &Call) {
  StageComponent Output(E, Call, /*IsOutput=*/true);
  Value *StoredValue = getOperand(Call, Operand::Value);
  Id Value = E.getExtendedValueId(StoredValue,
                                  isSignedComponent(Output.Element.Component));
  if (Output.isPosition(1) && E.Options.InvertY)
    Value = E.emitOp(spv::OpFNegate, Value);
  E.emitInstruction(Builder::Code, spv::OpStore,
                    {Output.Pointer, emitConversion(E, Value, Output.Type,
                                                    StoredValue->getType())});
  return 0;
}

template <GLSLstd450 GLSLOp>
static Id lowerInterpolation(Emitter &E, CallInst &Call) {
  E.requireCapability(spv::CapabilityInterpolationFunction);
  StageComponent Input(E, Call, /*IsOutput=*/false);
  WordList Operands = {Input.Pointer};
  if (GLSLOp == GLSLstd450InterpolateAtSample)
    Operands.push_back(E.getValueId(Call, Operand::Index));
  if (GLSLOp == GLSLstd450InterpolateAtOffset) {
    // Each offset is a signed 4-bit number of sixteenths of a pixel.
    WordList Offset = E.getOperandIds(Call, Operand::Coord);
    Id FloatType = E.getFloatType();
    for (Id &Component : Offset)
      Component = E.emitOp(
          spv::OpFMul,
          {E.emitOp(spv::OpConvertSToF, FloatType,
                    E.emitOp(spv::OpBitFieldSExtract,
                             {Component, E.getUInt32(0), E.getUInt32(4)})),
           E.getFloatConstant(Type::getFloatTy(Call.getContext()), 1.0 / 16)});
    Operands.push_back(E.emitVector(Offset));
  }
  Id Result = E.emitGLSLOp(GLSLOp, Input.Type, Operands);
  return emitConversion(E, Result, E.translateType(Call.getType()),
                        Call.getType());
}

static constexpr Lowering StageVariableLowerings[] = {
    {Op::LoadInput, lowerLoadInput},
    {Op::StoreOutput, lowerStoreOutput},
    {Op::AttributeAtVertex, lowerLoadInput},
    {Op::EvalCentroid, lowerInterpolation<GLSLstd450InterpolateAtCentroid>},
    {Op::EvalSampleIndex, lowerInterpolation<GLSLstd450InterpolateAtSample>},
    {Op::EvalSnapped, lowerInterpolation<GLSLstd450InterpolateAtOffset>},
};

ArrayRef<Lowering> spirv::getStageVariableLowerings() {
  return StageVariableLowerings;
}
