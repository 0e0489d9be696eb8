// Which frame can stand for the main clause: "Hágalo", "Lo hizo", "Podrán hacerlo", "Esto se hará", "Esto es así".

import "parts.rl"

/// The main clause names no one who acts: "se pagará", "será pagado".
pattern agentless(?Root) = [ maybe_impersonal(?Root) ]
  or [ ?Root { VerbForm = Part  _-> ?Be { lemma = ser } } ]
  or [ ?Root ]
  conditions = [ not finite(?Root, ?Verb); ]
  or [ ?Root xcomp-> ?Infinitive ]
  conditions = [ maybe_impersonal(?Infinitive); ]

/// The main clause tells of a state: "es gratis", "tiene derecho".
pattern stative(?Root) = [ ?Root { VerbForm != Part  cop-> ?Be } ]
  conditions = [ not advises(?Root, ?Advice); ]
  or [ ?Root _-> ?Be { lemma = estar } ]
  or [ ?Root { lemma in state_verbs } ]
  conditions = [ not ?Root ~ ?That { form = que }; ]

/// Something befalls the subject, or the subject is a thing that acts on nothing: "subió el paro", "el plazo acaba".
pattern befalls(?Root) = [ ?Root { lemma in event_verbs } ]
// "Algunos pacientes pueden presentar fiebre" grants no right.
  or [ ?Root { aux-> ?May { lemma = poder }  nsubj-> ?Subject { det-> ?Some { lemma = alguno } } } ]
  or [ subject_of(?Root, ?Subject) ]
  conditions = [
    not agentless(?Root);
    not acts(?Subject);
    not ?Root obj-> ?Object;
    ?Subject.upos != PRON or neuter_pronoun(?Subject);
  ]

pattern neuter_pronoun(?Word) = [ ?Word { form = /^(?i)(esto|eso|ello)$/ } ]

/// The main verb is a perfect: "ha firmado".
pattern perfect(?Root) = [ ?Root { VerbForm = Part  _-> ?Have { lemma = haber  VerbForm = Fin } } ]

/// Gives the part the frame that says its main clause again as a deed, with its tense, person and modal.
action frame_as_deed(?Start) = [
  if gives_order(?Start) [
    frame_as_order(?Start)
  ] else if advises(root_of(?Start), ?Advice) [
    ?Start { frame = advice_words::(root_of(?Start).lemma).frame }
  ] else if stative(root_of(?Start)) and modal_of(?Start, ?Modal) and ?Modal.lemma = poder [
    ?Start { frame = can_happen }
  ] else if stative(root_of(?Start)) [
    ?Start { frame = is_so }
  ] else if modal_of(?Start, ?Modal) [
    if ?Modal.lemma = tener [
      if agentless(root_of(?Start)) or befalls(root_of(?Start)) [
        ?Start { frame = is_so }
      ] else [
        ?Start { frame = has_to_do }
      ]
    ] else if befalls(root_of(?Start)) [
      ?Start { frame = can_happen }
    ] else if agentless(root_of(?Start)) [
      ?Start { frame = can_be_done }
    ] else [
      ?Start { frame = can_do }
    ]
  ] else if befalls(root_of(?Start))
    or agentless(root_of(?Start)) and tells_event(?Start) [
      if perfect(root_of(?Start)) [
        ?Start { frame = has_happened }
      ] else [
        ?Start { frame = happens }
      ]
    ] else if agentless(root_of(?Start)) [
      ?Start { frame = is_done }
    ] else if perfect(root_of(?Start)) [
      ?Start { frame = has_done }
    ] else [
      ?Start { frame = does }
    ]
]

/// An order is given again, unless it forbids.
action frame_as_order(?Start) = [
  if negated(root_of(?Start)) [
    ?Start { frame = applies }
  ] else if main_verb(?Start, ?Verb) and ?Verb.Person = 2 [
    ?Start { frame = do_it_informal }
  ] else [
    ?Start { frame = do_it }
  ]
]

/// Gives the part the frame that its reading names. `holding` suits any statement.
action give_frame(?Start) = [
  if readings::(?Start.reading).frame = holding and gives_order(?Start) [
    frame_as_order(?Start)
  ] else if readings::(?Start.reading).frame = holding [
    ?Start { frame = is_so }
  ] else [
    ?Start { frame = readings::(?Start.reading).frame }
  ]
]
