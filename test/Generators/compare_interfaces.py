"""Compiles seeded random shaders for DXIL and SPIR-V, and checks their interfaces.

Each output must be valid and match the generator's model. With dxc on PATH, it must match DXC's.
"""

import argparse
import collections
import dataclasses
import pathlib
import shlex
import shutil
import subprocess
import sys
import tempfile

sys.path.append(str(pathlib.Path(__file__).parent.parent / "Tools"))

import attributes  # noqa: E402
import bindings  # noqa: E402
import containers  # noqa: E402
import interfaces  # noqa: E402
import signatures  # noqa: E402
import spirv_modules  # noqa: E402
from skips import record_skip  # noqa: E402

GENERATORS = {"attributes": attributes, "bindings": bindings, "signatures": signatures}
READERS = {"dxil": interfaces.read_dxil_interface, "spirv": interfaces.read_spirv_interface}
BATCH_SIZE = 100
PASSED, REJECTED_BY_DXC = "passed", "rejected by dxc"


def run_command(command, **options):
    """Returns the command's output if it fails, and None if it succeeds."""
    process = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                             errors="replace", **options)
    return (process.stdout or f"exit status {process.returncode}") if process.returncode else None


def format_differences(differences):
    return "\n".join(f"{' '.join(key)}: {text}" for key, text in differences.items())


class Case:
    """One shader for one target."""

    def __init__(self, shader, target, directory, name):
        self.shader, self.target = shader, target
        self.source = directory / f"{name}.hlsl"
        self.dxfold_output = directory / f"{name}.dxfold.bin"
        self.dxc_output = directory / f"{name}.dxc.bin"
        self.source.write_text(shader.get_text(target))
        self.dxfold_output.unlink(missing_ok=True)

    def get_arguments(self, output):
        listing = ["-Fc", str(output.with_suffix(".txt"))] * (self.target == "dxil")
        return [*self.shader.get_arguments(self.target), "-no-warnings", str(self.source),
                "-Fo", str(output), *listing]

    def find_validation_error(self):
        if self.target == "dxil":
            return containers.find_validation_error(self.dxfold_output)
        has_scalar_layout = bool({"-fvk-use-dx-layout", "-fvk-use-scalar-layout"}
                                 & set(self.shader.spirv_flags))
        return run_command(
            spirv_modules.get_validation_command(self.dxfold_output, has_scalar_layout))

    def check_output(self, has_dxc):
        """Returns a verdict and its details. Compiles the shader unless a batch has done so."""
        dxc_error = has_dxc and run_command(["dxc", *self.get_arguments(self.dxc_output)])
        command = ["clang-dxc", *self.get_arguments(self.dxfold_output)]
        error = not self.dxfold_output.exists() and run_command(command)
        if error and "internal error" in error:
            return "crashed", error
        if error:
            return (REJECTED_BY_DXC, dxc_error) if dxc_error else ("rejected", error)
        if error := self.find_validation_error():
            return "invalid", error
        interface = READERS[self.target](self.dxfold_output)
        if has_dxc and not dxc_error:
            differences = interfaces.compare_with_dxc(
                self.target, interface, READERS[self.target](self.dxc_output),
                "-fspv-preserve-bindings" in self.shader.spirv_flags)
            if differences:
                return f"differs from DXC in {min(differences)[0]}", format_differences(differences)
        if differences := interfaces.compare_with_model(interface,
                                                        self.shader.expected[self.target]):
            return "differs from the model", format_differences(differences)
        return (REJECTED_BY_DXC, dxc_error) if dxc_error else (PASSED, "")


def reduce_shader(case, verdict, details):
    """Removes flags, lines and blocks for as long as the verdict stays the same."""
    shader = dataclasses.replace(case.shader, expected={case.target: {}})

    def try_candidate(**changes):
        nonlocal shader, details
        candidate = dataclasses.replace(shader, **changes)
        reduced_case = Case(candidate, case.target, case.source.parent, "reduced")
        result = reduced_case.check_output(has_dxc=True)
        if result[0] == verdict:
            shader, details = candidate, result[1]

    for name in ("flags", "spirv_flags"):
        for flag in getattr(shader, name):
            try_candidate(**{name: [other for other in getattr(shader, name) if other != flag]})
    # Uses follow declarations, so one pass from the end removes both.
    for start in reversed(range(len(shader.lines))):
        lines, end = shader.lines, start + 1
        while end < len(lines) and sum(line.count("{") - line.count("}")
                                       for line in lines[start:end]) > 0:
            end += 1
        if not lines[start].startswith("}"):
            try_candidate(lines=lines[:start] + lines[end:])
    return shader, details


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generator", choices=GENERATORS)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="the number of seeds")
    parser.add_argument("--target", choices=READERS, help="check one target instead of both")
    parser.add_argument("--reduce", type=int, default=3, metavar="N",
                        help="print the first N failures, reduced if dxc is on PATH")
    parser.add_argument("--verbose", action="store_true", help="print why dxc rejects a shader")
    parser.add_argument("--print", action="store_true", help="print the shaders and exit")
    return parser.parse_args()


def compile_batches(shaders, directory):
    """Compiles `shaders` in batches of BATCH_SIZE, and yields each seed with its Case."""
    for start in range(0, len(shaders), BATCH_SIZE):
        batch = [(seed, Case(shader, target, directory, index))
                 for index, (seed, shader, target) in enumerate(shaders[start:start + BATCH_SIZE])]
        lines = [shlex.join(case.get_arguments(case.dxfold_output)) for _, case in batch]
        run_command(["clang-dxc", "--batch", "-", "-j1"], input="\n".join(lines))
        yield from batch


def main():
    options = parse_arguments()
    targets = [options.target] if options.target else list(READERS)
    shaders = [(seed, GENERATORS[options.generator].generate_shader(seed, target), target)
               for seed in range(options.first, options.first + options.count)
               for target in targets]
    if options.print:
        print(*(shader.get_text(target) for _, shader, target in shaders), sep="\n")
        return 0
    has_dxc = bool(shutil.which("dxc"))
    verdict_counts, failure_count = collections.Counter({PASSED: 0}), 0
    with tempfile.TemporaryDirectory() as directory:
        for seed, case in compile_batches(shaders, pathlib.Path(directory)):
            verdict, details = case.check_output(has_dxc)
            verdict_counts[verdict] += 1
            if verdict == PASSED or verdict == REJECTED_BY_DXC and not options.verbose:
                continue
            failure_count += verdict != REJECTED_BY_DXC
            text = ""
            if verdict != REJECTED_BY_DXC and failure_count <= options.reduce:
                shader = case.shader
                # Removing a line would invalidate the model, and only DXC can tell whether a
                # reduced shader is still correct.
                if has_dxc and verdict != "differs from the model":
                    shader, details = reduce_shader(case, verdict, details)
                text = shader.get_text(case.target)
            print(f"seed {seed}, {case.target}: {verdict}", *details.splitlines()[:6], text,
                  sep="\n", flush=True)
    containers.record_unvalidated(options.count * ("dxil" in targets))
    if not has_dxc:
        record_skip("interface comparisons that need dxc", verdict_counts.total())
    record_skip("interface comparisons of shaders that dxc rejects",
                verdict_counts[REJECTED_BY_DXC])
    print(", ".join(f"{count} {verdict}" for verdict, count in verdict_counts.items()))
    return int(failure_count != 0)


if __name__ == "__main__":
    sys.exit(main())
