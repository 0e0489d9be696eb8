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

/// A main verb that can be said again, before the second of the objects that end its sentence.
pattern repeatable(?Verb, ?Object, ?Second) = [ ?Verb << ?Object { conj-> ?Second } ]
  conditions = [
    main_clause(?Verb);
    closed_by(?Object, last(?Verb));
    not negated(?Verb);
    not (?Verb conj-> ?Other and not ?Other _-> ?Object);
    not ?Verb cop-> ?Is or ?Verb.VerbForm = Part;
    not ?Verb { nsubj-> ?One  nsubj-> ?Other };
    not (?Verb ~ ?Clitic and token(?Clitic) = token(?Verb));
    not (finite(?Verb, ?Auxiliary) and ?Auxiliary << ?Between { upos != AUX|ADV } << ?Verb);
    not ?Second _-> ?Also { lemma = también|además };
    not ?Verb << ?Pair { form = tanto|entre|como|":"|no } << first(?Object);
    not limited(?Verb, ?Second);
  ]

action mark_object(?Verb, ?Second, ?Start) = [
  mark_conjunct(?Second, objects, ?Start, ?Verb)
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
  ?Verb << ?Other << ?Object
] conditions = [
  first(?Other).lemma = a;
  words(?Other) <= 6;
  not ?Other _+-> ?Mark { upos = PUNCT };
  first(?Object).lemma != a or ?Object.VerbForm = Inf;
]

/// Every other complement of the verb can be said again.
pattern carries_all(?Verb, ?Object) = [ ?Verb ]
  conditions = [
    not (?Verb obj|iobj|xcomp|obl:arg-> ?Other and ?Verb << ?Other << ?Object
      and not addressee(?Verb, ?Object, ?Other));
  ]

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
    sure(?Second, 70);
    not ?Said _+-> ?Only { lemma in limits };
    not negated(?Said);
    not impersonal(?Second);
    not reflexive(?Second) or ?Second.lemma in pronominal;
    not (?Second _-> ?Opening { upos = NOUN|PROPN|ADV|VERB  form != no } and ?Opening << ?Second);
  ]

/// The subject of a report is short and definite, and can be said again.
pattern lends(?Said, ?Subject) = [
  ?Said nsubj-> ?Subject
  ?Subject << ?Said
] conditions = [
  words(?Subject) <= 6;
  ?Subject.upos = PROPN or first(?Subject) { upos = DET  PronType != Ind  Definite != Ind };
  not ?Subject _+-> ?Mark { upos = PUNCT };
  not ?Subject.quoted;
]

/// The second thing said has its own "que". Or it is surely still a part of the report, in the same mood.
pattern reported_too(?Said, ?Second, ?And) = [ ?And ~ ?That { form = que } ]
  conditions = [ sure(?Second, 35); ]
  or [ ?And ~ ?Preposition { form = de|en } ~ ?That { form = que } ]
  conditions = [
    begins(?Said, ?Same) and ?Same.form = ?Preposition.form or ?Verb { lemma = decir  _-> ?Said };
  ] or [
    finite(?Said, ?One)
    finite(?Second, ?Other)
  ] conditions = [
    statement(?Said) and statement(?Second) or ?One.Mood = ?Other.Mood;
    has_subject(?Second)
      or continues(?Said, ?Second, ?And) and (not has_subject(?Said) or lends(?Said, ?Subject));
    sure(?Second, 60);
    not reporting(?Second);
    not ?Second mark-> ?Own;
    not ?Said _+-> ?If { lemma in conditions };
    not (fronted(?Said, ?Phrase) and ?Phrase.upos != SCONJ|PRON|AUX|ADP);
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
    not ?Preposition { upos = ADP } ~ ?That
      or begins(?Said, ?Preposition) and ?Preposition.form = de|en;
    reporting(?Verb) or ?Verb ~ ?That;
    report(?Verb, ?Said);
    ?Verb.lemma != ser;
    first_conjunct(?Said, ?Second);
    reported_too(?Said, ?Second, ?And);
    not ?Verb obj-> ?Thing { upos = NOUN } or addressee(?Verb, ?Said, ?Thing);
  ]
  rightside = [
    mark_object(?Verb, ?Second, ?And)
    carry_addressee(?Verb, ?Said, ?Second)
    each [
      leftside = [ lends(?Said, ?Subject) ]
      conditions = [
        not has_subject(?Second) and not ?Second mark-> ?Own and not ?And ~ ?Again { form = que };
      ]
      rightside = [ ?Second carries-> ?Subject ]
    ]
  ]
]

pattern takes_object(?Verb) = [ ?Verb obj-> ?Object ]
  conditions = [ not ?Object case-> ?Preposition { lemma != a }; ]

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
    not ?Second _-> ?Role _-> ?As { form = como };
    words(?Start .. last(?Verb)) >= 6;
    words(?Aim .. ?Start) >= 4;
    first_conjunct(?Aim, ?Second);
    sure(?Second, 55);
    sure(?Second, 80) or not ?Aim << ?Rival { VerbForm = Inf } << ?Start;
    carries_all(?Verb, ?Aim);
    not ?Start ~ ?Comma { form = "," };
    not ?Second _-> ?Then { form = así|luego|después };
    not negated(?Aim);
    // In "quiere renovar y abrir el museo", the two share an object.
    takes_object(?Aim) or not takes_object(?Second);
    not (?Second mark-> ?Other and first(?Aim).form != ?Other.form);
  ]
  rightside = [
    mark_object(?Verb, ?Second, ?Start)
    carry_addressee(?Verb, ?Aim, ?Second)
  ]
]

/// The second object is not the end of a phrase inside the first, as in "un gol contra Pérez y…".
pattern outside(?Object, ?Second) = [ ?Second ]
  conditions = [
    sure(?Second, 75) or not ?Object << ?Inner { upos = ADP  lemma != de } << first(?Second);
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
  sure(?Second, 70) or not ?Object << ?Rival { lemma = ?One.lemma } << first(?Second);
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
    sure(?Second, 70);
  ]

/// The second object is a clause that lacks its verb, or says what role the first has: "y a Luis como tesorero".
pattern gapped(?Object, ?Second) = [ ?Object _+-> ?Role _-> ?As { form = como } ]
  conditions = [
    not ?Before { form = tales|así } ~ ?As;
    not ?Before { VerbForm = Part } ~ ?As;
    not ?As ~ ?Article { Definite = Def };
  ] or [ ?Second << ?Comma { form = "," } ~ ?Start { upos = DET|NUM } ]
  or [ ?Second nsubj|cop|obj|obl|orphan-> ?Own ]
  or [ ?Second _-> ?Not { form = no } ]

/// A comma inside the first object that no other closes: it is a list, which would be left without its "y".
pattern open_list(?Object, ?Start) = [
  ?Object << ?Comma { form = ","  bracketed != yes } << ?Start
] conditions = [
  not ?Comma ~ ?Start;
  not ?Closer { form = "," } ~ ?Start or ?Comma ~ ?Item { upos = DET|ADP  lemma != de }
    or ?Comma << ?Another { form = "," } << ?Closer ~ ?Start;
]

/// The two objects can each stand alone after their verb.
pattern distributes(?Holder, ?Object, ?Second) = [ ?Holder { lemma != ser|estar } ]
  conditions = [
    not ?Holder.lemma in joint_verbs;
    carries_all(?Holder, ?Object);
    not (?Holder nsubj-> ?Late and ?Holder << ?Late);
    not gapped(?Object, ?Second);
    // Only the first word of "sobre todo" or "a través de" would be said again.
    not ?Object case|mark-> ?Link fixed-> ?Rest;
    // What stands between the verb and its objects would not be said again: "quedó en segundo lugar en…".
    not (?Holder obl|advmod-> ?Between and ?Holder << ?Between << ?Object
      and not time_word(?Between) and not ?Between.lemma in text_links);
    not ?Holder _-> ?Clitic { form = lo|la|los|las };
    not (?Holder _-> ?Next { upos != PUNCT } and ?Object << ?Next);
  ]

/// "El plan incluye la reforma de la plaza y la mejora del puerto" becomes "… El plan también incluye la mejora del puerto."
Synt<=>Synt coordinated_objects : coordination kind object_coordination
[
  leftside = [
    ?Holder obj|obl|obl:arg-> ?Object
    sentence_of(?Holder, ?Verb)
    repeatable(?Verb, ?Object, ?Second)
    joined(?Object, ?Second, ?Start)
  ]
  conditions = [
    holder(?Verb, ?Holder);
    words(?Start .. last(?Verb)) >= 6;
    words(first(?Object) .. ?Start) >= 4;
    ?Object << ?Complement { upos != PUNCT } << ?Start
      or sure(?Second, 80) and not ?Second _+-> ?Clause { VerbForm = Fin|Part };
    ?Holder = ?Verb or sure(?Second, 80);
    first_conjunct(?Object, ?Second);
    parallel(?Object, ?Second);
    distributes(?Holder, ?Object, ?Second);
    sure(?Second, 65) or ?Second case-> ?Own and sure(?Second, 50);
    sure(?Object, 60);
    not open_list(?Object, ?Start);
    // In "el origen mítico y la base de la fiesta", the complement may belong to both.
    ?Object << ?Own { upos = ADP } << ?Start or not ?Second nmod-> ?Shared case-> ?Of { lemma = de }
      or ?Second case-> ?Repeated;
    not ?Start ~ ?Comma { form = "," };
    // A closing purpose or means may hold for both.
    not (?Second << ?Link { lemma = para|con|mediante }
      and not ?Object << ?Own { lemma = ?Link.lemma } << ?Second);
  ]
  rightside = [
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
    sentence_of(?Holder, ?Verb)
    repeatable(?Verb, ?Object, ?Second)
  ]
  conditions = [
    holder(?Verb, ?Holder);
    distributes(?Holder, ?Object, ?Second);
    parallel(?Object, ?Second)
      or not ?As ~ ?Preposition { upos = ADP } and ?Holder ~ first(?Object);
    sure(?Second, 60);
  ]
  rightside = [
    mark_object(?Verb, ?Second, ?Start)
    carry_addressee(?Verb, ?Object, ?Second)
    ?Second opener-> ?As
  ]
]
