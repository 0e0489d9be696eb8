grammar list : copy

/// The objects of a verb become a list.
Synt<=>Synt objects kind list
[
  leftside = [ ?Verb { obj-> ?First { conj-> ?Last { cc-> ?And } }  punct-> ?Stop { form = "." } } ]
  conditions = [ root(?Verb); ?Verb ~ first(?First); last(?Last) ~ ?Stop; ]
  rightside = [
    ?Colon { form = ":" }  ?Verb ~ ?Colon
    detach ?First  ?First { Starts = item }
    detach ?Last   ?Last { Starts = item }
    each [ leftside = [ ?First conj|appos-> ?Item ]  rightside = [ detach ?Item  ?Item { Starts = item } ] ]
    each [ leftside = [ ?First conj|appos-> ?Item punct-> ?Comma { form = "," } ]  rightside = [ delete ?Comma ] ]
    attach ?Stop to ?Last as punct
  ]
]
