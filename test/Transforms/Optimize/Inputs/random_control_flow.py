"""Compares the results of the -Od and -O3 builds of random programs, to test the optimizer.

Each thread accesses only its own region of memory, and all arithmetic is on integers, so every
result is exact. Some buffer indices are intentionally out of bounds.
"""

import argparse
import pathlib
import random
import subprocess
import sys

PROLOGUE = """\
struct Item { uint a; uint2 b; int c; uint d[4]; };
RWStructuredBuffer<Item> Items;
RWByteAddressBuffer Bytes;
StructuredBuffer<Item> Source;
RWStructuredBuffer<uint4> Results;
cbuffer Settings { uint4 Row[4]; }
groupshared uint Shared[32];

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint v0 = t, v1 = Row[0].x, v2 = Source[t].a, v3 = 5;
  uint local[4] = {1, t, v1, v2};
  for (uint k = 0; k < 8; ++k) Shared[t * 8 + k] = k;
"""
EPILOGUE = """\
  Results[t * 2] = uint4(v0, v1, v2, v3);
  Results[t * 2 + 1] = uint4(local[0] ^ local[1], local[2] + local[3],
                             Shared[t * 8 + (v0 & 7)], Shared[t * 8 + 1]);
}
"""
CONSTANTS = [0, 1, 1, 2, 3, 4, 7, 8, 16, 31, 255, 0xFF00, 0x80000000, 0xFFFFFFFF]


class Program:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.counters = []
        self.loop_count = 0

    def choose(self, *choices):
        choice = self.random.choice(choices)
        return choice() if callable(choice) else choice

    def generate_constant(self):
        return f"{self.random.choice(CONSTANTS)}u"

    def generate_variable(self):
        return f"v{self.random.randrange(4)}"

    def generate_index(self):
        variable = self.choose(self.generate_variable, *self.counters)
        return self.choose(0, 1, 2, 3, f"({variable} & 3)", f"(({variable} & 1) + 1)")

    def generate_member(self):
        return self.choose("a", "b.x", "b.y", "c", lambda: f"d[{self.generate_index()}]")

    def generate_element_index(self):
        return self.choose("t * 2", "t * 2", "t * 2 + 1", "t * 2 + (v0 & 1)", "t + 1000000")

    def generate_address(self):
        return f"t * 32 + {self.generate_index()} * 4"

    def generate_lvalue(self):
        return self.choose(
            self.generate_variable, self.generate_variable,
            lambda: f"local[{self.generate_index()}]",
            lambda: f"Shared[t * 8 + {self.generate_index()}]",
            lambda: f"Items[{self.generate_element_index()}].{self.generate_member()}",
            lambda: f"Items[{self.generate_element_index()}].{self.generate_member()}")

    def generate_value(self, depth):
        if depth == 0:
            return self.choose(self.generate_constant, self.generate_variable,
                               self.generate_variable, *self.counters,
                               lambda: f"(uint){self.generate_lvalue()}",
                               lambda: f"Row[{self.generate_index()}].{self.choose(*'xyzw')}",
                               lambda: f"(uint)Source[t].{self.generate_member()}",
                               lambda: f"Bytes.Load({self.generate_address()})")
        left = self.generate_value(depth - 1)
        right = self.choose(self.generate_constant,
                            lambda: self.generate_value(self.random.randrange(depth)))
        return self.choose(
            f"({left} {self.choose(*'++--*&&|^')} {right})",
            f"({left} {self.choose(*'+-*&|^')} {right})",
            f"({right} - {left})",
            f"({left} {self.choose('<<', '>>')} {self.choose(1, 4, 8, 16, 24, right)})",
            f"(uint)((int){left} >> {self.choose(4, 16, 31)})",
            f"({left} {self.choose(*'/%')} {self.choose(3, 4, 16)}u)",
            f"{self.choose('min', 'max')}({left}, {right})",
            f"({self.choose(*'~-')}{left})",
            lambda: f"({self.generate_condition(depth - 1)} ? {left} : {right})",
            lambda: f"(uint){self.generate_condition(depth - 1)}")

    def generate_condition(self, depth):
        def generate_comparison():
            cast = self.choose("", "", "(int)")
            return (f"({cast}({self.generate_value(depth)} & {self.choose(1, 3, '~0u')}) "
                    f"{self.choose('==', '!=', '<', '>=')} "
                    f"{cast}{self.choose('0u', '1u', self.generate_variable)})")
        if depth == 0:
            return generate_comparison()
        return self.choose(
            generate_comparison, lambda: f"!{self.generate_condition(depth - 1)}",
            lambda: f"({self.generate_condition(depth - 1)} {self.choose('&&', '||')} "
                    f"{self.generate_condition(depth - 1)})")

    def generate_loop(self, depth):
        self.loop_count += 1
        counter = f"i{self.loop_count}"
        bound = self.choose(1, 2, 3, 4, "(Row[1].y & 3)", "t", *self.counters)
        self.counters.append(counter)
        body = self.generate_block(depth)
        self.counters.pop()
        return self.choose(
            f"{self.choose('', '', '[loop] ')}"
            f"for (uint {counter} = 0; {counter} < {bound}; ++{counter}) {body}",
            f"uint {counter} = 0; do {body} while (++{counter} < {bound});")

    def generate_statement(self, depth):
        def generate_assignment():
            return (f"{self.generate_lvalue()} {self.choose('=', '=', '+=', '^=')} "
                    f"{self.generate_value(self.random.randrange(4))};")
        simple_generators = [
            generate_assignment, generate_assignment, generate_assignment,
            lambda: f"{self.generate_variable()} = {self.generate_value(1)};",
            lambda: f"Bytes.Store({self.generate_address()}, {self.generate_value(1)});"
        ]
        if self.counters:
            simple_generators.append(
                lambda: f"if ({self.generate_condition(1)}) {self.choose('break', 'continue')};")
        if depth == 0:
            return self.choose(*simple_generators)

        def generate_branch():
            hint = self.choose("", "", "", "[branch] ", "[flatten] ")
            else_clause = self.choose("", lambda: f" else {self.generate_block(depth - 1)}")
            return (f"{hint}if ({self.generate_condition(self.random.randrange(3))}) "
                    f"{self.generate_block(depth - 1)}{else_clause}")

        def generate_switch():
            return (f"switch ({self.generate_value(1)} & 3) {{ "
                    f"case 0: {self.generate_block(depth - 1)} {self.choose('', 'break;')} "
                    f"case 2: {self.generate_block(0)} break; default: {self.generate_block(0)} }}")
        return self.choose(
            *simple_generators, generate_branch, generate_branch,
            lambda: self.generate_loop(depth - 1), generate_switch)

    def generate_block(self, depth):
        statements = [self.generate_statement(depth) for _ in range(self.random.randint(1, 3))]
        return "{ " + " ".join(statements) + " }"

    def generate_text(self):
        return PROLOGUE + "".join(f"  {self.generate_statement(3)}\n" for _ in range(12)) + EPILOGUE


def check_program(seed, directory):
    source = directory / f"{seed}.hlsl"
    source.write_text(Program(seed).generate_text())
    builds = [source.with_suffix(f".{level}.dxil") for level in ("Od", "O3")]
    commands = [["clang-dxc", "-T", f"cs_6_{seed % 3 * 3}", "-no-warnings",
                 "-" + build.suffixes[0][1:], source, "-Fo", build] for build in builds]
    commands.append(["dxil-run", "--compare", "--groups", "1,1,1", "--tolerance", "0", *builds])
    for command in commands:
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            print(f"{source}: {command[0]}: {result.stdout}{result.stderr}"[:400])
            return False
    for file in (source, *builds):
        file.unlink()
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=pathlib.Path, help="where failing programs are saved")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--programs", type=int, default=100)
    options = parser.parse_args()
    options.directory.mkdir(parents=True, exist_ok=True)
    seeds = range(options.first, options.first + options.programs)
    return 0 if all([check_program(seed, options.directory) for seed in seeds]) else 1


if __name__ == "__main__":
    sys.exit(main())
