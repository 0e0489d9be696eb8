"""CoNLL-U files, and the tags and relations that they use."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conllu import Token, TokenList, parse_incr


def read(path: Path) -> Iterator[TokenList]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as file:
        as_written = {"feats": lambda row, i: row[i], "misc": lambda row, i: row[i]}
        yield from parse_incr(file, field_parsers=as_written)


def words(sentence: TokenList) -> list[Token]:
    """The syntactic words, without multiword tokens and empty nodes."""
    return [token for token in sentence if isinstance(token["id"], int)]


def tag_of(word: Token) -> str:
    return f"{word['upos']}|{word['feats']}"


@dataclass
class Inventory:
    """A tag is a part of speech and its features, each of which is a property."""

    tags: list[str]
    properties: list[str]
    relations: list[str]

    @staticmethod
    def of(sentences: list[TokenList]) -> "Inventory":
        every = [word for sentence in sentences for word in words(sentence)]
        tags = sorted({tag_of(word) for word in every})
        properties = sorted({part for tag in tags for part in tag.split("|")})
        return Inventory(tags, properties, sorted({word["deprel"] for word in every}))

    def incidence(self) -> list[list[float]]:
        """For each tag, 1 for each property that it has."""
        return [[float(part in tag.split("|")) for part in self.properties] for tag in self.tags]
