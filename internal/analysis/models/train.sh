#!/usr/bin/env bash
# Trains a built-in analyser. docs/analyser.md lists the files that DATA must hold.
# WORK keeps the checkpoints: the same command takes up an interrupted run.
#
#   internal/analysis/models/train.sh es|en DATA WORK
set -euo pipefail
lang=${1:?give es or en} data=${2:?give the folder of data} work=${3:?give a folder to work in}
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$work"
work=$(cd "$work" && pwd)
go build -C "$here/../../.." -o "$work/llano" ./cmd/llano

spanish() {
  "$work/llano" train analyser "$data/treebanks/es_ancora-train.conllu.gz" \
    --dev "$data/treebanks/es_ancora-dev.conllu.gz" --learn-dev --spelling "$here/es.toml" \
    --corpus "$data/corpus/parliament.txt.gz" --corpus "$data/corpus/wikipedia.txt.gz" \
    --words "$data/words/nouns.txt.gz" --words "$data/words/adjectives.txt.gz" --words "$data/words/verbs.tsv.gz" "$@"
}

case $lang in
es)
  wide=(--hidden 192 --dropout 0.3 --rate 0.004)
  spanish --epochs 16 --checkpoint "$work/narrow.ckpt" -o "$work/narrow.model"
  spanish "${wide[@]}" --epochs 22 --checkpoint "$work/wide.ckpt" -o "$work/wide.model"
  # The wide network goes on, taught by both.
  [ -e "$work/taught.ckpt" ] || cp "$work/wide.ckpt" "$work/taught.ckpt"
  spanish "${wide[@]}" --epochs 37 --teacher "$work/narrow.model" --teacher "$work/wide.model" \
    --corrections "$here/es-corrections.conllu" --checkpoint "$work/taught.ckpt" -o "$here/es.model"
  ;;
en)
  "$here/wordnet.sh" words /usr/share/wordnet >"$work/words.tsv"
  "$here/wordnet.sh" corpus /usr/share/wordnet >"$work/glosses.txt"
  gzip -dc "$data/treebanks/en_ewt-train.conllu.gz" | sed -n 's/^# text = //p' >"$work/ewt.txt"
  "$work/llano" train analyser "$data/treebanks/en_ewt-train.conllu.gz" \
    --dev "$data/treebanks/en_ewt-dev.conllu.gz" --spelling "$here/en.toml" \
    --corpus "$work/glosses.txt" --corpus "$work/ewt.txt" --words "$work/words.tsv" \
    --epochs 24 --dropout 0.3 --checkpoint "$work/en.ckpt" -o "$here/en.model"
  ;;
*)
  echo "give es or en, not $lang" >&2
  exit 2
  ;;
esac
