; Each kind of instruction, constant and metadata attachment survives a round trip through LLVM 3.7
; bitcode. The module uses native 16-bit types, because llvm-dis 22 rejects the data layout of the
; minimum-precision mode.
; RUN: %opt -passes='dxil-stage<finalize>,dxil-write<%t.dxil>' -disable-output %s
; RUN: %validate %t.dxil
; RUN: %if dxv %{ dxv %t.dxil -o %t.signed && cmp %t.dxil %t.signed %}
; RUN: llvm-objcopy --dump-section=DXIL=%t.bc %t.dxil
; RUN: llvm-dis %t.bc -o - | FileCheck %s

; CHECK: target triple = "dxil-ms-dx"
; CHECK: @shared = external addrspace(3) global [8 x float], align 4
; CHECK: @halves = internal constant [2 x half] [half 0xH3C00, half 0xHC000]
; CHECK: @wide = internal constant [2 x i64] [i64 -9223372036854775808, i64 5]
@shared = internal addrspace(3) global [8 x float] undef, align 4
@halves = private constant [2 x half] [half 1.0, half -2.0]
@wide = internal constant [2 x i64] [i64 -9223372036854775808, i64 5]

%dx.types.Handle = type { ptr }

; CHECK-LABEL: define void @main()
define void @main() {
entry:
  %local = alloca [4 x i32], align 4
  %out = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 0, i1 false)
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)

; CHECK: [[FIRST:%.+]] = getelementptr inbounds [4 x i32], ptr [[LOCAL:%.+]], i32 0, i32 0
; CHECK: store i32 [[ID:%.+]], ptr [[FIRST]], align 4
  store i32 %id, ptr %local, align 4
; CHECK: store float 2.5{{.*}}, ptr addrspace(3) getelementptr inbounds ([8 x float], ptr addrspace(3) @shared, i32 0, i32 3)
  store float 2.5, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @shared, i32 12)
; CHECK: atomicrmw xchg ptr addrspace(3) {{.*}}, i32 -7 seq_cst
  %old = atomicrmw xchg ptr addrspace(3) @shared, i32 -7 monotonic
; CHECK: cmpxchg ptr addrspace(3) {{.*}}, i32 {{%.+}}, i32 [[ID]] seq_cst seq_cst
  %pair = cmpxchg ptr addrspace(3) @shared, i32 %old, i32 %id monotonic monotonic
  %original = extractvalue { i32, i1 } %pair, 0
; CHECK: switch i32 {{%.+}}, label
; CHECK-NEXT: i32 -1, label
; CHECK-NEXT: ], !dx.controlflow.hints [[HINT:![0-9]+]]
  switch i32 %original, label %loop [ i32 -1, label %done ], !dx.controlflow.hints !5

; A forward reference: in block order, the use of %widened precedes its definition.
; CHECK: fadd fast float {{%.+}}, 1.0
; CHECK: fmul float
; CHECK: call float @dx.op.unary.f32(i32 24, {{.*}}), !dx.precise
after:
  %sum = fadd reassoc nsz arcp contract afn float %widened, 1.0
  %exact = fmul float %sum, %sum
  %root = call float @dx.op.unary.f32(i32 24, float %exact), !dx.precise !6
  %bits = bitcast float %root to i32
  %big = getelementptr [2 x i64], ptr @wide, i32 0, i32 %id
  %long = load i64, ptr %big
  %short = trunc i64 %long to i32
  %mixed = ashr i32 %bits, %short
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %out, i32 0, i32 undef, i32 %mixed, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  br label %done

; CHECK: phi i32 [ 0, {{%.+}} ], [ [[NEXT:%.+]], {{%.+}} ]
; CHECK: [[NEXT]] = select i1
; CHECK: br i1 {{.*}}, !llvm.loop [[LOOP:![0-9]+]]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr [2 x half], ptr @halves, i32 0, i32 %i
  %half = load half, ptr %element
  %widened = fpext half %half to float
  %continue = fcmp ogt float %widened, 0.0
  %next = select i1 %continue, i32 1, i32 %i
  br i1 %continue, label %loop, label %after, !llvm.loop !3

done:
  ret void
}

; CHECK: [[HINT]] = distinct !{[[HINT]], !"dx.controlflow.hints", i32 1}
; CHECK: [[LOOP]] = distinct !{[[LOOP]], {{![0-9]+}}}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare i32 @dx.op.threadId.i32(i32, i32)
declare float @dx.op.unary.f32(i32, float)
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32)

!dxfold.options = !{!0}
!dxfold.resources = !{!1}
!0 = !{!"model", !"6.6", !"native-16bit"}
!1 = !{!"name", !"Out", !"class", !"UAV", !"kind", !"RawBuffer", !"type-name", !"RWByteAddressBuffer"}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = distinct !{!5, !"dx.controlflow.hints", i32 1}
!6 = !{i32 1}
