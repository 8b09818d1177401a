//===- EmitImages.cpp - Lowers texture and typed buffer ops ---------------===//

#include "Analysis/FoldedForm.h"
#include "Model/ResourceTable.h"
#include "Target/SPIRV/Emitter.h"
#include "Target/SPIRV/ImageTypes.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;
using dxil::ElementType;
using dxil::ResourceClass;

namespace {
/// Emits one instruction on the image that is the handle operand of a call.
class ImageOpEmitter {
public:
  ImageOpEmitter(Emitter &E, CallInst &Call)
      : E(E), Call(Call),
        Image(E.getDescriptor(getOperand(Call, Operand::Handle))),
        R(*Image.Res), Shape(getImageShape(R)),
        SampledType(getSampledType(E, R)) {}

  Id emitFetch();
  Id emitWrite();
  Id emitSample();
  Id emitGather();
  Id emitLODQuery();
  Id emitSizeQuery();
  Id emitSamplePosition();
  std::pair<Id, Id> emitPointer();

private:
  Id emitTexelCoords();
  Id emitSampledImage();
  void initSampleOperands(unsigned CoordCount);
  /// Image operands must be added in increasing order of \p Mask.
  void addImageOperand(spv::ImageOperandsMask Mask, WordsRef Values);
  void addOffset(bool AllowDynamic);
  void requireIfFormatUnknown(spv::Capability Capability);
  Id emitRead(spv::Op NonSparseOp, spv::Op SparseOp,
              unsigned ComponentCount = 4);
  Id convertFromTexel(Id Value);
  Id convertToTexel(Value *V);

  Emitter &E;
  CallInst &Call;
  Descriptor Image;
  const Resource &R;
  ImageShape Shape;
  Id SampledType;
  WordList Operands;
  /// The index of the image operands mask in Operands, or zero if there is
  /// none.
  size_t MaskIndex = 0;
};
} // namespace

static bool isPresent(const Value *V) { return V && !isa<UndefValue>(V); }

static bool isZeroOrAbsent(const Value *V) {
  return !isPresent(V) ||
         (isa<Constant>(V) && cast<Constant>(V)->isNullValue());
}

void ImageOpEmitter::addImageOperand(spv::ImageOperandsMask Mask,
                                     WordsRef Values) {
  if (!MaskIndex) {
    MaskIndex = Operands.size();
    Operands.push_back(0);
  }
  Operands[MaskIndex] |= Mask;
  append_range(Operands, Values);
}

void ImageOpEmitter::requireIfFormatUnknown(spv::Capability Capability) {
  if (getImageFormat(E, R).Format == spv::ImageFormatUnknown)
    E.requireCapability(Capability);
}

/// Converts a texel component to the op's overload type.
Id ImageOpEmitter::convertFromTexel(Id Value) {
  Type *Ty = getOverload(Call);
  if (E.getBitWidth(Ty) != 16)
    return E.emitBitcast(Value, E.translateType(Ty));
  return E.emitWidthConversion(Value, E.translateType(Ty),
                               Ty->isFloatingPointTy());
}

Id ImageOpEmitter::convertToTexel(Value *V) {
  bool IsSigned = getSampledComponent(R) == ElementType::I32;
  Id Value = E.getExtendedValueId(V, IsSigned);
  if (E.getBitWidth(V->getType()) != 16)
    return E.emitBitcast(Value, SampledType);
  return E.emitWidthConversion(Value, SampledType,
                               V->getType()->isFloatingPointTy(), IsSigned);
}

Id ImageOpEmitter::emitRead(spv::Op NonSparseOp, spv::Op SparseOp,
                            unsigned ComponentCount) {
  unsigned UsedFields = getUsedFieldMask(Call);
  std::array<Id, StatusFieldIndex + 1> Fields = {};
  Id Type = E.getVectorType(SampledType, ComponentCount), Texel;
  if (UsedFields >> StatusFieldIndex) {
    if (Shape.Dim == spv::DimBuffer)
      return E.reportCurrentError(Diag::VulkanBufferLoadStatus);
    E.requireCapability(spv::CapabilitySparseResidency);
    Id SparseResult =
        E.emitOp(SparseOp, E.getType(spv::OpTypeStruct, {E.getIntType(), Type}),
                 Operands);
    Fields[StatusFieldIndex] = E.emitExtract(SparseResult, E.getIntType(), 0);
    Texel = E.emitExtract(SparseResult, Type, 1);
  } else {
    Texel = E.emitOp(NonSparseOp, Type, Operands);
  }
  if (E.isMinimumPrecision(getOverload(Call)))
    E.addDecoration(Texel, spv::DecorationRelaxedPrecision);
  Id Scalar = SampledType;
  if (hasInt64Texels(R)) {
    Scalar = E.getIntType();
    Texel = E.emitExtract(Texel, SampledType, 0);
    Texel = E.emitBitcast(Texel, E.getVectorType(Scalar, 2));
    ComponentCount = 2;
  }
  for (unsigned I : seq(ComponentCount))
    if (UsedFields >> I & 1)
      Fields[I] = convertFromTexel(E.emitExtract(Texel, Scalar, I));
  return E.setResultFields(Fields);
}

//===-- Texels ------------------------------------------------------------===//

Id ImageOpEmitter::emitTexelCoords() {
  if (getOperand(Call, Operand::Index))
    return E.getValueId(Call, Operand::Index);
  WordList Coords =
      E.getOperandIds(Call, Operand::Coord, Shape.getTotalCoordCount());
  for (auto [Coord, Offset] :
       zip(Coords, getOperands(Call, Operand::TexelOffset)
                       .take_front(Shape.CoordCount)))
    if (!isZeroOrAbsent(Offset))
      Coord = E.emitOp(spv::OpIAdd, {Coord, E.getValueId(Offset)});
  return E.emitVector(Coords);
}

Id ImageOpEmitter::emitFetch() {
  Operands = {E.emitResourceLoad(Image), emitTexelCoords()};
  bool IsStorage = R.Class == ResourceClass::UAV;
  if (isMultisampled(R))
    addImageOperand(spv::ImageOperandsSampleMask,
                    E.getValueId(Call, Operand::Level));
  if (R.IsSubpassInput) {
    Operands[1] = E.getNullConstant(
        E.getVectorType(E.getIntType(32, /*IsSigned=*/true), 2));
    return emitRead(spv::OpImageRead, spv::OpImageSparseRead);
  }
  if (!IsStorage && !isMultisampled(R) && Shape.Dim != spv::DimBuffer)
    addImageOperand(spv::ImageOperandsLodMask,
                    E.getValueId(Call, Operand::Level));
  if (!IsStorage)
    return emitRead(spv::OpImageFetch, spv::OpImageSparseFetch);
  requireIfFormatUnknown(spv::CapabilityStorageImageReadWithoutFormat);
  return emitRead(spv::OpImageRead, spv::OpImageSparseRead);
}

Id ImageOpEmitter::emitWrite() {
  WordList Components;
  if (hasInt64Texels(R))
    Components.assign(
        4, E.emitBitcast(E.emitVector(E.getOperandIds(Call, Operand::Value, 2)),
                         SampledType));
  else
    for (Value *V : getOperands(Call, Operand::Value))
      Components.push_back(convertToTexel(V));
  Operands = {E.emitResourceLoad(Image), emitTexelCoords(),
              E.emitVector(Components)};
  if (isMultisampled(R))
    addImageOperand(spv::ImageOperandsSampleMask,
                    E.getValueId(Call, Operand::Level));
  requireIfFormatUnknown(spv::CapabilityStorageImageWriteWithoutFormat);
  E.emitInstruction(Builder::Code, spv::OpImageWrite, Operands);
  return 0;
}

std::pair<Id, Id> ImageOpEmitter::emitPointer() {
  StringRef Format = getImageFormat(E, R).Name;
  if (!Format.starts_with("r32") && !Format.starts_with("r64"))
    E.reportCurrentError({Diag::VulkanAtomicImageFormat, Format});
  Id ResultType = E.getPointerType(spv::StorageClassImage, SampledType);
  Id Pointer = E.emitOp(spv::OpImageTexelPointer, ResultType,
                        {E.emitAccessChain(Image, Image.Type),
                         emitTexelCoords(), E.getUInt32(0)});
  if (Image.IsNonUniform)
    E.addDecoration(Pointer, spv::DecorationNonUniform);
  return {Pointer, SampledType};
}

Id ImageOpEmitter::emitSizeQuery() {
  E.requireCapability(spv::CapabilityImageQuery);
  Id LoadedImage = E.emitResourceLoad(Image), WordType = E.getIntType();
  unsigned Count = Shape.getTotalCoordCount() - (Shape.Dim == spv::DimCube);
  bool HasLevels = R.Class == ResourceClass::SRV && !isMultisampled(R) &&
                   Shape.Dim != spv::DimBuffer;
  Id Type = E.getVectorType(WordType, Count);
  Id Sizes = HasLevels
                 ? E.emitOp(spv::OpImageQuerySizeLod, Type,
                            {LoadedImage, E.getValueId(Call, Operand::Level)})
                 : E.emitOp(spv::OpImageQuerySize, Type, LoadedImage);
  std::array<Id, 4> Fields = {0, 0, 0, E.getUInt32(1)};
  for (unsigned I : seq(Count))
    Fields[I] = E.emitExtract(Sizes, WordType, I);
  if (getUsedFieldMask(Call) >> 3 && (HasLevels || isMultisampled(R)))
    Fields[3] =
        E.emitOp(HasLevels ? spv::OpImageQueryLevels : spv::OpImageQuerySamples,
                 WordType, LoadedImage);
  return E.setResultFields(Fields);
}

/// Vulkan cannot query a sample position, so this assumes the standard sample
/// locations, as DXC does. A nonstandard sample count or an out-of-range index
/// returns zero.
Id ImageOpEmitter::emitSamplePosition() {
  // In sixteenths of a pixel from its center. The N positions for N samples
  // start at index N.
  static constexpr int8_t Positions[32][2] = {
      {0, 0},  {0, 0},  {4, 4},  {-4, -4}, {-2, -6}, {6, -2},  {-6, 2},
      {2, 6},  {1, -3}, {-1, 3}, {5, 1},   {-3, -5}, {-5, 5},  {-7, -1},
      {3, 7},  {7, -7}, {1, 1},  {-1, -3}, {-3, 2},  {4, -1},  {-5, -2},
      {2, 5},  {5, 3},  {3, -5}, {-2, 6},  {0, -7},  {-4, -6}, {-6, 4},
      {-8, 0}, {7, -4}, {6, 7},  {-7, -8}};
  Type *Float = Type::getFloatTy(Call.getContext());
  Id PairType = E.getVectorType(E.getFloatType(), 2);
  WordList Elements;
  for (const auto &[X, Y] : Positions)
    Elements.push_back(
        E.getOrEmitConstant(spv::OpConstantComposite, PairType,
                            {E.getFloatConstant(Float, X / 16.0),
                             E.getFloatConstant(Float, Y / 16.0)}));
  Id Array = E.getArrayType(PairType, Elements.size());
  Id PositionArray = E.createVariable(
      spv::StorageClassPrivate, Array,
      E.getOrEmitConstant(spv::OpConstantComposite, Array, Elements));

  E.requireCapability(spv::CapabilityImageQuery);
  Id CountType = E.getIntType();
  Id Count =
      E.emitOp(spv::OpImageQuerySamples, CountType, E.emitResourceLoad(Image));
  Id Index = E.getValueId(Call, Operand::Index);
  Id IsInRange =
      E.emitOp(spv::OpLogicalAnd,
               {E.emitBoolOp(spv::OpULessThan, {Index, Count}),
                E.emitBoolOp(spv::OpULessThanEqual, {Count, E.getUInt32(16)})});
  Id Row = E.emitOp(spv::OpIAdd, {Count, Index});
  Row = E.emitSelect(IsInRange, Row, E.getUInt32(0));
  Id Position =
      E.emitOp(spv::OpLoad, PairType,
               E.emitOp(spv::OpAccessChain,
                        E.getPointerType(spv::StorageClassPrivate, PairType),
                        {PositionArray, Row}));
  return E.setResultFields({E.emitExtract(Position, E.getFloatType(), 0),
                            E.emitExtract(Position, E.getFloatType(), 1)});
}

//===-- Filtering ---------------------------------------------------------===//

Id ImageOpEmitter::emitSampledImage() {
  if (E.isCombinedImageSampler(getOperand(Call, Operand::Handle),
                               getOperand(Call, Operand::Sampler)))
    return E.emitDescriptorLoad(Image);
  Descriptor Sampler = E.getDescriptor(getOperand(Call, Operand::Sampler));
  Id LoadedImage = E.emitResourceLoad(Image);
  Id ResultType =
      E.getType(spv::OpTypeSampledImage, E.getValueType(LoadedImage));
  Id Result = E.emitOp(spv::OpSampledImage, ResultType,
                       {LoadedImage, E.emitResourceLoad(Sampler)});
  if (Image.IsNonUniform || Sampler.IsNonUniform)
    E.addDecoration(Result, spv::DecorationNonUniform);
  return Result;
}

void ImageOpEmitter::initSampleOperands(unsigned CoordCount) {
  Operands = {emitSampledImage(),
              E.emitVector(E.getOperandIds(Call, Operand::Coord, CoordCount))};
  if (getOperand(Call, Operand::Compare))
    Operands.push_back(E.getValueId(Call, Operand::Compare));
}

void ImageOpEmitter::addOffset(bool AllowDynamic) {
  ArrayRef<Use> Offsets =
      getOperands(Call, Operand::TexelOffset).take_front(Shape.CoordCount);
  if (all_of(Offsets, isZeroOrAbsent))
    return;
  Id Scalar = E.getIntType(32, /*IsSigned=*/true);
  Id Type = E.getVectorType(Scalar, Offsets.size());
  if (!all_of(Offsets, IsaPred<ConstantInt>)) {
    if (!AllowDynamic)
      E.reportCurrentError(Diag::VulkanSampleOffsetNotConstant);
    E.requireCapability(spv::CapabilityImageGatherExtended);
    return addImageOperand(
        spv::ImageOperandsOffsetMask,
        E.emitBitcast(E.emitVector(E.getOperandIds(Call, Operand::TexelOffset,
                                                   Offsets.size())),
                      Type));
  }
  WordList Components;
  for (const Value *V : Offsets)
    Components.push_back(
        E.getNumericConstant(Scalar, 32, cast<ConstantInt>(V)->getZExtValue()));
  addImageOperand(
      spv::ImageOperandsConstOffsetMask,
      Components.size() == 1
          ? Components[0]
          : E.getOrEmitConstant(spv::OpConstantComposite, Type, Components));
}

Id ImageOpEmitter::emitSample() {
  using namespace spv;
  initSampleOperands(Shape.getTotalCoordCount());
  if (getOperand(Call, Operand::Bias))
    addImageOperand(ImageOperandsBiasMask, E.getValueId(Call, Operand::Bias));
  if (getOperand(Call, Operand::Level))
    addImageOperand(ImageOperandsLodMask, E.getValueId(Call, Operand::Level));
  if (getOp(&Call) == dxfold::Op::SampleCmpLevelZero)
    addImageOperand(ImageOperandsLodMask, E.getNullConstant(E.getFloatType()));
  if (WordList Gradients = E.getOperandIds(Call, Operand::Gradient);
      !Gradients.empty())
    addImageOperand(
        ImageOperandsGradMask,
        {E.emitVector(WordsRef(Gradients).slice(0, Shape.CoordCount)),
         E.emitVector(WordsRef(Gradients).slice(3, Shape.CoordCount))});
  addOffset(/*AllowDynamic=*/false);
  if (!isZeroOrAbsent(getOperand(Call, Operand::Clamp))) {
    E.requireCapability(CapabilityMinLod);
    addImageOperand(ImageOperandsMinLodMask,
                    E.getValueId(Call, Operand::Clamp));
  }

  bool IsImplicit = getOpInfo(*getOp(&Call)).UsesDerivatives;
  if (getOperand(Call, Operand::Compare))
    return IsImplicit ? emitRead(OpImageSampleDrefImplicitLod,
                                 OpImageSparseSampleDrefImplicitLod, 1)
                      : emitRead(OpImageSampleDrefExplicitLod,
                                 OpImageSparseSampleDrefExplicitLod, 1);
  return IsImplicit ? emitRead(OpImageSampleImplicitLod,
                               OpImageSparseSampleImplicitLod)
                    : emitRead(OpImageSampleExplicitLod,
                               OpImageSparseSampleExplicitLod);
}

Id ImageOpEmitter::emitGather() {
  initSampleOperands(Shape.getTotalCoordCount());
  bool HasCompare = getOperand(Call, Operand::Compare);
  if (!HasCompare)
    Operands.push_back(E.getValueId(Call, Operand::Component));
  else if (getConstantOperand(Call, Operand::Component))
    return E.reportCurrentError(Diag::VulkanGatherCmpChannel);
  addOffset(/*AllowDynamic=*/true);
  return HasCompare
             ? emitRead(spv::OpImageDrefGather, spv::OpImageSparseDrefGather)
             : emitRead(spv::OpImageGather, spv::OpImageSparseGather);
}

Id ImageOpEmitter::emitLODQuery() {
  E.requireCapability(spv::CapabilityImageQuery);
  initSampleOperands(Shape.CoordCount);
  bool IsClamped = getConstantOperand(Call, Operand::Kind);
  Id Levels = E.emitOp(spv::OpImageQueryLod,
                       E.getVectorType(E.getFloatType(), 2), Operands);
  return E.emitExtract(Levels, E.getFloatType(), IsClamped ? 0 : 1);
}

std::pair<Id, Id> spirv::emitTexelPointer(Emitter &E, CallInst &Atomic) {
  return ImageOpEmitter(E, Atomic).emitPointer();
}

Id spirv::emitImageSizeQuery(Emitter &E, CallInst &Call) {
  return ImageOpEmitter(E, Call).emitSizeQuery();
}

template <Id (ImageOpEmitter::*Method)()>
static Id lowerImageOp(Emitter &E, CallInst &Call) {
  return (ImageOpEmitter(E, Call).*Method)();
}

static Id lowerCheckAccessFullyMapped(Emitter &E, CallInst &Call) {
  return E.emitBoolOp(spv::OpImageSparseTexelsResident,
                      E.getValueId(Call, Operand::Value));
}

static constexpr Lowering ImageLowerings[] = {
    {Op::BufferLoad, lowerImageOp<&ImageOpEmitter::emitFetch>},
    {Op::TextureLoad, lowerImageOp<&ImageOpEmitter::emitFetch>},
    {Op::BufferStore, lowerImageOp<&ImageOpEmitter::emitWrite>},
    {Op::TextureStore, lowerImageOp<&ImageOpEmitter::emitWrite>},
    {Op::TextureStoreSample, lowerImageOp<&ImageOpEmitter::emitWrite>},
    {Op::Sample, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleBias, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleGrad, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleLevel, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleCmp, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleCmpBias, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleCmpGrad, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleCmpLevel, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::SampleCmpLevelZero, lowerImageOp<&ImageOpEmitter::emitSample>},
    {Op::TextureGather, lowerImageOp<&ImageOpEmitter::emitGather>},
    {Op::TextureGatherCmp, lowerImageOp<&ImageOpEmitter::emitGather>},
    {Op::CalculateLOD, lowerImageOp<&ImageOpEmitter::emitLODQuery>},
    {Op::Texture2DMSGetSamplePosition,
     lowerImageOp<&ImageOpEmitter::emitSamplePosition>},
    {Op::CheckAccessFullyMapped, lowerCheckAccessFullyMapped},
};

ArrayRef<Lowering> spirv::getImageLowerings() { return ImageLowerings; }
