"""Measures `llano review --against`: false alarms on faithful adaptations, and planted faults found.

usage: facts.py LLANO PAIRS.jsonl

Each line has a paragraph as "original", a faithful "adapted" text, and "faults" to plant in that, each
with its "kind", and the "new" words that replace the "old". review/facts-instructions.md asks a writer for them.
The paragraphs are compared as two whole documents. In each run a paragraph has one fault at most, which
is found if that paragraph gets a finding of the right family that the faithful text did not get.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

VALUES = "number|amount|date|deadline|dose|address|link"

# The kinds of finding that find each kind of fault.
FAMILIES = {
    "digit": VALUES,
    "month": VALUES,
    "unit": VALUES,
    "name": "name|address",
    "limit": "limit",
    "negation": "negation|exception",
    "condition": "condition|exception",
    "exception": "exception",
    "duty": "duty|permission",
}


class Finding(NamedTuple):
    paragraph: int
    kind: str


def review(llano: str, originals: list[str], adaptations: list[str]) -> Counter[Finding]:
    paragraph_at = [i for i, text in enumerate(adaptations) for _ in text + "\n\n"]
    with tempfile.TemporaryDirectory() as folder:
        original, adapted = Path(folder, "original.txt"), Path(folder, "adapted.txt")
        original.write_text("\n\n".join(originals), encoding="utf-8")
        adapted.write_text("\n\n".join(adaptations), encoding="utf-8")
        run = subprocess.run([llano, "review", "--json", adapted, "--against", original], capture_output=True, check=False)
    findings = json.loads(run.stdout)["findings"]
    return Counter(Finding(paragraph_at[f["start"]], f["kind"]) for f in findings if f["group"] == "facts")


def main(llano: str, path: str) -> None:
    pairs = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    originals = [pair["original"] for pair in pairs]
    adaptations = [pair["adapted"] for pair in pairs]
    alarms = review(llano, originals, adaptations)
    sentences = sum(len(re.findall(r"[.?!](\s|$)", text)) for text in adaptations)
    print(f"{alarms.total()} false alarms in {sentences} sentences")

    tried: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for turn in range(max(len(pair["faults"]) for pair in pairs)):
        faults = {i: pair["faults"][turn] for i, pair in enumerate(pairs) if turn < len(pair["faults"])}
        texts = [text.replace(faults[i]["old"], faults[i]["new"]) if i in faults else text for i, text in enumerate(adaptations)]
        new = review(llano, originals, texts) - alarms
        for i, fault in faults.items():
            tried[fault["kind"]] += 1
            found[fault["kind"]] += any(f.paragraph == i and re.search(FAMILIES[fault["kind"]], f.kind) for f in new)
    for kind in FAMILIES:
        print(f"{kind}: {found[kind]} of {tried[kind]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
