// Finds what marks each word, and what joins it to the conjunct before.
grammar markers : copy

/// A fixed expression goes by all its words ("because_of"), a participle by its form ("including"), and the rest by the lemma.
pattern spelling(?Marker, ?name) = [ ?name <- text(?Marker .. rightmost(?Marker fixed-> ?Word)) ]
  or [ ?Marker { upos = VERB  form = ?name } ]
  conditions = [ not ?Marker fixed-> ?Word; ]
  or [ ?Marker { upos != VERB  form = /^\pL/  lemma = ?name } ]
  conditions = [ not ?Marker fixed-> ?Word; ]

/// UD allows only small letters and underscores in a label.
pattern name_of(?Marker, ?name) = [
  spelling(?Marker, ?words)
  ?name <- marker_names::(lower(?words)) ?? lower(replace(?words, / /, "_") ?? ?words)
] conditions = [ ?name = /^[\p{Ll}_]+$/; ]

/// Of several markers the last counts: "out of town" has "of".
Synt<=>Synt preposition priority 1
[
  leftside = [
    ?Word case|mark-> ?Marker
    name_of(?Marker, ?name)
  ]
  conditions = [ ?Marker = rightmost(?Word case|mark-> ?Any { lemma != "'s" }); ]
  rightside = [ ?Word { marker = ?name } ]
]

/// "Call when you land."
Synt<=>Synt adverb
[
  leftside = [ ?Governor advcl-> ?Clause advmod-> ?Adverb { lemma = when|where } ]
  rightside = [ ?Clause { marker = ?Adverb.lemma } ]
]

/// A conjunct takes its own conjunction or else the next: in "red, green or blue", both take "or".
Synt<=>Synt conjunction
[
  leftside = [
    ?First conj-> ?Word
    leftmost(?First conj-> ?Next cc-> ?Any and not ?Next << ?Word) cc-> ?Conjunction
    name_of(?Conjunction, ?name)
  ]
  rightside = [ ?Word { joiner = ?name } ]
]
