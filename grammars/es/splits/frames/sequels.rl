// Causes, contrasts, results and gerunds that ../links.rl and ../gerunds.rl have left, and clauses after a colon.

import "doubts.rl"

/// A clause that could be a sentence: its own verb is finite, and no second link opens it.
pattern whole_clause(?Start) = [ has_free_verb(?Start) ]
  conditions = [
    not (opener_of(?Start, ?Opener) and ?Opener ~ ?Link { form = que|porque|también|no }
      and ?Link.upos = SCONJ|PRON);
  ]

/// The parser is sure that a closing "ya que" explains the main clause, which reports no one's words.
pattern plain_reason(?Start) = [ ?Start { reading = reason  place = closing|bare } ]
  conditions = [
    sure_of_main_verb(?Start);
    ?Start.place = closing or ?Start.form != porque or not under_denial(?Start);
    not reports_before(root_of(?Start), ?Start) or advises(root_of(?Start), ?Advice);
    not root_of(?Start).framed and not root_of(?Start).left_as;
  ]

/// "Cerró, debido a las obras" becomes "Cerró. Esto se debía a las obras." With no comma, a negation may cover the cause.
Synt<=>Synt cause_out : kinds kind cause
[
  leftside = [ ?Start { role = cause } ]
  conditions = [
    can_follow(?Start);
    not has_twin(?Start);
    not (?Start.place = bare and under_denial(?Start) and ?Start.reading != reason);
    not ?Start ~~ ?Rather { form = sino };
    ?Start.reading = reason and whole_clause(?Start)
      or ?Start.reading != reason and not has_free_verb(?Start);
  ]
  rightside = [
    give_frame(?Start)
    if not plain_reason(?Start)
      and (not safely_placed(?Start) or unclear_end(?Start) or unclear_reach(?Start)) [
        suggest(?Start, reach)
      ]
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
    if not safely_placed(?Start) or unclear_reach(?Start) or ?Only { lemma in limits } ~~ ?Start [
      suggest(?Start, reach)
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
    if reports_before(root_of(?Start), ?Start)
      or under_condition(?Start) and ?Start.reading != in_that_case
      or root_of(?Start).framed [ suggest(?Start, reach) ]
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
    suggest(?Start, agent)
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
    root_of(?Colon) ~~ ?Colon;
    ?Head ~~ ?Colon and ?Colon ~~ ?Clause and statement(?Clause);
    not ?Colon ~~ ?Link { form = que|quien|donde|cuando|si } ~~ ?Clause;
    not ?Colon ~~ ?Semicolon { form = ";" };
    not ?Announcer { lemma = siguiente } ~~ ?Colon;
    not ?Before { upos = ADP|SCONJ|CCONJ|AUX|VERB } ~ ?Colon;
    ?Start.PronType != Int;
    not reporting(root_of(?Colon));
    not under_condition(?Start);
    words(first(root_of(?Colon)) .. ?Colon) >= $least_rest;
    words(?Start .. ?End) >= $least_part;
  ]
  rightside = [
    ?Start { frame = none  reading = sequel  place = closing  role = speech  end-> ?End }
    suggest(?Start, reach)
  ]
]

/// "Puede pedirla en la web, o puede ir a la oficina" becomes "Puede pedirla en la web. O puede ir a la oficina."
Synt<=>Synt alternative_out : kinds kind clause_coordination
[
  leftside = [
    ?Root conj-> ?Second cc-> ?Start { form = o|u }
    open_to_frames(?Start)
    ?End = last(?Root)
  ]
  conditions = [
    root(?Root);
    count(?Root conj-> ?Any) = 1;
    finite(?Second, ?Verb) and in_full_sentence(?Start);
    ?Comma { form = ","|";" } ~ ?Start or ?Second aux-> ?Modal and ?Root obj-> ?Object;
    sure(?Second, $likely);
    ?End.form = ".";
    not under_condition(?Start);
    not negated(?Root);
    worth_cutting(?Start, ?End);
  ]
  rightside = [
    ?Start { frame = none  reading = sequel  role = alternative  end-> ?End }
    if ?Comma { upos = PUNCT } ~ ?Start [
      ?Start { place = closing }
    ] else [
      ?Start { place = bare }
    ]
    if not (?Comma { form = ","|";" } ~ ?Start and ?Second aux-> ?Modal and sure(?Second, $safe)) [
      suggest(?Start, reach)
    ]
  ]
]
