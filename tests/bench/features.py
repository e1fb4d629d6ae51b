"""Times every command at several sizes, tables of odd shapes, and each algorithm."""

import itertools
import re
from pathlib import Path

from harness import BUILD, CLI, people, print_header, print_row, read_rows, run_once, timed, write_json, write_rows
from rules import PEOPLE_KEYS, comparison, group, people_job, people_rule, phonetic_tree

LONGEST_STREET = {"consolidationConditions": [{
    "consolidationRule": {"conditionClass": "simpleRule", "operation": "LONGEST", "fieldName": "street"},
    "actions": [{"copyFromField": True, "sourceData": "street", "destinationFieldName": "street"}]}]}
MOST_SHEET_ROWS = 1_048_575
CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз")


def cost(*arguments: object, fresh: Path | None = None) -> str:
    run = timed([CLI, *arguments], fresh=fresh)
    return f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB"


def time_commands(sizes: list[int], scratch: Path) -> None:
    rule, sync = write_json(scratch / "rule.json", people_rule()), write_json(scratch / "sync.json", LONGEST_STREET)
    grouped, result, project = scratch / "grouped.csv", scratch / "result.csv", scratch / "p.onefold"
    job, workbook = write_json(scratch / "job.json", people_job()), scratch / "book.xlsx"
    costs: dict[str, list[str]] = {}
    for size in sizes:
        records = people(size)
        commands = {
            "dedupe": ["dedupe", records, "--rule", rule, *PEOPLE_KEYS, "-o", grouped],
            "link, with 10,000 suspects": ["link", people(10_000), records, "--rule", rule, *PEOPLE_KEYS, "-o", result],
            "keys": ["keys", records, "--key", "last_name:Metaphone3,zip", "-o", result],
            "export of the groups": ["export", grouped, "-o", result],
            "sync": ["sync", grouped, "--rule", sync, "-o", result],
            "suggested merge": ["best-of-breed", grouped, "-o", result],
            "best-of-breed": ["best-of-breed", grouped, "--rule", sync, "-o", result],
            "profile": ["profile", records, "-o", result],
            "standardize": ["standardize", records, "-o", result],
            "parse, of the streets": ["parse", records, "--column", "street", "--as", "address", "-o", result],
            "spellings, of the streets": ["spellings", records, "--column", "street", "-o", result],
            "households": ["households", records, "--rule", job, "-o", result],
            "frequent": ["frequent", records, "--item", "last_name", "--by", "state", "-o", result],
            "near": ["near", records, "--at=-87.6,41.9", "--radius", "100km", "-o", result],
            "near: counts within 1,000 km of each row": ["near", records, "--centres", records, "--radius", "1000km",
                                                         "--show", "counts", "-o", result],
            "locate": ["locate", records, "-o", result],
            "import": ["import", records, "--project", project, "--table", "t"],
            "export from a project": ["export", f"{project}:t", "-o", result],
            "combine, with 10,000 more": ["combine", records, people(10_000), "-o", result],
            "fields": ["fields", records, "-o", result],
            "enrich, from 10,000": ["enrich", records, people(10_000), "--bring", "email", "-o", result],
            "enrich, on an id": ["enrich", records, records, "--on", "id", "--bring", "email", "-o", result],
            "shared-values": ["shared-values", records, "--rule", job, "-o", result],
            "suppress, by a list of 10,000": ["suppress", records, people(10_000), "-o", result],
            "reimport": ["reimport", f"{project}:t", "--rule", job, "--id", "id", "-o", result],
            "report of that run": ["report", f"{project}:1", "-o", scratch / "report.html"],
            "fix a cell": ["fix", f"{project}:t", "--record", "1", "--value", "city=Ely"],
            "repeat with a new file": ["run", project, records, "-o", result],
            "export to a workbook": ["export", records, "-o", workbook],
            "export from it": ["export", workbook, "-o", result]}
        for name, arguments in commands.items():
            is_too_large = workbook in arguments and size > MOST_SHEET_ROWS
            costs.setdefault(name, []).append(
                "" if is_too_large else cost(*arguments, fresh=project if name == "import" else result))
    print_header("Command", *(f"{size:,} rows" for size in sizes))
    for name, row in costs.items():
        print_row(name, *row)


def time_mapping(records: Path, scratch: Path) -> str:
    rows = ([f"{row['first_name']} {row['last_name']}", row["street"], row["zip"]] for row in read_rows(records))
    sides = [write_rows(scratch / f"{side}.csv", ["name", "street", "zip"], itertools.islice(rows, 100_000))
             for side in "ab"]
    weights = write_rows(scratch / "weights.csv", ["transformation", "column", "weight"], [
        ["Equality", "name", 0.87], ["Equality", "street", 0.465], ["Equality", "zip", 0.899],
        ["Abbreviation", "name", 0.22], ["Abbreviation", "street", 0.886]])
    rules = write_rows(scratch / "rules.csv", ["rule_string", "mapped"],
                       [["name>0.765 AND zip>0.88", "Yes"], ["street<0.65 AND zip<0.44", "No"]])
    return cost("consolidate", *sides, "--weights", weights, "--rules", rules,
                "--on", "name=name, street=street, zip=zip", "-o", scratch / "result.csv")


def long_text(row: dict[str, str], others: list[dict[str, str]]) -> str:
    """About 300 characters that are alike for people of one name."""
    start = sum(map(ord, row["last_name"] + row["first_name"][:2])) * 37
    return " ".join([row["street"], *(others[(start + step) % len(others)]["street"] for step in range(16))])


def time_shapes(records: Path, scratch: Path) -> None:
    rows = list(itertools.islice(read_rows(records), 200_000))
    header = list(rows[0])
    rule = write_json(scratch / "rule.json", people_rule())

    def dedupe(columns: list[str], cells, rule_file: Path = rule, keys: list[str] = PEOPLE_KEYS) -> str:
        table = write_rows(scratch / "shape.csv", columns, map(cells, rows))
        return cost("dedupe", table, "--rule", rule_file, *keys, "-o", scratch / "result.csv")

    def plain(row: dict[str, str]) -> list[str]:
        return list(row.values())

    print_header("Shape", "Time, memory")
    print_row(f"{len(rows):,} people, for comparison", dedupe(header, plain))
    print_row("The same in Cyrillic",
              dedupe(header, lambda row: [cell.lower().translate(CYRILLIC) for cell in plain(row)]))
    print_row("With 300 characters for a street",
              dedupe(header, lambda row: plain(row | {"street": long_text(row, rows)})))
    print_row("With 200 columns",
              dedupe(header + [f"extra{n}" for n in range(188)], lambda row: plain(row) + [row["zip"]] * 188))
    print_row("Half of them in one block, of 5 billion pairs",
              dedupe(header, lambda row: plain(row | {"zip": "00000"} if int(row["id"]) % 2 else row)))
    model = next(row for row in rows if all(row.values()))
    print_row("With 50,000 near copies of one person", dedupe(header, lambda row: plain(
        model | {"id": row["id"], "street": model["street"] + row["id"][-3:], "email": row["id"][:-3] + model["email"]}
        if int(row["id"]) % 4 == 0 else row)))
    print_row("With the ten nearest streets as the key", dedupe(header, plain, keys=["--key", "street:nearest"]))
    print_row("Under a phonetic tree 12 levels deep",
              dedupe(header, plain, write_json(scratch / "deep.json", phonetic_tree(12))))
    print_row("`consolidate`, 100,000 × 100,000", time_mapping(records, scratch))


def time_algorithms(records: Path, scratch: Path) -> None:
    rows = list(itertools.islice(read_rows(records), 20_000))
    table = write_rows(scratch / "values.csv", ["name", "text", "dob", "number", "place"], (
        [f"{row['first_name']} {row['last_name']}", long_text(row, rows), row["dob"], row["phone"].replace("-", ""),
         f"{row['lon']},{row['lat']}" if row["lat"] else ""] for row in rows))
    few = write_rows(scratch / "few.csv", ["text"], ([long_text(row, rows)] for row in rows[:500]))
    own_columns = {"Date": "dob", "NumberDifference": "number", "GeoDistance": "place"}
    manual = (Path(__file__).parents[2] / "docs" / "algorithms.md").read_text(encoding="utf-8")

    def seconds(source: Path, column: str, algorithm: str) -> str:
        rule = write_json(scratch / "one.json", group("AllTrue", [comparison(column, algorithm)]))
        command = [CLI, "dedupe", source, "--rule", rule, "--grouping", "connected", "-o", scratch / "result.csv"]
        return f"{min(run_once(command).seconds for _ in range(2)):.2f} s"

    print_header("Algorithm", "20,000 short values", "500 values of 300 characters")
    for algorithm in dict.fromkeys(re.findall(r"^\| `([A-Z]\w+)`", manual, re.MULTILINE)):
        if algorithm != "Transformations":
            print_row(algorithm, seconds(table, own_columns.get(algorithm, "name"), algorithm),
                      "" if algorithm in own_columns else seconds(few, "text", algorithm))


def time_window(sizes: list[int], scratch: Path) -> None:
    job = write_json(scratch / "job.json", people_job())
    costs: dict[str, list[str]] = {}
    for place, size in enumerate(sizes):
        parts = [] if size <= 1_000_000 else ["tuning", "look-up", "review", "pages"]  # The others would take minutes.
        printed = run_once([BUILD / "bench" / "time_window", people(size), job, *parts],
                           {"QT_QPA_PLATFORM": "offscreen"}).output
        for action, milliseconds, stall in (line.split("\t") for line in printed.splitlines()):
            costs.setdefault(action, [""] * len(sizes))[place] = f"{int(milliseconds):,}" + (stall and f" ({stall})")
    print_header("Milliseconds (longest stall)", *(f"{size:,} rows" for size in sizes))
    for action, row in costs.items():
        print_row(action, *row)
