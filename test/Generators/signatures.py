"""Generates vertex and pixel shaders with random inputs and outputs."""

import itertools
import random
from dataclasses import dataclass

from interfaces import Shader

INTERPOLATION_MODIFIERS = ["linear", "centroid", "sample", "noperspective", "nointerpolation",
                           "noperspective centroid", "noperspective sample"]
# The type, semantic and minimum shader model of the system values of each stage and direction.
LAYER_VALUES = [("uint", "SV_RenderTargetArrayIndex", 0), ("uint", "SV_ViewportArrayIndex", 0)]
SYSTEM_VALUES = {
    ("vs", "input"): [("uint", "SV_VertexID", 0), ("uint", "SV_InstanceID", 0),
                      ("uint", "SV_ViewID", 1), ("int", "SV_StartVertexLocation", 8),
                      ("uint", "SV_StartInstanceLocation", 8)],
    ("vs", "output"): [*LAYER_VALUES, ("uint", "SV_ShadingRate", 4)],
    ("ps", "input"): [*LAYER_VALUES, ("bool", "SV_IsFrontFace", 0), ("uint", "SV_SampleIndex", 0),
                      ("uint", "SV_PrimitiveID", 0), ("uint", "SV_Coverage", 0),
                      ("uint", "SV_ViewID", 1), ("float3", "SV_Barycentrics", 1),
                      ("uint", "SV_ShadingRate", 4)],
    ("ps", "output"): [("uint", "SV_Coverage", 0), ("uint", "SV_StencilRef", 0)],
}
MAX_ROW_COUNT = 22


@dataclass
class Leaf:
    type_name: str
    semantic: str
    length: int = 0  # Zero unless it is an array.
    prefix: str = ""  # Attributes and modifiers.
    location_count: int = 0  # Zero for a system value.
    location: int = None

    def declare(self, name, direction=""):
        attribute = "" if self.location is None else f"[[vk::location({self.location})]] "
        bounds = f"[{self.length}]" if self.length else ""
        return (f"{attribute}{direction}{self.prefix}{self.type_name} {name}{bounds}"
                f" : {self.semantic}")


@dataclass
class Struct:
    type_name: str
    members: list
    base: "Struct" = None

    def declare(self, name, direction=""):
        return f"{direction}{self.type_name} {name}"


def iterate_leaves(node, expression):
    """Yields each leaf with the expression that names it."""
    if isinstance(node, Leaf):
        yield node, expression
        return
    if node.base:
        yield from iterate_leaves(node.base, expression)
    for name, member in node.members:
        yield from iterate_leaves(member, f"{expression}.{name}")


class Generator:
    def __init__(self, seed, target):
        self.is_spirv = target == "spirv"
        self.random = random.Random(f"signatures {seed}")
        self.stage = self.random.choice(["vs", "ps"])
        self.minor = self.random.choice([0, 1, 2, 4, 6, 8])
        self.has_16_bits = self.minor >= 2 and self.choose_bool(0.25)
        self.name_counter = itertools.count()
        self.shader = Shader(f"{self.stage}_6_{self.minor}", [], [], [])

    def choose_bool(self, probability):
        return self.random.random() < probability

    def choose_scalar(self):
        # DXC packs different types into one location, which Vulkan forbids.
        if self.is_spirv and "-pack-optimized" in self.shader.flags:
            return "float" if self.has_16_bits or self.choose_bool(0.7) else "min16float"
        narrow_scalars = (["half", "int16_t", "uint16_t"]
                          if self.has_16_bits else ["half", "min16float", "min16int", "min16uint"])
        # DXC's SPIR-V is invalid for a bool in an array or an out parameter.
        integer_scalars = ["int", "uint", "uint" if self.is_spirv else "bool"]
        return self.random.choice(["float"] * 8 + integer_scalars + narrow_scalars)

    def create_user_leaf(self, is_interpolated):
        """Returns the leaf, and an upper bound on its number of rows."""
        scalar = self.choose_scalar()
        name = self.random.choice(["TEXCOORD", "Color", "normal", "DATA_"])
        semantic = self.random.choice([f"{name}{20 * next(self.name_counter) + 20}",
                                       f"{name}{next(self.name_counter)}X"])
        leaf = Leaf(scalar + self.random.choice(["", "", "1", "2", "2", "3", "4"]), semantic,
                    self.random.choice([0] * 8 + [1, 2, 3]), location_count=1)
        row_count = 1
        if scalar in ("float", "half") and self.choose_bool(0.2):
            rows, columns = self.random.randint(1, 4), self.random.randint(1, 4)
            leaf.type_name = f"{scalar}{rows}x{columns}"
            leaf.prefix = self.random.choice(["", "", "row_major ", "column_major "])
            leaf.location_count, row_count = rows, max(rows, columns)
        if is_interpolated and self.choose_bool(0.4):
            is_float = "float" in scalar or scalar == "half"
            modifiers = INTERPOLATION_MODIFIERS if is_float else ["nointerpolation"]
            leaf.prefix += self.random.choice(modifiers) + " "
        leaf.location_count *= leaf.length or 1
        return leaf, row_count * (leaf.length or 1)

    def create_targets(self):
        leaves, index = [], 0
        while index < 7 and self.choose_bool(0.7):
            index += self.choose_bool(0.2)
            length = 2 if index < 7 and self.choose_bool(0.15) else 0
            scalar = self.choose_scalar().replace("bool", "uint")
            suffix = index if index or self.choose_bool(0.5) else ""
            type_name = f"{scalar}{self.random.randint(1, 4)}"
            leaves.append(Leaf(type_name, f"SV_Target{suffix}", length))
            index += length or 1
        if self.choose_bool(0.3):
            leaves.append(Leaf("float", self.random.choice(
                ["SV_Depth", "SV_DepthLessEqual", "SV_DepthGreaterEqual"])))
        return leaves

    def create_distances(self):
        widths = [self.random.randint(1, 4) for _ in range(self.random.choice([0, 0, 0, 1, 2]))]
        return [Leaf(f"float{width}".removesuffix("1"),
                     f"SV_{self.random.choice(['Clip', 'Cull'])}Distance{index}")
                for index, width in enumerate(widths)]

    def create_leaves(self, direction):
        signature_point = self.stage, direction
        is_interpolated = signature_point in (("vs", "output"), ("ps", "input"))
        leaves = [
            Leaf(type_name, semantic)
            for type_name, semantic, minor in SYSTEM_VALUES[signature_point]
            if minor <= self.minor and self.choose_bool(0.15)
        ]
        if is_interpolated:
            leaves += self.create_distances()
            if self.choose_bool(0.7):
                # DXC requires this of a pixel shader that writes a conservative depth.
                prefix = "noperspective centroid " if self.stage == "ps" else ""
                leaves.append(Leaf("float4", "SV_Position", prefix=prefix))
        if signature_point == ("ps", "output"):
            leaves += self.create_targets()
        else:
            total_row_count = 0
            for _ in range(self.random.randint(0, 7)):
                leaf, row_count = self.create_user_leaf(is_interpolated)
                total_row_count += row_count
                if total_row_count <= MAX_ROW_COUNT:
                    leaves.append(leaf)
        for leaf in leaves:
            leaf.semantic = self.random.choice([str, str, str, str.upper, str.lower])(leaf.semantic)
        self.random.shuffle(leaves)
        if self.choose_bool(0.3):
            self.assign_locations([leaf for leaf in leaves if leaf.location_count])
        return leaves

    def assign_locations(self, leaves):
        location = 0
        for leaf in self.random.sample(leaves, len(leaves)):
            leaf.location = location + self.choose_bool(0.3)
            location = leaf.location + leaf.location_count

    def group_leaves(self, leaves, depth=0):
        """Returns leaves and structs that hold the given leaves in order."""
        nodes = []
        while leaves:
            if depth < 3 and self.choose_bool(0.4 / (depth + 1)):
                count = self.random.randint(1, len(leaves))
                nodes.append(self.create_struct(leaves[:count], depth + 1))
            else:
                count = 1
                nodes.append(leaves[0])
            leaves = leaves[count:]
        return nodes

    def create_struct(self, leaves, depth):
        base_count = self.random.randrange(len(leaves)) if self.choose_bool(0.25) else 0
        base = self.create_struct(leaves[:base_count], depth + 1) if base_count else None
        members = [(f"m{next(self.name_counter)}", node)
                   for node in self.group_leaves(leaves[base_count:], depth)]
        node = Struct(f"S{next(self.name_counter)}", members, base)
        self.shader.lines += [
            f"struct {node.type_name}{f' : {base.type_name}' if base else ''} {{",
            *(f"  {member.declare(name)};" for name, member in members), "};"]
        return node

    def declare_struct_with_semantic(self, name):
        """The members take consecutive indices of the parameter's semantic."""
        type_name = f"S{next(self.name_counter)}"
        self.shader.lines += [f"struct {type_name} {{", *(
            f"  float{self.random.randint(1, 4)} m{index};"
            for index in range(self.random.randint(1, 3))), "};"]
        return f"{type_name} {name} : {name.upper()}{self.random.choice(['', '2'])}"

    def expect_leaf(self, leaf, direction, is_used):
        semantic = leaf.semantic.upper()
        expected = self.shader.expected
        if leaf.location_count or semantic.startswith("SV_TARGET"):
            expected["dxil"][direction, semantic + "0" * (not semantic[-1].isdigit())] = ""
        # -pack-optimized splits each array and matrix into variables with other names.
        if "-pack-optimized" in self.shader.flags:
            return
        key = "location", f"{direction.removesuffix('put').upper()}.VAR.{semantic}"
        if semantic.startswith("SV_TARGET"):
            expected["spirv"][key] = f"Location {semantic.removeprefix('SV_TARGET') or 0}"
        elif leaf.location_count and not is_used:
            expected["spirv"][key] = None
        elif leaf.location_count:
            expected["spirv"][key] = "" if leaf.location is None else f"Location {leaf.location}"

    def choose_flags(self):
        options = {"-pack-optimized": 0.25, "-Zpr": 0.2, "-enable-16bit-types": self.has_16_bits}
        self.shader.flags = [flag for flag in options if self.choose_bool(options[flag])]
        if self.choose_bool(0.5):
            self.shader.spirv_flags = [f"-fspv-target-env=vulkan1.{self.random.randint(1, 3)}"]

    def generate(self):
        self.choose_flags()
        parameters, reads, writes = [], [], []
        inputs, outputs = self.create_leaves("input"), self.create_leaves("output")
        if not any("EQUAL" in leaf.semantic.upper() for leaf in outputs):
            for leaf in inputs:
                if leaf.semantic.upper() == "SV_POSITION" and self.choose_bool(0.8):
                    leaf.prefix = ""
        has_results = bool(outputs)
        for index, node in enumerate(self.group_leaves(inputs)):
            parameters.append(node.declare(f"in{index}"))
            for leaf, expression in iterate_leaves(node, f"in{index}"):
                is_read = has_results and self.choose_bool(0.75)
                self.expect_leaf(leaf, "input", is_read)
                subscript = f"[{self.random.randrange(leaf.length)}]" if leaf.length else ""
                reads += [f"  sum += (float){expression}{subscript};"] * is_read
        if all(leaf.location is None for leaf in inputs) and self.choose_bool(0.15):
            parameters.append(self.declare_struct_with_semantic("shared_semantic"))
            reads.append("  sum += (float)shared_semantic.m0;")

        if self.stage == "vs" and self.choose_bool(0.1):
            self.shader.lines.append(
                'struct Sprite { [[vk::builtin("PointSize")]] float size : PSIZE; };')
            parameters.append("out Sprite sprite")
            writes.append("  sprite.size = sum;")
        if self.stage == "vs" and self.choose_bool(0.15) and all(
                leaf.location is None for leaf in inputs + outputs):
            parameters.insert(self.random.randint(0, len(parameters)), "inout float2 both : BOTH")
            writes.append("  both *= sum;")
        nodes = self.group_leaves(outputs)
        header, footer = "void main(", ") {"
        for index, node in enumerate(nodes):
            for leaf, _ in iterate_leaves(node, ""):
                self.expect_leaf(leaf, "output", True)
            length = getattr(node, "length", 0)
            value = f"({node.type_name}{f'[{length}]' * bool(length)})sum"
            if index == len(nodes) - 1 and not length and self.choose_bool(0.7):
                header, _, semantic = node.declare("main(").partition(" : ")
                footer = f") : {semantic} {{" if semantic else footer
                writes.append(f"  return {value};")
            else:
                parameters.insert(self.random.randint(0, len(parameters)),
                                  node.declare(f"out{index}", "out "))
                writes.append(f"  out{index} = {value};")
        self.shader.lines += [
            header, *(f"  {', ' * bool(index)}{text}" for index, text in enumerate(parameters)),
            footer, "  float sum = 1;", *reads, *writes, "}"]
        return self.shader


def generate_shader(seed, target):
    return Generator(seed, target).generate()
