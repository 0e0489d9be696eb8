// Closes a long sentence early, with words that announce its last part: "…en este caso: Si pierde la tarjeta."
// Those words stand just where the part stood, so whatever covered the part still does.

import "limits.rl"
import "find_adjuncts.rl"

/// The phrase begins at ?First, and runs to the end of a long sentence.
pattern closes_sentence(?Phrase, ?First) = [
  ?Head obj|obl|obl:_|nsubj:_|csubj:_|ccomp|xcomp|advcl|acl|acl:relcl|nmod|amod-> ?Phrase
  open_to_frames(?Phrase)
  begins(?Phrase, ?First)
] conditions = [
  last(?Phrase) = last(root_of(?Phrase)) or last(?Phrase) ~ last(root_of(?Phrase)) { upos = PUNCT };
  ?Head ~~ ?First;
  not ?First.bracketed and not ?First.quoted;
]

/// A cut before ?Start leaves two short pieces, each worth its place. The announcement has about three words.
pattern can_announce(?Start) = [
  ?End = last(root_of(?Start))
  sizes(?Start, ?End, ?size, ?rest)
] conditions = [
  ?size >= 8 and ?size <= 25 and ?rest >= 5 and ?rest <= 22;
  tells_deed(?Start);
  root_of(?Start).left_as != announcement and root_of(?Start).framed != example|aside;
  not ?Colon { form = ":"|";" } ~~ ?End;
  ?End.form != ":";
  not ?Word { lemma = siguiente } ~~ ?Start;
  not inside_title(?Start);
  not (?Before ~ ?Start and (?Before.upos = CCONJ or ?Before.form = como|tanto|bien|sea|no));
]

/// "Si" or "cuando" opens a case in which the main clause holds. "Cuando" with an indicative may only say when.
pattern announced_case(?Start) = [ closes_sentence(?Clause, ?Start) ]
  conditions = [
    ?Start.form = si|cuando and label(?Clause) = advcl or ?Start { reading = case|noun_case  form = en };
    ?Start.form != cuando or ?Start.reading = case or next_verb(?Start, ?Verb) and ?Verb.Mood = Sub|Imp;
    ?Head _-> ?Clause and (main_deed(?Head) or root_of(?Head) ccomp|csubj-> ?Head);
    not no_plain_condition(?Start);
    not tells_event(?Start);
    not dates_change(?Start);
    not ?Case { lemma = caso } ~~ ?Start;
    not ?Link { form = aun|que|para|de|por } ~ ?Start;
    not has_second_clause(?Start);
  ]

/// A comma and a main verb follow the condition, which then opens a sentence of its own.
pattern has_second_clause(?Start) = [ ?Start ~~ ?Comma { form = "," } ~ ?Verb { VerbForm = Fin } ]
  conditions = [ not ?Verb ~~ ?And { upos = CCONJ }; ]

/// The phrase says by what means the thing is done.
pattern announced_means(?Start) = [
  closes_sentence(?Phrase, ?Start)
  ?Start { reading = means }
  ?Verb { upos = VERB } _-> ?Phrase
]

/// The verb or adjective calls for that preposition, which stays with it: "consiste en", "están sujetos a".
pattern calls_for(?Head, ?Phrase, ?Preposition) = [ ?Head { upos = VERB|ADJ } _-> ?Phrase ]
  conditions = [
    governs(?Head, ?Preposition) or ?Head ~ ?Preposition and label(?Phrase) = obj;
    ?Preposition.form = a|de|en|con|sobre|contra;
    not ?Preposition .. ?Last in frame_openers or ?Preposition.form = sobre;
    ?Preposition.form != a or ?Head ~ ?Preposition;
  ] or [ ?Head { lemma = derecho } ~ ?Preposition { form = a } ]

/// The reader expects the content of this verb next: it is the main one, or one such as "establecer".
pattern awaits_content(?Head) = [ ?Head ]
  conditions = [
    main_deed(?Head) or ?Head.lemma in listing_verbs;
    not ?Head.lemma in half_auxiliaries;
  ]

/// "Lo siguiente" can stand for the phrase: it is a clause, or names a thing that is no person, place or time.
pattern names_thing(?Phrase) = [ ?Phrase { upos = NOUN } ]
  conditions = [
    not acts(?Phrase) and not time_word(?Phrase) and not law(?Phrase);
    ?Phrase det-> ?Article or ?Phrase.Number = Plur;
    not ?Phrase det-> ?Denial { lemma = ninguno|ningún };
  ] or [ ?Phrase { upos = VERB  VerbForm = Inf } ]
  conditions = [ not finite(?Phrase, ?Verb); ]
  or [ ?Phrase mark-> ?That { form = que } ]
  conditions = [ finite(?Phrase, ?Verb); ]

/// A complement of a verb, which begins at ?Start after any preposition.
pattern closing_complement(?Phrase, ?Start) = [
  closes_sentence(?Phrase, ?Preposition)
  ?Preposition { upos = ADP } ~ ?Start { upos != ADP|PUNCT }
  calls_for(?Head, ?Phrase, ?Preposition)
] conditions = [
  awaits_content(?Head) or ?Head.upos != VERB;
  not repeats(?Preposition);
] or [
  closes_sentence(?Phrase, ?Start)
  ?Head { upos = VERB } obj|ccomp|xcomp-> ?Phrase
] conditions = [
  ?Start.upos = DET|NOUN|NUM|VERB and awaits_content(?Head) or ?Start.form = que and not ?Head.lemma in half_auxiliaries;
  ?Start.VerbForm != Inf or ?Head.lemma in listing_verbs;
  not (?Head obj|ccomp-> ?Other and ?Other != ?Phrase and not ?Other case-> ?Any);
  not (reflexive(?Head) and has_subject(?Head));
  not (?Head.lemma in asserting_verbs and ?Start.form = que and statement(?Phrase));
] or [
  closes_sentence(?Phrase, ?Start)
  ?Head { upos = VERB  VerbForm = Fin  Number = Sing } nsubj|csubj-> ?Phrase
] conditions = [ root(?Head) and reflexive(?Head); ]
or [
  ?Verb .. ?Last in aim_phrases by form|lemma
  ?Last ~ ?Start { VerbForm = Inf }
  ?Phrase = ?Start
] conditions = [ open_to_frames(?Start) and not holds_main_clause(?Start, last(root_of(?Start))); ]

/// A later item has the preposition again, and would not go on from the announcement.
pattern repeats(?Preposition) = [ ?Preposition ~~ ?Link { form = y|o|ni|como|"," } ~ ?Again { upos = ADP } ]
  conditions = [ ?Again.form = ?Preposition.form or ?Link.upos = CCONJ; ]

/// The phrase is the subject of the main verb, or says for whom it holds.
pattern closing_people(?Phrase, ?Start) = [
  closes_sentence(?Phrase, ?Start)
  root_of(?Phrase) { upos = VERB  VerbForm != Part } nsubj-> ?Phrase
] or [
  closes_sentence(?Phrase, ?Preposition)
  ?Preposition { form = a|para|en } ~ ?Start { upos != ADP|PUNCT }
] conditions = [ not repeats(?Preposition); ]

/// The noun has only its article, and the part says what it consists in: "la obligación | de pagar…".
pattern closing_content(?Noun, ?Start) = [
  ?Article { Definite = Def } ~ ?Noun { lemma in content_nouns  Number = Sing } ~ ?Start { form = de }
  closes_sentence(?Phrase, ?Start)
] conditions = [ ?Start ~ ?Next and (?Next.VerbForm = Inf or ?Next.form = que); ]

/// The part is the predicate of "ser", and the subject before it lends its gender and number: "La meta es | la siguiente:".
pattern closing_predicate(?Start, ?reading) = [
  ?Be { lemma = ser  VerbForm = Fin } ~ ?Start
  open_to_frames(?Be)
  subject_of(root_of(?Be), ?Subject)
  gender_of(?Subject, ?gender)
  number_of(?Subject, ?number)
  ?reading <- concat(following_, ?gender, ?number)
] conditions = [
  root(?Be) or root_of(?Be) { upos = NOUN|PROPN|PRON|VERB  VerbForm != Part  cop-> ?Be };
  ?Subject ~~ ?Be and not acts(?Subject) and ?Subject.upos = NOUN;
  ?Subject det-> ?Article { Definite = Def };
  ?Start.VerbForm = Inf or ?Start.Definite = Def or ?Start.form = que;
  not (root_of(?Be) conj|advcl-> ?Later and ?Be ~~ ?Later and finite(?Later, ?Verb));
]

/// The part is what a modal verb asks or allows someone to do: "Deberá | presentar…".
pattern closing_deed(?Start) = [
  modal_of(?Start, ?Modal)
  ?Modal ~ ?Start { VerbForm = Inf  upos = VERB }
  open_to_frames(?Start)
] conditions = [
  root(?Start);
  has_actor(?Start) and not agentless(?Start) and not stative(?Start) and not befalls(?Start);
  not negated(?Start) and not reflexive(?Start);
  not (?Start conj-> ?Later and finite(?Later, ?Verb));
  not (?Clitic { upos = PRON  Case = Acc|Dat } ~ ?Modal);
]

/// The condition is surely that of the main verb, and no other stands before it.
pattern plain_case(?Start) = [ ?Start { form = si|cuando } ]
  conditions = [
    sure_of_main_verb(?Start);
    in_full_sentence(?Start);
    not under_condition(?Start);
    not after_other_clause(?Start);
    not unclear_end(?Start);
    not root_of(?Start).framed and not root_of(?Start).left_as;
  ]

action announce(?Start, ?reading) = [
  only one announcement per root_of(?Start)
  if ?End = last(root_of(?Start)) [
    ?Start { frame = none  reading = ?reading  role = announcement  end-> ?End }
  ]
  if ?Comma { form = "," } ~ ?Start and not closes_aside(?Start) [
    ?Start { place = closing }
  ] else [
    ?Start { place = bare }
  ]
]

/// "Pida otra si pierde la tarjeta" becomes "Pida otra en este caso: Si pierde la tarjeta."
Synt<=>Synt announce_case : kinds priority 1 kind colon
[
  leftside = [ announced_case(?Start) ]
  conditions = [ can_announce(?Start); ]
  rightside = [
    if ?Start ~~ ?Or { form = o } ~ ?Again { form = si|cuando } [
      announce(?Start, these_cases)
    ] else [
      announce(?Start, this_case)
    ]
    if not plain_case(?Start) [ suggest(?Start, announced) ]
  ]
]

/// "Puede pedirla mediante…" becomes "Puede pedirla de esta forma: Mediante…".
Synt<=>Synt announce_means : kinds kind colon
[
  leftside = [ announced_means(?Start) ]
  conditions = [ can_announce(?Start); ]
  rightside = [
    announce(?Start, this_way)
    suggest(?Start, announced)
  ]
]

/// "Tiene la obligación de pagar…" becomes "Tiene la siguiente obligación: Pagar…".
Synt<=>Synt announce_content : kinds priority -3 kind colon
[
  leftside = [ closing_content(?Noun, ?Start) ]
  conditions = [ can_announce(?Start); ]
  rightside = [
    announce(?Start, content)
    ?Start { announcer-> ?Noun }
    suggest(?Start, announced)
  ]
]

/// "La meta del plan es reducir…" becomes "La meta del plan es la siguiente: Reducir…".
Synt<=>Synt announce_predicate : kinds priority -4 kind colon
[
  leftside = [ closing_predicate(?Start, ?reading) ]
  conditions = [ can_announce(?Start); ]
  rightside = [
    announce(?Start, ?reading)
    suggest(?Start, announced)
  ]
]

/// "Podrán pedirla los vecinos que…" becomes "Podrán pedirla las siguientes personas: Los vecinos que…".
Synt<=>Synt announce_people : kinds priority -5 kind colon
[
  leftside = [ closing_people(?Phrase, ?Start) ]
  conditions = [
    person(?Phrase) and number_of(?Phrase, Plur) or ?Phrase.form = quienes or ?Start.form = quienes;
    not ?Phrase conj-> ?Other or person(?Other);
    ?Phrase.lemma != persona;
    not ?Start ~~ ?Both { form = tanto };
    can_announce(?Start);
  ]
  rightside = [
    announce(?Start, these_people)
    suggest(?Start, announced)
  ]
]

/// "La ley tiene por objeto regular…" becomes "La ley tiene por objeto lo siguiente: Regular…".
Synt<=>Synt announce_complement : kinds priority -6 kind colon
[
  leftside = [ closing_complement(?Phrase, ?Start) ]
  conditions = [
    names_thing(?Phrase);
    can_announce(?Start);
  ]
  rightside = [
    announce(?Start, following)
    suggest(?Start, announced)
  ]
]

/// "El titular deberá presentar…" becomes "El titular deberá hacer lo siguiente: Presentar…".
Synt<=>Synt announce_deed : kinds priority -7 kind colon
[
  leftside = [ closing_deed(?Start) ]
  conditions = [ can_announce(?Start); ]
  rightside = [
    announce(?Start, deed)
    suggest(?Start, announced)
  ]
]
