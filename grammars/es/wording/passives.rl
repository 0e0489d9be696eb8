// What a passive is, when it may become active, and how its verb changes.
import "words.rl"

/// "fue aprobada por el Congreso". AnCora calls the agent an object, and GSD obl:agent.
pattern passive(?Verb, ?Be, ?Agent, ?By) = [
  ?Be { lemma = ser } ~ ?Verb { VerbForm = Part  _-> ?Agent { _-> ?By { form = por } } } << ?By
]

/// One who acts. "Por" before anything else may give a cause, a place or a means.
pattern can_be_agent(?Noun) = [ actor(?Noun) ]
  or [ ?Noun { upos = PROPN } ]
  conditions = [ not lower(?Noun.lemma) in means; ]

/// Nothing in the clause of ?Verb needs it to be passive.
pattern convertible(?Verb, ?Agent, ?By) = [ ?Verb { lemma in passive_verbs } ]
  conditions = [
    free(?Verb);
    can_be_agent(?Agent);
    actor(?Agent) or not passive_verbs::(?Verb.lemma).route;
    first(?Agent) = ?By;
    // A second "por" is a second agent or an exception: "por todos menos por Ana".
    not ?Verb << ?Link { lemma = y|ni|sino|como|menos|salvo|excepto } ~ ?Again { form = por };
    // In "el Gobierno de Lugo y la Junta", the parser cannot tell one agent from two.
    not ?Agent _+-> ?Part { conj-> ?More };
    // "Juan de Palafox y Mendoza" is one person.
    not (?Agent { flat|nmod-> ?Name  conj-> ?Surname } and words(?Surname) = 2);
    not ?Agent conj-> ?Other { upos != NOUN|PROPN };
    not ?Verb conj|xcomp-> ?Shared;
    not ?Verb << ?And { upos = CCONJ } ~ ?Next { upos = VERB|AUX|PRON };
    not ?Verb _-> ?Focus { lemma = no|también|tampoco|solo|sólo|hasta|incluso };
    not ?Verb << ?Break { upos = PUNCT|CCONJ|ADJ } << ?By;
  ]

/// What ?Noun will be as the object of ?Verb: a person, who takes "a", or a thing.
/// A noun with one gender only is a thing, unless a list says otherwise.
pattern object_kind(?Verb, ?Noun, ?kind) = [ ?kind <- person ]
  conditions = [
    passive_verbs::(?Verb.lemma).object != thing;
    ?Noun.lemma in people or ?Noun.upos = PROPN and passive_verbs::(?Verb.lemma).object = person;
  ] or [ ?kind <- thing ]
  conditions = [
    not ?Noun.lemma in people;
    passive_verbs::(?Verb.lemma).object = thing
      or passive_verbs::(?Verb.lemma).object = either and gender(?Noun.lemma)
        and not ?Noun.lemma in bodies;
  ]

/// The number of a verb whose subject is ?Noun. A name has that of its article.
pattern agent_number(?Noun, ?number) = [
  ?Noun { conj-> ?Other }
  ?number <- Plur
] or [ ?Noun { det-> ?Article { Number = ?number } } ]
  conditions = [ not ?Noun conj-> ?Other; ]
  or [ ?number <- ?Noun.Number ?? Sing ]
  conditions = [
    not ?Noun conj|det-> ?Other;
    ?Noun.form != Estados|Naciones|Comisiones|Países;
  ]

/// ?Finite bears the tense of an indicative passive: "fue" in "fue aprobada", "ha" in "ha sido aprobada",
/// "debe" in "debe ser aprobada".
pattern tensed(?Be, ?Finite) = [
  ?Be { Mood = Ind|Cnd }
  ?Finite = ?Be
] or [ ?Finite { Mood = Ind|Cnd } ~ ?Be { form = sido } ]
  or [ ?Finite { lemma = poder|deber  Mood = Ind|Cnd } ~ ?Be { form = ser } ]

/// In a simple tense ?Verb takes over the tense of "ser". Otherwise "haber" or the modal verb agrees with the agent.
action make_active(?Verb, ?Be, ?Finite, ?Agent, ?By, ?number) = [
  delete word ?By
  delete word ?Be
  attach ?Agent to ?Verb as nsubj
  if ?Be.form = sido [
    ?Verb { Gender = Masc  Number = Sing  form = inflect(?Verb) }
    ?Finite { Number = ?number  form = inflect(?Finite) }
  ] else if ?Be.form = ser [
    unset ?Verb.Gender, ?Verb.Number, ?Verb.Tense
    ?Verb { VerbForm = Inf  form = ?Verb.lemma }
    ?Finite { Number = ?number  form = inflect(?Finite) }
  ] else [
    unset ?Verb.Gender, ?Verb.Tense
    ?Verb { VerbForm = Fin  Mood = ?Be.Mood  Person = 3  Number = ?number }
    if ?Be.Tense [ ?Verb { Tense = ?Be.Tense } ]
    ?Verb { form = inflect(?Verb) }
  ]
]
