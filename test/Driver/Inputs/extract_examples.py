"""Extracts the code blocks of Markdown pages into the working directory.

Each fenced block is written to PAGE-N.LANGUAGE, and each indented block to PAGE-N.txt. Blocks that
start with one of COMMANDS are also appended to PAGE.sh.
"""

import collections
import pathlib
import re
import sys
import textwrap

CODE_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```|\n\n((?:    [^\n]*\n)+)", re.MULTILINE | re.DOTALL)
COMMANDS = ("clang-dxc ", "dxil-run ", "opt-22 ", "build/bin/")

for page in map(pathlib.Path, sys.argv[1:]):
    block_counts, script = collections.Counter(), "set -euxo pipefail\n"
    for language, fenced_text, indented_text in CODE_BLOCK.findall(page.read_text()):
        language, text = language or "txt", fenced_text or textwrap.dedent(indented_text)
        block_counts[language] += 1
        pathlib.Path(f"{page.stem}-{block_counts[language]}.{language}").write_text(text)
        if text.startswith(COMMANDS):
            script += text.replace("...", "")
    pathlib.Path(f"{page.stem}.sh").write_text(script)
