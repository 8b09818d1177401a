"""Generates shaders whose attributes vary in position, scope and argument expressions."""

import itertools
import random

from interfaces import Shader

RESOURCES = [("RWBuffer<float>", "{}[0] = sum;"), ("Texture2D<float>", "sum += {}[uint2(0, 0)];"),
             ("ByteAddressBuffer", "sum += {}.Load(0);"),
             ("RWStructuredBuffer<uint>", "{}[0] = sum;")]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(f"attributes {seed}")
        self.stage = self.random.choice(["cs", "cs", "vs", "ps"])
        self.shader = Shader(f"{self.stage}_6_8", [], [], [])
        self.expected = self.shader.expected
        self.lines, self.uses = self.shader.lines, []
        self.name_counter = itertools.count()
        self.free_bindings = self.random.sample(range(40), 40)
        self.namespaces = []

    def choose_bool(self, probability):
        return self.random.random() < probability

    def create_name(self, prefix):
        return f"{prefix}{next(self.name_counter)}"

    def qualify_name(self, name):
        return "::".join([*self.namespaces, name])

    def declare_constant(self, value, is_operand):
        """Declares a constant in the current scope, and returns an expression equal to `value`."""
        name = self.create_name("Constant")
        declaration, expression = self.random.choice([
            (f"static const int {name} = {value};", name),
            (f"static const uint {name} = {value + 1} - 1;", name),
            (f"enum {{ {name} = {value} }};", f"(int){name}" if is_operand else name),
            (f"enum class {name} {{ Before = {value - 1}, Value }};", f"(int){name}::Value"),
            (f"namespace {name} {{ static const int Value = {value}; }}", f"{name}::Value"),
            (f"struct {name} {{ static const int Value = {value}; }};", f"{name}::Value"),
            (f"template <int N> struct {name} {{ static const int Value = N - 2; }};",
             f"{name}<{value + 2}>::Value"),
            (f"#define {name} {value}", name)])
        self.lines.append(declaration)
        return expression

    def generate_constant_expression(self, value, depth=0):
        if depth > 1 or self.choose_bool(0.3):
            return self.random.choice([str(value), f"{value}u", hex(value), f"0{value:o}"])
        if self.choose_bool(0.5):
            return self.declare_constant(value, is_operand=depth > 0)
        literal = self.random.randint(1, 3)
        mask = (1 << value.bit_length()) - 1
        pattern, operand = self.random.choice([
            (f"{{}} - {literal}", value + literal), (f"{{}} / {literal}", value * literal),
            (f"{{}} >> {literal}", value << literal), (f"{{}} & {mask}", value + mask + 1),
            (f"{{}} ^ {literal}", value ^ literal),
            (f"{{}} % {value + literal}", 2 * value + literal),
            ("~~{}", value), ("{} + sizeof(float) - 4", value),
            (f"{literal} > 2 ? {{0}} : {{0}}", value), ("(uint){}", value), ("int({})", value)])
        text = pattern.format(self.generate_constant_expression(operand, depth + 1))
        return f"({text})" if depth else text

    def format_attributes(self, attributes):
        if self.choose_bool(0.5):
            return f"[[{', '.join(attributes)}]]"
        return " ".join(f"[[{attribute}]]" for attribute in attributes)

    def create_binding(self, names):
        binding, descriptor_set = self.free_bindings.pop(), self.random.choice([0, 0, 1, 3])
        arguments = [binding, descriptor_set][:2 if descriptor_set or self.choose_bool(0.3) else 1]
        for name in names:
            self.expected["spirv"]["binding", name] = f"binding {binding} set {descriptor_set}"
        argument_list = ", ".join(map(self.generate_constant_expression, arguments))
        return f"vk::binding({argument_list})", descriptor_set

    def declare_resources(self):
        type_name, use = self.random.choice(RESOURCES)
        names = [self.create_name("Resource") for _ in range(self.random.choice([1, 1, 2, 3]))]
        self.uses += [use.format(self.qualify_name(name)) for name in names]
        if self.choose_bool(0.5):
            attribute, descriptor_set = self.create_binding(names)
            attributes = [attribute]
            if type_name.startswith("RWStructured") and len(names) == 1:
                binding = self.free_bindings.pop()
                attributes.append(
                    f"vk::counter_binding({self.generate_constant_expression(binding)})")
                self.uses.append(f"sum += {self.qualify_name(names[0])}.IncrementCounter();")
                self.expected["spirv"]["binding", f"counter.var.{names[0]}"] = (
                    f"binding {binding} set {descriptor_set}")
            self.random.shuffle(attributes)
            line = f"{self.format_attributes(attributes)} {type_name} {', '.join(names)};"
        else:
            declarators = [f"{name} [[{self.create_binding([name])[0]}]]" if self.choose_bool(0.8)
                           else name for name in names]
            line = f"{type_name} {', '.join(declarators)};"
        self.lines.append(line)

    def declare_block(self):
        name, member = self.create_name("Block"), self.create_name("member")
        attribute, _ = self.create_binding([name])
        self.lines.append(f"[[{attribute}]] cbuffer {name} {{ float {member}; }}")
        # DXC declares a cbuffer's members in the global scope, even inside a namespace.
        self.uses.append(f"sum += {member};")

    def declare_offsets(self):
        type_name, name = self.create_name("Element"), self.create_name("Buffer")
        offset = 4 * self.random.randint(1, 12)
        member = self.random.choice(["[[vk::offset({0})]] {1} second",
                                     "{1} second [[vk::offset({0})]]"])
        if self.choose_bool(0.4):
            declaration = "template <typename T> struct {} {{ T first; {}; }};".format(
                type_name, member.format(self.generate_constant_expression(offset), "T"))
            type_name += "<float> "
        else:
            declaration = "struct {} {{ float first; {}; }};".format(
                type_name, member.format(self.generate_constant_expression(offset), "float"))
        attribute, _ = self.create_binding([name])
        self.lines += [declaration, f"[[{attribute}]] ConstantBuffer<{type_name}> {name};"]
        self.uses.append(f"sum += {self.qualify_name(name)}.second;")
        position = self.expected["spirv"]["binding", name]
        self.expected["spirv"]["descriptor", position] = (
            f"{{Float(32) Offset 0, Float(32) Offset {offset}}}")

    def declare_specialization_constant(self):
        name, constant_id = self.create_name("Setting"), self.free_bindings.pop()
        type_name, value, expected = self.random.choice([
            ("int", "-3", "OpSpecConstant -3"), ("uint", "7", "OpSpecConstant 7"),
            ("float", "1.5", "OpSpecConstant 1.5"), ("bool", "true", "OpSpecConstantTrue")])
        attribute = f"[[vk::constant_id({self.generate_constant_expression(constant_id)})]]"
        self.lines.append(self.random.choice([f"{attribute} const {type_name} {name} = {value};",
                                              f"const {type_name} {name} {attribute} = {value};"]))
        self.uses.append(f"sum += {self.qualify_name(name)};")
        self.expected["spirv"]["constant", str(constant_id)] = expected

    def declare_namespace(self):
        """Declares a namespace with a constant that shadows one in the enclosing scope."""
        constant, name = self.create_name("Hidden"), self.create_name("Resource")
        binding = self.free_bindings.pop()
        self.namespaces.append(self.create_name("scope"))
        self.lines += [f"static const int {constant} = 99;", f"namespace {self.namespaces[-1]} {{",
                       f"static const int {constant} = {binding};",
                       f"[[vk::binding({constant})]] Buffer<float> {name};"]
        self.uses.append(f"sum += {self.qualify_name(name)}[0];")
        self.expected["spirv"]["binding", name] = f"binding {binding} set 0"
        self.declare_items(1)
        self.lines.append("}")
        self.namespaces.pop()

    def declare_items(self, count):
        generators = [self.declare_resources] * 3 + [
            self.declare_block, self.declare_offsets, self.declare_specialization_constant]
        for _ in range(count):
            self.random.choice(generators + [self.declare_namespace] * (len(self.namespaces) < 2))()

    def declare_compute_entry(self):
        threads = [self.random.randint(1, 8) for _ in range(3)]
        keyword = self.random.choice(["numthreads", "numthreads", "NumThreads", "NUMTHREADS"])
        attributes = [f"[{keyword}({', '.join(map(self.generate_constant_expression, threads))})]"]
        self.expected["dxil"]["stage", "threads"] = " ".join(map(str, threads))
        self.expected["spirv"]["stage", "LocalSize"] = " ".join(map(str, threads))
        if self.choose_bool(0.3):
            size = self.random.choice([8, 16, 32])
            attributes.append(f"[WaveSize({self.generate_constant_expression(size)})]")
            self.expected["dxil"]["stage", "wave size"] = str(size)
        attributes += ['[shader("compute")]'] * self.choose_bool(0.2)
        self.random.shuffle(attributes)
        self.lines += ["RWBuffer<float> Result;", *attributes, "void main() {"]
        self.uses.append("Result[0] = sum;")

    def create_located_declarator(self, name, direction, location):
        attribute = f"[[vk::location({self.generate_constant_expression(location)})]]"
        self.expected["spirv"]["location", f"{direction}.VAR.{name.upper()}"] = (
            f"Location {location}")
        return self.random.choice([f"{attribute} float {name} : {name.upper()}",
                                   f"float {name} {attribute} : {name.upper()}"])

    def declare_graphics_entry(self):
        locations = self.random.sample(range(12), 3)
        member = self.create_located_declarator("member", "IN", locations[0])
        parameters = ["Inputs inputs", self.create_located_declarator("plain", "IN", locations[1])]
        self.random.shuffle(parameters)
        attributes = [f"vk::location({self.generate_constant_expression(locations[2] % 4)})"]
        semantic = "SV_TARGET" if self.stage == "ps" else "RESULT"
        self.expected["spirv"]["location", f"OUT.VAR.{semantic}"] = f"Location {locations[2] % 4}"
        self.lines += [f"struct Inputs {{ {member}; }};", self.format_attributes(attributes)]
        if self.stage == "ps" and self.choose_bool(0.4):
            self.lines.append(self.random.choice(["[earlydepthstencil]", "[EarlyDepthStencil]"]))
            self.expected["spirv"]["stage", "EarlyFragmentTests"] = ""
        self.lines.append(f"float main({', '.join(parameters)}) : {semantic} {{")
        self.uses.append("return sum + inputs.member + plain;")

    def generate(self):
        self.declare_items(self.random.randint(1, 4))
        (self.declare_compute_entry if self.stage == "cs" else self.declare_graphics_entry)()
        self.lines += [*(f"  {line}" for line in ["float sum = 1;", *self.uses]), "}"]
        return self.shader


def generate_shader(seed, target):
    """Both targets get the same shader."""
    return Generator(seed).generate()
