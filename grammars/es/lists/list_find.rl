// Finds what could be a list, and changes nothing. The first word of the first item stands for the list.
grammar list_find : copy

import "words.rl"

/// A statement in a place that can take a list. One that ends in a colon has its list already.
pattern can_hold_list(?Word) = [ ?Word { block != heading } ]
  conditions = [
    not ?Word.layout_limit;
    in_the_open(?Word);
    last(root_of(?Word)).form = "."
      or ?Word.block = list_item and last(root_of(?Word)).form != ":"|"?"|"!";
  ]

/// An item may begin at a conjunction.
Synt<=>Synt after_joiner
[
  leftside = [
    ?Joiner { form = $joiner|así }
    joins(?Joiner, ?Word)
    shape(?Word, ?shape)
  ]
  conditions = [ can_hold_list(?Joiner); ]
  rightside = [ ?Joiner { item_shape = ?shape  item_word-> ?Word } ]
]

/// Or after a comma or a semicolon.
Synt<=>Synt after_separator
[
  leftside = [
    ?Mark { form = $separator } ~ ?Word { form != $joiner|así }
    shape(?Word, ?shape)
  ]
  conditions = [ can_hold_list(?Mark); ]
  rightside = [ ?Word { item_shape = ?shape } ]
]

stage list_series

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
  ?Start << ?First;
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
  ?Modifier << ?Noun;
  not (?Noun det|nummod|amod-> ?Earlier and ?Earlier << ?Modifier);
] or [ ?Start = ?Noun ]
  conditions = [ not (?Noun det|nummod|amod-> ?Modifier and ?Modifier << ?Noun); ]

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
    not (?First conj-> ?Later and ?Last << ?Later);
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
pattern parallel_between(?From, ?To, ?shape) = [ ?From << ?To ]
  conditions = [
    not (?From << ?Mark { form = $separator|":" } << ?To and in_the_open(?Mark)
      and not ?Mark ~ ?Next { item_shape = ?shape });
  ]

/// ?Joiner may open the last item of the series whose second item begins at ?Second.
pattern closes_run(?Second, ?shape, ?Joiner) = [
  ?Second << ?Joiner { form = $joiner|así  item_shape = ?shape }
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
    not (closes_run(?Second, ?shape, ?Later) and ?Joiner << ?Later
      and (outermost(?First, ?Later) or ?Joiner << ?Comma { form = "," } << ?Later));
  ]

/// "A, B y C". The commas say where the items are. The tree only says where the first begins and the last ends.
Synt<=>Synt comma_series priority 2
[
  leftside = [ ?First conj|appos|advcl-> ?Second ]
  conditions = [
    label(?Second) != advcl or ?First.VerbForm = Inf and ?Second.VerbForm = Inf;
    item_of(?Second, ?Item) and ?Item.form != $joiner|así;
    not (?First conj|appos|advcl-> ?Earlier and ?First << ?Earlier << ?Second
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
    leftside = [ ?From << ?Mark { form = $separator } ~ ?Next << ?To ]
    conditions = [ in_the_open(?Mark); ]
    rightside = [ ?List { item-> ?Next } ]
  ]
]

/// The word at which a series of this shape would begin, before the comma at ?Second. A verb needs "si" or "que" before it.
pattern may_open(?Start, ?Second, ?shape) = [
  ?Start << ?Comma { form = "," } ~ ?Second
  shape(?Start, ?shape)
] conditions = [
  in_the_open(?Start);
  not ?Start << ?Mark { form = $separator|":" } << ?Comma;
  ?shape != Fin or ?Mark { form = /(?i)^(si|cuando|usted)$/ } ~ ?Start;
  not (?Earlier ~ ?Start and verb_group(?Earlier, ?Verb) and not ?Earlier.upos = VERB|AUX);
]

/// "si A, si B o si C", "en A, en B o en C". Three items that begin alike are a series, whatever the tree says.
Synt<=>Synt repeated_series priority 1
[
  leftside = [ ?Comma { form = "," } ~ ?Second { item_shape = ?shape  form != $joiner|así } ]
  conditions = [
    ?shape != noun|de|Part|Ger;
    ?Second << ?Joiner { form = $joiner  item_shape = ?shape };
    // ", en su caso, o en…" is an aside.
    ?shape = Inf|Fin|$subordinator
      or not ?Second << ?Aside { form = "," } ~ ?Next { form = $joiner };
  ]
  rightside = [
    if may_open(?Start, ?Second, ?shape) and not ?Start.item_shape
      and not (may_open(?Nearer, ?Second, ?shape) and ?Start << ?Nearer)
      and last_joiner(?Start, ?Second, ?shape, ?Joiner, ?Last) and last_word(?Last, ?End) [
        start_series(?Start, repeated, ?End)
        ?Start { series_shape = ?shape  item-> ?Second  item-> ?Joiner }
        items_after_commas(?Start, ?Second, ?Joiner)
      ]
  ]
]

/// "tanto en la sede como en sus oficinas".
Synt<=>Synt both_series priority 3
[
  leftside = [
    ?Both { form = tanto } ~ ?Word << ?As { form = como } ~ ?Next
    shape(?Word, ?shape)
    shape(?Next, ?shape)
  ]
  conditions = [
    can_hold_list(?Both);
    in_the_open(?As);
    not ?Before { form = por|lo|en|mientras } ~ ?Both;
    not ?Both << ?Again { form = como } << ?As;
    not ?Both << root_of(?Both);
    not ?As << ?Verb { VerbForm = Fin };
  ]
  rightside = [
    if last_word(root_of(?Both), ?End) [
      start_series(?Both, announced, ?End)
      ?Both { series_shape = ?shape  item-> ?As }
    ]
  ]
]

/// The words up to ?Opener announce an enumeration. In "como mínimo" and "tanto… como", they do not.
pattern announces(?Opener) = [ ?Opener { form = ":" } ]
  or [ ?From .. ?Opener in list_openers ]
  or [
    ?Before { upos = NOUN|ADJ|PUNCT } ~ ?Opener { form = como }
      ~ ?Next { form != parte|mínimo|máximo|consecuencia|resultado }
  ] conditions = [ not ?Both { form = tanto|tan } << ?Opener; ]

/// A finite verb after ?Start that no "que" or "si" brings in: the words are a clause, and not a series of nouns.
pattern holds_main_verb(?Start) = [ ?Start << ?Verb { VerbForm = Fin } ]
  conditions = [
    in_the_open(?Verb);
    not ?Start << ?That { form = $subordinator } << ?Verb;
  ]

/// ?Comma is the last comma of its sentence, outside brackets.
pattern last_comma(?Start, ?Comma) = [ ?Start << ?Comma { form = "," } ~ ?Next ]
  conditions = [
    in_the_open(?Comma);
    not (?Comma << ?Later { form = "," } ~ ?Word and in_the_open(?Later));
  ]

/// After "como", "incluidos" or a colon, every comma up to the full stop parts two items of one shape.
Synt<=>Synt announced_series priority 4
[
  leftside = [
    ?Opener { form = ":"|como|ejemplo|ellos|ellas|/^inclu[iy]/ } ~ ?Start
    shape(?Start, ?shape)
  ]
  conditions = [
    announces(?Opener);
    can_hold_list(?Opener);
    last_comma(?Start, ?Comma);
    parallel_between(?Start, last(root_of(?Opener)), ?shape);
    not (?Start << ?Again { form = ":"|como|/^inclu[iy]/ } and in_the_open(?Again));
    not ?Start << ?Mark { form = ";" } ~ ?Word;
    ?shape != noun or not holds_main_verb(?Start);
    not ?Start << root_of(?Opener);
    // One comma and no conjunction may be an apposition.
    count(?Start << ?Item { item_shape = ?shape }) >= 2;
    // Capitals and numbers with no conjunction are an address.
    ?Start << ?Joiner { form = $joiner  item_shape = ?shape }
      or not ?Start << ?Mark { form = "," } ~ ?Word { form = /^[\p{Lu}\d]/ };
  ]
  rightside = [
    if last_word(root_of(?Opener), ?End) [ start_series(?Start, announced, ?End) ]
    ?Start { series_shape = ?shape }
    each [
      leftside = [ ?Start << ?Comma { form = "," } ~ ?Next ]
      conditions = [ in_the_open(?Comma); ]
      rightside = [ ?Start { item-> ?Next } ]
    ]
    if last_comma(?Start, ?Comma) and not ?Comma ~ ?Opening { form = $joiner|así }
      and ?Comma << ?Joiner { form = $joiner|así  item_shape = ?shape }
      and not (tight_pair(?Joiner) and ?Joiner << ?Later { form = $joiner  item_shape = ?shape }) [
        ?Start { item-> ?Joiner }
      ]
  ]
]

/// After a colon, semicolons part the items, whatever they hold.
Synt<=>Synt semicolon_series priority 5
[
  leftside = [
    ?Colon { form = ":" } ~ ?Start
    last_word(root_of(?Colon), ?End)
  ]
  conditions = [
    can_hold_list(?Colon);
    ?Start << ?Mark { form = ";" } << ?End and in_the_open(?Mark);
    not ?Mark { form = ";"|":" } << ?Colon;
    not ?Colon << ?Again { form = ":" };
    // With one semicolon and no conjunction, the second part is a new clause.
    ?Colon << ?One { form = ";" } << ?Two { form = ";" }
      or ?Mark { form = ";"|"," } ~ ?Joiner { form = $joiner|así };
  ]
  rightside = [
    start_series(?Start, punctuated, ?End)
    each [
      leftside = [ ?Start << ?Mark { form = ";" } ~ ?Next ]
      conditions = [ in_the_open(?Mark); ]
      rightside = [ ?Start { item-> ?Next } ]
    ]
    // "A; B, y C": the last semicolon is often a comma.
    if not ?Mark { form = ";" } ~ ?Closing { form = $joiner|así }
      and ?Start << ?Comma { form = "," } ~ ?Joiner { form = $joiner } and in_the_open(?Comma)
      and not ?Joiner << ?Later { form = ";" } << ?End [ ?Start { item-> ?Joiner } ]
  ]
]

/// "(1)", "1)", "(a)" or "a)" begins at ?Start.
pattern numbered(?Start, ?label) = [
  ?Start { form = "(" } ~ ?Label { form = /^([1-9a-h]|i+|iv|v)$/ } ~ ?Close { form = ")" }
  ?label <- ?Label.form
] or [
  ?Before { form != "(" } ~ ?Start { form = /^([1-9a-h]|i+|iv|v)$/  bracketed != yes }
    ~ ?Close { form = ")" }
  ?label <- ?Start.form
]

/// A number that opens an item has words after it. In "las letras a), b) y c) del anexo" it names something.
pattern numbers_item(?Start, ?label) = [
  numbered(?Start, ?label)
  ?Before ~ ?Start
] conditions = [
  not ?Before.lemma in cited_parts;
  ?Before.upos != NUM;
  not (?Start << ?Close { form = ")" } ~ ?Next { form = $separator|$joiner|"." }
    and words(?Start .. ?Close) <= 3);
]

/// Items that are numbered in the line.
Synt<=>Synt numbered_series priority 6
[
  leftside = [
    ?Start { form = "("|1|a|i }
    numbers_item(?Start, ?label)
    last_word(root_of(?Start), ?End)
  ]
  conditions = [
    ?label = 1|a|i;
    can_hold_list(first(root_of(?Start)));
    ?Start.quoted != yes;
    ?Start << ?Second and numbers_item(?Second, ?next) and ?next = 2|b|ii;
    not (?Start << ?Stray and numbered(?Stray, ?any)
      and not ?Before { form = $separator|$joiner } ~ ?Stray);
    not ?Start << root_of(?Start) or ?Colon { form = ":" } ~ ?Start;
  ]
  rightside = [
    start_series(?Start, punctuated, ?End)
    each [
      leftside = [
        ?Start << ?Next
        numbered(?Next, ?other)
      ]
      rightside = [
        if ?Joiner { form = $joiner } ~ ?Next [
          ?Start { item-> ?Joiner }
        ] else [
          ?Start { item-> ?Next }
        ]
      ]
    ]
  ]
]
