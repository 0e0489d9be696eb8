"""Fine-tunes the teacher. The same command takes up an interrupted run."""

import argparse
import random
import time
from dataclasses import asdict
from pathlib import Path

import torch
from conllu import TokenList
from torch import Tensor
from torch.nn.functional import cross_entropy

from network import Parser, encode, pad, piece_count
from treebank import Inventory, read, tag_of, words

# A sentence, and the number of the conventions that it follows.
Example = tuple[TokenList, int]
WANTED_CONVENTIONS = 1
OTHER_CONVENTIONS = 2

BATCH_PIECES = 600
ENCODER_RATE = 9e-5
HEAD_RATE = 1e-3
IGNORED = -100


def batches(examples: list[Example], seed: int) -> list[list[Example]]:
    """Shuffles the examples into groups of similar length."""
    dice = random.Random(seed)
    ordered = sorted(examples, key=lambda example: piece_count(example[0]) + 3 * dice.random())
    groups: list[list[Example]] = [[]]
    for example in ordered:
        if len(groups[-1]) * piece_count(example[0]) >= BATCH_PIECES:
            groups.append([])
        groups[-1].append(example)
    dice.shuffle(groups)
    return groups


def loss(parser: Parser, inventory: Inventory, examples: list[Example]) -> Tensor:
    batch = encode([sentence for sentence, _ in examples], [convention for _, convention in examples])
    trees = [words(sentence) for sentence, _ in examples]
    tags = pad([[IGNORED] + [inventory.tags.index(tag_of(w)) for w in tree] for tree in trees], IGNORED)
    heads = pad([[IGNORED] + [w["head"] for w in tree] for tree in trees], IGNORED)
    relations = pad([[IGNORED] + [inventory.relations.index(w["deprel"]) for w in tree] for tree in trees], IGNORED)
    vectors = parser(batch)
    return (
        0.5 * cross_entropy(parser.tags(vectors).mT, tags)
        + cross_entropy(parser.attachments(vectors, batch).mT, heads)
        + cross_entropy(parser.relations(vectors, heads.clamp(min=0)).mT, relations)
    )


def arguments() -> argparse.Namespace:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("train", type=Path, help="the large treebank")
    flags.add_argument("--dev", type=Path, required=True, help="a treebank in the wanted conventions")
    flags.add_argument("--corrections", type=Path, action="append", default=[], help="more in those conventions")
    flags.add_argument("--epochs", type=int, default=2)
    flags.add_argument("--checkpoint", type=Path, required=True)
    return flags.parse_args()


def main() -> None:
    args = arguments()
    torch.manual_seed(1)
    other = [(sentence, OTHER_CONVENTIONS) for sentence in read(args.train)]
    # The fifth that `llano train analyser --learn-dev` holds out stays unseen here too.
    wanted = [(sentence, WANTED_CONVENTIONS) for i, sentence in enumerate(read(args.dev)) if i // 20 % 5 != 0]
    # The corrections are few, so they count twice.
    wanted += [(sentence, WANTED_CONVENTIONS) for path in args.corrections for sentence in read(path)] * 2
    inventory = Inventory.of([sentence for sentence, _ in other + wanted])
    # The wanted conventions have the last word.
    schedule = [batch for epoch in range(args.epochs) for batch in batches(other + wanted, epoch)]
    schedule += batches(wanted, args.epochs)

    parser = Parser(inventory).train()
    learned = {name: weights for name, weights in parser.named_parameters() if weights.requires_grad}
    encoder = [weights for name, weights in learned.items() if name.startswith("encoder.")]
    heads = [weights for name, weights in learned.items() if not name.startswith("encoder.")]
    optimiser = torch.optim.AdamW([{"params": encoder}, {"params": heads}], betas=(0.9, 0.98), fused=True)
    done = 0
    if args.checkpoint.exists():
        state = torch.load(args.checkpoint)
        parser.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        done = state["steps"]

    start, total = time.monotonic(), 0.0
    for step, batch in enumerate(schedule[done:], start=done + 1):
        # The rate climbs, and then falls to nearly nothing.
        share = min(step / 120, 1.03 - step / len(schedule))
        for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * share
        cost = loss(parser, inventory, batch)
        torch.autograd.backward(cost)
        torch.nn.utils.clip_grad_norm_(learned.values(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        total += cost.item()
        if step % 50 == 0 or step == len(schedule):
            state = {"weights": learned, "optimiser": optimiser.state_dict(), "steps": step}
            draft = args.checkpoint.with_suffix(".draft")
            torch.save(state | {"inventory": asdict(inventory)}, draft)
            draft.replace(args.checkpoint)
            print(f"step {step} of {len(schedule)}: loss {total / 50:.3f}; {time.monotonic() - start:.0f} s", flush=True)
            total = 0.0


if __name__ == "__main__":
    main()
