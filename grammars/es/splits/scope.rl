// What stands over two joined clauses, and so must be said again or must keep them together.
// It ends with the doubts about a join.

import "clauses.rl"

/// A phrase before the verb, other than its subject or a link to the text before.
pattern fronted(?Clause, ?Phrase) = [ ?Clause _-> ?Phrase { lemma != y|pero } ]
  conditions = [
    label(?Phrase) != nsubj|nsubj:pass|csubj|cc|punct;
    finite(?Clause, ?Verb) and ?Phrase ~~ ?Verb;
    not ?Phrase.lemma in addresses or ?Phrase case-> ?Preposition;
    not replace(lower(text(?Phrase)), /^(?:y |pero )?[, ]*(.*?)[, ]*$/, "$1") in text_links;
  ]

/// A time or a place.
pattern setting(?Phrase) = [ time_word(?Phrase) ]
  or [ ?Phrase case-> ?In { lemma in setting_words } ]
  or [ ?Phrase { lemma = allí|aquí } ]

/// A phrase that can open a sentence as it is.
pattern repeatable_opening(?Phrase) = [ first(?Phrase) { form != "," } ]
  conditions = [ words(?Phrase) <= 9; ]

/// An opening phrase that the second clause can do without. It tells in what role, after what or despite what:
/// "como directora", "tras ganar la copa", "nacida en Lugo".
pattern circumstance(?Phrase) = [ ?Phrase case|mark-> ?Word { lemma = como|pese|ante|junto } ]
  or [ begins(?Phrase, ?Start) ]
  conditions = [ ?Start .. ?Last in backgrounds; ]

/// An opening phrase that cannot be said again, and that the second clause cannot do without:
/// a clause, a hedge such as "a veces", a point of view, an exception, or a long phrase.
pattern frame(?Phrase) = [ finite(?Phrase, ?Verb) ]
  conditions = [ ?Phrase.lemma != hacer; ]
  or [ ?Phrase { upos = SCONJ } ]
  or [ ?Phrase ]
  conditions = [
    label(?Phrase) = advmod|obl;
    not setting(?Phrase);
  ] or [ ?Phrase { VerbForm = Inf } ]
  or [ ?Phrase ]
  conditions = [
    not repeatable_opening(?Phrase);
    time_word(?Phrase) or not (?Verb { nsubj-> ?Subject  _-> ?Phrase } and ?Subject ~~ ?Phrase);
  ]

/// A word belongs to the verb of a clause, or to one of that verb's complements.
pattern hedges(?Clause, ?Word) = [ ?Clause _-> ?Word ]
  or [ ?Clause nsubj|nsubj:pass|obj|obl|advcl|xcomp-> ?Phrase _-> ?Word ]
  or [ ?Clause xcomp|obj-> ?Complement advcl|acl-> ?Condition mark-> ?Word ]

/// In a story, the second clause leaves the frame of the first: it opens with a time or a place of its own.
/// And after "cuando llegó", two past events follow one another.
pattern moves_on(?First, ?Second) = [ ?Second _-> ?When ]
  conditions = [
    ?When ~~ ?Second;
    setting(?When);
    finite(?First, ?Verb) and ?Verb.Tense = Past;
  ] or [
    ?First { Tense = Past  _-> ?Event { Tense = Past  _-> ?When { lemma = cuando } } }
    ?Second { Tense = Past }
  ] conditions = [ ?Event ~~ ?First; ]

/// The condition opens the second clause, and so is its own: "y, si llueve, se queda".
pattern own_condition(?Second, ?Word) = [ ?Second _+-> ?Word ]
  conditions = [ ?Word ~~ ?Second; ]

/// The condition stands in a clause that describes a noun or is reported, and so limits only that: "las ayudas que se piden si llueve".
pattern inside_other_clause(?Word) = [
  ?Noun { upos = NOUN|PROPN } acl|acl:relcl-> ?Clause _+-> ?Word
] conditions = [ ?Clause _-> ?Pronoun { PronType = Rel } and ?Pronoun ~~ ?Word; ]
  or [ ?Verb ccomp-> ?Said _+-> ?Word ]
  conditions = [ ?Said ~~ ?Word; ]

/// A condition on either clause may hold for both: "Toma el jarabe y llama al médico si tiene fiebre".
pattern shared_condition(?First, ?Second, ?Word) = [ condition_in(?First, ?Word) ]
  conditions = [
    not own_condition(?Second, ?Word);
    not inside_other_clause(?Word);
  ]

/// The sentence opens with its only condition, for which "en ese caso" can stand: "Si llueve, …".
pattern opens_with_supposition(?First, ?Second) = [ shared_condition(?First, ?Second, ?Word) ]
  conditions = [
    ?Word ~~ ?Comma { form = "," } ~~ ?First;
    fronted(?First, ?Phrase) and begins(?Phrase, ?Word);
    ?Word.lemma = cuando
      or ?Word .. ?Last in condition_phrases as ?phrase and condition_phrases::(?phrase).supposes;
    count(condition_in(?First, ?Any)) = 1;
  ]

/// The only condition closes the first of two orders, and "en ese caso" carries it on: "Avise si sangra y tape la herida".
pattern closes_with_supposition(?First, ?Second) = [ shared_condition(?First, ?Second, ?Word) ]
  conditions = [
    ?First ~~ ?Word { lemma = si } ~~ ?Second;
    imperative_clause(?First);
    not after_comma(?Second, ?Start);
    count(condition_in(?First, ?Any)) = 1;
  ]

/// "En ese caso" can say the condition again.
pattern under_supposition(?First, ?Second) = [ opens_with_supposition(?First, ?Second) ]
  or [ closes_with_supposition(?First, ?Second) ]

/// "En ese caso" surely points to the opening "si": nothing is denied, and the second clause has no opening of its own.
pattern plainly_supposed(?First, ?Second) = [ opens_with_supposition(?First, ?Second) ]
  conditions = [
    in_long_sentence(?Second);
    first(?First).lemma != cuando;
    not negated(?First);
    not (fronted(?Second, ?Phrase) and ?Phrase.upos != PRON|AUX);
  ]

/// A condition is likely to be that of one clause only. It closes the first before ", y", or it closes a second clause
/// that has its own subject, or a comma and its own modal verb, or that stands far from the first verb.
pattern condition_of_one(?First, ?Second, ?Word) = [
  ?First ~~ ?Word ~~ ?Comma { form = "," } ~ ?And { form = $and } ~~ ?Second
] or [ ?Second ~~ ?Word ]
  conditions = [
    has_subject(?Second)
      or ?Second aux-> ?Modal { lemma = poder|deber } and after_comma(?Second, ?Start)
      or words(?First .. ?Second) >= 14 and not ?Comma { form = "," } ~ ?Word;
  ]

/// A condition would cover less than it did, however the sentence is cut.
pattern bound_by_condition(?First, ?Second) = [ shared_condition(?First, ?Second, ?Word) ]
  conditions = [ not condition_of_one(?First, ?Second, ?Word); ]

/// A doubt or a limit on the first clause may hold for the second: "Quizá llega hoy y se queda".
/// After the verb, "solo" limits only the words that follow it.
pattern shares_limit(?First) = [
  hedges(?First, ?Word)
  ?Word { lemma in limits }
] conditions = [ ?Word ~~ ?First or ?Word.lemma != solo|sólo|solamente|únicamente; ]

/// A purpose after a comma may be that of both: "Cortó la calle y desvió el tráfico, para asfaltarla".
pattern shares_purpose(?Second) = [ ?Second ~~ ?Purpose { mark-> ?To { lemma = para } } ]
  conditions = [ ?Second advcl-> ?Purpose and after_comma(?Purpose, ?To); ]

/// The opening time would be another if it were said again: "Un año después Ana se fue y Luis volvió".
pattern shares_unrepeatable_time(?First, ?Second) = [ fronted(?First, ?When) ]
  conditions = [
    time_word(?When) and ?When _*-> ?Word { lemma in unrepeatable };
    has_subject(?Second) and not dated(?Second);
  ]

/// The subject names no one in particular, so the second sentence could not point to it: "Nadie vino y pagó", "Quien llega paga".
pattern quantified_subject(?First) = [ ?First csubj-> ?Whoever ]
  conditions = [ ?Whoever ~~ ?First or ?Whoever _-> ?Who { PronType = Rel }; ]
  or [
    subject_of(?First, ?Subject)
    ?Subject det*-> ?Few { lemma in quantifiers }
  ] // "No todos tienen fiebre y…"
  or [ ?Not { lemma = no } ~ ?All { lemma = todo } ~~ ?First ]

/// An opening phrase holds for both, and cannot be said again: "A veces llueve y hace frío".
pattern shares_frame(?First, ?Second) = [ fronted(?First, ?Phrase) ]
  conditions = [
    frame(?Phrase);
    not circumstance(?Phrase) or finite(?Phrase, ?Verb);
    not moves_on(?First, ?Second);
  ] or [ ?First ]
  conditions = [ count(shared_setting(?First, ?Second, ?Setting)) > 1; ]

/// A stretch of time may not hold for a clause about something else: "Durante el año habrá actos y todo acabará en fiesta".
pattern shares_duration(?First, ?Second) = [ shared_setting(?First, ?Second, ?Setting) ]
  conditions = [
    ?Setting case-> ?During { lemma = durante|desde|hasta|entre };
    has_subject(?Second);
  ]

/// Something may stand over both clauses, and would cover only one of two sentences.
pattern under_one_scope(?First, ?Second) = [ shared_condition(?First, ?Second, ?Word) ]
  or [ shares_limit(?First) ]
  or [ shares_purpose(?Second) ]
  or [ shares_unrepeatable_time(?First, ?Second) ]
  or [ quantified_subject(?First) ]
  or [ shares_frame(?First, ?Second) ]

/// The finite verbs of two clauses have one tense.
pattern same_tense(?One, ?Other) = [
  finite(?One, ?First)
  finite(?Other, ?Second)
] conditions = [ ?First.Tense = ?Second.Tense; ]

/// A place frames the whole sentence, and is not just where its first verb happens to point: "En Lugo, …".
pattern framing_place(?Clause, ?Place) = [ ?Place { upos = PROPN|ADV } ]
  conditions = [ not (subject_of(?Clause, ?Subject) and ?Clause ~~ ?Subject); ]
  or [
    subject_of(?Clause, ?Subject)
    ?Place ~~ ?Subject ~~ ?Clause
  ]

/// A time holds for a second clause of the same tense that has none of its own, unless that one describes: "y era una ruina".
pattern time_holds(?First, ?Second) = [ same_tense(?First, ?Second) ]
  conditions = [
    not dated(?Second);
    not ?Second { upos = NOUN|PROPN  cop-> ?Is { Tense = Imp } };
  ]

/// A place that frames the sentence holds for a second clause that has no "allí".
pattern place_holds(?First, ?Second, ?Place) = [ framing_place(?First, ?Place) ]
  conditions = [ not ?Second advmod-> ?There { lemma = allí|ahí|aquí }; ]
// "En cada zona se medirá el agua y se hará un plan"
  or [ ?Place det-> ?Each { lemma = cada } ]

/// The clause opens with a phrase of its own: "y en mayo cerró".
pattern has_own_opening(?Clause) = [
  ?Clause _+-> ?Preposition { upos = ADP }
  ?Preposition ~~ ?Clause
] conditions = [ not (subject_of(?Clause, ?Own) and ?Own _+-> ?Preposition); ]

/// The time or place that opens the first clause holds for the second too, and can be said again.
pattern shared_setting(?First, ?Second, ?Setting) = [ fronted(?First, ?Setting) ]
  conditions = [
    setting(?Setting);
    repeatable_opening(?Setting);
    not ?Setting _*-> ?Word { lemma in unrepeatable };
    time_word(?Setting) and time_holds(?First, ?Second)
      or not time_word(?Setting) and place_holds(?First, ?Second, ?Setting);
    not has_own_opening(?Second);
    not both_report(?First, ?Second);
  ]

/// "Compró pan y vendió leche ayer": after so short a first clause, a closing time or place may hold for both.
pattern shares_closing_setting(?First, ?Second) = [
  ?Second obl|obl:tmod|advmod-> ?Setting
  ?Second ~~ ?Setting
] conditions = [
  words(?First .. ?Second) <= 6;
  time_word(?Setting) and not dated(?First) or first(?Setting).form = en and reflexive(?First);
]

/// Two speech verbs in the past go together: "Dijo que llueve y añadió que nieva".
pattern both_report(?First, ?Second) = [
  ?First { lemma in speech_verbs  Tense = Past }
  ?Second { lemma in speech_verbs  Tense = Past }
]

/// A finite verb inside the first clause, to which the second could be joined: "Vio al hombre que canta y baila".
/// Brackets shut it off. So do quotation marks, unless the main verb is quoted too:
/// 'Ana leyó el libro "El mar que canta" y compró otro igual'.
/// With no subject of its own, the second verb would agree with it.
pattern rival_verb(?First, ?Second, ?Start) = [
  ?First ~~ ?Verb { VerbForm = Fin  bracketed != yes } ~~ ?Start
  finite(?Second, ?Own)
] conditions = [
  has_subject(?Second) or ?Verb.Number = ?Own.Number and ?Verb.Person = ?Own.Person;
  // A subjunctive is no rival for an indicative: "Ana buscó un mozo que diera leche y compró un tractor".
  // It is one for another subjunctive, or for an order, which often has the same form.
  ?Verb.Mood != Sub or ?Own.Mood = Sub|Imp;
  not ?Verb.quoted or ?First.quoted;
  not both_report(?First, ?Second);
]

/// The parser is sure enough that the second clause is joined to the main verb. It must be surer if there is a rival.
pattern surely_joined(?First, ?Second, ?Start) = [ sure(?Second, $likely) ]
  or [ sure(?Second, $plausible) ]
  conditions = [ not rival_verb(?First, ?Second, ?Start); ]

/// The second clause is the next step, so a reader takes the opening phrase along:
/// "Para salir, abra el menú y pulse el botón", "En el acto pidió calma y añadió que habrá ayudas".
pattern in_sequence(?First, ?Second) = [ first(?First) { lemma = para|en } ]
  conditions = [
    in_long_sentence(?Second);
    not has_subject(?Second);
    imperative_clause(?First) or ?First.Tense = Past and reporting(?Second);
  ]

/// What an editor must check. With any such doubt, a long sentence gets a suggestion, and a short one stays whole.
pattern doubt_about_join(?First, ?Second, ?Start, ?name) = [ ?name <- attachment ]
  conditions = [ not surely_joined(?First, ?Second, ?Start); ]
  or [ ?name <- shared_condition ]
  conditions = [
    shared_condition(?First, ?Second, ?Word);
    not plainly_supposed(?First, ?Second);
  ] or [ ?name <- shared_phrase ]
  conditions = [
    shares_limit(?First)
      or quantified_subject(?First)
      or shares_purpose(?Second)
      or shares_unrepeatable_time(?First, ?Second)
      or shares_duration(?First, ?Second)
      or shares_closing_setting(?First, ?Second)
      or shares_closing_phrase(?First, ?Second)
      or shares_frame(?First, ?Second) and not opens_with_supposition(?First, ?Second)
        and not in_sequence(?First, ?Second);
  ]

/// The last of two short clauses closes with a long phrase, which may hold for both: "Consultará y hará gestiones ante el registro…".
pattern shares_closing_phrase(?First, ?Second) = [
  ?Second obl|advcl-> ?Phrase
  ?Second ~~ ?Phrase
] conditions = [
  not has_subject(?Second) and not negated(?Second);
  words(?Phrase) >= 7;
  first(?Phrase).form = durante|mediante|ante or first(?Phrase) .. ?Last in condition_phrases;
  not ?First obl|advcl-> ?Own case-> ?Same { form = first(?Phrase).form };
]
