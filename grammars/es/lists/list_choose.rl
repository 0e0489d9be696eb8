// Chooses one series of each sentence to be a list, and says what the editor should check.
grammar list_choose : copy

import "guards.rl"
import "doubts.rl"

/// The lead-in and every item will be short.
pattern resolves(?List) = [ ?List series_end-> ?End ]
  conditions = [
    last_item(?List, ?Last) and text(?Last .. ?End) != $long;
    not (neighbours(?List, ?From, ?Next) and ?To ~ ?Next and text(?From .. ?To) = $long);
    not (?List.series_place = last|before_rider and ?Before ~ ?List
      and text(first(root_of(?List)) .. ?Before) = $long);
    ?List.series_place = last|before_rider
      or sub(words(root_of(?List)), words(?List .. ?End)) <= 28;
  ]

/// "Traiga el DNI, una foto y el recibo": what an order asks for is ticked off one by one.
pattern checklist(?List) = [
  ?List { series_shape = noun }
  first_head(?List, ?First)
  root_of(?List) obj-> ?First
] conditions = [
  root_of(?List).lemma in checklist_verbs;
  root_of(?List).Mood = Imp|Sub or root_of(?List) aux-> ?Must { lemma = deber };
]

/// What the editor must check.
pattern doubt_about_list(?List, ?name) = [ ?name <- list_start ]
  conditions = [ doubtful_edge(?List); ]
  or [ ?name <- list_end ]
  conditions = [ closing_modifier(?List) or ?List.series_place = before_rider; ]
  or [ ?name <- list_gain ]
  conditions = [ slight_pair(?List); ]
  or [ ?name <- list_grouping ]
  conditions = [ doubtful_grouping(?List); ]
  or [ ?name <- list_order ]
  conditions = [
    ?List.series_place = subject|inside
      or ?List.series_place = opening and needs_its_opening(?List);
  ]

action choose(?List) = [
  only one list per root_of(?List)
  ?List { list = yes }
  each [ leftside = [ doubt_about_list(?List, ?name) ]  rightside = [ doubt ?name ] ]
  if resolves(?List) [
    if doubt_about_list(?List, ?any) [
      root_of(?List) { settled = perhaps }
    ] else [
      root_of(?List) { settled = yes }
    ]
  ]
]

/// Orders or duties under one condition. A split would free the later ones from it.
Synt<=>Synt list_steps priority 4 kind list_of_steps
[
  leftside = [ ?List { series_shape = Fin|Inf  series_place = last|before_rider } ]
  conditions = [
    under_condition(?List);
    words(root_of(?List)) > 20
      or count(?List item-> ?Item) >= 2
      or root_of(?List).Mood = Imp|Sub and not (item_size(?List, ?size) and ?size < 3);
    sound(?List);
  ]
  rightside = [ choose(?List) ]
]

/// Three items or more. A short sentence needs a fourth, unless it is a checklist.
Synt<=>Synt list_enumeration priority 3 kind list
[
  leftside = [ ?List { series_place = /./ } ]
  conditions = [
    count(?List item-> ?Item) >= 2;
    over_25_words(?List)
      or ?List.series_place = last and (count(?List item-> ?Item) >= 3 or checklist(?List));
    resolves(?List);
    sound(?List);
  ]
  rightside = [ choose(?List) ]
]

/// Two items, if each is a phrase of some length and the list resolves a long sentence.
Synt<=>Synt list_pair priority 2 kind list_of_two
[
  leftside = [ ?List { series_place = last|before_rider|opening|subject } ]
  conditions = [
    count(?List item-> ?Item) = 1;
    over_25_words(?List);
    item_size(?List, ?first) and last_size(?List, ?last) and ?first >= 3 and ?last >= 3
      and add(?first, ?last) >= 9;
    resolves(?List);
    sound(?List);
  ]
  rightside = [ choose(?List) ]
]

/// An enumeration is easier as a list even if a piece stays long.
Synt<=>Synt list_long_enumeration priority 1 kind list
[
  leftside = [ ?List { series_place = last|before_rider } ]
  conditions = [
    count(?List item-> ?Item) >= 2 or ?List.series = punctuated;
    ?List series_end-> ?End and words(?List .. ?End) >= 10;
    not resolves(?List);
    sound(?List);
  ]
  rightside = [ choose(?List) ]
]
