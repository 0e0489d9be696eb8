// Verbs of speech become "decir".
import "words.rl"

/// A clause in the indicative or the conditional. A subjunctive would make "decir" an order.
pattern statement(?Clause) = [ ?Clause { Mood = Ind|Cnd } ]
  or [ ?Clause { /^aux|^cop/-> ?Auxiliary { Mood = Ind|Cnd } } ]

/// ?Verb reports words: "afirmó que irá", "«iré», afirmó", "según afirmó".
pattern reports(?Verb) = [ ?Verb { ccomp-> ?Clause { _-> ?That { form = que } } } << ?That ]
  conditions = [
    statement(?Clause);
    not ?Other { upos = ADP|DET|PRON } ~ ?That or governed(?Verb, ?Preposition);
  ] or [ follows(?Verb, ?words) ]
  conditions = [ ?words = /^["»”] ,$|^según ha(n|bían?)?$/; ]
  or [ precedes(?Verb, ?words) ]
  conditions = [ ?words = /^: ["«“]$/; ]
  or [ ?Before { form = según|Según|"—" } ~ ?Verb ]

/// The preposition of "informó de que" and "insistió en que", which "decir" does not take.
pattern governed(?Verb, ?Preposition) = [
  ?Verb { ccomp-> ?Clause { _-> ?That } }
  ?Preposition ~ ?That { form = que }
] conditions = [
  ?Preposition.form = reporting_verbs::(?Verb.lemma).preposition;
  not ?Verb << ?Earlier { form = que } << ?That;
]

/// One who can speak. In "el humo indica que hay fuego", nobody does.
pattern speaker(?S) = [ actor(?S) ]
  or [ ?S { upos = PROPN } ]
  or [ ?S { lemma in sources } ]
  or [ ?S { form = /^(?i)(yo|él|ella|ellos|ellas|usted|ustedes|quien|quienes)$/ } ]

/// The subject of ?Verb: its own, the noun that its "que" stands for, or that of the verb that it is coordinated with.
pattern subject_of(?Verb, ?S) = [ ?Verb { nsubj-> ?S } ]
  or [ ?S { _-> ?Verb { nsubj-> ?Who { form = que } } } ]
  or [ ?First { nsubj-> ?S  conj-> ?Verb } ]
  conditions = [ not ?Verb nsubj-> ?Own; ]

/// The subject of ?Verb can speak. A verb with none must be in a past tense, or follow a quotation.
pattern spoken(?Verb) = [
  subject_of(?Verb, ?Subject)
  speaker(?Subject)
] or [ ?Verb ]
  conditions = [
    not subject_of(?Verb, ?Subject);
    ?Verb.Tense = Past or ?Close { closes = quote } << ?Verb;
  ]

/// "Se declaró culpable".
pattern has_se(?Verb) = [ ?Verb _-> ?Self { form = se|Se } ]

/// "Según explicó el plan" has an object, which "decir" could not take.
pattern has_noun_object(?Verb) = [ ?Verb obj-> ?Object { upos = NOUN } ]
  conditions = [ not ?Object case-> ?To; ]

/// Two verbs side by side mean two things: "afirmó y repitió que irá".
pattern in_pair_of_verbs(?Verb) = [ ?Verb ~ ?And { upos = CCONJ } ~ ?Next { upos = VERB } ]
  or [ ?Earlier { upos = VERB } ~ ?And { upos = CCONJ } ~ ?Verb ]

/// A preposition would be left over: "informó sobre el plan", "informó de que irá y de su horario".
pattern leaves_preposition(?Verb) = [ ?Verb ~ ?About { form = de|sobre } ]
  conditions = [ not governed(?Verb, ?About); ]
  or [ ?Verb << ?Joiner { upos = CCONJ } ~ ?Again ]
  conditions = [ ?Again.form = reporting_verbs::(?Verb.lemma).preposition; ]

/// "Declaró ante el juez que no estaba".
pattern testifies(?Verb) = [
  ?Verb { lemma = declarar }
  ?Court { upos = NOUN|PROPN }
] conditions = [ lower(?Court.lemma) in court_words; ]

/// "Así usted asegura que el niño come" is "makes sure".
pattern makes_sure(?Verb) = [
  ?Verb { lemma = asegurar  Tense = Pres|Fut  nsubj-> ?You { lemma = usted|tú } }
] or [ ?Verb { lemma = asegurar  nsubj-> ?Text } ]
  conditions = [ lower(?Text.lemma) in legal_texts; ]

/// Where "decir" could stand for ?Verb.
pattern says(?Verb) = [ ?Verb ]
  conditions = [
    free(?Verb);
    ?Verb.Mood = Ind or ?Have { lemma = haber } ~ ?Verb;
    well_read(?Verb);
    reports(?Verb);
    spoken(?Verb);
    not has_se(?Verb);
    not has_noun_object(?Verb);
    not in_pair_of_verbs(?Verb);
    not leaves_preposition(?Verb);
    not testifies(?Verb);
    not makes_sure(?Verb);
  ]

/// Makes ?Verb "decir", in the same tense.
action say(?Verb) = [
  ?Verb { lemma = decir  form = cased_like(inflect(?Verb), ?Verb.form)  reworded = yes }
  each [ leftside = [ governed(?Verb, ?Preposition) ]  rightside = [ delete word ?Preposition ] ]
]

/// "Afirmó que irá" becomes "Dijo que irá".
Synt<=>Synt neutral_verb : reporting kind reporting_verb
[
  leftside = [
    ?Verb { lemma in reporting_verbs }
    says(?Verb)
  ]
  conditions = [ reporting_verbs::(?Verb.lemma).tone = neutral; ]
  rightside = [ say(?Verb) ]
]

/// "Advirtió de que lloverá" becomes "Dijo que lloverá".
Synt<=>Synt loaded_verb : reporting kind loaded_reporting_verb
[
  leftside = [
    ?Verb { lemma in reporting_verbs }
    says(?Verb)
  ]
  conditions = [ reporting_verbs::(?Verb.lemma).tone = loaded; ]
  rightside = [ say(?Verb) ]
]
