//===- LayoutTest.cpp - Offsets, sizes and strides under each rule --------===//

#include "Model/Layout.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace dxfold;
using enum LayoutRules;
using enum dxil::ElementType;
using Offsets = std::vector<uint64_t>;

namespace {
class LayoutTest : public testing::Test {
protected:
  DataType *createVector(uint8_t Length, dxil::ElementType Component = F32) {
    DataType &Type = Types.emplace_back();
    Type.Kind = Length == 1 ? DataType::Scalar : DataType::Vector;
    Type.Component = Component;
    Type.Columns = Length;
    return &Type;
  }

  DataType *createMatrix(uint8_t Rows, uint8_t Columns, bool RowMajor) {
    DataType *Type = createVector(Columns);
    Type->Kind = DataType::Matrix;
    Type->Rows = Rows;
    Type->IsRowMajor = RowMajor;
    return Type;
  }

  DataType *createArray(const DataType *Element, uint32_t Count) {
    DataType &Type = Types.emplace_back();
    Type.Kind = DataType::Array;
    Type.Element = Element;
    Type.Count = Count;
    return &Type;
  }

  DataType *createStruct(ArrayRef<DataType *> Members) {
    DataType &Type = Types.emplace_back();
    Type.Kind = DataType::Struct;
    for (const DataType *Member : Members)
      Type.Fields.emplace_back().Type = Member;
    return &Type;
  }

  DataType *createBlock(ArrayRef<DataType *> Members) {
    DataType *Type = createStruct(Members);
    Type->IsBlock = true;
    return Type;
  }

  static Layout computeLayout(LayoutRules Rules, const DataType *Type,
                              bool Native16Bit = false) {
    return LayoutEngine(Rules, Native16Bit).getLayout(*Type);
  }

  static Offsets computeOffsets(LayoutRules Rules, const DataType *Type,
                                bool Native16Bit = false) {
    return computeLayout(Rules, Type, Native16Bit).FieldOffsets;
  }

private:
  std::deque<DataType> Types;
};
} // namespace

TEST_F(LayoutTest, AlignsVectors) {
  DataType *Type = createStruct(
      {createVector(1), createVector(2), createVector(2), createVector(3)});
  EXPECT_EQ(computeOffsets(Structured, Type), (Offsets{0, 4, 12, 20}));
  EXPECT_EQ(computeOffsets(ConstantBuffer, Type), (Offsets{0, 4, 16, 32}));
  EXPECT_EQ(computeOffsets(RelaxedStd430, Type), (Offsets{0, 4, 16, 32}));
  EXPECT_EQ(computeOffsets(Std430, Type), (Offsets{0, 8, 16, 32}));
}

TEST_F(LayoutTest, PadsArrayElements) {
  DataType *Array = createArray(createVector(1), 3);
  DataType *Type = createStruct({createVector(1), Array, createVector(1)});
  EXPECT_EQ(computeOffsets(Structured, Type), (Offsets{0, 4, 16}));
  EXPECT_EQ(computeOffsets(Std430, Type), (Offsets{0, 4, 16}));
  EXPECT_EQ(computeOffsets(Std140, Type), (Offsets{0, 16, 64}));
  // The last element has no padding, so the next member shares its row.
  EXPECT_EQ(computeOffsets(ConstantBuffer, Type), (Offsets{0, 16, 52}));
  EXPECT_EQ(computeLayout(ConstantBuffer, Array).Stride, 16u);
  EXPECT_EQ(computeLayout(Std430, createArray(createVector(3), 2)).Stride, 16u);
  EXPECT_EQ(computeLayout(Structured, createArray(createVector(3), 2)).Stride,
            12u);
}

TEST_F(LayoutTest, FollowsMatrixOrientation) {
  auto GetSizeAndStrides = [&](LayoutRules Rules, bool RowMajor) {
    Layout Result = computeLayout(Rules, createMatrix(2, 3, RowMajor));
    return Offsets{Result.Size, Result.Stride, Result.ColumnStride};
  };
  EXPECT_EQ(GetSizeAndStrides(ConstantBuffer, true), (Offsets{28, 16, 4}));
  EXPECT_EQ(GetSizeAndStrides(ConstantBuffer, false), (Offsets{40, 4, 16}));
  EXPECT_EQ(GetSizeAndStrides(Structured, true), (Offsets{24, 12, 4}));
  EXPECT_EQ(GetSizeAndStrides(Structured, false), (Offsets{24, 4, 8}));
  EXPECT_EQ(GetSizeAndStrides(StructuredByRow, false), (Offsets{24, 12, 4}));
  EXPECT_EQ(GetSizeAndStrides(Std140, false), (Offsets{48, 4, 16}));
  EXPECT_EQ(GetSizeAndStrides(Std430, false), (Offsets{24, 4, 8}));
}

TEST_F(LayoutTest, AlignsNestedStructs) {
  DataType *Type = createStruct(
      {createVector(1), createStruct({createVector(2)}), createVector(1)});
  EXPECT_EQ(computeOffsets(Structured, Type), (Offsets{0, 4, 12}));
  EXPECT_EQ(computeOffsets(ConstantBuffer, Type), (Offsets{0, 16, 24}));
  EXPECT_EQ(computeOffsets(Std430, Type), (Offsets{0, 8, 16}));
  EXPECT_EQ(computeOffsets(Std140, Type), (Offsets{0, 16, 32}));
}

TEST_F(LayoutTest, PadsStructsToTheirWidestScalar) {
  DataType *Type = createStruct(
      {createVector(1), createVector(1, F64), createVector(1, I1)});
  EXPECT_EQ(computeOffsets(Structured, Type), (Offsets{0, 8, 16}));
  EXPECT_EQ(computeLayout(Structured, Type).Size, 24u);
  EXPECT_EQ(computeLayout(ConstantBuffer, Type).Size, 20u);
}

TEST_F(LayoutTest, StoresMinimumPrecisionIn32Bits) {
  DataType *Type = createStruct(
      {createVector(1, F16), createVector(2, F16), createVector(1)});
  EXPECT_EQ(computeOffsets(Structured, Type), (Offsets{0, 4, 12}));
  EXPECT_EQ(computeOffsets(Structured, Type, /*Native16Bit=*/true),
            (Offsets{0, 2, 8}));
}

TEST_F(LayoutTest, StartsARowWhenABlockChangesPrecision) {
  DataType *Type =
      createBlock({createVector(1), createVector(1, F16), createVector(1)});
  EXPECT_EQ(computeOffsets(ConstantBuffer, Type), (Offsets{0, 16, 32}));
  EXPECT_EQ(computeOffsets(ConstantBuffer, Type, /*Native16Bit=*/true),
            (Offsets{0, 4, 8}));
}

TEST_F(LayoutTest, AssignsImplicitOffsetsAfterExplicitOffsets) {
  DataType *Type =
      createBlock({createVector(1), createVector(2), createVector(1)});
  Type->Fields[1].PackOffset = 32;
  EXPECT_EQ(computeOffsets(ConstantBuffer, Type), (Offsets{40, 32, 44}));
}

TEST_F(LayoutTest, SharesStorageBetweenBitFields) {
  DataType *UIntTy = createVector(1, U32);
  DataType *Type = createStruct({UIntTy, UIntTy, UIntTy});
  Type->Fields[0].BitWidth = Type->Fields[1].BitWidth = 4;
  Type->Fields[2].SourceOffset = 4;
  EXPECT_EQ(computeOffsets(Structured, Type), (Offsets{0, 0, 4}));
}
