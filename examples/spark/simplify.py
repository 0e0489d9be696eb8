"""Runs `llano simplify` on Spark, as a filter over each partition of JSONL.

    spark-submit --files /path/to/llano simplify.py INPUT OUTPUT [FLAG…]

The flags are those of `llano simplify`. OUTPUT is a folder whose parts, in order, hold the lines in order.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator

from pyspark import Accumulator, SparkContext, SparkFiles


def simplify(lines: Iterable[bytes], flags: list[str], faulty: Accumulator) -> Iterator[bytes]:
    # Spark gives each task one core, and puts the binary in a folder that differs between machines.
    command = [SparkFiles.get("llano"), "simplify", "--from", "jsonl", "-j", "1", *flags]
    with tempfile.TemporaryFile() as partition:
        unanswered = 0
        for line in lines:
            partition.write(line + b"\n")
            unanswered += 1
        partition.seek(0)
        with subprocess.Popen(command, stdin=partition, stdout=subprocess.PIPE) as llano:
            for answer in llano.stdout or ():
                unanswered -= 1
                yield answer.removesuffix(b"\n")
    # Status 1 with every line answered means that bad lines were passed through: no reason to lose the job.
    if unanswered or llano.returncode not in (0, 1):
        raise subprocess.CalledProcessError(llano.returncode, command)
    faulty.add(llano.returncode)


def main(source: str, target: str, *flags: str) -> None:
    with SparkContext(appName="llano") as spark:
        faulty = spark.accumulator(0)
        lines = spark.textFile(source, use_unicode=False)
        lines.mapPartitions(lambda part: simplify(part, list(flags), faulty)).saveAsTextFile(target)
    if faulty.value:
        sys.exit(f"{faulty.value} partitions had bad lines, which were passed through; the executors' logs name them")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
