// Weighs a chosen clause that "y", "ni" or a comma joined to the main one. Every rule of coordination shares this.

import "scope.rl"

/// A short opening purpose or source, which can be said again: "Para ello,".
pattern repeatable_frame(?First, ?Second, ?Phrase) = [ fronted(?First, ?Phrase) ]
  conditions = [
    shares_frame(?First, ?Second);
    label(?Phrase) = obl|advmod;
    first(?Phrase).lemma = para|según;
    repeatable_opening(?Phrase);
    not has_own_opening(?Second);
    // It is the only opening phrase. A pronoun or an auxiliary goes with the verb, and is none: the "se" of "Para ello, se abre…".
    count(fronted(?First, ?Any) and ?Any.upos != PRON|AUX) = 1;
  ]

/// The clause is held back by its doubts. It says again what opened the first, or "en ese caso" for a condition.
Synt<=>Synt weigh_join : guard
[
  leftside = [
    ?First conj-> ?Second { chosen = last  conjoined = yes }
    starts(?Second, ?Start)
  ]
  rightside = [
    each [
      leftside = [ doubt_about_join(?First, ?Second, ?Start, ?name) ]
      rightside = [ suggest_if_long(?Second, ?name) ]
    ]
    if under_supposition(?First, ?Second) [
      ?Second { supposed = yes }
    ] else if repeatable_frame(?First, ?Second, ?Phrase) [
      ?Second shares-> ?Phrase
    ] else if shared_setting(?First, ?Second, ?Setting) [
      ?Second shares-> ?Setting
    ]
  ]
]
