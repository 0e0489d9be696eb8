grammar check : copy

/// "Ana come y bebe" stays whole.
Synt<=>Synt set_phrase
[
  leftside = [ ?Verb { split = yes  lemma = beber } ]
  rightside = [ refuse ]
]
