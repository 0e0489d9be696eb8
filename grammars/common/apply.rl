// Cuts the chosen part from its sentence, and gives it what a sentence needs.

import "marks.rl"

/// ?Head becomes the root of a new sentence. Each punctuation mark stays on its side of the cut.
action part_from(?Root, ?Part, ?Head) = [
  detach ?Head
  ?Head { mended = yes }
  ?Root { mended = yes }
  unset ?Head.confidence
  each [
    leftside = [ ?Mark { upos = PUNCT } ]
    conditions = [
      leaves_with(?Part, ?Mark);
      not ?Part _+-> ?Mark;
    ]
    rightside = [ attach ?Mark to ?Head as punct ]
  ]
  each [
    leftside = [ ?Comma { form = ","|";" } ]
    conditions = [ ?Part start-> ?Start and ?Comma ~ ?Start; ]
    rightside = [
      ?Comma { loose = yes }
      if ?Part.chosen != first [ attach ?Comma to ?Root as punct ]
    ]
  ]
  each [
    leftside = [ ?Part ~~ ?Later ]
    conditions = [ ?First conj-> ?Part and ?First conj-> ?Later; ]
    rightside = [ attach ?Later to ?Part as conj ]
  ]
]

/// The words from `start` to `end` become a sentence, and later conjuncts go with them.
Synt<=>Synt cut : cutting
[
  leftside = [
    ?Part { chosen = $cut  split != objects }
    ?Root = root_of(?Part)
  ]
  rightside = [ part_from(?Root, ?Part, ?Part) ]
]

/// A part that is chosen as first is said before its sentence.
Synt<=>Synt put_first : cutting
[
  leftside = [
    ?Part { chosen = first }
    ?Root = root_of(?Part)
  ]
  rightside = [ move ?Part before ?Root ]
]

/// A part that is said first takes the subject with it, and leaves a gap in the main clause.
Synt<=>Synt lend_subject : gaps
[
  leftside = [
    ?Part { chosen = first  needs = subject  about-> ?Noun }
    ?Root ?role-> ?Noun
  ]
  rightside = [
    detach ?Part
    attach ?Noun to ?Part as nsubj
    ?Gap { form = "_" }
    attach ?Gap to ?Root as ?role
    move ?Gap before ?Root
    ?Part { gap-> ?Gap }
  ]
]

/// Any other part that needs a subject gets a gap for it.
Synt<=>Synt open_gap : gaps
[
  leftside = [ ?Part { chosen = last|middle  needs = subject } ]
  rightside = [
    ?Gap { form = "_" }
    attach ?Gap to ?Part as nsubj
    ?Part { gap-> ?Gap }
    if ?Part opener-> ?Opener [
      move ?Gap after word ?Opener
    ] else [
      move ?Gap before ?Part
    ]
  ]
]

/// A connective opens the new sentence.
Synt<=>Synt add_connective : links
[
  leftside = [
    ?Part { chosen = last|middle  connective = ?name }
    starts(?Part, ?Start)
  ]
  rightside = [ say_connective(?name, ?Part, ?Start) ]
]

/// The word after ?End, which may be the root.
pattern resumes(?Root, ?End, ?Next) = [
  ?End ~ ?Root
  ?Next = ?Root
] or [ ?End ~ ?Next ]

/// "Although A, B" becomes "A. But B."
Synt<=>Synt add_connective_to_rest : links
[
  leftside = [
    ?Part { chosen = first  connective = ?name  end-> ?End }
    ?Root = root_of(?Part)
    resumes(?Root, ?End, ?Next)
  ]
  rightside = [ say_connective(?name, ?Root, ?Next) ]
]

/// `"It is late", said Ana.` becomes `said Ana: "It is late".`, which order.rl finishes.
Synt<=>Synt move_quote : quotes
[
  leftside = [
    ?Verb { chosen = quote  quotation-> ?Open { pair-> ?Close } }
    ?Close ~ ?Comma { form = "," }
    ?Root = root_of(?Verb)
  ]
  rightside = [
    ?Root { mended = yes }
    move ?Open .. ?Close before word last(?Root)
    delete word ?Comma
    ?Colon { form = ":"  lemma = ":"  upos = PUNCT }
    attach ?Colon to ?Verb as punct
    ?Colon ~ ?Open
  ]
]
