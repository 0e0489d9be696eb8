// Removes the words and commas that a split has left over.

import "patterns.rl"

/// The words that tied the part to its sentence: "and", "who", "so that".
Synt<=>Synt drop_opener : leftovers
[
  leftside = [ ?Part { chosen = $cut  opener-> ?Opener } ]
  rightside = [
    delete word ?Opener
    each [
      leftside = [ ?Word << ?Opener ]
      conditions = [ leaves_with(?Part, ?Word); ]
      rightside = [ delete word ?Word ]
    ]
  ]
]

/// A comma has work of its own: it closes an opening phrase or an aside, or it opens the next one.
pattern comma_has_work(?Comma) = [
  ?Verb _-> ?Opening
  last(?Opening) ~ ?Comma
  ?Comma << ?Verb
] conditions = [ not subject_of(?Verb, ?Opening); ]
  or [
    ?Noun appos|acl|acl:relcl|amod|nmod-> ?Aside
    closed_by(?Aside, ?Comma)
  ] conditions = [
    after_comma(?Aside, ?Start);
    not ?Aside.bracketed;
  ] or [ ?Comma ~ ?Next ]
  conditions = [
    begins(?Phrase, ?Next) and label(?Phrase) = advcl|appos|acl|acl:relcl|amod|parataxis|conj;
    not ?Next.lemma in joiners;
  ]

/// The comma before a part that has left the middle of its sentence.
Synt<=>Synt drop_comma : leftovers
[
  leftside = [ ?Comma { loose = yes } ~ ?Next ]
  conditions = [ ?Next.form = ","|";"|"."|":" or not comma_has_work(?Comma); ]
  rightside = [ delete word ?Comma ]
]

/// "and, at last, it rained" leaves a comma at the start of the new sentence, or beside that of a connective.
Synt<=>Synt drop_first_comma : leftovers
[
  leftside = [
    ?Part { chosen = $cut  opener-> ?Opener }
    ?Opener ~ ?Comma { form = "," }
  ]
  conditions = [ not ?Part.connective or connectives::(?Part.connective).pause; ]
  rightside = [ delete word ?Comma ]
]

/// A stray comma in "and, left" would part the new subject from its verb.
Synt<=>Synt drop_comma_before_verb : leftovers
[
  leftside = [
    ?Subject { copied = yes }
    last(?Subject) ~ ?Comma { form = "," } ~ ?Verb { VerbForm = Fin }
  ]
  rightside = [ delete word ?Comma ]
]
