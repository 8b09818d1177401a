// Whether a resource with only dead uses keeps its binding determines the implicit registers of the
// later resources. The Kept* resources must keep theirs, and the Dropped* resources must not.
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s --implicit-check-not=Dropped
// RUN: clang-dxc -T cs_6_0 %s -Fo %t && %validate %t
// CHECK: ; KeptTile {{.*}} t0 1
// CHECK: ; KeptTileIndex {{.*}} t1 1
// CHECK: ; KeptCondition {{.*}} t2 1
// CHECK: ; KeptWave {{.*}} t3 1
// CHECK: ; KeptFlag {{.*}} t4 1
// CHECK: ; KeptTexel {{.*}} t5 1
// CHECK: ; KeptWord {{.*}} t6 1
// CHECK: ; KeptSlot {{.*}} t7 1
// CHECK: ; In {{.*}} t8 1
// The code that uses the first four is still removed.
// CHECK-NOT: {{addrspace\(3\)|dx.op.wave}}
Buffer<float> DroppedDifference, DroppedQuotient, DroppedRatio, DroppedTerm;
Buffer<uint> DroppedShifted, DroppedMasked, DroppedFlag, DroppedWave, DroppedScalar;
Buffer<uint> KeptTile, KeptTileIndex, KeptCondition, KeptWave, KeptFlag, KeptTexel, KeptWord, KeptSlot, In;
RWByteAddressBuffer Words;
RWBuffer<float> Out;
groupshared uint Tile[8], Slots[2], Scalar;

[numthreads(8, 1, 1)]
void main(uint i : SV_GroupIndex) {
  float a = DroppedDifference[i], b = DroppedRatio[i];
  Out[0] = a - a + 0 / DroppedQuotient[i] + b / b;
  Out[1] = (DroppedShifted[i] << 8 | In[i]) & 0xFF;
  Out[2] = ((DroppedMasked[i] & 0xFF) | In[i]) >> 8;

  bool never = false, later = false;
  uint sum = 0;
  for (uint j = 0; j < In[0]; ++j) {
    if (never) {
      sum += DroppedFlag[j];
      never = In[j] != 0;
    }
    if (later)
      sum += KeptFlag[j];
    later = In[j] != 0;
  }
  Out[3] = sum;

  if (KeptCondition[i])
    Tile[KeptTileIndex[i]] = KeptTile[i];
  Scalar = DroppedScalar[i];
  float c = DroppedTerm[i];
  Out[4] = KeptTexel[i];
  Out[4] = c - (c + In[i]);
  Words.Store(0, KeptWord[i]);
  Words.Store(0, 1);
  Slots[0] = KeptSlot[i];
  Slots[0] = In[9];
  WaveActiveSum(KeptWave[i]);
  if (i > 3)
    WaveActiveMax(DroppedWave[i]);
}
