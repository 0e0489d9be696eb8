// Gives the new sentences the order of a plain statement: subject, verb, object.
grammar order : copy

import "../common/order.rl"

/// The mention stands where the pronoun stood. An object goes after its verb: "Ann wrote this letter".
Synt<=>Synt object_after_verb : objects
[
  leftside = [ ?Verb obj-> ?Object { copied = yes } ]
  rightside = [ move ?Object after word ?Verb ]
]

/// "and then left" becomes "Then Ann left".
Synt<=>Synt subject_after_then : subjects
[
  leftside = [
    ?Verb nsubj-> ?Subject { copied = yes }
    last(?Subject) ~ ?Then { lemma = then|so|yet|now }
  ]
  rightside = [ move ?Subject after word ?Then ]
]
