// Refuses a chosen split that would spoil a sentence of any language. The sentence then runs again without it.

import "patterns.rl"

/// A heading, or a line whose verb is in capitals.
pattern heading(?Root) = [ ?Root { block = heading } ]
  or [ ?Root { upos = VERB  form = /^\p{Lu}{3,}$/ } ]

/// A question or an exclamation that is not just quoted.
pattern exclaimed(?Root) = [ ?Root _+-> ?Mark { form = "?"|"!"  quoted != yes } ]

/// It lacks its capital or its full stop.
pattern fragment(?Root) = [ ?Root ]
  conditions = [ first(?Root).form = /^\p{Ll}+$/ or last(?Root).form != "."; ]

/// Only statements are split.
Synt<=>Synt keep_non_statement : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Root = root_of(?Part)
  ]
  conditions = [ heading(?Root) or exclaimed(?Root) or fragment(?Root); ]
  rightside = [ refuse ]
]

/// No cut falls between quotation marks, brackets or dashes.
Synt<=>Synt keep_enclosed : guard
[
  leftside = [ ?Part { chosen = $cut  end-> ?End } ]
  conditions = [
    ?Part start-> ?Start and (?Start.quoted or ?Start.bracketed) or ?End.bracketed or ?End.quoted;
  ]
  rightside = [ refuse ]
]

/// A later conjunct goes with the part: C in "A, B and C".
pattern later_conjunct(?Part, ?Word) = [ ?Head { conj-> ?Word } ]
  conditions = [ ?Head conj-> ?Part; ]

/// The word is among those that open the part, and that the split deletes.
pattern in_opener(?Part, ?Word) = [ ?Part ]
  conditions = [ ?Part opener-> ?Opener and not ?Opener << ?Word; ]

/// A word inside the part that depends on one outside shows a doubtful parse, or something that both share.
Synt<=>Synt keep_entangled : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Head _-> ?Word { upos != PUNCT }
  ]
  conditions = [
    leaves_with(?Part, ?Word) and not leaves_with(?Part, ?Head);
    not later_conjunct(?Part, ?Word);
    not in_opener(?Part, ?Word);
  ]
  rightside = [ refuse ]
]

/// Dashes with a space on both sides cannot be paired, so any two of them may enclose the cut.
Synt<=>Synt keep_between_dashes : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Dash { form = "-"|"–"|"—"|"--"  opens != dash  closes != dash }
  ]
  conditions = [
    ?Part start-> ?Start and ?Dash << ?Start
      and (words(?Dash .. ?Start) <= 3 or ?Start << ?Other and ?Other.form = ?Dash.form);
  ]
  rightside = [ refuse ]
]
