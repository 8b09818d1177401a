#!/usr/bin/env python3
"""Measures compile times, and DXC's if `dxc` is on PATH. docs/performance.md has the method."""

import argparse
import os
import shlex
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from growth import SHADER_WRITERS
from measurement import measure_commands
from projects import time_projects

BENCH_DIRECTORY = Path(__file__).resolve().parent
FLAGS = ["-T", "cs_6_7", "-enable-16bit-types"]


def get_compile_command(compiler: list[str], shader: Path, output_directory: Path) -> list[str]:
    return [*compiler, *FLAGS, str(shader), "-Fo", str(output_directory / "out.dxil")]


def time_shaders(compilers: list[list[str]], shaders: list[Path], run_count: int,
                 output_directory: Path) -> None:
    print(f"{'':24}{'ms':>9}{'MiB':>7}" + f"{'DXC ms':>9}{'MiB':>7}{'DXC/dxfold':>12}" * (
        len(compilers) - 1))
    ratios = []
    for shader in shaders:
        measurements = measure_commands(
            [get_compile_command(compiler, shader, output_directory) for compiler in compilers],
            run_count)
        line = "".join(f"{measurement.milliseconds:9.2f}{measurement.mebibytes:7.1f}"
                       for measurement in measurements)
        for dxc_measurement in measurements[1:]:
            ratios.append(dxc_measurement.milliseconds / measurements[0].milliseconds)
            line += f"{ratios[-1]:12.2f}"
        print(f"{shader.stem:24}{line}")
    if ratios:
        print(f"{'geometric mean':56}{statistics.geometric_mean(ratios):12.2f}")


def time_growth(compiler: list[str], run_count: int, output_directory: Path) -> None:
    print(f"{'':24}{'size':>7}{'ms':>9}{'ms at 10x':>11}{'time':>8}{'memory':>8}")
    for name, (write_shader, size) in SHADER_WRITERS.items():
        shaders = [
            write_shader(count, output_directory / f"{name}-{count}.hlsl")
            for count in (size, 10 * size)
        ]
        small, large = measure_commands(
            [get_compile_command(compiler, shader, output_directory) for shader in shaders],
            run_count)
        print(f"{name:24}{size:7}{small.milliseconds:9.1f}{large.milliseconds:11.1f}"
              f"{large.milliseconds / small.milliseconds:7.1f}x"
              f"{large.mebibytes / small.mebibytes:7.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shaders", nargs="*", type=Path, help="default: those in shaders/")
    parser.add_argument("--compiler",
                        default=str(BENCH_DIRECTORY.parents[1] / "build/bin/clang-dxc"))
    parser.add_argument("--runs", type=int, default=20, help="report the fastest of this many runs")
    parser.add_argument("--extra-args", type=shlex.split, default=[], metavar="ARGS",
                        help="more arguments for both compilers, as in --extra-args=-spirv")
    parser.add_argument("--projects", type=Path, metavar="DIRECTORY",
                        help="time the entries of projects.tsv, from checkouts in DIRECTORY")
    parser.add_argument("--growth", action="store_true",
                        help="compare generated inputs with ones ten times their size")
    options = parser.parse_args()
    if not os.access(options.compiler, os.X_OK) or not shutil.which("time"):
        sys.exit("bench.py: needs the compiler and GNU time; run ./dev bench")

    compilers = [[os.path.abspath(options.compiler), *options.extra_args]]
    if shutil.which("dxc"):
        compilers.append(["dxc", "-Vd", *options.extra_args])
    with tempfile.TemporaryDirectory() as output_directory:
        if options.growth:
            time_growth(compilers[0], options.runs, Path(output_directory))
        elif options.projects:
            time_projects(compilers, options.projects, options.runs, Path(output_directory))
        else:
            shaders = options.shaders or sorted((BENCH_DIRECTORY / "shaders").glob("*.hlsl"))
            time_shaders(compilers, shaders, options.runs, Path(output_directory))


if __name__ == "__main__":
    main()
