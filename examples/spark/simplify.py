"""Simplifies a JSONL collection on Apache Spark, with one llano process for each partition.

    spark-submit --files ./llano simplify.py INPUT OUTPUT [FLAG…]

The flags are those of `llano simplify`. OUTPUT is a new folder of parts, in the order of the input's lines.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator

from pyspark import SparkContext, SparkFiles


def simplify(lines: Iterable[bytes], flags: list[str]) -> Iterator[bytes]:
    """Passes a partition through llano. Bad lines are kept and logged; any other failure fails the task."""
    command = [SparkFiles.get("llano"), "simplify", "--from", "jsonl", "-j", "1", *flags]
    with tempfile.TemporaryFile() as partition:
        sent = received = 0
        for sent, line in enumerate(lines, 1):
            partition.write(line + b"\n")
        partition.seek(0)
        with subprocess.Popen(command, stdin=partition, stdout=subprocess.PIPE) as llano:
            assert llano.stdout
            for received, line in enumerate(llano.stdout, 1):
                yield line.removesuffix(b"\n")
    # Status 1 with every line answered means only that some were bad.
    if llano.returncode not in (0, 1) or received != sent:
        raise subprocess.CalledProcessError(llano.returncode, command)


if __name__ == "__main__":
    source, target, *flags = sys.argv[1:]
    with SparkContext(appName="llano") as spark:
        lines = spark.textFile(source, use_unicode=False)
        lines.mapPartitions(lambda partition: simplify(partition, flags)).saveAsTextFile(target)
