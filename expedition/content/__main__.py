"""`python -m expedition.content PATH...` prints a scenario's problems."""

import sys

from expedition.content.loading import check_scenario

reports = [check_scenario(path) for path in sys.argv[1:]]
for report in reports:
    print(*report.problems, report.summary, sep="\n")
sys.exit(any(report.scenario is None for report in reports))
