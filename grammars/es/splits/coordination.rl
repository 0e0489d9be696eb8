// Clauses, verbs and objects joined by "y" or by commas.

import "nouns.rl"
import "scope.rl"

/// A conjunct. AnCora makes the infinitive of "tener que" one too, and the middle clause of "A, B y C" an adjunct.
pattern conjunct(?First, ?Second) = [ ?First conj-> ?Second ]
  conditions = [ not ?Second cc-> ?That { form = que }; ]
  or [
    ?First advcl|parataxis-> ?Second
    ?First << ?Second
  ] conditions = [
    statement(?Second);
    not ?Second _-> ?Link { upos = SCONJ };
    not ?Second _-> ?Link { PronType = Rel };
    ends_with_and(?First) or ends_with_and(?Second);
  ]

/// ?Second is the first conjunct of ?First, and no "o" or "ni" is among them.
pattern first_conjunct(?First, ?Second) = [ conjunct(?First, ?Second) ]
  conditions = [
    not (conjunct(?First, ?Earlier) and ?Earlier << ?Second);
    not ?First conj+-> ?Any cc-> ?Word { lemma != y|e|pero|que };
  ]

/// The last conjunct of a list has "y".
pattern ends_with_and(?First) = [ ?First conj-> ?Last cc-> ?And ]

/// The conjunct begins with "y", or follows a comma: in a list that ends with "y", or between two sure clauses.
pattern joined(?First, ?Second, ?Start) = [
  begins(?Second, ?Start)
  ?Start { form = y|e }
] or [
  after_comma(?Second, ?Start)
  ?Start { upos != CCONJ }
] conditions = [
  ends_with_and(?First) or ends_with_and(?Second) or statement(?Second) and sure(?Second, 78);
]

action mark_conjunct(?Second, ?sort, ?Start, ?Root) = [
  mark_part(?Second, ?sort, ?Start, last(?Root))
  each [ leftside = [ ?Start { form = y|e } ]  rightside = [ ?Second opener-> ?Start ] ]
]

/// The first clause does not wait for the second one's complements, as it does in "compra y vende pan".
pattern complete(?First, ?Second, ?Start) = [ ?First << ?Word << ?Start ]
  or [ ?First cop-> ?Is ]
  or [ has_subject(?Second) ]
  conditions = [ not ?Second _-> ?Place case-> ?In { lemma = en }; ]

/// A negation or a modal verb could reach a second verb of the same subject.
pattern qualified(?Clause) = [ negated(?Clause) ]
  or [ ?Clause aux-> ?Modal { lemma = poder|deber|soler } ]

/// Two statements, of which the first is complete and reports nothing that the second could continue.
/// The parser must be
/// surer if there is another finite verb to which the second could be joined.
pattern separable(?First, ?Second, ?Start) = [ joined(?First, ?Second, ?Start) ]
  conditions = [
    main_clause(?First);
    statement(?Second);
    first_conjunct(?First, ?Second);
    sure(?Second, 40);
    sure(?Second, 65) or not ?First << ?Verb { VerbForm = Fin } << ?Start;
    not (?First conj-> ?Later and ?Second << ?Later and not statement(?Later));
    not ?Start ~ ?That { form = que|";" };
    not ?Start ~ ?Is { form = es } ~ ?That { form = que };
    complete(?First, ?Second, ?Start);
    not reports_before(?First, ?Second) or reporting(?Second) or sure(?Second, 88);
    has_subject(?First) or not (subject_of(?Second, ?Late) and ?Second << ?Late and acts(?Late));
    not shares_closing_setting(?First, ?Second);
  ]

action repeat_setting(?First, ?Second) = [
  each [
    leftside = [ shared_setting(?First, ?Second, ?Setting) ]
    rightside = [ ?Second shares-> ?Setting ]
  ]
]

/// The second clause has a subject of its own, needs none, or is about "yo", "tú" or "nosotros" when the first is not.
pattern other_subject(?First, ?Second) = [ has_subject(?Second) ]
  or [ impersonal(?Second) ]
  or [
    finite(?First, ?One)
    finite(?Second, ?Other)
  ] conditions = [ ?One.Person != ?Other.Person; ]

/// "Ana compra pan y Luis vende leche" becomes "Ana compra pan. Luis vende leche."
Synt<=>Synt coordinated_clauses : coordination kind clause_coordination
[
  leftside = [
    ?First conj|advcl|parataxis-> ?Second
    separable(?First, ?Second, ?Start)
  ]
  conditions = [
    other_subject(?First, ?Second);
    not limited(?First, ?Second);
  ]
  rightside = [
    attach ?Second to ?First as conj
    mark_conjunct(?Second, clauses, ?Start, ?First)
    repeat_setting(?First, ?Second)
  ]
]

/// The subject of the first verb is surely that of the second. The "se" of a second verb may be
/// impersonal, and in "le gustó y volvió" the second verb is about "le", as it may be about a personal object.
pattern same_subject(?First, ?Second, ?Subject) = [
  subject_of(?First, ?Subject)
  ?Subject << ?First
] conditions = [
  sure(?Subject, 70);
  not (?First obj-> ?Person { lemma in people } and not ?Second obj|ccomp-> ?Own);
  not reflexive(?Second) or ?Second.lemma in pronominal;
  not ?First _-> ?Dative { form = le|les|me|nos } or ?Subject.upos = PROPN;
  not (?First _-> ?Object { form = lo|la|los|las } and ?Second _-> ?Be { lemma = ser|estar });
]

/// "Ana compra pan y vende leche" becomes "Ana compra pan. Ana vende leche."
Synt<=>Synt coordinated_verbs : coordination kind verb_coordination
[
  leftside = [
    ?First conj|advcl|parataxis-> ?Second
    separable(?First, ?Second, ?Start)
  ]
  conditions = [
    not other_subject(?First, ?Second);
    agree(?First, ?Second);
    not qualified(?First) or not same_tense(?First, ?Second);
    words(?Second) >= 3;
    not limited(?First, ?Second);
  ]
  rightside = [
    attach ?Second to ?First as conj
    mark_conjunct(?Second, verbs, ?Start, ?First)
    repeat_setting(?First, ?Second)
    each [
      leftside = [ same_subject(?First, ?Second, ?Subject) ]
      rightside = [
        borrow_subject(?Second, ?Subject)
        ?Second { optional = yes }
      ]
    ]
  ]
]

/// A main verb that can be said again with "también", before the second of the objects that end its sentence.
pattern repeatable(?Verb, ?Object, ?Second) = [ ?Verb << ?Object { conj-> ?Second } ]
  conditions = [
    main_clause(?Verb);
    closed_by(?Object, last(?Verb));
    not qualified(?Verb);
    not ?Verb conj-> ?Other;
    not ?Verb aux-> ?Auxiliary { lemma != haber };
    not ?Verb _+-> ?Also { lemma = también|además };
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

/// The second thing said has its own "que". Or it is a statement with its own subject, and surely still reported.
pattern reported_too(?Said, ?Second, ?And) = [ ?And ~ ?That { form = que } ]
  conditions = [ sure(?Second, 35); ]
  or [ has_subject(?Second) ]
  conditions = [
    statement(?Second);
    sure(?Second, 70);
    not ?Said _+-> ?If { lemma in conditions };
  ]

/// "Dijo que vendrá y que traerá pan" becomes "Dijo que vendrá. También dijo que traerá pan."
Synt<=>Synt coordinated_reports : coordination kind object_coordination
[
  leftside = [
    ?Verb ccomp-> ?Said mark-> ?That { form = que }
    ?Second cc-> ?And { form = y }
    repeatable(?Verb, ?Said, ?Second)
  ]
  conditions = [
    not ?Preposition { upos = ADP } ~ ?That;
    reporting(?Verb) or ?Verb ~ ?That;
    first_conjunct(?Said, ?Second);
    reported_too(?Said, ?Second, ?And);
  ]
  rightside = [ mark_object(?Verb, ?Second, ?And) ]
]

/// Two objects have the same preposition, or none and a determiner. The second is not the end of "contra Pérez y…".
pattern parallel(?Object, ?Second) = [
  ?Object case-> ?One { lemma = a|con|en|por|sobre }
  ?Second case-> ?Other { lemma = ?One.lemma }
] or [ ?Second { upos = NOUN  det|nummod-> ?Determiner } ]
  conditions = [
    not ?Object case-> ?One;
    not ?Second case-> ?Other;
    sure(?Second, 75) or not ?Object << ?Inner { upos = ADP  lemma != de } << first(?Second);
  ]

/// "El plan incluye la reforma de la plaza y la mejora del puerto" becomes "… El plan también incluye la mejora del puerto."
Synt<=>Synt coordinated_objects : coordination kind object_coordination
[
  leftside = [
    ?Verb obj|obl|obl:arg-> ?Object
    repeatable(?Verb, ?Object, ?Second)
    joined(?Object, ?Second, ?Start)
  ]
  conditions = [
    words(?Start .. last(?Verb)) >= 7;
    words(first(?Object) .. ?Start) >= 5;
    first_conjunct(?Object, ?Second);
    parallel(?Object, ?Second);
    sure(?Second, 50);
    not ?Verb.lemma in joint_verbs;
    not ?Start ~ ?Comma { form = "," };
    not (?Verb obj|iobj|xcomp|obl:arg|nsubj-> ?Other and ?Verb << ?Other << ?Object);
    not ?Second _+-> ?Purpose { lemma = para };
  ]
  rightside = [ mark_object(?Verb, ?Second, ?Start) ]
]

/// "Incluye dos discos, así como un libro de fotos" becomes "Incluye dos discos. También incluye un libro de fotos."
Synt<=>Synt added_object : coordination kind object_coordination
[
  leftside = [
    ?Comma { form = "," } ~ ?Start { form = así } ~ ?As { form = como }
    ?Second _-> ?Start
    ?Verb obj|obl|obl:arg-> ?Object
    repeatable(?Verb, ?Object, ?Second)
  ]
  conditions = [
    parallel(?Object, ?Second);
    sure(?Second, 40);
    ?Verb ~ first(?Object);
  ]
  rightside = [
    mark_object(?Verb, ?Second, ?Start)
    ?Second opener-> ?As
  ]
]
