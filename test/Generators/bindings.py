"""Generates shaders with random resource declarations, registers and binding flags."""

import itertools
import random
from dataclasses import dataclass

from interfaces import Shader


@dataclass(frozen=True)
class ResourceKind:
    type_name: str  # "{element}" is a random struct.
    register_class: str
    use: str  # A statement, in which "{}" is the resource.
    counter_use: str = ""

    @property
    def is_block(self):
        return self.type_name.startswith(("ConstantBuffer", "TextureBuffer"))


RESOURCE_KINDS = [
    ResourceKind("Texture1D<float>", "t", "sum += {}.Load(int2(0, 0));"),
    ResourceKind("Texture2D", "t", "sum += {}[uint2(0, 0)].x;"),
    ResourceKind("Texture2D<uint2>", "t", "sum += {}[uint2(0, 0)].y;"),
    ResourceKind("Texture2DArray<float3>", "t", "sum += {}[uint3(0, 0, 0)].x;"),
    ResourceKind("Texture2DMS<float4>", "t", "sum += {}.Load(int2(0, 0), 1).x;"),
    ResourceKind("Texture3D<int>", "t", "sum += {}[uint3(0, 0, 0)];"),
    ResourceKind("TextureCube<float4>", "t", "sum += {}.SampleLevel(Sampler, 1, 0).x;"),
    ResourceKind("TextureCubeArray<float>", "t", "sum += {}.SampleLevel(Sampler, 1, 0);"),
    ResourceKind("Buffer<float4>", "t", "sum += {}[0].x;"),
    ResourceKind("ByteAddressBuffer", "t", "sum += {}.Load(0);"),
    ResourceKind("StructuredBuffer<{element}>", "t", "sum += {}[0].value;"),
    ResourceKind("TextureBuffer<{element}>", "t", "sum += {}.value;"),
    ResourceKind("RWTexture1D<uint>", "u", "{}[0] = sum;"),
    ResourceKind("RWTexture2D<float4>", "u", "{}[uint2(0, 0)] = sum;"),
    ResourceKind("RWTexture2DArray<int2>", "u", "{}[uint3(0, 0, 0)] = sum;"),
    ResourceKind("RWTexture3D<unorm float4>", "u", "{}[uint3(0, 0, 0)] = sum;"),
    ResourceKind("RWBuffer<float2>", "u", "{}[0] = sum;"),
    ResourceKind("RWByteAddressBuffer", "u", "{}.Store(0, asuint(sum));"),
    *[ResourceKind("RWStructuredBuffer<{element}>", "u", "{}[0].value = sum;",
                   "sum += {}.IncrementCounter();")] * 3,
    ResourceKind("AppendStructuredBuffer<float>", "u", "{}.Append(sum);"),
    ResourceKind("ConsumeStructuredBuffer<uint>", "u", "sum += {}.Consume();"),
    *[ResourceKind("ConstantBuffer<{element}>", "b", "sum += {}.value;")] * 2,
    ResourceKind("SamplerState", "s", "sum += Image.SampleLevel({}, 0.5, 0);"),
    ResourceKind("SamplerComparisonState", "s", "sum += Image.SampleCmpLevelZero({}, 0.5, 0);"),
]
# DXC's SPIR-V back end flattens a struct only if all its members have these kinds.
MEMBER_KINDS = [kind for kind in RESOURCE_KINDS
                if "Texture" in kind.type_name and "Buffer" not in kind.type_name
                or kind.register_class == "s"]
LAYOUT_FLAGS = ["-fvk-use-dx-layout", "-fvk-use-gl-layout", "-fvk-use-scalar-layout"]


class Generator:
    def __init__(self, seed, target):
        self.is_dxil = target == "dxil"
        self.random = random.Random(f"bindings {seed}")
        self.stage = self.random.choice(["cs", "cs", "ps"])
        self.shader = Shader(f"{self.stage}_6_{self.random.choice([0, 2, 6, 8])}", [], [], [])
        self.name_counter = itertools.count()
        self.types, self.functions, self.uses = [], [], []
        self.next_registers, self.shifts = {}, {}
        self.next_vulkan_binding = 0
        self.explicit_probability = self.random.choice([0, 0.3, 0.6, 1])
        self.attribute_probability = self.random.choice([0, 0, 0.3])
        self.default_space = 0

    def choose_bool(self, probability):
        return self.random.random() < probability

    def create_name(self, prefix):
        return f"{prefix}{next(self.name_counter)}"

    def preserves_bindings(self):
        return "-fspv-preserve-bindings" in self.shader.spirv_flags

    def reserves_registers(self):
        return "-flegacy-resource-reservation" in self.shader.flags

    def allows_register(self, is_texture_buffer):
        """DXC would reserve a b register for a texture buffer's t register."""
        return not (self.is_dxil and is_texture_buffer and self.reserves_registers())

    def choose_flags(self):
        flags, spirv_flags = self.shader.flags, self.shader.spirv_flags
        if self.choose_bool(0.2):
            self.default_space = self.random.randint(0, 3)
            flags.append(f"-auto-binding-space {self.default_space}")
        flags += [
            flag for flag in ("-Zpr", "-flegacy-resource-reservation") if self.choose_bool(0.1)
        ]
        for register_class in "bstu" if self.choose_bool(0.4) else "":
            for space in self.random.choice([[], ["all"], [0], [0, 1]]):
                shift = self.shifts[register_class, space] = self.random.choice([2, 10, 100, 200])
                spirv_flags.append(f"-fvk-{register_class}-shift {shift} {space}")
        globals_binding = f"{self.random.randint(0, 5)} {self.random.randint(0, 2)}"
        options = {"-fvk-auto-shift-bindings": 0.4 if self.shifts else 0.05,
                   "-fspv-preserve-bindings": 0.2, "-fspv-reflect": 0.1,
                   f"-fvk-bind-globals {globals_binding}": 0.1,
                   self.random.choice(LAYOUT_FLAGS): 0.5,
                   f"-fspv-target-env=vulkan1.{self.random.randint(1, 3)}": 0.5}
        spirv_flags += [
            flag for flag, probability in options.items() if self.choose_bool(probability)
        ]

    def declare_member(self, depth=0):
        scalar = self.random.choice(["float", "float", "int", "uint", "bool"])
        type_name = scalar + self.random.choice(["", "", "2", "3", "4"])
        if self.choose_bool(0.2):
            type_name = (self.random.choice(["", "row_major ", "column_major "])
                         + f"float{self.random.randint(2, 4)}x{self.random.randint(2, 4)}")
        elif depth < 2 and self.choose_bool(0.15):
            type_name = self.declare_element(depth + 1)
        bounds = f"[{self.random.randint(1, 3)}]" if self.choose_bool(0.2) else ""
        return f"  {type_name} {self.create_name('m')}{bounds};"

    def declare_element(self, depth=0):
        members = [self.declare_member(depth) for _ in range(self.random.randint(0, 3))]
        members.insert(self.random.randint(0, len(members)), "  float value;")
        name = self.create_name("Element")
        self.types += [f"struct {name} {{", *members, "};"]
        return name

    def get_type_name(self, kind):
        has_element = "{" in kind.type_name
        return kind.type_name.format(element=has_element and self.declare_element())

    def choose_register(self, register_class, count, spaces=(0, 0, 0, 1, 2)):
        """Returns a free register and its space. A `count` of 0 (unbounded) gets a new space."""
        space = self.random.choice(spaces) if count else 10 + next(self.name_counter)
        register = self.next_registers.get((register_class, space), 0) + self.random.randint(0, 3)
        self.next_registers[register_class, space] = register + count
        return register, space

    def bind_resource(self, name, register_class, count, is_used, may_have_register=True):
        """Returns the attribute and the register clause, and records the expected bindings."""
        attribute = clause = ""
        dxil_binding = spirv_binding = ""
        if may_have_register and (not count or self.choose_bool(self.explicit_probability)):
            register, space = self.choose_register(register_class, count)
            has_space = space or self.default_space or self.choose_bool(0.2)
            clause = f" : register({register_class}{register}{f', space{space}' * bool(has_space)})"
            shift = self.shifts.get((register_class, space),
                                    self.shifts.get((register_class, "all"), 0))
            dxil_binding = f"register {register} space {space}"
            spirv_binding = f"binding {register + shift} set {space}"
        elif may_have_register and self.choose_bool(0.1):
            clause = f" : register(space{self.random.randint(0, 2)})"
        if self.choose_bool(self.attribute_probability):
            self.next_vulkan_binding += self.random.randint(1, 3)
            descriptor_set = self.random.randint(0, 3)
            attribute = f"[[vk::binding({self.next_vulkan_binding}, {descriptor_set})]] "
            spirv_binding = f"binding {self.next_vulkan_binding} set {descriptor_set}"
        self.shader.expected["dxil"]["binding", name] = dxil_binding if is_used else None
        if is_used or not self.preserves_bindings():
            self.shader.expected["spirv"]["binding", name] = spirv_binding if is_used else None
        return attribute, clause

    def use_resource(self, kind, type_name, expression):
        """Returns whether only the resource's counter is used."""
        uses_counter = kind.counter_use and self.choose_bool(0.5)
        statement = kind.counter_use if uses_counter else kind.use
        if self.choose_bool(0.15) and not kind.is_block:
            function = self.create_name("use")
            self.functions.append(f"void {function}({type_name} resource, inout float sum) "
                                  f"{{ {statement.format('resource')} }}")
            statement = function + "({}, sum);"
        self.uses.append(statement.format(expression))
        return uses_counter

    def declare_resource(self, is_in_block=False):
        # Inside a cbuffer, DXC's DXIL ignores register(), gives a ConstantBuffer no binding, and
        # may attach a counter to the wrong buffer.
        is_restricted = is_in_block and self.is_dxil
        kind = self.random.choice([kind for kind in RESOURCE_KINDS
                                   if not (is_restricted and (kind.is_block or kind.counter_use))])
        name = self.create_name("Resource")
        type_name = self.get_type_name(kind)
        is_used = self.choose_bool(0.8)
        may_have_register = not is_restricted and self.allows_register(
            is_texture_buffer=type_name.startswith("TextureBuffer"))
        count, bounds, subscript = 1, "", ""
        if not is_in_block and self.choose_bool(0.2):
            count = self.random.randint(1 if self.reserves_registers() else 0, 4)
            bounds, subscript = f"[{count or ''}]", f"[{self.random.randrange(count or 3)}]"
        attribute, clause = self.bind_resource(name, kind.register_class, count, is_used,
                                               may_have_register)
        if attribute and (kind.counter_use or "Append" in type_name) and self.choose_bool(0.5):
            self.next_vulkan_binding += 1
            attribute += f"[[vk::counter_binding({self.next_vulkan_binding})]] "
        if is_used and self.use_resource(kind, type_name, name + subscript):
            del self.shader.expected["spirv"]["binding", name]
        return [f"{attribute}{type_name} {name}{bounds}{clause};"]

    def declare_block(self, depth=0):
        keyword = "cbuffer" if depth or self.choose_bool(0.85) else "tbuffer"
        name, value = self.create_name("Block"), self.create_name("value")
        is_used = self.choose_bool(0.8)
        members = [[self.declare_member()] for _ in range(self.random.randint(0, 3))]
        members.append([f"  float {value};"])
        if keyword == "cbuffer" and self.choose_bool(0.2):
            members.append(self.declare_resource(is_in_block=True))
        # DXC's SPIR-V back end crashes on a nested cbuffer, or gives it no binding.
        if keyword == "cbuffer" and depth < 2 and self.choose_bool(0.15) and self.is_dxil:
            members.append(self.declare_block(depth + 1))
        self.random.shuffle(members)
        attribute, clause = self.bind_resource(name, "b" if keyword == "cbuffer" else "t", 1,
                                               is_used, self.allows_register(keyword == "tbuffer"))
        self.uses += [f"sum += {value};"] * is_used
        return [f"{attribute}{keyword} {name}{clause} {{", *itertools.chain(*members), "};"]

    def declare_group_type(self, depth=0):
        """Declares a struct of resources. Returns its name, and each resource's kind and path."""
        members, resources = [], []
        for _ in range(self.random.randint(1, 3)):
            name, kind = self.create_name("m"), self.random.choice(MEMBER_KINDS)
            is_nested = not depth and self.choose_bool(0.1)
            type_name, inner_resources = (self.declare_group_type(depth + 1) if is_nested else
                                          (kind.type_name, [(kind, "")]))
            subscripts = ["[0]", "[1]"] if not is_nested and self.choose_bool(0.1) else [""]
            members.append(f"  {type_name} {name}{'[2]' * (len(subscripts) > 1)};")
            resources += [(kind, f".{name}{subscript}{path}")
                          for subscript in subscripts for kind, path in inner_resources]
        type_name = self.create_name("Group")
        self.types += [f"struct {type_name} {{", *members, "};"]
        return type_name, resources

    def declare_resource_struct(self):
        (type_name, resources), name = self.declare_group_type(), self.create_name("group")
        clause = ""
        register_class, *other_classes = {kind.register_class for kind, _ in resources}
        if not other_classes and self.choose_bool(self.explicit_probability):
            # DXC accepts no space on a struct.
            register, _ = self.choose_register(register_class, len(resources), [0])
            clause = f" : register({register_class}{register})"
        used_classes = set()
        for kind, path in self.random.sample(resources, len(resources)):
            # DXC orders the implicit registers of one variable by its internal use lists.
            is_ambiguous = self.is_dxil and not clause and kind.register_class in used_classes
            # DXC's DXIL may give an unused member none of the variable's registers, and its SPIR-V
            # drops one even with -fspv-preserve-bindings.
            must_be_used = bool(clause) if self.is_dxil else self.preserves_bindings()
            if not is_ambiguous and (must_be_used or self.choose_bool(0.8)):
                used_classes.add(kind.register_class)
                self.use_resource(kind, kind.type_name, name + path)
        return [f"{type_name} {name}{clause};"]

    def declare_global(self):
        name = self.create_name("global")
        self.uses += [f"sum += {name};"] * self.choose_bool(0.8)
        return [self.declare_member().strip(), f"float {name};"]

    def generate(self):
        self.choose_flags()
        generators = [self.declare_resource] * 7 + [self.declare_block] * 2 + [
            self.declare_resource_struct, self.declare_global]
        declarations = [self.random.choice(generators)() for _ in range(self.random.randint(1, 8))]
        if self.choose_bool(0.1):
            declarations.append([f"[[vk::push_constant]] {self.declare_element()} Constants;"])
            self.uses.append("sum += Constants.value;")
        used_text = " ".join(self.uses + self.functions)
        declarations += [["Texture2D<float> Image;"]] * ("Image." in used_text)
        declarations += [["SamplerState Sampler;"]] * ("(Sampler," in used_text)
        if self.stage == "cs":
            declarations.append(["RWBuffer<float> Result;"])
            header, last_statement = "[numthreads(1, 1, 1)] void main() {", "Result[0] = sum;"
        else:
            header, last_statement = "float main() : SV_Target {", "return sum;"
        self.random.shuffle(declarations)
        self.random.shuffle(self.uses)
        self.shader.lines = [
            *self.types, *itertools.chain(*declarations), *self.functions, header,
            *(f"  {line}" for line in ["float sum = 1;", *self.uses, last_statement]), "}"
        ]
        return self.shader


def generate_shader(seed, target):
    return Generator(seed, target).generate()
