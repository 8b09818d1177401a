"""Extracts sanitizer reports and assertion failures from a program's standard error."""

import re

REPORT = re.compile(r"(?<=SUMMARY: )\w+Sanitizer: .*|\S+: runtime error|\S+:\d+: .*Assertion .*")


def find_sanitizer_report(stderr):
    """Returns the summary of the first report in `stderr` without its addresses, or None."""
    match = REPORT.search(stderr)
    return match and re.sub(r"\(\S+\+0x\w+\)|\(BuildId: \w+\)", "", match[0])
