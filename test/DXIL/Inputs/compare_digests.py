"""Checks that dxv computes the same digest as the compiler, for each container size modulo 64."""

import pathlib
import subprocess
import sys

source, dxfold_path, dxv_path = (pathlib.Path(sys.argv[1] + suffix)
                                 for suffix in (".hlsl", ".dxfold", ".dxv"))
remainders = set()
for name_length in range(1, 200):
    source.write_text(f"RWBuffer<uint> {'a' * name_length} : register(u0);"
                      f"[numthreads(1, 1, 1)] void main() {{ {'a' * name_length}[0] = 1; }}")
    subprocess.run(["clang-dxc", "-T", "cs_6_0", source, "-Fo", dxfold_path], check=True)
    container = dxfold_path.read_bytes()
    if len(container) % 64 in remainders:
        continue
    remainders.add(len(container) % 64)
    dxfold_path.write_bytes(container[:4] + bytes(16) + container[20:])
    subprocess.run(["dxv", dxfold_path, "-o", dxv_path], check=True)
    assert dxv_path.read_bytes() == container, f"the digest of {len(container)} bytes differs"
    if len(remainders) == 16:
        break
assert len(remainders) == 16, f"covered {len(remainders)} of the 16 sizes modulo 64"
