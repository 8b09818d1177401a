; RUN: %opt -passes=dxil-resource-access %s | FileCheck %s

; Each array element starts a cbuffer row, which is loaded with the element's scalar type.
;
;   float a[3]; double3 b[2]; half c[2][2]; uint64_t d[3];
;   int2 e[3][2]; uint16_t f[1]; int64_t g[2]; bool h[4];

; CHECK-LABEL: define void @floats(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32({{.*}}, i32 0)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32({{.*}}, i32 1)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32({{.*}}, i32 2)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @floats(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 0)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 12, i1 false)
  ret void
}

; CHECK-LABEL: define void @two_rows_each(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64({{.*}}, i32 3)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64({{.*}}, i32 4)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64({{.*}}, i32 5)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64({{.*}}, i32 6)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @two_rows_each(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 32)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 64, i1 false)
  ret void
}

; CHECK-LABEL: define void @halves(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16({{.*}}, i32 7)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16({{.*}}, i32 8)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16({{.*}}, i32 9)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16({{.*}}, i32 10)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @halves(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 96)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 8, i1 false)
  ret void
}

; CHECK-LABEL: define void @unsigned_64(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i64 @dx.op.cbufferLoadLegacy.i64({{.*}}, i32 11)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i64 @dx.op.cbufferLoadLegacy.i64({{.*}}, i32 12)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i64 @dx.op.cbufferLoadLegacy.i64({{.*}}, i32 13)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @unsigned_64(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 104)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 24, i1 false)
  ret void
}

; CHECK-LABEL: define void @pairs(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 14)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 15)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 16)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 17)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 18)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 19)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK-NOT:     call
; CHECK:         ret void
define void @pairs(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 128)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 48, i1 false)
  ret void
}

; CHECK-LABEL: define void @one_short(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i16.8 @dx.op.cbufferLoadLegacy.i16({{.*}}, i32 20)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @one_short(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 176)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 2, i1 false)
  ret void
}

; CHECK-LABEL: define void @signed_64(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i64 @dx.op.cbufferLoadLegacy.i64({{.*}}, i32 21)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i64 @dx.op.cbufferLoadLegacy.i64({{.*}}, i32 22)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @signed_64(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 184)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 16, i1 false)
  ret void
}

; CHECK-LABEL: define void @bools(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 23)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 24)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 25)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 26)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @bools(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 200)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 16, i1 false)
  ret void
}

; CHECK-LABEL: define void @no_bytes(
; CHECK-NOT:     call
; CHECK:         ret void
define void @no_bytes(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 0)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 0, i1 false)
  ret void
}

; CHECK-LABEL: define void @one_element(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32({{.*}}, i32 0)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NOT:     call
; CHECK:         ret void
define void @one_element(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 0)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 4, i1 false)
  ret void
}

; CHECK-LABEL: define void @partial_array(
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 17)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK:         [[ROW:%[0-9]+]] = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32({{.*}}, i32 18)
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 0
; CHECK-NEXT:    extractvalue {{.*}} [[ROW]], 1
; CHECK-NOT:     call
; CHECK:         ret void
define void @partial_array(ptr %dest) {
  %block = call target("dx.CBuffer", i8) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.CBuffer", i8) %block, i32 156)
  call void @llvm.memcpy.p0.p0.i32(ptr %dest, ptr %source, i32 12, i1 false)
  ret void
}

!dxfold.options = !{!0}
!dxfold.resources = !{!1}
!0 = !{!"model", !"6.7", !"native-16bit"}
!1 = !{!"name", !"Block", !"class", !"CBuffer", !"kind", !"CBuffer", !"contents", !2}
!2 = !{!"struct", !"size", i32 216, !"fields", !{
  !{!"name", !"a", !"offset", i32 0, !"type", !{!"array", !"count", i32 3, !"element", !{!"float"}}},
  !{!"name", !"b", !"offset", i32 32, !"type", !{!"array", !"count", i32 2, !"element", !{!"double3", !"size", i32 32}}},
  !{!"name", !"c", !"offset", i32 96, !"type", !{!"array", !"count", i32 2, !"element", !{!"array", !"count", i32 2, !"element", !{!"half"}}}},
  !{!"name", !"d", !"offset", i32 104, !"type", !{!"array", !"count", i32 3, !"element", !{!"uint64_t"}}},
  !{!"name", !"e", !"offset", i32 128, !"type", !{!"array", !"count", i32 3, !"element", !{!"array", !"count", i32 2, !"element", !{!"int2"}}}},
  !{!"name", !"f", !"offset", i32 176, !"type", !{!"array", !"count", i32 1, !"element", !{!"uint16_t"}}},
  !{!"name", !"g", !"offset", i32 184, !"type", !{!"array", !"count", i32 2, !"element", !{!"int64_t"}}},
  !{!"name", !"h", !"offset", i32 200, !"type", !{!"array", !"count", i32 4, !"element", !{!"bool"}}}}}
