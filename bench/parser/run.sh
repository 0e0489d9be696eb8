#!/usr/bin/env bash
# Times `llano parse` beside spaCy's es_core_news_md on the raw text of a treebank, in CPU seconds.
#
#   micromamba create -y -p /tmp/spacy -c conda-forge spacy spacy-model-es_core_news_md
#   PYTHON=/tmp/spacy/bin/python bench/parser/run.sh es_ancora-test.conllu
set -euo pipefail
treebank=${1:?give a Spanish treebank}
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 LC_NUMERIC=C

(cd "$here/../.." && go build -o "$work/llano" ./cmd/llano)
"$work/llano" eval parse --text "$treebank" >"$work/long.txt"
echo "El tren sale hoy." >"$work/short.txt"
words=$("$work/llano" parse "$work/long.txt" | grep -cE $'^[0-9]+\t')

# Prints the least CPU time of three runs of a command.
seconds() {
  local TIMEFORMAT='%U %S'
  for _ in 1 2 3; do
    { time "$@" >/dev/null 2>&3; } 2>&1
  done 3>&2 | awk 'NR == 1 || $1 + $2 < least { least = $1 + $2 } END { print least }'
}

ours_short=$(seconds "$work/llano" parse "$work/short.txt")
ours_long=$(seconds "$work/llano" parse "$work/long.txt")
peer_short=$(seconds "${PYTHON:-python3}" "$here/spacy_parse.py" "$work/short.txt")
peer_long=$(seconds "${PYTHON:-python3}" "$here/spacy_parse.py" "$work/long.txt")

awk -v words="$words" -v a="$ours_short" -v b="$ours_long" -v c="$peer_short" -v d="$peer_long" 'BEGIN {
  printf "%d words\n%-6s %12s %22s\n", words, "", "Start-up (s)", "Words per CPU-second"
  printf "%-6s %12.2f %22.0f\n%-6s %12.2f %22.0f\n", "llano", a, words / (b - a), "spaCy", c, words / (d - c)
  printf "llano is %.1f times as fast, after start-up\n", (d - c) / (b - a)
}'
