grammar split : copy

/// "Ana compra pan y vende leche." becomes "Ana compra pan. Ana vende leche."
Synt<=>Synt split_verbs kind verb_coordination
[
  // An arrow is an edge to a dependent. The two ?n must have the same value.
  leftside = [
    ?First { Number = ?n
      nsubj-> ?Subject { upos = PROPN }
      conj-> ?Second { Number = ?n  Mood = Ind  cc-> ?And { lemma = y } }
    }
  ]
  conditions = [
    root(?First);
    not ?Second nsubj-> ?Own;
  ]
  rightside = [
    // The second verb starts a new sentence, with a copy of the subject.
    detach ?Second
    delete ?And
    clone ?Subject as ?Copy
    attach ?Copy to ?Second as nsubj
    move ?Copy before ?Second
    // A variable that the leftside does not have is a new word.
    ?Stop { form = "."  upos = PUNCT }
    attach ?Stop to ?Second as punct
    last(?Second) ~ ?Stop
  ]
]
