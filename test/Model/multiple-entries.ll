; A compute and a pixel entry point share a function, a static array and a buffer.
; RUN: %opt "-passes=dxil-stage<normalize>,dxil-stage<fold>,dxil-stage<optimize>,dxil-stage<legalize>" %s -o %t.ll
; RUN: FileCheck %s --input-file=%t.ll --implicit-check-not=@accumulate

; Resource usage, flags and signature usage are per entry point. Registers are assigned once for the module.
; The groupshared variable of the compute entry point is not an error in the pixel entry point.
; RUN: %opt -passes=dxil-downgrade,dxil-assign-bindings,dxil-check-declarations,dxil-check-code \
; RUN:   %t.ll | %opt -passes=dxil-find-signature-use,dxil-collect-flags | FileCheck %s --check-prefix=MODEL

; A shader container holds one entry point.
; RUN: not %opt -passes=dxil-pipeline %s 2>&1 | FileCheck %s --check-prefix=CONTAINER
; CONTAINER: the output format holds one entry point, but the module has 2

@totals = internal global [4 x float] [float 1.0, float 2.0, float 3.0, float 4.0]
@shared = internal addrspace(3) global float undef

define internal float @accumulate(i32 %index) {
  %handle = call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 0, 0) %handle, i32 %index)
  %input = load float, ptr %element
  %address = getelementptr [4 x float], ptr @totals, i32 0, i32 %index
  %total = load float, ptr %address
  %sum = fadd float %total, %input
  store float %sum, ptr %address
  ret float %sum
}

; CHECK-LABEL: define void @compute(
; CHECK:         call {{.*}} @dx.op.rawBufferLoad.f32(
; CHECK:         fadd
; CHECK:         call void @dx.op.rawBufferStore.f32(
define void @compute() {
  %index = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
  %sum = call float @accumulate(i32 %index)
  %previous = load float, ptr addrspacecast (ptr addrspace(3) @shared to ptr)
  store float %sum, ptr addrspacecast (ptr addrspace(3) @shared to ptr)
  %handle = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 2, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 2}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %handle, i32 %index)
  store float %previous, ptr %element
  ret void
}

; CHECK-LABEL: define void @pixel(
; CHECK:         [[INDEX:%.*]] = call i32 @dx.op.attributeAtVertex.i32(i32 137, i32 0, i32 0, i8 0, i8 1)
; CHECK:         call {{.*}} @dx.op.rawBufferLoad.f32(i32 139, {{.*}}, i32 [[INDEX]],
; CHECK:         [[SUM:%.*]] = fadd
; CHECK:         call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float [[SUM]])
define void @pixel() {
  %input = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 undef)
  %index = call i32 @dx.op.attributeAtVertex.i32(i32 137, i32 %input, i32 undef, i8 undef, i8 1)
  %sum = call float @accumulate(i32 %index)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %sum)
  ret void
}

declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) nounwind willreturn memory(none)
declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) nounwind willreturn memory(none)
declare i32 @dx.op.attributeAtVertex.i32(i32, i32, i32, i8, i8) nounwind willreturn memory(none)
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) nounwind willreturn memory(inaccessiblemem: readwrite)

; Flag 16 is for structured buffers, and flag 4194304 is for barycentrics.
; MODEL-DAG: !{!"name", !"compute", !"threads", {{![0-9]+}}, !"flags", i64 16, !"used-resources", [[BOTH:![0-9]+]]}
; MODEL-DAG: [[BOTH]] = !{i32 1, i32 2}
; MODEL-DAG: !{!"name", !"pixel", !"stage", !"pixel", {{.*}}, !"flags", i64 4194320, !"used-resources", [[FIRST:![0-9]+]]}
; MODEL-DAG: [[FIRST]] = !{i32 1}
; MODEL-DAG: !{!"name", !"INDEX", {{.*}}, !"used-columns", i32 1, !"read-at-vertices"}
; MODEL-DAG: !{!"name", !"In", {{.*}}, !"register", i32 0, !"record", i32 0,
; MODEL-DAG: !{!"name", !"Out", {{.*}}, !"register", i32 0, !"record", i32 0,
!dxfold.options = !{!0}
!dxfold.entries = !{!1, !2}
!dxfold.resources = !{!5, !6}
!0 = !{!"model", !"6.2"}
!1 = !{!"name", !"compute", !"stage", !"compute", !"threads", !{i32 4, i32 1, i32 1}}
!2 = !{!"name", !"pixel", !"stage", !"pixel", !"signatures", !{!{!3}, !{!4}}}
!3 = !{!"name", !"INDEX", !"indices", !{i32 0}, !"component", i32 5, !"interpolation", i32 1, !"start-row", i32 0}
!4 = !{!"name", !"SV_Target", !"kind", i32 16, !"indices", !{i32 0}, !"component", i32 9, !"start-row", i32 0}
!5 = !{!"name", !"In", !"class", !"SRV", !"kind", !"StructuredBuffer", !"contents", !{!"float"}}
!6 = !{!"name", !"Out", !"class", !"UAV", !"kind", !"StructuredBuffer", !"contents", !{!"float"}}
