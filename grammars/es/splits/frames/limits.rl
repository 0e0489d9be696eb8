// Concessions, exceptions and conditions. What limits a rule is only ever suggested, and is announced in the first sentence.

import "doubts.rl"

/// "Llame al médico, incluso si mejora" becomes "Llame al médico. Hágalo incluso si mejora."
Synt<=>Synt concession_out : kinds kind concession
[
  leftside = [ ?Start { role = concession } ]
  conditions = [
    can_follow(?Start);
    // "Sobre todo de la cadera" goes on from a word before it.
    ?Start.reading != stress
      or opener_of(?Start, ?Opener) and ?Opener ~ ?Next { form = si|cuando|en|durante|para };
  ]
  rightside = [
    give_frame(?Start)
    if not safely_placed(?Start)
      or unclear_end(?Start)
      or unclear_reach(?Start)
      or ?Start.reading = stress and not modifies_main_verb(?Start) [ suggest(?Start, reach) ]
  ]
]

/// "Es gratis, salvo que pida copias" becomes "Es gratis, con alguna excepción. La excepción es que pida copias."
Synt<=>Synt exception_out : kinds kind exception
[
  leftside = [ ?Start { role = exception } ]
  conditions = [
    can_follow(?Start);
    not has_twin(?Start);
    ?Start.reading != exception or not has_free_verb(?Start) and not bare_noun(?Start);
    ?Start.reading != exception_case or ?Start ~ ?Next { form = si|cuando|en };
    not (?Start.place = middle and ?Start end-> ?End ~ ?Next and not verb_follows(?Next));
  ]
  rightside = [
    give_frame(?Start)
    suggest(?Start, limit)
  ]
]

/// The "si" means "whether", or goes on from an earlier condition: "Pregunte si abre", "si llueve, si nieva".
pattern no_plain_condition(?Start) = [ ?Word ~~ ?Start ]
  conditions = [
    ?Start.form = si and ?Word.lemma in asking_words and not gives_order(?Start)
      or ?Word.lemma = preguntar|saber|comprobar|determinar|ver|verificar
      or lower(?Word.form) = ?Start.form and root_of(?Start) ~~ ?Word;
  ]

/// The sentence sorts its cases, so "en ese caso" would muddle them: "En todo caso, …", "por tren si llueve, y a pie si no".
pattern sorts_cases(?Start) = [ ?Case { lemma = caso } ~~ ?Start ]
  or [ ?Start ~~ ?Comma { form = "," } ~ ?And { upos = CCONJ } ]
  or [ under_condition(?Start) ]

/// "Cuando" gives the time at which something begins or ends: "Empezará cuando lo diga el juez".
pattern dates_change(?Start) = [ ?Start { form = cuando } ]
  conditions = [ root_of(?Start).lemma in phase_verbs; ]

/// The condition says whom it is about, and so can come first. An order's "usted" needs no saying.
pattern can_come_first(?Start) = [ hangs_from(?Start, ?Clause, ?Head) ]
  conditions = [
    has_subject(?Clause) or gives_order(?Start) or not has_subject(root_of(?Start))
      or root_of(?Start) nsubj-> ?Reader { lemma = usted|tú };
    not (in_part(?Start, ?Word)
      and (?Word.PronType = Dem or ?Word.lemma = dicho|mismo
        or ?Word { upos = PRON  form = lo|la|los|las|ello|él|ella|así }));
    not (in_part(?Start, ?Word) and ?Word.Poss and not ?Clause nsubj-> ?Addressed { lemma = usted }
      and has_subject(root_of(?Start)) and not gives_order(?Start)
      and not root_of(?Start) nsubj-> ?You { lemma = usted }
      and not root_of(?Start) nsubj-> ?Yours det-> ?Your { Poss = Yes });
  ]

/// The condition becomes a supposition, which stands first.
action suppose(?Start) = [
  if ?Start.reading = noun_case [
    ?Start { reading = supposed_noun  frame = it_may_arise }
  ] else if suits_puede_que(?Start) [
    ?Start { reading = supposition  frame = it_may_be }
  ] else [
    ?Start { reading = supposition  frame = suppose }
  ]
  suggest(?Start, condition)
]

/// "Llame al médico si tiene fiebre" becomes "Puede que tenga fiebre. En ese caso, llame al médico."
Synt<=>Synt closing_condition : kinds kind condition
[
  leftside = [ ?Start { role = condition  place = closing|bare  end-> ?End { form = "." } } ]
  conditions = [
    in_full_sentence(?Start);
    not root_of(?Start).left_as and not root_of(?Start).framed and not root_of(?Start).trimmed;
    gains_much(?Start, ?End);
    can_come_first(?Start);
    not no_plain_condition(?Start);
    not tells_event(?Start);
    not sorts_cases(?Start);
    not dates_change(?Start);
    not unclear_end(?Start) or ?Start.place = bare and count(hangs_from(?Start, ?Word, ?Head)) = 1;
    modifies_main_verb(?Start);
    not under_denial(?Start) or ?Start.form != cuando and not ?Only { lemma in limits } ~~ ?Start;
    not (root_of(?Start) conj-> ?Second and finite(?Second, ?Verb) and ?Start ~~ ?Second);
  ]
  rightside = [ suppose(?Start) ]
]

/// Each finite verb of the condition is a present subjunctive, or it is the only one, and a present.
pattern suits_puede_que(?Start) = [ ?Start ]
  conditions = [
    not (in_part(?Start, ?Verb) and ?Verb.VerbForm = Fin and ?Verb.Tense != Pres);
    // "Puede que no pueda" and "puede que tenga cualquier infección" sound wrong.
    not (in_part(?Start, ?Word) and ?Word.lemma = poder|cualquiera|cualquier|necesario);
    ?Start.form != si|Si or count(in_part(?Start, ?Verb) and ?Verb.VerbForm = Fin) = 1;
  ]

/// "Si pierde la tarjeta, pida otra" becomes "Puede que pierda la tarjeta. En ese caso, pida otra."
Synt<=>Synt opening_condition : kinds kind condition
[
  leftside = [ ?Start { role = condition  place = opening|inside  end-> ?End } ]
  conditions = [
    ?Start.reading = noun_case or in_part(?Start, ?Verb) and ?Verb.VerbForm = Fin;
    in_full_sentence(?Start);
    words(?Start .. ?End) >= 8;
    // No frame suits the future subjunctive.
    not (in_part(?Start, ?Old) and ?Old.form = /(iere|uere)n?$/ and ?Old.Mood = Sub);
    not ?End ~ ?Next { form = si|cuando|siempre|salvo };
  ]
  rightside = [ suppose(?Start) ]
]
