#!/usr/bin/env python3
"""Draws substitutions for a blind judge, and scores the judge's labels.

  synonyms.py draw LLANO SEED KEY.tsv TEXTS.jsonl... > batch.txt
  synonyms.py label KEY.tsv ANSWERS.txt > labels.tsv
  synonyms.py score labels.tsv

Each line of a TEXTS file has an "id" and a "text". Every file gives the same number of items.
"""

import csv
import json
import math
import os
import random
import subprocess
import sys
from dataclasses import dataclass
from typing import Any

ITEMS = {"default": 300, "lexsis": 100, "frequency": 100}
QUESTIONS = ["meaning", "simpler", "grammatical"]
CRITERIA = """\
Each item is a Spanish sentence in which one word was replaced, shown as ⟦old words ⇒ new words⟧.
Words around it may have changed to agree with it. The readers are adults with cognitive disabilities,
who cannot repair a wrong sentence. Read each item yourself, and answer three questions with y or n:

1. meaning: does the new sentence state the same thing? A change of register, or the loss of a slight
   nuance, is y. Another sense, a changed fact, a broken idiom or a misleading term is n.
2. simpler: is the new word easier for those readers than the old one? Equally easy is n.
3. grammatical: is the new sentence as correct as the old one (agreement, prepositions, verb form)?

Answer with one line for each item, in order: its number, a space and three letters, as in "17 yny".
After an n for meaning or grammatical, add a few words that say why.
"""


@dataclass
class Item:
    method: str
    text_id: str
    offset: int  # of the sentence in its text
    sentence: str
    start: int  # of the change in the sentence
    result: str = ""


def simplify(llano: str, method: str, text: str, *flags: str) -> list[dict[str, Any]]:
    command = [llano, "simplify", "--method", method, "--to", "json", *flags]
    output = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return [json.loads(line) for line in output.rstrip("\n").split("\n")]


def substitutions(llano: str, method: str, records: list[dict[str, str]]) -> list[Item]:
    results = simplify(llano, method, "".join(json.dumps(r) + "\n" for r in records), "--from", "jsonl")
    return [
        Item(method, record["id"], s["start"], " ".join(s["original"].splitlines()), c["start"] - s["start"])
        for record, result in zip(records, results, strict=True)
        for s in result["sentences"]
        for c in s["changes"]
        if c["kind"] == "synonym"
    ]


def isolate(llano: str, method: str, items: list[Item]) -> None:
    """Gives each item the output that an editor gets by rejecting every other change."""
    rejected: list[str] = []
    text = "".join(item.sentence + "\n" for item in items)
    while True:
        sentences = simplify(llano, method, text, "--lines", *(f"--reject={id}" for id in rejected))[0]["sentences"]
        others = [
            c["id"]
            for item, s in zip(items, sentences, strict=True)
            for c in s["changes"]
            if (c["kind"], c["start"] - s["start"]) != ("synonym", item.start)
        ]
        if not others:
            break
        rejected += others
    for item, s in zip(items, sentences):
        item.result = s["simplified"]


def difference(item: Item) -> tuple[str, str, str, str]:
    """Returns the words before the change, the old words, the new words and the words after."""
    old, new = item.sentence.split(" "), item.result.split(" ")
    head = len(os.path.commonprefix([old, new]))
    tail = len(os.path.commonprefix([old[head:][::-1], new[head:][::-1]]))
    a, b, c, d = old[:head], old[head : len(old) - tail], new[head : len(new) - tail], old[len(old) - tail :]
    return " ".join(a), " ".join(b), " ".join(c), " ".join(d)


def draw(llano: str, seed: str, key_path: str, *paths: str) -> None:
    chance, items = random.Random(seed), list[Item]()
    for method, count in ITEMS.items():
        share = math.ceil(count / len(paths))
        for path in paths:
            with open(path, encoding="utf-8") as file:
                records = [json.loads(line) for line in file]
            if method != "default":  # these replace many times as many words
                records = chance.sample(records, len(records) // 8)
            # Some are spare, since a few substitutions are not made again in a sentence that stands alone.
            drawn = chance.sample(substitutions(llano, method, records), share + 10)
            isolate(llano, method, drawn)
            items += [item for item in drawn if item.result != item.sentence][:share]
    chance.shuffle(items)
    print(CRITERIA)
    with open(key_path, "w", encoding="utf-8") as key:
        for number, item in enumerate(items, 1):
            before, old, new, after = difference(item)
            print(f"{number}. {before} ⟦{old} ⇒ {new}⟧ {after}")
            print(number, item.text_id, item.offset + item.start, item.method, sep="\t", file=key)


def label(key_path: str, answers_path: str) -> None:
    with open(answers_path, encoding="utf-8") as file:
        answers = {words[0]: words[1] for words in map(str.split, file) if len(words) > 1 and words[0].isdigit()}
    print("item", "text", "offset", "method", *QUESTIONS, sep="\t")
    with open(key_path, encoding="utf-8") as key:
        for line in key:
            print(line.rstrip("\n"), *answers[line.split("\t")[0]], sep="\t")


def score(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for method in ITEMS:
        own = [row for row in rows if row["method"] == method]
        shares = (f"{q} {100 * sum(row[q] == 'y' for row in own) / len(own):.1f}%" for q in QUESTIONS)
        print(method, len(own), *shares, sep="\t")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["draw", llano, seed, key_path, *paths] if paths:
            draw(llano, seed, key_path, *paths)
        case ["label", key_path, answers_path]:
            label(key_path, answers_path)
        case ["score", path]:
            score(path)
        case _:
            sys.exit(__doc__)
