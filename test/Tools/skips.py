"""Records skipped checks, for the summary of the test run. Usage: skips.py REASON"""

import os
import sys

LOG_VARIABLE = "DXFOLD_SKIP_LOG"
METRIC_PREFIX = "skipped: "


def record_skip(reason, count=1):
    """The reason is a plural noun phrase, such as "commands that need dxc"."""
    if not count:
        return
    print(f"skipped: {count} {reason}", file=sys.stderr)
    if path := os.environ.get(LOG_VARIABLE):
        with open(path, "a") as log:
            log.write(f"{reason}\n" * count)


if __name__ == "__main__":
    record_skip(sys.argv[1])
