#!/usr/bin/env bash
# Prints the English analyser's word list or corpus, made from WordNet 3.0 (Debian's wordnet-base).
#
#   wordnet.sh words /usr/share/wordnet > words.tsv
#   wordnet.sh corpus /usr/share/wordnet > glosses.txt
set -euo pipefail
cd "${2:?give words or corpus, and the folder of WordNet}"

case $1 in
corpus)
  sed -n 's/^[0-9][^|]*| //p' data.noun data.verb data.adj data.adv | tr -d '"' | tr ';' '\n'
  ;;
words)
  # WordNet lists lemmas and irregular forms. A doubled consonant counts as irregular, so an
  # irregular form takes the place of the regular one.
  awk -v OFS='\t' '
    function add(form, tag) { if (!(($1, tag) in irregular)) print form, $1, tag }
    function with_s(w) { return w ~ /(s|x|z|ch|sh)$/ ? w "es" : w ~ /[^aeiou]y$/ ? substr(w, 1, length(w) - 1) "ies" : w "s" }
    function with_ed(w) { return w ~ /e$/ ? w "d" : w ~ /[^aeiou]y$/ ? substr(w, 1, length(w) - 1) "ied" : w "ed" }
    function with_ing(w) { return w ~ /[^eoy]e$/ ? substr(w, 1, length(w) - 1) "ing" : w "ing" }
    /^ / || $1 !~ /^[a-z]+$/ { next }
    FILENAME ~ /exc$/ {
      tag = FILENAME == "noun.exc" ? "Ns" : FILENAME == "adj.exc" ? "Aer" : $1 ~ /ing$/ ? "Ving" : $1 ~ /s$/ ? "Vs" : "Ved"
      for (i = 2; i <= NF; i++) if ($i != $1) { print $1, $i, tag; if (tag != "Ns") irregular[$i, tag] = 1 }
      next
    }
    $2 == "n" { add($1, "N"); add(with_s($1), "Ns") }
    $2 == "v" { add($1, "V"); add($1 ~ /[^aeiou]o$/ ? $1 "es" : with_s($1), "Vs"); add(with_ed($1), "Ved"); add(with_ing($1), "Ving") }
    $2 == "a" { add($1, "A") }
    $2 == "r" { add($1, "R") }
  ' noun.exc verb.exc adj.exc index.noun index.verb index.adj index.adv
  ;;
*)
  echo "give words or corpus, not $1" >&2
  exit 2
  ;;
esac
