//===- TypeConverter.cpp - Converts Clang types to DataType ---------------===//

#include "AST/TypeConverter.h"
#include "AST/NumericType.h"
#include "AST/ResourceTypes.h"
#include "Model/VulkanInfo.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;
using namespace dxfold;
using llvm::dxil::ElementType;

QualType dxfold::getParamValueType(const ASTContext &Context,
                                   const ParmVarDecl &Parameter) {
  QualType Type = Parameter.getType().getNonReferenceType();
  if (const auto *Array = dyn_cast<ArrayParameterType>(Type.getCanonicalType()))
    Type = Array->getConstantArrayType(Context);
  Qualifiers DroppedQuals;
  return Context.getUnqualifiedArrayType(Type, DroppedQuals);
}

static bool hasPreciseField(QualType Type, const AnnotationTable &Annotations) {
  const CXXRecordDecl *Struct = Type.getNonReferenceType()
                                    ->getBaseElementTypeUnsafe()
                                    ->getAsCXXRecordDecl();
  if (!Struct || Struct->isInvalidDecl() || !Struct->hasDefinition())
    return false;
  return llvm::any_of(Struct->bases(),
                      [&](const CXXBaseSpecifier &Base) {
                        return hasPreciseField(Base.getType(), Annotations);
                      }) ||
         llvm::any_of(Struct->fields(), [&](const FieldDecl *Field) {
           return isPrecise(*Field, Annotations);
         });
}

bool dxfold::isPrecise(const DeclaratorDecl &Declaration,
                       const AnnotationTable &Annotations) {
  return Annotations.UsesPrecise &&
         (hasAnyModifier(Annotations.getModifiers(Declaration),
                         Modifiers::Precise) ||
          hasPreciseField(Declaration.getType(), Annotations));
}

static ElementType getDXILElementType(ScalarKind Kind, Modifiers Mods) {
  auto SelectNormType = [&](ElementType DefaultTy, ElementType SNormTy,
                            ElementType UNormTy) {
    return hasAnyModifier(Mods, Modifiers::SNorm)   ? SNormTy
           : hasAnyModifier(Mods, Modifiers::UNorm) ? UNormTy
                                                    : DefaultTy;
  };
  switch (Kind) {
  case ScalarKind::Bool:
    return ElementType::I1;
  case ScalarKind::Int16:
    return ElementType::I16;
  case ScalarKind::UInt16:
    return ElementType::U16;
  case ScalarKind::Int32:
    return ElementType::I32;
  case ScalarKind::UInt32:
    return ElementType::U32;
  case ScalarKind::LiteralInt:
  case ScalarKind::Int64:
    return ElementType::I64;
  case ScalarKind::UInt64:
    return ElementType::U64;
  case ScalarKind::Float16:
    return SelectNormType(ElementType::F16, ElementType::SNormF16,
                          ElementType::UNormF16);
  case ScalarKind::WideHalf:
  case ScalarKind::Float32:
    return SelectNormType(ElementType::F32, ElementType::SNormF32,
                          ElementType::UNormF32);
  case ScalarKind::LiteralFloat:
  case ScalarKind::Float64:
    return SelectNormType(ElementType::F64, ElementType::SNormF64,
                          ElementType::UNormF64);
  }
  llvm_unreachable("invalid ScalarKind");
}

SmallVector<uint32_t>
dxfold::computeStorageUnitOffsets(const RecordDecl &Struct) {
  const ASTContext &Context = Struct.getASTContext();
  SmallVector<uint32_t> Offsets;
  uint64_t UnitBegin = 0, UnitEnd = 0;
  for (const FieldDecl *Member : Struct.fields()) {
    uint64_t BitOffset = Context.getFieldOffset(Member);
    if (BitOffset >= UnitEnd && !Member->isZeroLengthBitField()) {
      UnitBegin = BitOffset;
      UnitEnd = BitOffset + Context.getTypeSize(Member->getType());
    }
    Offsets.push_back((Member->isBitField() ? UnitBegin : BitOffset) / 8);
  }
  return Offsets;
}

void TypeConverter::addFields(const CXXRecordDecl &Struct, DataType &Result) {
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(&Struct);
  for (const CXXBaseSpecifier &Base : Struct.bases()) {
    const CXXRecordDecl *BaseDecl = Base.getType()->getAsCXXRecordDecl();
    // An empty base has no storage, and shares its address with the next
    // member.
    if (!BaseDecl->isEmpty())
      Result.Fields.push_back(
          {.Name = BaseDecl->getName().str(),
           .Type = &getDataType(Base.getType()),
           .SourceOffset =
               uint32_t(Layout.getBaseClassOffset(BaseDecl).getQuantity()),
           .IsBase = true});
  }

  for (auto [Member, Offset] :
       llvm::zip(Struct.fields(), computeStorageUnitOffsets(Struct))) {
    if (Member->isZeroLengthBitField())
      continue;
    Field &NewField =
        Result.Fields.emplace_back(createField(*Member, Member->getType()));
    NewField.SourceOffset = Offset;
    NewField.BitWidth = Member->isBitField() ? Member->getBitWidthValue() : 0;
    NewField.BitOffset = Context.getFieldOffset(Member) - Offset * 8;
  }
}

DataType TypeConverter::createDataType(QualType Type, Modifiers Mods) {
  DataType Result;
  if (!Type->isIncompleteArrayType())
    Result.SourceSize = Context.getTypeSizeInChars(Type).getQuantity();
  if (std::optional<NumericType> NumericTy = NumericType::get(Type)) {
    Result.Kind = NumericTy->Shape.Kind == TypeShape::Scalar ? DataType::Scalar
                  : NumericTy->Shape.Kind == TypeShape::Vector
                      ? DataType::Vector
                      : DataType::Matrix;
    Result.Component = getDXILElementType(NumericTy->Element, Mods);
    Result.Rows = NumericTy->Shape.Rows;
    Result.Columns = NumericTy->Shape.Columns;
    Result.IsRowMajor =
        Result.Kind == DataType::Matrix &&
        (hasAnyModifier(Mods, Modifiers::RowMajor) ||
         (IsDefaultRowMajor && !hasAnyModifier(Mods, Modifiers::ColumnMajor)));
  } else if (const ArrayType *Array = Context.getAsArrayType(Type)) {
    Result.Kind = DataType::Array;
    Result.Element = &getDataType(Array->getElementType(), Mods);
    if (const auto *ConstantArrayTy = dyn_cast<ConstantArrayType>(Array))
      Result.Count = ConstantArrayTy->getZExtSize();
  } else if (ResourceType::get(Type)) {
    Result.Kind = DataType::Handle;
  } else {
    Result.Kind = DataType::Struct;
    Result.Name = getHLSLTypeName(Type, Context);
    if (isa_and_present<ClassTemplateSpecializationDecl>(
            Type->getAsCXXRecordDecl()))
      Result.ReflectedName =
          getReflectionName(Type, Context, Info.Options.Native16Bit);
    if (const CXXRecordDecl *Struct = Type->getAsCXXRecordDecl())
      addFields(*Struct, Result);
  }
  return Result;
}

const DataType &TypeConverter::getDataType(QualType Type, Modifiers Mods) {
  Mods &= Type->isRecordType() ? Modifiers::None
                               : Modifiers::RowMajor | Modifiers::ColumnMajor |
                                     Modifiers::SNorm | Modifiers::UNorm;
  std::pair Key(Type.getCanonicalType().getTypePtr(), Mods);
  if (const DataType *Result = Cache.lookup(Key))
    return *Result;
  const DataType *Result = Info.addType(createDataType(Type, Mods));
  return *(Cache[Key] = Result);
}

Modifiers TypeConverter::getModifiers(const DeclaratorDecl &Declaration) const {
  Modifiers Mods = Annotations.getModifiers(Declaration);
  if (!hasAnyModifier(Mods, OrientationMask))
    Mods |= Annotations.getPragmaOrientation(Declaration);
  return Mods;
}

const DataType &TypeConverter::getDataType(const DeclaratorDecl &Declaration) {
  return getDataType(Declaration.getType(), getModifiers(Declaration));
}

Field TypeConverter::createField(const DeclaratorDecl &Declaration,
                                 QualType Type) {
  static constexpr std::pair<Modifiers, InterpolationFlags> Interpolations[] = {
      {Modifiers::NoInterpolation, InterpolationFlags::NoInterpolation},
      {Modifiers::Linear, InterpolationFlags::Linear},
      {Modifiers::NoPerspective, InterpolationFlags::NoPerspective},
      {Modifiers::Centroid, InterpolationFlags::Centroid},
      {Modifiers::Sample, InterpolationFlags::Sample}};
  Modifiers Mods = getModifiers(Declaration);
  SourceLocation Loc = Declaration.getLocation();
  Field Result = {.Name = Declaration.getName().str(),
                  .Type = &getDataType(Type, Mods),
                  .Location = Loc.getRawEncoding(),
                  .Semantic =
                      Annotations.getNameAnnotations(Loc).Semantic.str()};
  for (auto [Modifier, Flag] : Interpolations)
    if (hasAnyModifier(Mods, Modifier))
      Result.Interpolation |= Flag;
  Result.PackOffset = Info.Vulkan.getAttributes(Result.Location).Offset;
  return Result;
}
