"""Generates programs of branches, loops, calls and wave operations over memory that may alias.

The programs test the optimizer. The model runs the four threads of one wave in lockstep, statement
by statement. Each thread accesses only its own slice of the shared memory.
"""

import functools
import operator
import random
from collections import namedtuple

from datatypes import INT, UINT

THREAD_COUNT = 4
SCALARS = ["x0", "x1", "x2", "x3"]

# `evaluate` takes a thread: a dictionary from names to lists of words.
Value = namedtuple("Value", "text evaluate")
# `index` takes a thread, and returns the index in its list `name` that `text` denotes.
LValue = namedtuple("LValue", "text name index")
# `parts` are lines and nested blocks. `run` takes the active threads, and returns those that reach
# the next statement.
Statement = namedtuple("Statement", "id parts run")
# The remaining nesting depth, the enclosing loops' counters, and whether `break` is valid.
Scope = namedtuple("Scope", "depth counters can_break")


def make_signed(function):
    return lambda a, b: function(INT.wrap(a), INT.wrap(b))


OPERATORS = {
    "({} + {})": operator.add, "({} - {})": operator.sub, "({} * {})": operator.mul,
    "({} & {})": operator.and_, "({} | {})": operator.or_, "({} ^ {})": operator.xor,
    "({} << {})": lambda a, b: a << b % 32, "({} >> {})": lambda a, b: a >> b % 32,
    "(uint)((int){} >> ({} & 7))": lambda a, b: INT.wrap(a) >> b % 8,
    "({} / ({} | 1))": lambda a, b: a // (b | 1), "({} % ({} | 1))": lambda a, b: a % (b | 1),
    "min({}, {})": min, "(uint)max((int){}, (int){})": make_signed(max),
}
CONDITIONS = {
    "({} < {})": operator.lt,
    "({} >= {})": operator.ge,
    "((int){} > (int){})": make_signed(operator.gt),
    "({} % 3 == {} % 3)": lambda a, b: a % 3 == b % 3,
    "(({} ^ {}) & 1)": lambda a, b: (a ^ b) & 1,
}
# Each takes the active threads' values, and one thread's position among them.
WAVE_OPERATIONS = {
    "WaveActiveSum": lambda values, position: sum(values),
    "WaveActiveMax": lambda values, position: max(values),
    "WaveActiveBitXor": lambda values, position: functools.reduce(operator.xor, values),
    "WavePrefixSum": lambda values, position: sum(values[:position]),
    "WaveReadLaneFirst": lambda values, position: values[0],
}
# For each memory: the number of words per thread, and the format of an element access.
MEMORIES = {
    "local": (4, "local[{}]"),
    "lanes": (4, "lanes[{}]"),
    "Static": (4, "Static[{}]"),
    "Shared": (4, "Shared[t * 4 + {}]"),
    "Words": (4, "Words[t * 4 + {}]"),
    "Records": (8, "Records[t * 2 + {0} / 4].words[{0} % 4]"),
}
BUFFERS = ["Words", "Records", "Bytes"]

PREAMBLE = """\
struct Record { uint4 words; };
cbuffer Settings { uint4 Constants; }
RWStructuredBuffer<uint> Words;
RWStructuredBuffer<Record> Records;
RWByteAddressBuffer Bytes;
RWStructuredBuffer<uint4> Out;
groupshared uint Shared[16];
static uint Static[4] = {9, 8, 7, 6};"""
LOCALS = "uint x2 = t, x3 = 5, local[4] = {1, 2, 3, t}; uint4 lanes = uint4(4, t, 6, 7);"
FINAL_VALUES = [
    "uint4(x0, x1, x2, x3)", "lanes", "(uint4)local", "(uint4)Static",
    "uint4(Shared[t * 4], Shared[t * 4 + 1], Shared[t * 4 + 2], Shared[t * 4 + 3])"
]


def create_frame(thread, x0, x1):
    t = thread["t"][0]
    return thread | {"x0": [x0], "x1": [x1], "x2": [t], "x3": [5], "local": [1, 2, 3, t],
                     "lanes": [4, t, 6, 7]}


def merge_threads(*groups):
    return sorted((thread for group in groups for thread in group), key=lambda thread: thread["t"])


class Program:
    """The program of `seed`, without the statements whose IDs are in `removed_ids`."""

    def __init__(self, seed, removed_ids=frozenset()):
        self.seed, self.removed_ids, self.statement_count = seed, removed_ids, 0
        self.rng = rng = random.Random(f"control {seed}")
        self.minor = rng.choice([0, 2, 6, 7])
        self.flags = [rng.choice(["-Od", "-O3", "-O3", "-O3"])]
        self.uses_waves = rng.random() < 0.5
        self.memories = rng.sample(list(MEMORIES), 2)
        self.constants = [rng.randrange(6) for _ in range(4)]
        self.data = {name: [rng.randrange(20) for _ in range(THREAD_COUNT * size)]
                     for name, size in zip(BUFFERS, (4, 8, 8))}
        # For each kind of jump, a stack with one entry per enclosing target: the threads that
        # jumped to it.
        self.jumps = {"break": [], "continue": [], "return": []}
        self.function = None
        self.function = self.generate_block(Scope(2, [], False), 3)
        self.main = self.generate_block(Scope(3, [], False), 4)

    def generate_reductions(self):
        for statement_id in range(self.statement_count):
            if statement_id not in self.removed_ids:
                yield Program(self.seed, self.removed_ids | {statement_id})

    # Values

    def generate_lvalue(self, scope, depth=1):
        rng = self.rng
        if rng.random() < 0.45:
            name = rng.choice(SCALARS)
            return LValue(name, name, lambda thread: 0)
        name = rng.choice(self.memories)
        size, text_format = MEMORIES[name]
        index = self.generate_index(scope, size, depth)
        return LValue(text_format.format(index.text), name, index.evaluate)

    def generate_index(self, scope, size, depth=0):
        if self.rng.random() < 0.5:
            constant = self.rng.randrange(size)
            return Value(str(constant), lambda thread: constant)
        value = self.generate_value(scope, min(depth - 1, 0))
        return Value(f"({value.text} % {size})", lambda thread: value.evaluate(thread) % size)

    def generate_value(self, scope, depth=2):
        rng, choice = self.rng, self.rng.random()
        if depth > 0 and choice < 0.55:
            return self.generate_binary(OPERATORS, scope, depth)
        if depth > 0 and choice < 0.65:
            condition = self.generate_condition(scope)
            a, b = self.generate_value(scope, 0), self.generate_value(scope, depth - 1)
            return Value(f"({condition.text} ? {a.text} : {b.text})",
                         lambda thread: (a if condition.evaluate(thread) else b).evaluate(thread))
        choice, number = rng.random(), rng.randrange(4)
        if choice < 0.15:
            return Value(f"{number * 3}u", lambda thread: number * 3)
        if choice < 0.25:
            return Value(f"Constants[{number}]", lambda thread: self.constants[number])
        if choice < 0.5 or depth < 0:
            name = rng.choice(["t"] + SCALARS + scope.counters * 4)
            return Value(name, lambda thread: thread[name][0])
        lvalue = self.generate_lvalue(scope, depth)
        return Value(lvalue.text, lambda thread: thread[lvalue.name][lvalue.index(thread)])

    def generate_binary(self, operators, scope, depth):
        text_format, function = self.rng.choice(list(operators.items()))
        a, b = self.generate_value(scope, depth - 1), self.generate_value(scope, depth - 1)
        return Value(text_format.format(a.text, b.text),
                     lambda thread: UINT.wrap(function(a.evaluate(thread), b.evaluate(thread))))

    def generate_condition(self, scope):
        a = self.generate_binary(CONDITIONS, scope, 1)
        if self.rng.random() < 0.75:
            return a
        b = self.generate_binary(CONDITIONS, scope, 1)
        symbol, function = self.rng.choice([("&&", min), ("||", max)])
        return Value(f"({a.text} {symbol} {b.text})",
                     lambda thread: function(a.evaluate(thread), b.evaluate(thread)))

    # Statements. Each method returns the `parts` and the `run` of a Statement.

    def generate_block(self, scope, max_statement_count):
        generators = [self.generate_assignment] * 4
        generators += [self.generate_byte_address_access, self.generate_atomic]
        generators += [self.generate_wave_operation] * 2 * self.uses_waves
        generators += [self.generate_call] * (self.function is not None)
        if scope.depth:
            generators += [self.generate_branch] * 3 + [self.generate_loop] * 2
            generators += [self.generate_switch]
        inner_scope, statements = scope._replace(depth=scope.depth - 1), []
        for _ in range(self.rng.randint(1, max_statement_count)):
            statement_id, self.statement_count = self.statement_count, self.statement_count + 1
            statements.append(Statement(statement_id, *self.rng.choice(generators)(inner_scope)))
        return [statement for statement in statements if statement.id not in self.removed_ids]

    def run_block(self, block, threads):
        for statement in block:
            threads = statement.run(threads) if threads else []
        return threads

    def run_jump_target(self, jump, block, threads):
        """Runs `block`. Returns the threads that reach its end, and those that exit by `jump`."""
        self.jumps[jump].append([])
        return self.run_block(block, threads), self.jumps[jump].pop()

    @staticmethod
    def create_per_thread_statement(text, run_thread):
        def run(threads):
            for thread in threads:
                run_thread(thread)
            return threads

        return [text], run

    def generate_assignment(self, scope):
        lvalue, value = self.generate_lvalue(scope), self.generate_value(scope)
        symbol, function = self.rng.choice([("=", lambda old, new: new)] * 2
                                           + [("+=", operator.add), ("^=", operator.xor)])

        def run_thread(thread):
            words, index = thread[lvalue.name], lvalue.index(thread)
            words[index] = UINT.wrap(function(words[index], value.evaluate(thread)))

        return self.create_per_thread_statement(f"{lvalue.text} {symbol} {value.text};", run_thread)

    def generate_byte_address_access(self, scope):
        """Stores or loads adjacent words, which may overlap those of other statements."""
        count, start = self.rng.randint(2, 4), self.generate_index(scope, 5)
        address, components = f"(t * 8 + {start.text}) * 4", self.rng.sample(range(4), count)
        vector = "lanes." + "".join("xyzw"[i] for i in components)
        is_store = self.rng.random() < 0.5

        def run_thread(thread):
            for position, component in enumerate(components, start.evaluate(thread)):
                if is_store:
                    thread["Bytes"][position] = thread["lanes"][component]
                else:
                    thread["lanes"][component] = thread["Bytes"][position]

        return self.create_per_thread_statement(
            f"Bytes.Store{count}({address}, {vector});"
            if is_store else f"{vector} = Bytes.Load{count}({address});", run_thread)

    def generate_atomic(self, scope):
        name, original_name = self.rng.choice(["Words", "Shared"]), self.rng.choice(SCALARS)
        index, value = self.generate_index(scope, 4), self.generate_value(scope, 1)

        def run_thread(thread):
            words, position, amount = thread[name], index.evaluate(thread), value.evaluate(thread)
            thread[original_name][0] = words[position]
            words[position] = UINT.wrap(words[position] + amount)

        return self.create_per_thread_statement(
            f"InterlockedAdd({name}[t * 4 + {index.text}], {value.text}, {original_name});",
            run_thread)

    def generate_wave_operation(self, scope):
        name, function = self.rng.choice(list(WAVE_OPERATIONS.items()))
        target, value = self.rng.choice(SCALARS), self.generate_value(scope, 1)

        def run(threads):
            values = [value.evaluate(thread) for thread in threads]
            for position, thread in enumerate(threads):
                thread[target][0] = UINT.wrap(thread[target][0] + function(values, position))
            return threads

        return [f"{target} += {name}({value.text});"], run

    def generate_call(self, scope):
        target, value = self.rng.choice(SCALARS), self.generate_value(scope, 1)

        def run(threads):
            frames = [
                create_frame(thread, thread[target][0], value.evaluate(thread))
                for thread in threads
            ]
            self.run_jump_target("return", self.function, frames)
            for thread, frame in zip(threads, frames):
                thread[target][0] = frame["x0"][0]
            return threads

        return [f"change({target}, {value.text}, t);"], run

    def generate_jump(self, scope):
        """Returns an empty list, or a list of one jump statement that is valid in `scope`."""
        jumps = ["break"] * 2 * scope.can_break + ["continue"] * bool(scope.counters)
        jumps += ["return"] * (self.function is None)
        if not jumps or self.rng.random() < 0.5:
            return []
        name = self.rng.choice(jumps)

        def run(threads):
            self.jumps[name][-1] += threads
            return []

        return [Statement(None, [f"{name};"], run)]

    def generate_branch(self, scope):
        condition = self.generate_condition(scope)
        hint = self.rng.choice(["", "", "[branch] ", "[flatten] "])
        then_block = self.generate_block(scope, 2) + self.generate_jump(scope)
        else_block = self.generate_block(scope, 2) if self.rng.random() < 0.4 else []

        def run(threads):
            threads_by_condition = [], []
            for thread in threads:
                threads_by_condition[bool(condition.evaluate(thread))].append(thread)
            return merge_threads(self.run_block(then_block, threads_by_condition[True]),
                                 self.run_block(else_block, threads_by_condition[False]))

        return [f"{hint}if ({condition.text}) {{", then_block, "} else {", else_block, "}"], run

    def generate_loop(self, scope):
        rng, counter = self.rng, f"i{len(scope.counters)}"
        bound = self.generate_index(scope, 5, 1)
        is_constant = bound.text.isdigit()
        hint = rng.choice(["", "[loop] "] + ["[unroll] "] * is_constant)
        is_do = not is_constant and rng.random() < 0.3
        is_while = not is_constant and not is_do and rng.random() < 0.4
        inner_scope = scope._replace(counters=scope.counters + [counter], can_break=True)
        body = self.generate_block(inner_scope, 3)
        if rng.random() < 0.4:
            body += self.generate_jump(inner_scope)

        def run(threads):
            exited_threads = []
            self.jumps["break"].append(exited_threads)
            for iteration in range(5):
                active_threads = []
                for thread in threads:
                    thread[counter] = [iteration]
                    is_active = iteration < bound.evaluate(thread) or is_do and not iteration
                    (active_threads if is_active else exited_threads).append(thread)
                threads = merge_threads(*self.run_jump_target("continue", body, active_threads))
            return merge_threads(self.jumps["break"].pop())

        if is_do:
            return [f"{{ uint {counter} = 0; {hint}do {{", body,
                    f"}} while (++{counter} < {bound.text}); }}"], run
        if is_while:
            return [f"{{ uint {counter} = -1; {hint}while (++{counter} < {bound.text}) {{", body,
                    "} }"], run
        header = f"for (uint {counter} = 0; {counter} < {bound.text}; ++{counter})"
        return [f"{hint}{header} {{", body, "}"], run

    def generate_switch(self, scope):
        selector, labels = self.generate_value(scope, 1), self.rng.sample(range(4), 2) + [None]
        # It is unspecified whether lanes that fall through reconverge with those that start at the
        # next case, so programs with wave operations have no fallthrough.
        cases = [(self.generate_block(scope._replace(can_break=not self.uses_waves), 1),
                  not self.uses_waves and self.rng.random() < 0.3) for _ in labels]

        def run(threads):
            threads_by_label = {label: [] for label in labels}
            for thread in threads:
                threads_by_label.get(selector.evaluate(thread) % 4,
                                     threads_by_label[None]).append(thread)
            exited_threads, fallthrough_threads = [], []
            for label, (body, falls_through) in zip(labels, cases):
                completed_threads, break_threads = self.run_jump_target(
                    "break", body, merge_threads(fallthrough_threads, threads_by_label[label]))
                fallthrough_threads = completed_threads if falls_through else []
                exited_threads += break_threads + ([] if falls_through else completed_threads)
            return merge_threads(exited_threads, fallthrough_threads)

        parts = [f"switch ({selector.text} % 4) {{"]
        for label, (body, falls_through) in zip(labels, cases):
            parts += ["default: {" if label is None else f"case {label}: {{", body,
                      "}" if falls_through else "} break;"]
        return parts + ["}"], run

    # The whole program

    def format_block(self, block, indent="  "):
        for part in (part for statement in block for part in statement.parts):
            if isinstance(part, str):
                yield indent + part
            else:
                yield from self.format_block(part, indent + "  ")

    def compute_results(self):
        """Runs the model, and returns the final words of each buffer."""
        threads = []
        for t in range(THREAD_COUNT):
            thread = {"t": [t], "Static": [9, 8, 7, 6], "Shared": [t] * 4}
            for name, words in self.data.items():
                size = len(words) // THREAD_COUNT
                thread[name] = words[t * size:(t + 1) * size]
            threads.append(create_frame(thread, self.constants[0], t * 7))
        self.run_block(self.main, threads)
        sources = {name: [name] for name in BUFFERS}
        sources["Out"] = SCALARS + ["lanes", "local", "Static", "Shared"]
        return {buffer: [word for thread in threads for name in names for word in thread[name]]
                for buffer, names in sources.items()}

    def get_text(self):
        def format_comments(keyword, buffers):
            return [f"// {keyword}: {name} = {' '.join(map(str, words))}"
                    for name, words in buffers.items()]

        return "\n".join([
            PREAMBLE, "void change(inout uint x0, uint x1, uint t) {", f"  {LOCALS}",
            *self.format_block(self.function), "}",
            f"[numthreads({THREAD_COUNT}, 1, 1)] void main(uint t : SV_GroupIndex) {{",
            "  uint x0 = Constants.x, x1 = t * 7;", f"  {LOCALS}",
            "  for (uint k = 0; k < 4; ++k) Shared[t * 4 + k] = t;", *self.format_block(self.main),
            *(f"  Out[t * {len(FINAL_VALUES)} + {row}] = {text};"
              for row, text in enumerate(FINAL_VALUES)), "}",
            *format_comments("DATA", self.data | {"Settings": self.constants}),
            *format_comments("EXPECT", self.compute_results()), ""
        ])
