"""Generates programs that copy subobjects of nested types between all kinds of memory.

Each variable is modeled as a flat list of leaves (scalars and bit-fields), and an access as a list
of indices into it. The packing rules apply only to the initial and final buffer contents.
"""

import random
import re
from dataclasses import dataclass, replace

from datatypes import (FLOAT, INT, UINT, Array, BitField, Numeric, RejectedCandidate, Scalar,
                       Struct, choose_scalars, is_dxc_compatible)
from packing import ROW_SIZE, Packer, format_values, round_up

STATEMENT_COUNT = 6
ORIENTATIONS = ["", "", "row_major", "column_major"]


class Variable:
    def __init__(self, text, type, memory, values):
        self.text, self.type, self.memory, self.values = text, type, memory, values
        self.is_writable = memory in ("rw", "rwbytes", "groupshared", "static", "local")
        self.raw_offset = None  # The byte offset expression, if accessed with Load<T> and Store<T>.


@dataclass
class Subobject:
    """A subobject of a variable: its HLSL expression, and the indices of its leaves."""

    variable: Variable
    text: str
    type: object
    leaf_indices: list
    is_swizzle: bool = False

    def read_values(self):
        return [self.variable.values[leaf_index] for leaf_index in self.leaf_indices]

    def write_values(self, values):
        leaves = self.variable.type.leaves
        converted_values = [
            leaves[leaf_index].convert(value)
            for leaf_index, value in zip(self.leaf_indices, values)
        ]
        for leaf_index, value in zip(self.leaf_indices, converted_values):
            self.variable.values[leaf_index] = value

    def get_subobject(self, suffix, type, indices):
        return Subobject(self.variable, self.text + suffix, type,
                         [self.leaf_indices[i] for i in indices],
                         isinstance(self.type, Numeric) and suffix[0] == ".")

    def get_element(self, index, index_text):
        type = self.type
        element_type = (type.element if isinstance(type, Array)
                        else Numeric(type.scalar, type.shape[1:]))
        size = len(element_type.leaves)
        return self.get_subobject(f"[{index_text}]", element_type,
                                  range(index * size, (index + 1) * size))

    def get_members(self):
        first_leaf = 0
        for name, field in self.type.all_fields:
            yield self.get_subobject(f".{name}", field,
                                     range(first_leaf, first_leaf + len(field.leaves)))
            first_leaf += len(field.leaves)


def get_extent(type):
    """Returns the number of valid subscripts of `type`, or 0 if it cannot be subscripted."""
    if isinstance(type, Numeric):
        return type.shape[0] if type.shape else 0
    return type.count if isinstance(type, Array) else 0


def contains_type(type, name):
    """Returns whether `type` or one of its subobjects has the type name `name`."""
    if type.name == name:
        return True
    if isinstance(type, Numeric):
        return bool(type.shape) and contains_type(Numeric(type.scalar, type.shape[1:]), name)
    if isinstance(type, Array):
        return contains_type(type.element, name)
    return isinstance(type, Struct) and any(
        contains_type(field, name) for _, field in type.all_fields)


def is_matrix(type):
    return isinstance(type, Numeric) and len(type.shape) == 2


def has_matrix(type):
    if isinstance(type, Struct):
        return any(has_matrix(field) for _, field in type.all_fields)
    return has_matrix(type.element) if isinstance(type, Array) else is_matrix(type)


def has_bit_fields(type):
    return not all(isinstance(leaf, Scalar) for leaf in type.leaves)


def remove_orientation(type):
    if isinstance(type, Array):
        return replace(type, element=remove_orientation(type.element))
    return replace(type, orientation="") if isinstance(type, Numeric) else type


class Program:
    """The program of `seed`, with only the statements whose indices are in `statement_indices`."""

    def __init__(self, seed, statement_indices=range(STATEMENT_COUNT), for_spirv=False):
        self.seed, self.statement_indices, self.for_spirv = seed, list(statement_indices), for_spirv
        self.rng = rng = random.Random(f"accesses {seed}")
        self.is_dxc_compatible = is_dxc_compatible(seed)
        self.minor = rng.choice([0, 2, 2, 3, 6, 7])
        self.flags = [rng.choice(["-Od", "-O3", "-O3"])]
        self.has_16bit, self.row_major = self.minor >= 2 and rng.random() < 0.5, rng.random() < 0.2
        self.flags += ["-enable-16bit-types"] * self.has_16bit + ["-Zpr"] * self.row_major
        self.scalars = choose_scalars(rng, self.has_16bit)
        self.structs, self.variables, self.functions = [], [], []
        self.name_count = self.value_counter = 0
        for _ in range(rng.randint(1, 3)):
            self.add_struct()
        self.declarations, self.prologues, self.epilogues, self.checks = {}, {}, {}, {}
        self.add_variables()
        self.used_variables, self.body = set(), []
        for index in self.statement_indices:
            self.rng = random.Random(f"accesses {seed} {index}")
            self.body.append(self.generate_statement())

    def generate_reductions(self):
        """Yields each program that has one statement fewer."""
        if len(self.statement_indices) > 1:
            for removed_index in self.statement_indices:
                yield Program(self.seed,
                              [index for index in self.statement_indices if index != removed_index],
                              self.for_spirv)

    def get_text(self):
        def get_lines(lines_by_variable):
            return [
                lines_by_variable[v] for v in self.variables
                if v in self.used_variables and v in lines_by_variable
            ]

        body = get_lines(self.prologues) + self.body + get_lines(self.epilogues)
        return "\n".join(
            [struct.format_definition() for struct in self.structs]
            + ["StructuredBuffer<uint> N; // DATA: N = 0..7"]
            + list(dict.fromkeys(get_lines(self.declarations))) + self.functions
            + ["[numthreads(1, 1, 1)] void main() {"] + [f"  {line}" for line in body] + ["}"]
            + [check() for check in get_lines(self.checks)] + [""])

    def create_name(self, prefix):
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    # Types

    def choose_type(self, depth=0):
        rng = self.rng
        choice = rng.random()
        if choice < 0.22 and depth < 2:
            return Array(self.choose_type(depth + 1), rng.choice([1, 2, 2, 3]))
        if choice < 0.42 and self.structs:
            return rng.choice(self.structs)
        scalar, sizes = rng.choice(self.scalars), [1, 2, 2, 3, 3, 4]
        if choice < 0.6:
            return Numeric(scalar)
        if choice < 0.85:
            return Numeric(scalar, (rng.choice(sizes),))
        if self.is_dxc_compatible:
            scalar, sizes = rng.choice([FLOAT, FLOAT, INT, UINT]), sizes[1:]
        return Numeric(scalar, (rng.choice(sizes), rng.choice(sizes)), rng.choice(ORIENTATIONS))

    def choose_small_type(self, max_leaf_count):
        while not 0 < len((type := self.choose_type()).leaves) <= max_leaf_count:
            pass
        return type

    def add_struct(self):
        rng, types = self.rng, []
        base = rng.choice(self.structs) if self.structs and rng.random() < 0.15 else None
        if base and not 0 < len(base.leaves) <= 16:
            base = None
        for _ in range(rng.randint(1, 4)):
            if sum(len(type.leaves) for type in types) < 16:
                types.append(self.choose_small_type(18))
        if rng.random() < 0.1:
            scalar, position = rng.choice([INT, UINT]), rng.randint(0, len(types))
            types[position:position] = [BitField(scalar, rng.randint(2, 20)) for _ in range(3)]
        if rng.random() < 0.15 and not self.is_dxc_compatible:
            empty = Struct(self.create_name("Empty"), [])
            self.structs.insert(0, empty)
            types.insert(rng.randint(0, len(types)), empty)
        fields = [(self.create_name("m"), type) for type in types]
        self.structs.append(Struct(self.create_name("S"), fields, base))

    # Variables

    def create_values(self, type):
        """Returns values that differ between adjacent leaves, in both halves of 64-bit integers."""
        values = []
        for leaf in type.leaves:
            self.value_counter += 1
            value = self.value_counter % 113 + 1
            if isinstance(leaf, Scalar) and leaf.kind == "bool":
                value = self.rng.getrandbits(1)
            elif isinstance(leaf, Scalar) and leaf.is_integer and leaf.bits == 64:
                value += self.rng.randrange(3) << 32
            values.append(leaf.convert(value))
        return values

    def add_variable(self, text, type, memory):
        self.variables.append(Variable(text, type, memory, self.create_values(type)))
        return self.variables[-1]

    def format_contents(self, type, values, is_cbuffer=False, force_column_major=False):
        packer = Packer(is_cbuffer, self.row_major, force_column_major).add_type(type)
        return format_values(packer.offsets, type.leaves, values, packer.end)

    def add_cbuffer(self):
        rng = self.rng
        types = [rng.choice([self.structs[-1], self.choose_small_type(18),
                             self.choose_small_type(4)]) for _ in range(rng.randint(1, 3))]
        members = [self.add_variable(self.create_name("c"), type, "constant") for type in types]
        block_kind = rng.choice(["cbuffer", "cbuffer", "packoffset", "tbuffer", "globals"])
        if (self.is_dxc_compatible and block_kind == "tbuffer"
                and (self.has_16bit or any(map(has_matrix, types)))):
            block_kind = "cbuffer"
        packer, texts, after_bool_matrix = Packer(True, self.row_major), [], False
        for member in members:
            # Without 16-bit types, DXC starts a new row before and after a bool matrix, as it does
            # when the precision changes.
            if not isinstance(member.type, Array) and not self.has_16bit:
                is_bool_matrix = re.fullmatch(r"bool\dx\d", member.type.name) is not None
                if is_bool_matrix != after_bool_matrix:
                    packer.end, after_bool_matrix = round_up(packer.end, ROW_SIZE), is_bool_matrix
            texts.append(member.type.declare(member.text))
            if block_kind == "packoffset":
                packer.end = round_up(packer.end, ROW_SIZE) + ROW_SIZE * rng.randrange(2)
                texts[-1] += f" : packoffset(c{packer.end // ROW_SIZE})"
            packer.add_constant(member.type)
        data = format_values(packer.offsets, [leaf for type in types for leaf in type.leaves],
                             [value for member in members for value in member.values], packer.end)
        if block_kind == "packoffset":
            rng.shuffle(texts)
        body, name = "; ".join(texts) + ";", "$Globals"
        if block_kind != "globals":
            name = "Constants"
            body = f"{'tbuffer' if block_kind == 'tbuffer' else 'cbuffer'} {name} {{ {body} }}"
        self.declarations |= dict.fromkeys(members, f"{body}\n// DATA: {name} = {data}")

    def add_constant_buffer(self):
        type, name = self.structs[-1], self.create_name("Block")
        variable = self.add_variable(name, type, "constant")
        data = self.format_contents(type, variable.values, is_cbuffer=True)
        self.declarations[variable] = (f"ConstantBuffer<{type.name}> {name};\n"
                                       f"// DATA: {name} = {data}")

    def choose_element_type(self):
        type = self.rng.choice([self.structs[-1], self.choose_small_type(32)])
        is_valid_element = (isinstance(type, Struct)
                            or isinstance(type, Numeric) and not type.orientation)
        return type if is_valid_element else self.structs[-1]

    def add_buffer(self, variable, declaration, name, padding=""):
        def format_comment(keyword):
            # For SPIR-V, every matrix of a byte-address buffer is column-major.
            force_column_major = self.for_spirv and bool(variable.raw_offset)
            values = self.format_contents(variable.type, variable.values,
                                          force_column_major=force_column_major)
            return f"// {keyword}: {name} = {padding}{values}"

        self.declarations[variable] = f"{declaration};\n{format_comment('DATA')}"
        if variable.is_writable:
            self.checks[variable] = lambda: format_comment("EXPECT")

    def add_structured_buffer(self, is_writable, element=None):
        name, element = self.create_name("Buffer"), element or self.choose_element_type()
        declaration = f"{'RW' * is_writable}StructuredBuffer<{element.name}> {name}"
        text = name
        if self.rng.random() < 0.15:
            declaration, text, name = f"{declaration}[2]", f"{name}[N[1]]", f"{name}[1]"
        variable = self.add_variable(text, Array(element, 2), "rw" if is_writable else "read")
        self.add_buffer(variable, declaration, name)

    def add_byte_address_buffer(self, is_writable):
        name, type = self.create_name("Bytes"), self.choose_element_type()
        if self.is_dxc_compatible and is_matrix(type):
            type = self.structs[-1]
        variable = self.add_variable(name, type, "rwbytes" if is_writable else "read")
        variable.raw_offset = self.rng.choice(["8", "N[2] * 4", "N[1] * 4 + 4"])
        self.add_buffer(variable, f"{'RW' * is_writable}ByteAddressBuffer {name}", name, "_*2 ")

    def add_non_buffer_variable(self, memory):
        """Adds a variable in `memory`, and copies it to a buffer at the end of the shader."""
        rng = self.rng
        type = rng.choice([self.structs[-1], Array(self.structs[-1], 2),
                           self.choose_small_type(24)])
        if self.is_dxc_compatible and memory == "groupshared" and has_bit_fields(type):
            memory = "static"
        name, wrapper = self.create_name("v"), Struct(self.create_name("Holder"), [("value", type)])
        variable = self.add_variable(name, type, memory)
        global_declaration = "" if memory == "local" else f"{memory} {type.declare(name)};\n"
        initialization = f"{type.declare(name)}; " * (memory == "local")
        initialization += f"{name} = {name}In[0].value;"
        if memory != "groupshared" and not has_bit_fields(type) and rng.random() < 0.4:
            values = ", ".join(
                leaf.format_literal(v) for leaf, v in zip(type.leaves, variable.values))
            definition = f"{type.declare(name)} = {{{values}}};"
            global_declaration, initialization = ("", definition) if memory == "local" else (
                f"static {definition}\n", "")
        self.declarations[variable] = (
            f"{wrapper.format_definition()}\n{global_declaration}"
            f"StructuredBuffer<{wrapper.name}> {name}In; "
            f"RWStructuredBuffer<{wrapper.name}> {name}Out;\n"
            f"// DATA: {name}In = {self.format_contents(wrapper, variable.values)}")
        self.prologues[variable] = initialization
        self.epilogues[variable] = f"{name}Out[0].value = {name};"
        self.checks[variable] = lambda: (
            f"// EXPECT: {name}Out = {self.format_contents(wrapper, variable.values)}")

    def add_variables(self):
        rng = self.rng
        self.add_structured_buffer(True, self.structs[-1])
        self.add_cbuffer()
        rng.choice([self.add_constant_buffer, lambda: self.add_structured_buffer(False),
                    lambda: self.add_byte_address_buffer(False)])()
        rng.choice([lambda: self.add_structured_buffer(True),
                    lambda: self.add_byte_address_buffer(True), lambda: None])()
        self.add_non_buffer_variable(rng.choice(["groupshared", "static", "local"]))

    # Access chains

    def format_index(self, value):
        return self.rng.choice([f"{value}", f"{value}", f"N[{value}]", f"N[{value}]",
                                f"N[{value + 1}] - 1", f"(int)N[{value + 4}] & 3"])

    def avoid_dxc_subscript_bugs(self, subobject):
        variable = subobject.variable
        is_raw_or_groupshared = variable.raw_offset or variable.memory == "groupshared"
        if self.is_dxc_compatible and (subobject.is_swizzle
                                       or is_raw_or_groupshared and is_matrix(subobject.type)):
            raise RejectedCandidate

    def choose_element(self, subobject):
        self.avoid_dxc_subscript_bugs(subobject)
        index = self.rng.randrange(get_extent(subobject.type))
        return subobject.get_element(index, self.format_index(index))

    def choose_swizzle(self, subobject):
        self.avoid_dxc_subscript_bugs(replace(subobject, is_swizzle=False))
        shape, count = subobject.type.shape, len(subobject.leaf_indices)
        indices = self.rng.sample(range(count), self.rng.randint(1, min(count, 4)))
        names = ["xyzw"[i] if len(shape) == 1 else "_m%d%d" % divmod(i, shape[1]) for i in indices]
        type = Numeric(subobject.type.scalar, (len(indices),) if len(indices) > 1 else ())
        return subobject.get_subobject("." + "".join(names), type, indices)

    def choose_root(self, variable):
        text = variable.text
        if variable.raw_offset:
            text = f"{text}.Load<{variable.type.name}>({variable.raw_offset})"
        subobject = Subobject(variable, text, variable.type, range(len(variable.values)))
        is_buffer = variable.memory in ("read", "rw") and not variable.raw_offset
        return self.choose_element(subobject) if is_buffer else subobject

    def choose_subobject(self, subobject, stop_probability=0.25):
        rng = self.rng
        while rng.random() > stop_probability:
            if isinstance(subobject.type, Struct):
                subobject = rng.choice(
                    [member for member in subobject.get_members() if member.leaf_indices])
            elif not get_extent(subobject.type):
                break
            elif isinstance(subobject.type, Numeric) and rng.random() < 0.4:
                subobject = self.choose_swizzle(subobject)
            else:
                subobject = self.choose_element(subobject)
        return subobject

    def choose_target(self, stop_probability=0.25):
        variable = self.rng.choice([
            candidate for candidate in self.variables
            if candidate.is_writable and not candidate.raw_offset
        ])
        self.accessed_variables.add(variable)
        return self.choose_subobject(self.choose_root(variable), stop_probability)

    def choose_any_source(self):
        variable = self.rng.choice(self.variables)
        self.accessed_variables.add(variable)
        return self.choose_subobject(self.choose_root(variable))

    def choose_source_for_target(self, target):
        source = self.choose_source(target.type)
        if (source.variable is target.variable
                and list(source.leaf_indices) == list(target.leaf_indices)):
            raise RejectedCandidate
        return source

    def choose_source(self, type):
        """Returns a subobject of type `type`, ignoring matrix orientation."""
        roots = [
            root for root in map(self.choose_root, self.variables)
            if contains_type(root.type, type.name)
        ]
        if not roots:
            raise RejectedCandidate
        subobject = self.rng.choice(roots)
        self.accessed_variables.add(subobject.variable)
        while subobject.type.name != type.name:
            if isinstance(subobject.type, Struct):
                subobject = self.rng.choice(
                    [m for m in subobject.get_members() if contains_type(m.type, type.name)])
            else:
                subobject = self.choose_element(subobject)
        return subobject

    # Statements. Each method updates the model only after its last possible rejection.

    def generate_statement(self):
        generators = [self.generate_copy] * 4 + [self.generate_conversion] * 2 + [
            self.generate_cast, self.generate_compound_assignment, self.generate_branch,
            self.generate_loop, self.generate_call, self.generate_method_call, self.generate_atomic,
            self.generate_byte_address_store, self.generate_copy_to_base
        ]
        while True:
            self.accessed_variables = set()
            try:
                text = self.rng.choice(generators)()
            except RejectedCandidate:
                continue
            self.used_variables |= self.accessed_variables
            return text

    def generate_copy(self):
        target = self.choose_target()
        source = self.choose_source_for_target(target)
        target.write_values(source.read_values())
        return f"{target.text} = {source.text};"

    def generate_conversion(self):
        """Converts between numeric types of the same shape, or to or from a bit-field."""
        target = self.choose_target(0.1)
        for _ in range(8):
            source = self.choose_any_source()
            if (all(isinstance(p.type, (Numeric, BitField)) for p in (source, target))
                    and getattr(source.type, "shape", ()) == getattr(target.type, "shape", ())):
                target.write_values(source.read_values())
                return f"{target.text} = {source.text};"
            self.accessed_variables = {target.variable}
        raise RejectedCandidate

    def generate_cast(self):
        """Casts a struct or an array, flattened and truncated, or splats a scalar."""
        target, source = self.choose_target(), self.choose_any_source()
        is_constant_buffer = source.text.startswith("Block") and "." not in source.text
        if has_bit_fields(target.type) or has_bit_fields(source.type) or is_constant_buffer:
            raise RejectedCandidate
        values = source.read_values()
        if isinstance(source.type, Numeric):
            values = values * len(target.leaf_indices) if not source.type.shape else []
        if len(values) < len(target.leaf_indices):
            raise RejectedCandidate
        target.write_values(values)
        type = remove_orientation(target.type).declare("").replace(" ", "")
        return f"{target.text} = ({type}){source.text};"

    def generate_compound_assignment(self):
        target = self.choose_target(0.1)
        if not isinstance(target.type, Numeric) or target.type.scalar.kind == "bool":
            raise RejectedCandidate
        source = self.choose_source_for_target(target)
        target.write_values([
            target.type.scalar.convert_result(a + b)
            for a, b in zip(target.read_values(), source.read_values())
        ])
        return f"{target.text} += {source.text};"

    def generate_branch(self):
        target = self.choose_target()
        sources = [self.choose_source_for_target(target) for _ in range(2)]
        source_index = self.rng.randrange(2)
        target.write_values(sources[source_index].read_values())
        if isinstance(target.type, Numeric) and self.rng.random() < 0.5:
            return f"{target.text} = N[{source_index}] ? {sources[1].text} : {sources[0].text};"
        return (f"if (N[{source_index}]) {target.text} = {sources[1].text}; "
                f"else {target.text} = {sources[0].text};")

    def generate_loop(self):
        target = self.choose_target()
        count = get_extent(target.type)
        if count < 2:
            raise RejectedCandidate
        source = self.choose_source_for_target(target)
        self.avoid_dxc_subscript_bugs(target)
        self.avoid_dxc_subscript_bugs(source)
        for index in range(count):
            target_element = target.get_element(index, "i")
            source_element = source.get_element(count - 1 - index, f"{count - 1} - i")
            target_element.write_values(source_element.read_values())
        bound = self.rng.choice([f"{count}", f"N[{count}]"])
        return f"for (uint i = 0; i < {bound}; ++i) {target_element.text} = {source_element.text};"

    def generate_call(self):
        """Passes a subobject as an out or inout argument to a function that assigns to it."""
        target, name = self.choose_target(0.4), self.create_name("set")
        if isinstance(target.type, BitField):
            raise RejectedCandidate
        parameter = replace(target, text="whole")
        member = self.choose_subobject(parameter, 0.4)
        source = self.choose_source_for_target(member)
        if isinstance(member.type, BitField):
            raise RejectedCandidate
        member.write_values(source.read_values())
        direction = "out" if member.text == "whole" else "inout"
        parameters = [remove_orientation(subobject.type).declare(text)
                      for subobject, text in ((parameter, "whole"), (member, "part"))]
        self.functions.append(
            f"void {name}({direction} {', '.join(parameters)}) {{ {member.text} = part; }}")
        return f"{name}({target.text}, {source.text});"

    def generate_method_call(self):
        """Calls a method that returns a member."""
        source = self.choose_any_source()
        if not isinstance(source.type, Struct):
            raise RejectedCandidate
        member = self.rng.choice(list(source.get_members()))
        target, name = self.choose_source(member.type), self.create_name("get")
        if (not target.variable.is_writable or target.variable.raw_offset or not member.leaf_indices
                or isinstance(member.type, (Array, BitField))):
            raise RejectedCandidate
        target.write_values(member.read_values())
        field = member.text.rsplit(".", 1)[1]
        source.type.methods.append(f"{member.type.name} {name}() {{ return {field}; }}")
        return f"{target.text} = {source.text}.{name}();"

    def generate_atomic(self):
        target = self.choose_target(0)
        if (target.type.name not in ("int", "uint") or "_m" in target.text
                or target.variable.memory not in ("rw", "groupshared")):
            raise RejectedCandidate
        name, function = self.rng.choice(
            [("Add", int.__add__), ("Xor", int.__xor__), ("Min", min), ("Max", max)])
        value = self.rng.randrange(1, 100)
        target.write_values([function(target.read_values()[0], value)])
        return f"Interlocked{name}({target.text}, {target.type.scalar.format_literal(value)});"

    def generate_byte_address_store(self):
        for variable in self.variables:
            if variable.memory == "rwbytes":
                self.accessed_variables.add(variable)
                source = self.choose_source(variable.type)
                if self.is_dxc_compatible and "-Od" in self.flags:
                    raise RejectedCandidate
                self.choose_root(variable).write_values(source.read_values())
                return (f"{variable.text}.Store<{variable.type.name}>({variable.raw_offset}, "
                        f"{source.text});")
        raise RejectedCandidate

    def generate_copy_to_base(self):
        target = self.choose_target(0.5)
        if not isinstance(target.type, Struct) or not target.type.base:
            raise RejectedCandidate
        source = self.choose_source(target.type.base)
        target.write_values(source.read_values())
        return f"({source.type.name}){target.text} = {source.text};"
