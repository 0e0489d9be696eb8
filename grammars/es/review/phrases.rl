// How closely two neighbouring words, ?Last and ?Word, belong together. lines.rl prices a break between them.

const $nominal = NOUN|PROPN|ADJ
const $participle = /(ad|id|st|ct|lt|rt|ch|it)[oa]s?$/
/// A phrase of at most so many characters can have a line to itself.
const $short_phrase = 48
const $short_aside = 56

/// One of the two words describes the other, or they make one verb.
pattern modifies(?Last, ?Word) = [ noun_and_adjective(?Last, ?Word) ]
  or [ ?Word { upos = ADJ|ADV  advmod-> ?Last { upos = ADV } } ]
  or [ one_predicate(?Last, ?Word) ]

/// "ayuda económica", "nueva ayuda", "zonas más pobres", "un modo útil y barato".
pattern noun_and_adjective(?Last, ?Word) = [
  ?Last { upos = $nominal }
  ?Word { upos = $nominal }
] conditions = [ not heads_long_phrase(?Word); ]
  or [
    ?Last { upos = NOUN|ADJ }
    ?Word { upos = ADV|CCONJ } ~ ?Adjective { upos = ADJ }
  ] conditions = [ not heads_long_phrase(?Adjective); ]

/// "quiere pagar", "tiene lugar", "parecen útiles", "pagar más".
pattern one_predicate(?Last, ?Word) = [ ?Last { upos = VERB } ~ ?Word ]
  conditions = [
    ?Word.VerbForm = Inf|Ger|Part
      or ?Word.upos = ADJ
      or ?Word.form = más|menos|bien|mal
      or ?Word.upos = NOUN and ?Word.Number = Sing;
  ]

/// ?Word is the link inside a term, such as "impuesto sobre la renta".
pattern one_term(?Last, ?Word) = [ names_a_kind(?Last, ?Word) ]
  or [
    ?First .. ?End in unbroken_terms by form|lemma
    ?First << ?Word << ?End
  ] or [ ends_a_link(?Last, ?Word) ]

/// A noun with no article says what kind of thing another is: "seguro de vida", "voto por correo".
pattern names_a_kind(?Last, ?Word) = [
  ?Last { upos = $nominal }
  ?Word { form = de } ~ ?Noun { upos = NOUN|ADJ }
] or [
  ?Last { upos = NOUN }
  ?Word { upos = ADP } ~ ?Noun { upos = NOUN  Number = Sing }
] conditions = [ not ?Noun ~ ?Link { upos = ADP } or ?Last nmod-> ?Noun; ]

/// "a propuesta de", "vuelve a pagar".
pattern ends_a_link(?Last, ?Word) = [
  ?Opening { upos = ADP  form != de } ~ ?Last { upos = NOUN  Number = Sing }
  ?Word { form = de|a }
] or [
  ?Last { lemma in chaining_verbs }
  ?Word { form = a|de|que } ~ ?Verb { VerbForm = Inf }
]

/// "jóvenes y adultos", "es posible que", "también puede", "un plazo de 5 días".
pattern read_as_one(?Last, ?Word) = [
  ?Last conj-> ?Other { upos = NOUN|VERB }
  ?Word { upos = CCONJ } ~ ?Other
] or [
  ?Last { lemma in incomplete_words }
  ?Word { form = de|a|que|con|en }
] or [
  ?Last { upos = ADV }
  ?Word { upos = VERB|AUX|PRON|ADP }
] conditions = [ not ?Verb { upos = VERB } ~ ?Last; ]
  or [
    ?Last { upos = $nominal }
    ?Word { form = de } ~ ?Number { upos = NUM }
  ]

/// ?Word opens the complement of an adjective or a participle: "útil para el riñón", "comparado con".
pattern completes_adjective(?Last, ?Word) = [
  ?Last { upos = ADJ } _-> ?Complement case|mark-> ?Word { upos = ADP }
] or [
  ?Last { upos = ADJ|VERB  VerbForm = Part }
  ?Word { upos = ADP }
] conditions = [ not ?Last aux:_-> ?Auxiliary; ]

/// A participle that opens a clause of its own: "las ayudas | previstas en la ley", but not "la dosis recomendada de jarabe".
pattern heads_long_phrase(?Word) = [
  ?Word { upos = ADJ  nmod|obl:_|obj|acl|advcl-> ?Complement }
    ~ ?Next { upos = ADP|SCONJ  form != de }
] conditions = [ ?Word.form = $participle or ?Word.lemma in linking_adjectives; ]

/// A verb that has only just opened a clause, which goes on after it: "para ver | si", ", establecer | las normas".
pattern opens_its_clause(?Verb) = [
  ?Before { upos = PUNCT|SCONJ|ADP|CCONJ|PRON } ~ ?Verb { upos = VERB }
] conditions = [
  ?Before.upos != PRON or ?Before.PronType = Rel;
  ?Verb obj|ccomp|xcomp-> ?Complement and ?Verb ~ first(?Complement);
]

/// ?Word opens a complement inside a phrase that would fit on a line: "el daño | a los nervios".
pattern parts_short_phrase(?Word) = [
  ?Head { upos = NOUN|PROPN|PRON|ADJ } nmod|amod|acl:_|appos|conj|obl:_-> ?Part
  ?Word = first(?Part)
  ?Head << ?Part
] conditions = [ length(text(?Head)) <= $short_phrase; ]

/// ?Word is inside brackets or quotation marks that would fit on a line.
pattern in_short_aside(?Word) = [
  ?Open { opens = bracket|quote  pair-> ?Close } << ?Word << ?Close
] conditions = [ length(text(?Open .. ?Close)) <= $short_aside; ]

/// A word or two would hang at the end of a line, after its pause: "…, sobre todo | las ayudas".
pattern just_after_pause(?Last) = [ ?Mark { form = ","|";" } ~ ?Last ]
  or [ ?Mark { form = ","|";" } ~ ?First ~ ?Last ]
