// A name beside its description. The new sentence says that the one is the other.

import "clauses.rl"

/// A description that can follow "is": "a nurse", "our lawyer", or a bare office such as "head of the school".
pattern predicate(?Title) = [ ?Title det-> ?Article { lemma = a|the } ]
  or [ ?Title nmod:poss-> ?Owner ]
  or [ ?Title { lemma in offices  nmod-> ?Body } ]

/// The sentence tells a story of the past, and does not just report what someone said.
pattern in_past(?Word) = [
  ?Root = root_of(?Word)
  finite(?Root, ?Verb)
  ?Verb { Tense = Past }
] conditions = [ not ?Root.lemma in speech_verbs; ]

/// In such a story a person "was" something. Of a thing or a "former" office, we cannot tell.
pattern has_tense(?Title) = [ ?Title ]
  conditions = [
    not in_past(?Title)
      or lower(?Title.lemma) in people and not ?Title _-> ?Former { lemma = former };
  ]

/// The phrase after the comma may be the next item of a list: "Ann, the head of the school, and Tom".
pattern in_list(?Name, ?Title, ?Start, ?End) = [ ?Name conj-> ?Next ]
  or [ ?Earlier conj|appos-> ?Name ]
  or [ ?Name << ?Comma { form = "," } << ?Word << ?Start ]
  or [ ?Title conj-> ?Another { upos = PROPN } ]
  or [ ?End ~ ?And { upos = CCONJ } ]

/// "Ann Gill, the head of the museum, lives here" becomes "Ann Gill is the head of the museum. Ann Gill lives here."
Synt<=>Synt title_after_name : appositions kind apposition
[
  leftside = [
    ?Name { upos = PROPN  Number = Sing  appos-> ?Title { upos = NOUN  Number = Sing } }
    set_off(?Title, ?Start, ?End)
  ]
  conditions = [
    sure(?Title, $safe);
    words(?Start .. ?End) >= 4;
    predicate(?Title);
    has_tense(?Title);
    not ?Title advmod|case-> ?Other;
    not in_list(?Name, ?Title, ?Start, ?End);
  ]
  rightside = [
    mark_part(?Title, apposition, ?Start, ?End)
    borrow_subject(?Title, ?Name)
    if in_past(?Title) [
      ?Title { copula = was }
    ] else [
      ?Title { copula = is }
    ]
  ]
]
