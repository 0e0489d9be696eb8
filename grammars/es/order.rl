// Gives the new sentences the order of a plain statement: subject, verb, object.
grammar order : copy

import "../common/order.rl"

/// The mention stands where the pronoun stood. An object goes after its verb: "dirige esta empresa".
Synt<=>Synt object_after_verb : objects
[
  leftside = [
    ?Verb { chosen = first|last|middle  split = relative
      obj|iobj|obl|obl:arg|mark-> ?Object { copied = yes }
    }
  ]
  conditions = [
    not ?Object case-> ?Preposition { lemma != a|con|de|contra };
    not ?Verb _-> ?Clitic { form = le|les|lo|los|la|las };
    not (?Object case-> ?Of { lemma = de } and ?Verb obj|nsubj-> ?Other { copied != yes });
    not ?Verb.VerbForm = Inf|Ger and not ?Verb xcomp-> ?Infinitive;
  ]
  rightside = [
    move ?Object after word ?Verb
    each [
      leftside = [ ?Verb nsubj-> ?Subject ]
      conditions = [
        ?Verb << ?Subject;
        not ?Subject _+-> ?Comma { form = "," };
      ]
      rightside = [ move ?Subject before ?Verb ]
    ]
  ]
]

/// "es el Ebro el mayor" becomes "el Ebro es el mayor", and "es la directora, Ana Gil" "Ana Gil es la directora".
Synt<=>Synt subject_first : subjects
[
  leftside = [ ?Part { chosen = first|last|middle  inverted = yes  nsubj-> ?Subject } ]
  rightside = [
    move ?Subject before ?Part
    each [
      leftside = [ ?Comma { form = "," } ~ first(?Subject) ]
      rightside = [ delete word ?Comma ]
    ]
  ]
]
