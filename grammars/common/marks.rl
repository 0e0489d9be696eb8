// The actions by which a language's rules mark a part that could leave its sentence, or give it a link.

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

/// The words of a connective, numbered in the dictionary, go before ?Start.
action say_connective(?name, ?Head, ?Start) = [
  each [
    leftside = [
      ?place <- connectives::(?name).place
      ?form <- connectives::(?name).(?place)
    ]
    rightside = [
      ?Word { form = ?form  lemma = function_words::(?form).lemma ?? ?form
        upos = function_words::(?form).upos
      }
      attach ?Word to ?Head as function_words::(?form).label
      ?Word ~ ?Start
    ]
  ]
]

/// The multiword token that begins at ?Word gets a capital: "Del", "Dígaselo".
action capitalise_token(?Word) = [
  if ?Word ~ ?Second ~ ?Third and token(?Second) = token(?Word) and token(?Third) = token(?Word) [
    fuse ?Word ?Second ?Third as upper_first(token(?Word))
  ] else if ?Word ~ ?Second and token(?Second) = token(?Word) [
    fuse ?Word ?Second as upper_first(token(?Word))
  ]
]
