"""Runs and times whole processes, and makes the files that they read."""

import csv
import json
import os
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "release"
CLI = BUILD / "bin" / "onefold-cli"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "onefold-bench"


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def run_once(command: Sequence[object], environment: dict[str, str] | None = None) -> Run:
    # GNU time reads the peak memory: a direct child of this script would start from the script's own.
    started = time.perf_counter()
    result = subprocess.run(["time", "--format", "%M", *map(str, command)], capture_output=True, text=True,
                            env=os.environ | (environment or {}), check=False)
    seconds = time.perf_counter() - started
    if result.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")
    return Run(seconds, int(result.stderr.splitlines()[-1]) / 1024, result.stdout)


def timed(command: Sequence[object], environment: dict[str, str] | None = None, fresh: Path | None = None) -> Run:
    """The best of up to five runs, as many as start within six seconds. Each writes `fresh` and its companions anew."""
    runs: list[Run] = []
    while len(runs) < 5 and sum(run.seconds for run in runs) < 6:
        if fresh:
            for file in [fresh, *fresh.parent.glob(f"{fresh.stem}_*")]:
                file.unlink(missing_ok=True)
        runs.append(run_once(command, environment))
    return min(runs, key=lambda run: run.seconds)


def people(rows: int) -> Path:
    """The records.csv of a generated list, which is kept for next time."""
    folder = CACHE / f"people-{rows}"
    if not (folder / "truth.csv").exists():
        folder.mkdir(parents=True, exist_ok=True)
        run_once([BUILD / "bench" / "make_people", rows, folder])
    return folder / "records.csv"


def read_rows(path: Path) -> Iterator[dict[str, str]]:
    with open(path, newline="", encoding="utf-8") as file:
        yield from csv.DictReader(file)


def write_rows(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Path:
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)
    return path


def write_json(path: Path, value: object) -> Path:
    path.write_text(json.dumps(value), encoding="utf-8")
    return path


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*names: str) -> None:
    print()
    print_row(*names)
    print_row(*("---" for _ in names))
