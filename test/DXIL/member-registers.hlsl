// Resources inside structs are assigned registers in DXC's order: function by function, from the
// last call to the first, and those that the entry point uses directly come last.
// RUN: clang-dxc -T ps_6_0 -WX %s 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARNING --input-file %t
// WARNING: warning: DXC may assign the registers of 'Near.a' and 'Near.d' in another order
// CHECK:      ; Far.d {{.*}} t0 1
// CHECK-NEXT: ; Near.b {{.*}} t1 1
// CHECK-NEXT: ; Far.a {{.*}} t2 1
// CHECK-NEXT: ; Near.c {{.*}} t3 1
// CHECK-NEXT: ; Far.b {{.*}} t4 1
// CHECK-NEXT: ; Far.c {{.*}} t5 1
// CHECK-NEXT: ; Near.d {{.*}} t6 1
// CHECK-NEXT: ; Near.a {{.*}} t7 1
// CHECK-NEXT: ; Extra.a {{.*}} t8 1
// CHECK-NEXT: ; Extra.b {{.*}} t9 1
// CHECK-NEXT: ; Last.c {{.*}} t10 1
struct Layer { Buffer<float> a, b, c, d; };
Layer Near, Far, Extra, Last;

float loadInner() { return Far.d[0]; }
float loadOuter() { return Far.a[0] + loadInner() + Near.b[0]; }
float loadFirst() { return Near.c[0]; }
float loadFromArgument(Layer layer) { return layer.c[0] + layer.b[0]; }
float loadFrom(Buffer<float> values) { return values[0]; }

float main() : SV_Target {
  return loadFrom(Extra.b) + loadFrom(Extra.a) + Near.d[0] + loadFirst() + Near.a[0] + loadFromArgument(Far) +
         loadOuter() + Last.c[0];
}
