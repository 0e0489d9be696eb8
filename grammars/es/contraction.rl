// Fits the little words to a new neighbour: del and al, y and e, o and u.
grammar contraction : copy

import "wording/words.rl"

/// The sound that ?W begins with, if it is i or o. "Hielo" has neither, and 8 and 11 have o.
pattern sound(?W, ?sound) = [
  ?W { form = /^(?i)h?[ií]([^aeouáéóú]|$)/ }
  ?sound <- i
] or [
  ?W { form = /^(?i)(h?[oó]|8|11$)/ }
  ?sound <- o
]

/// The form of ?And that suits ?Next.
pattern suits(?And, ?Next, ?form) = [
  sound(?Next, ?sound)
  ?form <- conjunctions::(lower(?And.form)).(?sound)
] or [ ?form <- conjunctions::(lower(?And.form)).plain ]
  conditions = [ not sound(?Next, ?any); ]

/// "de el" becomes "del", and "a el" becomes "al".
Synt<=>Synt contract : contraction
[
  leftside = [ ?Preposition { form = de|De|DE|a|A } ~ ?Article { form = el|EL } ]
  conditions = [ changed(?Article) or changed(?Preposition); ]
  rightside = [
    fuse ?Preposition ?Article as concat(?Preposition.form, replace(?Article.form, /^./, ""))
  ]
]

/// "usar lo", from "utilizarlo", becomes "usarlo".
Synt<=>Synt join_clitic : contraction
[
  leftside = [ ?Verb { VerbForm = Inf } ~ ?Clitic { form = /^(?i)(me|te|se|nos|os|l[aeo]s?)$/ } ]
  conditions = [
    changed(?Verb);
    typed(?Verb) = typed(?Clitic);
  ]
  rightside = [ fuse ?Verb ?Clitic as concat(?Verb.form, ?Clitic.form) ]
]

/// "y importante" becomes "e importante", and "u coche" becomes "o coche".
Synt<=>Synt fit_conjunction : contraction
[
  leftside = [
    ?And { form = y|e|o|u|Y|E|O|U } ~ ?Next
    changed(?Next)
    suits(?And, ?Next, ?form)
  ]
  conditions = [ lower(?And.form) != ?form; ]
  rightside = [ ?And { form = cased_like(?form, ?And.form) } ]
]
