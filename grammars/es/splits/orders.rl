// More joined verbs: orders, infinitives, verbs under one modal, and those that "ni" joins.

import "coordination.rl"

/// Two orders, or two infinitives that stand for orders.
pattern both_order(?First, ?Second) = [
  imperative_clause(?First)
  imperative_clause(?Second)
] or [
  bare_infinitive(?First)
  bare_infinitive(?Second)
]

/// Another infinitive stands between the two, and the second may be joined to that: "Ayudar a leer y escribir cartas".
pattern rival_infinitive(?First, ?Second, ?Start) = [
  ?First ~~ ?Rival { VerbForm = Inf } ~~ ?Start
] conditions = [ ?Second.VerbForm = Inf; ]

/// Each verb has words of its own, so that neither is left bare: not "Lea y firme el impreso".
pattern both_have_complements(?First, ?Second, ?Start) = [
  ?First ~~ ?Word { upos != PUNCT|PRON|VERB } ~~ ?Start
] conditions = [ ?Second _-> ?Complement { upos != PUNCT|PRON } and ?Second ~~ ?Complement; ]

/// Two verbs that can each stand alone. After another infinitive, the parser must be certain of the second, or the sentence long.
pattern separable_verbs(?First, ?Second, ?Start) = [ outermost(?First) ]
  conditions = [
    both_have_complements(?First, ?Second, ?Start);
    independent(?First, ?Second, ?Start);
    not rival_infinitive(?First, ?Second, ?Start)
      or in_long_sentence(?Second) and sure(?Second, $likely);
  ]

/// The second verb leaves. One that has a rival is only suggested.
action mark_joined_verb(?First, ?Second, ?Start) = [
  mark_joined_clause(?First, ?Second, verbs, ?Start)
  if rival_infinitive(?First, ?Second, ?Start) [ doubt attachment ]
]

/// "Agite el frasco y tome una dosis" becomes "Agite el frasco. Tome una dosis." In "No beba y conduzca", the "no" covers both.
Synt<=>Synt coordinated_orders : coordination kind verb_coordination
[
  leftside = [
    ?First conj-> ?Second
    both_order(?First, ?Second)
    joined(?First, ?Second, ?Start)
  ]
  conditions = [
    first_conjunct(?First, ?Second);
    not negated(?First) or negated(?Second);
    not (?First conj-> ?Later and ?Second ~~ ?Later and not both_order(?First, ?Later));
    separable_verbs(?First, ?Second, ?Start);
  ]
  rightside = [ mark_joined_verb(?First, ?Second, ?Start) ]
]

/// The last conjunct, after "ni", of a verb that is denied.
pattern denied_too(?First, ?Second, ?Nor) = [
  ?First conj-> ?Second
  begins(?Second, ?Nor)
  ?Nor { form = ni }
] conditions = [
  ?First advmod-> ?Not { lemma = no };
  not (?First conj-> ?Earlier and ?Earlier ~~ ?Second);
  not ?Nor ~ ?Even { form = siquiera|tampoco|aun|tan|"," };
]

/// "No paga la tasa, ni presenta el impreso" becomes "No paga la tasa. Tampoco presenta el impreso."
Synt<=>Synt denied_verbs : coordination kind verb_coordination
[
  leftside = [ denied_too(?First, ?Second, ?Nor) ]
  conditions = [
    statement(?First) and statement(?Second) or both_order(?First, ?Second);
    not (subject_of(?Second, ?Own) and ?Own ~~ ?Second);
    separable_verbs(?First, ?Second, ?Nor);
  ]
  rightside = [
    mark_joined_verb(?First, ?Second, ?Nor)
    relink(?Second, ?Nor, neither)
  ]
]

/// The words from ?Start to ?Opener add the second verb to the first: "y", "así como", or "ni" after "no".
pattern added_by(?First, ?Second, ?Start, ?Opener, ?adverb) = [
  ?Start { form = $and } ~ ?Second
  ?Opener = ?Start
  ?adverb <- también
] conditions = [ not negated(?First); ]
  or [
    ?Start { form = así } ~ ?Opener { form = como } ~ ?Second
    ?adverb <- también
  ] conditions = [ not negated(?First); ]
  or [
    ?Start ~ ?Second
    ?Opener = ?Start
    ?adverb <- tampoco
  ] conditions = [ denied_too(?First, ?Second, ?Start); ]

/// "El titular debe pagar la tasa y guardar el recibo" becomes "… El titular también debe guardar el recibo."
Synt<=>Synt verbs_under_modal : coordination kind verb_coordination
[
  leftside = [
    ?First { VerbForm = Inf
      aux-> ?Modal { lemma = poder|deber  VerbForm = Fin }
      conj-> ?Second { VerbForm = Inf }
    }
    added_by(?First, ?Second, ?Start, ?Opener, ?adverb)
  ]
  conditions = [
    ?Modal ~ ?First;
    statement(?First);
    count(?First conj-> ?Any) = 1;
    not has_alternative(?First) or ?adverb = tampoco;
    not ?Second aux|nsubj-> ?Own;
    // In "debe mantenerse la dosis y limitar el consumo", the "se" serves both.
    not ?First ~ ?Se { form = se } or reflexive(?Second) or ?First.lemma in pronominal;
    not ?First _-> ?Clitic { form = le|les|lo|la|los|las|me|te|nos } ~~ ?Modal;
    // In a short sentence, the repeated words would outweigh the gain.
    words(root_of(?First)) >= 18;
    separable_verbs(?First, ?Second, ?Start);
  ]
  rightside = [
    mark_joined_verb(?First, ?Second, ?Start)
    ?Second { adds = ?adverb  opener-> ?Opener  carries-> ?Modal }
    if ?Se { form = se|Se } ~ ?Modal [ ?Second carries-> ?Se ]
    if same_subject(?First, ?Second, ?Subject) [
      borrow_subject(?Second, ?Subject)
      ?Second { optional = yes }
    ]
  ]
]

/// "Elaborar los planes, así como revisar las normas" becomes "Elaborar los planes. Además, revisar las normas."
Synt<=>Synt added_verb : coordination kind verb_coordination
[
  leftside = [
    ?Comma { form = "," } ~ ?Start { form = así } ~ ?As { form = como } ~ ?Second { VerbForm = Inf }
    ?First conj|advcl-> ?Second
    bare_infinitive(?First)
  ]
  conditions = [
    closed_by(?Second, last(?First));
    separable_verbs(?First, ?Second, ?Start);
  ]
  rightside = [
    mark_joined_verb(?First, ?Second, ?Start)
    relink(?Second, ?As, besides)
  ]
]
