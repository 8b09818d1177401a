"""Writes shaders of a given size, to measure how compile time scales with each input dimension."""

from collections.abc import Callable
from pathlib import Path


def write_shader(path: Path, declarations: str, body: str) -> Path:
    path.write_text(f"""RWStructuredBuffer<float4> Out;
{declarations}
[numthreads(64, 1, 1)]
void main(uint i : SV_DispatchThreadID) {{
  float4 v = Out[i];
{body}
  Out[i] = v;
}}
""")
    return path


def repeat_line(count: int, line: str) -> str:
    """Returns `count` copies of `line`, with each '@' replaced by the index of the copy."""
    return "\n".join(line.replace("@", str(index)) for index in range(count))


def write_statements(count: int, path: Path) -> Path:
    return write_shader(path, "", repeat_line(count, "  v = max(v.yzwx * @.5, v) + Out[i + @];"))


def write_branches(count: int, path: Path) -> Path:
    return write_shader(path, "",
                        repeat_line(count, "  if (v.x > @) { Out[@] = v; v = v.wxyz + 1; }"))


def write_functions(count: int, path: Path) -> Path:
    return write_shader(path,
                        repeat_line(count, "void step@(inout float4 v) { v = sin(v.yzwx) + @; }"),
                        repeat_line(count, "  step@(v);"))


def write_members(count: int, path: Path) -> Path:
    struct = f"struct Big {{\n{repeat_line(count, '  float m@;')}\n}};\nConstantBuffer<Big> In;"
    return write_shader(path, struct,
                        "  Big b = In;\n" + repeat_line(count, "  b.m@ += v.x; v *= b.m@;"))


def write_resources(count: int, path: Path) -> Path:
    return write_shader(path, repeat_line(count, "Buffer<float4> In@;"),
                        repeat_line(count, "  v += In@[i];"))


def write_iterations(count: int, path: Path) -> Path:
    return write_shader(path, "",
                        f"  [unroll] for (int n = 0; n < {count}; ++n) v = v * Out[n] + n;")


def write_included_text(count: int, path: Path) -> Path:
    header = path.with_suffix(".hlsli")
    header.write_text(repeat_line(count, "#define SCALE@ @.25\nstruct S@ { float4 a; };\n"
                                         "float4 f@(S@ s) { return normalize(s.a) * SCALE@; }"))
    return write_shader(path, f'#include "{header.name}"', "  v = f1((S1)v);")


# For each dimension: its writer, and the smaller of the two sizes that are measured.
SHADER_WRITERS: dict[str, tuple[Callable[[int, Path], Path], int]] = {
    "statements": (write_statements, 500),
    "branches": (write_branches, 300),
    "functions": (write_functions, 300),
    "members": (write_members, 300),
    "resources": (write_resources, 300),
    "iterations": (write_iterations, 100),
    "included-text": (write_included_text, 2000),
}
