"""Draws findings and line breaks for a blind judge, and computes the figures from the labels.

    review.py draw DOCUMENTS LLANO OUT    writes OUT/findings.sheet and breaks.sheet for the judge, and their .items
    review.py label OUT                   joins the .items with the judge's .answers in OUT, into review/*.tsv
    review.py figures                     prints the share that is right, in all and by kind

DOCUMENTS holds text files, in any folders. The labels hold places, and no text.
"""

import csv
import json
import math
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).parent / "review"
SIZES = {"findings": 400, "breaks": 300}
CONTEXT = 300
ADDRESS = {
    "tú": "tú|tus?|te|puedes|tienes|debes",
    "usted": "usted|consulte|informe a|tome|llame|firme|visite|lea|pida|use|busque|conozca|obtenga",
}


class Item(NamedTuple):
    """Something to judge: where it is, and what the judge sees."""

    document: str
    place: str
    kind: str
    shown: str


def in_turn(groups: list[list[Item]], rng: random.Random) -> list[Item]:
    """Takes one of each group, then a second of each, and so on."""
    rng.shuffle(groups)
    return [item for item in chain.from_iterable(zip_longest(*groups)) if item]


def evenly(items: list[Item], size: int, rng: random.Random) -> list[Item]:
    """Draws evenly over kinds, and within a kind over documents."""
    rng.shuffle(items)
    by_kind: dict[str, dict[str, list[Item]]] = defaultdict(lambda: defaultdict(list))
    for item in items:
        by_kind[item.kind][item.document].append(item)
    kinds = [in_turn(list(documents.values()), rng) for documents in by_kind.values()]
    drawn = list(islice(in_turn(kinds, rng), size))
    rng.shuffle(drawn)
    return drawn


def run(*command: str) -> Any:
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def elsewhere(text: str, message: str) -> str:
    """Quotes a use of the variant that the message names as the usual one."""
    variants = re.search(r"\(.* → (.*)\)$", message)
    if not variants:
        return ""
    usual = ADDRESS.get(variants[1], r"\w* ".join(word[:-1] for word in variants[1].split()) + r"\w*")
    use = re.search(rf"(?i).{{0,100}}\b({usual})\b.{{0,100}}", text)
    return f"\nElsewhere the document says «{variants[1]}»: …{use[0] if use else ''}…"


def findings(llano: str, path: Path, name: str) -> Iterator[Item]:
    text = path.read_text(encoding="utf-8")
    for f in run(llano, "review", "--json", str(path))["findings"]:
        start, end = f["start"], f["end"]
        passage = f"…{text[max(0, start - CONTEXT) : start]}⟦{text[start:end]}⟧{text[end : end + CONTEXT // 2]}…"
        shown = f["kind"] + "\n" + re.sub(r"\n+", " ¶ ", passage) + elsewhere(text, f["message"])
        yield Item(name, f"{start}-{end}", f["kind"], shown)


def breaks(llano: str, path: Path, name: str) -> Iterator[Item]:
    """Yields the breaks inside sentences. Those before a sentence or an item would be too easy."""
    for sentence in run(llano, "simplify", "--profile", "easy-read", "--to", "json", str(path))["sentences"]:
        text = sentence["simplified"].strip()
        if sentence["simplified"] == sentence["original"]:
            continue
        for gap in re.finditer(r"(?<![.?!:\n])\n(?![-\n])", text):
            shown = f"\n{text[: gap.start()]} ⟦⏎⟧{text[gap.start() :]}"
            yield Item(name, f"{sentence['start']}+{gap.start()}", Path(name).parts[0], shown)


def draw(documents: Path, llano: str, out: Path) -> None:
    paths = sorted(documents.rglob("*.txt"))
    for sample, source in (("findings", findings), ("breaks", breaks)):
        found = [item for path in paths for item in source(llano, path, str(path.relative_to(documents)))]
        items = evenly(found, SIZES[sample], random.Random(sample))
        criteria = (HERE / f"{sample}-criteria.txt").read_text(encoding="utf-8")
        sheet = "".join(f"\n{number}. {item.shown}\n" for number, item in enumerate(items, 1))
        (out / f"{sample}.sheet").write_text(criteria + sheet, encoding="utf-8")
        places = "".join(f"{item.document}\t{item.place}\t{item.kind}\n" for item in items)
        (out / f"{sample}.items").write_text(places, encoding="utf-8")
        print(f"{sample}: {len(items)} of {len(found)}, of {len({item.kind for item in items})} kinds")


def label(out: Path) -> None:
    for sample in SIZES:
        items = (out / f"{sample}.items").read_text(encoding="utf-8").splitlines()
        answers = (out / f"{sample}.answers").read_text(encoding="utf-8").splitlines()
        labels = [answer.split("\t")[1] for answer in answers]
        rows = "".join(f"{item}\t{verdict}\n" for item, verdict in zip(items, labels, strict=True))
        (HERE / f"{sample}.tsv").write_text("document\tplace\tkind\tmodel_label\n" + rows, encoding="utf-8")


def share(right: int, total: int) -> str:
    """Gives a share with its 95% Wilson interval."""
    z, p = 1.96, right / total
    centre = (p + z * z / (2 * total)) / (1 + z * z / total)
    margin = z * math.sqrt(p * (1 - p) / total + z * z / (4 * total * total)) / (1 + z * z / total)
    return f"{right} of {total}, {p:.1%} ({centre - margin:.1%} to {centre + margin:.1%})"


def figures() -> None:
    for sample in SIZES:
        with (HERE / f"{sample}.tsv").open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        totals = Counter(row["kind"] for row in rows)
        right = Counter(row["kind"] for row in rows if row["model_label"] == "right")
        print(f"{sample}: {share(right.total(), totals.total())}")
        for kind in sorted(totals):
            print(f"  {kind}: {right[kind]} of {totals[kind]}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["draw", documents, llano, out]:
            draw(Path(documents), llano, Path(out))
        case ["label", out]:
            label(Path(out))
        case ["figures"]:
            figures()
        case _:
            sys.exit(__doc__)
