#!/usr/bin/env python3
"""Runs dxil-run on mutated inputs, and saves the inputs of each distinct failure.

The seed directories hold containers, NAME.dxil, each with its values in NAME.hlsl or NAME.yaml. A
failure is a crash, a timeout, or a nonzero exit status without a diagnostic.
"""

import argparse
import collections
import pathlib
import random
import re
import shutil
import struct
import subprocess
import sys
import time

from sanitizer_reports import find_sanitizer_report

EDGE_CASE_TOKENS = (b"0 1 -1 3 255 65535 65536 2147483648 4294967295 18446744073709551615 1e99 nan "
                    b"[] {} x _ 9*99999 0..99999 0x0x0").split()


def mutate_text(data, rng):
    lines = data.splitlines(keepends=True)
    directive_indices = [
        i for i, line in enumerate(lines) if re.search(rb"DATA:|EXPECT:|DISPATCH:|WAVE:", line)
    ]
    index, other_index = rng.choices(directive_indices or range(len(lines)), k=2)
    line, choice = lines[index], rng.random()
    token = rng.choice(list(re.finditer(rb"\d+|$" if choice < 0.5 else rb"\w+|$", line)))
    if choice < 0.75:
        replacements = (EDGE_CASE_TOKENS if choice < 0.5
                        else re.findall(rb"\w+|$", lines[other_index]))
        lines[index] = line[:token.start()] + rng.choice(replacements) + line[token.end():]
    elif choice < 0.9:
        lines[index] = rng.choice([b"\n", line * 2, lines[other_index], b" " + line])
    else:
        lines[index] = line[:token.start()] + rng.randbytes(1) + line[token.start():]
    return b"".join(lines)


def mutate_container(data, rng):
    data = bytearray(data)
    # Most mutations are in the DXIL part, which is the last part and takes the most code to parse.
    start = rng.choice([0, max(data.rfind(b"DXIL"), 0), len(data) * 3 // 4])
    offset, choice = rng.randrange(start, len(data)), rng.random()
    if choice < 0.02:
        del data[offset + 1:]
    elif choice < 0.1:
        offset -= offset % 4
        data[offset:offset + 4] = struct.pack("<I", rng.choice([0, 1, 1 << 16, 1 << 31, 2**32 - 1]))
    else:
        data[offset] ^= 1 << rng.randrange(8)
    return bytes(data)


def run_command(command):
    """Returns the exit status, and a description of the failure or None."""
    try:
        process = subprocess.run(command, capture_output=True, text=True, errors="replace",
                                 timeout=20)
    except subprocess.TimeoutExpired:
        return None, "timeout"
    failure = find_sanitizer_report(process.stderr)
    if not failure and process.returncode not in (0, 1, 2):
        failure = f"status {process.returncode}"
    if process.returncode and not process.stdout + process.stderr:
        failure = failure or "no diagnostic"
    return process.returncode, failure


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="+", type=pathlib.Path, help="directories of containers")
    parser.add_argument("--output", required=True, type=pathlib.Path)
    parser.add_argument("--runner", default="dxil-run")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=0, help="the minimum number of runs")
    parser.add_argument("--seconds", type=float, default=0, help="the minimum run time")
    options = parser.parse_args()

    seeds = sorted(path for directory in options.seeds for path in directory.rglob("*")
                   if path.suffix in (".hlsl", ".yaml") and path.with_suffix(".dxil").exists())
    work_directory = options.output / "current"
    work_directory.mkdir(parents=True, exist_ok=True)
    rng, known_failures, status_counts = random.Random(options.seed), set(), collections.Counter()
    deadline = time.monotonic() + options.seconds
    while status_counts.total() < options.count or time.monotonic() < deadline:
        seed = rng.choice(seeds)
        files = [shutil.copyfile(path, work_directory / f"input{path.suffix}")
                 for path in (seed, seed.with_suffix(".dxil"))]
        target, mutate = rng.choice([(files[0], mutate_text), (files[1], mutate_container)])
        for _ in range(rng.choice([1, 1, 2, 3])):
            target.write_bytes(mutate(target.read_bytes(), rng))
        if target == files[1] and rng.random() < 0.3:
            files = ["--compare", "--runs=1", target, target]
        arguments = ["--step-limit=100000", *map(str, files)]
        status, failure = run_command([options.runner, *arguments])
        status_counts[status] += 1
        if failure and failure not in known_failures:
            known_failures.add(failure)
            failure_directory = options.output / f"failure-{len(known_failures)}"
            shutil.copytree(work_directory, failure_directory, dirs_exist_ok=True)
            command_line = " ".join(arguments).replace(str(work_directory), str(failure_directory))
            print(failure, "\n ", command_line, flush=True)
    print(f"{status_counts.total()} runs, {status_counts[2]} rejected, "
          f"{len(known_failures)} distinct failures")
    return bool(known_failures)


if __name__ == "__main__":
    sys.exit(main())
