#!/usr/bin/env python3
"""Time Onefold beside its peers, and print the tables of docs/performance.md. Run packaging/test.sh first."""

import argparse
import itertools
import subprocess
import tempfile
from pathlib import Path

import features
from again import time_again
from harness import CACHE, ROOT, people, read_rows, write_rows
from versus import Versus

PARTS = [*Versus.WORKLOADS, "commands", "again", "shapes", "algorithms", "window"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--people", type=Path,
                        help="a CSV file with the generated list's columns (default: a million generated rows)")
    parser.add_argument("--centres", type=Path, help="a CSV file with lat and lon (default: 28,000 of the people)")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 1_000_000, 10_000_000],
                        help="of the lists for commands, again and window")
    parser.add_argument("--peers", type=Path, default=CACHE / "peers", help="where micromamba installs the peers")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")

    subprocess.run([ROOT / "packaging" / "install-packages.sh", "bench"], check=True)
    records = options.people or people(1_000_000)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if workloads := [part for part in parts if part in Versus.WORKLOADS]:
            places = itertools.islice(([row["lat"], row["lon"]] for row in read_rows(records) if row["lat"]), 28_000)
            centres = options.centres or write_rows(scratch / "centres.csv", ["lat", "lon"], places)
            Versus(records, centres, options.peers, scratch).run(workloads)
        if "commands" in parts:
            features.time_commands(options.sizes, scratch)
        if "again" in parts:
            time_again(options.sizes, scratch)
        if "shapes" in parts:
            features.time_shapes(records, scratch)
        if "algorithms" in parts:
            features.time_algorithms(records, scratch)
        if "window" in parts:
            features.time_window(options.sizes, scratch)


if __name__ == "__main__":
    main()
