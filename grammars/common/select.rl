// Chooses one of the marked parts of each sentence. The others wait for the next pass.
// The rules clash over the root's `choice`, so the highest priority wins, and then the leftmost part.

import "patterns.rl"

/// What describes the opening subject, and ends it, is said first: "Ana, who is ill, stays".
Synt<=>Synt choose_first : choice priority 4
[
  leftside = [
    ?Part { needs = subject  about-> ?Noun  end-> ?End }
    subject_of(?Root, ?Noun)
  ]
  conditions = [
    root(?Root);
    first(?Noun) = first(?Root);
    closed_by(?Noun, ?End) or ?End = last(?Noun);
  ]
  rightside = [
    ?Root { choice = position(?Part) }
    ?Part { chosen = first }
  ]
]

/// So is a part that opens its sentence.
Synt<=>Synt choose_opening : choice priority 3
[
  leftside = [
    ?Part { marked = yes }
    sentence_of(?Part, ?Root)
  ]
  conditions = [ ?Part start-> first(?Root); ]
  rightside = [
    ?Root { choice = position(?Part) }
    ?Part { chosen = first }
  ]
]

/// A part that ends its sentence leaves before the parts inside it, and after a later one that hangs on the main verb.
Synt<=>Synt choose_last : choice priority 2
[
  leftside = [
    ?Part { marked = yes }
    sentence_of(?Part, ?Root)
  ]
  conditions = [
    ?Part end-> last(?Root);
    not (?Root _-> ?Later { marked = yes } and ?Part << ?Later and ?Root _-> ?Part
      and not (?Root conj-> ?Part and ?Root conj-> ?Later));
  ]
  rightside = [
    ?Root { choice = position(?Part) }
    ?Part { chosen = last }
  ]
]

/// A part from the middle follows its sentence, unless the next sentence points back at that one.
Synt<=>Synt choose_middle : choice priority 1
[
  leftside = [
    ?Part { marked = yes  end-> ?End }
    sentence_of(?Part, ?Root)
  ]
  conditions = [
    not (last(?Root) << ?Next and position(?Next) = add(position(last(?Root)), 1)
      and lower(?Next.form) in pointing_back);
  ]
  rightside = [
    ?Root { choice = position(?Part) }
    ?Part { chosen = middle }
  ]
]

/// A quotation moves once nothing is left to split from its speaker.
Synt<=>Synt choose_quote : choice
[
  leftside = [
    ?Part { split = quote }
    sentence_of(?Part, ?Root)
  ]
  rightside = [
    ?Root { choice = position(?Part) }
    ?Part { chosen = quote }
  ]
]
