grammar split : copy

Synt<=>Synt split_clauses kind clauses
[
  leftside = [
    ?First { punct-> ?End { form = "." }  conj-> ?Second { nsubj-> ?Name { upos = PROPN }  cc-> ?And { lemma = y } } }
  ]
  rightside = [
    detach ?Second
    delete ?And
    clone word ?End as ?Stop
    attach ?Stop to ?Second as punct
    move ?Stop after ?Second
  ]
]
