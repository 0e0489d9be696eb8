// Fits the little words to a new neighbour: del and al, y and e, o and u.
grammar contraction : copy

import "wording/words.rl"

/// ?W begins with the sound of i. "Hielo" does not.
pattern sounds_i(?W) = [ ?W { form = /^(?i)h?[ií]([^aeouáéóú]|$)/ } ]

/// ?W begins with the sound of o, as 8 and 11 do.
pattern sounds_o(?W) = [ ?W { form = /^(?i)(h?[oó]|8|11$)/ } ]

/// The conjunction that suits the word after it.
pattern suits(?And, ?Next, ?form) = [
  ?And { form = /^(?i)[ye]$/ }
  sounds_i(?Next)
  ?form <- e
] or [
  ?And { form = /^(?i)[ye]$/ }
  ?Next
  ?form <- y
] conditions = [ not sounds_i(?Next); ]
  or [
    ?And { form = /^(?i)[ou]$/ }
    sounds_o(?Next)
    ?form <- u
  ] or [
    ?And { form = /^(?i)[ou]$/ }
    ?Next
    ?form <- o
  ] conditions = [ not sounds_o(?Next); ]

/// "de el" becomes "del", and "a el" becomes "al".
Synt<=>Synt contract : contraction
[
  leftside = [ ?Preposition { form = de|De|a|A } ~ ?Article { form = el } ]
  conditions = [ changed(?Article) or changed(?Preposition); ]
  rightside = [ fuse ?Preposition ?Article as concat(?Preposition.form, l) ]
]

/// "usar lo", from "utilizarlo", becomes "usarlo".
Synt<=>Synt join_clitic : contraction
[
  leftside = [ ?Verb { VerbForm = Inf } ~ ?Clitic { form = /^(?i)(me|te|se|nos|os|l[aeo]s?)$/ } ]
  conditions = [
    changed(?Verb);
    typed(?Clitic) != ?Clitic.form or ?Verb _-> ?Clitic;
  ]
  rightside = [ fuse ?Verb ?Clitic as concat(?Verb.form, ?Clitic.form) ]
]

/// "y importante" becomes "e importante", and "u coche" becomes "o coche".
Synt<=>Synt fit_conjunction : contraction
[
  leftside = [
    ?And { upos = CCONJ } ~ ?Next
    changed(?Next)
    suits(?And, ?Next, ?form)
  ]
  conditions = [ lower(?And.form) != ?form; ]
  rightside = [ ?And { form = cased_like(?form, ?And.form) } ]
]
