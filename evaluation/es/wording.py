"""Draws samples of the wording rules' changes for a blind judge, and computes the figures from the labels.

    wording.py draw ROUND SIZE DATA LLANO    writes wording-ROUND.items (ids) and prints the judge's sheet
    wording.py label ROUND ANSWERS           adds the judge's answers to wording-labels.tsv
    wording.py figures                       prints each round's figures

DATA holds treebanks/, corpus/ and eval/. Each round reads its own part of each source.
"""

import csv
import gzip
import json
import math
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
LABELS = HERE / "wording-labels.tsv"
PARTS = {1: (0.0, 0.2), 2: (0.2, 0.4), 3: (0.4, 1.0)}
CORPUS_LINES = 5000
SPLITTING = "mark,select,apply"

SHEET = """You are judging single edits made to Spanish sentences, for readers with cognitive disabilities.
Each item shows one edit inside its sentence as [old words → new words]. Judge that edit alone.

- ok: with the new words the sentence is grammatical, acceptable Spanish and states the same facts.
  Digits for number words or Roman numerals, and a plainer style, are wanted: they are not faults.
- grammar: the edit makes the sentence ungrammatical or clearly unidiomatic.
- meaning: the edit changes, adds or loses a fact, or alters a name or a quotation.

Faults that the sentence already had do not count. Where an acronym is replaced, the text had defined it earlier.
In items marked (agreement only), do not judge the choice of the new noun: judge only whether every article,
adjective, participle and pronoun of the whole sentence agrees with it as it should.

Answer with one line for each item, in order: its number, a tab, ok|grammar|meaning, and after a fault a tab and a short reason.
"""


class Item(NamedTuple):
    id: str  # source, line and offset of the change in that line
    kind: str
    rule: str
    shown: str


def read(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return file.read().split("\n")


def sources(data: Path, round_: int) -> dict[str, list[tuple[int, str]]]:
    """Returns the round's numbered lines. The rules were developed on even lines of the two corpora."""
    news = [line[9:] for line in read(data / "treebanks/es_ancora-test.conllu.gz") if line.startswith("# text = ")]
    official = [line.split("\t")[0] for line in read(data / "eval/irekialf-documents.tsv.gz")]
    whole = {"ancora-test": list(enumerate(news, 1)), "irekialf": list(enumerate(official, 1))}
    for name in ("wikipedia", "parliament"):
        odd = [(n, line) for n, line in enumerate(read(data / f"corpus/{name}.txt.gz"), 1) if n % 2 and 80 < len(line) < 900]
        whole[name] = sorted(random.Random(0).sample(odd, CORPUS_LINES))
    low, high = PARTS[round_]
    return {name: lines[int(low * len(lines)) : int(high * len(lines))] for name, lines in whole.items()}


def simplify(llano: str, lines: list[tuple[int, str]], skip: str) -> list[dict]:
    """Takes each line as a document of its own."""
    records = "".join(json.dumps({"text": text}) + "\n" for _, text in lines)
    command = [llano, "simplify", "--from", "jsonl", "--to", "json", "--skip", skip]
    out = subprocess.run(command, input=records, capture_output=True, text=True, check=True).stdout
    decoder, results = json.JSONDecoder(), []
    while out := out.lstrip():
        result, end = decoder.raw_decode(out)
        results.append(result)
        out = out[end:]
    return results


def changes(llano: str, source: str, lines: list[tuple[int, str]]) -> list[Item]:
    items = []
    for (number, text), result in zip(lines, simplify(llano, lines, SPLITTING), strict=True):
        for sentence in result["sentences"]:
            for change in sentence.get("changes") or []:
                kind, note = change["kind"], ""
                if kind == "synonym":
                    if " " not in change["before"]:
                        continue
                    kind, note = "agreement", "(agreement only) "
                before, after = text[sentence["start"] : change["start"]], text[change["end"] : sentence["end"]]
                shown = f"{note}{before}[{change['before']} → {change['after']}]{after}"
                items.append(Item(f"{source}:{number}:{change['start']}", kind, change["rule"], shown))
    return items


def draw(round_: int, size: int, data: Path, llano: str) -> None:
    """Takes from each kind in turn, so that the common and easy kinds do not hide the others."""
    by_kind: dict[str, list[Item]] = defaultdict(list)
    for source, lines in sources(data, round_).items():
        for item in changes(llano, source, lines):
            by_kind[item.kind].append(item)
    chance = random.Random(round_)
    ranked = [(rank, item) for items in by_kind.values() for rank, item in enumerate(chance.sample(items, len(items)))]
    sample = [item for _, item in sorted(ranked)[:size]]
    chance.shuffle(sample)
    rows = [f"{round_}\t{item.id}\t{item.kind}\t{item.rule}\t{len(by_kind[item.kind])}\n" for item in sample]
    Path(f"wording-{round_}.items").write_text("".join(rows), encoding="utf-8")
    print(SHEET)
    for number, item in enumerate(sample, 1):
        print(f"{number}. {item.shown}")


def label(round_: int, answers: Path) -> None:
    verdicts = dict(re.findall(r"^(\d+)\.?\s+(ok|grammar|meaning)\b", answers.read_text(encoding="utf-8"), re.MULTILINE))
    items = Path(f"wording-{round_}.items").read_text(encoding="utf-8").splitlines()
    rows = [f"{item}\t{verdicts[str(number)]}\n" for number, item in enumerate(items, 1)]
    with LABELS.open("a", encoding="utf-8") as file:
        if file.tell() == 0:
            file.write("round\tid\tkind\trule\tchanges_of_kind\tmodel_label\n")
        file.writelines(rows)


def wilson(right: int, total: int) -> tuple[float, float]:
    share, z = right / total, 1.96
    middle, spread = share + z * z / (2 * total), z * math.sqrt(share * (1 - share) / total + z * z / (4 * total * total))
    return (middle - spread) / (1 + z * z / total), (middle + spread) / (1 + z * z / total)


def figures() -> None:
    with LABELS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for round_ in sorted({row["round"] for row in rows}):
        own = [row for row in rows if row["round"] == round_]
        judged, right = Counter(row["kind"] for row in own), Counter(row["kind"] for row in own if row["model_label"] == "ok")
        made = {row["kind"]: int(row["changes_of_kind"]) for row in own}
        kinds = [kind for kind in judged if kind != "agreement"]
        good, total = sum(right[kind] for kind in kinds), sum(judged[kind] for kind in kinds)
        weighted = sum(made[kind] * right[kind] / judged[kind] for kind in kinds) / sum(made[kind] for kind in kinds)
        low, high = wilson(good, total)
        print(f"round {round_}: {good}/{total} = {good / total:.1%} ({low:.1%} to {high:.1%}); weighted by frequency {weighted:.1%}")
        for kind in sorted(judged):
            print(f"  {kind:16}{right[kind]:4}/{judged[kind]:<4} of {made[kind]} made")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["draw", round_, size, data, llano]:
            draw(int(round_), int(size), Path(data), llano)
        case ["label", round_, answers]:
            label(int(round_), Path(answers))
        case ["figures"]:
            figures()
        case _:
            sys.exit(__doc__)
