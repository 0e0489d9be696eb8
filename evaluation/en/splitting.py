#!/usr/bin/env python3
"""Draws the samples on which the English splits are judged, and computes the figures from the labels.

    splitting.py draw TREEBANK   the changed sentences of the treebank's raw text, in a seeded random order
    splitting.py score LABELS    the figures of a file of labels, such as splitting/round-1.tsv

The labels are model-labelled. The command `llano` is taken from $LLANO, or else from the PATH.
A sentence's id is the treebank's sent_id at which its paragraph begins, and its offsets in that paragraph.
"""

import bisect
import csv
import gzip
import json
import os
import random
import subprocess
import sys
from dataclasses import dataclass
from itertools import accumulate


@dataclass
class Sentence:
    id: str
    original: str
    simplified: str
    kinds: list[str]


def paragraphs(treebank: str) -> dict[str, str]:
    """The raw text of each paragraph, under the id of its first sentence."""
    texts: dict[str, list[str]] = {}
    name, fresh = "", True
    with gzip.open(treebank, "rt", encoding="utf-8") as file:
        for line in file:
            key, _, value = line.strip().partition(" = ")
            if key.startswith(("# newdoc", "# newpar")):
                fresh = True
            elif key == "# sent_id":
                sent_id = value
            elif key == "# text":
                name, fresh = sent_id if fresh else name, False
                texts.setdefault(name, []).append(value)
    return {name: " ".join(parts) for name, parts in texts.items()}


def changed(texts: dict[str, str]) -> list[Sentence]:
    """The sentences that the English grammar changes. One that the text repeats counts once."""
    command = [os.environ.get("LLANO", "llano"), "simplify", "--grammar", "en", "--to", "json"]
    done = subprocess.run(command, input="\n\n".join(texts.values()), stdout=subprocess.PIPE, encoding="utf-8", check=True)
    names, starts = list(texts), [0, *accumulate(len(text) + 2 for text in texts.values())]
    sentences: dict[str, Sentence] = {}
    for s in json.loads(done.stdout)["sentences"]:
        i = bisect.bisect_right(starts, s["start"]) - 1
        place = f"{names[i]}:{s['start'] - starts[i]}-{s['end'] - starts[i]}"
        if kinds := sorted({change["kind"] for change in s["changes"]}):
            sentences.setdefault(s["original"], Sentence(place, s["original"], s["simplified"], kinds))
    return list(sentences.values())


def draw(treebank: str) -> None:
    pool = changed(paragraphs(treebank))
    random.Random(1).shuffle(pool)
    for s in pool:
        print(s.id, ",".join(s.kinds), s.original, s.simplified, sep="\t")


def show(name: str, rows: list[dict[str, str]]) -> None:
    grammatical = [r for r in rows if r["grammatical"] == "yes"]
    faithful = [r for r in grammatical if r["faithful"] == "yes"]
    print(f"{name:20} {len(rows):3} judged, {len(grammatical):3} grammatical, {len(faithful):3} also faithful")


def score(labels: str) -> None:
    with open(labels, encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    show("all", rows)
    for kind in sorted({kind for r in rows for kind in r["kinds"].split(",")}):
        show(kind, [r for r in rows if kind in r["kinds"].split(",")])


if __name__ == "__main__":
    COMMANDS = {"draw": draw, "score": score}
    if len(sys.argv) != 3 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    COMMANDS[sys.argv[1]](sys.argv[2])
