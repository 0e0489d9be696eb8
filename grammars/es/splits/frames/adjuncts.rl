// Purposes and other adjuncts: "El objetivo es…", "Lo hizo…".

import "sources.rl"

/// A word calls for this "para": "sirve para", "el plazo para".
pattern governed_purpose(?Start) = [ ?Word ~~ ?Start { form = para } ]
  conditions = [
    lower(?Word.lemma) in words_with_para;
    ?Start.place = bare or closes_aside(?Start) or root(?Word) or words(?Word .. ?Start) <= 5;
    typed(?Start) = para;
  ] or [ ?Start { form = para  place = bare } ]
  conditions = [
    typed(?Start) = para;
    stative(root_of(?Start));
  ]

/// With no comma, "para" may say what a thing is for: "Aprobó medidas para frenar el ruido".
pattern describes_noun(?Start) = [ hangs_from(?Start, ?Word, ?Head) ]
  conditions = [ ?Start.place = bare and not names_aim(?Start) and ?Head.upos = NOUN|PROPN; ]

/// The opener is "con el fin de" or the like, or was typed so.
pattern names_aim(?Start) = [ ?Start ]
  conditions = [ lower(typed(?Start)) != para; ]

/// Under a duty, a right or an order, "para" may be a condition: "Debe firmar para cobrar". It stays in the frame.
pattern may_be_requirement(?Start) = [ ?Start ]
  conditions = [
    not names_aim(?Start);
    gives_order(?Start) or modal_of(?Start, ?Modal);
  ]

/// The opener names an aim, or is a "para" with a comma of its own or in a story. A passive after it has no aim: "para ser juzgado".
pattern plain_purpose(?Start) = [ ?Start { place = opening|closing|bare } ]
  conditions = [
    names_aim(?Start)
      or ?Start.place = closing and not closes_aside(?Start) and modifies_main_verb(?Start)
      or ?Start.place != closing and tells_event(?Start) and sure_of_main_verb(?Start);
    not ?Start ~ ?Be { form = ser|después|luego|acabar|terminar };
  ]

/// "Cortaron la calle, para asfaltarla" becomes "Cortaron la calle. El objetivo era asfaltarla."
Synt<=>Synt purpose_out : kinds kind purpose
[
  leftside = [ ?Start { role = purpose } ]
  conditions = [
    can_follow(?Start);
    not governed_purpose(?Start);
    not has_twin(?Start);
    not (under_denial(?Start) and (?Start.place = bare or may_be_requirement(?Start)));
    not (may_be_requirement(?Start) and (after_other_clause(?Start) or stative(root_of(?Start))));
    not describes_noun(?Start);
    not (next_verb(?Start, ?Wish) and ?Wish.Mood = Sub and ?Wish.Tense = Pres
      and main_tense(?Start, Past));
    not (in_part(?Start, ?Verb) and ?Verb.Mood = Sub and ?Verb.Tense = Imp
      and not tells_event(?Start));
    not (?Start.place = bare and not names_aim(?Start) and not modifies_main_verb(?Start));
    not (subject_of(root_of(?Start), ?Aim) and ?Aim.lemma = objetivo|objeto|fin|finalidad|propósito);
    not (?Start.place = opening and under_denial(?Start));
  ]
  rightside = [
    if may_be_requirement(?Start)
      or ?Start.place = opening and not names_aim(?Start) and not tells_event(?Start) [
        ?Start { reading = adjunct }
        frame_as_deed(?Start)
        suggest(?Start, purpose)
      ] else [
        ?Start { frame = aim }
      ]
    if under_denial(?Start) or not plain_purpose(?Start) or unclear_end(?Start)
      or unclear_reach(?Start) [ suggest(?Start, purpose) ]
  ]
]

/// An item with no finite verb gives a task, and not an offence or a case, if it is not said when: "Revisar los planes".
pattern tells_action(?Start) = [ main_verb(?Start, ?Verb) ]
  or [ ?Start { reading != period|time } ]

/// The part depends on a verb or a predicate, and so does not describe a noun.
pattern modifies_verb(?Start) = [ hangs_from(?Start, ?Word, ?Head) ]
  conditions = [ label(?Word) = obl|obl:tmod|advcl|advmod|obl:mod; ]

/// "Abrió la feria, junto con el alcalde" becomes "Abrió la feria. Lo hizo junto con el alcalde."
/// Only in the story of an event is the adjunct sure to limit nothing. A law after the verb says how: "Pagará según la ley".
Synt<=>Synt adjunct_out : kinds priority -1 kind adjunct
[
  leftside = [ ?Start { role = adjunct|source } ]
  conditions = [
    can_follow(?Start);
    ?Start end-> ?End and gains_much(?Start, ?End);
    tells_action(?Start);
    ?Start.place != bare or count(hangs_from(?Start, ?Word, ?Head)) = 1;
    ?Start.role = adjunct
      or ?Start.place != opening and not names_speaker(?Start)
        and (?Start.place = bare or not cites_number(?Start));
    modifies_main_verb(?Start)
      or ?Start.place = closing and ?Start opener-> ?Opener
      or ?Start.reading = period and modifies_verb(?Start);
    not stative(root_of(?Start)) or ?Start.role = source or ?Start.place = opening
      or ?Start.reading = comparison|period;
    not under_denial(?Start);
    not has_twin(?Start);
    not after_other_clause(?Start) or sure_of_main_verb(?Start);
    not (?Start.place = opening|middle and root_of(?Start) conj-> ?Second
      and finite(?Second, ?Verb));
  ]
  rightside = [
    if grants_right(?Start) and not stative(root_of(?Start)) and ?Start.reading = adjunct|period
      and ?Start.form != después [
        ?Start { reading = limit_on_right }
      ] else if ?Start.role = source [
        ?Start { reading = adjunct }
      ]
    if ?Start.reading = comparison [
      ?Start { frame = is_so }
    ] else [
      frame_as_deed(?Start)
    ]
    if ?Start.role = source or not safely_placed(?Start) or not tells_event(?Start)
      or unclear_end(?Start) or unclear_reach(?Start) or not modifies_main_verb(?Start)
      or closes_aside(?Start) [ suggest(?Start, adjunct) ]
  ]
]

/// "En cuanto a los plazos, la ley no cambia" becomes "La ley no cambia. Esto se refiere a los plazos."
Synt<=>Synt topic_out : kinds kind adjunct
[
  leftside = [ ?Start { role = topic  place = opening } ]
  conditions = [
    can_follow(?Start);
    ?Start end-> ?End and gains_much(?Start, ?End);
  ]
  rightside = [
    give_frame(?Start)
    suggest(?Start, adjunct)
  ]
]
