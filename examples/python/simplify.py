"""Calls llano from Python. One process serves every text, so the models load once.

Run it with llano on PATH: python3 simplify.py "Un texto." "Otro texto."
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def simplifier(*flags: str) -> Iterator[Callable[[str], str]]:
    """Gives a function from a text to its simplified form. The flags are those of `llano simplify`."""
    command = ["llano", "simplify", "--from", "jsonl", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as llano:

        def simplify(text: str) -> str:
            assert llano.stdin and llano.stdout
            print(json.dumps({"text": text}), file=llano.stdin, flush=True)
            answer = llano.stdout.readline()
            if not answer:
                raise subprocess.CalledProcessError(llano.wait(), command)
            simplified: str = json.loads(answer)["simplified"]
            return simplified

        yield simplify


if __name__ == "__main__":
    with simplifier() as simplify:
        for text in sys.argv[1:]:
            print(simplify(text))
