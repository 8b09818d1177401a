"""HLSL's data types and conversions, as the generators model them."""

import math
from dataclasses import dataclass
from functools import cached_property


class RejectedCandidate(Exception):
    """A candidate's value is unspecified or inexact, so the generator must choose another."""


@dataclass(frozen=True)
class Scalar:
    name: str
    kind: str  # "bool", "int", "uint" or "float"
    bits: int
    suffix: str

    @property
    def is_float(self):
        return self.kind == "float"

    @property
    def is_integer(self):
        return self.kind in ("int", "uint")

    @property
    def size(self):
        return self.bits // 8

    def wrap(self, value):
        value &= (1 << self.bits) - 1
        is_negative = self.kind == "int" and value >> self.bits - 1
        return value - (1 << self.bits) if is_negative else value

    def require_exact(self, value):
        """Rejects `value` unless it is small and coarse enough to be exact in any calculation."""
        steps_per_unit, limit = (4, 128) if self.bits == 16 else (64, 16384)
        if not abs(value) < limit or value * steps_per_unit % 1:
            raise RejectedCandidate
        return float(value)

    def convert_result(self, value):
        """Converts an arithmetic result to this type. Rejects signed overflow."""
        if self.kind == "int" and self.wrap(value) != value:
            raise RejectedCandidate
        return self.convert(value)

    def convert(self, value):
        if self.kind == "bool":
            return int(value != 0)
        if self.is_float:
            return self.require_exact(value)
        if isinstance(value, float):
            if self.kind == "uint" and value < 0:
                raise RejectedCandidate
            value = math.trunc(value)
            if self.wrap(value) != value:
                raise RejectedCandidate
        return self.wrap(value)

    def format_literal(self, value):
        if self.kind == "bool":
            return "true" if value else "false"
        if not self.suffix:
            return f"{self.name}({value})"
        return f"({value}{self.suffix})" if value < 0 else f"{value}{self.suffix}"

    @property
    def tag(self):
        """The type's name in DATA and EXPECT lines."""
        return f"{'f' if self.is_float else 'i'}{self.bits}"


BOOL = Scalar("bool", "bool", 32, "")
INT, UINT = Scalar("int", "int", 32, ""), Scalar("uint", "uint", 32, "u")
INT16, UINT16 = Scalar("int16_t", "int", 16, ""), Scalar("uint16_t", "uint", 16, "")
INT64, UINT64 = Scalar("int64_t", "int", 64, "ll"), Scalar("uint64_t", "uint", 64, "ull")
HALF, FLOAT = Scalar("half", "float", 16, "h"), Scalar("float", "float", 32, "f")
DOUBLE = Scalar("double", "float", 64, "l")
INTEGERS = {(scalar.kind, scalar.bits): scalar
            for scalar in (INT16, UINT16, INT, UINT, INT64, UINT64)}


def is_dxc_compatible(seed):
    """Returns whether the program of `seed` avoids what DXC rejects or miscompiles (3 in 4 do)."""
    return seed % 4 != 3


def choose_scalars(rng, has_16bit):
    """Returns the scalar types of one program. Repeated entries are chosen more often."""
    wide_scalars = [DOUBLE, INT64, UINT64] if rng.random() < 0.4 else []
    return [FLOAT, FLOAT, INT, UINT, BOOL] + wide_scalars + [HALF, INT16, UINT16] * has_16bit


@dataclass(frozen=True)
class Numeric:
    """A scalar, a vector or a matrix: shape is (), (size,) or (rows, columns)."""

    scalar: Scalar
    shape: tuple = ()
    orientation: str = ""

    @cached_property
    def name(self):
        return self.scalar.name + "x".join(map(str, self.shape))

    @property
    def leaves(self):
        return [self.scalar] * math.prod(self.shape)

    def declare(self, name):
        return f"{self.orientation} {self.name} {name}".lstrip()


@dataclass(frozen=True)
class Array:
    element: object
    count: int

    @cached_property
    def name(self):
        return f"{self.element.name}[{self.count}]"

    @cached_property
    def leaves(self):
        return self.element.leaves * self.count

    def declare(self, name):
        return self.element.declare(f"{name}[{self.count}]")


@dataclass(frozen=True)
class BitField:
    """A bit-field member. It is a leaf, and converts values like a Scalar."""

    scalar: Scalar
    width: int

    @property
    def name(self):
        return f"{self.scalar.name}:{self.width}"

    @property
    def leaves(self):
        return [self]

    def convert(self, value):
        return Scalar("", self.scalar.kind, self.width, "").wrap(self.scalar.convert(value))

    def declare(self, name):
        return f"{self.scalar.name} {name} : {self.width}"


class Struct:
    def __init__(self, name, fields, base=None):
        self.name, self.fields, self.base = name, fields, base
        self.all_fields = (base.all_fields if base else []) + fields
        self.leaves = [leaf for _, field in self.all_fields for leaf in field.leaves]
        self.methods = []

    def declare(self, name):
        return f"{self.name} {name}"

    def format_definition(self):
        members = [f"{field.declare(name)};" for name, field in self.fields] + self.methods
        base = f" : {self.base.name}" if self.base else ""
        return f"struct {self.name}{base} {{ {' '.join(members)} }};"
