// Verbs of speech become "decir".
import "words.rl"

/// A clause in the indicative or the conditional. A subjunctive would make "decir" an order.
pattern statement(?Clause) = [ ?Clause { Mood = Ind|Cnd } ]
  or [ ?Clause { /^aux|^cop/-> ?Auxiliary { Mood = Ind|Cnd } } ]

/// ?Verb reports words: "afirmó que irá", "«iré», afirmó", "según afirmó".
pattern reports(?Verb) = [ ?Verb { ccomp-> ?Clause { mark-> ?That { form = que } } } << ?That ]
  conditions = [
    statement(?Clause);
    not ?Other { upos = ADP } ~ ?That or governed(?Verb, ?Preposition, ?That);
    not ?Lo { lemma = el|él } ~ ?That;
  ] or [ ?Close { closes = quote } ~ ?Comma { form = "," } ~ ?Verb ]
  conditions = [ not ?Verb { ccomp|xcomp-> ?Clause } << ?Clause; ]
  or [ ?Verb ~ ?Colon { form = ":" } ~ ?Open { opens = quote } ]
  or [ ?As { form = según|Según } ~ ?Verb ]
  or [ ?As { form = según|Según } ~ ?Have { lemma = haber } ~ ?Verb ]

/// The preposition of "informó de que" and "insistió en que", which "decir" does not take.
pattern governed(?Verb, ?Preposition, ?That) = [
  ?Verb { lemma = informar|advertir } << ?Preposition { form = de }
  ?Preposition ~ ?That { form = que }
] or [
  ?Verb { lemma = insistir } << ?Preposition { form = en }
  ?Preposition ~ ?That { form = que }
]

/// One who can speak. In "el humo indica que hay fuego", nobody does.
pattern speaker(?S) = [ actor(?S) ]
  or [ ?S { upos = PROPN } ]
  or [ ?S { lemma in sources } ]
  or [ ?S { form = /^(?i)(yo|él|ella|ellos|ellas|usted|ustedes|quien|quienes)$/ } ]

/// The subject of ?Verb can speak. A verb with none must be in a past tense, or follow a quotation.
pattern spoken(?Verb) = [
  ?Verb { nsubj-> ?Subject }
  speaker(?Subject)
] or [
  ?Noun { /^acl/-> ?Verb { nsubj-> ?Who { form = que } } }
  speaker(?Noun)
] or [
  ?First { nsubj-> ?Subject  conj-> ?Verb }
  speaker(?Subject)
] conditions = [ not ?Verb nsubj-> ?Own; ]
  or [ ?Verb ]
  conditions = [
    not ?Verb nsubj-> ?Subject;
    not ?First { conj-> ?Verb  nsubj-> ?Subject };
    ?Verb.Tense = Past or ?Close { closes = quote } << ?Verb;
  ]

/// Where "decir" could stand for ?Verb.
pattern says(?Verb) = [ ?Verb { upos = VERB } ]
  conditions = [
    free(?Verb);
    ?Verb.Mood = Ind or ?Verb { VerbForm = Part  aux-> ?Have { lemma = haber } };
    not ?Verb /^aux/-> ?Be { lemma = ser|estar };
    well_read(?Verb);
    reports(?Verb);
    spoken(?Verb);
    not ?Verb _-> ?Self { form = se|Se };
    not (?Verb obj-> ?Object { upos = NOUN|PROPN } and not ?Object case-> ?To { lemma = a|en });
    ?Verb.lemma != informar or not ?Verb { obj|obl-> ?Topic { case-> ?About { lemma = de } } };
    not ?Verb ~ ?And { upos = CCONJ } ~ ?Next { upos = VERB };
    not ?Earlier { upos = VERB } ~ ?And { upos = CCONJ } ~ ?Verb;
    ?Verb.lemma != declarar
      or not (?Court { upos = NOUN|PROPN } and lower(?Court.lemma) in court_words);
  ]

/// Makes ?Verb "decir", in the same tense.
action say(?Verb) = [
  ?Verb { lemma = decir  form = cased_like(inflect(?Verb), ?Verb.form)  reworded = yes }
  each [
    leftside = [
      ?Verb { ccomp-> ?Clause { mark-> ?That } }
      governed(?Verb, ?Preposition, ?That)
    ]
    rightside = [ delete word ?Preposition ]
  ]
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
