"""A tagger and biaffine parser on a pretrained encoder."""

from dataclasses import dataclass
from functools import cache

import torch
from conllu import TokenList
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, PreTrainedTokenizerBase

from treebank import Inventory, words

ENCODER = "FacebookAI/xlm-roberta-base"
# Syntax is richest two thirds of the way up, so the top layers are dropped.
LAYERS = 9
# The lowest layers know spelling and need no teaching, which saves a sixth of the time.
FROZEN_LAYERS = 2
WIDTH = 384
LONGEST_DISTANCE = 24
MOST_PIECES = 510


@cache
def tokenizer() -> PreTrainedTokenizerBase:
    return AutoTokenizer.from_pretrained(ENCODER)


@cache
def pieces(form: str) -> list[int]:
    """The encoder's pieces of a word, without the bare space that it puts before a sign."""
    kept = [piece for piece in tokenizer().tokenize(form) if piece != "▁"]
    unknown = vocabulary()["<unk>"]
    return [vocabulary().get(piece, unknown) for piece in kept[:12]] or [unknown]


@cache
def vocabulary() -> dict[str, int]:
    return tokenizer().get_vocab()


def piece_count(sentence: TokenList) -> int:
    return 3 + sum(len(pieces(word["form"])) for word in words(sentence))


@dataclass
class Batch:
    """Padded sentences. Word 0 of each is the root, which the treebank's mark stands for."""

    pieces: Tensor
    first_piece: Tensor
    last_piece: Tensor


def pad(rows: list[list[int]], filler: int) -> Tensor:
    tensors = [torch.tensor(row) for row in rows]
    return nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=filler)


def encode(sentences: list[TokenList], conventions: list[int]) -> Batch:
    """Opens each sentence with the number of the conventions that its tree follows."""
    rows, firsts, lasts = [], [], []
    for sentence, convention in zip(sentences, conventions, strict=True):
        row = [vocabulary()["<s>"], *pieces(str(convention))]
        first, last = [1], [1]
        for word in words(sentence):
            first.append(len(row))
            row += pieces(word["form"])
            last.append(len(row) - 1)
        rows.append([*row, vocabulary()["</s>"]])
        firsts.append(first)
        lasts.append(last)
    return Batch(pad(rows, vocabulary()["<pad>"]), pad(firsts, 0), pad(lasts, 0))


def rows_at(states: Tensor, places: Tensor) -> Tensor:
    return states.take_along_dim(places.unsqueeze(-1), dim=1)


def perceptron(inputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.GELU(), nn.Dropout(0.1))


class Parser(nn.Module):
    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            ENCODER,
            num_hidden_layers=LAYERS,
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.word = nn.Sequential(nn.Linear(3 * width, width), nn.LayerNorm(width))
        self.properties = nn.Sequential(perceptron(width), nn.Linear(WIDTH, len(inventory.properties)))
        self.dependent = nn.Sequential(perceptron(width), nn.Linear(WIDTH, WIDTH + 2 * LONGEST_DISTANCE + 1))
        self.governor = perceptron(width)
        self.label_dependent = perceptron(width)
        self.label_governor = perceptron(width)
        self.relation = nn.Sequential(perceptron(3 * WIDTH), nn.Linear(WIDTH, len(inventory.relations)))
        self.tag_properties = torch.tensor(inventory.incidence()).T

    def forward(self, batch: Batch) -> Tensor:
        """A vector for each word, from its first and last pieces and the treebank's mark."""
        present = batch.pieces != vocabulary()["<pad>"]
        states = self.encoder(batch.pieces, attention_mask=present).last_hidden_state
        first = rows_at(states, batch.first_piece)
        last = rows_at(states, batch.last_piece)
        mark = states[:, 1:2].expand_as(first)
        vectors: Tensor = self.word(torch.cat([first, last, mark], dim=-1))
        return vectors

    def tags(self, vectors: Tensor) -> Tensor:
        """A tag scores the sum of its properties, so a rare tag profits from common ones."""
        scores: Tensor = self.properties(vectors) @ self.tag_properties
        return scores

    def attachments(self, vectors: Tensor, batch: Batch) -> Tensor:
        """Scores each governor (column) for each word (row)."""
        queries = self.dependent(vectors)
        scores: Tensor = queries[..., :WIDTH] @ self.governor(vectors).mT / WIDTH**0.5
        places = torch.arange(vectors.shape[1])
        distances = (places[None] - places[:, None]).clamp(-LONGEST_DISTANCE, LONGEST_DISTANCE)
        scores = scores + queries[..., WIDTH:].take_along_dim(distances[None] + LONGEST_DISTANCE, dim=2)
        return scores.masked_fill((batch.first_piece == 0)[:, None], -1e4)

    def relations(self, vectors: Tensor, heads: Tensor) -> Tensor:
        dependent = self.label_dependent(vectors)
        governor = rows_at(self.label_governor(vectors), heads)
        scores: Tensor = self.relation(torch.cat([dependent, governor, dependent * governor], dim=-1))
        return scores
