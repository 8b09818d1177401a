//===- ReflectionJSON.cpp - Implements --reflect-json ---------------------===//

#include "Driver/ReflectionJSON.h"
#include "Model/ResourceTable.h"
#include "Model/VulkanInfo.h"
#include "Target/SPIRV/DescriptorBindings.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace dxfold;

/// Increment this when a key is removed or changes its meaning.
constexpr int SchemaVersion = 1;

namespace {
class ReflectionPrinter {
public:
  ReflectionPrinter(const ModuleInfo &Info, raw_ostream &Stream)
      : Info(Info), Target(getTargetInfo(Info.Options)), Table(Info),
        JSON(Stream, /*IndentSize=*/2) {}

  void print();

private:
  void printString(StringRef Key, StringRef Value) {
    JSON.attribute(Key,
                   json::isUTF8(Value) ? Value.str() : json::fixUTF8(Value));
  }
  void printNumeric(const DataType &Type, const Layout &TypeLayout);
  void printMember(const Field &Member, uint64_t Offset, LayoutEngine &Layouts);
  void printType(StringRef Key, const DataType &Type, LayoutEngine &Layouts);
  void printDescriptors(const Resource &R,
                        const spirv::ResourceBindings &Bindings);
  void printResource(const Resource &R);
  void printResources();
  void printSignature(StringRef Key, const StageSignature &Elements);

  const ModuleInfo &Info;
  const TargetInfo &Target;
  ResourceTable Table;
  json::OStream JSON;
};
} // namespace

void ReflectionPrinter::printNumeric(const DataType &Type,
                                     const Layout &TypeLayout) {
  printString("scalar", getComponentName(Type.Component));
  JSON.attribute("scalarSize",
                 getStorageSize(Type.Component, Info.Options.Native16Bit));
  if (Type.Kind == DataType::Vector)
    JSON.attribute("count", Type.Columns);
  if (Type.Kind != DataType::Matrix)
    return;
  JSON.attribute("rows", Type.Rows);
  JSON.attribute("columns", Type.Columns);
  JSON.attribute("rowMajor", Type.IsRowMajor);
  JSON.attribute("rowStride", TypeLayout.Stride);
  JSON.attribute("columnStride", TypeLayout.ColumnStride);
}

void ReflectionPrinter::printMember(const Field &Member, uint64_t Offset,
                                    LayoutEngine &Layouts) {
  printString("name", Member.Name);
  JSON.attribute("offset", Offset);
  if (Member.IsBase)
    JSON.attribute("base", true);
  if (Member.BitWidth) {
    JSON.attribute("bitOffset", Member.BitOffset);
    JSON.attribute("bitWidth", Member.BitWidth);
  }
  printType("type", *Member.Type, Layouts);
}

void ReflectionPrinter::printType(StringRef Key, const DataType &Type,
                                  LayoutEngine &Layouts) {
  // Indexed by DataType::TypeKind.
  static constexpr StringLiteral KindNames[] = {"scalar", "vector", "matrix",
                                                "array", "struct"};
  const Layout &TypeLayout = Layouts.getLayout(Type);
  JSON.attributeObject(Key, [&] {
    printString("kind", KindNames[Type.Kind]);
    JSON.attribute("size", TypeLayout.Size);
    if (Type.isNumeric())
      return printNumeric(Type, TypeLayout);
    if (Type.Kind == DataType::Array) {
      JSON.attribute("count", Type.Count);
      JSON.attribute("stride", TypeLayout.Stride);
      return printType("element", *Type.Element, Layouts);
    }
    printString("name", Type.Name);
    JSON.attributeArray("members", [&] {
      for (auto [Member, Offset] : zip(Type.Fields, TypeLayout.FieldOffsets))
        if (Layouts.getLayout(*Member.Type).Size)
          JSON.object([&] { printMember(Member, Offset, Layouts); });
    });
  });
}

void ReflectionPrinter::printResource(const Resource &R) {
  // Indexed by ResourceClass.
  static constexpr StringLiteral ClassNames[] = {"srv", "uav", "cbv",
                                                 "sampler"};
  printString("name", R.Name);
  printString("type", R.TypeName);
  printString("class", ClassNames[std::to_underlying(R.Class)]);
  JSON.attribute("count", R.Count == Resource::Unbounded ? json::Value(nullptr)
                                                         : R.Count);
  JSON.attribute("counter", R.HasCounter);
  if (R.Kind == dxil::ResourceKind::StructuredBuffer)
    JSON.attribute("stride",
                   Table.getLayoutEngine(R).getArrayStride(*R.ContentType));
  if (R.ContentType)
    printType("contents", *R.ContentType, Table.getLayoutEngine(R));
}

void ReflectionPrinter::printDescriptors(
    const Resource &R, const spirv::ResourceBindings &Bindings) {
  VulkanAttributes Attributes = Info.Vulkan.getAttributes(R.Location);
  if (Attributes.ConstantID)
    return JSON.attribute("constantId", *Attributes.ConstantID);
  if (Attributes.IsPushConstant)
    return JSON.attribute("pushConstant", true);
  JSON.attribute("set", Bindings.Primary->Set);
  JSON.attribute("binding", Bindings.Primary->Binding);
  if (R.HasCounter)
    JSON.attribute("counterBinding", Bindings.Counter->Binding);
}

void ReflectionPrinter::printResources() {
  std::vector<spirv::ResourceBindings> Descriptors;
  if (Target.HasDescriptorSets)
    Descriptors = spirv::assignDescriptors(Info);
  for (auto [Index, R] : enumerate(Info.Resources)) {
    if (!R.RecordID)
      continue;
    JSON.object([&] {
      printResource(R);
      if (Target.HasDescriptorSets)
        return printDescriptors(R, Descriptors[Index]);
      JSON.attribute("register", *R.Register);
      JSON.attribute("space", R.Space);
    });
  }
}

void ReflectionPrinter::printSignature(StringRef Key,
                                       const StageSignature &Elements) {
  JSON.attributeArray(Key, [&] {
    for (const SignatureElement &Element : Elements)
      for (auto [Row, Index] : enumerate(Element.SemanticIndices))
        JSON.object([&] {
          printString("semantic", Element.Name);
          JSON.attribute("index", Index);
          printString("scalar", getComponentName(Element.Component));
          JSON.attribute("count", Element.Columns);
          JSON.attribute(Target.HasStageVariables ? "location" : "register",
                         Element.StartRow
                             ? *Element.StartRow +
                                   Row * Element.getLocationsPerRow()
                             : json::Value(nullptr));
          JSON.attribute("component", Element.StartColumn);
        });
  });
}

void ReflectionPrinter::print() {
  const EntryInfo &Entry = Info.getSingleEntry();
  const StageInfo &Stage = Entry.getStageInfo();
  JSON.object([&] {
    JSON.attribute("version", SchemaVersion);
    printString("target", Target.Name);
    printString("profile", Stage.getProfileName(Info.Options.Model));
    printString("entry", Entry.Name);
    if (Stage.HasThreadGroup)
      JSON.attribute("threads", json::Array(Entry.NumThreads));
    if (auto [Min, Max, Preferred] = Entry.WaveSize; Min)
      JSON.attribute("waveSize",
                     json::Array{Min, std::max(Min, Max), Preferred});
    JSON.attributeArray("resources", [&] { printResources(); });
    printSignature("inputs", Entry.inputs());
    printSignature("outputs", Entry.outputs());
  });
}

void dxfold::printReflectionJSON(const ModuleInfo &Info, raw_ostream &Stream) {
  ReflectionPrinter(Info, Stream).print();
  Stream << '\n';
}
