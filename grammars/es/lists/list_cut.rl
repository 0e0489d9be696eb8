// Lays out the chosen list. It cuts between words, so an edge that crosses a cut does no harm.
grammar list_cut : copy

import "words.rl"

/// ?Word is in the item that begins at ?place.
pattern in_item(?List, ?Word, ?place) = [
  ?List item*-> ?Item
  ?place <- position(?Item)
] conditions = [
  ?List series_end-> ?End and within(?Word, ?Item, ?End);
  not (?List item-> ?Next and ?Item ~~ ?Next and not ?Word ~~ ?Next);
] or [
  last_item(?List, ?Item)
  ?place <- position(?Item)
] conditions = [
  ?Word = last(root_of(?List));
  ?List series_end-> ?End ~~ ?Word;
  ?List.series_place != before_rider;
] or [
  last_item(?List, ?Item)
  ?place <- position(?Item)
] conditions = [
  ?List series_end-> ?End ~ ?Word { form = "," };
  ?List.series_place = before_rider;
]

pattern same_sentence(?List, ?Word) = [ root_of(?List) _*-> ?Word ]

/// Says which piece each word goes to: the lead-in, the rider, or the item that begins at that place.
Synt<=>Synt assign_pieces
[
  leftside = [ ?List { list = yes } ]
  conditions = [ not root_of(?List).mended; ]
  rightside = [
    each [ leftside = [ same_sentence(?List, ?Word) ]  rightside = [ assign(?List, ?Word) ] ]
    assign(?List, ?List)
    if ?List series_front-> first(root_of(?List)) [ ?List { series_opens = yes } ]
    if ?Before ~ ?List [ ?List { series_before-> ?Before } ]
    if ?List series_end-> ?End ~~ ?Rest { form != "," } [ ?List { series_rest-> ?Rest } ]
  ]
]

action assign(?List, ?Word) = [
  // With no lead-in, the first item holds the others as a lead-in would.
  if in_item(?List, ?Word, ?place) and not (?List.series = bare and ?place = position(?List)) [
    ?Word { piece = ?place }
  ] else if ?List.series_place = before_rider and ?List ~~ ?Word [
    ?Word { piece = rider }
  ] else [
    ?Word { piece = lead_in }
  ]
]

stage list_root

const $word = /[\pL\d]/

/// A word whose governor is not in its piece.
pattern loose(?Word, ?piece) = [ ?Word { piece = ?piece } ]
  conditions = [ not ?Head { piece = ?piece } _-> ?Word; ]

/// The loose word with the largest phrase heads its piece.
pattern heads_piece(?Head) = [
  ?Head { piece = ?piece  form = $word }
  loose(?Head, ?piece)
] conditions = [
  not (root_of(?Head) _*-> ?Other { piece = ?piece  form = $word } and loose(?Other, ?piece)
    and (words(?Other) > words(?Head) or words(?Other) = words(?Head) and ?Head ~~ ?Other));
]

/// What is detached follows the tree that it leaves, so the lead-in takes the root.
Synt<=>Synt root_in_lead_in
[
  leftside = [
    ?Head { piece = lead_in }
    heads_piece(?Head)
  ]
  conditions = [ not root(?Head); ]
  rightside = [
    shift governor from root_of(?Head) to ?Head
    attach root_of(?Head) to ?Head as dep
  ]
]

stage list_gather

/// Makes a phrase of each piece. They all hang on the lead-in, so that they will follow it in order.
Synt<=>Synt gather_piece
[
  leftside = [
    ?Head { piece = ?piece }
    heads_piece(?Head)
  ]
  rightside = [
    if ?piece != lead_in [ attach ?Head to root_of(?Head) as dep ]
    each [
      leftside = [ root_of(?Head) _+-> ?Word { piece = ?piece } ]
      conditions = [ loose(?Word, ?piece); ]
      rightside = [ attach ?Word to ?Head as label(?Word) ]
    ]
  ]
]

stage list_detach

Synt<=>Synt detach_piece
[
  leftside = [ ?Lead { piece = lead_in } dep-> ?Head { piece = ?piece } ]
  conditions = [ ?piece != lead_in; ]
  rightside = [
    detach ?Head
    if ?piece != rider [ ?Head { Starts = item } ]
  ]
]

/// The first item of a list with no lead-in loses its capital, like the others.
Synt<=>Synt open_bare_list
[
  leftside = [ ?List { list = yes  series = bare  piece = lead_in } ]
  rightside = [
    root_of(?List) { Starts = item }
    if ?List.upos = NOUN and ?List.form = /^\p{Lu}\p{Ll}+$/ [
      ?List { form = lower_first(?List.form) }
    ]
  ]
]

stage list_reorder

action capitalise(?Word) = [
  ?Word { form = upper_first(?Word.form) }
  capitalise_token(?Word)
]

/// "Si tiene A o B, llame" becomes "Llame si tiene: A o B", and "A y B pagan" becomes "Pagan: A y B".
Synt<=>Synt main_clause_first
[
  leftside = [ ?List { list = yes  series_place = opening|subject  series_rest-> ?Rest } ]
  rightside = [
    if ?Comma { form = "," } ~ ?Rest [ delete word ?Comma ]
    if ?List series_front-> ?Front [
      if ?Front.piece = lead_in [ move ?Rest .. last(root_of(?Rest)) before word ?Front ]
    ]
    if ?List.series_opens = yes [
      if ?Rest.form != /\p{Lu}/ [ capitalise(?Rest) ]
      if ?List series_front-> ?Word and ?Word.form = /^\p{Lu}\p{Ll}*$/ and ?Word.upos != PROPN [
        ?Word { form = lower_first(?Word.form) }
      ]
    ]
  ]
]

/// "Entregue A, B y C en el registro" becomes "Entregue lo siguiente en el registro: A, B y C".
Synt<=>Synt point_ahead
[
  leftside = [ ?List { list = yes  series_place = inside  series_before-> ?Before } ]
  rightside = [
    ?The { form = lo  lemma = él  upos = PRON }
    ?Following { form = siguiente  lemma = siguiente  upos = ADJ  det-> ?The }
    attach ?Following to ?Before as dep
    ?Before ~ ?The
    ?The ~ ?Following
  ]
]

/// What holds for all the items follows them: "Esto es así salvo en agosto", "Todo ello para ahorrar agua".
Synt<=>Synt open_rider
[
  leftside = [ ?Rider { piece = rider } ]
  conditions = [ root(?Rider); ]
  rightside = [
    if first(?Rider) .. ?To in limiting_riders [
      ?This { form = Esto  lemma = este  upos = PRON }
      ?Is { form = es  lemma = ser  upos = AUX }
      ?So { form = así  lemma = así  upos = ADV
        nsubj-> ?This
        cop-> ?Is
      }
      attach ?So to ?Rider as dep
      ?This ~ ?Is
      ?Is ~ ?So
      ?So ~ first(?Rider)
    ] else [
      ?All { form = Todo  lemma = todo  upos = DET }
      ?That { form = ello  lemma = él  upos = PRON  det-> ?All }
      attach ?That to ?Rider as dep
      ?All ~ ?That
      ?That ~ first(?Rider)
    ]
  ]
]

stage list_punctuation

Synt<=>Synt close_lead_in
[
  leftside = [ ?Lead { piece = lead_in } ]
  conditions = [
    root(?Lead);
    ?Lead.Starts != item;
    last(?Lead).form != ":";
  ]
  rightside = [
    if last(?Lead).form = $separator [
      last(?Lead) { form = ":"  lemma = ":" }
    ] else [
      ?Colon { form = ":"  lemma = ":"  upos = PUNCT }
      attach ?Colon to ?Lead as punct
      move ?Colon after word last(?Lead)
    ]
  ]
]

/// The list ends before a rider that had no comma.
Synt<=>Synt stop_before_rider
[
  leftside = [
    ?Item { Starts = item  piece = /./ }
    last(?Item) { form != $separator }
  ]
  conditions = [ next_tree(?Item).piece = rider; ]
  rightside = [
    ?Stop { form = "."  lemma = "."  upos = PUNCT }
    attach ?Stop to ?Item as punct
    move ?Stop after word last(?Item)
  ]
]

/// The end of the line parts the items. The last one closes the sentence.
Synt<=>Synt close_item
[
  leftside = [
    ?Item { Starts = item  piece = /./ }
    last(?Item) { form = $separator }
  ]
  rightside = [
    if next_tree(?Item).piece = rider [
      last(?Item) { form = "."  lemma = "." }
    ] else if next_tree(?Item).Starts = item [
      delete word last(?Item)
    ]
  ]
]
