"""Prints the summary of a test run. Usage: summarize.py LIT_RESULTS.json"""

import collections
import json
import sys

from skips import METRIC_PREFIX


def main():
    with open(sys.argv[1]) as file:
        tests = json.load(file)["tests"]
    passed_count = failed_count = 0
    skip_counts = collections.Counter()
    for test in tests:
        if test["code"] in ("PASS", "FLAKYPASS"):
            passed_count += 1
        elif test["code"] in ("UNSUPPORTED", "SKIPPED", "XFAIL"):
            skip_counts[f"{test['code'].lower()} test {test['name']}"] += 1
        elif test["code"] != "EXCLUDED":
            failed_count += 1
        for name, count in test.get("metrics", {}).items():
            if name.startswith(METRIC_PREFIX):
                skip_counts[name.removeprefix(METRIC_PREFIX)] += count
    for reason, count in skip_counts.most_common():
        print(f"skipped: {count} {reason}")
    print(f"{passed_count} passed, {failed_count} failed, {skip_counts.total()} skipped")


if __name__ == "__main__":
    main()
