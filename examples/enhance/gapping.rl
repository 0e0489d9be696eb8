// Restores the verb that gapping leaves out.
grammar gapping : copy

/// In "Ann eats rice and Bob beans", an empty copy of "eats" heads the second clause.
Synt<=>Synt elided_verb
[
  leftside = [ ?Verb { upos = VERB  conj-> ?Promoted  E:?label-> ?Promoted } ]
  conditions = [
    relation(?label) = conj;
    ?Promoted orphan-> ?Any;
  ]
  rightside = [
    clone word ?Verb as ?Elided
    add empty ?Elided after ?Promoted
    ?Elided { CopyOf = position(?Verb) }
    delete ?Verb E:?label-> ?Promoted
    ?Verb E:?label-> ?Elided
    adopt(?Elided, ?Promoted, ?Promoted)
    each [
      leftside = [ ?Promoted orphan|cc-> ?Word ]
      rightside = [
        delete ?Promoted E:_-> ?Word
        adopt(?Elided, ?Word, ?Promoted)
      ]
    ]
  ]
]

/// A remnant's role is guessed from its own shape.
action adopt(?Elided, ?Word, ?Promoted) = [
  if label(?Word) = cc [
    ?Elided E:cc-> ?Word
  ] else if ?Word.marker [
    ?Elided E:concat("obl:", ?Word.marker)-> ?Word
  ] else if ?Word.upos = ADV|PART [
    ?Elided E:advmod-> ?Word
  ] else if ?Word = ?Promoted [
    ?Elided E:nsubj-> ?Word
  ] else [
    ?Elided E:obj-> ?Word
  ]
]
