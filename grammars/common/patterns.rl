// What clauses and their edges look like in any treebank of Universal Dependencies.

/// Where a chosen part may stand in the sentence that it is cut from. A quotation is moved, and not cut.
const $cut = first|last|middle

/// The marks at which a phrase may end.
const $closing_mark = ","|";"|"."

/// An edge is worth a look. That is enough where fixed words mark the cut, or where there is no other reading.
const $plausible = 40

/// More often right than wrong.
const $likely = 60

/// Right three times in four. An edge needs this if it has a rival, or no fixed word backs it.
const $safe = 75

/// An edge needs this if a wrong one would change who says or does something.
const $certain = 90

/// The parser gave a word its governor with at least that level of confidence. A foreign parse has none, and passes.
pattern sure(?Word, ?least) = [ ?Word ]
  conditions = [ not ?Word.confidence < ?least; ]

/// A text of more than 25 words.
const $long = /^(\S+\s+){25}\S/

/// The sentence of ?Word has more than 25 words. `words` is quick, but counts punctuation too.
pattern over_25_words(?Word) = [ ?Word ]
  conditions = [
    words(root_of(?Word)) > 25;
    text(root_of(?Word)) = $long;
  ]

/// The number of words from ?From to ?To, counted by white space.
pattern length_of(?From, ?To, ?length) = [
  ?length <- length(replace(text(?From .. ?To), /\S+\s*/, "x"))
]

/// ?Verb carries the tense of a clause: it is its head, its auxiliary or its copula.
pattern finite(?Clause, ?Verb) = [ ?Verb { VerbForm = Fin } ]
  conditions = [ ?Clause = ?Verb; ]
  or [ ?Clause { aux|aux:pass|cop-> ?Verb { VerbForm = Fin } } ]

/// An address, a file's name or a piece of code, in which a capital makes a difference: "ana@example.org", "datos_2.csv".
pattern case_sensitive(?Word) = [ ?Word { form = /[@\/\\_=#]|[.:][\pL\d]/ } ]

/// The noun or pronoun that is the subject of a clause.
pattern subject_of(?Clause, ?Subject) = [ ?Clause { nsubj|nsubj:pass-> ?Subject } ]

/// A clause has a subject, which may be another clause.
pattern has_subject(?Clause) = [ ?Clause { /subj/-> ?Subject } ]

/// The first word of a phrase, whether or not the parser gave it the comma before that.
pattern begins(?Head, ?Start) = [ ?Start { form != ","|";" } ]
  conditions = [ ?Start = first(?Head); ]
  or [ first(?Head) { form = ","|";" } ~ ?Start ]

/// A phrase that begins at ?Start, after a comma.
pattern after_comma(?Head, ?Start) = [ begins(?Head, ?Start) ]
  conditions = [ ?Comma { form = "," } ~ ?Start; ]

/// The mark that closes a phrase, whether or not the parser gave it to the phrase.
pattern closed_by(?Head, ?End) = [ ?End { form = $closing_mark } ]
  conditions = [ ?End = last(?Head); ]
  or [ last(?Head) { form != $closing_mark } ~ ?End { form = $closing_mark } ]
  or [ last(?Head) ~ ?Closer { closes = quote|bracket } ~ ?End { form = $closing_mark } ]
  or [ ?End = last(root_of(?Head)) ]
  conditions = [
    ?End = last(?Head) and ?End.form != $closing_mark;
    lacks_only_stop(root_of(?Head));
  ]

/// A phrase between commas, or between a comma and the end of its sentence.
pattern set_off(?Head, ?Start, ?End) = [
  after_comma(?Head, ?Start)
  closed_by(?Head, ?End)
]

/// The first word of a marked part, which may be its head.
pattern starts(?Part, ?Start) = [ ?Part start-> ?Part ]
  conditions = [ ?Start = ?Part; ]
  or [ ?Part start-> ?Start ]

/// A word is among those that a marked part takes away.
pattern leaves_with(?Part, ?Word) = [ ?Word ]
  conditions = [
    ?Part start-> ?Start and not ?Word << ?Start;
    ?Part end-> ?End and not ?End << ?Word;
  ]

/// A clause that is all of a quotation at the end of its sentence: `Ana said: "It is late".`, `Ana said that "it is late".`
pattern quoted_sentence(?Clause) = [
  ?Verb { quoted != yes  _-> ?Clause { quoted = yes } }
  ?Lead ~ ?Open { opens = quote  pair-> ?Close }
] conditions = [
  ?Lead.form = ":" or ?Clause mark-> ?Lead and label(?Clause) = ccomp and over_25_words(?Clause);
  ?Open ~~ ?Clause ~~ ?Close;
  words(?Close .. last(root_of(?Clause))) <= 2;
]

/// A long sentence that is whole, but was typed with no full stop.
pattern lacks_only_stop(?Root) = [ last(?Root) { upos != CCONJ|SCONJ|ADP|DET|AUX } ]
  conditions = [
    last(?Root).upos != PUNCT or last(?Root).closes = bracket or last(?Root).form = ";";
    over_25_words(?Root);
  ]
