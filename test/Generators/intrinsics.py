"""Reference implementations of the intrinsics, for the expression generator.

A function raises ValueError for arguments whose result is unspecified.
"""

import math
from collections import namedtuple

from datatypes import BOOL, INT, UINT

# `operand_kind` is a key of SCALAR_KINDS. `result_scalar` is None if the result has the operands'
# type. An intrinsic with `is_rounded` is used only at the root of an expression.
Intrinsic = namedtuple("Intrinsic", "name arity operand_kind function result_scalar is_rounded",
                       defaults=(None, False))

SCALAR_KINDS = {
    "float_not_double": lambda scalar: scalar.is_float and scalar.bits < 64,
    "float": lambda scalar: scalar.is_float,
    "number": lambda scalar: scalar.kind != "bool",
    "number_not_double": lambda scalar: scalar.kind != "bool" and scalar.name != "double",
    "int32": lambda scalar: scalar in (INT, UINT),
    "unsigned": lambda scalar: scalar == UINT,
    "integer": lambda scalar: scalar.is_integer,
    "any": lambda scalar: True,
}


def sign(x):
    return (x > 0) - (x < 0)


def saturate(x):
    return min(max(x, 0.0), 1.0)


def clamp(x, low, high):
    if low > high:
        raise ValueError
    return min(max(x, low), high)


def smoothstep(low, high, x):
    t = saturate((x - low) / (high - low))
    return t * t * (3 - 2 * t)


def fmod(x, y):
    # The expansion divides, so if x is a multiple of y the result may be off by y.
    if math.fmod(x, y) == 0:
        raise ValueError
    return math.fmod(x, y)


def hlsl_pow(x, y):
    if x <= 0:
        raise ValueError
    return x ** y


def ldexp(x, exponent):
    # 2 ** exponent may overflow even if the product does not.
    if exponent > 100:
        raise ValueError
    return x * 2 ** exponent


def atan2(y, x):
    if x == 0 or y == 0:
        raise ValueError
    return math.atan2(y, x)


def firstbithigh(x):
    return (~x if x < 0 else x).bit_length() - 1


def create_rounded_intrinsic(name, function, arity=1):
    return Intrinsic(name, arity, "float_not_double", function, None, True)


COMPONENTWISE = [
    Intrinsic("abs", 1, "number", abs),
    Intrinsic("min", 2, "number", min),
    Intrinsic("max", 2, "number", max),
    Intrinsic("clamp", 3, "number", clamp),
    Intrinsic("mad", 3, "number", lambda a, b, c: a * b + c),
    Intrinsic("sign", 1, "number", sign, INT),
    Intrinsic("saturate", 1, "float", saturate),
    Intrinsic("floor", 1, "float_not_double", math.floor),
    Intrinsic("ceil", 1, "float_not_double", math.ceil),
    Intrinsic("trunc", 1, "float_not_double", math.trunc),
    Intrinsic("round", 1, "float_not_double", round),
    Intrinsic("frac", 1, "float_not_double", lambda x: x - math.floor(x)),
    Intrinsic("step", 2, "float_not_double", lambda edge, x: float(x >= edge)),
    Intrinsic("lerp", 3, "float_not_double", lambda a, b, t: a + t * (b - a)),
    Intrinsic("isnan", 1, "float_not_double", math.isnan, BOOL),
    Intrinsic("isfinite", 1, "float_not_double", math.isfinite, BOOL),
    Intrinsic("countbits", 1, "int32", lambda x: bin(x & 0xFFFFFFFF).count("1"), UINT),
    Intrinsic("reversebits", 1, "unsigned", lambda x: int(f"{x:032b}"[::-1], 2)),
    Intrinsic("firstbitlow", 1, "int32", lambda x: (x & -x).bit_length() - 1, UINT),
    Intrinsic("firstbithigh", 1, "int32", firstbithigh, UINT),
    create_rounded_intrinsic("ldexp", ldexp, 2),
    create_rounded_intrinsic("smoothstep", smoothstep, 3),
    create_rounded_intrinsic("fmod", fmod, 2),
    create_rounded_intrinsic("pow", hlsl_pow, 2),
    create_rounded_intrinsic("atan2", atan2, 2),
    create_rounded_intrinsic("rcp", lambda x: 1 / x),
    create_rounded_intrinsic("rsqrt", lambda x: 1 / math.sqrt(x)),
    create_rounded_intrinsic("exp2", lambda x: 2 ** x),
] + [create_rounded_intrinsic(name, getattr(math, name))
     for name in ("sqrt exp log log2 log10 sin cos tan asin acos atan sinh cosh tanh degrees "
                  "radians").split()]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def cross(a, b):
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def determinant(values):
    size = math.isqrt(len(values))
    if size == 1:
        return values[0]
    return sum((-1) ** column * values[column]
               * determinant([v for i, v in enumerate(values[size:]) if i % size != column])
               for column in range(size))


def multiply_matrices(left, right, inner_size):
    """Returns the product of two row-major matrices whose inner dimension is `inner_size`."""
    column_count = len(right) // inner_size
    return [dot(left[start:start + inner_size], right[column::column_count])
            for start in range(0, len(left), inner_size) for column in range(column_count)]
