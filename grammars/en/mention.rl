// Says again what the new sentence needs from the old one.
grammar mention : copy

import "../common/mention.rl"

/// The mention is "they".
Synt<=>Synt fill_gap_with_pronoun : mention
[
  leftside = [ ?Part { pronoun = ?form  gap-> ?Gap } ]
  rightside = [
    ?Gap { form = ?form  lemma = ?form  upos = PRON  PronType = Prs  Number = Plur  copied = yes }
  ]
]
