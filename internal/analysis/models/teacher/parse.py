"""Gives the words of a CoNLL-U file the teacher's tags and trees. The same command takes up an interrupted run."""

import argparse
import itertools
from pathlib import Path

import numpy as np
import torch
from conllu import TokenList
from torch import Tensor
from ufal.chu_liu_edmonds import chu_liu_edmonds

from learn import WANTED_CONVENTIONS, batches
from network import MOST_PIECES, Parser, encode, pad, piece_count
from quantise import quantise
from treebank import Inventory, read, words

# So many sentences are sorted by length, parsed and written together.
CHUNK_SENTENCES = 2000


def best_tree(scores: Tensor) -> list[int]:
    """Each word's governor, given scores by dependent and governor."""
    weights = scores.log_softmax(dim=-1).numpy().astype(np.float64)
    # A root costs more than any tree can gain, so the best tree has only one.
    weights[:, 0] -= 1e4
    heads, _ = chu_liu_edmonds(weights)
    return [0, *heads[1:]]


def analyse(parser: Parser, inventory: Inventory, sentences: list[TokenList]) -> None:
    batch = encode(sentences, [WANTED_CONVENTIONS] * len(sentences))
    vectors = parser(batch)
    tags = parser.tags(vectors).argmax(dim=-1).tolist()
    scores = parser.attachments(vectors, batch)
    sizes = [1 + len(words(sentence)) for sentence in sentences]
    heads = [best_tree(scores[i, :size, :size]) for i, size in enumerate(sizes)]
    relation_scores = parser.relations(vectors, pad(heads, 0))
    relation_scores[..., inventory.relations.index("root")] = -torch.inf
    relations = relation_scores.argmax(dim=-1).tolist()
    for i, sentence in enumerate(sentences):
        for place, word in enumerate(words(sentence), start=1):
            word["upos"], word["feats"] = inventory.tags[tags[i][place]].split("|", maxsplit=1)
            word["head"] = heads[i][place]
            word["deprel"] = inventory.relations[relations[i][place]] if word["head"] else "root"


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("words", type=Path, help="CoNLL-U, as `llano parse` writes it")
    flags.add_argument("--checkpoint", type=Path, required=True, help="what learn.py wrote")
    flags.add_argument("--output", type=Path, required=True, help="a folder for the trees, in numbered files")
    flags.add_argument("--exact", action="store_true", help="compute in floats, and not in bytes")
    args = flags.parse_args()

    state = torch.load(args.checkpoint)
    inventory = Inventory(**state["inventory"])
    parser = Parser(inventory).eval().requires_grad_(False)
    parser.load_state_dict(state["weights"], strict=False)
    if not args.exact:
        sample = [sentence for sentence in itertools.islice(read(args.words), 64) if piece_count(sentence) <= MOST_PIECES]
        quantise(parser.encoder, lambda: parser(encode(sample, [WANTED_CONVENTIONS] * len(sample))))

    args.output.mkdir(exist_ok=True)
    sentences = read(args.words)
    for number, chunk in enumerate(iter(lambda: list(itertools.islice(sentences, CHUNK_SENTENCES)), [])):
        path = args.output / f"{number:04}.conllu"
        if path.exists():
            continue
        fitting = [sentence for sentence in chunk if piece_count(sentence) <= MOST_PIECES]
        for batch in batches([(sentence, WANTED_CONVENTIONS) for sentence in fitting], seed=0):
            analyse(parser, inventory, [sentence for sentence, _ in batch])
        draft = path.with_suffix(".draft")
        draft.write_text("".join(sentence.serialize() for sentence in fitting), encoding="utf-8")
        draft.replace(path)
        print(f"{path}: {len(fitting)} of {len(chunk)} sentences", flush=True)


if __name__ == "__main__":
    main()
