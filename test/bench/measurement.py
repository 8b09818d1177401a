"""Measures the wall time and the peak memory of commands."""

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Measurement:
    milliseconds: float
    mebibytes: float


def time_command(command: list[str], directory: Path | None = None) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=directory, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def measure_peak_memory(command: list[str], directory: Path | None) -> float:
    """Returns the peak RSS in MiB. Uses GNU time, since a direct child inherits Python's peak."""
    process = subprocess.run(["time", "-f", "%M", *command], cwd=directory, check=True,
                             capture_output=True)
    return int(process.stderr.split()[-1]) / 1024


def measure_commands(commands: list[list[str]], run_count: int,
                     directory: Path | None = None) -> list[Measurement]:
    """Interleaves the runs of `commands`, so that changes in machine load affect them equally."""
    times_by_run = [[time_command(command, directory) for command in commands]
                    for _ in range(run_count)]
    return [Measurement(min(times), measure_peak_memory(command, directory))
            for command, times in zip(commands, zip(*times_by_run))]
