"""A model of the buffer packing rules that is independent of the compiler's layout engine."""

from datatypes import Array, BitField, Numeric, Scalar

ROW_SIZE = 16


def round_up(value, alignment):
    return -(-value // alignment) * alignment


class Packer:
    """Lays out types in sequence. `offsets` receives a (byte, bit) offset for each leaf."""

    def __init__(self, is_cbuffer, row_major=False, force_column_major=False):
        self.is_cbuffer, self.row_major = is_cbuffer, row_major
        self.force_column_major = force_column_major
        self.end, self.offsets = 0, []

    def get_alignment(self, type):
        if self.is_cbuffer and not isinstance(type, (Numeric, BitField)):
            return ROW_SIZE
        return max((getattr(leaf, "scalar", leaf).size for leaf in type.leaves), default=1)

    def add_type(self, type):
        self.end = round_up(self.end, self.get_alignment(type))
        if isinstance(type, Numeric):
            self.add_numeric(type)
        elif isinstance(type, Array):
            for _ in range(type.count):
                self.end = round_up(self.end, self.get_alignment(type))
                self.add_type(type.element)
        else:
            self.add_struct(type)
        return self

    def add_constant(self, type):
        """Adds a top-level cbuffer member, which DXC packs differently from a struct member."""
        if not type.leaves:
            return
        if isinstance(type, Numeric) and self.end % ROW_SIZE + Packer(
                True, self.row_major).add_type(type).end > ROW_SIZE:
            self.end = round_up(self.end, ROW_SIZE)
        self.add_type(type)

    def add_numeric(self, type):
        size = type.scalar.size
        rows, columns = (1, 1, *type.shape)[-2:]
        is_row_major = {"": self.row_major, "row_major": True}.get(type.orientation)
        is_stored_by_rows = len(type.shape) < 2 or is_row_major and not self.force_column_major
        vector_count, length = (rows, columns) if is_stored_by_rows else (columns, rows)
        vector_size = length * size
        if self.is_cbuffer and (vector_count > 1 or self.end % ROW_SIZE + vector_size > ROW_SIZE):
            self.end = round_up(self.end, ROW_SIZE)
        stride = round_up(vector_size, ROW_SIZE) if self.is_cbuffer else vector_size
        row_stride, column_stride = (stride, size) if is_stored_by_rows else (size, stride)
        self.offsets += [(self.end + row * row_stride + column * column_stride, 0)
                         for row in range(rows) for column in range(columns)]
        if self.is_cbuffer and len(type.shape) == 2 and size == 2:
            vector_size *= 2  # DXC sizes the last vector as if its elements had 32 bits.
        self.end += (vector_count - 1) * stride + vector_size

    def add_struct(self, type):
        if type.base:
            self.add_type(type.base)
        free_bits = 0
        for _, field in type.fields:
            if not isinstance(field, BitField):
                free_bits = 0
                self.add_type(field)
                continue
            if field.width > free_bits:
                self.end, free_bits = round_up(self.end, 4) + 4, 32
            self.offsets.append((self.end - 4, 32 - free_bits))
            free_bits -= field.width
        if not self.is_cbuffer:
            self.end = round_up(self.end, self.get_alignment(type))


def format_values(offsets, leaves, values, size, prefixes=None):
    """Formats `values` for a DATA or EXPECT comment, with `_` for padding."""
    storage_units = {}
    for index, ((byte, bit), leaf, value) in enumerate(zip(offsets, leaves, values)):
        if not isinstance(leaf, Scalar):
            value = storage_units.get(byte, (0, 0))[1] | (value & (1 << leaf.width) - 1) << bit
            leaf = leaf.scalar
        storage_units[byte] = leaf, f"{prefixes[index]}{value}" if prefixes else value
    tokens, end, tag = [], 0, None
    for byte, (leaf, value) in sorted(storage_units.items()):
        if byte > end:
            tag = "i16"
            tokens.append(f"i16 _*{(byte - end) // 2}")
        tokens.append(f"{value}" if leaf.tag == tag else f"{leaf.tag} {value}")
        end, tag = byte + leaf.size, leaf.tag
    if size > end:
        tokens.append(f"i16 _*{(size - end) // 2}")
    return " ".join(tokens)
