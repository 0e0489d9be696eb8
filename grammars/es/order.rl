// Gives the new sentences the order of a plain statement: subject, verb, object.
grammar order : copy

import "../common/order.rl"

/// The mention stands where the pronoun stood. An object goes after its verb: "dirige esta empresa".
Synt<=>Synt object_after_verb : objects
[
  leftside = [
    ?Verb { chosen = $cut  split = relative  obj|iobj|obl|obl:arg|mark-> ?Object { copied = yes } }
  ]
  conditions = [
    not ?Object case-> ?Preposition { lemma != a|con|de|contra };
    not ?Verb _-> ?Clitic { form = le|les|lo|los|la|las };
    not (?Object case-> ?Of { lemma = de } and ?Verb obj|nsubj-> ?Other { copied != yes });
    not ?Verb.VerbForm = Inf|Ger or not ?Object case-> ?Any;
    not ?Verb xcomp-> ?Infinitive;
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
  leftside = [ ?Part { chosen = $cut  inverted = yes  nsubj-> ?Subject } ]
  rightside = [
    move ?Subject before ?Part
    each [
      leftside = [ ?Comma { form = "," } ~ first(?Subject) ]
      rightside = [ delete word ?Comma ]
    ]
  ]
]

/// An aside between the subject and its verb needs the comma that left with the part before it: "Ana, señorías, no vino".
Synt<=>Synt comma_before_aside : subjects
[
  leftside = [
    ?Verb { nsubj-> ?Subject { copied = yes }  ?role-> ?Aside }
    last(?Subject) ~ first(?Aside) { upos != PUNCT }
    ends_opening(?Aside, ?End)
    ?End { form = "," } << ?Verb
  ]
  conditions = [ ?role != obl|obl:tmod|advcl|cop|aux|aux:pass; ]
  rightside = [
    ?Comma { form = ","  lemma = ","  upos = PUNCT }
    attach ?Comma to ?Aside as punct
    move ?Comma before ?Aside
  ]
]

/// A preposition that was said again now stands before the article of the second object, and joins it: "del".
Synt<=>Synt contract_object : objects
[
  leftside = [
    ?Part { split = objects  _-> ?Preposition { form = a|de } }
    ?Preposition ~ ?Article { form = el }
  ]
  rightside = [ fuse ?Preposition ?Article as concat(?Preposition.form, "l") ]
]
