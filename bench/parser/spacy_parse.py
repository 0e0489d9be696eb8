"""Parse a file of paragraphs, one on each line, with spaCy on one thread, and without its entity recogniser."""

import sys

import spacy


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        paragraphs: list[str] = [line.strip() for line in file if line.strip()]
    nlp: spacy.Language = spacy.load("es_core_news_md", exclude=["ner"])
    for document in nlp.pipe(paragraphs, batch_size=32):
        for word in document:
            print(word.text, word.lemma_, word.pos_, word.morph, word.head.i, word.dep_, sep="\t")


if __name__ == "__main__":
    main()
