// Removes what a split has left over, and puts in the last link.
grammar prune : copy

import "../common/prune.rl"
import "splits/clauses.rl"

/// "que vive aquí y que trabaja allí" becomes "Ana vive aquí y trabaja allí".
Synt<=>Synt drop_second_pronoun : leftovers
[
  leftside = [
    ?Clause { chosen = $cut }
    second_pronoun(?Clause, ?Pronoun)
  ]
  rightside = [ delete word ?Pronoun ]
]

/// "de el puerto" becomes "del puerto" where a mention follows a preposition.
Synt<=>Synt contract_mention : leftovers
[
  leftside = [
    ?Noun { copied = yes  case-> ?Preposition { form = a|de } }
    ?Preposition ~ ?Article { form = el|El }
  ]
  conditions = [ ?Article.form = el or ?Article.initial; ]
  rightside = [
    ?Article { form = el }
    fuse ?Preposition ?Article as concat(?Preposition.form, "l")
  ]
]

/// "Si llueve, cierra y avisa" becomes "Si llueve, cierra. En ese caso, avisa."
Synt<=>Synt repeat_condition : links
[
  leftside = [ ?Part { chosen = last  supposed = yes } ]
  rightside = [ say_connective(in_that_case, root_of(?Part), first(root_of(?Part))) ]
]
