// Removes what a split has left over.
grammar prune : copy

import "../common/prune.rl"

/// "de el puerto" becomes "del puerto" where a mention follows a preposition.
Synt<=>Synt contract_mention : leftovers
[
  leftside = [ ?Noun { copied = yes  case-> ?Preposition { form = a|de } }  ?Preposition ~ ?Article { form = el|El  upos = DET } ]
  conditions = [ ?Article.form = el or ?Article.initial; ]
  rightside = [ ?Article { form = el }  fuse ?Preposition ?Article as concat(?Preposition.form, "l") ]
]
