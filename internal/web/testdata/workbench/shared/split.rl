const $and = y | e

/// Two verbs with "y" between them.
pattern joined(?First, ?Second, ?And) = [
  ?First { upos = VERB  conj-> ?Second { upos = VERB  cc-> ?And { lemma = $and } } }
]

/// The second verb starts a sentence.
action cut(?Second, ?And) = [
  detach ?Second
  delete ?And
]

/// What is sold comes first.
Synt<=>Synt front_object kind fronting
[
  leftside = [ ?Verb { lemma = vender  obj-> ?Object } ]
  rightside = [ move ?Object before word ?Verb ]
]
