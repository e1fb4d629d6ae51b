"""The rules that are timed. They are chosen to be like the peers' queries, not to be good rules."""

PEOPLE_KEYS = ["--key", "zip", "--key", "dob", "--key", "last_name,first_name:3"]
PEOPLE_COLUMNS = {"first_name": ("JaroWinklerDistance", 3), "last_name": ("JaroWinklerDistance", 2),
                  "dob": ("EditDistance", 3), "street": ("EditDistance", 2), "email": ("EditDistance", 1),
                  "phone": ("ExactMatch", 1)}
PEOPLE_THRESHOLD = 85


def comparison(column: str, algorithm: str, weight: float = 1, threshold: float = 80) -> dict:
    return {"type": "Child", "suspectField": column, "algorithms": [{"name": algorithm}], "weight": weight,
            "threshold": threshold, "missingDataMethod": "IgnoreBlanks"}


def group(method: str, children: list[dict], threshold: float = 80) -> dict:
    return {"type": "Parent", "matchingMethod": method, "scoringMethod": "WeightedAverage", "threshold": threshold,
            "missingDataMethod": "IgnoreBlanks", "children": children}


def people_rule(threshold: float = PEOPLE_THRESHOLD, **weights: float) -> dict:
    children = [comparison(column, algorithm, weights.get(column, weight))
                for column, (algorithm, weight) in PEOPLE_COLUMNS.items()]
    return group("BasedOnThreshold", children, threshold)


def people_job() -> dict:
    return {"match": {"rule": people_rule(), "matchKeys": PEOPLE_KEYS[1::2]}}


def phonetic_tree(depth: int) -> dict:
    """AllTrue and AnyTrue in turn, with two phonetic comparisons at each level."""
    coders = ["Soundex", "Metaphone", "DoubleMetaphone", "Nysiis", "Koeln", "Metaphone3"]
    leaves = [comparison(column, coders[depth % len(coders)]) for column in ("first_name", "last_name")]
    return group("AnyTrue" if depth % 2 else "AllTrue", leaves + ([phonetic_tree(depth - 1)] if depth > 1 else []))
