"""The rules of six.rl, as a block of Udapi. It reads CoNLL-U from a file, and writes it to standard output."""

import gc
import os
import sys

from udapi.block.read.conllu import Conllu as Reader
from udapi.block.write.conllu import Conllu as Writer
from udapi.core.block import Block
from udapi.core.document import Document
from udapi.core.node import Node
from udapi.core.root import Root


def relabel_or_mark(node: Node) -> None:
    """Apply the first five rules."""
    label, parent = node.deprel, node.parent
    if label == "obj":
        if any(child.deprel == "case" and child.lemma == "a" for child in node.children):
            node.deprel = "obl"
    elif label in ("aux", "aux:pass"):
        if node.lemma == "ser" and parent.upos == "VERB" and parent.feats["VerbForm"] == "Part":
            parent.misc["RuleB"] = "Yes"
    elif label in ("acl", "acl:relcl"):
        if node.upos == "VERB" and parent.upos == "NOUN" and is_relative_after_comma(node):
            node.misc["RuleC"] = "Yes"
    elif label == "conj":
        is_main = node.upos == "VERB" and parent.upos == "VERB" and parent.parent.is_root()
        if is_main and not any(child.deprel in ("nsubj", "nsubj:pass") for child in node.children):
            node.misc["RuleD"] = "Yes"
    elif label == "advcl" and node.feats["VerbForm"] == "Ger" and parent.precedes(node):
        node.misc["RuleE"] = "Yes"


def is_relative_after_comma(verb: Node) -> bool:
    children = verb.children
    has_comma = any(child.form == "," and child.precedes(verb) for child in children)
    return has_comma and any("Rel" in child.feats["PronType"].split(",") for child in children)


class Six(Block):  # type: ignore[misc]
    def process_tree(self, tree: Root) -> None:
        moves = []
        for node in tree.descendants:
            if node.deprel != "case":
                relabel_or_mark(node)
            elif node.parent.deprel == "nmod":
                moves.append(node)
        for node in moves:
            node.parent = node.parent.parent


def main() -> None:
    gc.disable()  # as udapy does
    document = Document()
    for block in (Reader(files=sys.argv[1]), Six(), Writer()):
        block.apply_on_document(document)
    sys.stdout.flush()
    os._exit(0)  # as udapy does, to spare the time of freeing the document


if __name__ == "__main__":
    main()
