//===- Reflection.cpp - Builds the module of the STAT part ----------------===//

#include "Target/DXIL/Container/Reflection.h"
#include "Target/DXIL/Finalize/Metadata.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

namespace {
enum class FieldTag {
  Matrix = 2,
  Offset = 3,
  Name = 6,
  ComponentType = 7,
  Used = 9,
  BitFields = 11,
  BitWidth = 12,
  VectorSize = 13,
};
enum class Orientation { RowMajor = 1, ColumnMajor = 2 };

/// Builds the list of struct annotations. Offsets always follow the constant
/// buffer layout rules; readers compute other layouts themselves.
class TypeAnnotationBuilder : MetadataFactory {
public:
  TypeAnnotationBuilder(LLVMContext &Context, RecordTypes &Types,
                        bool Native16Bit)
      : MetadataFactory(Context), Types(Types),
        Layouts(LayoutRules::ConstantBuffer, Native16Bit) {}

  void addAnnotation(const Resource &R);
  /// Returns null if there are no annotations.
  MDNode *createAnnotationList();

private:
  List createFieldTags(StringRef Name, const DataType &Type, uint64_t Offset);
  MDNode *createBitFieldList(const DataType &Struct, size_t FirstIndex);
  void addAnnotation(Type *Ty, const DataType &Struct, const Resource *Block);

  RecordTypes &Types;
  LayoutEngine Layouts;
  SmallPtrSet<Type *, 16> AnnotatedTypes;
  List Annotations;
};
} // namespace

MetadataFactory::List
TypeAnnotationBuilder::createFieldTags(StringRef Name, const DataType &Type,
                                       uint64_t Offset) {
  const DataType &Element = Type.getInnermostType();
  List Tags;
  if (!Name.empty())
    append(Tags, FieldTag::Name, Name);
  if (Element.Kind == DataType::Matrix)
    append(Tags, FieldTag::Matrix,
           getTuple(Element.Rows, Element.Columns,
                    Element.IsRowMajor ? Orientation::RowMajor
                                       : Orientation::ColumnMajor));
  append(Tags, FieldTag::Offset, uint32_t(Offset));
  if (Element.isNumeric())
    append(Tags, FieldTag::ComponentType, Element.Component);
  else
    addAnnotation(Types.getIRType(Element), Element, /*Block=*/nullptr);
  if (Element.Kind == DataType::Vector)
    append(Tags, FieldTag::VectorSize, Element.Columns);
  return Tags;
}

MDNode *TypeAnnotationBuilder::createBitFieldList(const DataType &Struct,
                                                  size_t FirstIndex) {
  List BitFieldNodes;
  size_t I = FirstIndex;
  do {
    const Field &Member = Struct.Fields[I];
    List Tags = createFieldTags(Member.Name, *Member.Type, Member.BitOffset);
    append(Tags, FieldTag::BitWidth, Member.BitWidth);
    BitFieldNodes.push_back(getTupleOrNull(Tags));
  } while (++I < Struct.Fields.size() && Struct.sharesStorage(I));
  return getTupleOrNull(BitFieldNodes);
}

/// Conservatively returns true if the member may be read, because an
/// application may skip uploading an unused member.
static bool isMemberRead(const Resource &Block, unsigned MemberIndex,
                         uint64_t Offset, uint64_t Size) {
  auto It = lower_bound(Block.ReadOffsets, Offset);
  return (Block.HasDynamicRead && (Block.IndexedMembers.empty() ||
                                   Block.IndexedMembers[MemberIndex])) ||
         (It != Block.ReadOffsets.end() && *It < Offset + Size);
}

void TypeAnnotationBuilder::addAnnotation(Type *Ty, const DataType &Struct,
                                          const Resource *Block) {
  if (!Ty->getStructNumElements() || !AnnotatedTypes.insert(Ty).second)
    return;
  const Layout &TypeLayout = Layouts.getLayout(Struct);
  List Members = {getMetadata(uint32_t(TypeLayout.Size))};
  for (unsigned I : RecordTypes::collectStoredFields(Struct)) {
    const Field &Member = Struct.Fields[I];
    List Tags = createFieldTags(Member.BitWidth ? "" : StringRef(Member.Name),
                                *Member.Type, TypeLayout.FieldOffsets[I]);
    if (Block && isMemberRead(*Block, I, TypeLayout.FieldOffsets[I],
                              Layouts.getLayout(*Member.Type).Size))
      append(Tags, FieldTag::Used, getBool(true));
    if (Member.BitWidth)
      append(Tags, FieldTag::BitFields, createBitFieldList(Struct, I));
    Members.push_back(getTupleOrNull(Tags));
  }
  append(Annotations, UndefValue::get(Ty), getTupleOrNull(Members));
}

void TypeAnnotationBuilder::addAnnotation(const Resource &R) {
  if (!R.ContentType || isTyped(R) || isFeedback(R))
    return;
  StructType *Ty = Types.getIRType(R);
  if (isBlock(R) && !R.IsTemplatedBlock)
    return addAnnotation(Ty, *R.ContentType, &R);
  if (!AnnotatedTypes.insert(Ty).second)
    return;
  List Tags =
      createFieldTags(isBlock(R) ? StringRef(R.Name) : "h", *R.ContentType, 0);
  if (isBlock(R))
    append(Tags, FieldTag::Used, getBool(true));
  append(Annotations, UndefValue::get(Ty),
         getTuple(uint32_t(Layouts.getLayout(*R.ContentType).Size),
                  getTupleOrNull(Tags)));
}

MDNode *TypeAnnotationBuilder::createAnnotationList() {
  constexpr uint32_t StructsTag = 0;
  if (!Annotations.empty())
    Annotations.insert(Annotations.begin(), getMetadata(StructsTag));
  return getTupleOrNull(Annotations);
}

std::unique_ptr<Module> dxfold::createReflectionModule(Module &M,
                                                       const ModuleInfo &Info,
                                                       const EntryInfo &Entry) {
  LLVMContext &Context = M.getContext();
  auto Reflection = std::make_unique<Module>("", Context);

  Function::Create(Entry.getFunction(M).getFunctionType(),
                   Function::ExternalLinkage, Entry.Name, *Reflection);
  ResourceTable Table(Info);
  RecordTypes Types(Context, Info.Options.Native16Bit);
  emitShaderMetadata(*Reflection, Info, Entry, Table, Types,
                     /*EmitNames=*/true);

  TypeAnnotationBuilder Builder(Context, Types, Info.Options.Native16Bit);
  for (const Resource *R : Table.collectRecords())
    Builder.addAnnotation(*R);
  if (MDNode *Annotations = Builder.createAnnotationList())
    Reflection->getOrInsertNamedMetadata("dx.typeAnnotations")
        ->addOperand(Annotations);
  return Reflection;
}
