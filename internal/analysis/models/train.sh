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
llano=$work/llano
go build -C "$here/../../.." -o "$llano" ./cmd/llano

train=$data/treebanks/es_ancora-train.conllu.gz
dev=$data/treebanks/es_ancora-dev.conllu.gz

# spanish TRAIN DEV FLAG... trains the Go network.
spanish() {
  local corpora=()
  for name in health public legal wikipedia parliament; do
    corpora+=(--corpus "$data/corpus/$name.txt.gz")
  done
  "$llano" train analyser "$1" --dev "$2" --learn-dev --spelling "$here/es.toml" --corrections "$here/es-corrections.conllu" "${corpora[@]}" \
    --words "$data/words/nouns.txt.gz" --words "$data/words/adjectives.txt.gz" --words "$data/words/verbs.tsv.gz" "${@:3}"
}

# draw CORPUS N prints every Nth paragraph, without repeats, and with an empty line after each.
draw() {
  gzip -dc "$data/corpus/$1.txt.gz" | awk -v every="$2" 'NF && !seen[$0]++ && count++ % every == 0 { print $0 "\n" }'
}

# Cuts the teacher's text into words, with a model whose tiny network does not matter.
cut_words() {
  [ -e "$work/cutter.model" ] || spanish "$train" "$dev" --epochs 1 --layers 1 --hidden 32 -o "$work/cutter.model"
  {
    draw health 1
    draw public 1
    draw legal 6
    draw wikipedia 4
    draw parliament 48
    # The teacher also gives the train file's news the conventions of the dev file.
    gzip -dc "$train" | sed -n 's/^# text = \(.*\)/\1\n/p'
  } | "$llano" parse --model "$work/cutter.model" -o "$work/words.conllu"
}

teach() {
  [ -e "$work/venv" ] || python3 -m venv "$work/venv"
  "$work/venv/bin/pip" install --quiet --requirement "$here/teacher/requirements.txt"
  "$work/venv/bin/python" -B "$here/teacher/learn.py" "$train" --dev "$dev" --corrections "$here/es-corrections.conllu" --checkpoint "$work/teacher.ckpt"
  "$work/venv/bin/python" -B "$here/teacher/parse.py" "$work/words.conllu" --checkpoint "$work/teacher.ckpt" --output "$work/trees"
  "$llano" apply -g "$here/es-datives.rl" "$work"/trees/*.conllu -o "$work/taught.conllu"
}

case $lang in
es)
  [ -e "$work/words.conllu" ] || cut_words
  [ -e "$work/taught.conllu" ] || teach
  "$llano" apply -g "$here/es-datives.rl" "$train" -o "$work/train.conllu"
  "$llano" apply -g "$here/es-datives.rl" "$dev" -o "$work/dev.conllu"
  spanish "$work/train.conllu" "$work/dev.conllu" --teacher "$work/taught.conllu" \
    --hidden 160 --dropout 0.15 --rate 0.004 --epochs 15 --checkpoint "$work/student.ckpt" -o "$here/es.model"
  ;;
en)
  "$here/wordnet.sh" words /usr/share/wordnet >"$work/words.tsv"
  "$here/wordnet.sh" corpus /usr/share/wordnet >"$work/glosses.txt"
  gzip -dc "$data/treebanks/en_ewt-train.conllu.gz" | sed -n 's/^# text = //p' >"$work/ewt.txt"
  "$llano" train analyser "$data/treebanks/en_ewt-train.conllu.gz" \
    --dev "$data/treebanks/en_ewt-dev.conllu.gz" --spelling "$here/en.toml" \
    --corpus "$work/glosses.txt" --corpus "$work/ewt.txt" --words "$work/words.tsv" \
    --epochs 24 --dropout 0.3 --checkpoint "$work/en.ckpt" -o "$here/en.model"
  ;;
*)
  echo "give es or en, not $lang" >&2
  exit 2
  ;;
esac
