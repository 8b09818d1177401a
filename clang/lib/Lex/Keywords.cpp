//===- Keywords.cpp - Contextual keywords of HLSL -------------------------===//

#include "Lex/Keywords.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace dxfold;

std::optional<Modifiers> dxfold::findModifier(StringRef Keyword) {
  return StringSwitch<std::optional<Modifiers>>(Keyword)
      .Case("in", Modifiers::In)
      .Case("out", Modifiers::Out)
      .Case("inout", Modifiers::In | Modifiers::Out)
      .Case("row_major", Modifiers::RowMajor)
      .Case("column_major", Modifiers::ColumnMajor)
      .Case("snorm", Modifiers::SNorm)
      .Case("unorm", Modifiers::UNorm)
      .Case("precise", Modifiers::Precise)
      .Case("groupshared", Modifiers::GroupShared)
      .Case("globallycoherent", Modifiers::GloballyCoherent)
      .Case("uniform", Modifiers::Uniform)
      .Case("linear", Modifiers::Linear)
      .Case("centroid", Modifiers::Centroid)
      .Case("nointerpolation", Modifiers::NoInterpolation)
      .Case("noperspective", Modifiers::NoPerspective)
      .Case("sample", Modifiers::Sample)
      .Cases({"center", "shared", "export"}, Modifiers::None)
      // Modifiers of other stages, whose entry points may be in the same file.
      .Cases({"point", "line", "triangle", "lineadj", "triangleadj", "indices",
              "vertices", "primitives", "payload"},
             Modifiers::None)
      .Default(std::nullopt);
}

bool dxfold::isUnsupportedVulkanName(StringRef Name) {
  return Name.starts_with("ext_") || Name.starts_with("SampledTexture") ||
         is_contained({"BufferPointer", "integral_constant", "Literal",
                       "RawBufferLoad", "RawBufferStore", "ReadClock",
                       "reinterpret_pointer_cast", "SpirvOpaqueType",
                       "SpirvType", "static_pointer_cast"},
                      Name);
}
