grammar split : copy

/// "Ana compra pan y vende leche" becomes two sentences.
Synt<=>Synt split_verbs kind verb_coordination
[
  leftside = [
    ?First { upos = VERB
      nsubj-> ?Subject
      conj-> ?Second { upos = VERB  cc-> ?And { lemma = y } }
    }
  ]
  conditions = [ not ?Second nsubj-> ?Own; ]
  rightside = [
    detach ?Second
    delete ?And
    clone ?Subject as ?Copy
    attach ?Copy to ?Second as nsubj
    move ?Copy before ?Second
    ?Stop { form = "."  upos = PUNCT }
    ?Stop ~ ?And
    attach ?Stop to ?First as punct
    each [
      leftside = [ ?First { punct-> ?End { form = "." } } ]
      rightside = [ attach ?End to ?Second as punct ]
    ]
  ]
]

Synt<=>Synt passive
[
  leftside = [ ?Verb { VerbForm = Part  /^aux/-> ?Be { lemma = ser } } ]
  rightside = [ flag ?Be .. ?Verb as passive ]
]
