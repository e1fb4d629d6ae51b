#!/usr/bin/env python3
"""Makes the tables in resources/lists from the sources that its NOTICE names.

Usage: make-lists.py FOLDER, which holds given_names.csv (name, sex, count), surnames.csv (name, count) and
zip_codes.csv (city).
"""

import csv
import sys
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

OUTPUT = Path(__file__).resolve().parent.parent / "resources" / "lists"
CENSUS_POPULATION = 248_709_873
SURNAMES_KEPT = 50_000
ONE_SEX_SHARE = 0.95


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def per_billion(share: float) -> int:
    """To two digits, so that many names share a line."""
    return int(float(f"{share * 1e9:.2g}"))


def write_names(name: str, heading: str, groups: dict[tuple[int, str], list[str]]) -> None:
    lines = [f"# {heading}"]
    for (share, sex), names in sorted(groups.items(), reverse=True):
        lines += [f"{sex} {share} {line}" for line in textwrap.wrap(" ".join(sorted(names)), 1000)]
    (OUTPUT / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


def make_given_names(folder: Path) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in read(folder / "given_names.csv"):
        counts[row["name"].lower()][row["sex"]] += int(row["count"])
    births = sum(count.total() for count in counts.values())
    groups = defaultdict(list)
    for name, count in counts.items():
        sex, most = count.most_common(1)[0]
        groups[per_billion(count.total() / births), sex if most >= ONE_SEX_SHARE * count.total() else "?"].append(name)
    write_names("given_names.txt", "Sex, bearers in a billion people, names. See NOTICE.", groups)


def make_surnames(folder: Path) -> None:
    groups = defaultdict(list)
    for row in read(folder / "surnames.csv")[:SURNAMES_KEPT]:
        groups[per_billion(int(row["count"]) / CENSUS_POPULATION), "?"].append(row["name"].lower())
    write_names("surnames.txt", "Laid out as given_names.txt. See NOTICE.", groups)


def make_towns(folder: Path) -> None:
    towns = sorted({row["city"].lower() for row in read(folder / "zip_codes.csv")})
    (OUTPUT / "towns.txt").write_text("# See NOTICE.\n" + "\n".join(towns) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for make in (make_given_names, make_surnames, make_towns):
        make(Path(sys.argv[1]))
