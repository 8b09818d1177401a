// The model survives text IR: -fcgl and opt give the compiler's container, even with text between the stages.
// RUN: split-file %s %t && cd %t
// DEFINE: %{stage} =
// DEFINE: %{compare} = clang-dxc -T %{stage}_6_1 %{stage}.hlsl -Fo direct.dxil \
// DEFINE:   && clang-dxc -T %{stage}_6_1 %{stage}.hlsl -fcgl \
// DEFINE:   | %opt "-passes=dxil-stage<normalize>" | %opt "-passes=dxil-stage<fold>" \
// DEFINE:   | %opt "-passes=dxil-stage<optimize>" | %opt "-passes=dxil-stage<legalize>" \
// DEFINE:   | %opt "-passes=dxil-stage<finalize>,dxil-write<piped.dxil>" -disable-output \
// DEFINE:   && %validate piped.dxil && dxil-run --compare direct.dxil piped.dxil \
// DEFINE:   && %python parts.py direct.dxil piped.dxil
// REDEFINE: %{stage} = cs
// RUN: %{compare}
// REDEFINE: %{stage} = vs
// RUN: %{compare}
// REDEFINE: %{stage} = ps
// RUN: %{compare}

//--- parts.py
"""Fails unless two containers have the same parts, apart from the code and its hash."""
import struct
import sys


def read_parts(path):
    with open(path, "rb") as file:
        data = file.read()
    (count,) = struct.unpack_from("<I", data, 28)
    parts = {}
    for offset in struct.unpack_from(f"<{count}I", data, 32):
        name, size = struct.unpack_from("<4sI", data, offset)
        parts[name] = None if name in (b"DXIL", b"HASH") else data[offset + 8 : offset + 8 + size]
    return parts


first, second = map(read_parts, sys.argv[1:])
different = [name for name in first | second if first.get(name, b"") != second.get(name, b"")]
sys.exit(f"different parts: {different}" if different else 0)

//--- cs.hlsl
template <typename T> struct Box { T value; };
cbuffer Frame { float Unused[4]; float Weights[4]; Box<int2> Size; }
RWStructuredBuffer<float> Out;

[RootSignature("CBV(b0), DescriptorTable(UAV(u0))")]
[numthreads(4, 2, 1)]
void main(uint i : SV_GroupIndex) { Out[i] = Weights[i & 3] * Size.value.y; }

//--- vs.hlsl
struct Vertex {
  float4 position : SV_Position;
  float2 uv[2] : TEXCOORD3;
  nointerpolation uint id : ID;
  float clip : SV_ClipDistance;
};

Vertex main(float3x2 frame : FRAME, uint id : SV_VertexID) {
  Vertex v = {frame[0], frame[1], frame[2], frame[0], id, frame._11};
  return v;
}

//--- ps.hlsl
[earlydepthstencil]
float4 main(float4 position : SV_Position, centroid float2 uv : TEXCOORD1, nointerpolation float shade : SHADE,
            out uint2 id : SV_Target2, out uint coverage : SV_Coverage) : SV_Target {
  id = position.xy;
  coverage = 1;
  return float4(uv, GetAttributeAtVertex(shade, 0), 1);
}
