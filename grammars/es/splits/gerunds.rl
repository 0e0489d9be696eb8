// Gerunds that tell of a further event. Those that tell how something was done stay.

import "nouns.rl"

/// A second gerund follows that the parser did not join to the first, and would stay a gerund: "causando daños y dejando…".
pattern strands_gerund(?Clause, ?Gerund) = [
  ?Gerund ~~ ?And { upos = CCONJ } ~ ?Next { VerbForm = Ger }
] conditions = [ not ?Clause conj-> ?Next; ]

/// A gerund takes the tense of the main verb. After a perfect, such as "ha subido", that is the past.
pattern gerund_tense(?Root, ?tense) = [ main_tense(?Root, ?tense) ]
  conditions = [ not ?Root aux-> ?Have { lemma = haber }; ]
  or [
    ?Root aux-> ?Have { lemma = haber  Tense = Pres|Imp }
    ?tense <- Past
  ]

/// The gerund follows the main verb, and no other finite verb. The parser may hang it on an infinitive or a noun between them.
pattern follows_main_verb(?Root, ?Clause) = [ ?Root advcl-> ?Clause ]
  or [
    ?Head advcl|acl|xcomp-> ?Clause
    ?Root = root_of(?Head)
    ?Root ~~ ?Head
  ] conditions = [ not ?Root ~~ ?Verb { VerbForm = Fin } ~~ ?Clause; ]

/// The parser is sure that the gerund belongs to the main verb, and a comma sets it off.
pattern sure_gerund(?Clause) = [ root_of(?Clause) advcl-> ?Clause ]
  conditions = [
    sure(?Clause, $safe);
    after_comma(?Clause, ?Start);
  ]

/// With no comma, the gerund tells of a result or a deed, and the main verb has its complement: "dio un golpe derrocando al rey".
pattern follows_full_clause(?Root, ?Gerund) = [ ?Before { upos = NOUN|PROPN|ADJ } ~ ?Gerund ]
  conditions = [
    gerunds::(?Gerund.lemma).tells = result
      or gerunds::(?Gerund.lemma).tells = deed and main_tense(?Root, Past);
    not ?Root aux-> ?Have;
    words(?Root .. ?Gerund) >= 5;
    words(?Gerund) >= 6;
  ]

/// A gerund that ends a statement.
pattern closing_gerund(?Root, ?Clause, ?Gerund, ?End, ?tense) = [
  ?Gerund { VerbForm = Ger }
  ?Clause cop|aux|aux:pass*-> ?Gerund
  follows_main_verb(?Root, ?Clause)
  closed_by(?Clause, ?End)
  ?End { form = "." }
  gerund_tense(?Root, ?tense)
] conditions = [
  ?Comma { form = "," } ~ ?Gerund or follows_full_clause(?Root, ?Gerund);
  not ?End ~~ ?Later { upos != PUNCT };
  main_clause(?Root);
  sure_gerund(?Clause) or worth_asking(?Clause);
  not ?Gerund ~ ?Me { form = me|te|nos|os };
  not reports_before(?Root, ?Gerund);
  not condition_in(?Root, ?Word) or in_long_sentence(?Root);
  not strands_gerund(?Clause, ?Gerund);
]

/// The main clause tells what happens, with no negation or modal verb that would cover the gerund too.
pattern plainly_stated(?Root) = [ ?Root ]
  conditions = [
    not negated(?Root);
    not ?Root aux-> ?Auxiliary { lemma != ser|haber };
  ]

/// The gerund becomes a finite verb of that tense and number.
action mark_gerund(?Clause, ?Gerund, ?End, ?tense, ?number) = [
  mark_part(?Clause, gerund, ?Gerund, ?End)
  ?Clause { tense = ?tense  number = ?number }
  if not sure_gerund(?Clause) [ doubt attachment ]
  if condition_in(?Clause, ?Word) [ doubt shared_condition ]
]

/// "El río se desbordó, causando daños" becomes "El río se desbordó. Esto causó daños."
Synt<=>Synt gerund_of_result : gerunds kind gerund
[
  leftside = [ closing_gerund(?Root, ?Clause, ?Gerund, ?End, ?tense) ]
  conditions = [
    gerunds::(?Gerund.lemma).tells = result;
    plainly_stated(?Root);
    not has_subject(?Clause);
    not reflexive(?Clause);
  ]
  rightside = [
    mark_gerund(?Clause, ?Gerund, ?End, ?tense, Sing)
    ?Clause { connective = this }
  ]
]

/// The gerund tells what the subject did next, or what was done to it: "siendo detenido".
pattern sequel(?Root, ?Clause, ?Gerund) = [ ?Root ]
  conditions = [
    gerunds::(?Gerund.lemma).tells = change;
    // In "fueron destruidas, dejando a muchos sin casa", it is the event that leaves them so.
    ?Gerund.lemma != dejar or ?Root.VerbForm != Part;
  ] or [ ?Root ]
  conditions = [
    gerunds::(?Gerund.lemma).tells = deed;
    has_actor(?Root);
  ] or [ ?Gerund { upos = VERB } ]
  conditions = [
    not ?Gerund.lemma in gerunds;
    main_tense(?Root, Past);
    has_actor(?Root);
    not ?Root aux|cop-> ?Be;
    words(?Clause) >= 6;
  ] or [ ?Gerund { lemma = ser } ~ ?Clause { VerbForm = Part } ]
  conditions = [
    main_tense(?Root, Past);
    not ?Root obj-> ?Object { upos = NOUN|PRON } or not has_subject(?Root);
    finite(?Root, ?Verb) and ?Verb.Number = ?Clause.Number;
  ]

/// The "se" of the gerund may be passive, with a subject of its own: "vendiéndose las casas".
pattern passive_gerund(?Clause) = [ maybe_impersonal(?Clause) ]
  or [
    reflexive(?Clause)
    ?Clause obj-> ?Own { upos = NOUN } det-> ?Article
  ] conditions = [ not ?Own case-> ?Preposition; ]

/// The main verb names no one who acts: "Se abrió el plazo".
pattern passive_with_se(?Root) = [
  reflexive(?Root)
  subject_follows(?Root, ?Patient)
] conditions = [ not acts(?Patient); ]

/// "El club ganó la final, logrando su primer título" becomes "… El club logró su primer título."
Synt<=>Synt gerund_of_sequel : gerunds kind gerund
[
  leftside = [
    closing_gerund(?Root, ?Clause, ?Gerund, ?End, ?tense)
    finite(?Root, ?Verb)
    ?Verb { Person = 3 }
  ]
  conditions = [
    ?Root advcl-> ?Clause;
    sequel(?Root, ?Clause, ?Gerund);
    plainly_stated(?Root);
    not has_subject(?Clause);
    not impersonal(?Root);
    not passive_gerund(?Clause);
    not passive_with_se(?Root);
  ]
  rightside = [
    mark_gerund(?Clause, ?Gerund, ?End, ?tense, ?Verb.Number)
    each [
      leftside = [ subject_of(?Root, ?Subject) ]
      rightside = [
        borrow_subject(?Clause, ?Subject)
        ?Clause { optional = yes }
      ]
    ]
  ]
]

/// "Tiene tres ríos, siendo el Ebro el mayor" becomes "Tiene tres ríos. El Ebro es el mayor."
Synt<=>Synt gerund_with_subject : gerunds kind gerund
[
  leftside = [
    closing_gerund(?Root, ?Clause, ?Gerund, ?End, ?tense)
    ?Gerund { lemma = ser } ~ first(?Subject)
    ?Clause nsubj-> ?Subject
    number_of(?Subject, ?number)
  ]
  conditions = [
    plainly_stated(?Root) or in_long_sentence(?Root);
    sure(?Subject, $likely);
    not ?Subject conj-> ?Other;
  ]
  rightside = [
    mark_gerund(?Clause, ?Gerund, ?End, ?tense, ?number)
    ?Clause { inverted = yes }
    if not plainly_stated(?Root) [ doubt shared_phrase ]
  ]
]

/// What follows the gerund is its subject. After "se" or a verb that brings something on stage, the parser may call it an object.
pattern late_subject(?Gerund, ?Subject) = [
  ?Gerund nsubj|obj-> ?Subject { upos = NOUN|PROPN }
  ?Gerund ~~ ?Subject
] conditions = [
  gerunds::(?Gerund.lemma).tells = presence
    or reflexive(?Gerund) and not ?Gerund.lemma in pronominal
      and ?Gerund.lemma != llevar|adjudicar|ganar|anotar|asegurar and ?Root advcl-> ?Gerund
      and (reflexive(?Root) or not has_actor(?Root) or main_tense(?Root, Fut))
    or label(?Subject) = nsubj and sure(?Subject, $likely);
  not ?Subject case-> ?Preposition;
]

/// "Hubo protestas, registrándose dos heridos" becomes "Hubo protestas. Se registraron dos heridos."
/// So does "siendo nulo todo pacto" become "Es nulo todo pacto".
Synt<=>Synt gerund_before_subject : gerunds priority 1 kind gerund
[
  leftside = [
    closing_gerund(?Root, ?Clause, ?Gerund, ?End, ?tense)
    late_subject(?Clause, ?Subject)
    subject_number(?Subject, ?number)
  ]
  conditions = [
    ?Gerund = ?Clause or ?Gerund { lemma = ser|estar } ~ ?Clause;
    plainly_stated(?Root) or in_long_sentence(?Root);
  ]
  rightside = [
    mark_gerund(?Clause, ?Gerund, ?End, ?tense, ?number)
    if not plainly_stated(?Root) [ doubt shared_phrase ]
  ]
]

/// In a long sentence, any other gerund that does not tell how is suggested: "Abre el plazo, primando a…" gives "Además, prima…".
Synt<=>Synt gerund_in_doubt : gerunds priority -1 kind gerund
[
  leftside = [
    closing_gerund(?Root, ?Gerund, ?Gerund, ?End, ?tense)
    finite(?Root, ?Verb)
    ?Verb { Person = 3 }
  ]
  conditions = [
    worth_asking(?Gerund);
    ?Root advcl-> ?Gerund;
    plainly_stated(?Root);
    gerunds::(?Gerund.lemma).tells != manner;
    not has_subject(?Gerund);
    not sequel(?Root, ?Gerund, ?Gerund) and gerunds::(?Gerund.lemma).tells != result;
    not reflexive(?Gerund) or ?Gerund.lemma in pronominal and has_subject(?Root);
    not maybe_impersonal(?Root) and not impersonal(?Root) and not ?Root _-> ?Be { lemma = ser };
    words(?Gerund) >= 6;
  ]
  rightside = [
    mark_gerund(?Gerund, ?Gerund, ?End, ?tense, ?Verb.Number)
    ?Gerund { connective = besides }
    doubt unsaid_subject
  ]
]
