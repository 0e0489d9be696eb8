grammar split : copy
import "shared/split.rl"

/// "Ana lee y escribe" becomes two sentences.
Synt<=>Synt split_verbs kind verb_coordination
[
  leftside = [ joined(?First, ?Second, ?And) ]
  conditions = [ not ?Second nsubj-> ?Own; ]
  rightside = [
    ?Second { split = yes }
    cut(?Second, ?And)
  ]
]

/// "Pienso" for "creo" is only suggested.
Synt<=>Synt plain_belief kind belief
[
  leftside = [ ?Verb { form = creo } ]
  rightside = [ ?Verb { form = pienso }  doubt unsure ]
]
