// Two things that someone says, joined by "y". The speech verb is said again before the second, with "también".

import "stems.rl"

/// A long second verb of a report has the same subject as the first.
pattern continues(?Said, ?Second, ?And) = [ agree(?Said, ?Second) ]
  conditions = [
    words(?Said .. ?And) >= 4;
    words(?Second) >= 6;
    sure(?Second, $safe);
    not ?Said _+-> ?Only { lemma in limits };
    not negated(?Said);
    not impersonal(?Second);
    not maybe_impersonal(?Second);
    not (?Second _-> ?Opening { upos = NOUN|PROPN|ADV|VERB  form != no } and ?Opening ~~ ?Second);
  ]

/// The subject of a report is short and definite, and can be said again.
pattern lends(?Said, ?Subject) = [
  ?Said nsubj-> ?Subject
  ?Subject ~~ ?Said
] conditions = [
  words(?Subject) <= 6;
  ?Subject.upos = PROPN or first(?Subject) { upos = DET  PronType != Ind  Definite != Ind };
  not ?Subject _+-> ?Mark { upos = PUNCT };
  not ?Subject.quoted;
]

/// The second thing said has its own "que", after the preposition of the first if that has one: "y de que…".
pattern has_own_que(?Said, ?Second, ?And) = [ ?And ~ ?That { form = que } ]
  conditions = [ sure(?Second, $plausible); ]
  or [ ?And ~ ?Preposition { form = de|en } ~ ?That { form = que } ]
  conditions = [
    begins(?Said, ?Same) and ?Same.form = ?Preposition.form or ?Verb { lemma = decir  _-> ?Said };
  ]

/// A condition or an opening phrase of the first thing said may hold for the second: "Dijo que en mayo abrirá y…".
pattern framed_report(?Said) = [ ?Said _+-> ?If ]
  conditions = [ opens_condition(?If); ]
  or [ fronted(?Said, ?Phrase) ]
  conditions = [ ?Phrase.upos != SCONJ|PRON|AUX|ADP; ]

/// With no "que", the second clause is surely still a part of the report: it has the same mood, and is no new speech verb.
pattern still_reported(?Said, ?Second, ?And) = [
  finite(?Said, ?One)
  finite(?Second, ?Other)
] conditions = [
  statement(?Said) and statement(?Second) or ?One.Mood = ?Other.Mood;
  has_subject(?Second)
    or continues(?Said, ?Second, ?And) and (not has_subject(?Said) or lends(?Said, ?Subject));
  sure(?Second, $likely);
  not reporting(?Second);
  not ?Second mark-> ?Own;
  not framed_report(?Said);
]

/// ?That opens what the verb reports: "dijo que", "insistió en que". It is not that of "para que" or "es que".
pattern opens_report(?Verb, ?Said, ?That) = [ ?Verb { lemma != ser } ]
  conditions = [
    report(?Verb, ?Said);
    reporting(?Verb) or ?Verb ~ ?That;
    not ?Preposition { upos = ADP } ~ ?That
      or begins(?Said, ?Preposition) and ?Preposition.form = de|en;
  ]

/// The second verb has neither a subject nor a "que": "Dijo que Ana vendrá y traerá pan".
pattern bare_verb(?Second, ?And) = [ ?Second ]
  conditions = [
    not has_subject(?Second);
    not ?Second mark-> ?Own;
    not ?And ~ ?That { form = que };
  ]

/// "Dijo que vendrá y que traerá pan" becomes "Dijo que vendrá. También dijo que traerá pan."
Synt<=>Synt coordinated_reports : coordination kind object_coordination
[
  leftside = [
    ?Verb _-> ?Said mark-> ?That { form = que }
    ?Second cc-> ?And { form = y }
    repeatable(?Verb, ?Said, ?Second)
  ]
  conditions = [
    opens_report(?Verb, ?Said, ?That);
    not quoted_sentence(?Said);
    first_conjunct(?Said, ?Second);
    not ?Second _-> ?Also { lemma = también };
    has_own_que(?Said, ?Second, ?And) or still_reported(?Said, ?Second, ?And);
    not ?Verb obj-> ?Thing { upos = NOUN } or addressee(?Verb, ?Said, ?Thing);
  ]
  rightside = [
    mark_object(?Verb, ?Said, ?Second, ?And)
    if lends(?Said, ?Subject) and bare_verb(?Second, ?And) [ ?Second carries-> ?Subject ]
  ]
]
