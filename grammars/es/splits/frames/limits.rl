// Concessions, exceptions and conditions. What limits a rule is only ever suggested, and is announced in the first sentence.

import "doubts.rl"

/// "Llame al médico, incluso si mejora" becomes "Llame al médico. Hágalo incluso si mejora."
Synt<=>Synt concession_out : kinds kind concession
[
  leftside = [ ?Start { role = concession } ]
  conditions = [ can_follow(?Start); ]
  rightside = [
    give_frame(?Start)
    if not safely_placed(?Start)
      or unclear_end(?Start)
      or unclear_reach(?Start)
      or ?Start.reading = stress and not modifies_main_verb(?Start) [ doubt reach ]
  ]
]

/// "Es gratis, salvo que pida copias" becomes "Es gratis, con alguna excepción. La excepción es que pida copias."
Synt<=>Synt exception_out : kinds kind exception
[
  leftside = [ ?Start { role = exception } ]
  conditions = [
    can_follow(?Start);
    not has_twin(?Start);
    ?Start.reading != exception or not has_free_verb(?Start);
  ]
  rightside = [
    give_frame(?Start)
    doubt limit
  ]
]

/// The "si" means "whether", or goes on from an earlier condition: "Pregunte si abre", "si llueve, si nieva".
pattern no_plain_condition(?Start) = [ ?Word << ?Start ]
  conditions = [
    ?Start.form = si and ?Word.lemma in asking_words and not gives_order(?Start)
      or ?Word.lemma = preguntar|saber|comprobar|determinar|ver|verificar
      or lower(?Word.form) = ?Start.form and root_of(?Start) << ?Word;
  ]

/// The sentence sorts its cases, so "en ciertos casos" would muddle them: "En todo caso, …", "por tren si llueve, y a pie si no".
pattern sorts_cases(?Start) = [ ?Case { lemma = caso } << ?Start ]
  or [ ?Start << ?Comma { form = "," } ~ ?And { upos = CCONJ } ~ ?Next << ?If { form = si|cuando } ]
  conditions = [ ?Next.form != si|cuando; ]

/// "Cuando" gives the time at which something begins or ends: "Empezará cuando lo diga el juez".
pattern dates_change(?Start) = [ ?Start { form = cuando } ]
  conditions = [ root_of(?Start).lemma in phase_verbs; ]

/// "Llame al médico si tiene fiebre" becomes "Llame al médico en ciertos casos. Hágalo si tiene fiebre."
Synt<=>Synt closing_condition : kinds kind condition
[
  leftside = [ ?Start { role = condition  place != opening|brackets } ]
  conditions = [
    can_follow(?Start);
    not no_plain_condition(?Start);
    not tells_event(?Start);
    not sorts_cases(?Start);
    not dates_change(?Start);
    not ?Start ~ ?Verb ~ ?Comma { form = "," };
    modifies_main_verb(?Start);
    ?Start.form != cuando or not under_denial(?Start);
  ]
  rightside = [
    give_frame(?Start)
    doubt limit
  ]
]

/// Each finite verb of the condition is a present subjunctive, or it is the only one, and a present.
pattern suits_puede_que(?Start) = [ ?Start ]
  conditions = [
    not (in_part(?Start, ?Verb) and ?Verb.VerbForm = Fin and ?Verb.Tense != Pres);
    ?Start.form != si|Si or count(in_part(?Start, ?Verb) and ?Verb.VerbForm = Fin) = 1;
  ]

/// "Si pierde la tarjeta, pida otra" becomes "Puede que pierda la tarjeta. En ese caso, pida otra."
Synt<=>Synt opening_condition : kinds kind condition
[
  leftside = [ ?Start { role = condition  place = opening  end-> ?End } ]
  conditions = [
    ?Start.reading = noun_case or in_part(?Start, ?Verb) and ?Verb.VerbForm = Fin;
    words(?Start .. ?End) >= 8;
    not ?End ~ ?Next { form = si|cuando|siempre|salvo };
  ]
  rightside = [
    if ?Start.reading = noun_case [
      ?Start { reading = supposed_noun  frame = it_may_arise }
    ] else if suits_puede_que(?Start) [
      ?Start { reading = supposition  frame = it_may_be }
    ] else [
      ?Start { reading = supposition  frame = suppose }
    ]
    doubt condition
  ]
]
