// What keeps a series from being a list.

import "doubts.rl"

/// The name of an action.
const $action = /(ción|sión|miento)$/

/// "la Ley 3/2020, de protección de la infancia y la adolescencia". A title may run on to the main verb, or to the next law.
pattern cuts_title(?List) = [
  ?Law { form in law_names } ~ ?After
  ?List item*-> ?Item
  ?Law ~~ ?Item
] conditions = [
  ?List.series != punctuated;
  ?After.form = /^(\p{Lu}|\d|\(|n\.?º|de$|sobre$)/;
  not ?This { lemma = este|presente|dicho } ~ ?Law;
  not ?Law ~~ root_of(?List) ~~ ?Item and root_of(?List) != ?Item;
  not (?Item ~~ ?Next { form in law_names } and words(?Item .. ?Next) <= 4);
]

/// "el Ministerio de Agricultura, Pesca y Alimentación", "el Centro para el Control y la Prevención".
pattern cuts_name(?List) = [
  first_head(?List, ?First)
  ?First { form = /^\p{Lu}/ }
  ?List { series_member-> ?Member { form = /^\p{Lu}/ } }
] conditions = [
  ?Name { form = /^\p{Lu}/ } _-> ?First and ?Name != first(root_of(?List))
    or ?List.series_shape = noun and not ?Member det-> ?Article;
] or [
  ?List item-> ?Item
  item_word(?Item, ?Word)
  ?Word { form = /^\p{Lu}\p{Ll}/ }
  ?Name { form = /^\p{Lu}\p{Ll}/ } ~ ?Item
] conditions = [ ?List.series != punctuated; ]

/// "los artículos 3, 4 y 9", "de 30, 60 o 90 días".
pattern counts(?List) = [
  ?List item-> ?Item
  ?Number { form = /^\d/ } ~ ?Item
  item_word(?Item, ?Word)
  ?Word { form = /^\d/ }
] or [
  first_head(?List, ?Number)
  ?Number { form = /^\d/ }
]

/// "entre el casero y el inquilino", "en mayo y en junio, respectivamente": the items are not taken one by one.
pattern taken_together(?List) = [ ?Between { form = entre } ~ ?List ]
  or [ root_of(?List) _+-> ?Each { form = respectivamente } ]
  or [ ?Both { form = tanto } ~~ ?List ~~ ?As { form = como } ]

/// "a través | de", "tanto | en", "o de | pagar", "siempre | que", "líneas | celulares": the lead-in would stop inside a phrase.
pattern stops_in_phrase(?List) = [ ?Before ~ ?List ]
  conditions = [
    ?Before.form = $joiner
      or lower(?Before.form) in unfinished_words
      or ?Before.upos = DET and ?List.series != punctuated
      or ?Before.opens
      or ?List.series = $from_tree and not in_the_open(?List);
  ] or [ ?Joiner { form = $joiner } ~ ?Before ~ ?List ]
  or [ ?List { form = "," } ]
  or [ ?Verb { upos = VERB|CCONJ } ~ ?Comma { form = "," } ~ ?Before { upos = ADP|SCONJ } ~ ?List ]
  or [ ?Preposition { upos = ADP } ~ ?List ]
  conditions = [ ?Preposition .. ?Last in frame_openers and ?Preposition ~~ ?Last; ]
  or [ ?Always { form = siempre } ~ ?List { form = que } ]
  or [
    ?Noun { upos = NOUN|ADJ } ~ ?List { series = $from_tree  series_shape = noun  upos = NOUN|ADJ }
  ]

/// "Firman estas personas: el tutor o quien ejerza | …". A label such as "Nota:" does no harm.
pattern second_colon(?List) = [ ?Colon { form = ":" } ~~ ?Before ~ ?List ]
  conditions = [
    in_the_open(?Colon);
    words(first(root_of(?List)) .. ?Colon) > 3;
  ]

/// "Infórmese: | apúntese al boletín y le escribiremos" is not an enumeration.
pattern new_sentence_after_colon(?List) = [
  ?Colon { form = ":" } ~ ?List { series = parsed  series_shape = Fin|clause }
]

/// "Fiebre, tos y mareo en niños" has nothing to put before a colon.
pattern no_lead_in(?List) = [
  ?List = first(root_of(?List))
  ?List { series_place != subject|opening  series != bare }
]

/// "El alcalde | abrió el acto y saludó", "Por lo general, | abre y cierra": neither is a lead-in.
pattern lead_in_without_subject(?List) = [
  ?List { series_shape = Fin  series_head-> root_of(?List) }
] conditions = [
  not under_condition(?List);
  not (root_of(?List) nsubj:_-> ?Subject and ?Subject ~~ ?List and words(?Subject) > 3);
]

/// The words before the series cannot lead in to a list.
pattern broken_lead_in(?List) = [ stops_in_phrase(?List) ]
  or [ second_colon(?List) ]
  or [ new_sentence_after_colon(?List) ]
  or [ no_lead_in(?List) ]
  or [ lead_in_without_subject(?List) ]

/// "fiebre, dolor de | cabeza y tos".
pattern after_earlier_item(?List) = [
  ?Comma { form = "," } ~ ?Noun { item_shape = noun }
    ~~ ?List { series = $from_tree  series_shape = noun }
] conditions = [
  not ?Noun ~~ ?Break { upos = VERB|AUX|SCONJ } ~~ ?List;
  not ?Noun ~~ ?Break { form = ":"|"," } ~~ ?List;
]

/// "el número d|el artículo y el número de la orden". Here the second noun would repeat the preposition.
pattern preposition_not_repeated(?List) = [
  ?Before { upos = ADP } ~ ?List { series = parsed  series_shape = noun }
] conditions = [ token(?List) or ?List item-> ?Item { form = así }; ]
  or [ ?List { series = commas  series_shape = noun } ]
  conditions = [ token(?List) and ?List.form = el; ]

/// "la supervisión de | los centros, la evaluación de los planes y…": an action goes with an action.
pattern under_an_action(?List) = [
  ?List { series_shape = noun  series_member-> ?Member { form = $action } }
  first_head(?List, ?First)
] conditions = [
  ?First.form != $action;
  ?Action { form = $action } nmod|acl|amod|obl|obj+-> ?First;
]

/// The series begins earlier than the tree says.
pattern late_start(?List) = [ after_earlier_item(?List) ]
  or [ preposition_not_repeated(?List) ]
  or [ under_an_action(?List) ]

/// "el médico lo decide y hay que esperar": verbs of one list have one subject, number and mood.
pattern unlike_verbs(?List) = [
  ?List { series_shape = Fin  series_member-> ?Member }
  verb_group(?List, ?One)
  first_verb(?Member, ?Other)
] conditions = [
  ?One.Number != ?Other.Number
    or ?Other.form = hay
    or ?Member nsubj:_|csubj-> ?Subject
    or ?One.Mood != ?Other.Mood and (?One.Mood = Ind or ?Other.Mood = Ind);
]

/// The item that begins at ?Item is the second.
pattern second_item(?List, ?Item) = [ ?List item-> ?Item ]
  conditions = [ not (?List item-> ?Earlier and ?Earlier ~~ ?Item); ]

/// "los posibles riesgos y beneficios": one article serves both nouns.
pattern shares_article(?List) = [
  ?List { series_shape = noun  upos = DET }
  second_item(?List, ?Item)
] conditions = [
  item_word(?Item, ?Word) and ?Word.upos = NOUN|ADJ;
  count(?List item-> ?Any) = 1 or ?List.lemma != uno and ?List.series != announced;
]

/// "a | disposición del juez, los planes y…": only the second has an article.
pattern gains_article(?List) = [
  ?List { series = $from_tree  series_shape = noun  upos = NOUN|ADJ }
  second_item(?List, ?Item)
] conditions = [ item_word(?Item, ?Word) and ?Word.Definite = Def; ]

/// "colegios o institutos y otros centros" are not three items.
pattern two_levels(?List) = [
  ?List { series = parsed  series_shape = noun
    item-> ?And { form = $and }
    item-> ?Or { form = $or }
  }
]

/// The nouns are not parallel.
pattern unlike_nouns(?List) = [ shares_article(?List) ]
  or [ gains_article(?List) ]
  or [ two_levels(?List) ]

/// "autorizar y regular las obras", "la creación, gestión y cierre de los centros": the last item holds what completes them all.
pattern shares_complement(?List) = [
  ?List { series_shape = Inf|Fin|Ger|que }
  last_item(?List, ?Item)
  ?Verb { upos = VERB } ~ ?Item
] or [
  ?List { series_shape = Inf|Fin|Ger }
  item_size(?List, ?size)
] conditions = [ ?size = 1 or ?size = 2 and ?List.upos != VERB; ]
  or [
    last_item(?List, ?Item)
    ?Action { upos = NOUN  form = $action } ~ ?Item
    in_last_item(?List, ?Of)
    ?Of { form = de }
  ] conditions = [ item_size(?List, ?size) and ?size <= 2; ]

/// "A y B o…", "A y B; C": the series goes on past its last item, or over a stronger mark than its own.
pattern goes_on(?List) = [ ?List { series = bare } ~~ ?Link { form = porque|ya|si|cuando } ]
  conditions = [ in_the_open(?Link); ]
  or [
    ?List { series = $from_tree  series_end-> ?End }
    ?End ~ ?Next { form = $joiner }
  ] or [ ?List { series = $from_tree } ~~ ?Mark { form = ";"|":" } ~ ?Word ]
  conditions = [
    in_the_open(?Mark);
    not ?List item-> ?Word;
  ]

/// "- o está embarazada, consulte a su médico": the last item would hold the main clause.
pattern ends_in_clause(?List) = [
  ?List { series != punctuated }
  in_last_item(?List, ?Word)
  ?Word { item_shape = Fin  form != $joiner }
]

/// "Si nota ahogo, deje el jarabe y llame": the first comma closes the condition.
pattern crosses_condition(?List) = [ ?List { series = repeated  series_place != opening } ]
  conditions = [
    first(root_of(?List)) .. ?To in list_frames;
    not ?Comma { form = "," } ~~ ?List;
  ]

/// "Lo que usa para | limpiar, pintar y lavar daña la piel, los ojos y…": a later item would hold the main verb.
pattern holds_root(?List) = [
  ?If { lemma = si } ~~ ?List { series_shape = Fin  series_place = last }
] conditions = [ not ?Verb { VerbForm = Fin } ~~ ?List; ]
  or [
    ?List { series = parsed|commas
      item-> ?Item
      series_end-> ?End
    }
  ] conditions = [ within(root_of(?List), ?Item, ?End); ]

/// "- tome esto, guarde aquello - y llame": an item would hold two.
pattern two_in_one(?List) = [
  ?List { series = $from_tree  series_shape = ?shape } ~~ ?Comma { form = "," }
    ~ ?Word { item_shape = ?shape }
  last_item(?List, ?Item)
  ?Word ~~ ?Item
] conditions = [
  not ?List item-> ?Word;
  ?Word.upos != PROPN;
]

/// The items would not be those that a reader sees.
pattern stray_item(?List) = [ goes_on(?List) ]
  or [ ends_in_clause(?List) ]
  or [ crosses_condition(?List) ]
  or [ holds_root(?List) ]
  or [ two_in_one(?List) ]

/// The last item would close a bracket or a quotation that opened before the list.
pattern cuts_pair(?List) = [ ?List series_end-> ?End ]
  conditions = [ not in_the_open(?End) and not ?End.closes; ]

/// Only the tree ties two nouns together, and the parser hardly believes it.
pattern unlikely(?List) = [ ?List { series = parsed  series_member-> ?Member } ]
  conditions = [
    ?Member.confidence < $likely and ?List.series_shape = noun|de
      or ?Member.confidence < $plausible and has_rival(?List);
  ] or [ ?List { series = commas  series_shape = noun  series_member-> ?Member } ]
  conditions = [
    ?Member.confidence < $plausible;
    outer_rival(?List);
  ]

/// An earlier item opens a series of its own, to which the later ones may belong: "trastornos como la ansiedad, el insomnio y…".
pattern opens_inner_series(?List) = [
  ?List { series != punctuated  series_shape = noun|Inf }
  in_earlier_item(?List, ?Word)
] conditions = [
  in_the_open(?Word);
  ?Word.form = como and not ?So { form = así } ~ ?Word
    or ?Word.form = ":"
    or ?Comma { form = "," } ~ ?Word { upos = ADP } and not ?List item-> ?Word;
]

/// Short items, and then a long tail that is likely to complete them all: "talleres, garajes y tiendas a los que…".
pattern lopsided(?List) = [
  closing_modifier(?List)
  last_size(?List, ?last)
] conditions = [ not (item_size(?List, ?size) and add(?size, 5) > ?last); ]

/// The lead-in's pronoun and an item's would clash: "se debe: - usar - o tirarse", "deben: - revisarse - y definir".
pattern unlike_pronouns(?List) = [
  ?List { series_shape = Inf  item*-> ?Item }
  item_word(?Item, ?Verb)
  ?Verb ~ ?Pronoun { upos = PRON }
] conditions = [
  token(?Pronoun) = token(?Verb);
  ?Same { form = ?Pronoun.form } ~ ?Modal { lemma = poder|deber } ~ ?List
    or ?Item = ?List and ?Pronoun.form = se and not ?Verb.lemma in pronominal
      and ?List item-> ?Later and item_word(?Later, ?Plain) and not ?Plain ~ ?Se { form = se };
]

/// No guard stops the series.
pattern sound(?List) = [ ?List { series_place = /./ } ]
  conditions = [
    not broken_lead_in(?List);
    not late_start(?List);
    not unlikely(?List);
    not unlike_verbs(?List);
    not unlike_nouns(?List);
    not shares_complement(?List);
    not counts(?List);
    not taken_together(?List);
    not stray_item(?List);
    not opens_inner_series(?List);
    not lopsided(?List);
    not unlike_pronouns(?List);
    not cuts_pair(?List);
    not cuts_name(?List);
    not cuts_title(?List);
  ]
