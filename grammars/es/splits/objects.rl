// Long objects, reports and infinitives joined by "y". The verb is said again before the second, with "también".

import "coordination.rl"

/// ?Holder takes the objects: it is the main verb, or the infinitive of "quiere comprar" or "tiene que comprar".
pattern holder(?Verb, ?Holder) = [ ?Holder = ?Verb ]
  or [ ?Verb { lemma in aiming_verbs  xcomp|conj-> ?Holder { VerbForm = Inf } } ]
  conditions = [
    words(?Verb .. ?Holder) <= 3;
    not ?Holder cc-> ?And { form != que };
    not ?Holder conj-> ?Other;
  ]

/// The verb is more than auxiliaries and a head, so a copy of those would be wrong.
pattern hard_to_copy(?Verb) =
// "es responsable de"
  [ ?Verb { VerbForm != Part  cop-> ?Is } ]
// "dígale"
  or [ ?Verb ~ ?Clitic ]
  conditions = [ token(?Clitic) = token(?Verb); ]
// "ha de incluir"
  or [ finite(?Verb, ?Auxiliary) ]
  conditions = [ ?Auxiliary ~~ ?Between { upos != AUX|ADV } ~~ ?Verb; ]

/// A word before the objects ties them together: "tanto A como B", "entre A y B", "no A y B".
pattern paired_objects(?Verb, ?Object) = [
  ?Verb ~~ ?Pair { form = tanto|entre|como|":"|no } ~~ first(?Object)
]

/// Another verb is joined to this one, and is not just the infinitive of "tiene que" that takes the object.
pattern has_second_verb(?Verb, ?Object) = [ ?Verb conj-> ?Other ]
  conditions = [ not ?Other _-> ?Object; ]

/// A main verb that can be said again, with "también", before the second of the objects that end its sentence.
pattern repeatable(?Verb, ?Object, ?Second) = [ ?Verb ~~ ?Object { conj-> ?Second } ]
  conditions = [
    main_clause(?Verb);
    closed_by(?Object, last(?Verb));
    not negated(?Verb);
    not ?Verb.lemma in denying_verbs;
    not has_second_verb(?Verb, ?Object);
    not hard_to_copy(?Verb);
    not two_subjects(?Verb);
    not ?Second _-> ?Also { lemma = también|además };
    not paired_objects(?Verb, ?Object);
    not shared_condition(?Verb, ?Second, ?Word);
    not quantified_subject(?Verb);
    worth_asking(?Second) or not under_one_scope(?Verb, ?Second);
  ]

/// ?Word makes an idiom with its verb: "cuenta" in "tendrá en cuenta".
pattern in_idiom(?Verb, ?Word) = [ ?Verb _-> ?Word ]
  conditions = [
    ?Verb .. ?Last in verb_idioms by form|lemma and ?Verb ~~ ?Word and not ?Last ~~ last(?Word);
  ]

/// The second object leaves. Its sentence says again the opening time or place, and the subject if it can.
action mark_object(?Verb, ?Second, ?Start) = [
  mark_conjunct(?Second, objects, ?Start, ?Verb)
  ?Second { adds = también }
  if under_one_scope(?Verb, ?Second) [ doubt shared_phrase ]
  each [ leftside = [ in_idiom(?Verb, ?Word) ]  rightside = [ ?Second carries-> ?Word ] ]
  each [
    leftside = [ fronted(?Verb, ?Setting) ]
    conditions = [
      setting(?Setting);
      not ?Setting _*-> ?Word { lemma in unrepeatable };
    ]
    rightside = [ ?Second shares-> ?Setting ]
  ]
  each [
    leftside = [ subject_of(?Verb, ?Subject) ]
    rightside = [ ?Second { optional = yes  about-> ?Subject } ]
  ]
]

/// A short complement right before the objects, which is said again: "pidió al juez".
pattern addressee(?Verb, ?Object, ?Other) = [
  ?Verb obj|iobj|obl:arg-> ?Other
  ?Verb ~~ ?Other ~~ ?Object
] conditions = [
  first(?Other).lemma = a;
  words(?Other) <= 6;
  not ?Other _+-> ?Mark { upos = PUNCT };
  first(?Object).lemma != a or ?Object.VerbForm = Inf;
]

/// Every other complement of the verb can be said again.
pattern carries_all(?Verb, ?Object) = [ ?Verb ]
  conditions = [
    not (?Verb obj|iobj|xcomp|obl:arg-> ?Other and ?Verb ~~ ?Other ~~ ?Object
      and not addressee(?Verb, ?Object, ?Other) and not (root(?Verb) and in_idiom(?Verb, ?Other)));
  ]

/// The addressee is said again with the verb.
action carry_addressee(?Verb, ?Object, ?Second) = [
  each [
    leftside = [ addressee(?Verb, ?Object, ?Other) ]
    rightside = [ ?Second carries-> ?Other ]
  ]
]

/// A long second verb of a report has the same subject as the first.
pattern continues(?Said, ?Second, ?And) = [ agree(?Said, ?Second) ]
  conditions = [
    words(?Said .. ?And) >= 4;
    words(?Second) >= 6;
    sure(?Second, $safe);
    not ?Said _+-> ?Only { lemma in limits };
    not negated(?Said);
    not impersonal(?Second);
    not maybe_impersonal(?Second);
    not (?Second _-> ?Opening { upos = NOUN|PROPN|ADV|VERB  form != no } and ?Opening ~~ ?Second);
  ]

/// The subject of a report is short and definite, and can be said again.
pattern lends(?Said, ?Subject) = [
  ?Said nsubj-> ?Subject
  ?Subject ~~ ?Said
] conditions = [
  words(?Subject) <= 6;
  ?Subject.upos = PROPN or first(?Subject) { upos = DET  PronType != Ind  Definite != Ind };
  not ?Subject _+-> ?Mark { upos = PUNCT };
  not ?Subject.quoted;
]

/// The second thing said has its own "que", after the preposition of the first if that has one: "y de que…".
pattern has_own_que(?Said, ?Second, ?And) = [ ?And ~ ?That { form = que } ]
  conditions = [ sure(?Second, $plausible); ]
  or [ ?And ~ ?Preposition { form = de|en } ~ ?That { form = que } ]
  conditions = [
    begins(?Said, ?Same) and ?Same.form = ?Preposition.form or ?Verb { lemma = decir  _-> ?Said };
  ]

/// A condition or an opening phrase of the first thing said may hold for the second: "Dijo que en mayo abrirá y…".
pattern framed_report(?Said) = [ ?Said _+-> ?If ]
  conditions = [ opens_condition(?If); ]
  or [ fronted(?Said, ?Phrase) ]
  conditions = [ ?Phrase.upos != SCONJ|PRON|AUX|ADP; ]

/// With no "que", the second clause is surely still a part of the report: it has the same mood, and is no new speech verb.
pattern still_reported(?Said, ?Second, ?And) = [
  finite(?Said, ?One)
  finite(?Second, ?Other)
] conditions = [
  statement(?Said) and statement(?Second) or ?One.Mood = ?Other.Mood;
  has_subject(?Second)
    or continues(?Said, ?Second, ?And) and (not has_subject(?Said) or lends(?Said, ?Subject));
  sure(?Second, $likely);
  not reporting(?Second);
  not ?Second mark-> ?Own;
  not framed_report(?Said);
]

/// ?That opens what the verb reports: "dijo que", "insistió en que". It is not that of "para que" or "es que".
pattern opens_report(?Verb, ?Said, ?That) = [ ?Verb { lemma != ser } ]
  conditions = [
    report(?Verb, ?Said);
    reporting(?Verb) or ?Verb ~ ?That;
    not ?Preposition { upos = ADP } ~ ?That
      or begins(?Said, ?Preposition) and ?Preposition.form = de|en;
  ]

/// The second verb has neither a subject nor a "que": "Dijo que Ana vendrá y traerá pan".
pattern bare_verb(?Second, ?And) = [ ?Second ]
  conditions = [
    not has_subject(?Second);
    not ?Second mark-> ?Own;
    not ?And ~ ?That { form = que };
  ]

/// "Dijo que vendrá y que traerá pan" becomes "Dijo que vendrá. También dijo que traerá pan."
Synt<=>Synt coordinated_reports : coordination kind object_coordination
[
  leftside = [
    ?Verb _-> ?Said mark-> ?That { form = que }
    ?Second cc-> ?And { form = y }
    repeatable(?Verb, ?Said, ?Second)
  ]
  conditions = [
    opens_report(?Verb, ?Said, ?That);
    first_conjunct(?Said, ?Second);
    has_own_que(?Said, ?Second, ?And) or still_reported(?Said, ?Second, ?And);
    not ?Verb obj-> ?Thing { upos = NOUN } or addressee(?Verb, ?Said, ?Thing);
  ]
  rightside = [
    mark_object(?Verb, ?Second, ?And)
    carry_addressee(?Verb, ?Said, ?Second)
    if lends(?Said, ?Subject) and bare_verb(?Second, ?And) [ ?Second carries-> ?Subject ]
  ]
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

/// An aside follows the "y", and would come between the verb and its object: "y, sobre todo, el puerto".
pattern opens_with_aside(?Start) = [ ?Start ~ ?Comma { form = "," } ]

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
    carries_all(?Verb, ?Aim);
    not opens_with_aside(?Start);
    not open_list(?Aim, ?Start);
    not leans_on_first_aim(?Aim, ?Second);
  ]
  rightside = [
    mark_object(?Verb, ?Second, ?Start)
    carry_addressee(?Verb, ?Aim, ?Second)
  ]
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
  or [ ?Second nsubj|cop|obj|obl|orphan-> ?Own ]
  or [ ?Second _-> ?Not { form = no } ]

/// A comma inside the first object that no other closes: it is a list, which would be left without its "y".
pattern open_list(?Object, ?Start) = [
  ?Object ~~ ?Comma { form = ","  bracketed != yes } ~~ ?Start
] conditions = [
  not ?Comma ~ ?Start;
  not ?Closer { form = "," } ~ ?Start or ?Comma ~ ?Item { upos = DET|ADP  lemma != de }
    or ?Comma ~~ ?Another { form = "," } ~~ ?Closer ~ ?Start;
]

/// The verb has a complement that would not be said again.
pattern loses_complement(?Holder, ?Object) =
// "Incluye el plan la plaza y el puerto"
  [
    ?Holder nsubj-> ?Late
    ?Holder ~~ ?Late
  ]
// "Quedó en segundo lugar en la carrera y en el salto"
  or [
    ?Holder obl|advmod|compound|fixed|advcl|nmod-> ?Between
    ?Holder ~~ ?Between ~~ ?Object
  ] conditions = [
    not (root(?Holder) and in_idiom(?Holder, ?Between));
    not time_word(?Between);
    not ?Between.lemma in text_links;
  ]
// "Lo acusa de robo y de estafa"
  or [ ?Holder _-> ?Clitic { form = lo|la|los|las } ]
// "Envió el plano y la memoria al juez"
  or [
    ?Holder _-> ?Next { upos != PUNCT }
    ?Object ~~ ?Next
  ]
// Only the first word of "a través de" would be copied.
  or [ ?Object case|mark-> ?Link fixed-> ?Rest ]

/// The two objects can each stand alone after their verb. Those of "combina A y B" cannot.
pattern distributes(?Holder, ?Object, ?Second) = [ ?Holder { lemma != ser|estar } ]
  conditions = [
    not ?Holder.lemma in joint_verbs;
    carries_all(?Holder, ?Object);
    not gapped(?Object, ?Second);
    not loses_complement(?Holder, ?Object);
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

/// The first object is more than a noun, and so less likely to wait for the second one's complement.
pattern has_own_complement(?Object, ?Start) = [ ?Object ~~ ?Word { upos = ADP|PRON } ~~ ?Start ]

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
    holder(?Verb, ?Holder);
    worth_repeating(first(?Object), ?Start);
    first_conjunct(?Object, ?Second);
    parallel(?Object, ?Second);
    distributes(?Holder, ?Object, ?Second);
    surely_second_object(?Verb, ?Holder, ?Object, ?Second) or worth_suggesting(?Second);
    not open_list(?Object, ?Start);
    not opens_with_aside(?Start);
    not shares_modifier(?Object, ?Second, ?Start)
      or worth_asking(?Second) and has_own_complement(?Object, ?Start);
  ]
  rightside = [
    if shares_modifier(?Object, ?Second, ?Start) [ doubt shared_phrase ]
    if not surely_second_object(?Verb, ?Holder, ?Object, ?Second) [ doubt attachment ]
    mark_object(?Verb, ?Second, ?Start)
    carry_addressee(?Verb, ?Object, ?Second)
  ]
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
    holder(?Verb, ?Holder);
    distributes(?Holder, ?Object, ?Second);
    parallel(?Object, ?Second)
      or not ?As ~ ?Preposition { upos = ADP } and ?Holder ~ first(?Object);
    sure(?Second, $likely) or worth_asking(?Second);
  ]
  rightside = [
    if not sure(?Second, $likely) [ doubt attachment ]
    mark_object(?Verb, ?Second, ?Start)
    carry_addressee(?Verb, ?Object, ?Second)
    ?Second opener-> ?As
  ]
]
