"""Times the entry points of public projects that projects.tsv lists."""

import shlex
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from measurement import Measurement, measure_commands, time_command

MANIFEST = Path(__file__).with_name("projects.tsv")


@dataclass
class Entry:
    checkout: Path
    arguments: list[str]

    def get_stage(self) -> str:
        return self.arguments[self.arguments.index("-T") + 1][:2]


def read_entries(checkouts_directory: Path, output_directory: Path) -> list[Entry]:
    entries = []
    for index, line in enumerate(MANIFEST.read_text().splitlines()):
        if line.startswith("#"):
            continue
        repository, path, arguments = line.split("\t")
        checkout = checkouts_directory / repository.replace("/", "+")
        if not (checkout / path).is_file():
            sys.exit(f"bench.py: {checkout / path} is missing; {MANIFEST} lists the commits")
        output_path = str(output_directory / f"{index}.out")
        entries.append(Entry(checkout, [*shlex.split(arguments), path, "-Fo", output_path]))
    return entries


def print_summary(title: str, rows: list[list[Measurement]]) -> None:
    """Each of `rows` has the measurement of dxfold, and that of DXC if it ran."""
    line = f"{title:6}{len(rows):8}"
    for column in zip(*rows):
        line += f"{statistics.median(item.milliseconds for item in column):9.1f}"
        line += f"{statistics.median(item.mebibytes for item in column):7.1f}"
        line += f"{sum(item.milliseconds for item in column) / 1000:9.2f}"
    if ratios := [dxc.milliseconds / row[0].milliseconds for row in rows for dxc in row[1:]]:
        line += f"{statistics.geometric_mean(ratios):12.2f}{min(ratios):7.2f}"
    print(line)


def time_batches(compiler: list[str], entries: list[Entry], job_count: int, run_count: int,
                 output_directory: Path) -> float:
    """Returns the total seconds of one batch for each checkout."""
    milliseconds = 0.0
    batch_file = output_directory / "batch.txt"
    for checkout in {entry.checkout for entry in entries}:
        batch_file.write_text("".join(shlex.join(entry.arguments) + "\n"
                                      for entry in entries if entry.checkout == checkout))
        command = [*compiler, "--batch", str(batch_file), f"-j{job_count}"]
        milliseconds += min(time_command(command, checkout) for _ in range(run_count))
    return milliseconds / 1000


def time_projects(compilers: list[list[str]], checkouts_directory: Path, run_count: int,
                  output_directory: Path) -> None:
    measured = []
    for entry in read_entries(checkouts_directory, output_directory):
        commands = [[*compiler, *entry.arguments] for compiler in compilers]
        try:
            measured.append((entry, measure_commands(commands, run_count, entry.checkout)))
        except subprocess.CalledProcessError as error:
            print(f"not measured, because it fails: {shlex.join(error.cmd)}")
    if not measured:
        sys.exit("bench.py: no entry compiles")

    dxc_titles = f"{'DXC ms':>9}{'MiB':>7}{'total s':>9}{'DXC/dxfold':>12}{'worst':>7}"
    print(f"{'stage':6}{'entries':>8}{'ms':>9}{'MiB':>7}{'total s':>9}"
          + dxc_titles * (len(compilers) - 1))
    for stage in sorted({entry.get_stage() for entry, _ in measured}):
        print_summary(stage, [row for entry, row in measured if entry.get_stage() == stage])
    print_summary("all", [row for _, row in measured])
    for job_count in 1, 2:
        seconds = time_batches(compilers[0], [entry for entry, _ in measured], job_count,
                               run_count, output_directory)
        print(f"--batch -j{job_count}: {seconds:.2f} s")
