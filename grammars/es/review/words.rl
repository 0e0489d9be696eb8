// The guidelines on words. Hard words and formulas are those that the simplifier changes: see `from` in advice.toml.
import "acronyms.rl"

Synt<=>Synt latin : words
[
  leftside = [ ?First .. ?Last in latin_phrases ]
  rightside = [ flag ?First .. ?Last as latin ]
]

Synt<=>Synt foreign_word : words
[
  leftside = [ ?First .. ?Last in foreign_words ]
  conditions = [ not in_a_name(?First); ]
  rightside = [ flag ?First .. ?Last as foreign_word ]
]

/// A word with a capital in the middle of a sentence: "Google Cloud".
pattern in_a_name(?Word) = [ ?Before { upos != PUNCT } ~ ?Word { form = /^\p{Lu}\p{Ll}/ } ]

/// "gravísimo", "paupérrima".
Synt<=>Synt superlative : words
[
  leftside = [ ?Word { form = /(?i)..(ísim|pérrim|bérrim)[oa]s?$/ } ]
  rightside = [ flag word ?Word as superlative ]
]

/// "art.", "S.A.", "nº". One capital and a stop is an initial.
const $abbreviated = /^(\pL\p{Ll}{1,5}|\p{Ll}|EE|UU|CC|AA|RR|HH)\.$/|/^(\pL{1,2}\.){2,}$/|
  /^[nN]\.?[º°]$/

Synt<=>Synt abbreviation : words
[
  leftside = [ ?Word { form = $abbreviated  form != /(?i)^etc/ } ]
  rightside = [
    // "EE. UU." and "p. ej." are one each.
    if ?Word ~ ?Next { form = $abbreviated } [
      flag ?Word .. ?Next as abbreviation
    ] else [
      flag word ?Word as abbreviation
    ]
  ]
]

/// "5 mg", "20 km/h".
Synt<=>Synt unit_symbol : words
[
  leftside = [ ?Number { form = /^\d[\d.,]*$/ } ~ ?Unit { upos != AUX } ]
  conditions = [ replace(lower(?Unit.form), /\/.*|$/, "") in unit_symbols; ]
  rightside = [ flag word ?Unit as abbreviation ]
]

/// "fármaco", in a text that mostly says "medicamento".
Synt<=>Synt term_with_synonyms : words
[
  leftside = [
    ?First .. ?Last in same_things by lemma as ?term
    ?First { upos = NOUN }
  ]
  rightside = [
    ?First { topic = same_things::(?term)  variant = ?term }
    flag ?First .. ?Last as two_terms
  ]
]

/// The words of a common noun's phrase. With these alone, dates and names make no chain.
const $in_noun_phrase = DET|NOUN|ADJ

/// ?Next is the "de" that follows the short phrase of ?De.
pattern next_de(?De, ?Next) = [ ?De ~ ?A { upos = NOUN } ~ ?Next { form = de } ]
  or [ ?De ~ ?A { upos = $in_noun_phrase } ~ ?B { upos = NOUN|ADJ } ~ ?Next { form = de } ]
  or [
    ?De ~ ?A { upos = DET } ~ ?B { upos = NOUN|ADJ } ~ ?C { upos = NOUN|ADJ } ~ ?Next { form = de }
  ]

/// "plazo de entrega de las hojas de matrícula".
Synt<=>Synt de_chain : words
[
  leftside = [
    ?First { form = de }
    noun_before(?First, ?Start)
    next_de(?First, ?Second)
    next_de(?Second, ?Third)
    ?End { upos = NOUN|PROPN  case-> ?Third }
  ]
  conditions = [
    not closes_fixed_phrase(?First);
    not opens_fixed_phrase(?Third);
  ]
  rightside = [ flag ?Start .. ?End as de_chain ]
]

pattern noun_before(?De, ?Noun) = [ ?Noun { upos = NOUN } ~ ?De ]
  or [ ?Noun { upos = NOUN } ~ ?Adjective { upos = ADJ } ~ ?De ]

/// "por parte de".
pattern closes_fixed_phrase(?De) = [ ?First .. ?De in unbroken_phrases ]

/// "de acuerdo con".
pattern opens_fixed_phrase(?De) = [ ?De .. ?Last in unbroken_phrases ]
