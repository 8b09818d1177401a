"""Compiles and runs seeded random programs. Each failure is reduced and printed as a value test."""

import argparse
import collections
import functools
import os
import pathlib
import subprocess
import sys
import tempfile

sys.path.append(str(pathlib.Path(__file__).parent.parent / "Tools"))

import accesses  # noqa: E402
import containers  # noqa: E402
import control  # noqa: E402
import expressions  # noqa: E402
import spirv_modules  # noqa: E402
from datatypes import is_dxc_compatible  # noqa: E402

GENERATORS = {"accesses": accesses.Program, "control": control.Program,
              "expressions": expressions.Program}
NOT_RUN_STATUS = 77


def format_as_test(program):
    flags = " ".join(flag for flag in program.flags if not flag.startswith("-O"))
    return f"// RUN: %check-values --from 6.{program.minor} {flags}\n{program.get_text()}"


class Checker:
    def __init__(self, compiler, timeout, directory):
        self.compiler, self.timeout = compiler, timeout
        self.source, self.container = directory / "program.hlsl", directory / "program.dxil"

    def generate_steps(self, program):
        """Yields each step's failure verdict, with its command or with an error that it found."""
        yield "rejected", self.get_compile_command(program, self.container)
        if error := containers.find_validation_error(self.container):
            yield "invalid", error
        yield "wrong values", ["dxil-run", self.source, self.container]

    def get_compile_command(self, program, output):
        return [self.compiler, "-T", f"cs_6_{program.minor}", *program.flags, self.source,
                "-Fo", output]

    def check_program(self, program):
        """Returns a verdict, and the output of the command that failed."""
        self.source.write_text(program.get_text())
        for verdict, command in self.generate_steps(program):
            if isinstance(command, str):
                return verdict, command
            try:
                process = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                         text=True, errors="replace", timeout=self.timeout)
            except subprocess.TimeoutExpired:
                return "timed out", ""
            except OSError as error:
                sys.exit(f"cannot run {command[0]}: {error.strerror}")
            if process.returncode == NOT_RUN_STATUS:
                return "not run", process.stdout
            if process.returncode:
                return "crashed" if process.returncode < 0 else verdict, process.stdout
        return "passed", ""

    def reduce_program(self, program, verdict, output):
        for candidate in program.generate_reductions():
            new_verdict, new_output = self.check_program(candidate)
            if new_verdict == verdict:
                return self.reduce_program(candidate, verdict, new_output)
        return program, output


class VulkanChecker(Checker):
    def generate_steps(self, program):
        module = self.container.with_suffix(".spv")
        yield "rejected", self.get_compile_command(program, self.container)
        yield "rejected", [
            *self.get_compile_command(program, module), "-spirv", "-fvk-use-dx-layout"
        ]
        yield "invalid", spirv_modules.get_validation_command(module, has_scalar_layout=True)
        yield "wrong values", ["spirv-run", self.source, self.container, module]


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generator", choices=GENERATORS)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="the number of programs")
    parser.add_argument("--dxc", action="store_true",
                        default=os.environ.get("HLSL_COMPILER") == "dxc",
                        help="check the model: compile the DXC-compatible programs with DXC")
    parser.add_argument("--spirv", action="store_true", help="compile to SPIR-V and run spirv-run")
    parser.add_argument("--reduce", type=int, default=5, metavar="N",
                        help="reduce and print the first N failures, and only list the rest")
    parser.add_argument("--timeout", type=float, default=60, help="seconds allowed per command")
    parser.add_argument("--print", action="store_true", help="print the programs and exit")
    return parser.parse_args()


def report_failure(checker, program, verdict, output):
    program, output = checker.reduce_program(program, verdict, output)
    lines = output.replace(f"{checker.source.parent}/", "").splitlines()
    first_error_index = next((i for i, line in enumerate(lines) if "error" in line.lower()), 0)
    print(*lines[first_error_index:first_error_index + 4], format_as_test(program), sep="\n",
          flush=True)


def main():
    options = parse_arguments()
    seeds = range(options.first, options.first + options.count)
    if options.dxc:
        seeds = filter(is_dxc_compatible, seeds)
    generator = GENERATORS[options.generator]
    if generator is accesses.Program:
        generator = functools.partial(generator, for_spirv=options.spirv)
    programs = map(generator, seeds)
    if options.print:
        print(*map(format_as_test, programs), sep="\n")
        return 0
    verdict_counts = collections.Counter(passed=0)
    with tempfile.TemporaryDirectory() as directory:
        checker_class = VulkanChecker if options.spirv else Checker
        checker = checker_class("dxc" if options.dxc else "clang-dxc", options.timeout,
                                pathlib.Path(directory))
        for program in programs:
            verdict, output = checker.check_program(program)
            verdict_counts[verdict] += 1
            if verdict != "passed":
                print(f"seed {program.seed}: {verdict} at {program.flags[0]}", flush=True)
                if verdict_counts.total() - verdict_counts["passed"] <= options.reduce:
                    report_failure(checker, program, verdict, output)
    if not options.spirv:
        containers.record_unvalidated(verdict_counts["passed"])
    print(", ".join(f"{count} {verdict}" for verdict, count in verdict_counts.items()))
    return int(verdict_counts["passed"] != verdict_counts.total())


if __name__ == "__main__":
    sys.exit(main())
