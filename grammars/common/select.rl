// Chooses one of the marked parts of each sentence: that of the highest priority, and then the leftmost.
// The others wait for the next pass.

import "patterns.rl"

/// The part leaves from that place. A mark such as the semicolon of a list item stays at the very end.
action choose(?Part, ?place) = [
  only one split per root_of(?Part)
  ?Part { chosen = ?place }
  if ?place = first|last and ?Mark = last(root_of(?Part))
    and (?Mark.form = ";"|":" or ?Mark.closes = quote) [ ?Mark { final = yes } ]
]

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
  rightside = [ choose(?Part, first) ]
]

/// So is a part that opens its sentence: "Although it rained, we left".
Synt<=>Synt choose_opening : choice priority 3
[
  leftside = [ ?Part { marked = yes } ]
  conditions = [ ?Part start-> first(root_of(?Part)); ]
  rightside = [ choose(?Part, first) ]
]

/// A later part hangs on the main verb too, and is no fellow conjunct: "but it rained" in "A and B, but it rained".
pattern waits_for_later(?Part) = [
  ?Root { _-> ?Part  _-> ?Later { marked = yes } }
  ?Part ~~ ?Later
] conditions = [
  root(?Root);
  not ?Root { conj-> ?Part  conj-> ?Later };
]

/// A part outside a quotation leaves first, or its sentence would land between the pieces of the quotation.
pattern waits_for_unquoted(?Part) = [
  ?Other { marked = yes  quoted != yes  split != quote } ~~ ?Part { quoted = yes }
]

/// A part that ends its sentence leaves before the parts inside it.
Synt<=>Synt choose_last : choice priority 2
[
  leftside = [ ?Part { marked = yes } ]
  conditions = [
    ?Part end-> last(root_of(?Part));
    not waits_for_later(?Part);
    not waits_for_unquoted(?Part);
  ]
  rightside = [ choose(?Part, last) ]
]

/// The next sentence begins with a word such as "But" or "This", so nothing may come between the two.
pattern pointed_back_at(?Word) = [ ?Next = next_tree(?Word) ]
  conditions = [ lower(first(?Next).form) in pointing_back; ]

/// A part from the middle follows its sentence: "We met Ana, who is ill, at home".
Synt<=>Synt choose_middle : choice priority 1
[
  leftside = [ ?Part { marked = yes  end-> ?End } ]
  conditions = [ not pointed_back_at(?Part); ]
  rightside = [ choose(?Part, middle) ]
]

/// A quotation moves once nothing is left to split from its speaker.
Synt<=>Synt choose_quote : choice
[
  leftside = [ ?Part { split = quote } ]
  rightside = [ choose(?Part, quote) ]
]
