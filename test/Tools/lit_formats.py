"""The suite's test formats. Each result has a metric for every kind of check that was skipped."""

import collections
import os
import pathlib
import re
import shlex
import subprocess

import lit.formats
import lit.Test

from skips import LOG_VARIABLE, METRIC_PREFIX

TOOL_CONDITION = re.compile(r"%if (dxc|dxv)\b")


def start_skip_log(test):
    path = pathlib.Path(test.getExecPath())
    log = path.parent / "Output" / f"{path.name}.skips"
    log.parent.mkdir(parents=True, exist_ok=True)
    log.write_text("")
    test.config.environment[LOG_VARIABLE] = str(log)
    return log


def add_skip_metrics(result, reasons):
    for reason, count in collections.Counter(reasons).items():
        result.addMetric(METRIC_PREFIX + reason, lit.Test.IntMetricValue(count))
    return result


class ShellTest(lit.formats.ShTest):
    def execute(self, test, lit_config):
        log = start_skip_log(test)
        result = super().execute(test, lit_config)
        if result.code is lit.Test.UNSUPPORTED:
            return result
        source = pathlib.Path(test.getSourcePath()).read_text(errors="replace")
        reasons = [f"commands that need {tool}" for tool in TOOL_CONDITION.findall(source)
                   if tool not in test.config.available_features]
        return add_skip_metrics(result, reasons + log.read_text().splitlines())


class SharedShaderTest(lit.formats.base.TestFormat):
    """Creates one test per manifest line, which has a shader's path in the suite and its flags."""

    def __init__(self, manifest_name, common_flags):
        self.manifest_name, self.common_flags = manifest_name, common_flags

    def getTestsInDirectory(self, suite, path_in_suite, lit_config, local_config):
        manifest = pathlib.Path(suite.getSourcePath(path_in_suite), self.manifest_name)
        for line in manifest.read_text().splitlines():
            if fields := shlex.split(line, comments=True):
                test = lit.Test.Test(suite, (*path_in_suite, *fields[0].split("/")), local_config,
                                     file_path=suite.getSourcePath([fields[0]]))
                test.flags = fields[1:]
                yield test

    def getTestsForPath(self, suite, path_in_suite, lit_config, local_config):
        return self.getTestsInDirectory(suite, path_in_suite[:-1], lit_config, local_config)

    def execute(self, test, lit_config):
        log = start_skip_log(test)
        command = [os.path.join(os.path.dirname(__file__), "check-vulkan"), test.getFilePath(),
                   str(log.with_suffix(".tmp")), *self.common_flags, *test.flags]
        process = subprocess.run(command, env=test.config.environment, text=True, errors="replace",
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        result = lit.Test.Result(lit.Test.FAIL if process.returncode else lit.Test.PASS,
                                 f"{shlex.join(command)}\n{process.stdout}")
        return add_skip_metrics(result, log.read_text().splitlines())
