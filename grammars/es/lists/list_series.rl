// Finds what could be a list, and changes nothing. The first word of the first item stands for the series.
// Those that fixed words or marks show are here, and win over those of parallel.rl.
grammar list_series : copy

import "parallel.rl"

/// "tanto en la sede como en sus oficinas".
Synt<=>Synt both_series priority 3
[
  leftside = [
    ?Both { form = tanto } ~ ?Word ~~ ?As { form = como } ~ ?Next
    shape(?Word, ?shape)
    shape(?Next, ?shape)
  ]
  conditions = [
    can_hold_list(?Both);
    in_the_open(?As);
    not ?Before { form = por|lo|en|mientras } ~ ?Both;
    not ?Both ~~ ?Again { form = como } ~~ ?As;
    not ?Both ~~ root_of(?Both);
    not ?As ~~ ?Verb { VerbForm = Fin };
  ]
  rightside = [
    if last_word(root_of(?Both), ?End) [
      start_series(?Both, announced, ?End)
      ?Both { series_shape = ?shape  item-> ?As }
    ]
  ]
]

/// The last words of `list_openers`, by which the search begins.
const $opener = ":"|como|ejemplo|ellos|ellas|incluido|incluida|incluidos|incluidas|incluyendo|
  incluye|incluyen|incluir

/// The words up to ?Opener announce an enumeration. In "como mínimo" and "tanto… como", they do not.
pattern announces(?Opener) = [ ?Opener { form = ":" } ]
  or [ ?From .. ?Opener in list_openers ]
  or [
    ?Before { upos = NOUN|ADJ|PUNCT } ~ ?Opener { form = como }
      ~ ?Next { form != parte|mínimo|máximo|consecuencia|resultado }
  ] conditions = [ not ?Both { form = tanto|tan } ~~ ?Opener; ]

/// A finite verb after ?Start that no "que" or "si" brings in: the words are a clause, and not a series of nouns.
pattern holds_main_verb(?Start) = [ ?Start ~~ ?Verb { VerbForm = Fin } ]
  conditions = [
    in_the_open(?Verb);
    not ?Start ~~ ?That { form = $subordinator } ~~ ?Verb;
  ]

/// ?Comma is the last comma of its sentence, outside brackets.
pattern last_comma(?Start, ?Comma) = [ ?Start ~~ ?Comma { form = "," } ~ ?Next ]
  conditions = [
    in_the_open(?Comma);
    not (?Comma ~~ ?Later { form = "," } ~ ?Word and in_the_open(?Later));
  ]

/// After "como", "incluidos" or a colon, every comma up to the full stop parts two items of one shape.
Synt<=>Synt announced_series priority 4
[
  leftside = [
    ?Opener { form = $opener } ~ ?Start
    shape(?Start, ?shape)
  ]
  conditions = [
    announces(?Opener);
    can_hold_list(?Opener);
    last_comma(?Start, ?Comma);
    parallel_between(?Start, last(root_of(?Opener)), ?shape);
    not (?Start ~~ ?Again { form = ":"|como|/^inclu[iy]/ } and in_the_open(?Again));
    not ?Start ~~ ?Mark { form = ";" } ~ ?Word;
    ?shape != noun or not holds_main_verb(?Start);
    not ?Start ~~ root_of(?Opener);
    // One comma and no conjunction may be an apposition.
    count(?Start ~~ ?Item { item_shape = ?shape }) >= 2;
    // Capitals and numbers with no conjunction are an address.
    ?Start ~~ ?Joiner { form = $joiner  item_shape = ?shape }
      or not ?Start ~~ ?Mark { form = "," } ~ ?Word { form = /^[\p{Lu}\d]/ };
  ]
  rightside = [
    if last_word(root_of(?Opener), ?End) [ start_series(?Start, announced, ?End) ]
    ?Start { series_shape = ?shape }
    each [
      leftside = [ ?Start ~~ ?Comma { form = "," } ~ ?Next ]
      conditions = [ in_the_open(?Comma); ]
      rightside = [ ?Start { item-> ?Next } ]
    ]
    if last_comma(?Start, ?Comma) and not ?Comma ~ ?Opening { form = $joiner|así }
      and ?Comma ~~ ?Joiner { form = $joiner|así  item_shape = ?shape }
      and not (tight_pair(?Joiner) and ?Joiner ~~ ?Later { form = $joiner  item_shape = ?shape }) [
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
    ?Start ~~ ?Mark { form = ";" } ~~ ?End and in_the_open(?Mark);
    not ?Mark { form = ";"|":" } ~~ ?Colon;
    not ?Colon ~~ ?Again { form = ":" };
    // With one semicolon and no conjunction, the second part is a new clause.
    ?Colon ~~ ?One { form = ";" } ~~ ?Two { form = ";" }
      or ?Mark { form = ";"|"," } ~ ?Joiner { form = $joiner|así };
  ]
  rightside = [
    start_series(?Start, punctuated, ?End)
    each [
      leftside = [ ?Start ~~ ?Mark { form = ";" } ~ ?Next ]
      conditions = [ in_the_open(?Mark); ]
      rightside = [ ?Start { item-> ?Next } ]
    ]
    // "A; B, y C": the last semicolon is often a comma.
    if not ?Mark { form = ";" } ~ ?Closing { form = $joiner|así }
      and ?Start ~~ ?Comma { form = "," } ~ ?Joiner { form = $joiner } and in_the_open(?Comma)
      and not ?Joiner ~~ ?Later { form = ";" } ~~ ?End [ ?Start { item-> ?Joiner } ]
  ]
]

/// "Son faltas el retraso; la suciedad del puesto, del almacén o del coche; y el ruido".
/// With no colon, the series begins at the first phrase after the main verb that is like the second item.
Synt<=>Synt unannounced_semicolons priority 3
[
  leftside = [
    ?Mark { form = ";" } ~ ?Item { item_shape = ?shape } ~~ ?Closing { form = ";" }
      ~ ?Joiner { form = $joiner|así }
  ]
  conditions = [
    ?shape != Fin;
    not ?Earlier { form = ";"|":" } ~~ ?Mark;
    not (?Mark ~~ ?Later { form = ";" } ~ ?Next and ?Next.item_shape != ?shape);
    not holds_main_verb(?Mark);
  ]
  rightside = [
    if root_of(?Mark) ~~ ?Start ~~ ?Mark and shape(?Start, ?shape) and ?Start.upos = ?Item.upos
      and not ?Preposition { upos = ADP } ~ ?Start and last_word(root_of(?Mark), ?End) [
        start_series(?Start, punctuated, ?End)
        ?Start { series_member-> ?Item  item-> ?Item  item-> ?Joiner }
        each [
          leftside = [ ?Item ~~ ?Later { form = ";" } ~ ?Next ]
          rightside = [ ?Start { item-> ?Next } ]
        ]
      ]
  ]
]

/// "ni los robos ni las multas". The first item has its conjunction too.
Synt<=>Synt neither_series priority 3
[
  leftside = [
    ?Start { form = ni  item_shape = ?shape } ~~ ?Item { form = ni  item_shape = ?shape }
  ]
  conditions = [
    ?Verb { upos = VERB } ~ ?Start;
    not ?Earlier { form = ni } ~~ ?Start;
    not ?Item ~~ ?Later { form = ni };
    not ?Start ~~ root_of(?Start);
    not holds_main_verb(?Start);
  ]
  rightside = [
    if ?Last cc-> ?Item and last_word(?Last, ?End) [
      start_series(?Start, announced, ?End)
      ?Start { series_shape = ?shape  item-> ?Item }
      each [
        leftside = [ ?Start ~~ ?Next { item_shape = ?shape } ~~ ?Item ]
        conditions = [ ?Next.form = ni or ?Next.form != $joiner; ]
        rightside = [ ?Start { item-> ?Next } ]
      ]
    ]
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
  not (?Start ~~ ?Close { form = ")" } ~ ?Next { form = $separator|$joiner|"." }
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
    ?Start ~~ ?Second and numbers_item(?Second, ?next) and ?next = 2|b|ii;
    not (?Start ~~ ?Stray and numbered(?Stray, ?any)
      and not ?Before { form = $separator|$joiner } ~ ?Stray);
    not ?Start ~~ root_of(?Start) or ?Colon { form = ":" } ~ ?Start;
  ]
  rightside = [
    start_series(?Start, punctuated, ?End)
    each [
      leftside = [
        ?Start ~~ ?Next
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

/// A long line that is nothing but nouns between commas, such as the side effects under a heading. It needs no lead-in.
Synt<=>Synt bare_series priority 4
[
  leftside = [
    ?Start { upos = NOUN|PROPN }
    last_word(root_of(?Start), ?End)
  ]
  conditions = [
    ?Start = first(root_of(?Start));
    over_25_words(root_of(?Start));
    can_hold_list(?Start);
    root_of(?Start).upos = NOUN|PROPN and not holds_main_verb(?Start);
    parallel_between(?Start, last(root_of(?Start)), noun);
    ?Start ~~ ?First { form = "," } and words(?Start .. ?First) <= 9;
    count(?Start ~~ ?Comma { form = "," } and in_the_open(?Comma)) >= 4;
    not (?Start ~~ ?Mark { form = ":"|";"|como } and in_the_open(?Mark));
  ]
  rightside = [
    start_series(?Start, bare, ?End)
    ?Start { series_shape = noun }
    items_after_commas(?Start, ?Start, last(root_of(?Start)))
  ]
]
