; Shared declarations of types, ops and resources. Tests of IR in the folded form prepend this file.

%dx.types.Handle = type { ptr }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResRet.i64 = type { i64, i64, i64, i64, i32 }
%dx.types.ResRet.f64 = type { double, double, double, double, i32 }
%dx.types.CBufRet.f32 = type { float, float, float, float }

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #100
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #100
declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #102
declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #102
declare %dx.types.ResRet.f64 @dx.op.rawBufferLoad.f64(i32, %dx.types.Handle, i32, i32, i8, i32) #102
declare %dx.types.ResRet.i64 @dx.op.bufferLoad.i64(i32, %dx.types.Handle, i32, i32) #102
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) #102
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #102
declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #102
declare void @dx.op.rawBufferStore.f64(i32, %dx.types.Handle, i32, i32, double, double, double, double, i8, i32) #102
declare void @dx.op.bufferStore.i64(i32, %dx.types.Handle, i32, i32, i64, i64, i64, i64, i8) #102
declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #102
declare float @dx.op.unary.f32(i32, float) #101
declare half @dx.op.unary.f16(i32, half) #101
declare i1 @dx.op.isSpecialFloat.f32(i32, float) #101
declare i32 @dx.op.unaryBits.i32(i32, i32) #101
declare i32 @dx.op.binary.i32(i32, i32, i32) #101
declare float @dx.op.binary.f32(i32, float, float) #101
declare float @dx.op.tertiary.f32(i32, float, float, float) #101
declare float @dx.op.dot2.f32(i32, float, float, float, float) #101
declare float @dx.op.derivative.f32(i32, float) convergent #100
declare i32 @dx.op.waveAllOp(i32, i1) convergent nounwind willreturn memory(inaccessiblemem: read)
declare void @dx.op.barrier(i32, i32) convergent nounwind willreturn

attributes #100 = { nounwind willreturn memory(none) }
attributes #101 = { nounwind willreturn speculatable memory(none) }
attributes #102 = { nounwind willreturn memory(inaccessiblemem: readwrite) }
; A load from a UAV that is not coherent.
attributes #0 = { memory(inaccessiblemem: read) }

!dxfold.resources = !{!101, !102, !103, !104, !105, !106}
!101 = !{!"name", !"Structured", !"class", !"UAV", !"kind", !"StructuredBuffer"}
!102 = !{!"name", !"Bytes", !"class", !"UAV", !"kind", !"RawBuffer"}
!103 = !{!"name", !"Typed", !"class", !"UAV", !"kind", !"TypedBuffer"}
!104 = !{!"name", !"Image", !"class", !"UAV", !"kind", !"Texture2D"}
!105 = !{!"name", !"Coherent", !"class", !"UAV", !"kind", !"RawBuffer", !"coherent"}
!106 = !{!"name", !"Constants", !"class", !"CBuffer", !"kind", !"CBuffer"}
