// Causes, contrasts, results and gerunds that ../links.rl and ../gerunds.rl have left, and clauses after a colon.

import "doubts.rl"

/// A clause that could be a sentence: its own verb is finite, and no second link opens it.
pattern whole_clause(?Start) = [ has_free_verb(?Start) ]
  conditions = [
    not (opener_of(?Start, ?Opener) and ?Opener ~ ?Link { form = que|porque|también|no }
      and ?Link.upos = SCONJ|PRON);
  ]

/// "Cerró, debido a las obras" becomes "Cerró. Esto se debía a las obras." With no comma, a negation may cover the cause.
Synt<=>Synt cause_out : kinds kind cause
[
  leftside = [ ?Start { role = cause } ]
  conditions = [
    can_follow(?Start);
    not has_twin(?Start);
    not (?Start.place = bare and under_denial(?Start) and ?Start.reading != reason);
    not ?Start << ?Rather { form = sino };
    ?Start.reading = reason and whole_clause(?Start)
      or ?Start.reading != reason and not has_free_verb(?Start);
  ]
  rightside = [
    give_frame(?Start)
    if not safely_placed(?Start) or unclear_end(?Start) or unclear_reach(?Start) [ doubt reach ]
  ]
]

/// "No es un castigo, sino que es una ayuda" becomes "No es un castigo. Es una ayuda."
Synt<=>Synt contrast_out : kinds kind contrast
[
  leftside = [ ?Start { role = contrast  place != brackets } ]
  conditions = [
    can_follow(?Start);
    whole_clause(?Start);
    not under_condition(?Start);
    ?Start.reading != correction or negated(root_of(?Start)) and not after_other_clause(?Start);
  ]
  rightside = [
    give_frame(?Start)
    if not safely_placed(?Start) or unclear_reach(?Start) or ?Only { lemma in limits } << ?Start [
      doubt reach
    ]
  ]
]

/// "Puede recurrir, en cuyo caso no pagará" becomes "Puede recurrir. En ese caso, no pagará."
Synt<=>Synt consequence_out : kinds kind consequence
[
  leftside = [ ?Start { role = consequence  place = closing } ]
  conditions = [
    can_follow(?Start);
    whole_clause(?Start);
    not has_twin(?Start);
  ]
  rightside = [
    give_frame(?Start)
    doubt reach
  ]
]

/// "Pagará la tasa, debiendo guardar el recibo" becomes "Pagará la tasa. Además, deberá guardar el recibo."
Synt<=>Synt modal_gerund : kinds kind gerund
[
  leftside = [ ?Start { role = gerund  place = closing } ]
  conditions = [
    can_follow(?Start);
    not under_condition(?Start);
    not stative(root_of(?Start));
    not (opener_of(?Start, ?Opener) and ?Opener ~ ?Infinitive ~ ?Se { form = se });
  ]
  rightside = [
    if ?Start.reading = must and grants_right(?Start) [
      ?Start { frame = then_must }
    ] else [
      give_frame(?Start)
    ]
    doubt agent
  ]
]

/// "El motivo es claro: nadie compra ya discos" becomes two sentences. A colon that announces its sequel stays.
Synt<=>Synt colon : kinds kind colon
[
  leftside = [
    ?Colon { form = ":"  bracketed != yes } ~ ?Start { upos != PUNCT|SCONJ }
    ?Head _-> ?Clause
    ?End = last(root_of(?Colon))
  ]
  conditions = [
    open_to_frames(?Colon);
    ?End.form = ".";
    root_of(?Colon) << ?Colon;
    ?Head << ?Colon and ?Colon << ?Clause and statement(?Clause);
    not ?Colon << ?Link { form = que|quien|donde|cuando|si } << ?Clause;
    not ?Colon << ?Semicolon { form = ";" };
    not ?Announcer { lemma = siguiente } << ?Colon;
    not ?Before { upos = ADP|SCONJ|CCONJ|AUX|VERB } ~ ?Colon;
    ?Start.PronType != Int;
    not reporting(root_of(?Colon));
    not under_condition(?Start);
    words(first(root_of(?Colon)) .. ?Colon) >= $least_rest;
    words(?Start .. ?End) >= $least_part;
  ]
  rightside = [
    ?Start { frame = none  reading = sequel  place = closing  role = speech  end-> ?End }
    doubt reach
  ]
]
