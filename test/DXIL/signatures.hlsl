// Elements are split, numbered and packed as DXC does it, so that a stage from
// either compiler links with one from the other.
// RUN: clang-dxc -T vs_6_1 -E vertex %s -Fo %t.vs -Fc %t.txt && %validate %t.vs
// RUN: FileCheck %s --input-file=%t.txt --check-prefixes=VS,VARYINGS
// RUN: clang-dxc -T ps_6_1 -E pixel %s -Fo %t.ps -Fc %t.txt && %validate %t.ps
// RUN: FileCheck %s --input-file=%t.txt --check-prefixes=VARYINGS,PS
// RUN: %if dxc %{ dxc -T vs_6_1 -E vertex %s | FileCheck %s --check-prefixes=VS,VARYINGS %}
// RUN: %if dxc %{ dxc -T ps_6_1 -E pixel %s | FileCheck %s --check-prefixes=VARYINGS,PS %}

// VS:      ; SV_VertexID 0 x 0
// VS-NEXT: ; BONE 2 xyz 1
// VS-NEXT: ; BONE 4 xyz 2
// VS-NEXT: ; BONE 3 x 3
// VS-NEXT: ; BONE 5 x 4
// VS-NEXT: ; FRAME 0 xyz 5
// VS-NEXT: ; FRAME 1 xyz 6
struct Bone { float3 Position; uint Parent; };

// VARYINGS-DAG: ; UV 0 xy 0
// VARYINGS-DAG: ; SV_Position 0 xyzw 1
// VARYINGS-DAG: ; FOG 0 z 0
// VARYINGS-DAG: ; ID 0 x 2
// VARYINGS-DAG: ; SV_ClipDistance 0 xy 3
// VARYINGS-DAG: ; SV_CullDistance 0 z 3
// VARYINGS-DAG: ; WEIGHT 1 xy 4
// VARYINGS-DAG: ; WEIGHT 2 xy 5
// VARYINGS-DAG: ; SV_RenderTargetArrayIndex 0 y 2
// VARYINGS-DAG: ; EDGE 0 x 6
struct Varyings {
  float2 UV : UV;
  centroid float4 Position : sv_position;
  float Fog : FOG;
  uint ObjectID : ID;
  float2 Clip : SV_ClipDistance;
  float Cull : SV_CullDistance;
  float2 Weights[2] : WEIGHT1;
  uint Layer : SV_RenderTargetArrayIndex;
  noperspective float Edge : EDGE;
};

// RUN: clang-dxc -T vs_6_1 -E vertex -pack-optimized %s -Fo %t.vs -Fc %t.txt && %validate %t.vs
// RUN: FileCheck %s --input-file=%t.txt --check-prefix=PACKED
// RUN: %if dxc %{ dxc -T vs_6_1 -E vertex -pack-optimized %s | FileCheck %s --check-prefix=PACKED %}
// PACKED-DAG: ; SV_Position 0 xyzw 0
// PACKED-DAG: ; ID 0 x 1
// PACKED-DAG: ; SV_RenderTargetArrayIndex 0 y 1
// PACKED-DAG: ; WEIGHT 1 xy 2
// PACKED-DAG: ; UV 0 zw 2
// PACKED-DAG: ; FOG 0 z 3
// PACKED-DAG: ; EDGE 0 x 4
// PACKED-DAG: ; SV_ClipDistance 0 xy 5
// PACKED-DAG: ; SV_CullDistance 0 z 5

Varyings vertex(uint ID : SV_VertexID, Bone Bones[2] : BONE2, float3x2 Frame : FRAME,
                uint View : SV_ViewID) {
  Varyings Out = (Varyings)0;
  Out.Position = float4(Bones[1].Position, ID);
  Out.UV = Frame[2];
  Out.Layer = View;
  return Out;
}

// PS-DAG:  ; SV_IsFrontFace 0 z 2
// PS:      Output signature:
// PS-DAG:  ; SV_Target 1 xyzw 1
// PS-DAG:  ; SV_Target 2 xyzw 2
// PS-DAG:  ; SV_DepthGreaterEqual 0 {{.*}}N/A
// PS-DAG:  @dx.op.coverage.i32(i32 91)
// PS-DAG:  @dx.op.evalCentroid.f32(i32 89, i32 6, i32 1, i8 0)
// PS-DAG:  @dx.op.evalSnapped.f32(i32 87, i32 2, i32 0, i8 0, i32 1, i32 -2)
// PS-DAG:  @dx.op.attributeAtVertex.i32(i32 137, i32 3, i32 0, i8 0, i8 2)
float evaluateCentroid(float Input) { return EvaluateAttributeCentroid(Input); }

float pixel(Varyings In, bool IsFront : SV_IsFrontFace, uint Coverage : SV_Coverage,
            out float4 Colors[2] : SV_Target1) : SV_DepthGreaterEqual {
  Colors[0] = IsFront ? evaluateCentroid(In.Weights[1].x) : EvaluateAttributeSnapped(In.Fog, int2(1, -2));
  Colors[1] = Coverage + GetAttributeAtVertex(In.ObjectID, 2);
  return In.Position.z;
}
