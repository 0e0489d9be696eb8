// Refuses a chosen split that would spoil a sentence of any language. The sentence then runs again without it.

import "patterns.rl"

/// Only statements are split: no heading or line in capitals, no question, no fragment without its capital or its full stop.
Synt<=>Synt keep_non_statement : guard
[
  leftside = [
    ?Part { chosen = first|last|middle }
    sentence_of(?Part, ?Root)
  ]
  conditions = [
    ?Root.block = heading
      or ?Root.form = /^\p{Lu}{3,}$/ and ?Root.upos = VERB
      or first(?Root).form = /^\p{Ll}+$/
      or last(?Root).form != "."
      or ?Root _+-> ?Mark { form = "?"|"!"  quoted != yes };
  ]
  rightside = [ refuse ]
]

/// No cut falls between quotation marks, brackets or dashes.
Synt<=>Synt keep_enclosed : guard
[
  leftside = [ ?Part { chosen = first|last|middle  end-> ?End } ]
  conditions = [
    ?Part start-> ?Start and (?Start.quoted or ?Start.bracketed) or ?End.bracketed or ?End.quoted;
  ]
  rightside = [ refuse ]
]

/// A word inside the part that depends on one outside shows a doubtful parse, or something that both share.
Synt<=>Synt keep_entangled : guard
[
  leftside = [
    ?Part { chosen = first|last|middle }
    ?Head _-> ?Word { upos != PUNCT }
  ]
  conditions = [
    leaves_with(?Part, ?Word) and not leaves_with(?Part, ?Head);
    not (?Head conj-> ?Word and ?Head conj-> ?Part);
    not (?Part opener-> ?Opener and not ?Opener << ?Word);
  ]
  rightside = [ refuse ]
]

/// Dashes with a space on both sides cannot be paired, so any two of them may enclose the cut.
Synt<=>Synt keep_between_dashes : guard
[
  leftside = [
    ?Part { chosen = first|last|middle }
    ?Dash { form = "-"|"–"|"—"|"--"  opens != dash  closes != dash }
  ]
  conditions = [
    ?Part start-> ?Start and ?Dash << ?Start
      and (words(?Dash .. ?Start) <= 3 or ?Start << ?Other and ?Other.form = ?Dash.form);
  ]
  rightside = [ refuse ]
]
