"""Validates SPIR-V modules, each for the lowest version of Vulkan that can load it.

Usage: spirv_modules.py [--scalar-block-layout] MODULE...
"""

import subprocess
import sys

# The target environment for each minor version of SPIR-V.
ENVIRONMENTS = {0: "vulkan1.0", 3: "vulkan1.1", 4: "vulkan1.1spv1.4", 5: "vulkan1.2",
                6: "vulkan1.3"}


def get_validation_command(path, has_scalar_layout):
    with open(path, "rb") as file:
        minor_version = file.read(8)[5]
    return ["spirv-val", "--target-env", ENVIRONMENTS[minor_version],
            "--scalar-block-layout" if has_scalar_layout else "--relax-block-layout", path]


def main():
    has_scalar_layout = sys.argv[1] == "--scalar-block-layout"
    for path in sys.argv[1 + has_scalar_layout:]:
        if subprocess.run(get_validation_command(path, has_scalar_layout)).returncode:
            sys.exit(f"{path}: error: spirv-val rejects it")


if __name__ == "__main__":
    main()
