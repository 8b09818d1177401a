"""Generates programs of expressions over scalars, vectors, matrices and structs.

Each expression is evaluated as it is built, and is rejected if its value is unspecified or would be
rounded. The results are therefore exact, however the optimizer reorders the arithmetic.
"""

import math
import operator
import random
import struct
from dataclasses import dataclass, field

import intrinsics
from datatypes import (BOOL, FLOAT, INT, INTEGERS, UINT, Array, Numeric, RejectedCandidate, Struct,
                       choose_scalars, is_dxc_compatible)
from intrinsics import SCALAR_KINDS
from packing import Packer, format_values

STATEMENT_COUNT = 3
MAX_DEPTH = 3


@dataclass
class Expression:
    text: str
    type: Numeric
    values: list
    operands: list = field(default_factory=list)
    is_rounded: bool = False
    is_literal: bool = False  # It has no suffix, and takes its type from the other operand.
    setup: str = ""  # Statements that run after the setup of the operands.
    definition: str = ""  # Declarations at file scope.
    storage: str = ""  # For a variable: "buffer", "local" or "static const".

    @property
    def scalar(self):
        return self.type.scalar

    def iterate_nodes(self):
        for operand in self.operands:
            yield from operand.iterate_nodes()
        yield self


def get_common_scalar(*operands):
    """Returns the scalar type that `operands` are converted to for arithmetic."""
    typed_scalars = [e.scalar for e in operands if not e.is_literal]
    if not typed_scalars:
        raise RejectedCandidate
    if floats := [scalar for scalar in typed_scalars if scalar.is_float]:
        return max(floats, key=lambda scalar: scalar.bits)
    if any(e.scalar.is_float for e in operands):
        return FLOAT
    if integers := [scalar for scalar in typed_scalars if scalar != BOOL]:
        # Unlike in C, the result is unsigned even if only the narrower operand is.
        kind = "uint" if any(scalar.kind == "uint" for scalar in integers) else "int"
        return INTEGERS[kind, max(scalar.bits for scalar in integers)]
    return BOOL if len(typed_scalars) == len(operands) else INT


def promote_scalar(scalar):
    return INT if scalar == BOOL else scalar


def convert_values(expression, scalar, shape):
    """Returns the values of `expression` after a conversion to `scalar` and `shape`."""
    values, source, count = expression.values, expression.type.shape, math.prod(shape)
    if len(values) == 1:
        values = values * count
    elif len(source) == len(shape) == 2:
        values = [values[r * source[1] + c] for r in range(shape[0]) for c in range(shape[1])]
    return [scalar.convert(value) for value in values[:count]]


def divide(a, b):
    return a / b if isinstance(a, float) else abs(a) // abs(b) * intrinsics.sign(a * b)


def compute_remainder(a, b):
    return intrinsics.fmod(a, b) if isinstance(a, float) else a - divide(a, b) * b


ARITHMETIC = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": divide, "%": compute_remainder
}
BITWISE = {"&": operator.and_, "|": operator.or_, "^": operator.xor}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
               "==": operator.eq, "!=": operator.ne}


class Builder:
    """Builds expressions of a requested shape. HLSL's rules determine their scalar type."""

    def __init__(self, rng, scalars, hlsl_version, is_dxc_compatible):
        self.is_dxc_compatible = is_dxc_compatible
        self.sizes = [1] * (not is_dxc_compatible) + [2, 2, 3, 3, 4]
        self.rng, self.scalars, self.hlsl_version, self.name_count = rng, scalars, hlsl_version, 0
        self.builders = [self.build_binary] * 4 + [self.build_componentwise_call] * 4 + [
            self.build_comparison, self.build_shift, self.build_logical, self.build_unary,
            self.build_conditional, self.build_cast, self.build_cast, self.build_constructor,
            self.build_constructor, self.build_swizzle, self.build_swizzle, self.build_subscript,
            self.build_initializer, self.build_struct_member, self.build_assignment,
            self.build_assignment, self.build_increment, self.build_product,
            self.build_geometric_call, self.build_bit_cast
        ]

    def create_name(self, prefix):
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    def choose_shape(self):
        return tuple(self.rng.choices(self.sizes, k=self.rng.choice([0, 1, 1, 1, 2, 2])))

    def reject_for_dxc(self, condition):
        if condition and self.is_dxc_compatible:
            raise RejectedCandidate

    def build_expression(self, shape, depth, may_round=False):
        for _ in range(4 if depth > 0 and (may_round or self.rng.random() < 0.8) else 0):
            try:
                result = self.rng.choice(self.builders)(shape, depth - 1)
            except (RejectedCandidate, ValueError, ZeroDivisionError, OverflowError):
                continue
            if may_round or not result.is_rounded:
                return result
        return self.build_variable(Numeric(self.rng.choice(self.scalars), shape))

    def build_with_kind(self, kind, shape, depth):
        scalar = self.rng.choice([scalar for scalar in self.scalars if SCALAR_KINDS[kind](scalar)])
        if depth <= 0:
            return self.build_variable(Numeric(scalar, shape))
        result = self.build_expression(shape, depth)
        if SCALAR_KINDS[kind](result.scalar):
            return result
        return self.create_cast(result, Numeric(scalar, shape))

    def build_operands(self, count, kind, shape, depth):
        """Builds `count` operands: one of `shape`, the others maybe scalar, literal or larger."""
        rng, results = self.rng, [self.build_with_kind(kind, shape, depth)]
        while len(results) < count:
            choice = rng.random()
            if choice < 0.2:
                results.append(self.build_literal(kind not in ("integer", "int32")))
            elif choice < 0.28 and len(results[0].values) > 1:
                results.append(self.build_with_kind(kind, self.choose_larger_shape(shape), depth))
            else:
                results.append(self.build_with_kind(kind, () if choice < 0.45 else shape, depth))
        rng.shuffle(results)
        return results

    def choose_larger_shape(self, shape):
        return tuple(self.rng.randint(size, 4) for size in shape)

    def choose_value(self, scalar):
        rng = self.rng
        if scalar.is_float:
            return rng.randint(-8, 16) / rng.choice([1, 1, 2, 4])
        if scalar == BOOL:
            return rng.getrandbits(1)
        if rng.random() < 0.02:
            return scalar.wrap(rng.getrandbits(scalar.bits) | 1)
        return rng.randint(-9 if scalar.kind == "int" else 1, 12)

    def build_variable(self, type):
        storage = self.rng.choice(["buffer", "buffer", "buffer", "local", "static const"])
        return Expression(self.create_name("v"), type,
                          [self.choose_value(leaf) for leaf in type.leaves], storage=storage)

    def build_literal(self, may_be_float):
        is_float = may_be_float and self.rng.random() < 0.4
        value = self.rng.randint(1, 6) / 2 if is_float else self.rng.randint(1, 6)
        return Expression(str(value), Numeric(FLOAT if is_float else INT), [value], is_literal=True)

    def apply_componentwise(self, text, function, operands, scalar, shape, result_scalar=None,
                            is_rounded=False):
        """Converts `operands` to `scalar` and `shape`, and calls `function` for each component."""
        values = map(function, *(convert_values(e, scalar, shape) for e in operands))
        return self.create_result(text, Numeric(result_scalar or scalar, shape), values, operands,
                                  is_rounded)

    def create_result(self, text, type, values, operands, is_rounded=False):
        values = [float(v) if is_rounded else type.scalar.convert_result(v) for v in values]
        if is_rounded and max(map(abs, values)) > 100:
            raise RejectedCandidate
        return Expression(text, type, values, operands, is_rounded)

    # Operators

    def build_binary(self, shape, depth):
        symbol, function = self.rng.choice([*ARITHMETIC.items(), *ARITHMETIC.items(),
                                            *BITWISE.items()])
        kind = "integer" if symbol in BITWISE else "number_not_double" if symbol == "%" else "any"
        a, b = self.build_operands(2, kind, shape, depth)
        scalar = promote_scalar(get_common_scalar(a, b))
        return self.apply_componentwise(f"({a.text} {symbol} {b.text})", function, [a, b], scalar,
                                        shape, is_rounded=scalar.is_float and symbol in "/%")

    def build_comparison(self, shape, depth):
        symbol, function = self.rng.choice(list(COMPARISONS.items()))
        a, b = self.build_operands(2, "any", shape, depth)
        return self.apply_componentwise(f"({a.text} {symbol} {b.text})", function, [a, b],
                                        promote_scalar(get_common_scalar(a, b)), shape, BOOL)

    def build_shift(self, shape, depth):
        a = self.build_with_kind("integer", shape, depth)
        b = self.rng.choice([self.build_literal(False), self.build_with_kind("integer", shape, 0)])
        symbol, scalar = self.rng.choice(["<<", ">>"]), a.scalar

        def compute_shift(value, amount):
            self.reject_for_dxc(len(shape) == 2 and not 0 <= amount < scalar.bits)
            amount %= scalar.bits
            return scalar.wrap(value << amount if symbol == "<<" else value >> amount)

        return self.apply_componentwise(f"({a.text} {symbol} {b.text})", compute_shift, [a, b],
                                        scalar, shape)

    def build_logical(self, shape, depth):
        a = self.build_expression(shape, depth)
        b = self.build_expression(self.rng.choice([shape, shape, ()]), depth)
        name, symbol, function = self.rng.choice([("and", "&&", min), ("or", "||", max)])
        text = f"({a.text} {symbol} {b.text})"
        if self.hlsl_version >= 2021 and shape:
            text = f"{name}({a.text}, {b.text})"
        return self.apply_componentwise(text, function, [a, b], BOOL, shape)

    def build_unary(self, shape, depth):
        symbol, function = self.rng.choice([("-", operator.neg), ("+", operator.pos),
                                            ("~", operator.invert), ("!", operator.not_)])
        a = self.build_with_kind("integer" if symbol == "~" else "any", shape, depth)
        scalar = BOOL if symbol == "!" else promote_scalar(a.scalar)
        return self.apply_componentwise(f"({symbol}{a.text})", function, [a], scalar, shape)

    def build_conditional(self, shape, depth):
        condition = self.build_expression(self.rng.choice([shape, ()]), depth)
        a = self.build_expression(shape, depth)
        b = self.build_expression(self.rng.choice([shape, shape, ()]), depth)
        text = f"({condition.text} ? {a.text} : {b.text})"
        if self.hlsl_version >= 2021 and condition.type.shape:
            text = f"select({condition.text}, {a.text}, {b.text})"
        scalar = get_common_scalar(a, b)
        choices = zip(convert_values(condition, BOOL, shape), convert_values(a, scalar, shape),
                      convert_values(b, scalar, shape))
        return self.create_result(text, Numeric(scalar, shape),
                                  [x if c else y for c, x, y in choices], [condition, a, b])

    # Conversions and construction

    def create_cast(self, source, type):
        return Expression(f"(({type.name}){source.text})", type,
                          convert_values(source, type.scalar, type.shape), [source])

    def build_convertible(self, shape, depth):
        """Builds an expression that can be converted to `shape`."""
        larger_shape = self.choose_larger_shape(shape) if shape else self.choose_shape()
        choices = [shape, shape, (), larger_shape]
        if len(shape) == 2 and math.prod(shape) <= 4:
            choices.append((math.prod(shape),))
        if len(shape) == 1:
            choices += [(1, *shape), (*shape, 1)] + [(2, 2)] * (shape == (4,))
        return self.build_expression(self.rng.choice(choices), depth)

    def build_cast(self, shape, depth):
        source = self.build_convertible(shape, depth)
        type = Numeric(self.rng.choice(self.scalars), shape)
        if self.rng.random() < 0.6:
            return self.create_cast(source, type)
        name, values = self.create_name("t"), convert_values(source, type.scalar, shape)
        if self.rng.random() < 0.5:
            return Expression(name, type, values, [source],
                              setup=f"{type.declare(name)} = {source.text};")
        return Expression(f"{name}({source.text})", type, values, [source],
                          definition=f"{type.name} {name}({type.name} x) {{ return x; }}")

    def build_list_elements(self, leaves, depth):
        """Builds expressions with len(leaves) components in total.

        Returns the expressions, their comma-separated text, and their values converted to `leaves`.
        """
        elements, remaining_count = [], len(leaves)
        while remaining_count:
            shape = self.choose_shape()
            if math.prod(shape) <= remaining_count:
                is_literal = not shape and self.rng.random() < 0.4
                elements.append(
                    self.build_literal(True) if is_literal else self.
                    build_expression(shape, depth if len(elements) < 2 else 0))
                remaining_count -= math.prod(shape)
        values = [value for element in elements for value in element.values]
        return (elements, ", ".join(element.text for element in elements),
                [leaf.convert(value) for leaf, value in zip(leaves, values)])

    def build_constructor(self, shape, depth):
        type = Numeric(self.rng.choice(self.scalars), shape)
        elements, text, values = self.build_list_elements(type.leaves, depth)
        return Expression(f"{type.name}({text})", type, values, elements)

    def build_initializer(self, shape, depth):
        name, type = self.create_name("t"), Numeric(self.rng.choice(self.scalars), shape)
        if len(type.leaves) > 4 or self.rng.random() < 0.5:
            elements, text, values = self.build_list_elements(type.leaves, depth)
            return Expression(name, type, values, elements,
                              setup=f"{type.declare(name)} = {{{text}}};")
        elements, text, values = self.build_list_elements(type.leaves * 2, depth)
        return Expression(f"{name}[1]", type, values[len(type.leaves):], elements,
                          setup=f"{type.declare(name)}[{self.rng.choice(['', 2])}] = {{{text}}};")

    def build_struct_member(self, shape, depth):
        """Builds a member of a struct that is initialized from a list, a scalar or a vector."""
        rng, name = self.rng, self.create_name("t")
        type = Numeric(rng.choice(self.scalars), shape)
        leading_type = Numeric(rng.choice(self.scalars), rng.choice([(), (2,)]))
        struct_type = Struct(self.create_name("S"),
                             [("a", rng.choice([leading_type, Array(leading_type, 2)])),
                              ("b", type)])
        count = len(struct_type.leaves)
        if rng.random() < 0.5:
            elements, text, values = self.build_list_elements(struct_type.leaves, depth)
            text = f"{{{text}}}"
        else:
            elements = [
                self.build_expression(rng.choice([(), (count,)]) if count <= 4 else (), depth)
            ]
            text = f"({struct_type.name}){elements[0].text}"
            values = [
                leaf.convert(v) for leaf, v in zip(struct_type.leaves, elements[0].values * count)
            ]
        result = Expression(f"{name}.b", type, values[-len(type.leaves):], elements,
                            setup=f"{struct_type.declare(name)} = {text};",
                            definition=struct_type.format_definition())
        if len(shape) < 2 and rng.random() < 0.3:
            result.text = f"(({type.name}){name})"
            result.values = [type.scalar.convert(value) for value in values[:len(type.leaves)]]
        return result

    # Components

    def format_swizzle(self, source_shape, indices):
        """Returns the swizzle that selects the components at `indices` of `source_shape`."""
        if len(source_shape) < 2:
            letters = self.rng.choice(["xyzw", "rgba"])
            return "".join(letters[index] for index in indices)
        prefix, base_index = self.rng.choice([("_m", 0), ("_", 1)])
        return "".join(
            f"{prefix}{index // source_shape[1] + base_index}{index % source_shape[1] + base_index}"
            for index in indices)

    def build_swizzle(self, shape, depth):
        if len(shape) == 2 or shape == (1,):
            raise RejectedCandidate
        source = self.build_expression(self.choose_shape(), depth)
        # DXC rejects a swizzle of a scalar in a template.
        self.reject_for_dxc(not source.type.shape and self.hlsl_version >= 2021)
        indices = self.rng.choices(range(len(source.values)), k=math.prod(shape))
        return Expression(f"{source.text}.{self.format_swizzle(source.type.shape, indices)}",
                          Numeric(source.scalar, shape), [source.values[i] for i in indices],
                          [source])

    def build_subscript(self, shape, depth):
        if len(shape) == 2:
            raise RejectedCandidate
        count, size = self.rng.choice(self.sizes), math.prod(shape)
        source = self.build_expression((count, *shape), depth)
        index = self.build_variable(Numeric(UINT))
        row = self.rng.randrange(count)
        index.values = [row]
        return Expression(f"{source.text}[{self.rng.choice([row, index.text])}]",
                          Numeric(source.scalar, shape),
                          source.values[row * size:(row + 1) * size], [source, index])

    def choose_lvalue(self, shape):
        """Returns the suffix, shape and component indices of an assignable subobject of `shape`."""
        rng, count = self.rng, math.prod(shape)
        if not shape or rng.random() < 0.4:
            return "", shape, range(count)
        if rng.random() < 0.3:
            row, size = rng.randrange(shape[0]), math.prod(shape[1:])
            return f"[{row}]", shape[1:], range(row * size, (row + 1) * size)
        indices = rng.sample(range(count), rng.randint(1, min(count, 4)))
        swizzle_shape = (len(indices),) * (len(indices) > 1)
        return f".{self.format_swizzle(shape, indices)}", swizzle_shape, indices

    def create_modified_temporary(self, initial_value, other_operands, statement, indices, values):
        """Builds a temporary that is initialized to `initial_value` and modified by `statement`.

        In `statement`, `@` stands for the name of the temporary.
        """
        name, final_values = self.create_name("t"), list(initial_value.values)
        for index, value in zip(indices, values):
            final_values[index] = initial_value.scalar.convert(value)
        setup = (f"{initial_value.type.declare(name)} = {initial_value.text}; "
                 f"{statement.replace('@', name)};")
        return Expression(name, initial_value.type, final_values, [initial_value, *other_operands],
                          setup=setup)

    def build_assignment(self, shape, depth):
        symbol = self.rng.choice(["", "", "+", "-", "*", "&", "^"])
        kind = "integer" if symbol in BITWISE else "number" if symbol else "any"
        initial_value = self.build_with_kind(kind, shape, depth)
        suffix, lvalue_shape, indices = self.choose_lvalue(shape)
        source = self.build_with_kind(kind, self.rng.choice([lvalue_shape, lvalue_shape, ()]),
                                      depth)
        values = convert_values(source, initial_value.scalar, lvalue_shape)
        if symbol:
            self.reject_for_dxc(len(lvalue_shape) == 2 and source.scalar != initial_value.scalar)
            old_value = Expression("", Numeric(initial_value.scalar, lvalue_shape),
                                   [initial_value.values[i] for i in indices])
            values = self.apply_componentwise(
                "", (ARITHMETIC | BITWISE)[symbol], [old_value, source],
                get_common_scalar(old_value, source), lvalue_shape).values
        return self.create_modified_temporary(initial_value, [source],
                                              f"@{suffix} {symbol}= {source.text}", indices, values)

    def build_increment(self, shape, depth):
        initial_value = self.build_with_kind("number", shape, depth)
        suffix, _, indices = self.choose_lvalue(shape)
        symbol, step = self.rng.choice([("++", 1), ("--", -1)])
        is_postfix = self.rng.random() < 0.5
        text = f"@{suffix}{symbol}" if is_postfix else f"{symbol}@{suffix}"
        result = self.create_modified_temporary(
            initial_value, [], text, indices,
            [initial_value.scalar.convert_result(initial_value.values[i] + step) for i in indices])
        if not suffix and self.rng.random() < 0.5:
            copy = self.create_name("t")
            result.setup = result.setup.replace("; ", f"; {initial_value.type.declare(copy)} = ")
            result.text, result.values = copy, initial_value.values if is_postfix else result.values
        return result

    # Intrinsics

    def build_componentwise_call(self, shape, depth):
        exact_intrinsics = [
            intrinsic for intrinsic in intrinsics.COMPONENTWISE if not intrinsic.is_rounded
        ]
        is_root = depth == MAX_DEPTH - 1
        intrinsic = self.rng.choice(intrinsics.COMPONENTWISE if is_root else exact_intrinsics)
        operands = self.build_operands(intrinsic.arity, intrinsic.operand_kind, shape, depth)
        scalar = get_common_scalar(*operands)
        if intrinsic.is_rounded and scalar.bits == 16 and intrinsic.arity > 1:
            raise RejectedCandidate
        return self.apply_componentwise(f"{intrinsic.name}({', '.join(e.text for e in operands)})",
                                        intrinsic.function, operands, scalar, shape,
                                        intrinsic.result_scalar, intrinsic.is_rounded)

    def build_product(self, shape, depth):
        inner_size = self.rng.randint(2, 4)
        if len(shape) == 2:
            shapes = (shape[0], inner_size), (inner_size, shape[1])
        elif shape:
            shapes = self.rng.choice([((*shape, inner_size), (inner_size,)),
                                      ((inner_size,), (inner_size, *shape))])
        else:
            shapes = (inner_size,), (inner_size,)
        a, b = (self.build_with_kind("number_not_double", s, depth) for s in shapes)
        name, scalar = "mul" if shape else self.rng.choice(["mul", "dot"]), get_common_scalar(a, b)
        left, right = (convert_values(e, scalar, e.type.shape) for e in (a, b))
        # No partial sum may round or overflow either.
        for bound in intrinsics.multiply_matrices([*map(abs, left)], [*map(abs, right)],
                                                  inner_size):
            scalar.convert_result(bound)
        return self.create_result(f"{name}({a.text}, {b.text})", Numeric(scalar, shape),
                                  intrinsics.multiply_matrices(left, right, inner_size), [a, b])

    def build_geometric_call(self, shape, depth):
        if len(shape) == 2:
            a = self.build_expression(shape[::-1], depth)
            values = [v for column in range(shape[0]) for v in a.values[column::shape[0]]]
            return Expression(f"transpose({a.text})", Numeric(a.scalar, shape), values, [a])
        name = self.rng.choice(["normalize", "reflect"] + ["cross"] * 3 * (shape == (3,)) if shape
                               else ["any", "all", "length", "distance", "determinant"])
        if name in ("any", "all"):
            a = self.build_expression(self.choose_shape(), depth)
            value = {"any": any, "all": all}[name](a.values)
            return self.create_result(f"{name}({a.text})", Numeric(BOOL), [value], [a])
        operand_shape = shape or (self.rng.randint(2, 4),) * (2 if name == "determinant" else 1)
        operands = [
            self.create_cast(self.build_expression(operand_shape, depth),
                             Numeric(FLOAT, operand_shape))
            for _ in range(2 if name in ("reflect", "cross", "distance") else 1)
        ]
        a, b = operands[0].values, operands[-1].values
        if max(map(abs, a + b)) > 16 or any(value * 4 % 1 for value in a + b):
            raise RejectedCandidate
        values = {
            "normalize": lambda: [x / math.hypot(*a) for x in a],
            "reflect": lambda: [x - 2 * intrinsics.dot(a, b) * n for x, n in zip(a, b)],
            "cross": lambda: intrinsics.cross(a, b),
            "length": lambda: [math.hypot(*a)],
            "distance": lambda: [math.dist(a, b)],
            "determinant": lambda: [intrinsics.determinant(a)],
        }[name]()
        is_rounded = name in ("normalize", "length", "distance")
        return self.create_result(f"{name}({', '.join(e.text for e in operands)})",
                                  Numeric(FLOAT, shape), values, operands, is_rounded)

    def build_bit_cast(self, shape, depth):
        a, result_scalar = self.build_expression(shape, depth), self.rng.choice([INT, UINT])
        # The sign of a floating-point zero is unspecified.
        if a.scalar not in (INT, UINT, FLOAT) or a.scalar.is_float and 0 in a.values:
            raise RejectedCandidate
        bits = [struct.unpack("I", struct.pack("f", v))[0] if a.scalar.is_float else v
                for v in a.values]
        return Expression(f"as{result_scalar.name}({a.text})", Numeric(result_scalar, shape),
                          [result_scalar.wrap(value) for value in bits], [a])


class Program:
    """The program of `seed`. If `statements` is given, it replaces the generated statements."""

    def __init__(self, seed, statements=None):
        self.seed, rng = seed, random.Random(f"expressions {seed}")
        self.minor = rng.choice([0, 2, 2, 6, 7])
        has_16bit = self.minor >= 2 and rng.random() < 0.4
        hlsl_version = rng.choice([2018, 2021, 2021])
        self.flags = [rng.choice(["-Od", "-O3", "-O3"]), "-HV", str(hlsl_version)]
        self.flags += ["-enable-16bit-types"] * has_16bit
        builder = Builder(rng, choose_scalars(rng, has_16bit), hlsl_version,
                          is_dxc_compatible(seed))
        wrappers = ["main", "function"] + ["template"] * 2 * (hlsl_version >= 2021)
        self.statements = statements or [
            (rng.choice(wrappers),
             builder.build_expression(builder.choose_shape(), MAX_DEPTH, may_round=True))
            for _ in range(STATEMENT_COUNT)]

    def generate_reductions(self):
        """Yields programs with a single statement, or with one operand of the only statement."""
        if len(self.statements) > 1:
            yield from (Program(self.seed, [statement]) for statement in self.statements)
            return
        wrapper, root = self.statements[0]
        yield from (Program(self.seed, [(wrapper, e)]) for e in root.operands if not e.is_literal)
        if wrapper != "main":
            yield Program(self.seed, [("main", root)])

    def get_text(self):
        inputs, outputs, global_lines, body = [], [], [], []
        for index, (wrapper, root) in enumerate(self.statements):
            nodes = list(root.iterate_nodes())
            variables = [e for e in nodes if e.storage]
            inputs += [e for e in variables if e.storage == "buffer"]
            outputs.append(Expression(f"r{index}", root.type, root.values, [], root.is_rounded))
            global_lines += [e.definition for e in nodes if e.definition]
            body += map(define_variable, variables)
            statement_lines = [e.setup for e in nodes if e.setup]
            statement_lines.append(f"Out[0].r{index} = {root.text};")
            if wrapper == "main":
                body += statement_lines
                continue
            global_lines.append(
                define_function(f"f{index}", wrapper == "template", variables, statement_lines))
            body.append(f"f{index}({', '.join(e.text for e in variables)});")
        lines = define_buffer("RWStructuredBuffer", "Out", "EXPECT", outputs)
        if inputs:
            lines += define_buffer("StructuredBuffer", "In", "DATA", inputs)
        return "\n".join(lines + global_lines + ["[numthreads(1, 1, 1)] void main() {"]
                         + [f"  {line}" for line in body] + ["}", ""])


def define_variable(variable):
    declaration = variable.type.declare(variable.text)
    if variable.storage == "buffer":
        return f"{declaration} = In[0].{variable.text};"
    values = ", ".join(map(variable.scalar.format_literal, variable.values))
    return f"{variable.storage} {declaration} = {{{values}}};".removeprefix("local ")


def define_function(name, is_template, parameters, statements):
    types, template_header, body = [e.type.name for e in parameters], "", " ".join(statements)
    if is_template and parameters:
        for index, type in enumerate(types):
            body = body.replace(f"({type})", f"(T{index})").replace(f" {type}(", f" T{index}(")
        types = [f"T{index}" for index in range(len(types))]
        template_header = f"template <{', '.join(f'typename {type}' for type in types)}>\n"
    parameter_list = ", ".join(f"{type} {e.text}" for type, e in zip(types, parameters))
    return f"{template_header}void {name}({parameter_list}) {{\n  {body}\n}}"


def define_buffer(kind, name, keyword, members):
    element = Struct(f"{name}puts", [(e.text, e.type) for e in members])
    packer = Packer(is_cbuffer=False).add_type(element)
    data = format_values(packer.offsets, element.leaves, [v for e in members for v in e.values],
                         packer.end, ["~" * e.is_rounded for e in members for _ in e.values])
    return [element.format_definition(), f"{kind}<{element.name}> {name};",
            f"// {keyword}: {name} = {data}"]
