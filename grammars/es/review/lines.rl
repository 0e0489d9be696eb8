// Says where a line may break, for the profile easy-read. Each word gets the cost of starting a line with it:
// a number, `always` or `never`. llano then takes the cheapest breaks that keep each line within the width.
grammar lines : copy

import "phrases.rl"

const $after_pause = 0
const $before_clause = 15
const $before_complement = 30
const $before_preposition = 60
const $before_de = 90
const $elsewhere = 180
const $inside_phrase = 220
const $before_participle = 280
const $inside_term = 400
const $beside_modifier = 750
/// Only a name that is longer than a line is parted.
const $inside_name = 900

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
  or [
    ?Word {
      form = /(?i)^(no|ni|muy|más|menos|tan|tanto|cada|casi|lo|que|como|cu[aá]ndo|d[oó]nde|cómo|qué|y\/o|o\/y|[¿¡$≤≥<>±=])$/
    }
  ] or [ ?Word { opens = quote|bracket|dash } ]
  or [ ?Link { upos = CCONJ } ~ ?Word { upos = ADV } ]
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
] or [
  ?Last { closes = bracket }
  ?Word { form = /^\d+\/\d/ }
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
  ] or [ ?Word { form = o } ~ ?Bound { form = más|menos } ]
  or [
    ?Last { upos = NUM }
    ?Word { form = de } ~ ?Article { upos = DET } ~ ?Next { upos = NUM }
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
  leftside = [ ?Last ~ ?Word ]
  conditions = [ continues_name(?Last, ?Word); ]
  rightside = [
    if ?Word.form = "(" [
      ?Word { break_cost = $inside_term }
    ] else if ?Word.upos = ADP|CCONJ or ?Last.form = "," [
      ?Word { break_cost = $inside_name }
    ] else [
      ?Word { break_cost = add($inside_name, $elsewhere) }
    ]
  ]
]

const $capital = /^\p{Lu}/

/// An acronym in brackets goes on with a name, and so may a comma: "Ministerio de Pesca, Caza y Montes".
pattern continues_name(?Last, ?Word) = [ ?Last { upos = PROPN|NOUN|ADJ|X  form = $capital } ]
  conditions = [ opens_part_of_name(?Word); ]
  or [ ?Word { form = "(" } ~ ?Acronym { form = /^\p{Lu}{2}/ } ]
  or [
    ?Of { form = de|DE } ~ ?First { form = $capital } ~ ?Last { form = "," }
      ~ ?Word { form = $capital }
  ]

const $name_link = /(?i)^(de|y|e|a|en|para|por|sobre|contra|con)$/

pattern opens_part_of_name(?Word) = [ ?Word { form = $capital } ]
  or [ ?Word { form = $name_link } ~ ?Next { form = $capital } ]
  or [
    ?Word { form = de|en|para|sobre|contra } ~ ?Article { upos = DET } ~ ?Next { form = $capital }
  ] or [ ?Word { form = y } ~ ?Link { form = de|la|el } ~ ?Next { form = $capital } ]
  conditions = [ not ?Next flat-> ?Rest; ]

/// After a comma, a colon or a semicolon.
Synt<=>Synt after_pause : lines priority 6
[
  leftside = [ ?Mark { form = ","|";"|":" } ~ ?Word ]
  rightside = [
    if is_no_pause(?Mark, ?Word) [
      ?Word { break_cost = $inside_phrase }
    ] else if parts_short_items(?Mark, ?Word) [
      ?Word { break_cost = $before_complement }
    ] else [
      ?Word { break_cost = $after_pause }
    ]
  ]
]

/// "las letras a, b y c", "los artículos 4, 5 y 6", "y, además", "medios humanos, técnicos y materiales", "(SSI, en inglés)".
pattern is_no_pause(?Mark, ?Word) = [ ?Word { form = /^(\d|[b-df-nq-tv-xz]$)/ } ]
  or [ ?Link { upos = CCONJ|SCONJ } ~ ?Mark ]
  or [ ?Link { PronType = Rel } ~ ?Mark ]
  or [ ?Adjective { upos = ADJ  conj-> ?Word { upos = ADJ } } ~ ?Mark ]
  or [ in_short_aside(?Word) ]

/// The comma of "peras, uvas" is less of a pause than that after a clause.
pattern parts_short_items(?Mark, ?Word) = [
  ?First conj-> ?Word
  ?Mark { form = "," }
]

/// A line breaks inside a term only if nothing else will do, and inside a phrase if the other breaks are poor.
Synt<=>Synt inside_phrase : lines priority 5
[
  leftside = [ ?Last ~ ?Word ]
  conditions = [ stay_together(?Last, ?Word); ]
  rightside = [
    if modifies(?Last, ?Word) [
      ?Word { break_cost = $beside_modifier }
    ] else if one_term(?Last, ?Word) or in_short_aside(?Word) [
      ?Word { break_cost = $inside_term }
    ] else [
      ?Word { break_cost = $inside_phrase }
    ]
  ]
]

pattern stay_together(?Last, ?Word) = [ modifies(?Last, ?Word) ]
  or [ one_term(?Last, ?Word) ]
  or [ read_as_one(?Last, ?Word) ]
  or [ completes_adjective(?Last, ?Word) ]
  or [ parts_short_phrase(?Word) ]
  or [ opens_its_clause(?Last) ]
  or [ in_short_aside(?Word) ]
  or [ just_after_pause(?Last) ]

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
    if ?Word.upos = ADJ [
      ?Word { break_cost = $before_participle }
    ] else if ?Word.form = de or ?Verb { upos = VERB } ~ ?Word [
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
