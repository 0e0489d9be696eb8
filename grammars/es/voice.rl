// A passive that names its agent becomes active. This runs in each pass, so it also sees the sentences that a split has made.
grammar voice : copy

import "../common/patterns.rl"
import "wording/passives.rl"

/// A phrase that can move whole: short, and with no clause, comma, adjunct or quantifier in it.
pattern movable(?Noun) = [ ?Noun { upos = NOUN|PROPN } ]
  conditions = [
    words(?Noun) <= 12;
    not ?Noun _+-> ?Word { upos = VERB|AUX|PUNCT|PRON };
    not ?Noun _+-> ?Word { upos = ADP  lemma != de|por };
    not ?Noun _+-> ?Word { lemma = ninguno|cada|todo|ni|o|cualquiera|mismo|propio|su|solo|sólo };
  ]

/// A name, or a noun with a determiner. A bare noun makes a poor subject.
pattern determined(?Noun) = [ ?Noun { upos = PROPN } ]
  or [ ?Noun { det|nummod-> ?Determiner } ]

/// What follows ?Agent cannot be more of it, as an apposition or a second name would be.
pattern ends(?Agent) = [ last(?Agent) ~ ?Next { form in after_agent } ]
  or [ last(?Agent) ~ ?Comma { form = "," } ~ ?Next { form = en|para } ]

/// A word that may lean on the subject: a pronoun, "su", or a verb with no subject of its own.
pattern leans(?W) = [ ?W { upos = PRON } ]
  or [ ?W { lemma = su|tras } ]
  or [ ?W { VerbForm = Fin|Ger } ]

/// ?Subject has the capital of a sentence: it opens one, or follows a heading such as "Nota:".
pattern has_capital(?Subject) = [ ?Subject ]
  conditions = [
    opens_sentence(first(?Subject))
      or first(?Subject) { upos != PROPN  form = /^\p{Lu}/ }
        and not (first(?Subject) ~ ?Name and ?Name.form in names_with_article);
  ]

/// The capital passes from ?Subject to the word after ?By.
action pass_capital(?Subject, ?By) = [
  each [
    leftside = [ ?By ~ ?Start ]
    conditions = [
      has_capital(?Subject);
      not case_sensitive(?Start);
    ]
    rightside = [ ?Start { form = upper_first(?Start.form) } ]
  ]
  each [
    leftside = [ ?Subject { _+-> ?Start } ]
    conditions = [
      ?Start = first(?Subject);
      has_capital(?Subject);
      not case_sensitive(?Start);
      not ?Start ~ ?Name { form in names_with_article };
    ]
    rightside = [ ?Start { form = lower_first(?Start.form) } ]
  ]
]

/// "La ley fue aprobada por el Congreso" becomes "El Congreso aprobó la ley".
Synt<=>Synt activate : voice kind passive
[
  leftside = [
    passive(?Verb, ?Be, ?Agent, ?By)
    ?Verb { /^nsubj/-> ?Subject }
    tensed(?Be, ?Finite)
    object_kind(?Verb, ?Subject, ?kind)
    agent_number(?Agent, ?number)
  ]
  conditions = [
    convertible(?Verb, ?Agent, ?By);
    root(?Verb) or ?Saying ccomp-> ?Verb;
    last(?Subject) ~ ?Finite;
    determined(?Subject);
    determined(?Agent);
    movable(?Subject);
    movable(?Agent);
    ends(?Agent);
    not (?Verb _+-> ?Word and ?Word != ?Finite and leans(?Word));
    not (?Verb advcl-> ?Clause and ?Clause ~~ ?Subject);
  ]
  rightside = [
    make_active(?Verb, ?Be, ?Finite, ?Agent, ?By, ?number)
    attach ?Subject to ?Verb as obj
    move ?Agent before word ?Finite
    move ?Subject after word ?Verb
    pass_capital(?Subject, ?By)
    if ?kind = person [
      ?To { form = a  lemma = a  upos = ADP }
      attach ?To to ?Subject as case
      ?Verb ~ ?To
      if ?Article = first(?Subject) and ?Article.form = el|El
        and not ?Article ~ ?Name { form in names_with_article } [ fuse ?To ?Article as al ]
    ]
  ]
]

/// "la ley que fue aprobada por el Congreso" becomes "la ley que aprobó el Congreso". No word moves.
/// A person would be taken for the one who acts, so the noun must be a thing.
Synt<=>Synt activate_relative : voice kind passive
[
  leftside = [
    passive(?Verb, ?Be, ?Agent, ?By)
    tensed(?Be, ?Finite)
    ?Noun { /^acl/-> ?Verb { _-> ?Which { form = que } } }
    agent_number(?Agent, ?number)
  ]
  conditions = [
    convertible(?Verb, ?Agent, ?By);
    ?Which ~ ?Finite;
    not ?Word { upos = ADP|DET } ~ ?Which;
    object_kind(?Verb, ?Noun, thing);
    not ?Noun.lemma in bodies;
  ]
  rightside = [
    make_active(?Verb, ?Be, ?Finite, ?Agent, ?By, ?number)
    attach ?Which to ?Verb as obj
  ]
]
