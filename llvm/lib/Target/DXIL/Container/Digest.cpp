//===- Digest.cpp - The digest that signs a container ---------------------===//
//
// The digest is MD5 (RFC 1321) with a different last block. llvm::MD5 always
// applies the standard padding and hides its state, so it cannot be used.
//
//===----------------------------------------------------------------------===//

#include "Target/DXIL/Container/Digest.h"
#include "llvm/Support/Endian.h"
#include <bit>
#include <cstring>

using namespace llvm;
using namespace llvm::support::endian;

using MD5State = std::array<uint32_t, 4>;
static constexpr size_t BlockSize = 64;

/// The integer part of 2^32 * |sin(i + 1)|.
static constexpr uint32_t Sines[64] = {
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a,
    0xa8304613, 0xfd469501, 0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be,
    0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821, 0xf61e2562, 0xc040b340,
    0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8,
    0x676f02d9, 0x8d2a4c8a, 0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c,
    0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70, 0x289b7ec6, 0xeaa127fa,
    0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92,
    0xffeff47d, 0x85845dd1, 0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1,
    0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};
static constexpr int Rotations[4][4] = {
    {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};

static void processBlock(MD5State &State, const char *Block) {
  auto [A, B, C, D] = State;
#pragma GCC unroll 64
  for (unsigned I = 0; I < 64; ++I) {
    unsigned Round = I / 16;
    const uint32_t RoundFunctions[] = {D ^ (B & (C ^ D)), C ^ (D & (B ^ C)),
                                       B ^ C ^ D, C ^ (B | ~D)};
    const unsigned WordIndices[] = {I, 5 * I + 1, 3 * I + 5, 7 * I};
    uint32_t Next = A + RoundFunctions[Round] + Sines[I] +
                    read32le(Block + WordIndices[Round] % 16 * 4);
    A = D;
    D = C;
    C = B;
    B += std::rotl(Next, Rotations[Round][I % 4]);
  }
  State = {State[0] + A, State[1] + B, State[2] + C, State[3] + D};
}

std::array<uint8_t, 16> dxfold::computeDigest(StringRef Data) {
  MD5State State = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
  uint32_t Size = Data.size();
  for (; Data.size() >= BlockSize; Data = Data.drop_front(BlockSize))
    processBlock(State, Data.data());

  // The last block starts and ends with a word derived from Size. The remaining
  // data is stored between those words if it fits, and otherwise in an
  // additional preceding block.
  char Tail[2][BlockSize] = {};
  char *LastBlock = Tail[1];
  bool FitsInLastBlock = Data.size() < BlockSize - 8;
  char *Remainder = FitsInLastBlock ? LastBlock + 4 : Tail[0];
  std::memcpy(Remainder, Data.data(), Data.size());
  Remainder[Data.size()] = '\x80';
  write32le(LastBlock, Size << 3);
  write32le(LastBlock + BlockSize - 4, Size << 1 | 1);
  if (!FitsInLastBlock)
    processBlock(State, Tail[0]);
  processBlock(State, LastBlock);

  std::array<uint8_t, 16> Digest;
  for (size_t I = 0; I < State.size(); ++I)
    write32le(&Digest[I * 4], State[I]);
  return Digest;
}
