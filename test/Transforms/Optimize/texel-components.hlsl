// Stores to the components of one texel take one load and one store.
// RUN: %check-values
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s --implicit-check-not='call {{.*}}dx.op.texture'

// CHECK: call {{.*}}dx.op.textureLoad
// CHECK: call {{.*}}dx.op.textureStore

RWTexture2D<int4> Image; // DATA: Image 1x1 = 1 2 3 4
                         // EXPECT: Image = 7 12 3 8
RWBuffer<int2> Pairs;    // DATA: Pairs = 1 2
                         // EXPECT: Pairs = 5 6

[numthreads(1, 1, 1)]
void main(uint2 p : SV_DispatchThreadID) {
  Image[p].x = 7;
  Image[p].y += 10;
  Image[p].w = 8;

  // Here the second statement reads the component that the first one stores.
  Pairs[0].x = 5;
  Pairs[0].y = Pairs[0].x + 1;
}
