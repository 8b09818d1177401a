//===- Disassembly.cpp - Prints a DXIL listing ----------------------------===//
//
// The tables have the same columns as DXC's, because scripts parse them.
//
//===----------------------------------------------------------------------===//

#include "Target/DXIL/Disassembler/Disassembly.h"
#include "Model/ResourceTable.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;
using dxil::ResourceKind;

namespace {
/// Prints the contents of one buffer, with each member's offset in it.
struct LayoutPrinter {
  raw_ostream &OS;
  LayoutEngine &Layouts;
  bool Native16Bit;

  raw_ostream &startLine(unsigned Depth) {
    return (OS << "; ").indent(2 * Depth);
  }
  std::string getDisplayTypeName(const DataType &Type) const;
  void printFields(const DataType &Struct, uint64_t Offset, unsigned Depth);
  void printField(const Field &Member, uint64_t Offset, unsigned Depth);
};
} // namespace

std::string LayoutPrinter::getDisplayTypeName(const DataType &Type) const {
  std::string Name = getNumericTypeName(Type, Native16Bit);
  if (Type.Kind != DataType::Matrix)
    return Name;
  return (Type.IsRowMajor ? "row_major " : "column_major ") + Name;
}

void LayoutPrinter::printFields(const DataType &Struct, uint64_t Offset,
                                unsigned Depth) {
  for (auto [Member, FieldOffset] :
       zip(Struct.Fields, Layouts.getLayout(Struct).FieldOffsets))
    printField(Member, Offset + FieldOffset, Depth);
}

void LayoutPrinter::printField(const Field &Member, uint64_t Offset,
                               unsigned Depth) {
  const DataType &Element = Member.Type->getInnermostType();
  if (Element.Kind == DataType::Handle)
    return;
  std::string Text(2 * Depth, ' ');
  if (Element.isNumeric()) {
    Text += getDisplayTypeName(Element);
  } else {
    startLine(Depth) << "struct " << Element.Name << "\n";
    startLine(Depth) << "{\n";
    printFields(Element, Offset, Depth + 1);
    Text += "}";
  }
  Text += " " + Member.Name;
  for (const DataType *Type = Member.Type; Type != &Element;
       Type = Type->Element)
    Text += "[" + utostr(Type->Count) + "]";
  if (Member.BitWidth)
    Text += " : " + utostr(Member.BitWidth);
  OS << formatv("; {0,-50} ; Offset: {1,4}\n", Text + ";", Offset);
}

static void printLayout(raw_ostream &OS, ResourceTable &Table,
                        const Resource &R, bool Native16Bit) {
  LayoutPrinter Printer{OS, Table.getLayoutEngine(R), Native16Bit};
  StringRef Keyword = R.Kind == ResourceKind::CBuffer ? "cbuffer"
                      : R.Kind == ResourceKind::TBuffer
                          ? "tbuffer"
                          : "Resource bind info for";
  OS << "; " << Keyword << " " << R.Name << "\n; {\n";
  if (isBlock(R))
    Printer.printFields(*R.ContentType, 0, 1);
  else
    Printer.printField({"$Element", R.ContentType}, 0, 1);
  OS << formatv("; {0,-50} ; Size:   {1,4}\n;\n", "}", Table.getContentSize(R));
}

static StringRef getTypeColumn(const Resource &R) {
  static constexpr StringLiteral Names[] = {"texture", "UAV", "cbuffer",
                                            "sampler"};
  return Names[to_underlying(R.Class)];
}

static StringRef getFormatColumn(const Resource &R) {
  // Indexed by ElementType.
  static constexpr StringLiteral Names[] = {
      "invalid", "i1",        "i16",       "u16",       "i32",
      "u32",     "i64",       "u64",       "f16",       "f32",
      "f64",     "snorm_f16", "unorm_f16", "snorm_f32", "unorm_f32"};
  if (R.Kind == ResourceKind::RawBuffer)
    return "byte";
  if (R.Kind == ResourceKind::StructuredBuffer)
    return "struct";
  if (R.Kind == ResourceKind::CBuffer || R.Kind == ResourceKind::Sampler)
    return "NA";
  return Names[to_underlying(getDeclaredComponentType(R))];
}

static std::string getDimensionColumn(const Resource &R) {
  // Indexed by ResourceKind.
  static constexpr StringLiteral Names[] = {
      "invalid", "1d",      "2d",      "2dMS",        "3d",
      "cube",    "1darray", "2darray", "2darrayMS",   "cubearray",
      "buf",     "",        "",        "NA",          "NA",
      "tbuffer", "ras",     "fbtex2d", "fbtex2darray"};
  std::string Name = Names[to_underlying(R.Kind)].str();
  if (!Name.empty())
    return R.SampleCount ? Name + utostr(R.SampleCount) : Name;
  if (R.Class == ResourceClass::SRV)
    return "r/o";
  return R.HasCounter ? "r/w+cnt" : "r/w";
}

static void printBindings(raw_ostream &OS, ArrayRef<const Resource *> Records) {
  static constexpr StringLiteral IDPrefixes[] = {"T", "U", "CB", "S"};
  static constexpr StringLiteral RegisterPrefixes[] = {"t", "u", "cb", "s"};
  auto PrintRow = [&](auto... Columns) {
    OS << formatv("; {0,-30} {1,10} {2,7} {3,11} {4,7} {5,14} {6,5}\n",
                  Columns...);
  };
  auto GetSeparator = [](size_t Width) { return std::string(Width, '-'); };
  OS << "; Resource Bindings:\n;\n";
  PrintRow("Name", "Type", "Format", "Dim", "ID", "HLSL Bind", "Count");
  PrintRow(GetSeparator(30), GetSeparator(10), GetSeparator(7),
           GetSeparator(11), GetSeparator(7), GetSeparator(14),
           GetSeparator(5));
  for (const Resource *R : Records) {
    unsigned Class = to_underlying(R->Class);
    std::string Bind = RegisterPrefixes[Class].str() + utostr(*R->Register);
    if (R->Space)
      Bind += ",space" + utostr(R->Space);
    PrintRow(R->Name, getTypeColumn(*R), getFormatColumn(*R),
             getDimensionColumn(*R),
             IDPrefixes[Class].str() + utostr(*R->RecordID), Bind,
             R->Count == Resource::Unbounded ? "unbounded" : utostr(R->Count));
  }
  OS << ";\n";
}

static std::string formatColumnMask(unsigned Mask) {
  std::string Letters = "xyzw";
  for (auto [I, Letter] : enumerate(Letters))
    if (!(Mask >> I & 1))
      Letter = ' ';
  return Letters;
}

static void printSignature(raw_ostream &OS, StringRef Title,
                           const StageSignature &Elements) {
  // Indexed by InterpolationMode.
  static constexpr StringLiteral Modes[] = {
      "",         "nointerpolation",     "linear",
      "centroid", "noperspective",       "noperspective centroid",
      "sample",   "noperspective sample"};
  auto PrintRow = [&](auto... Columns) {
    OS << formatv("; {0,-24} {1,5} {2,6} {3,8} {4,8} {5,6} {6}\n", Columns...);
  };
  OS << ";\n; " << Title << " signature:\n;\n";
  PrintRow("Name", "Index", "Mask", "Register", "Format", "Used", "InterpMode");
  for (const SignatureElement &Element : Elements)
    for (auto [I, Index] : enumerate(Element.SemanticIndices))
      PrintRow(Element.Name, Index,
               formatColumnMask(maskTrailingOnes<unsigned>(Element.Columns)
                                << Element.StartColumn),
               Element.StartRow ? utostr(*Element.StartRow + I) : "N/A",
               getComponentName(Element.Component),
               formatColumnMask(Element.UsedColumns << Element.StartColumn),
               Modes[to_underlying(Element.Interpolation)]);
}

static void printSignatures(raw_ostream &OS, const EntryInfo &Entry) {
  if (Entry.inputs().empty() && Entry.outputs().empty())
    return;
  printSignature(OS, "Input", Entry.inputs());
  printSignature(OS, "Output", Entry.outputs());
}

void dxfold::printInterface(const ModuleInfo &Info, raw_ostream &OS) {
  for (const EntryInfo &Entry : Info.Entries)
    printSignatures(OS, Entry);
  OS << ";\n";
  printBindings(OS, ResourceTable(Info).collectRecords());
}

void dxfold::printDisassembly(Module &M, const ModuleInfo &Info,
                              raw_ostream &OS) {
  const EntryInfo &Entry = Info.getSingleEntry();
  const StageInfo &Stage = Entry.getStageInfo();
  const ShaderOptions &Options = Info.Options;
  OS << formatv("; Profile: {0}\n; EntryFunctionName: {1}\n",
                Stage.getProfileName(Options.Model), Entry.Name);
  if (Stage.HasThreadGroup) {
    auto [X, Y, Z] = Entry.NumThreads;
    OS << formatv("; NumThreads=({0},{1},{2})\n", X, Y, Z);
  }
  printSignatures(OS, Entry);
  OS << ";\n; Buffer Definitions:\n;\n";
  ResourceTable Table(Info);
  SmallVector<const Resource *, 16> Records = Table.collectRecords();
  for (const Resource *R : Records)
    if (isBlock(*R) || R->Kind == ResourceKind::StructuredBuffer)
      printLayout(OS, Table, *R, Options.Native16Bit);
  printBindings(OS, Records);
  M.print(OS, nullptr);
}
