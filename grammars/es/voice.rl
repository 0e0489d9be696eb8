// A passive that names its agent becomes active.
grammar voice : copy

import "wording/passives.rl"

/// A phrase that can move whole: short, unbroken, and with no clause, comma or quantifier in it.
pattern movable(?Noun) = [ ?Noun { upos = NOUN|PROPN } ]
  conditions = [
    words(?Noun) <= 12;
    words(?Noun) = words(first(?Noun) .. last(?Noun));
    not ?Noun _+-> ?Word { upos = VERB|AUX|PUNCT|PRON|ADV|SCONJ };
    not ?Noun _+-> ?Word { upos = ADP  lemma != de|por };
    not ?Noun _+-> ?Word { lemma = ninguno|cada|ni|o|cualquiera|mismo|propio|su };
  ]

/// One who acts. "Por" before anything else may give a cause, a place or a means.
pattern agent(?Noun) = [ actor(?Noun) ]
  or [ ?Noun { upos = PROPN } ]
  conditions = [
    not lower(?Noun.lemma) in things;
    not lower(?Noun.lemma) in means;
  ]

/// What ?Subject will be as the object of ?Verb: a person, who takes "a", or a thing.
pattern object_kind(?Verb, ?Subject, ?kind) = [
  ?Subject
  ?kind <- person
] conditions = [
  passive_verbs::(?Verb.lemma).object != thing;
  ?Subject.lemma in people or ?Subject.upos = PROPN
    and passive_verbs::(?Verb.lemma).object = person;
] or [
  ?Subject
  ?kind <- thing
] conditions = [
  not ?Subject.lemma in people;
  passive_verbs::(?Verb.lemma).object = thing or passive_verbs::(?Verb.lemma).object = either
    and ?Subject.lemma in things;
]

pattern number_of(?Noun, ?number) = [
  ?Noun { conj-> ?Other }
  ?number <- Plur
] or [
  ?Noun
  ?number <- ?Noun.Number
] conditions = [
  not ?Noun conj-> ?Other;
  ?Noun.upos = NOUN;
] or [ ?Noun { upos = PROPN  det-> ?Article { Number = ?number } } ]
  conditions = [ not ?Noun conj-> ?Other; ]
  or [
    ?Noun { upos = PROPN }
    ?number <- Sing
  ] conditions = [
    not ?Noun conj|det-> ?Other;
    not ?Noun flat*-> ?Name { form = /^(Estados|Naciones|Comisiones|Países)/ };
  ]

/// ?Finite bears the tense of the passive: "fue" in "fue aprobada", "ha" in "ha sido aprobada".
pattern tensed(?Be, ?Finite) = [ ?Be { VerbForm = Fin } ]
  conditions = [ ?Finite = ?Be; ]
  or [ ?Finite { lemma = haber  VerbForm = Fin } ~ ?Be { form = sido } ]

/// What follows ?Last cannot be more of the agent, as an apposition or a second name would be.
pattern ends_agent(?Last) = [
  ?Last ~ ?Next {
    form = "."|en|durante|el|para|entre|hace|ayer|hoy|a|bajo|como|desde|mediante|conforme
  }
] or [ ?Last ~ ?Comma { form = "," } ~ ?Next { form = en|para } ]

/// Nothing else in the sentence leans on the subject, and the agent surely ends where the parser says.
pattern plain_passive(?Verb, ?Subject, ?Agent) = [
  ?Verb
  ?Subject
  ?Agent
] conditions = [
  root(?Verb) or ?Saying ccomp-> ?Verb;
  not ?Verb conj|xcomp|ccomp|acl|parataxis|appos-> ?Clause;
  not (?Verb _+-> ?Word and ?Word << first(?Subject)
    and (?Word.upos = VERB|AUX|PRON or ?Word.VerbForm = Part or ?Word.lemma = su));
  not (?Verb << ?Word
    and (?Word.VerbForm = Fin|Ger or ?Word.upos = PRON or ?Word.lemma = su|ser|tras|después|antes));
  not (?Verb << ?Word << first(?Agent) and ?Word.upos = PUNCT|CCONJ|ADJ);
  not ?Verb _-> ?Word { lemma = no|también|tampoco|solo|sólo|él };
  ends_agent(last(?Agent));
]

/// "La ley fue aprobada por el Congreso" becomes "El Congreso aprobó la ley".
Synt<=>Synt activate : voice kind passive
[
  leftside = [
    passive(?Verb, ?Be, ?Agent, ?By)
    ?Verb { lemma in passive_verbs  /^nsubj/-> ?Subject }
    tensed(?Be, ?Finite)
    object_kind(?Verb, ?Subject, ?kind)
    number_of(?Agent, ?number)
  ]
  conditions = [
    free(?Verb);
    ?Finite.Mood = Ind|Cnd;
    last(?Subject) ~ ?Finite;
    first(?Agent) = ?By;
    agent(?Agent);
    movable(?Subject);
    movable(?Agent);
    plain_passive(?Verb, ?Subject, ?Agent);
    ?Subject det|nummod-> ?Determiner or ?Subject.upos = PROPN;
  ]
  rightside = [
    delete word ?By
    delete word ?Be
    attach ?Agent to ?Verb as nsubj
    attach ?Subject to ?Verb as obj
    move ?Agent before word ?Finite
    move ?Subject after word ?Verb
    ?Verb { Gender = Masc  Number = Sing  form = inflect(?Verb)  reworded = yes }
    // In a simple tense the verb takes over the tense of "ser". In a perfect, "haber" agrees with the agent.
    each [
      leftside = [ ?Be { VerbForm = Fin } ]
      rightside = [
        unset ?Verb.Gender, ?Verb.Tense
        ?Verb { VerbForm = Fin  Mood = ?Be.Mood  Tense = ?Be.Tense  Person = 3  Number = ?number
          form = inflect(?Verb)
        }
      ]
    ]
    each [
      leftside = [ ?Be { VerbForm != Fin } ]
      rightside = [ ?Finite { Number = ?number  form = inflect(?Finite) } ]
    ]
    each [
      leftside = [ ?kind <- person ]
      rightside = [
        ?To { form = a  lemma = a  upos = ADP  reworded = yes }
        attach ?To to ?Subject as case
        ?Verb ~ ?To
      ]
    ]
    // The capital passes from the subject to the agent.
    each [
      leftside = [ ?By ~ ?Start ]
      conditions = [ position(first(?Subject)) = 1; ]
      rightside = [ ?Start { form = upper_first(?Start.form) } ]
    ]
    each [
      leftside = [ ?Subject { _-> ?Start { upos != PROPN } } ]
      conditions = [
        position(?Start) = 1;
        not ?Start ~ ?Name { form in names_with_article };
      ]
      rightside = [ ?Start { form = lower_first(?Start.form) } ]
    ]
  ]
]
