// Puts the markers into the labels, and gives later conjuncts the governor of the first.
grammar labels : copy

const $marked = obl|nmod|acl|advcl

action extend_label(?Governor, ?Word, ?name) = [
  delete ?Governor E:label(?Word)-> ?Word
  ?Governor E:concat(label(?Word), ":", ?name)-> ?Word
]

/// "sleep in tents" has obl:in.
Synt<=>Synt add_marker
[
  leftside = [ ?Governor $marked-> ?Word { marker = ?name } ]
  rightside = [ extend_label(?Governor, ?Word, ?name) ]
]

/// "tea or milk" has conj:or.
Synt<=>Synt add_conjunction
[
  leftside = [ ?First conj-> ?Word { joiner = ?name } ]
  rightside = [ extend_label(?First, ?Word, ?name) ]
]

/// In "sleep in tents or huts", "huts" is an obl:in too, unless it has a marker of its own.
Synt<=>Synt share_governor
[
  leftside = [ ?Governor !conj|parataxis|discourse|list|dep|orphan-> ?First conj-> ?Second ]
  rightside = [
    if label(?First) = $marked and ?name <- ?Second.marker ?? ?First.marker [
      ?Governor E:concat(label(?First), ":", ?name)-> ?Second
    ] else [
      ?Governor E:label(?First)-> ?Second
    ]
  ]
]

/// In "Ann washed and dried the cups", both verbs have the object.
Synt<=>Synt share_object
[
  leftside = [
    ?First { obj-> ?Object  conj-> ?Second { upos = VERB } }
    ?Second << ?Object
  ]
  conditions = [ not ?Second obj-> ?Own; ]
  rightside = [ ?Second E:obj-> ?Object ]
]
