// Series whose items begin alike.

import "words.rl"

/// ?Member is coordinated with ?First, and its item begins at ?Item.
pattern member(?First, ?Member, ?Item) = [
  ?First conj-> ?Member
  item_of(?Member, ?Item)
]

/// The verb of ?Head that has this form: "ser" in "puede ser operado", and "pagar" in "tiene que pagar".
pattern verb_in_form(?Head, ?form, ?Verb) = [
  first_verb(?Head, ?Verb)
  ?Verb { VerbForm = ?form }
] or [
  ?Head aux:_|cop-> ?Modal { VerbForm = Fin }
  ?Head aux:_|cop*-> ?Verb { VerbForm = Inf }
  ?form <- Inf
] or [
  ?Head { lemma = tener|haber  conj|xcomp-> ?Verb { VerbForm = Inf } }
  ?That { form = que } ~ ?Verb
  ?form <- Inf
]

pattern is_clause(?Head) = [
  first_verb(?Head, ?Verb)
  ?Verb { VerbForm = Fin }
]

/// The first word of the item whose head is ?First. What stands before it is shared, and stays in the lead-in.
pattern left_edge(?First, ?Last, ?shape, ?Start) = [
  ?First case|mark|nsubj|obj|obl|advmod-> ?Start
] conditions = [
  lower(?Start.form) = ?shape;
  ?Start ~~ ?First;
]
// A verb: "puede | pedir la baja o seguir", "si | no vive aquí ni trabaja".
  or [
    verb_in_form(?First, ?shape, ?Verb)
    verb_group(?Start, ?Verb)
  ] conditions = [ not (?Earlier ~ ?Start and verb_group(?Earlier, ?Verb)); ]
  or [
    ?First { upos = ADJ  VerbForm = ?shape }
    ?Start = ?First
  ]
// A clause with its own subject: "si | el niño vomita o la fiebre sube".
  or [ ?First mark-> ?Mark { form = /(?i)^(si|cuando|que)$/ } ~ ?Start ]
  conditions = [
    ?shape = noun;
    is_clause(?First);
    is_clause(?Last);
    ?Last nsubj:_-> ?Subject;
  ]
// A noun, with its determiners: "con | el DNI o el pasaporte".
  or [ noun_start(?First, ?Start) ]
  conditions = [
    ?shape = noun;
    is_nominal(?First);
    is_nominal(?Last);
    not ?Last cop-> ?Copula;
  ]

/// A noun, or a clause that stands for one: "los que viven aquí".
pattern is_nominal(?Head) = [ ?Head { upos = NOUN|PROPN|PRON } ]
  or [ ?Head det-> ?Article ]

pattern noun_start(?Noun, ?Start) = [
  ?Noun det|nummod|amod-> ?Modifier
  ?Start = first(?Modifier)
] conditions = [
  ?Modifier ~~ ?Noun;
  not (?Noun det|nummod|amod-> ?Earlier and ?Earlier ~~ ?Modifier);
] or [ ?Start = ?Noun ]
  conditions = [ not (?Noun det|nummod|amod-> ?Modifier and ?Modifier ~~ ?Noun); ]

/// The left edge of a series, unless that is a later item of another. Orders begin after the comma of their condition.
pattern opens_series(?First, ?Last, ?shape, ?Start) = [ left_edge(?First, ?Last, ?shape, ?Start) ]
  conditions = [ not ?Start.item_shape or root(?First) and ?shape = Fin; ]

action start_series(?Start, ?evidence, ?End) = [
  only one series per ?Start
  ?Start { series = ?evidence  series_reach-> ?End }
]

/// A clause that begins with its subject only looks like a noun.
action describe_series(?Start, ?shape, ?First, ?Member) = [
  ?Start { series_head-> ?First  series_member-> ?Member }
  if ?shape = noun and is_clause(?Member) and not ?Member det-> ?Article [
    ?Start { series_shape = clause }
  ] else [
    ?Start { series_shape = ?shape }
  ]
]

/// Phrases that begin alike, with a conjunction before each but the first: "en el registro o en una oficina de correos".
Synt<=>Synt joined_series
[
  leftside = [
    ?Item { form = $joiner|así  item_shape = ?shape }
    member(?First, ?Last, ?Item)
  ]
  conditions = [
    not (?First conj-> ?Later and ?Last ~~ ?Later);
    not (?First conj-> ?Other and not (member(?First, ?Other, ?Its) and ?Its.item_shape = ?shape)
      and not (?First.lemma = tener|haber and ?That { form = que } ~ ?Other));
  ]
  rightside = [
    if opens_series(?First, ?Last, ?shape, ?Start) and last_word(?Last, ?End) [
      start_series(?Start, parsed, ?End)
      describe_series(?Start, ?shape, ?First, ?Last)
      ?Start { item-> ?Item }
      each [
        leftside = [ member(?First, ?Member, ?Next) ]
        rightside = [ ?Start { item-> ?Next  series_member-> ?Member } ]
      ]
    ]
  ]
]

/// Every comma from ?From to ?To has an item of this shape after it.
pattern parallel_between(?From, ?To, ?shape) = [ ?From ~~ ?To ]
  conditions = [
    not (?From ~~ ?Mark { form = $separator|":" } ~~ ?To and in_the_open(?Mark)
      and not ?Mark ~ ?Next { item_shape = ?shape });
  ]

/// ?Joiner may open the last item of the series whose second item begins at ?Second.
pattern closes_run(?Second, ?shape, ?Joiner) = [
  ?Second ~~ ?Joiner { form = $joiner|así  item_shape = ?shape }
] conditions = [ parallel_between(?Second, ?Joiner, ?shape); ]

/// ?Joiner ties its phrase to the first item, or to one that follows a comma, or follows a comma itself. It is not inside an item.
pattern outermost(?First, ?Joiner) = [ ?First conj-> ?Last cc-> ?Joiner ]
  or [ ?Member conj-> ?Last cc-> ?Joiner ]
  conditions = [ item_of(?Member, ?Item) and ?Item.form != $joiner; ]
  or [ ?Comma { form = "," } ~ ?Joiner ]

/// The last outermost conjunction, or else the first after the last comma. ?Last heads its phrase.
pattern last_joiner(?First, ?Second, ?shape, ?Joiner, ?Last) = [ ?Last cc-> ?Joiner ]
  conditions = [
    closes_run(?Second, ?shape, ?Joiner);
    not (closes_run(?Second, ?shape, ?Later) and ?Joiner ~~ ?Later
      and (outermost(?First, ?Later) or ?Joiner ~~ ?Comma { form = "," } ~~ ?Later));
  ]

/// "A, B y C". The commas say where the items are. The tree only says where the first begins and the last ends.
Synt<=>Synt comma_series priority 2
[
  leftside = [ ?First conj|appos|advcl-> ?Second ]
  conditions = [
    label(?Second) != advcl or ?First.VerbForm = Inf and ?Second.VerbForm = Inf;
    item_of(?Second, ?Item) and ?Item.form != $joiner|así;
    not (?First conj|appos|advcl-> ?Earlier and ?First ~~ ?Earlier ~~ ?Second
      and item_of(?Earlier, ?Its) and ?Its.form != $joiner);
    // "el alcalde, Luis Gil, y la concejala" has two items.
    ?Second.upos != PROPN or ?First.upos = PROPN or ?First conj-> ?Second;
  ]
  rightside = [
    if item_of(?Second, ?Item) and ?Item { item_shape = ?shape }
      and last_joiner(?First, ?Item, ?shape, ?Joiner, ?Last)
      and opens_series(?First, ?Last, ?shape, ?Start) and last_word(?Last, ?End) [
        start_series(?Start, commas, ?End)
        describe_series(?Start, ?shape, ?First, ?Second)
        ?Start { item-> ?Item  item-> ?Joiner }
        items_after_commas(?Start, ?Item, ?Joiner)
      ]
  ]
]

action items_after_commas(?List, ?From, ?To) = [
  each [
    leftside = [ ?From ~~ ?Mark { form = $separator } ~ ?Next ~~ ?To ]
    conditions = [ in_the_open(?Mark); ]
    rightside = [ ?List { item-> ?Next } ]
  ]
]

/// The word at which a series of this shape would begin, before the comma at ?Second. A verb needs "si" or "que" before it.
pattern may_open(?Start, ?Second, ?shape) = [
  ?Start ~~ ?Comma { form = "," } ~ ?Second
  shape(?Start, ?shape)
] conditions = [
  in_the_open(?Start);
  not ?Start ~~ ?Mark { form = $separator|":" } ~~ ?Comma;
  ?shape != Fin or ?Mark { form = /(?i)^(si|cuando|usted)$/ } ~ ?Start;
  not (?Earlier ~ ?Start and verb_group(?Earlier, ?Verb) and not ?Earlier.upos = VERB|AUX);
]

/// "si A, si B o si C", "en A, en B o en C". Three items that begin alike are a series, whatever the tree says.
Synt<=>Synt repeated_series priority 1
[
  leftside = [ ?Comma { form = "," } ~ ?Second { item_shape = ?shape  form != $joiner|así } ]
  conditions = [
    ?shape != noun|de|Part|Ger;
    ?Second ~~ ?Joiner { form = $joiner  item_shape = ?shape };
    // ", en su caso, o en…" is an aside.
    ?shape = Inf|Fin|$subordinator
      or not ?Second ~~ ?Aside { form = "," } ~ ?Next { form = $joiner };
  ]
  rightside = [
    if may_open(?Start, ?Second, ?shape) and not ?Start.item_shape
      and not (may_open(?Nearer, ?Second, ?shape) and ?Start ~~ ?Nearer)
      and last_joiner(?Start, ?Second, ?shape, ?Joiner, ?Last) and last_word(?Last, ?End) [
        start_series(?Start, repeated, ?End)
        ?Start { series_shape = ?shape  item-> ?Second  item-> ?Joiner }
        items_after_commas(?Start, ?Second, ?Joiner)
      ]
  ]
]
