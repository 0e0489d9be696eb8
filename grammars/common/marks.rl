// What a language's mark.rl says of a part that could leave its sentence.

import "patterns.rl"

/// The words from ?Start to ?End, whose head is ?Part, could be a sentence. ?sort says what else they will need.
action mark_part(?Part, ?sort, ?Start, ?End) = [
  ?Part { marked = yes  split = ?sort
    start-> ?Start
    end-> ?End
  }
]

/// The words up to ?Opener tied the part to its sentence. An entry of `connectives` takes their place.
action relink(?Part, ?Opener, ?connective) = [
  ?Part { connective = ?connective  opener-> ?Opener }
]

/// The part lacks a subject, and ?Noun is that subject.
action borrow_subject(?Part, ?Noun) = [ ?Part { needs = subject  about-> ?Noun } ]

/// ?Pronoun stands for ?Noun, and a new mention of the noun takes its place.
action replace_pronoun(?Part, ?Pronoun, ?Noun) = [ ?Part { about-> ?Noun  gap-> ?Pronoun } ]

/// A guard's milder answer. In a long sentence the split is suggested, and [doubts.NAME] says what to check.
/// A short one is not worth the editor's time, and stays as it is.
action suggest_if_long(?Part, ?name) = [
  if in_long_sentence(?Part) [
    doubt ?name
  ] else [
    refuse
  ]
]
