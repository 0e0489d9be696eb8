#!/usr/bin/env python3
"""Draws the samples on which the Spanish splits are judged, and computes the figures from the labels.

    splitting.py DATA draw ROUND N [PER_KIND]   N changed sentences for a judge, and more up to PER_KIND of each kind
    splitting.py DATA convention N              N changed sentences of GSD from its own trees, and N from llano's
    splitting.py DATA inputs                    the 500 input sentences for recall
    splitting.py DATA precision ROUND           the figures of splitting/round-ROUND.tsv
    splitting.py DATA recall                    today's recall against splitting/recall.tsv
    splitting.py DATA length                    mean sentence length on the AnCora test text

splitting/criteria.txt is what a judge is told. The labels are model-labelled.
DATA holds treebanks/, corpus/ and eval/. The command `llano` is taken from $LLANO, or else from the PATH.
A sentence's id is its source, its paragraph's number there, and its offsets in that paragraph.
"""

import bisect
import csv
import functools
import gzip
import json
import os
import random
import re
import subprocess
import sys
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

LABELS = Path(__file__).with_suffix("")
SOURCES = {
    "ancora": "treebanks/es_ancora-test.conllu.gz",
    "wikipedia": "corpus/wikipedia.txt.gz",
    "parliament": "corpus/parliament.txt.gz",
    "irekia": "eval/irekialf-documents.tsv.gz",
}
# News, encyclopaedic and official prose have a third each.
SHARES = {"ancora": 1 / 3, "wikipedia": 1 / 3, "parliament": 1 / 6, "irekia": 1 / 6}
# Each paragraph falls in one of ten lots, so that no two rounds share one. No rule was written on those of recall.
LOTS = {"recall": {0, 1}, "1": {2, 3}, "2": {4, 5}, "3": {6, 7}, "4": {8, 9}, "5": {0, 1}}
KINDS = """relative participle gerund apposition clause_coordination verb_coordination object_coordination
contrast cause consequence semicolon quote""".split()
# The paper counts these two as one.
GROUPS = {"clause_coordination": "verbs_and_clauses", "verb_coordination": "verbs_and_clauses"}


@dataclass
class Sentence:
    id: str
    original: str
    simplified: str
    kinds: list[str]


@functools.cache
def paragraphs(source: str) -> list[str]:
    with gzip.open(Path(sys.argv[1], SOURCES[source]), "rt", encoding="utf-8") as file:
        lines = [line.rstrip("\n") for line in file]
    if source == "ancora":
        return [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    return [line.split("\t")[0] for line in lines]


def llano(text: str, *arguments: str) -> str:
    command = [os.environ.get("LLANO", "llano"), *arguments]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def sentence(name: str, result: dict[str, Any]) -> Sentence:
    return Sentence(name, result["original"], result["simplified"], [c["kind"] for c in result["changes"] if c["kind"] in KINDS])


def simplify(texts: dict[str, str], *options: str) -> list[Sentence]:
    """Simplifies paragraphs, each under its id."""
    done = llano("\n\n".join(texts.values()), "simplify", "--to", "json", *options)
    names, starts = list(texts), [0, *accumulate(len(text) + 2 for text in texts.values())]
    sentences = []
    for s in json.loads(done)["sentences"]:
        i = bisect.bisect_right(starts, s["start"]) - 1
        place = f"{names[i]}:{s['start'] - starts[i]}-{s['end'] - starts[i]}"
        sentences.append(sentence(place, s))
    return sentences


def pool(sample: str, source: str, words: int) -> list[Sentence]:
    """The sentences of a sample's lots, up to so many words, in a seeded random order."""
    chance = random.Random(f"{sample} {source}")
    numbers = [n for n in range(len(paragraphs(source))) if zlib.crc32(f"{source}{n}".encode()) % 10 in LOTS[sample]]
    chance.shuffle(numbers)
    texts = {}
    for n in numbers:
        if words > 0:
            texts[f"{source}:{n}"] = paragraphs(source)[n]
            words -= len(paragraphs(source)[n].split())
    sentences = simplify(texts)
    chance.shuffle(sentences)
    return sentences


def draw(sample: str, size: str, per_kind: str = "0") -> None:
    drawn: list[tuple[str, Sentence]] = []
    spare: list[Sentence] = []
    for source, share in SHARES.items():
        changed = [s for s in pool(sample, source, int(size) * 200) if s.kinds]
        count = round(int(size) * share)
        drawn += [("random", s) for s in changed[:count]]
        spare += changed[count:]
    random.Random(sample).shuffle(spare)
    for s in spare:
        counts = Counter(kind for _, taken in drawn for kind in set(taken.kinds))
        if any(counts[kind] < int(per_kind) for kind in s.kinds):
            drawn.append(("extra", s))
    for how, s in drawn:
        offer(how, s)


def offer(how: str, s: Sentence) -> None:
    print(s.id, how, ",".join(sorted(set(s.kinds))), s.original, s.simplified, sep="\t")


def convention(size: str) -> None:
    """GSD's trees have acl:relcl, aux:pass and obl:agent, as Stanza's and UDPipe's do."""
    with gzip.open(Path(sys.argv[1], "treebanks/es_gsd-dev.conllu.gz"), "rt", encoding="utf-8") as file:
        trees = file.read()
    text = "\n".join(re.findall("^# text = (.*)", trees, re.MULTILINE))
    chance, drawn = random.Random("gsd"), []
    for name, given, options in ("gsd-trees", trees, ["--from", "conllu"]), ("gsd-text", text, ["--lines"]):
        results = enumerate(json.loads(llano(given, "simplify", "--to", "json", *options))["sentences"], 1)
        changed = [s for n, result in results if (s := sentence(f"{name}:{n}", result)).kinds]
        print(name, len(changed), "split", file=sys.stderr)
        drawn += chance.sample(changed, int(size))
    chance.shuffle(drawn)
    for s in drawn:
        offer("random", s)


def inputs() -> None:
    for source, share in SHARES.items():
        for s in pool("recall", source, 15_000)[: round(500 * share)]:
            print(s.id, s.original, sep="\t")


def labels(name: str) -> list[dict[str, str]]:
    with open(LABELS / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def show(name: str, hits: int, total: int) -> None:
    print(f"{name:28} {hits:4}/{total:<4} {hits / total:.3f}")


def precision(sample: str) -> None:
    rows = labels(f"round-{sample}.tsv")
    for source in ["", *sorted({r["id"].split(":")[0] for r in rows})]:
        chosen = [r for r in rows if r["drawn"] == "random" and r["id"].startswith(source)]
        show(f"{source} grammatical", sum(r["grammatical"] == "yes" for r in chosen), len(chosen))
        show(f"{source} and faithful", sum(r["grammatical"] == r["faithful"] == "yes" for r in chosen), len(chosen))
    for kind in KINDS:
        if chosen := [r for r in rows if kind in r["kinds"].split(",")]:
            show(kind, sum(kind not in r["at_fault"].split(",") for r in chosen), len(chosen))


def text_of(place: str) -> str:
    source, number, start, end = re.split("[:-]", place)
    return paragraphs(source)[int(number)][int(start) : int(end)]


def recall() -> None:
    """A construction counts as found if its sentence has a split of its kind that no other has claimed."""
    rows = labels("recall.tsv")
    made: dict[str, Counter[str]] = {r["id"]: Counter() for r in rows}
    for s in simplify({r["id"]: text_of(r["id"]) for r in rows}):
        made[s.id.rsplit(":", 1)[0]].update(GROUPS.get(kind, kind) for kind in s.kinds)
    wanted: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for r in rows:
        marked = Counter(GROUPS.get(kind, kind) for kind in r["should_split"].split(",") if kind)
        wanted += marked
        found += marked & made[r["id"]]
    for kind, total in wanted.most_common():
        show(kind, found[kind], total)


def length() -> None:
    texts = {str(n): text for n, text in enumerate(paragraphs("ancora"))}
    for profile in "default", "simplext":
        sentences = simplify(texts, "--profile", profile)
        before, after = (mean_length([getattr(s, side) for s in sentences]) for side in ("original", "simplified"))
        print(f"{profile:10} {before:.2f} -> {after:.2f} words, {after / before - 1:+.1%}")


def mean_length(texts: list[str]) -> float:
    """Words for each sentence, as the analyser divides the text."""
    parsed = llano("\n\n".join(texts), "parse")
    return sum(any(c.isalnum() for c in word) for text in texts for word in text.split()) / parsed.count("# sent_id")


if __name__ == "__main__":
    COMMANDS: dict[str, Callable[..., None]] = {
        "draw": draw, "convention": convention, "inputs": inputs, "precision": precision, "recall": recall, "length": length,
    }
    if len(sys.argv) < 3 or sys.argv[2] not in COMMANDS:
        sys.exit(__doc__)
    COMMANDS[sys.argv[2]](*sys.argv[3:])
