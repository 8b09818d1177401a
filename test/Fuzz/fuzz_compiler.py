#!/usr/bin/env python3
"""Compiles mutated shaders, and saves a reduced input for each distinct failure.

A failure is a crash, a timeout, or output that the validator rejects.
"""

import argparse
import pathlib
import random
import re
import subprocess
import sys
import time

from sanitizer_reports import find_sanitizer_report

TOKEN = re.compile(r'#.*\n|"[^"\n]*"|[\w.]*\d[\w.]*|\w+|[-+*/%&|^<>=!:]+|\n|\S')
COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
TYPE = re.compile(r"(bool|u?int|u?int(16|64)_t|half|float|double|min16\w+?)([1-4](x[1-4])?)?$")
CRASH = re.compile(r"internal error in '.*?': [^:\n]*|stack overflow in phase '\S+'")
SCALARS = "bool int uint half float double min16float min16int int64_t uint64_t".split()
SHAPES = ["", "", "1", "2", "3", "4", "1x1", "1x3", "2x2", "4x3"]
NUMBERS = "0 1 2 3 -1 31 32 64 65536 0x7fffffff 4294967295 1e39 0.5 1.0h 2l".split()
OPERATORS = "+ - * / % << >> & | ^ && || < == = += ,".split()
INSERTED_TOKENS = (
    "static const groupshared precise row_major unorm uniform inout out void struct "
    "typedef this return break continue discard sizeof [unroll] [] [2] () {} .x .xx").split()
BATCH_SIZE = 100


def mutate_tokens(tokens, rng):
    index = rng.randrange(len(tokens))
    token, choice = tokens[index], rng.random()
    if choice < 0.08:
        tokens.insert(index, rng.choice(INSERTED_TOKENS))
    elif choice < 0.12:
        tokens[index:index + rng.randint(1, 6)] = [" "]
    elif choice < 0.25:
        statement_ends = [i + 1 for i, text in enumerate(tokens) if text in ";{}"] or [0]
        statement_index = rng.randrange(len(statement_ends))
        next_index = (statement_index + 1) % len(statement_ends)
        statement = tokens[statement_ends[statement_index]:statement_ends[next_index]]
        index = rng.choice(statement_ends)
        tokens[index:index] = statement
    elif TYPE.match(token):
        tokens[index] = rng.choice(SCALARS) + rng.choice(SHAPES)
    elif token[0].isdigit():
        tokens[index] = rng.choice(NUMBERS)
    elif token in OPERATORS:
        tokens[index] = rng.choice(OPERATORS)
    elif token.isidentifier():
        nearby_tokens = tokens[max(index - 80, 0):index + 80]
        tokens[index] = rng.choice([text for text in nearby_tokens if text.isidentifier()])
    elif any(text.isidentifier() for text in tokens):
        mutate_tokens(tokens, rng)


class Fuzzer:
    def __init__(self, options):
        self.options = options
        self.directory = options.output
        self.known_failures = set()
        self.compiled_count = 0

    def get_arguments(self, index, flags):
        return [*flags, f"{index}.hlsl", "-Fo", f"{index}.dxil"]

    def run_command(self, command, timeout, **options):
        return subprocess.run(command, cwd=self.directory, timeout=timeout, capture_output=True,
                              text=True, errors="replace", **options)

    def find_validation_error(self, index):
        is_dxil = (self.directory / f"{index}.dxil").read_bytes().startswith(b"DXBC")
        if not self.options.validator or not is_dxil:
            return None
        result = self.run_command([self.options.validator, f"{index}.dxil"], None)
        message = re.search(r"error: (.*)|$", result.stdout + result.stderr)[1]
        return f"invalid: {message}" if result.returncode else None

    def find_failure(self, tokens, flags):
        """Compiles one shader. Returns its failure with names and numbers masked, or None."""
        (self.directory / "single.hlsl").write_text(" ".join(tokens))
        try:
            command = [self.options.compiler, *self.get_arguments("single", flags)]
            result = self.run_command(command, timeout=20)
        except subprocess.TimeoutExpired:
            return "timeout"
        if report := find_sanitizer_report(result.stderr):
            return report
        crash = CRASH.search(result.stderr)
        if result.returncode < 0:
            return f"signal {-result.returncode}"
        if result.returncode and not crash:
            return None
        message = crash[0] if crash else self.find_validation_error("single")
        return message and re.sub(r"[%@]\S+|\d+", "N", message)

    def reduce_tokens(self, tokens, flags, failure):
        deadline = time.monotonic() + self.options.reduce_seconds
        for separators in ("}", ";{}", None):
            chunks = [[]]
            for token in tokens:
                chunks[-1].append(token)
                if separators is None or token in separators:
                    chunks.append([])
            step = max(len(chunks) // 4, 1) if separators else 2
            while step:
                for start in reversed(range(0, len(chunks), step)):
                    candidate = chunks[:start] + chunks[start + step:]
                    if (time.monotonic() < deadline
                            and self.find_failure(sum(candidate, []), flags) == failure):
                        chunks = candidate
                step //= 2
            tokens = sum(chunks, [])
        return tokens

    def record_failure(self, tokens, flags):
        failure = self.find_failure(tokens, flags)
        if not failure or failure in self.known_failures:
            return
        self.known_failures.add(failure)
        path = self.directory / f"failure-{len(self.known_failures)}.hlsl"
        text = re.sub(r"\s*\n\s*", "\n", " ".join(self.reduce_tokens(tokens, flags, failure)))
        path.write_text(f"// {failure}\n// {' '.join(flags)}\n{text}\n")
        print(f"{path}: {failure}", flush=True)

    def run_batch(self, cases):
        """Compiles `cases` in one batch and saves new failures. Returns the cases that compile."""
        lines, compiled_indices = [], []
        for index, (tokens, flags) in enumerate(cases):
            (self.directory / f"{index}.hlsl").write_text(" ".join(tokens))
            (self.directory / f"{index}.dxil").unlink(missing_ok=True)
            lines.append(" ".join(self.get_arguments(index, flags)))
        suspect_indices = range(len(cases))
        try:
            command = [self.options.compiler, "--batch", "-", "-j1", "--timeout", "20"]
            result = self.run_command(command, 60, input="\n".join(lines))
            if result.returncode in (0, 1):
                crashed_lines = re.findall(r"^-:(\d+): (?:crashed|timed out)", result.stderr,
                                           re.MULTILINE)
                compiled_indices = [
                    i for i in suspect_indices if (self.directory / f"{i}.dxil").exists()
                ]
                self.compiled_count += len(compiled_indices)
                suspect_indices = [int(n) - 1 for n in crashed_lines] + [
                    i for i in compiled_indices if self.find_validation_error(i)
                ]
        except subprocess.TimeoutExpired:
            pass
        for index in suspect_indices:
            self.record_failure(*cases[index])
        return [cases[index] for index in compiled_indices]


def read_seeds(directories):
    for path in sorted(path for directory in directories for path in directory.rglob("*.hlsl")):
        text = path.read_text(errors="replace")
        profile = re.search(r"-T ?([vp]s)_", text)
        flags = ["-T", f"{profile[1] if profile else 'cs'}_6_8"]
        flags += re.findall(r"-enable-16bit-types|-HV \d+|-E \w+", text)[:2]
        tokens = TOKEN.findall(COMMENT.sub("", text))
        if 10 < len(tokens) < 5000:
            yield tokens, flags


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="+", type=pathlib.Path, help="directories of shaders")
    parser.add_argument("--output", required=True, type=pathlib.Path)
    parser.add_argument("--compiler", default="clang-dxc")
    parser.add_argument("--validator", help="a DXIL validator command, such as dxv")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--reduce-seconds", type=float, default=30)
    options = parser.parse_args()

    options.output.mkdir(parents=True, exist_ok=True)
    seeds, rng = list(read_seeds(options.seeds)), random.Random(options.seed)
    fuzzer = Fuzzer(options)
    seeds = sum((fuzzer.run_batch(seeds[start:start + BATCH_SIZE])
                 for start in range(0, len(seeds), BATCH_SIZE)), [])
    fuzzer.compiled_count = 0
    deadline, shader_count = time.monotonic() + options.seconds, 0
    while not shader_count or time.monotonic() < deadline:
        cases = []
        for tokens, flags in rng.choices(seeds, k=BATCH_SIZE):
            tokens = list(tokens)
            for _ in range(rng.choice([1, 1, 2, 4])):
                mutate_tokens(tokens, rng)
            cases.append((tokens, flags + rng.choice([[], [], ["-Od"], ["-Zi"], ["-spirv"]])))
        fuzzer.run_batch(cases)
        shader_count += BATCH_SIZE
    print(f"{shader_count} shaders, {fuzzer.compiled_count} compiled, "
          f"{len(fuzzer.known_failures)} distinct failures")
    return bool(fuzzer.known_failures)


if __name__ == "__main__":
    sys.exit(main())
