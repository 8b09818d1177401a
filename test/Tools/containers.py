"""Reads and validates DXIL containers, independently of the compiler.

Usage: containers.py CONTAINER...
"""

import hashlib
import math
import pathlib
import shutil
import struct
import subprocess
import sys

from skips import record_skip

SKIP_REASON = "containers that need dxv (only their structure and digest were checked)"
DIGEST_END, HEADER_SIZE, PROGRAM_HEADER_SIZE = 20, 32, 24
WORD_MASK = 0xFFFFFFFF

# Each of MD5's 64 steps has a constant, the index of a message word and a rotation (RFC 1321).
MD5_STEPS = [(int(abs(math.sin(step + 1)) * 2**32),
              (step, 5 * step + 1, 3 * step + 5, 7 * step)[step // 16] % 16,
              ((7, 12, 17, 22), (5, 9, 14, 20), (4, 11, 16, 23), (6, 10, 15, 21))
              [step // 16][step % 4]) for step in range(64)]


class InvalidContainer(Exception):
    pass


def require_valid(condition, message):
    if not condition:
        raise InvalidContainer(message)


def compute_digest(data):
    """MD5, except that the first and last words of the last block come from the size."""
    body_size = len(data) // 64 * 64
    first_word = struct.pack("<I", len(data) * 8 & WORD_MASK)
    tail = data[body_size:] + b"\x80"
    tail = first_word + tail if len(tail) <= 56 else tail.ljust(64, b"\0") + first_word
    tail += bytes(-(len(tail) + 4) % 64) + struct.pack("<I", len(data) * 2 + 1)
    state = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476)
    for words in struct.iter_unpack("<16I", data[:body_size] + tail):
        a, b, c, d = state
        for step, (constant, index, rotation) in enumerate(MD5_STEPS):
            if step < 32:
                mixed = b & c | ~b & d if step < 16 else b & d | c & ~d
            else:
                mixed = b ^ c ^ d if step < 48 else c ^ (b | ~d)
            total = a + mixed + constant + words[index] & WORD_MASK
            a, b, c, d = d, b + (total << rotation | total >> 32 - rotation) & WORD_MASK, b, c
        state = tuple(old + new & WORD_MASK for old, new in zip(state, (a, b, c, d)))
    return struct.pack("<4I", *state)


def read_parts(data):
    """Returns the contents of each part by name. The parts must fill the container exactly."""
    require_valid(len(data) >= HEADER_SIZE and data.startswith(b"DXBC"), "no DXBC header")
    major, minor, size, part_count = struct.unpack_from("<HHII", data, DIGEST_END)
    require_valid((major, minor) == (1, 0), f"the container's version is {major}.{minor}")
    require_valid(size == len(data), f"the header's size is {size}, the file's is {len(data)}")
    parts, end = {}, HEADER_SIZE + 4 * part_count
    require_valid(part_count and end <= size, f"the part count is {part_count}")
    for offset in struct.unpack_from(f"<{part_count}I", data, HEADER_SIZE):
        require_valid(offset == end and offset + 8 <= size,
                      f"a part is at offset {offset}, not {end}")
        name, part_size = struct.unpack_from("<4sI", data, offset)
        name, end = name.decode("latin-1"), offset + 8 + part_size
        require_valid(name not in parts, f"there are two {name} parts")
        require_valid(part_size % 4 == 0, f"the size of {name} is not a multiple of 4")
        parts[name] = data[offset + 8:end]
    require_valid(end == size, f"the last part ends at offset {end}, not {size}")
    return parts


def read_bitcode(name, part):
    require_valid(len(part) > PROGRAM_HEADER_SIZE, f"{name} has no program header")
    word_count, magic, offset, size = struct.unpack_from("<4xI4s4xII", part)
    bitcode = part[8 + offset:8 + offset + size]
    require_valid(magic == b"DXIL" and word_count * 4 == len(part) and len(bitcode) == size,
                  f"the program header of {name} does not match the part")
    require_valid(bitcode.startswith(b"BC\xc0\xde"), f"{name} holds no bitcode")
    return bitcode


def check_container(data):
    parts = read_parts(data)
    require_valid(data[4:DIGEST_END] == compute_digest(data[DIGEST_END:]), "the digest is wrong")
    if list(parts) == ["RTS0"]:
        return
    missing_parts = {"SFI0", "ISG1", "OSG1", "PSV0", "HASH", "DXIL"} - parts.keys()
    require_valid(not missing_parts, f"missing parts: {' '.join(sorted(missing_parts))}")
    bitcode = {name: read_bitcode(name, parts[name])
               for name in parts.keys() & {"DXIL", "STAT", "ILDB"}}
    hash_covers_source = parts["HASH"][:4] != bytes(4)
    require_valid(hash_covers_source or parts["HASH"][4:] == hashlib.md5(bitcode["DXIL"]).digest(),
                  "HASH is not the MD5 of the bitcode")


def find_validation_error(path):
    """Returns why the container is invalid, or None. Runs dxv too if it is on PATH."""
    try:
        check_container(pathlib.Path(path).read_bytes())
    except (InvalidContainer, OSError) as error:
        return str(error)
    if not shutil.which("dxv"):
        return None
    process = subprocess.run(["dxv", path], stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                             text=True, errors="replace")
    return f"dxv rejects it:\n{process.stdout}" if process.returncode else None


def record_unvalidated(container_count):
    if not shutil.which("dxv"):
        record_skip(SKIP_REASON, container_count)


def main():
    paths = sys.argv[1:]
    if not paths:
        sys.exit(__doc__)
    for path in paths:
        if error := find_validation_error(path):
            sys.exit(f"{path}: error: {error}")
    record_unvalidated(len(paths))


if __name__ == "__main__":
    main()
