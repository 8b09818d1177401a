//===- LayoutHeader.cpp - Implements --layout-header ----------------------===//

#include "Driver/LayoutHeader.h"
#include "Model/ResourceTable.h"
#include "clang/Basic/IdentifierTable.h"
#include "clang/Basic/LangOptions.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace dxfold;

static constexpr StringLiteral RowArrayTemplate = R"(
// Each element starts a row, and the next member may share the last one's.
template <typename T, std::size_t Count, std::size_t Stride> struct RowArray {
  struct {
    T Value;
    unsigned char Padding[Stride - sizeof(T)];
  } Leading[Count - 1];
  T Last;

  T &operator[](std::size_t I) {
    return I == Count - 1 ? Last : Leading[I].Value;
  }
  const T &operator[](std::size_t I) const {
    return I == Count - 1 ? Last : Leading[I].Value;
  }
};
)";

namespace {
/// The names in one scope of the header.
class NameScope {
public:
  explicit NameScope(const clang::IdentifierTable &Keywords)
      : Keywords(Keywords) {}

  /// Returns an unused C++ identifier that is derived from \p PreferredName.
  std::string createUniqueName(StringRef PreferredName);

private:
  const clang::IdentifierTable &Keywords;
  StringSet<> UsedNames = {"NULL", "RowArray", "offsetof"};
};

/// A C++ type, split into the text before and after the declared name.
struct TypeSpelling {
  std::string BaseType;
  std::string ArraySuffix;
  uint64_t Size = 0;
  /// The HLSL type, if the C++ type does not identify it.
  std::string Comment;
};

struct FieldWithOffset {
  const Field *Member;
  uint64_t Offset;
};

/// Prints the types of one set of layout rules.
class TypePrinter {
public:
  TypePrinter(const ModuleInfo &Info, LayoutEngine &Layouts,
              const clang::IdentifierTable &Keywords, raw_ostream &Stream)
      : Native16Bit(Info.Options.Native16Bit), Layouts(Layouts),
        Keywords(Keywords), TypeNames(Keywords), Stream(Stream) {}

  void printResource(const Resource &R);

private:
  TypeSpelling getScalarSpelling(dxil::ElementType Component) const;
  TypeSpelling getNumericSpelling(const DataType &Type);
  TypeSpelling getOrPrintType(const DataType &Type);
  void collectFields(const DataType &Struct, uint64_t BaseOffset,
                     std::vector<FieldWithOffset> &Fields);
  TypeSpelling printStruct(const DataType &Type, StringRef PreferredName,
                           unsigned Alignment);

  bool Native16Bit;
  LayoutEngine &Layouts;
  const clang::IdentifierTable &Keywords;
  NameScope TypeNames;
  DenseMap<const DataType *, TypeSpelling> StructSpellings;
  raw_ostream &Stream;
};
} // namespace

std::string NameScope::createUniqueName(StringRef PreferredName) {
  std::string Name;
  for (char C : PreferredName)
    Name += isAlnum(C) ? C : '_';
  if (PreferredName.starts_with("$"))
    Name.erase(0, 1);
  if (Name.empty() || isDigit(Name[0]))
    Name.insert(0, "_");
  if (Keywords.find(Name) != Keywords.end())
    Name += '_';
  if (UsedNames.insert(Name).second)
    return Name;
  return createUniqueName(Name + "_" + utostr(UsedNames.size()));
}

static TypeSpelling getArraySpelling(TypeSpelling Element, uint64_t Count,
                                     uint64_t Stride) {
  if (Count == 1 || Stride == Element.Size) {
    Element.ArraySuffix.insert(0, "[" + utostr(Count) + "]");
  } else {
    Element.BaseType = formatv("RowArray<{0}{1}, {2}, {3}>", Element.BaseType,
                               Element.ArraySuffix, Count, Stride);
    Element.ArraySuffix.clear();
  }
  Element.Size += (Count - 1) * Stride;
  return Element;
}

TypeSpelling TypePrinter::getScalarSpelling(dxil::ElementType Component) const {
  using enum dxil::ElementType;
  unsigned Bits = getStorageSize(Component, Native16Bit) * 8;
  TypeSpelling Scalar{.Size = Bits / 8};
  if (isFloatComponent(Component) && Bits != 16)
    Scalar.BaseType = Bits == 32 ? "float" : "double";
  else
    Scalar.BaseType =
        formatv("std::{0}int{1}_t",
                is_contained({I16, I32, I64}, Component) ? "" : "u", Bits);
  if (Component == I1 || (isFloatComponent(Component) && Bits == 16))
    Scalar.Comment = getComponentName(Component);
  return Scalar;
}

TypeSpelling TypePrinter::getNumericSpelling(const DataType &Type) {
  const Layout &TypeLayout = Layouts.getLayout(Type);
  TypeSpelling Scalar = getScalarSpelling(Type.Component);
  if (Type.Kind == DataType::Scalar)
    return Scalar;
  if (Type.Kind == DataType::Vector)
    return getArraySpelling(Scalar, Type.Columns, Scalar.Size);
  Scalar.Comment =
      getNumericTypeName(Type) +
      (Type.IsRowMajor ? ", as [row][column]" : ", as [column][row]");
  if (Type.IsRowMajor)
    return getArraySpelling(getArraySpelling(Scalar, Type.Columns, Scalar.Size),
                            Type.Rows, TypeLayout.Stride);
  return getArraySpelling(getArraySpelling(Scalar, Type.Rows, Scalar.Size),
                          Type.Columns, TypeLayout.ColumnStride);
}

TypeSpelling TypePrinter::getOrPrintType(const DataType &Type) {
  if (Type.isNumeric())
    return getNumericSpelling(Type);
  if (Type.Kind == DataType::Array)
    return getArraySpelling(getOrPrintType(*Type.Element), Type.Count,
                            Layouts.getLayout(Type).Stride);
  if (!StructSpellings.contains(&Type)) {
    TypeSpelling StructSpelling = printStruct(Type, Type.Name, /*Alignment=*/1);
    StructSpellings[&Type] = StructSpelling;
  }
  return StructSpellings[&Type];
}

/// Collects the members of nonzero size, flattening base classes.
void TypePrinter::collectFields(const DataType &Struct, uint64_t BaseOffset,
                                std::vector<FieldWithOffset> &Fields) {
  for (auto [Member, Offset] :
       zip(Struct.Fields, Layouts.getLayout(Struct).FieldOffsets))
    if (Member.IsBase)
      collectFields(*Member.Type, BaseOffset + Offset, Fields);
    else if (Layouts.getLayout(*Member.Type).Size)
      Fields.push_back({&Member, BaseOffset + Offset});
}

TypeSpelling TypePrinter::printStruct(const DataType &Type,
                                      StringRef PreferredName,
                                      unsigned Alignment) {
  std::vector<FieldWithOffset> Fields;
  collectFields(Type, 0, Fields);
  sort(Fields, [](FieldWithOffset A, FieldWithOffset B) {
    return std::pair(A.Offset, A.Member->BitOffset) <
           std::pair(B.Offset, B.Member->BitOffset);
  });
  std::string Name = TypeNames.createUniqueName(PreferredName), Body,
              Assertions;
  NameScope MemberNames(Keywords);
  uint64_t EndOffset = 0;
  auto AppendPadding = [&](uint64_t Offset) {
    if (Offset > EndOffset)
      Body +=
          formatv("  unsigned char {0}[{1}];\n",
                  MemberNames.createUniqueName("_padding" + utostr(EndOffset)),
                  Offset - EndOffset);
  };
  for (auto [Index, Entry] : enumerate(Fields)) {
    const Field &Member = *Entry.Member;
    TypeSpelling MemberType = getOrPrintType(*Member.Type);
    std::string MemberName = MemberNames.createUniqueName(Member.Name);
    AppendPadding(Entry.Offset);
    EndOffset = Entry.Offset + MemberType.Size;
    Body +=
        "  " + MemberType.BaseType + " " + MemberName + MemberType.ArraySuffix;
    if (Member.BitWidth) {
      Body += " : " + utostr(Member.BitWidth);
      unsigned PaddingBits =
          MemberType.Size * 8 - Member.BitOffset - Member.BitWidth;
      if (PaddingBits && (Index + 1 == Fields.size() ||
                          Fields[Index + 1].Offset != Entry.Offset))
        Body += ", : " + utostr(PaddingBits);
    } else {
      Assertions +=
          formatv("static_assert(offsetof({0}, {1}) == {2}, \"{1}\");\n", Name,
                  MemberName, Entry.Offset);
    }
    Body += MemberType.Comment.empty() ? ";\n"
                                       : "; // " + MemberType.Comment + "\n";
  }
  uint64_t Size =
      alignTo(std::max<uint64_t>(Layouts.getLayout(Type).Size, 1), Alignment);
  AppendPadding(Size);
  Stream << "\nstruct "
         << (Alignment > 1 ? "alignas(" + utostr(Alignment) + ") " : "") << Name
         << " {\n"
         << Body << "};\n"
         << Assertions
         << formatv("static_assert(sizeof({0}) == {1}, \"{0}\");\n", Name,
                    Size);
  // A member may have the name of its type.
  return {"struct " + Name, "", Size};
}

void TypePrinter::printResource(const Resource &R) {
  const DataType &Contents = *R.ContentType;
  if (isBlock(R)) {
    // A specialization constant is a block of one scalar, and has no buffer.
    if (Contents.Kind == DataType::Struct)
      printStruct(Contents, R.IsFromHeap ? Contents.Name : R.Name, RowSize);
    return;
  }
  TypeSpelling Element = getOrPrintType(Contents);
  if (R.IsFromHeap)
    return;
  std::string Name = TypeNames.createUniqueName(R.Name);
  if (uint64_t Stride = Layouts.getArrayStride(Contents); Stride > Element.Size)
    Stream << formatv("\nstruct {0} {{\n  {1} Value{2};\n"
                      "  unsigned char _padding[{3}];\n};\n",
                      Name, Element.BaseType, Element.ArraySuffix,
                      Stride - Element.Size);
  else
    Stream << "\nusing " << Name << " = " << Element.BaseType
           << Element.ArraySuffix << ";\n";
}

void dxfold::printLayoutHeader(const ModuleInfo &Info, StringRef Namespace,
                               raw_ostream &Stream) {
  clang::LangOptions LangOpts;
  std::vector<std::string> Includes;
  clang::LangOptions::setLangDefaults(LangOpts, clang::Language::CXX, Triple(),
                                      Includes,
                                      clang::LangStandard::lang_gnucxx23);
  LangOpts.Char8 = LangOpts.WChar = LangOpts.Coroutines = true;
  LangOpts.CXXOperatorNames = LangOpts.GNUKeywords = true;
  clang::IdentifierTable Keywords(LangOpts);

  Stream << "// Generated by clang-dxc. Do not edit.\n#pragma once\n\n"
            "#include <cstddef>\n#include <cstdint>\n\n#pragma pack(push, 1)\n"
         << "namespace " << NameScope(Keywords).createUniqueName(Namespace)
         << " {\n"
         << RowArrayTemplate;
  ResourceTable Table(Info);
  for (bool IsConstantGroup : {true, false}) {
    StringRef GroupName = IsConstantGroup ? "constant" : "structured";
    Stream << "\nnamespace " << GroupName << " {\n";
    std::optional<TypePrinter> Printer;
    for (const Resource &R : Info.Resources) {
      if (IsConstantGroup ? !isBlock(R)
                          : R.Kind != dxil::ResourceKind::StructuredBuffer)
        continue;
      if (!Printer)
        Printer.emplace(Info, Table.getLayoutEngine(R), Keywords, Stream);
      Printer->printResource(R);
    }
    Stream << "\n} // namespace " << GroupName << "\n";
  }
  Stream << "}\n#pragma pack(pop)\n";
}
