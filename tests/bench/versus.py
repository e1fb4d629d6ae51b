"""Each workload on Onefold and on its peer, with a check that their results agree."""

import itertools
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from harness import CLI, Run, print_header, print_row, read_rows, run_once, timed, write_json, write_rows
from rules import PEOPLE_KEYS, comparison, people_rule

PEER_PACKAGES = ["python=3.12", "splink", "python-duckdb", "rapidfuzz", "scipy", "pandas"]
VECTOR_LIMITS = ({}, {"ONEFOLD_VECTORS": "AVX2"})


def install_peers(folder: Path) -> None:
    if not (folder / "bin" / "python").exists():
        subprocess.run(["micromamba", "create", "-y", "-p", folder, "-c", "conda-forge", *PEER_PACKAGES], check=True)


def agree(what: str, ours: float, theirs: float, tolerance: float = 0) -> str:
    if abs(ours - theirs) > tolerance * theirs:
        raise SystemExit(f"The results differ: {ours} {what} against the peer's {theirs}")
    return f"{ours:,} and {theirs:,} {what}"


def collection_count(result: Path) -> int:
    sizes = Counter(row["CollectionNumber"] for row in read_rows(result))
    return sum(size > 1 for number, size in sizes.items() if number != "0")


class Versus:
    WORKLOADS = ("rule", "retune", "all-pairs", "long-text", "auto", "import", "frequent", "near")

    def __init__(self, records: Path, centres: Path, peers: Path, scratch: Path) -> None:
        self.records, self.centres, self.peers, self.scratch = records, centres, peers, scratch
        self.ours, self.theirs = scratch / "ours.csv", scratch / "theirs.csv"
        self.matching = [records, *PEOPLE_KEYS, "--grouping", "connected"]
        self.rule_file = write_json(scratch / "people.json", people_rule())
        self.peer_rule: Run | None = None

    def run(self, workloads: list[str]) -> None:
        install_peers(self.peers)
        print_header("Workload", "Onefold", "Peer", "Ratio", "With AVX2 only", "Results, ours first")
        for name in workloads:
            (ours, limited), peer, check = getattr(self, "time_" + name.replace("-", "_"))()
            print_row(name, *(f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB" for run in (ours, peer)),
                      *(f"{peer.seconds / run.seconds:.1f}×" for run in (ours, limited)), check)

    def onefold(self, *arguments: object) -> list[Run]:
        return [timed([CLI, *arguments, "-o", self.ours], limit, self.ours) for limit in VECTOR_LIMITS]

    def peer(self, workload: str, *inputs: Path) -> Run:
        script = Path(__file__).with_name("peers.py")
        return timed([self.peers / "bin" / "python", script, workload, *inputs, self.theirs], fresh=self.theirs)

    def time_rule(self):
        ours = self.onefold("dedupe", *self.matching, "--rule", self.rule_file)
        self.peer_rule = self.peer("rule", self.records)
        return ours, self.peer_rule, agree("collections", *map(collection_count, (self.ours, self.theirs)), 0.002)

    def time_retune(self):
        """The cost of one more rule. Every one of these changes forces a new scan."""
        changed = [people_rule(first_name=4), people_rule(dob=2), people_rule(83), people_rule(street=1, email=2),
                   people_rule(82, last_name=3), people_rule(phone=2)]
        files = [write_json(self.scratch / f"changed-{index}.json", rule) for index, rule in enumerate(changed)]
        options = [word for file in files for word in ("--rule", file)]
        alone = self.onefold("compare", *self.matching, "--rule", self.rule_file)
        together = self.onefold("compare", *self.matching, "--rule", self.rule_file, *options)
        retuned = int(list(read_rows(self.ours))[-1]["collections"])
        run_once([CLI, "dedupe", *self.matching, "--rule", files[-1], "-o", self.ours])
        each = [Run((many.seconds - one.seconds) / len(files), many.megabytes, "")
                for one, many in zip(alone, together)]
        check = agree("collections, retuned and fresh", retuned, collection_count(self.ours))
        return each, self.peer_rule or self.peer("rule", self.records), check

    def time_all_pairs(self):
        filled = (row for row in read_rows(self.records) if row["first_name"] and row["last_name"])
        names = iter(dict.fromkeys(f"{row['first_name']} {row['last_name']}" for row in filled))
        return self.link_all(names, 50_000)

    def time_long_text(self):
        """Texts of about 300 characters. One in ten of the second side is one of the first with a piece cut out."""
        streets = (row["street"] for row in read_rows(self.records) if row["street"])
        texts = [" ".join(itertools.islice(streets, 17)) for _ in range(3800)]
        return self.link_all(iter(texts + [text[:100] + text[110:] for text in texts[:200]]), 2000)

    def link_all(self, names: Iterator[str], count: int):
        sides = [write_rows(self.scratch / f"{side}.csv", ["id", "name"], enumerate(itertools.islice(names, count)))
                 for side in ("left", "right")]
        rule = write_json(self.scratch / "name.json", comparison("name", "EditDistance"))
        ours = self.onefold("link", *sides, "--rule", rule)
        peer = self.peer("all-pairs", *sides)
        found = sum(row["MatchRecordType"] == "D" for row in read_rows(self.ours))
        return ours, peer, agree("pairs", found, sum(1 for _ in read_rows(self.theirs)), 0.002)

    def time_auto(self):
        ours, peer = self.onefold("dedupe", self.records), self.peer("auto", self.records)
        return ours, peer, agree("collections", *map(collection_count, (self.ours, self.theirs)), 0.2)

    def time_import(self):
        project, database, sqlite = self.scratch / "p.onefold", self.scratch / "p.db", "sqlite3"
        ours = [timed([CLI, "import", self.records, "--project", project, "--table", "t"], limit, project)
                for limit in VECTOR_LIMITS]
        peer = timed([sqlite, database, f".import --csv '{self.records}' t"], fresh=database)
        counts = (int(run_once([sqlite, file, "select count(*) from t"]).output) for file in (project, database))
        return ours, peer, agree("rows", *counts)

    def time_frequent(self):
        ours = self.onefold("frequent", self.records, "--item", "last_name", "--by", "state", "--top", 20)
        peer = self.peer("frequent", self.records)
        exact = Counter((row["state"], row["last_name"]) for row in read_rows(self.records))
        listed = list(read_rows(self.ours))
        bounded = sum(int(row["lower_bound"]) <= exact[row["state"], row["item"]] <= int(row["upper_bound"])
                      for row in listed)
        return ours, peer, agree("items bounded and listed", bounded, len(listed))

    def time_near(self):
        ours = self.onefold("near", self.records, "--centres", self.centres, "--radius", "10km", "--show", "counts")
        peer = self.peer("near", self.records, self.centres)
        totals = (sum(int(row["count"]) for row in read_rows(file)) for file in (self.ours, self.theirs))
        return ours, peer, agree("pairs", *totals, 0.005)
