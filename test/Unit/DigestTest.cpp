//===- DigestTest.cpp - Test vectors for the container digest -------------===//

#include "Target/DXIL/Container/Digest.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace dxfold;

// The expected digests come from the hash function that dxv signs with. The
// sizes cover both sides of 56 modulo 64, where the padding starts to need two
// blocks.
TEST(Digest, MatchesTestVectors) {
  constexpr std::pair<size_t, const char *> TestVectors[] = {
      {0, "140d60f6b775e2ba4e4abed401b2e9a1"},
      {1, "06f94cb281d1981af4f9a91b370ae308"},
      {4, "906d4d57112d68f782c44ed3d84bde2e"},
      {52, "6545b58bc2c3e510eed8f4229c833ec6"},
      {55, "9ab63592763f16cbf9faadc10871b3dc"},
      {56, "9631e575809c7fec27e1a79c6dbf0704"},
      {60, "a8a3346df1f739eb88368be821773c4d"},
      {63, "69c87038086b06ae036a445580d52800"},
      {64, "702b2563302d9691eda44cda5fef4b68"},
      {119, "953cfe1c495908c5129cd5a6ae089ecd"},
      {120, "71f04dacbba086d5aef734027044308c"},
      {128, "1b561d90a4731383e7c8206bd3e08d58"},
      {1000, "ee26551cff5fe1584a352e8d6bba6a77"},
      {65536, "13540a0f72e05bd13c92fb51d52f4722"},
  };
  for (auto [Size, Expected] : TestVectors) {
    std::string Data;
    for (size_t Index = 0; Index != Size; ++Index)
      Data += char(Index * 7 + 3);
    EXPECT_EQ(toHex(computeDigest(Data), /*LowerCase=*/true), Expected)
        << Size << " bytes";
  }
}
