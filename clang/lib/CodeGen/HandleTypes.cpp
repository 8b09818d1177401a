//===- HandleTypes.cpp - The IR type of a resource's handle ---------------===//

#include "CodeGen/HandleTypes.h"
#include "Model/ModuleInfo.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace llvm::dxil;
using namespace dxfold;

/// Any type other than a scalar or a vector is represented as bytes.
static Type *getElementType(const DataType *Contents, LLVMContext &Context) {
  Type *ByteTy = Type::getInt8Ty(Context);
  if (!Contents)
    return ByteTy;
  if (Contents->Kind != DataType::Scalar && Contents->Kind != DataType::Vector)
    return ArrayType::get(ByteTy, Contents->SourceSize);
  Type *ScalarTy = getComponentType(Context, Contents->Component);
  return Contents->Kind == DataType::Vector
             ? FixedVectorType::get(ScalarTy, Contents->Columns)
             : ScalarTy;
}

TargetExtType *dxfold::getTargetHandleType(const Resource &Res,
                                           LLVMContext &Context) {
  Type *ElementTy = getElementType(Res.ContentType, Context);
  unsigned IsWritable = Res.Class == ResourceClass::UAV;
  unsigned IsRasterizerOrdered = Res.IsRasterizerOrdered;
  unsigned IsSigned =
      Res.ContentType &&
      is_contained({ElementType::I16, ElementType::I32, ElementType::I64},
                   Res.ContentType->Component);
  switch (Res.Kind) {
  case ResourceKind::TypedBuffer:
    return TargetExtType::get(Context, "dx.TypedBuffer", ElementTy,
                              {IsWritable, IsRasterizerOrdered, IsSigned});
  case ResourceKind::RawBuffer:
  case ResourceKind::StructuredBuffer:
    return TargetExtType::get(Context, "dx.RawBuffer", ElementTy,
                              {IsWritable, IsRasterizerOrdered});
  case ResourceKind::CBuffer:
  case ResourceKind::TBuffer:
    return TargetExtType::get(Context, "dx.CBuffer", ElementTy);
  case ResourceKind::Sampler:
    return TargetExtType::get(Context, "dx.Sampler", {},
                              unsigned(Res.IsComparisonSampler));
  default:
    return TargetExtType::get(
        Context, "dx.Texture", ElementTy,
        {IsWritable, IsRasterizerOrdered, IsSigned, unsigned(Res.Kind)});
  }
}
