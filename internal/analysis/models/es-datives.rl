// AnCora calls most dative pronouns obj. train.sh mends that in all that the Spanish analyser learns from.
grammar datives : copy

/// "Quiero decirles algo" has one object: "les" is the indirect one.
Synt<=>Synt dative_beside_object
[
  leftside = [
    ?Verb {
      obj-> ?Dative { upos = PRON  form = /^(?i:les?)$/ }
      obj|ccomp-> ?Object
    }
  ]
  conditions = [ not ?Object case-> ?Preposition; ]
  rightside = [ attach ?Dative to ?Verb as iobj ]
]
