"""Reads the interface of a compiled shader: the properties that an application depends on.

An interface is a dictionary of properties. Each key is a pair of a category and a name, such as
("binding", "Albedo"), and each value is a string.
"""

import collections
import re
import struct
import subprocess
from dataclasses import dataclass, field

import containers


@dataclass
class Shader:
    """A generated shader, and the expected properties of its interface on each target."""
    profile: str
    lines: list
    flags: list  # Each is an option with its values.
    spirv_flags: list
    # A value of None means that the property must be absent.
    expected: dict = field(default_factory=lambda: {"dxil": {}, "spirv": {}})

    def get_arguments(self, target):
        flags = self.flags + (["-spirv", *self.spirv_flags] if target == "spirv" else [])
        return ["-T", self.profile, *" ".join(flags).split()]

    def get_text(self, target):
        return "\n".join([f"// ARGS: {' '.join(self.get_arguments(target))}", *self.lines, ""])


BINDING_ROW = re.compile(r"^; (\S+) +(cbuffer|texture|sampler|UAV) *(\S+) +(\S+) +[A-Z]+\d+ *"
                         r"[a-z]+(\d+)(?:,space(\d+))? *(\d+|unbounded)$", re.MULTILINE)
STAGE_PIXEL, STAGE_VERTEX, STAGE_COMPUTE = 0, 1, 5


def read_string(data, offset):
    return data[offset:data.index(0, offset)].decode()


def read_signature(part, category):
    row_count, start = struct.unpack_from("<II", part)
    for name, index, system_value, component, register, mask, precision in struct.iter_unpack(
            "<4xIIIIiB3xI", part[start:start + 32 * row_count]):
        yield ((category, f"{read_string(part, name).upper()}{index}"),
               f"register {register} mask {mask:04b} type {component} precision {precision} "
               f"system value {system_value}")


def read_pipeline_state(part):
    """Yields the stage's properties and each signature element's interpolation from PSV0."""
    info_size, = struct.unpack_from("<I", part)
    info = part[4:4 + info_size]
    stage, input_count, output_count = struct.unpack_from("<B3xBB", info, 24)
    if stage == STAGE_COMPUTE:
        yield ("stage", "threads"), "{} {} {}".format(*struct.unpack_from("<3I", info, 36))
        yield ("stage", "wave size"), "{} {}".format(*struct.unpack_from("<2I", info, 16))
    elif stage == STAGE_PIXEL:
        yield ("stage", "writes depth, runs per sample"), f"{info[0]} {info[1]}"
    elif stage == STAGE_VERTEX:
        yield ("stage", "writes position"), str(info[0])
    offset = 4 + info_size

    def read_word():
        nonlocal offset
        offset += 4
        return struct.unpack_from("<I", part, offset - 4)[0]

    resource_count = read_word()
    for unit_size in (resource_count, 1, 4):  # The tables of resources, strings and indices.
        table_size = unit_size and read_word() * unit_size
        offset += table_size
    element_size = input_count + output_count and read_word()
    for index in range(input_count + output_count):
        row_count, row, columns, kind, component, mode = struct.unpack_from(
            "<8x6B", part, offset + index * element_size)
        # The order of the elements has no effect, so each is named by its position.
        direction = "input" if index < input_count else "output"
        yield (("element", f"{direction} kind {kind} row {row} columns {columns:#x}"),
               f"rows {row_count} type {component} interpolation {mode}")


def read_dxil_interface(path):
    """Reads the container at `path`, and the resource names from its disassembly in NAME.txt."""
    parts = containers.read_parts(path.read_bytes())
    interface = {}
    for name, kind, element, dimension, register, space, count in BINDING_ROW.findall(
            path.with_suffix(".txt").read_text()):
        interface["binding", name] = f"register {register} space {space or 0}"
        interface["resource", name] = f"{kind} {element} {dimension} count {count}"
    interface.update(read_signature(parts["ISG1"], "input"))
    interface.update(read_signature(parts["OSG1"], "output"))
    interface.update(read_pipeline_state(parts["PSV0"]))
    interface["stage", "root signature"] = parts.get("RTS0", b"").hex()
    return interface


# Every Vulkan device has the capabilities on the first two lines. Vulkan requires those on the last
# line in cases where DXC omits them.
IGNORED_CAPABILITIES = re.compile(
    r"Shader|Matrix|InputAttachment|(Sampled|Image)(1D|Buffer)|ImageQuery|DerivativeControl|"
    r"StorageImageExtendedFormats|"
    r"\w+NonUniformIndexing|\w+WithoutFormat|SampledCubeArray")
INTERPOLATION = {"Flat", "NoPerspective", "Centroid", "Sample", "PerVertexKHR"}
LAYOUT = {"Offset", "ArrayStride", "MatrixStride", "RowMajor", "ColMajor"}
# Several variables may share a binding.
TYPE_SEPARATOR = " and "


def split_types(descriptor):
    return set(descriptor.split(TYPE_SEPARATOR)) if descriptor else set()


class SPIRVModule:
    def __init__(self, path):
        self.definitions, self.names, self.interface = {}, {}, {}
        self.decorations = collections.defaultdict(dict)
        self.interface["requirement", "version"] = f"1.{path.read_bytes()[5]}"
        text = subprocess.check_output(["spirv-dis", "--raw-id", "--no-header", path], text=True)
        for tokens in map(str.split, text.replace('"', "").splitlines()):
            self.read_instruction(tokens)
        for result, (opcode, *operands) in self.definitions.items():
            if opcode == "OpVariable":
                self.read_variable(result, *operands[:2])
            elif "SpecId" in self.decorations[result]:
                self.interface["constant", self.decorations[result]["SpecId"]] = " ".join(
                    [opcode, *operands[1:]])

    def read_instruction(self, tokens):
        match tokens:
            case [result, "=", *definition]:
                self.definitions[result] = definition
            case ["OpCapability" | "OpExtension", name] if not IGNORED_CAPABILITIES.fullmatch(name):
                self.interface["requirement", name] = "required"
            case ["OpEntryPoint", model, _, name, *_]:
                self.interface["stage", "entry point"] = f"{model} {name}"
            case ["OpExecutionMode", _, mode, *operands]:
                self.interface["stage", mode] = " ".join(operands)
            case ["OpName", target, name]:
                self.names[target] = name
            case ["OpDecorate", target, name, *operands]:
                self.decorations[target][name] = " ".join(operands)
            case ["OpMemberDecorate", target, member, name, *operands]:
                self.decorations[target, int(member)][name] = " ".join(operands)

    def format_decorations(self, target, names):
        return "".join(f" {name} {value}".rstrip()
                       for name, value in sorted(self.decorations[target].items()) if name in names)

    def format_type(self, type_id):
        opcode, *operands = self.definitions[type_id]
        if opcode == "OpConstant":
            return operands[1]
        if opcode == "OpTypeStruct":
            return "{" + ", ".join(
                self.format_type(member) + self.format_decorations((type_id, index), LAYOUT)
                for index, member in enumerate(operands)) + "}"
        if opcode == "OpTypeInt":  # Signedness changes no layout.
            del operands[1]
        if opcode == "OpTypeImage":  # Vulkan ignores the Depth operand.
            del operands[2]
        parts = (self.format_type(token) if token.startswith("%") else token for token in operands)
        return (f"{opcode.removeprefix('OpType')}({' '.join(parts)})"
                + self.format_decorations(type_id, LAYOUT))

    def read_variable(self, result, pointer_type, storage_class):
        decorations, name = self.decorations[result], self.names.get(result, result)
        type_id = self.definitions[pointer_type][2]
        if "BuiltIn" in decorations:
            category = "built-in input" if storage_class == "Input" else "output"
            self.interface[category, decorations["BuiltIn"]] = (
                self.format_type(type_id) if "Distance" in decorations["BuiltIn"] else "built-in")
        elif "Location" in decorations:
            position = self.format_decorations(result, {"Location", "Index", "Component"}).strip()
            # Only a pixel shader's inputs decide how a value is interpolated.
            modes = INTERPOLATION if storage_class == "Input" else ()
            if "Int(" in self.format_type(type_id):  # DXC omits Flat on arrays of integers.
                modes = ()
            self.interface["location", name.upper()] = position
            self.interface[storage_class.lower(), position] = (
                self.format_type(type_id) + self.format_decorations(result, modes))
        elif storage_class == "PushConstant":
            self.interface["descriptor", "push constants"] = self.format_type(type_id)
        elif "Binding" in decorations:
            position = f"binding {decorations['Binding']} set {decorations['DescriptorSet']}"
            self.interface["binding", name] = position
            types = split_types(self.interface.get(("descriptor", position)))
            types.add(self.format_type(type_id))
            self.interface["descriptor", position] = TYPE_SEPARATOR.join(sorted(types))


def read_spirv_interface(path):
    return SPIRVModule(path).interface


def is_compatible(target, key, dxfold_value, dxc_value, preserves_bindings):
    """Returns whether an application written for `dxc_value` also works with `dxfold_value`."""
    category, name = key
    if dxfold_value == dxc_value or target == "dxil":
        return dxfold_value == dxc_value
    if name == "version":
        return dxfold_value < dxc_value
    # A variable's name may differ, and the application supplies no built-in input.
    if category in ("binding", "location", "built-in input"):
        return dxfold_value is None or dxc_value is None
    if category == "descriptor":
        return split_types(dxfold_value) <= split_types(dxc_value) and not preserves_bindings
    return dxfold_value is None and category in ("requirement", "input", "constant")


def compare_with_dxc(target, dxfold_interface, dxc_interface, preserves_bindings):
    return {key: f"{dxfold_interface.get(key, 'absent')}; DXC has {dxc_interface.get(key, 'none')}"
            for key in sorted(dxfold_interface.keys() | dxc_interface.keys())
            if not is_compatible(target, key, dxfold_interface.get(key), dxc_interface.get(key),
                                 preserves_bindings)}


def compare_with_model(interface, expected):
    """Returns the differences. Each expected value must be a token prefix of the actual one."""
    def is_match(actual, value):
        return actual == value or None not in (actual, value) and (
            f"{actual} ".startswith(f"{value} ".lstrip()))

    return {key: f"{interface.get(key, 'absent')}; the model has {value}"
            for key, value in expected.items() if not is_match(interface.get(key), value)}
