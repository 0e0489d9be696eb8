// Says where a line may break, for the profile easy-read. Each word gets the cost of starting a line with it:
// a number, `always` or `never`. llano then takes the cheapest breaks that keep each line within the width.
grammar lines : copy

const $after_pause = 0
const $before_clause = 15
const $before_complement = 30
const $before_preposition = 60
const $before_de = 90
const $elsewhere = 150
const $inside_phrase = 250
/// A phrase of at most so many characters can have a line to itself.
const $short_phrase = 48
/// Only a name that is longer than a line is parted.
const $inside_name = 700

/// Each sentence has lines of its own.
Synt<=>Synt start_sentence : lines priority 9
[
  leftside = [ ?Root ]
  conditions = [
    root(?Root);
    not is_margin(previous_tree(?Root));
    not (is_margin(?Root) and previous_tree(?Root));
  ]
  rightside = [ first(?Root) { break_cost = always } ]
]

/// A sentence's number, or a note's mark: "1.", "b)", "[3]".
pattern is_margin(?Root) = [ ?text <- text(?Root) ]
  conditions = [ ?text != /\pL{2}/; ]

/// No line ends in a word that leans on the next: "el", "de", "y", "que", "ha", "se", "no", "muy".
Synt<=>Synt after_leaning_word : lines priority 8
[
  leftside = [ ?Last ~ ?Word ]
  conditions = [ leans_forward(?Last); ]
  rightside = [ ?Word { break_cost = never } ]
]

pattern leans_forward(?Word) = [ ?Word { upos = DET|ADP|CCONJ|SCONJ|AUX } ]
  or [ ?Word { PronType = Rel } ]
  or [ ?Word { form = /(?i)^(no|ni|muy|más|menos|tan|lo|que|como|cuando|donde|y\/o|[¿¡$])$/ } ]
  or [ ?Word { opens = quote|bracket|dash } ]
  or [ ?Word { upos = PRON  form = /(?i)^(se|me|te|nos|os|les?|las?|los)$/ } ]
  conditions = [ not token(?Word); ]

/// Punctuation stays with the word before it, unless it opens something.
Synt<=>Synt before_punctuation : lines priority 8
[
  leftside = [ ?Word { upos = PUNCT  form != /^[¿¡(«“\[]/  opens != quote|bracket|dash } ]
  rightside = [ ?Word { break_cost = never } ]
]

/// A number stays with its unit, and with the word that it numbers: "15 días", "artículo 4", "3 de mayo".
Synt<=>Synt beside_number : lines priority 8
[
  leftside = [ ?Last ~ ?Word ]
  conditions = [ joined_by_number(?Last, ?Word); ]
  rightside = [ ?Word { break_cost = never } ]
]

pattern joined_by_number(?Last, ?Word) = [
  ?Last { upos = NUM }
  ?Word { upos = NOUN|PROPN|SYM|NUM|ADJ }
] or [
  ?Last { form = /^\d/ }
  ?Word { upos != ADP|CCONJ|SCONJ|VERB|AUX|DET|PRON|ADV|PUNCT }
] or [
  ?Last { upos = NOUN|PROPN|SYM }
  ?Word { form = /^\d/ }
] or [ ?Word { form = de } ~ ?Month { lemma in months } ]
  or [
    ?Last { lemma in months }
    ?Word { form = de } ~ ?Year { form = /^\d/ }
  ] or [
    ?Last { form = millón|millones }
    ?Word { form = de }
  ] or [
    ?Last { upos = NUM }
    ?Word { form = por|a|y } ~ ?Next { upos = NUM }
  ]

/// "a través de", "sin embargo".
Synt<=>Synt inside_fixed_phrase : lines priority 8
[
  leftside = [ ?First .. ?Last in unbroken_phrases by form|lemma ]
  rightside = [
    ?Last { break_cost = never }
    each [ leftside = [ ?First << ?Word << ?Last ]  rightside = [ ?Word { break_cost = never } ] ]
  ]
]

/// "Ana López", "Ministerio de Trabajo y Economía".
Synt<=>Synt inside_name : lines priority 7
[
  leftside = [ ?Last { upos = PROPN|NOUN|ADJ  form = /^\p{Lu}/ } ~ ?Word ]
  conditions = [ continues_name(?Word); ]
  rightside = [
    if ?Word.upos = ADP|CCONJ [
      ?Word { break_cost = $inside_name }
    ] else [
      ?Word { break_cost = add($inside_name, $elsewhere) }
    ]
  ]
]

pattern continues_name(?Word) = [ ?Word { form = /^\p{Lu}/ } ]
  or [ ?Word { form = de|y|e|para|sobre } ~ ?Next { form = /^\p{Lu}/ } ]
  or [ ?Word { form = de|y|para|sobre } ~ ?Article { upos = DET } ~ ?Next { form = /^\p{Lu}/ } ]
  or [ ?Word { form = "(" } ~ ?Acronym { form = /^\p{Lu}{2}/ } ]

/// After a comma, a colon or a semicolon.
Synt<=>Synt after_pause : lines priority 6
[
  leftside = [ ?Mark { form = ","|";"|":" } ~ ?Word ]
  rightside = [
    if is_no_pause(?Mark, ?Word) [
      ?Word { break_cost = $elsewhere }
    ] else if parts_short_items(?Mark, ?Word) [
      ?Word { break_cost = $before_complement }
    ] else [
      ?Word { break_cost = $after_pause }
    ]
  ]
]

/// "las letras a, b y c", "los artículos 4, 5 y 6", "y, además".
pattern is_no_pause(?Mark, ?Word) = [ ?Word { form = /^(\d|[b-df-nq-tv-xz]$)/ } ]
  or [ ?Link { upos = CCONJ|SCONJ } ~ ?Mark ]
  or [ ?Link { PronType = Rel } ~ ?Mark ]

/// The comma of "peras, uvas" is less of a pause than that after a clause.
pattern parts_short_items(?Mark, ?Word) = [
  ?First conj-> ?Word
  ?Mark { form = "," }
]

/// Words that are read as one: "ayuda económica", "nueva ayuda", "quiere pagar", "jóvenes y mayores".
Synt<=>Synt inside_phrase : lines priority 5
[
  leftside = [ ?Last ~ ?Word ]
  conditions = [ stay_together(?Last, ?Word); ]
  rightside = [ ?Word { break_cost = $inside_phrase } ]
]

pattern stay_together(?Last, ?Word) = [ read_as_one(?Last, ?Word) ]
  or [ parts_short_phrase(?Word) ]
  or [ opens_its_clause(?Last) ]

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

pattern read_as_one(?Last, ?Word) = [
  ?Last { upos = NOUN|PROPN|ADJ }
  ?Word { upos = ADJ|NOUN|PROPN }
] conditions = [ not heads_long_phrase(?Word); ]
  or [ ?Word { upos = ADJ|ADV|VERB  advmod-> ?Last { upos = ADV } } ]
  or [
    ?Last { upos = VERB }
    ?Word { VerbForm = Inf|Ger|Part }
  ] or [
    ?Last conj-> ?Other { upos = NOUN|ADJ|VERB }
    ?Word { upos = CCONJ } ~ ?Other
  ] or [
    ?Last { lemma in incomplete_words }
    ?Word { form = de|a|que|con|en }
  ] or [
    ?Last { upos = ADV }
    ?Word { upos = VERB|AUX|PRON }
  ] conditions = [ not ?Verb { upos = VERB } ~ ?Last; ]
  or [
    ?Word { form = de } ~ ?Noun { upos = NOUN }
    ?Last { upos = NOUN }
  ] conditions = [ words(?Noun) <= 3; ]
  or [
    ?Last { upos = ADJ|VERB  VerbForm != Fin }
    ?Word { upos = ADP }
    completes(?Word, ?Last)
  ]

/// ?Preposition opens the complement of an adjective or a participle: "previstas en la ley".
pattern completes(?Preposition, ?Word) = [ ?Word _-> ?Complement case|mark-> ?Preposition ]
  conditions = [ ?Word.upos = ADJ or ?Word.VerbForm = Part and not ?Word aux:_-> ?Auxiliary; ]

/// A participle with a complement: "las ayudas | previstas en la ley".
pattern heads_long_phrase(?Word) = [
  ?Word { upos = ADJ  form = /(ad|id|st|ct|lt|rt)[oa]s?$|ntes?$/
    nmod|obl:_|obj|acl|advcl-> ?Complement
  }
]

/// A clause that completes the word before it is less of a pause than others: "dice que", "el sueldo que ganó".
Synt<=>Synt before_close_clause : lines priority 5
[
  leftside = [ ?Last { upos = VERB|NOUN } ~ ?Word { form = que } ]
  conditions = [ not stay_together(?Last, ?Word); ]
  rightside = [ ?Word { break_cost = $before_complement } ]
]

/// Before a conjunction or a relative clause, and before the verb that follows a subject.
Synt<=>Synt before_clause : lines priority 4
[
  leftside = [ opens_clause(?Word) ]
  rightside = [ ?Word { break_cost = $before_clause } ]
]

pattern opens_clause(?Word) = [ ?Word { upos = SCONJ  form != como } ]
  or [ ?Word { PronType = Rel } ]
  or [
    ?Head advcl|acl:_|conj-> ?Verb { upos = VERB }
    ?Word = first(?Verb)
    ?Word { form != de|a }
  ] or [ follows_long_subject(?Word) ]

pattern follows_long_subject(?Word) = [ ?Last ~ ?Word ]
  conditions = [
    ?Head nsubj:_-> ?Subject and last(?Subject) = ?Last and ?Subject << ?Head
      and words(?Subject) > 2;
  ]

/// Before a whole complement of a verb, an aside or an item.
Synt<=>Synt before_complement : lines priority 3
[
  leftside = [ opens_complement(?Word) ]
  rightside = [ ?Word { break_cost = $before_complement } ]
]

pattern opens_complement(?Word) = [ ?Word { upos = CCONJ } ]
  or [ ?Word { opens = bracket|dash } ]
  or [
    ?Verb { upos = VERB|AUX  obl-> ?Complement }
    ?Word = first(?Complement)
    ?Word { form != de }
  ] conditions = [ not ?Verb ~ ?Word; ]

/// Before any other phrase that has a preposition or an article, or is an adjective's.
Synt<=>Synt before_phrase : lines priority 2
[
  leftside = [ ?Word { upos = ADP|DET|ADJ } ]
  conditions = [ ?Word.upos != ADJ or heads_long_phrase(?Word); ]
  rightside = [
    if ?Word.form = de or ?Verb { upos = VERB } ~ ?Word [
      ?Word { break_cost = $before_de }
    ] else [
      ?Word { break_cost = $before_preposition }
    ]
  ]
]

Synt<=>Synt elsewhere : lines priority 1
[
  leftside = [ ?Last ~ ?Word ]
  rightside = [ ?Word { break_cost = $elsewhere } ]
]
