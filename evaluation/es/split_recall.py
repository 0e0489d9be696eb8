#!/usr/bin/env python3
"""Prints the recall of each kind of Spanish split, with every suggestion accepted.

    split_recall.py DATA

split-recall.tsv names 500 random sentences, a third each of news, encyclopaedic and official prose. For each, a language
model that had not seen the rules listed the constructions that an editor should split.
A sentence's id is its source, its paragraph's number there, and its offsets in that paragraph.
DATA holds the files of SOURCES. The command `llano` is taken from $LLANO, or else from the PATH.
"""

import csv
import functools
import gzip
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

LABELS = Path(__file__).with_name("split-recall.tsv")
SOURCES = {
    "ancora": "treebanks/es_ancora-test.conllu.gz",
    "wikipedia": "corpus/wikipedia.txt.gz",
    "parliament": "corpus/parliament.txt.gz",
    "irekia": "eval/irekialf-documents.tsv.gz",
}
# The construction that a kind of change parts, where the two have different names.
CONSTRUCTIONS = {
    "clause_coordination": "verbs_and_clauses",
    "verb_coordination": "verbs_and_clauses",
    "list_of_steps": "verbs_and_clauses",
    "list": "object_coordination",
    "list_of_two": "object_coordination",
    "doubtful_relative": "relative",
    "reported_relative": "relative",
    "relative_without_comma": "relative",
    "participle_without_comma": "participle",
}


@functools.cache
def paragraphs(source: str) -> list[str]:
    with gzip.open(Path(sys.argv[1], SOURCES[source]), "rt", encoding="utf-8") as file:
        lines = [line.rstrip("\n") for line in file]
    if source == "ancora":
        return [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    return [line.split("\t")[0] for line in lines]


def text_of(sentence_id: str) -> str:
    source, number, start, end = re.split("[:-]", sentence_id)
    return paragraphs(source)[int(number)][int(start) : int(end)]


def constructions(kinds: list[str]) -> Counter[str]:
    return Counter(CONSTRUCTIONS.get(kind, kind) for kind in kinds if kind)


def kinds_made(texts: list[str]) -> list[list[str]]:
    """The kinds of change in each sentence."""
    command = [os.environ.get("LLANO", "llano"), "simplify", "--lines", "--accept", "all", "--to", "json"]
    done = subprocess.run(command, input="\n".join(texts), stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return [[change["kind"] for change in sentence["changes"]] for sentence in json.loads(done.stdout)["sentences"]]


def main() -> None:
    with LABELS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    wanted: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for row, kinds in zip(rows, kinds_made([text_of(row["id"]) for row in rows]), strict=True):
        marked = constructions(row["should_split"].split(","))
        wanted += marked
        found += marked & constructions(kinds)
    for name, total in wanted.most_common():
        print(f"{name:22} {found[name]:3}/{total:<3} {found[name] / total:.2f}")


if __name__ == "__main__":
    main()
