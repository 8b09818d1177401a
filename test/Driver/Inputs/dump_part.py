"""Writes the part NAME to standard output, or lists the part names if NAME is omitted.

Usage: dump_part.py CONTAINER [NAME]
"""

import struct
import sys

with open(sys.argv[1], "rb") as file:
    data = file.read()
parts = {}
for offset in struct.unpack_from(f"<{struct.unpack_from('<I', data, 28)[0]}I", data, 32):
    name, size = struct.unpack_from("<4sI", data, offset)
    parts[name.decode()] = data[offset + 8:offset + 8 + size]
if len(sys.argv) > 2:
    sys.stdout.buffer.write(parts[sys.argv[2]])
else:
    print(*parts)
