// Chooses one of the marked parts of each sentence. The others wait for the next pass.
// The rules clash over the root's `choice`, so the highest priority wins, and then the leftmost part.

import "patterns.rl"

/// What describes the opening subject is said first, as it was: "Ana, who is ill, stays".
Synt<=>Synt choose_first : choice priority 4
[
  leftside = [ ?Part { needs = subject  about-> ?Noun }  subject_of(?Root, ?Noun) ]
  conditions = [
    root(?Root);
    first(?Noun) = first(?Root);
    ?Part end-> ?End and ?End << ?Root;
    ?Noun _-> ?Part and (?End = last(?Noun) or last(?Noun) ~ ?End);
  ]
  rightside = [ ?Root { choice = position(?Part) }  ?Part { chosen = first } ]
]

/// So is a part that opens its sentence.
Synt<=>Synt choose_opening : choice priority 3
[
  leftside = [ ?Part { split = ?_kind }  sentence_of(?Part, ?Root) ]
  conditions = [ ?Part start-> first(?Root); ]
  rightside = [ ?Root { choice = position(?Part) }  ?Part { chosen = first } ]
]

/// A part that ends its sentence leaves before the parts inside it do.
Synt<=>Synt choose_last : choice priority 2
[
  leftside = [ ?Part { split = ?_kind }  sentence_of(?Part, ?Root) ]
  conditions = [ ?Part end-> last(?Root); ]
  rightside = [ ?Root { choice = position(?Part) }  ?Part { chosen = last } ]
]

/// A part from the middle follows its sentence, unless the next sentence points back at that one.
Synt<=>Synt choose_middle : choice priority 1
[
  leftside = [ ?Part { end-> ?End }  sentence_of(?Part, ?Root) ]
  conditions = [
    not (last(?Root) << ?Next and position(?Next) = add(position(last(?Root)), 1) and lower(?Next.form) in pointing_back);
  ]
  rightside = [ ?Root { choice = position(?Part) }  ?Part { chosen = middle } ]
]

/// A quotation moves once nothing is left to split from its speaker.
Synt<=>Synt choose_quote : choice
[
  leftside = [ ?Part { quotation-> ?Open }  sentence_of(?Part, ?Root) ]
  rightside = [ ?Root { choice = position(?Part) }  ?Part { chosen = quote } ]
]

/// Only statements are split: no heading, no question, nothing that lacks its full stop.
Synt<=>Synt keep_non_statement : guard
[
  leftside = [ ?Part { split = ?_kind }  sentence_of(?Part, ?Root) ]
  conditions = [
    ?Root.block = heading or last(?Root).form != "." or ?Root _+-> ?Mark { form = "?"|"!"  quoted != yes };
  ]
  rightside = [ refuse ]
]

/// No cut falls between quotation marks, brackets or dashes.
Synt<=>Synt keep_enclosed : guard
[
  leftside = [ ?Part { end-> ?End } ]
  conditions = [
    ?Part start-> ?Start and (?Start.quoted or ?Start.bracketed) or ?End.bracketed or ?End.quoted;
  ]
  rightside = [ refuse ]
]

/// A word inside the part that depends on one outside shows a doubtful parse, or something that both share.
Synt<=>Synt keep_entangled : guard
[
  leftside = [ ?Part { end-> ?End } ]
  conditions = [
    ?Head _-> ?Word { upos != PUNCT } and ?Word != ?Part and leaves_with(?Part, ?Word) and not leaves_with(?Part, ?Head)
      and not (?Head conj-> ?Word and ?Head conj-> ?Part);
  ]
  rightside = [ refuse ]
]
