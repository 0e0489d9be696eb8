// Long objects and infinitives joined by "y". The verb is said again before the second, with "también".

import "stems.rl"

/// ?Holder takes the objects: it is the main verb, or the infinitive of "quiere comprar" or "tiene que comprar".
pattern holder(?Verb, ?Holder) = [ ?Holder = ?Verb ]
  or [ ?Verb { lemma in aiming_verbs  xcomp|conj-> ?Holder { VerbForm = Inf } } ]
  conditions = [
    words(?Verb .. ?Holder) <= 3;
    not ?Holder cc-> ?And { form != que };
    not ?Holder conj-> ?Other;
  ]

/// The verb has a direct object.
pattern takes_object(?Verb) = [ ?Verb obj-> ?Object ]
  conditions = [ not ?Object case-> ?Preposition { lemma != a }; ]

/// Both conjuncts are long enough to be worth a second verb.
pattern worth_repeating(?From, ?Start) = [ ?Start ]
  conditions = [
    words(?From .. ?Start) >= 4;
    words(?Start .. last(root_of(?Start))) >= 6;
  ]

/// A word follows the "y" that would come between the verb and its object: "y, sobre todo, el puerto", "y también el puerto".
pattern opens_with_aside(?Start) = [ ?Start ~ ?Word { form = ","|también } ]

/// The parser is sure enough of the second infinitive. It must be surer if another stands between the two.
pattern surely_second_aim(?Aim, ?Second, ?Start) = [ sure(?Second, $safe) ]
  or [ sure(?Second, $likely) ]
  conditions = [ not ?Aim ~~ ?Rival { VerbForm = Inf } ~~ ?Start; ]

/// The second infinitive cannot do without the first.
pattern leans_on_first_aim(?Aim, ?Second) =
// "Quiere ahorrar y así comprar la casa"
  [ ?Second _-> ?Then { form = así|luego|después } ]
// "Quiere comprar la nave y usarla como taller"
  or [ ?Second _-> ?Role _-> ?As { form = como } ]
// "Acordó no cerrar la mina y abrir un museo"
  or [ negated(?Aim) ]
// "Quiere renovar y abrir el museo"
  or [ takes_object(?Second) ]
  conditions = [ not takes_object(?Aim); ]
// "Decidió vender la casa y para pagar la deuda"
  or [ ?Second mark-> ?Other ]
  conditions = [ first(?Aim).form != ?Other.form; ]

/// "Acordó cerrar la mina vieja y abrir un museo del carbón" becomes "… También acordó abrir un museo del carbón."
Synt<=>Synt coordinated_infinitives : coordination kind object_coordination
[
  leftside = [
    ?Verb { lemma in aiming_verbs  xcomp-> ?Aim { VerbForm = Inf } }
    repeatable(?Verb, ?Aim, ?Second)
    ?Second { VerbForm = Inf }
    joined(?Aim, ?Second, ?Start)
  ]
  conditions = [
    ?Verb.lemma != tener|haber;
    worth_repeating(?Aim, ?Start);
    first_conjunct(?Aim, ?Second);
    surely_second_aim(?Aim, ?Second, ?Start);
    short_stem(?Verb, ?Aim);
    not opens_with_aside(?Start);
    not open_list(?Aim, ?Start);
    not leans_on_first_aim(?Aim, ?Second);
  ]
  rightside = [ mark_object(?Verb, ?Aim, ?Second, ?Start) ]
]

/// The second object is not the end of a phrase inside the first, as in "un gol contra Pérez y…".
pattern outside(?Object, ?Second) = [ ?Second ]
  conditions = [
    sure(?Second, $safe) or not ?Object ~~ ?Inner { upos = ADP  lemma != de } ~~ first(?Second);
  ]

/// An object whose preposition is asked for by its verb: "depende de", "cuenta con".
pattern governed(?Object) = [ ?Verb obj|obl:arg-> ?Object ]
  conditions = [ first(?Object).lemma = a|con|contra|de|en|por|sobre; ]
  or [ ?Verb { lemma = contar } ~ first(?Object) { lemma = con } ]

/// Two objects have the same preposition. Or the second has a determiner, and shares the preposition
/// that the verb asks for, if any. Or both are bare nouns.
pattern parallel(?Object, ?Second) = [
  ?Object case-> ?One { lemma = a|con|contra|de|en|por|sobre }
  ?Second { upos != PRON  case-> ?Other { lemma = ?One.lemma } }
] conditions = [
  sure(?Second, $safe) or not ?Object ~~ ?Rival { lemma = ?One.lemma } ~~ first(?Second);
] or [ ?Second { upos = NOUN  det|nummod-> ?Determiner } ]
  conditions = [
    not ?Second case-> ?Other;
    not ?Object case|mark-> ?One or governed(?Object) and ?Object det-> ?Own;
    outside(?Object, ?Second);
    acts(?Second) or not (first(?Object).lemma = a and acts(?Object));
  ] or [
    ?Object { upos = NOUN  Number = Plur }
    ?Second { upos = NOUN }
  ] conditions = [
    not ?Object case|det-> ?One;
    not ?Second case|det-> ?Other;
    sure(?Second, $safe);
  ]

/// The second object is a clause that lacks its verb, or says what role the first has: "y a Luis como tesorero".
pattern gapped(?Object, ?Second) = [ ?Object _+-> ?Role _-> ?As { form = como } ]
  conditions = [
    not ?Before { form = tales|así } ~ ?As;
    not ?Before { VerbForm = Part } ~ ?As;
    not ?As ~ ?Article { Definite = Def };
  ] or [ ?Second ~~ ?Comma { form = "," } ~ ?Start { upos = DET|NUM } ]
  or [ ?Second { VerbForm != Inf  nsubj|cop|obj|obl|orphan-> ?Own } ]
  or [ ?Second _-> ?Not { form = no } ]

/// A comma inside the first object that no other closes: it is a list, which would be left without its "y".
pattern open_list(?Object, ?Start) = [
  ?Object ~~ ?Comma { form = ","  bracketed != yes } ~~ ?Start
] conditions = [
  not ?Comma ~ ?Start;
  not ?Closer { form = "," } ~ ?Start or ?Comma ~ ?Item { upos = DET|ADP  lemma != de }
    or ?Comma ~~ ?Another { form = "," } ~~ ?Closer ~ ?Start;
]

/// The two objects can each stand alone after their stem. Those of "combina A y B" cannot.
pattern distributes(?Holder, ?Object, ?Second) = [ ?Holder { lemma != ser|estar } ]
  conditions = [
    not ?Holder.lemma in joint_verbs;
    not gapped(?Object, ?Second);
    // "Envió el plano y la memoria al juez"
    not (?Holder _-> ?Next { upos != PUNCT } and ?Object ~~ ?Next);
    // Only the first word of "a través de" would be copied.
    not ?Object case|mark-> ?Link fixed-> ?Rest;
  ]

/// The verb has no other complement to which the objects might belong, as in "quedó en segundo lugar en A y en B".
pattern plain_stem(?Verb, ?Holder, ?Object) = [ holder(?Verb, ?Holder) ]
  conditions = [
    not (?Holder !punct|expl:_-> ?Other and ?Holder ~~ ?Other ~~ ?Object
      and not addressee(?Holder, ?Object, ?Other) and not in_idiom(?Holder, ?Other)
      and not said_once(?Other));
    not ?Holder _-> ?Clitic { form = lo|la|los|las };
  ]

/// The second noun looks like one inside the first object, and may be joined to that: "el uso de una pulsera y una aplicación".
pattern matches_inner_noun(?Object, ?Second) = [
  ?Object nmod-> ?Inner case-> ?Of { lemma = de }
  ?Second det-> ?Determiner
] conditions = [
  not ?Second case-> ?Own;
  ?Determiner.lemma = otro
    or ?Inner det-> ?Twin { lemma = ?Determiner.lemma }
      and not ?Object det-> ?First { lemma = ?Determiner.lemma };
]

/// The parser is sure enough of both objects.
pattern surely_second_object(?Verb, ?Holder, ?Object, ?Second) = [ sure(?Object, $likely) ]
  conditions = [
    sure(?Second, $likely);
    ?Holder = ?Verb or sure(?Second, $safe);
    not matches_inner_noun(?Object, ?Second);
  ]

/// What follows the second object may belong to both.
pattern shares_modifier(?Object, ?Second, ?Start) =
// "los planos y las memorias que firmó": the first noun has nothing of its own.
  [ ?Object ]
  conditions = [
    not ?Object ~~ ?Complement { upos != PUNCT } ~~ ?Start;
    not sure(?Second, $safe) or ?Second _+-> ?Clause { VerbForm = Fin|Part };
  ]
// "el origen mítico y la base de la fiesta"
  or [ ?Second nmod-> ?Shared case-> ?Of { lemma = de } ]
  conditions = [
    not ?Object ~~ ?Own { upos = ADP } ~~ ?Start;
    not ?Second case-> ?Repeated;
  ]
// "un plano del puerto y una memoria para el concurso"
  or [ ?Second ~~ ?Link { lemma = para|con|mediante } ]
  conditions = [ not ?Object ~~ ?Own { lemma = ?Link.lemma } ~~ ?Second; ]

/// "El plan incluye la reforma de la plaza y la mejora del puerto" becomes "… El plan también incluye la mejora del puerto."
Synt<=>Synt coordinated_objects : coordination kind object_coordination
[
  leftside = [
    ?Holder obj|obl|obl:arg-> ?Object
    ?Verb = root_of(?Holder)
    repeatable(?Verb, ?Object, ?Second)
    joined(?Object, ?Second, ?Start)
  ]
  conditions = [
    plain_stem(?Verb, ?Holder, ?Object);
    worth_repeating(first(?Object), ?Start);
    first_conjunct(?Object, ?Second);
    parallel(?Object, ?Second);
    distributes(?Holder, ?Object, ?Second);
    surely_second_object(?Verb, ?Holder, ?Object, ?Second);
    not open_list(?Object, ?Start);
    not opens_with_aside(?Start);
    not shares_modifier(?Object, ?Second, ?Start);
  ]
  rightside = [ mark_object(?Verb, ?Object, ?Second, ?Start) ]
]

/// "Incluye dos discos, así como un libro de fotos" becomes "Incluye dos discos. También incluye un libro de fotos."
Synt<=>Synt added_object : coordination priority 1 kind object_coordination
[
  leftside = [
    ?Start { form = así } ~ ?As { form = como }
    ?Second _-> ?Start
    ?Holder obj|obl|obl:arg-> ?Object
    ?Verb = root_of(?Holder)
    repeatable(?Verb, ?Object, ?Second)
  ]
  conditions = [
    plain_stem(?Verb, ?Holder, ?Object);
    distributes(?Holder, ?Object, ?Second);
    parallel(?Object, ?Second)
      or not ?As ~ ?Preposition { upos = ADP } and ?Holder ~ first(?Object);
    sure(?Second, $likely);
  ]
  rightside = [
    mark_object(?Verb, ?Object, ?Second, ?Start)
    ?Second opener-> ?As
  ]
]

// What is only suggested

/// The words from ?Start to ?Opener add the last conjunct to the rest: "y", "y también", "así como" or "así como también".
pattern adding_words(?Start, ?Opener) = [ ?Start .. ?Opener in additions ]
  conditions = [ not ?Opener ~ ?Comma { form = "," }; ]

/// ?Second is the last conjunct of ?First, and those that stay need no further "y".
pattern added_last(?First, ?Second, ?Start, ?Opener) = [
  ?First conj-> ?Second _-> ?Start
  adding_words(?Start, ?Opener)
] conditions = [
  begins(?Second, ?Start);
  not (?First conj-> ?Later and ?Second ~~ ?Later);
  count(?First conj-> ?Any) = 1 and not open_list(?First, ?Start)
    or ?First conj-> ?Earlier cc-> ?And { form = $and } ~~ ?Start;
]

/// The second conjunct can take the place of the first. Both are infinitives, or have one preposition.
/// With no preposition of its own, the second must be a noun that completes a verb or an adjective.
pattern alike(?Holder, ?Object, ?Second) = [
  ?Object { VerbForm = Inf }
  ?Second { VerbForm = Inf }
] conditions = [
  not finite(?Second, ?Modal);
  // In "debe usar guantes para lavar y secar las manos", a bare infinitive may be joined to the earlier one.
  ?Second mark-> ?Own or not ?Earlier { VerbForm = Inf } ~~ ?Object;
  not leans_on_first_aim(?Object, ?Second);
] or [
  ?Object { upos = NOUN|PROPN  case-> ?One }
  ?Second { upos = NOUN|PROPN  case-> ?Other { lemma = ?One.lemma } }
] conditions = [ not ?Holder det-> ?Some { Definite = Ind }; ]
  or [
    ?Object { upos = NOUN|PROPN }
    ?Second { upos = NOUN|PROPN }
  ] conditions = [
    not ?Second case-> ?Own { upos = ADP };
    ?Holder.upos = VERB|ADJ;
    ?Second det|nummod-> ?Determiner or not ?Object det-> ?Article;
    not ?Object case-> ?Shared
      or governed(?Object) and first(?Object).lemma != por and sure(?Second, $likely);
    not ?Object ~~ ?Clause { VerbForm = Fin } ~~ ?Second or sure(?Second, $safe);
  ]

/// Two subjects follow their verb, and it agrees with each: "Se fijará el precio del suelo y el plazo de las obras".
pattern late_subjects(?Verb, ?First, ?Second) = [
  ?Verb nsubj-> ?First
  finite(?Verb, ?Finite)
] conditions = [
  number_of(?First, ?Finite.Number) and number_of(?Second, ?Finite.Number);
  not (?Verb xcomp|obj*-> ?Participle { VerbForm = Part } and ?Participle ~~ ?First
    and not concords(?Participle, ?Second));
]

/// A phrase after a comma closes the second conjunct, and is likely to hold for both: "…, de acuerdo con la ley".
pattern closes_with_aside(?Second) = [ ?Second ~~ ?Comma { form = "," } ~ ?Next { upos = ADP|ADV } ]
  conditions = [ ?Next.lemma != de or ?Next .. ?Last in frame_openers; ]

/// "Tiene derecho a recibir una copia del acta y a pedir su corrección" becomes "… También tiene derecho a pedir su corrección."
/// Any two long complements that end the sentence are suggested, if a short stem leads to them.
Synt<=>Synt objects_in_doubt : coordination priority -1 kind object_coordination
[
  leftside = [
    ?Start { form = $and|así }
    added_last(?Object, ?Second, ?Start, ?Opener)
    ?Holder obj|obl:_|xcomp|advcl|acl|nmod|nsubj|csubj-> ?Object
    ?Verb = root_of(?Holder)
  ]
  conditions = [
    worth_suggesting(?Second);
    worth_repeating(first(?Object), ?Start);
    repeatable(?Verb, ?Object, ?Second);
    short_stem(?Verb, ?Object);
    not ?Limit { lemma in limits } ~~ ?Start;
    not (condition_in(?Verb, ?Word) and not own_condition(?Second, ?Word));
    label(?Object) != nsubj or late_subjects(?Verb, ?Object, ?Second);
    alike(?Holder, ?Object, ?Second);
    not closes_with_aside(?Second);
    distributes(?Holder, ?Object, ?Second);
    balanced(?Object, ?Start);
  ]
  rightside = [
    mark_object(?Verb, ?Object, ?Second, ?Start)
    ?Second opener-> ?Opener
    if shares_modifier(?Object, ?Second, ?Start) [
      doubt shared_phrase
    ] else [
      doubt attachment
    ]
  ]
]

/// "Es un centro de estudios del mar y un museo abierto a todos" becomes "… También es un museo abierto a todos."
Synt<=>Synt coordinated_predicates : coordination kind object_coordination
[
  leftside = [
    ?Start { form = $and|así }
    added_last(?First, ?Second, ?Start, ?Opener)
    ?First { upos = NOUN  cop-> ?Is { lemma = ser  VerbForm = Fin } }
    ?Second { upos = NOUN  det-> ?Determiner { Number = ?Is.Number } }
  ]
  conditions = [
    worth_suggesting(?Second);
    main_clause(?First);
    worth_repeating(?First, ?Start);
    balanced(?First, ?Start);
    not ?First case|aux-> ?Other;
    not ?Second case|cop|nsubj-> ?Other;
    not closes_with_aside(?Second);
    not negated(?First);
    not subject_follows(?First, ?Late);
    not under_one_scope(?First, ?Second);
  ]
  rightside = [
    mark_conjunct(?Second, verbs, ?Start, ?First)
    ?Second { adds = también  opener-> ?Opener  carries-> ?Is }
    doubt attachment
  ]
]
