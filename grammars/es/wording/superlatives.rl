// Superlatives in -ísimo.
import "words.rl"

/// The adjective whose superlative ?Word is: "altísima", "riquísimos", "larguísimo", "gravísimas".
pattern plain_degree(?Word, ?plain) = [
  ?plain <- replace(?Word.form, /quísim/, c) ?? replace(?Word.form, /guísim/, g)
    ?? replace(?Word.form, /ísim/, "")
] conditions = [ lemma_of(?plain, ADJ); ]
  or [ ?plain <- replace(?Word.form, /([^u])ísim[oa]/, "${1}e") ]
  conditions = [
    lemma_of(?plain, ADJ);
    not lemma_of(replace(?Word.form, /ísim/, ""), ADJ);
  ]

/// "un riesgo altísimo" becomes "un riesgo muy alto".
Synt<=>Synt very_for_superlative : superlatives kind superlative
[
  leftside = [
    ?Word { upos = ADJ  form = /^\p{Ll}+ísim[oa]s?$/ }
    plain_degree(?Word, ?plain)
  ]
  conditions = [
    free(?Word);
    // "Muy" does not go with these, nor before a noun: "muchísimo", "el mismísimo", "un gravísimo error".
    ?Word.form != /^(much|mism|primer|sant)ísim/;
    not ?Word ~ ?Noun { upos = NOUN|PROPN };
    not ?Degree { form = muy|más|tan } ~ ?Word;
  ]
  rightside = [
    ?Word { form = ?plain  lemma = lemma_of(?plain, ADJ) }
    ?Very { form = muy  lemma = muy  upos = ADV  reworded = yes }
    attach ?Very to ?Word as advmod
    ?Very ~ ?Word
  ]
]
