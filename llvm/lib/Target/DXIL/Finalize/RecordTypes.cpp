//===- RecordTypes.cpp - The IR types of resource records -----------------===//

#include "Target/DXIL/Finalize/RecordTypes.h"
#include "Model/ResourceTable.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace dxfold;

StructType *RecordTypes::getOrCreateNamedStruct(const Twine &Name,
                                                ArrayRef<Type *> Members) {
  std::string Text = Name.str();
  StructType *Struct = StructType::getTypeByName(Context, Text);
  if (!Struct || Struct->isOpaque() || Struct->isPacked() ||
      Struct->elements() != Members) {
    // Release the name from the front end's type, which is no longer used.
    if (Struct && !UsedStructs.contains(Struct))
      Struct->setName("");
    Struct = StructType::create(Context, Members, Text);
  }
  UsedStructs.insert(Struct);
  return Struct;
}

SmallVector<unsigned, 16>
RecordTypes::collectStoredFields(const DataType &Struct) {
  SmallVector<unsigned, 16> FieldIndices;
  for (auto [I, Member] : enumerate(Struct.Fields))
    if (Member.Type->getInnermostType().Kind != DataType::Handle &&
        !Struct.sharesStorage(I))
      FieldIndices.push_back(I);
  return FieldIndices;
}

StructType *RecordTypes::createStructType(const Twine &Name,
                                          const DataType &Struct) {
  SmallVector<Type *, 16> Members;
  for (unsigned I : collectStoredFields(Struct))
    Members.push_back(getIRType(*Struct.Fields[I].Type));
  return getOrCreateNamedStruct(Name, Members);
}

Type *RecordTypes::getIRType(const DataType &Data) {
  if (Data.Kind == DataType::Array)
    return ArrayType::get(getIRType(*Data.Element), Data.Count);
  if (!Data.isNumeric()) {
    if (Type *Cached = Structs.lookup(&Data))
      return Cached;
    StringRef Name =
        Data.ReflectedName.empty() ? Data.Name : Data.ReflectedName;
    Type *Struct =
        createStructType("struct." + (Name.empty() ? "anon" : Name), Data);
    return Structs[&Data] = Struct;
  }
  Type *Component = getComponentType(Context, Data.Component);
  if (!Native16Bit && getComponentBitWidth(Data.Component) == 16)
    Component = Component->isHalfTy() ? Type::getFloatTy(Context)
                                      : Type::getInt32Ty(Context);
  if (Data.Kind == DataType::Scalar)
    return Component;
  if (Data.Kind == DataType::Vector)
    return FixedVectorType::get(Component, Data.Columns);
  return ArrayType::get(FixedVectorType::get(Component, Data.IsRowMajor
                                                            ? Data.Columns
                                                            : Data.Rows),
                        Data.IsRowMajor ? Data.Rows : Data.Columns);
}

StructType *RecordTypes::getIRType(const Resource &R) {
  if (!R.ContentType)
    return getOrCreateNamedStruct("struct." + R.TypeName,
                                  Type::getInt32Ty(Context));
  if (!isBlock(R))
    return getOrCreateNamedStruct("class." + R.TypeName,
                                  getIRType(*R.ContentType));
  return R.IsTemplatedBlock
             ? getOrCreateNamedStruct(R.Name, getIRType(*R.ContentType))
             : createStructType(R.Name, *R.ContentType);
}

Constant *RecordTypes::getSymbol(const Resource &R) {
  Type *Ty = getIRType(R);
  if (R.IsArray || R.Count != 1)
    Ty = ArrayType::get(Ty, R.Count == Resource::Unbounded ? 0 : R.Count);
  return UndefValue::get(TypedPointerType::get(Ty, 0));
}
