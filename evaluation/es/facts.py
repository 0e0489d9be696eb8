"""Measures `llano review --against`: false alarms on faithful adaptations, and planted faults found.

usage: facts.py LLANO PAIRS.tsv [FAULTS]

Each line of PAIRS.tsv has a paragraph, a tab and a faithful adaptation, in which " | " ends a line.
The paragraphs are compared as two whole documents. In each run a paragraph has one fault at most, which
is found if that paragraph gets a finding of the right family that the faithful text did not get.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split()
UNITS = {
    "días": "meses", "meses": "años", "mes": "año", "años": "meses", "año": "mes", "horas": "días", "semanas": "días",
    "minutos": "horas", "euros": "dólares", "dólares": "euros", "mg": "g", "miligramos": "gramos", "kilos": "gramos", "ml": "mg",
}
NAMES = ["Zamora", "Ortega", "Lisboa", "Medina", "Toledo"]
VALUES = "number|amount|date|deadline|dose|address|link"

# For each fault: where it can be planted, what is put there, and the kinds that find it.
FAULTS: dict[str, tuple[str, Callable[[str], str], str]] = {
    "digit": (r"\d(?![\d.,]*\d)", lambda old: str(int(old) % 9 + 1), VALUES),
    "month": (rf"\b({'|'.join(MONTHS)})\b", lambda old: MONTHS[MONTHS.index(old) - 5], VALUES),
    "unit": (rf"(?<=\d )({'|'.join(UNITS)})\b", lambda old: UNITS[old], VALUES),
    "name": (r"(?<=[a-záéíóú,] )[A-ZÁÉÍÓÚ][a-záéíóúñ]{2,}\b", lambda _: random.choice(NAMES), "name|address"),
    "negation": (r"\b([Nn]o|[Nn]unca) ", lambda _: "", "negation|exception"),
    "condition": (r"\bSi [^,.|]+, |(?<!\bver)(?<!saber)(?<!sabemos)(?<!decidir)(?<!decidirá)(?<!salvo)(?<!excepto)(?<!menos) si [^,.:|]+(?=\.)", lambda _: "", "condition|exception"),
    "exception": (r",? (salvo|excepto|a menos que|a no ser que|menos (?=el |la |los |las |si |en |cuando ))[^.|]+", lambda _: "", "exception"),
    "duty": (r"\b([Tt]ienen? que|[Dd]eben?)\b", lambda old: ("P" if old[0].isupper() else "p") + ("ueden" if re.search(r"en\b", old) else "uede"), "duty|permission"),
}

Finding = tuple[int, str, str, str]  # the paragraph, the kind, and the words in the adaptation and in the original


def review(llano: str, originals: list[str], adaptations: list[str]) -> list[Finding]:
    texts = [adaptation.replace(" | ", "\n") for adaptation in adaptations]
    paragraph_at = [i for i, text in enumerate(texts) for _ in text + "\n\n"]
    with tempfile.TemporaryDirectory() as folder:
        original, adapted = Path(folder, "original.txt"), Path(folder, "adapted.txt")
        original.write_text("\n\n".join(originals), encoding="utf-8")
        adapted.write_text("\n\n".join(texts), encoding="utf-8")
        run = subprocess.run([llano, "review", "--json", adapted, "--against", original], capture_output=True, check=False)
    findings = json.loads(run.stdout)["findings"]
    return [(paragraph_at[f["start"]], f["kind"], f["text"], f["source"]["text"]) for f in findings if "source" in f]


def plant(adaptations: list[str], wanted: int) -> list[list[tuple[str, str]]]:
    """Returns, for each paragraph, its faults and faulty texts. The kinds take turns until they run out of places."""
    places = {}
    for fault, (pattern, _, _) in FAULTS.items():
        places[fault] = [(i, match) for i, text in enumerate(adaptations) for match in re.finditer(pattern, text)]
        random.shuffle(places[fault])
    turns = sorted((turn, fault) for fault in FAULTS for turn in range(len(places[fault])))
    planted: list[list[tuple[str, str]]] = [[] for _ in adaptations]
    for turn, fault in turns[:wanted]:
        i, match = places[fault][turn]
        rest = match.string[match.end():]
        new = FAULTS[fault][1](match.group())
        if not new and match.group()[0].isupper():
            rest = rest[0].upper() + rest[1:]
        planted[i].append((fault, match.string[: match.start()] + new + rest))
    return planted


def main(llano: str, pairs: str, wanted: str = "300") -> None:
    random.seed(1)
    rows = [line.split("\t") for line in Path(pairs).read_text(encoding="utf-8").splitlines()]
    originals, adaptations = [row[0] for row in rows], [row[1] for row in rows]
    alarms = review(llano, originals, adaptations)
    for alarm in alarms:
        print("false alarm:", *alarm, sep="\t")
    sentences = sum(len(re.findall(r"[.?]( |$)", text)) for text in adaptations)
    known = Counter(alarm[:2] for alarm in alarms)

    planted = plant(adaptations, int(wanted))
    tried: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for turn in range(max(map(len, planted))):
        faulty = {i: faults[turn] for i, faults in enumerate(planted) if turn < len(faults)}
        texts = [faulty[i][1] if i in faulty else text for i, text in enumerate(adaptations)]
        new = Counter(finding[:2] for finding in review(llano, originals, texts)) - known
        for i, (fault, text) in faulty.items():
            tried[fault] += 1
            if any(paragraph == i and re.search(FAULTS[fault][2], kind) for paragraph, kind in new):
                found[fault] += 1
            else:
                print("missed:", fault, i, text, sep="\t")
    print(f"{len(alarms)} false alarms in {sentences} sentences")
    for fault in FAULTS:
        print(f"{fault}: {found[fault]} of {tried[fault]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
