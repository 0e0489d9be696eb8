// Whether a second verb has the subject of the first. If that is in doubt, its new sentence leaves the subject unsaid.

import "nouns.rl"

/// The second clause is about the whole first one: "El paro sube y no es un dato nuevo", "y es lo normal".
pattern comments_on_clause(?Second) = [ ?Second { lemma = algo|cosa|dato|hecho } ]
  or [
    finite(?Second, ?Is)
    ?Is { lemma = ser } ~ ?Neuter { form = lo }
  ]

/// The second verb is about the bearer: "Su nombre era Luis y nació en Lugo".
pattern is_a_name(?Subject) = [ ?Subject { lemma = nombre|apellido|apodo } ]

/// The second verb may continue a cause: "Ana cerró porque Luis se fue y vendió su parte".
pattern cause_between(?First, ?Second) = [ ?First ~~ ?Start ~~ ?Second ]
  conditions = [ opens_with(?Start, ?Opener, ?words) and openers::(?words).link = cause; ]

/// The subject is any one of its kind: "Un coche gasta mucho".
pattern any_of_its_kind(?Subject, ?Clause) = [ ?Clause { VerbForm != Part } ]
  conditions = [
    first(?Subject).Definite = Ind;
    finite(?Clause, ?Verb) and ?Verb.Tense = Pres;
  ]

/// The predicate has another gender or number: "Luis compró la casa y está vacía".
pattern predicate_disagrees(?Second, ?Subject) = [
  ?Second { upos = ADJ|VERB  Gender = Masc|Fem  _-> ?Be { lemma = ser|estar } }
] conditions = [ not concords(?Second, ?Subject); ]

/// The second verb may be about someone else whom the sentence names.
pattern rival_subject(?First, ?Second, ?Subject) =
// "Ana llamó y, cuando llegó Luis, abrió la puerta"
  [
    ?Second advcl-> ?Opening
    ?Opening ~~ ?Second
  ] conditions = [ has_subject(?Opening); ]
// "El coche golpeó al niño y cayó al suelo"
  or [ ?First obj-> ?Person { lemma in people } ]
  conditions = [ not ?Second obj|ccomp-> ?Own; ]
// "La ciudad le gustó y volvió en mayo"
  or [ ?First _-> ?Dative { form = le|les|me|nos } ]
  conditions = [ ?Subject.upos != PROPN; ]
// "El juez lo citó y fue detenido"
  or [
    ?First _-> ?Object { form = lo|la|los|las }
    ?Second _-> ?Be { lemma = ser|estar }
  ]

/// The subject of the first verb is surely that of the second.
pattern same_subject(?First, ?Second, ?Subject) = [
  subject_of(?First, ?Subject)
  ?Subject ~~ ?First
] conditions = [
  sure(?Subject, $safe);
  not two_subjects(?First);
  not comments_on_clause(?Second);
  not is_a_name(?Subject);
  not cause_between(?First, ?Second);
  not any_of_its_kind(?Subject, ?First);
  not predicate_disagrees(?Second, ?Subject);
  not rival_subject(?First, ?Second, ?Subject);
  not maybe_impersonal(?Second);
]
