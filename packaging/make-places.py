#!/usr/bin/env python3
"""Derives the tables of resources/places from GeoNames data. resources/places/NOTICE says where each source is found.

    packaging/make-places.py cities500.txt admin1.json zip_codes.csv resources/places

Each table is UTF-8 text, packed by zlib, after its length as four little-endian bytes. Fields are separated by tabs.

towns.bin has a line for each region (= and its country's ISO code, its own code, its name), followed by one for each
of its towns (name, latitude and longitude in thousandths of a degree, population, other names).

us-postcodes.bin is laid out as GeoNames' own postcode files are. Its last field is `town` or `county` where the place
is that of the postcode's town or county.
"""
import csv
import itertools
import json
import math
import struct
import sys
import unicodedata
import zlib
from collections import defaultdict
from pathlib import Path
from typing import Iterable, Iterator, NamedTuple

FEWEST_PEOPLE = 1000
NO_LONGER_TOWNS = {"PPLH", "PPLQ", "PPLW", "PPLCH"}
# Larger towns keep their other names in Latin letters, and the largest those in every script.
FEWEST_FOR_OTHER_NAMES = 20_000
FEWEST_FOR_OTHER_SCRIPTS = 300_000
FARTHEST_FROM_TOWN_KM = 40


class Town(NamedTuple):
    country: str
    region: str
    name: str
    latitude: float
    longitude: float
    population: int
    other_names: list[str]


def folded(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def other_names(row: list[str], population: int) -> list[str]:
    """Without airport codes, which are in capitals, and machine transliterations, which are in lower case."""
    names = [row[2]]
    if population >= FEWEST_FOR_OTHER_NAMES:
        names += [name for name in row[3].split(",") if name and not name.isupper() and not name[0].islower()
                  and (population >= FEWEST_FOR_OTHER_SCRIPTS or all(ord(c) < 0x250 for c in name))]
    return sorted(name for key, name in {folded(name): name for name in names}.items() if key != folded(row[1]))


def read_towns(path: str) -> list[Town]:
    rows = (line.split("\t") for line in Path(path).read_text(encoding="utf-8").split("\n") if line)
    return sorted(Town(row[8], row[10], row[1], float(row[4]), float(row[5]), int(row[14]),
                       other_names(row, int(row[14]))) for row in rows if row[7] not in NO_LONGER_TOWNS)


def without_borrowed_names(towns: list[Town]) -> list[Town]:
    """An old name that is now another town's own would cast doubt on that town, unless it is far smaller."""
    largest: dict[tuple[str, str], int] = defaultdict(int)
    for town in towns:
        key = town.country, folded(town.name)
        largest[key] = max(largest[key], town.population)
    return [town._replace(other_names=[name for name in town.other_names
                                       if 20 * largest[town.country, folded(name)] <= town.population])
            for town in towns]


def town_lines(towns: list[Town], regions: dict[str, str]) -> Iterator[str]:
    kept = (town for town in towns if town.population >= FEWEST_PEOPLE)
    for (country, region), of_region in itertools.groupby(kept, lambda town: (town.country, town.region)):
        yield f"={country}\t{region}\t{regions.get(f'{country}.{region}', '')}"
        for town in of_region:
            figures = (town.latitude * 1000, town.longitude * 1000, float(f"{town.population:.2g}"))
            yield "\t".join([town.name, *(str(round(figure)) for figure in figures), *town.other_names])


def kilometres(town: Town, latitude: float, longitude: float) -> float:
    return 111 * math.hypot(town.latitude - latitude, (town.longitude - longitude) * math.cos(math.radians(latitude)))


def postcode_lines(path: str, towns: list[Town], regions: dict[str, str]) -> Iterator[str]:
    """The source gives many a postcode the middle of its county. Its town's place is better, where that is known."""
    with open(path, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    towns_at = defaultdict(set)
    for row in rows:
        towns_at[row["lat"], row["lon"]].add(row["city"])
    namesakes = defaultdict(list)
    for town in towns:
        if town.country == "US":
            for name in (town.name, *town.other_names):
                namesakes[town.region, folded(name.replace("St. ", "Saint "))].append(town)
    for row in rows:
        latitude, longitude = float(row["lat"]), float(row["lon"])
        precision = "county" if len(towns_at[row["lat"], row["lon"]]) > 1 else ""
        own = min(namesakes[row["state"], folded(row["city"])], default=None,
                  key=lambda town: kilometres(town, latitude, longitude))
        if own and (precision or own.name == row["city"]):
            distance = kilometres(own, latitude, longitude)
            if (precision or distance > FARTHEST_FROM_TOWN_KM) and distance < 4 * FARTHEST_FROM_TOWN_KM:
                latitude, longitude, precision = own.latitude, own.longitude, "town"
        yield "\t".join(["US", row["zip"], row["city"], regions.get(f"US.{row['state']}", row["state"]), row["state"],
                         "", "", "", "", f"{latitude:.3f}", f"{longitude:.3f}", precision])


def write_packed(lines: Iterable[str], path: Path) -> None:
    text = "\n".join(lines).encode()
    path.write_bytes(struct.pack("<I", len(text)) + zlib.compress(text, 9))


def main(cities: str, admin1: str, zip_codes: str, folder: str) -> None:
    towns = without_borrowed_names(read_towns(cities))
    regions = {region["code"]: region["name"] for region in json.loads(Path(admin1).read_text(encoding="utf-8"))}
    write_packed(town_lines(towns, regions), Path(folder, "towns.bin"))
    write_packed(postcode_lines(zip_codes, towns, regions), Path(folder, "us-postcodes.bin"))


if __name__ == "__main__":
    main(*sys.argv[1:])
