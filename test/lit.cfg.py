"""Configures lit. docs/testing.md describes the substitutions."""

import os
import shutil
import sys

config = globals()["config"]
lit_config = globals()["lit_config"]

tools_directory = os.path.join(os.path.dirname(__file__), "Tools")
sys.path.append(tools_directory)
sys.dont_write_bytecode = True
import lit_formats  # noqa: E402

config.name = "dxfold"
config.test_format = lit_formats.ShellTest()
config.suffixes = [".hlsl", ".ll", ".test"]
config.excludes = ["Inputs", "bench"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.build_dir, "test")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), config.llvm_tools_dir, os.environ["PATH"]])
config.environment["PYTHONPATH"] = tools_directory
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
for variable in ("VK_DRIVER_FILES", "VK_ICD_FILENAMES"):
    if variable in os.environ:
        config.environment[variable] = os.environ[variable]

for dxc_tool in ("dxv", "dxc"):
    if shutil.which(dxc_tool):
        config.available_features.add(dxc_tool)
    else:
        lit_config.note(f"{dxc_tool} is not on PATH: the checks that use it are skipped")

# dxfold-trace is built only for x86-64.
if os.path.exists(os.path.join(config.build_dir, "bin", "dxfold-trace")):
    config.available_features.add("dxfold-trace")

# -Dcompiler=dxc checks the tests' own expected values against DXC.
config.environment["HLSL_COMPILER"] = lit_config.params.get("compiler", "clang-dxc")

check_values = os.path.join(tools_directory, "check-values")
check_vulkan = os.path.join(tools_directory, "check-vulkan")
plugin = os.path.join(config.build_dir, "lib", "dxfold-passes.so")
config.recursiveExpansionLimit = 2
config.substitutions += [
    ("%check-values", f"{check_values} %s %t"),
    ("%check-vulkan-on", check_vulkan),
    ("%check-vulkan", f"{check_vulkan} %s %t"),
    ("%opt", f"opt -S -load-pass-plugin {plugin}"),
    ("%validate", f"{sys.executable} -B {tools_directory}/containers.py"),
    ("%python", sys.executable),
]
