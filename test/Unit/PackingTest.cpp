//===- PackingTest.cpp - The registers of signature elements --------------===//

#include "Signatures/SignaturePacking.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace dxfold;

namespace {
class PackingTest : public testing::Test {
protected:
  SignatureElement &addElement(StringRef Name, uint8_t ColumnCount,
                               uint32_t RowCount = 1) {
    SignatureElement &Element = Elements.emplace_back();
    Element.Name = Name;
    Element.Kind = lookupSemantic(Name)->Kind;
    append_range(Element.SemanticIndices, seq(RowCount));
    Element.Columns = ColumnCount;
    Element.Component = dxil::ElementType::F32;
    Element.Interpolation = InterpolationMode::Linear;
    return Element;
  }

  /// Returns each element's first register and component, such as "0x 0z 1x".
  std::string packElements(SignaturePoint Point = SignaturePoint::PixelIn) {
    StageSignature PackedElements = Elements;
    if (const SignatureElement *UnallocatedElement =
            packSignature(PackedElements, Point, Options))
      return UnallocatedElement->Name + " does not fit";
    std::vector<std::string> Positions;
    for (const SignatureElement &Element : PackedElements)
      Positions.push_back(Element.StartRow ? utostr(*Element.StartRow) +
                                                 "xyzw"[Element.StartColumn]
                                           : "-");
    return join(Positions, " ");
  }

  StageSignature Elements;
  ShaderOptions Options;
};
} // namespace

TEST_F(PackingTest, FillsTheFirstGap) {
  addElement("A", 3);
  addElement("B", 2);
  addElement("C", 1);
  addElement("D", 2);
  EXPECT_EQ(packElements(), "0x 1x 0w 1z");
  EXPECT_EQ(packElements(SignaturePoint::VertexOut), "0x 1x 0w 1z");
  EXPECT_EQ(packElements(SignaturePoint::VertexIn), "0x 1x 2x 3x");
}

TEST_F(PackingTest, SeparatesInterpolationModes) {
  addElement("A", 1);
  addElement("B", 1).Interpolation = InterpolationMode::Constant;
  addElement("C", 1);
  EXPECT_EQ(packElements(), "0x 1x 0y");
}

TEST_F(PackingTest, SeparatesOnlyNative16BitTypes) {
  addElement("A", 1);
  addElement("B", 1).Component = dxil::ElementType::F16;
  EXPECT_EQ(packElements(), "0x 0y");
  Options.Native16Bit = true;
  EXPECT_EQ(packElements(), "0x 1x");
}

TEST_F(PackingTest, KeepsAnArrayInOneColumn) {
  addElement("A", 1);
  addElement("B", 2, 3);
  addElement("C", 2);
  EXPECT_EQ(packElements(), "0x 0y 3x");
}

TEST_F(PackingTest, PacksGeneratedValuesLastInARegister) {
  for (StringRef Name : {"A", "SV_PrimitiveID", "B"})
    addElement(Name, 1).Interpolation = InterpolationMode::Constant;
  EXPECT_EQ(packElements(), "0x 0y 1x");
}

TEST_F(PackingTest, ReservesWholeRegistersForDistances) {
  addElement("SV_ClipDistance", 1);
  addElement("A", 1);
  addElement("SV_CullDistance", 2);
  EXPECT_EQ(packElements(), "0x 1x 0y");
  addElement("SV_CullDistance", 4);
  addElement("SV_ClipDistance", 2);
  EXPECT_EQ(packElements(), "SV_ClipDistance does not fit");
}

TEST_F(PackingTest, PacksWidestFirstWhenOptimized) {
  for (uint8_t ColumnCount : {1, 1, 3, 3})
    addElement("A", ColumnCount);
  EXPECT_EQ(packElements(), "0x 0y 1x 2x");
  Options.PackOptimized = true;
  EXPECT_EQ(packElements(), "0w 1w 0x 1x");
}

TEST_F(PackingTest, AssignsTargetRegistersBySemanticIndex) {
  addElement("SV_Target", 1).SemanticIndices = {5};
  addElement("SV_Depth", 1);
  addElement("SV_Target", 1);
  EXPECT_EQ(packElements(SignaturePoint::PixelOut), "5x - 0x");
}

TEST_F(PackingTest, ReportsTheElementThatDoesNotFit) {
  addElement("A", 3, 32);
  addElement("B", 1);
  EXPECT_EQ(packElements(), "0x 0w");
  addElement("C", 2);
  EXPECT_EQ(packElements(), "C does not fit");
}
