"""Times an import from PostgreSQL against psql's \\copy followed by an import of its file."""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 3


def measured(*commands):
    """Seconds of wall time, and the most megabytes that one of the commands held."""
    start, peak = time.monotonic(), 0
    for command in commands:
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"{command[0]} failed")
        peak = max(peak, usage.ru_maxrss // 1024)
    return time.monotonic() - start, peak


def main(records):
    cli = os.environ["ONEFOLD_CLI"]
    with open(records, encoding="utf-8") as file:
        columns = ", ".join(f'"{name}" text' for name in next(csv.reader(file)))
        subprocess.run(["psql", "-q", "-c", f"CREATE TABLE people ({columns})"], check=True)
    with open(records, "rb") as file:
        subprocess.run(["psql", "-q", "-c", r"\copy people from pstdin csv header", "-c", "VACUUM people"],
                       stdin=file, check=True)
    with tempfile.TemporaryDirectory() as folder:
        copy, project = Path(folder, "people.csv"), Path(folder, "p.onefold")
        routes = {
            "odbc": [[cli, "import", "odbc:postgresql:people", "--project", project]],
            "copy and import": [["psql", "-q", "-c", rf"\copy people to '{copy}' csv header"],
                                [cli, "import", copy, "--project", project]],
        }
        results = {name: [] for name in routes}
        for _ in range(RUNS):
            for name, commands in routes.items():
                project.unlink(missing_ok=True)
                results[name].append(measured(*commands))
    for name, runs in results.items():
        print(f"{name}: {statistics.median(run[0] for run in runs):.2f} s, {max(run[1] for run in runs)} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
