// Gives subjects to the clauses that have none. Each pass goes one clause deeper.
grammar subjects : copy

/// A word with an orphan only stands in for a verb, and takes no subject.
pattern is_complete(?Clause) = [ ?Clause nsubj:_|csubj:_|expl|orphan-> ?Word ]

/// In "Ann sings and dances", both verbs have the subject. Its label follows the second verb's voice.
Synt<=>Synt conjunct
[
  leftside = [ ?First { conj-> ?Second  E:?label-> ?Subject } ]
  conditions = [
    relation(?label) = nsubj|csubj;
    not is_complete(?Second);
    ?Second.Mood != Imp;
  ]
  rightside = [
    if subtype(?label) = xsubj|outer [
      ?Second E:?label-> ?Subject
    ] else if ?Second.Voice = Pass [
      ?Second E:concat(relation(?label), ":pass")-> ?Subject
    ] else [
      ?Second E:relation(?label)-> ?Subject
    ]
  ]
]

/// In "Ann asked Bob to sing", Bob sings.
Synt<=>Synt object_control
[
  leftside = [ ?Verb { xcomp-> ?Complement  E:obj|E:iobj-> ?Object } ]
  rightside = [ ?Complement E:nsubj:xsubj-> ?Object ]
]

/// In "Ann wants to sing", Ann sings.
Synt<=>Synt subject_control
[
  leftside = [
    ?Verb {
      xcomp-> ?Complement
      E:nsubj|E:nsubj:pass|E:nsubj:xsubj-> ?Subject
    }
  ]
  conditions = [ not ?Verb E:obj|E:iobj-> ?Object; ]
  rightside = [ ?Complement E:nsubj:xsubj-> ?Subject ]
]
