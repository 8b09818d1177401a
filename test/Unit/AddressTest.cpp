//===- AddressTest.cpp - The origin and offset of a pointer ---------------===//

#include "Analysis/Address.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace dxfold;

/// Evaluates the pointer %p that \p Instructions define. Returns text such as
/// "base + 8 + 4 i<3", in which 3 is the bound of the index i.
static std::string evaluatePointer(StringRef Instructions) {
  LLVMContext Context;
  SMDiagnostic Err;
  std::string Source = "%S = type { i32, [3 x float], [2 x [4 x i32]] }\n"
                       "@shared = addrspace(3) global %S undef\n"
                       "define ptr @f(ptr %base, i32 %i, i32 %j) {\n" +
                       Instructions.str() + "\nret ptr %p }";
  std::unique_ptr<Module> M = parseAssemblyString(Source, Err, Context);
  if (!M)
    return Err.getMessage().str();
  Address Result = evaluateAddress(
      M->getFunction("f")->back().back().getOperand(0), M->getDataLayout());
  std::string Text;
  raw_string_ostream Stream(Text);
  Stream << Result.Origin->getName() << " + " << Result.Offset.Constant;
  for (const Term &T : Result.Offset.Terms) {
    Stream << " + " << T.Scale << ' ' << T.Index->getName();
    if (auto *Index = dyn_cast<ConstantInt>(T.Index))
      Stream << Index->getValue();
    if (T.Bound)
      Stream << '<' << T.Bound;
  }
  return Result.IsOutOfBounds ? Text + " out of bounds" : Text;
}

TEST(Address, FoldsConstantIndices) {
  EXPECT_EQ(evaluatePointer(
                "%p = getelementptr %S, ptr %base, i32 1, i32 2, i32 1, i32 3"),
            "base + 92");
  EXPECT_EQ(evaluatePointer("%p = getelementptr %S, ptr %base, i32 -1, i32 1"),
            "base + -44");
}

TEST(Address, ScalesAndBoundsVariableIndices) {
  EXPECT_EQ(evaluatePointer("%p = getelementptr %S, ptr %base, i32 0, i32 2, "
                            "i32 %i, i32 %j"),
            "base + 16 + 16 i<2 + 4 j<4");
  EXPECT_EQ(evaluatePointer("%p = getelementptr %S, ptr %base, i32 %i"),
            "base + 0 + 48 i");
}

TEST(Address, FollowsChainsAndCasts) {
  EXPECT_EQ(
      evaluatePointer("%a = addrspacecast ptr addrspace(3) @shared to ptr\n"
                      "%b = getelementptr %S, ptr %a, i32 0, i32 1\n"
                      "%p = getelementptr [3 x float], ptr %b, i32 0, i32 %i"),
      "shared + 4 + 4 i<3");
}

TEST(Address, RecoversScalesFromByteArithmetic) {
  EXPECT_EQ(evaluatePointer("%a = mul i32 %i, 12\n"
                            "%b = shl i32 %j, 2\n"
                            "%c = add i32 %a, %b\n"
                            "%d = add i32 %c, 8\n"
                            "%p = getelementptr i8, ptr %base, i32 %d"),
            "base + 8 + 12 i + 4 j");
}

TEST(Address, KeepsAnOutOfBoundsIndexAsATerm) {
  EXPECT_EQ(
      evaluatePointer("%p = getelementptr %S, ptr %base, i32 0, i32 1, i32 3"),
      "base + 4 + 4 3<3 out of bounds");
}

TEST(Address, StopsAtASelect) {
  EXPECT_EQ(evaluatePointer("%a = select i1 undef, ptr %base, ptr null\n"
                            "%p = getelementptr i32, ptr %a, i32 2"),
            "a + 8");
}

TEST(LinearSum, SplitsIntoUnitsAndARemainder) {
  LLVMContext Context;
  Argument First(Type::getInt32Ty(Context)), Second(Type::getInt32Ty(Context));
  LinearSum Sum{-4};
  Sum.add(&First, 32, 5);
  Sum.add(&Second, 4, 3);
  EXPECT_EQ(Sum.computeMaxValue(), -4 + 32 * 4 + 4 * 2);

  LinearSum Units = Sum.extractMultiples(16);
  EXPECT_EQ(Units.Constant, -1);
  EXPECT_TRUE(equal(Units.Terms, ArrayRef(Term{&First, 2, 5})));
  EXPECT_EQ(Sum.Constant, 12);
  EXPECT_TRUE(equal(Sum.Terms, ArrayRef(Term{&Second, 4, 3})));

  Sum.add(&First, 1);
  EXPECT_EQ(Sum.computeMaxValue(), std::nullopt);
}
