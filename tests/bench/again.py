"""Times matching a project again after 1% of its rows are new or changed, and looking a few rows up in it."""

import filecmp
import itertools
import resource
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from harness import BUILD, CLI, people, print_header, print_row, run_once, write_json
from rules import people_job


def write_earlier(records: Path, path: Path) -> Path:
    """Lacks one row in 200, and has a slip in the third cell of another."""
    with open(records, "rb") as rows, open(path, "wb") as earlier:
        for number, row in enumerate(rows):
            if number % 200 == 50:
                first, second, rest = row.split(b",", 2)
                earlier.write(b",".join([first, second, rest.replace(b",", b"x,", 1)]))
            elif number % 200 != 150:
                earlier.write(row)
    return path


def cost(project: Path, copy: Path, *arguments: object) -> str:
    """The best of three runs, each on a fresh copy of the project: wall time, and processor time in brackets."""
    times = []
    while len(times) < 3 and sum(wall for wall, _ in times) < 20:
        shutil.copyfile(project, copy)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        wall = run_once([CLI, *arguments]).seconds
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append((wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime))
    return f"{min(wall for wall, _ in times):.2f} s ({min(processor for _, processor in times):.2f})"


def costs_of_rule(earlier: Path, records: Path, job: Path, scratch: Path) -> dict[str, str]:
    project, copy = scratch / "again.onefold", scratch / "copy.onefold"
    project.unlink(missing_ok=True)
    run_once([CLI, "import", earlier, "--project", project, "--table", "t"])
    run_once([CLI, "dedupe", f"{project}:t", "--rule", job, "-o", scratch / "result.csv"])
    run_once([CLI, "import", records, "--project", project, "--table", "t", "--replace"])
    dedupe = ["dedupe", f"{copy}:t", "--rule", job, "-o"]
    again = cost(project, copy, *dedupe, scratch / "again.csv")
    with closing(sqlite3.connect(project)) as database, database:
        database.execute("DELETE FROM onefold_document WHERE kind = 'cache'")
    costs = {"dedupe, afresh": cost(project, copy, *dedupe, scratch / "afresh.csv"), "dedupe, again": again}
    if not filecmp.cmp(scratch / "again.csv", scratch / "afresh.csv", shallow=False):
        raise SystemExit("Matching again gave another result.")
    for line in run_once([BUILD / "bench" / "time_matching", earlier, records, job]).output.splitlines():
        run, stage, wall, processor = line.split("\t")
        if run != "Earlier":
            costs[f"{stage}, {run.lower()}"] = f"{wall} s ({processor})"
    return costs


def costs_of_look_up(records: Path, size: int, scratch: Path) -> dict[str, str]:
    project, copy, few, job = (scratch / name for name in ("few.onefold", "copy.onefold", "few.csv", "link.json"))
    with open(records, "rb") as rows:
        few.write_bytes(b"".join(itertools.islice(rows, 0, None, size // 100)))
    project.unlink(missing_ok=True)
    for table, source in {"few": few, "t": records}.items():
        run_once([CLI, "import", source, "--project", project, "--table", table])
    run_once([CLI, "suggest", f"{project}:few", f"{project}:t", "-o", job])
    link = ["link", f"{copy}:few", f"{copy}:t", "-o", scratch / "result.csv"]
    return {"link 100 rows, with no rule": cost(project, copy, *link),
            "link 100 rows, with that rule saved": cost(project, copy, *link, "--rule", job)}


def time_again(sizes: list[int], scratch: Path) -> None:
    columns = []
    for size in sizes:
        records = people(size)
        earlier = write_earlier(records, scratch / "earlier.csv")
        jobs = {"Weighted rule": write_json(scratch / "job.json", people_job()), "Suggested rule": scratch / "own.json"}
        run_once([CLI, "suggest", earlier, "-o", jobs["Suggested rule"]])
        columns.append({f"{rule}: {name}": text for rule, job in jobs.items()
                        for name, text in costs_of_rule(earlier, records, job, scratch).items()}
                       | costs_of_look_up(records, size, scratch))
    print_header("Wall time (processor time)", *(f"{size:,} rows" for size in sizes))
    for name in columns[0]:
        print_row(name, *(column[name] for column in columns))
