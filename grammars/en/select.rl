// Chooses one split for each sentence.
grammar select : copy

import "../common/select.rl"

/// The capital of a sentence's first word is not its own, unless its lemma has it: "I", "French", "Ann".
Synt<=>Synt note_initial : capitals
[
  leftside = [
    ?Part { marked = yes }
    ?Root = root_of(?Part)
  ]
  conditions = [ first(?Root) { lemma = /^\p{Ll}/  form = /^\p{Lu}\P{Lu}*$/ }; ]
  rightside = [ first(?Root) { initial = yes } ]
]
