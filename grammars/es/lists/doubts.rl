// What makes a list a suggestion.

import "items.rl"

/// "informado | por el consejo, por la junta y por el alcalde": three items repeat the preposition that follows a verb.
pattern governed_prepositions(?List) = [ ?Verb ~ ?List { upos = ADP  series = commas|repeated } ]
  conditions = [
    ?Verb.upos = VERB or ?Verb.VerbForm = Part or ?Verb.form = se;
    not inner_rival(?List);
  ]

/// "el riesgo de | caídas, fracturas y mareo", if the parser is unsure. It must be surer where there is a rival edge.
pattern weak_coordination(?List) = [ ?List { series = $from_tree  series_member-> ?Member } ]
  conditions = [
    not echoes(?List);
    not governed_prepositions(?List);
    ?Member.confidence < $plausible and ?List.series_shape = Fin|clause
      or ?Member.confidence < $safe and has_rival(?List)
      or ?List.series_shape = noun
        and (?Member.confidence < $likely or ?Member.confidence < $certain and has_rival(?List));
  ]

/// "un aviso | en la web, en el tablón o en la prensa": only the repeated word shows the series.
pattern rival_opener(?List) = [ ?List { series = repeated } ]
  conditions = [
    not governed_prepositions(?List);
    outer_rival(?List) or ?List.upos = ADP;
  ]

/// "la aplicación d|el plan, la revisión…", and nouns inside an item of another series.
pattern nested_nouns(?List) = [ ?List { series = $from_tree  series_shape = noun } ]
  conditions = [
    not echoes(?List);
    token(?List)
      or first_head(?List, ?First) and ?Outer conj-> ?Member _+-> ?First and ?Member.upos != VERB;
  ]

/// "los días de fiesta | del patrón y de la ciudad".
pattern pair_under_noun(?List) = [
  ?List { series = parsed }
  first_head(?List, ?First)
  ?First { upos = NOUN|PROPN }
  ?Noun nmod-> ?First
] conditions = [ not echoes(?List); ]

/// "Cita previa | en la web y en las oficinas" has no verb to tell the parser what goes with what.
pattern in_fragment(?List) = [ ?List { series = $from_tree  block != list_item } ]
  conditions = [ not first_verb(root_of(?List), ?Verb); ]

/// "como | los planes a varios plazos, escalas y escenarios", "de | agua, luz y el alquiler".
pattern mixed_articles(?List) = [
  ?List { series = announced  form = el|la|los|las  item-> ?Item }
  item_word(?Item, ?Word)
  ?Word { upos = NOUN }
] conditions = [
  ?List ~~ ?Preposition { upos = ADP } ~ ?Bare { upos != DET }
    and not (?List item-> ?Second and ?Second ~~ ?Bare);
] or [
  ?List { series = $from_tree  series_shape = noun  upos != DET  item-> ?Item }
  item_word(?Item, ?Word)
  ?Word { PronType = Art }
] conditions = [ not ?Verb { upos = VERB } ~ ?List; ]

/// "La reunión del consejo | corresponde al presidente y debe anunciarse": the lead-in may belong to the first verb alone.
pattern main_verbs(?List) = [ ?List { series_shape = Fin  series_head-> root_of(?List) } ]
  conditions = [ not under_condition(?List); ]

/// "Son faltas | el retraso; la suciedad; y el ruido": semicolons show every edge but the first.
pattern no_colon(?List) = [ ?List { series = punctuated  series_member-> ?Member } ]

/// "una infección que causa | fiebre, tos y mareo": the later nouns may be objects of a verb in the first item.
pattern verb_in_first_item(?List) = [
  ?List { series != punctuated  series_shape = noun } ~~ ?Verb { upos = VERB }
    ~ ?Object { upos = NOUN|DET }
] conditions = [
  in_the_open(?Verb);
  not (?List item-> ?Second and ?Second ~~ ?Verb);
]

/// The list might begin earlier or later.
pattern doubtful_edge(?List) = [ no_colon(?List) ]
  or [ weak_coordination(?List) ]
  or [ rival_opener(?List) ]
  or [ nested_nouns(?List) ]
  or [ pair_under_noun(?List) ]
  or [ in_fragment(?List) ]
  or [ mixed_articles(?List) ]
  or [ main_verbs(?List) ]
  or [ verb_in_first_item(?List) ]

/// "el DNI y el pasaporte, sellados por el cónsul".
pattern closing_aside(?List) = [
  in_last_item(?List, ?Comma)
  ?Comma { form = "," } ~ ?Next { form != entre|etc|"etc."|etcétera }
] conditions = [
  ?List.series != punctuated or not (in_earlier_item(?List, ?Other) and ?Other.form = ",");
]

/// "vivir aquí y trabajar aquí desde hace un año": only the last item has a phrase of that kind.
pattern closing_phrase(?List) = [
  ?List { series != punctuated  series_shape != $subordinator|clause }
  in_last_item(?List, ?Word)
] conditions = [
  ?Word.form in closing_words
    or ?Word.form = que|cuyo|cuya|cuyos|cuyas|donde|en and ?List.series_shape = noun|de|a|con|por;
  not (in_earlier_item(?List, ?Same) and lower(?Same.form) = ?Word.form);
] or [
  ?List { series_shape = $subordinator|clause }
  in_last_item(?List, ?Word)
  ?Word { form = durante|desde|hasta|antes|después|salvo|excepto|siempre|mientras|dentro }
]

/// "el DNI y el pasaporte en vigor", "vivir y trabajar en Soria": the item before has no complement of its own.
pattern closing_complement(?List) = [
  ?List { series_shape = Inf|Fin|Ger }
  in_last_item(?List, ?Word)
  ?Word { form = en|con|por|ante }
] conditions = [ not (in_earlier_item(?List, ?Other) and ?Other.upos = ADP); ]
  or [
    ?List { series != punctuated  series_shape != $subordinator|clause|Inf|Fin|Ger }
    last_item(?List, ?Item)
    in_last_item(?List, ?Word)
  ] conditions = [
    ?Word { upos = ADJ  Number = Plur } and not ?Noun { Number = Plur } ~ ?Word
      or ?Word.upos = ADP and not ?Item item_word-> ?Word
        and (?Word.form != de or ?Word ~ ?Next and (?Next.upos = DET or ?Next.Number = Plur));
    neighbours(?List, ?From, ?Item) and not (?From ~~ ?Other ~~ ?Item and ?Other.upos = ADP|ADJ);
  ]

/// "agua, sal y zumo de limón a fuego lento": a long phrase whose preposition no earlier item has.
pattern closing_preposition(?List) = [
  ?List { series != punctuated  series_shape = noun  series_end-> ?End }
  in_last_item(?List, ?Word)
  ?Word { upos = ADP  form != de }
] conditions = [
  words(?Word .. ?End) >= 4;
  not (in_earlier_item(?List, ?Same) and ?Same.upos = ADP and ?Same.form != de);
]

/// What ends the last item may hold for all.
pattern closing_modifier(?List) = [ closing_aside(?List) ]
  or [ closing_preposition(?List) ]
  or [ closing_phrase(?List) ]
  or [ closing_complement(?List) ]

/// A conjunction like the list's own, in a place where no item could begin: "crear empleo estable y de calidad".
pattern stays_inside(?List, ?Joiner) = [ ?List item-> ?Own { form = $joiner } ]
  conditions = [
    ?Own.form = $or and ?Joiner.form = $or or ?Own.form = $and and ?Joiner.form = $and;
    ?Joiner.item_shape != ?List.series_shape and ?List.series_shape != clause
      or ?List item-> ?Next { form != $joiner } and ?Joiner ~~ ?Next;
  ]

/// "A y B o C", "que vivan aquí y que estudien o trabajen de noche".
pattern mixed_joiners(?List) = [
  ?List {
    item-> ?And { form = $and }
    item-> ?Or { form = $or }
  }
] or [
  ?List { series != punctuated } ~~ ?Joiner { form = $joiner }
  ?List series_end-> ?End
  ?Joiner ~~ ?End
] conditions = [
  in_the_open(?Joiner);
  not ?List item-> ?Joiner;
  not tight_pair(?Joiner);
  not stays_inside(?List, ?Joiner);
]

/// "por el Estado, sus empresas o por los colegios".
pattern inner_comma(?List) = [
  ?List { series = $from_tree } ~~ ?Comma { form = "," } ~ ?Word
  last_item(?List, ?Item)
  ?Word ~~ ?Item
] conditions = [
  in_the_open(?Comma);
  not ?List item-> ?Word;
]

/// "tos, infecciones de | la piel, la sangre y el corazón": the later items may belong to an earlier one.
pattern nested_series(?List) = [
  ?List { series_shape = noun }
  neighbours(?List, ?From, ?Next)
  ?From { upos = NOUN } ~~ ?Preposition { upos = ADP } ~ ?Article { Definite = Def } ~~ ?Next
] conditions = [ item_word(?Next, ?Word) and ?Word.Definite = Def; ]

/// "A; B; C y D".
pattern double_last_item(?List) = [
  ?List { series = punctuated }
  last_item(?List, ?Item)
  ?Item { form != $joiner|así|"(" } ~~ ?Joiner { form = $joiner  item_shape = /./ }
] conditions = [ not tight_pair(?Joiner); ]

/// The items might be grouped another way.
pattern doubtful_grouping(?List) = [ mixed_joiners(?List) ]
  or [ inner_comma(?List) ]
  or [ nested_series(?List) ]
  or [ double_last_item(?List) ]

/// The main clause moves before its condition, and may point back at it, or catch it with a clause of its own.
pattern needs_its_opening(?List) = [
  ?List series_end-> ?End
  ?End ~ ?Comma ~~ ?Word
] conditions = [
  ?Word.PronType = Dem or ?Word { upos = PRON  form = lo|la|los|las|él|ella|ellos|ellas|ello }
    or ?Word.form = $separator|$joiner|$subordinator|también|entonces|mismo|misma|dicho|dicha|para;
] or [ ?List series_front-> ?Front { form != /(?i)^(si|cuando|en)$/ } ]
  or [ root_of(?List) advcl-> ?Opening nsubj-> ?Subject { upos = NOUN|PROPN } ]
  conditions = [ root_of(?List).Mood != Imp|Sub and not root_of(?List) nsubj-> ?Own; ]

/// Two short phrases, or a pair that its own words already show, may read as well in the sentence: "tanto en casa como en clase".
pattern slight_pair(?List) = [ ?List item-> ?Item ]
  conditions = [
    count(?List item-> ?Any) = 1;
    not under_condition(?List) or root_of(?List).Tense = Past|Imp;
    ?Item.form = así|como
      or ?List.series_shape = de
      or last_size(?List, ?last) and ?last < 5
      or root_of(?List).Tense = Past|Imp and ?List.series_shape = Fin;
  ]
