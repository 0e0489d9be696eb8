// Chooses one split for each sentence.
grammar select : copy

import "../common/select.rl"

/// The capital of a sentence's first word is not its own, unless it belongs to a name.
Synt<=>Synt note_initial : capitals
[
  leftside = [
    ?Part { marked = yes }
    ?Root = root_of(?Part)
  ]
  conditions = [
    first(?Root) { upos != PROPN|PUNCT  form = /^\p{Lu}\P{Lu}*$/ };
    not (first(?Root) ~ ?Name and ?Name.form in names_with_article);
  ]
  rightside = [ first(?Root) { initial = yes } ]
]
