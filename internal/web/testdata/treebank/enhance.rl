grammar enhance : copy

Synt<=>Synt share_subject
[
  leftside = [ ?First { nsubj-> ?Subject  conj-> ?Second { upos = VERB } } ]
  rightside = [ ?Second E:nsubj-> ?Subject ]
]

Synt<=>Synt elided_verb
[
  leftside = [ ?Verb conj-> ?Promoted { orphan-> ?Other } ]
  rightside = [
    clone word ?Verb as ?Elided
    add empty ?Elided after ?Promoted
    delete ?Verb E:conj-> ?Promoted
    ?Verb E:conj-> ?Elided
    ?Elided E:nsubj-> ?Promoted
  ]
]
