// Clauses, verbs and objects joined by "y" or by commas.

import "clauses.rl"

/// ?Second is the first conjunct of ?First, and no "o" or "ni" is among them.
pattern first_conjunct(?First, ?Second) = [ ?First conj-> ?Second ]
  conditions = [
    not (?First conj-> ?Earlier and ?Earlier << ?Second);
    not (?First conj-> ?Any and ?Any cc-> ?Word { lemma != y|e|pero });
    not ?First cc-> ?Both { lemma != y|pero };
  ]

/// The conjunct begins with "y", or follows a comma in a list that ends with "y".
pattern joined(?First, ?Second, ?Start) = [
  begins(?Second, ?Start)
  ?Start { form = y|e }
] or [
  after_comma(?Second, ?Start)
  ?Start { upos != CCONJ }
] conditions = [ ?First conj-> ?Last { cc-> ?And { form = y|e } }; ]

/// A phrase before the verb that is neither its subject nor a part of the verb, nor a link to the text before.
pattern fronted(?Clause, ?Phrase) = [
  ?Clause obl|obl:tmod|obl:arg|advcl|advmod|obj|iobj|ccomp|nmod|parataxis|mark|dep-> ?Phrase
] conditions = [
  ?Phrase << ?Clause;
  not ?Phrase { upos = PRON  PronType = Prs } or ?Phrase case-> ?Preposition;
  not (subject_of(?Clause, ?Subject) and ?Subject << ?Phrase and ?Phrase.upos = ADV
    and not time_word(?Phrase));
  not replace(lower(text(?Phrase)), /^[, ]*(.*?)[, ]*$/, "$1") in text_links;
  not (finite(?Clause, ?Verb) and ?Verb << ?Phrase);
]

/// A short time or place, which can be said again.
pattern setting(?Phrase) = [ ?Phrase ]
  conditions = [
    time_word(?Phrase) or ?Phrase
      case-> ?In { lemma = en|durante|tras|desde|a|entre|hasta|después|antes }
      or ?Phrase.lemma = allí|aquí;
    words(?Phrase) <= 8;
    first(?Phrase).form != ",";
  ]

/// The second clause gives a time or a place of its own, in place of the first one's.
pattern own_setting(?Second, ?Setting) = [
  dated(?Second)
  time_word(?Setting)
] or [
  fronted(?Second, ?Own)
  ?Setting
] conditions = [ setting(?Own); ]

/// A condition, a doubt, a limit or a frame stands over the first clause, and may stand over the second.
pattern limited(?First, ?Second) = [ ?First _+-> ?Word { lemma in conditions } ]
  or [
    ?First _+-> ?Word { lemma in limits }
    ?Word << ?Second
  ] or [
    subject_of(?First, ?Subject)
    ?Subject det*-> ?Few { lemma in quantifiers }
  ] or [ fronted(?First, ?Phrase) ]
  conditions = [
    not setting(?Phrase);
    not circumstance(?Phrase);
  ]

/// An opening phrase that tells how or why, and that the second clause can do without: "como directora".
pattern circumstance(?Phrase) = [
  ?Phrase { upos = NOUN|PROPN|PRON
    case|mark-> ?Word { lemma = como|con|por|gracias|debido|pese|ante|junto|además }
  }
]

/// Two statements, the first of them complete, with nothing over both that a split would take from one.
pattern separable(?First, ?Second) = [ first_conjunct(?First, ?Second) ]
  conditions = [
    main_clause(?First);
    statement(?Second);
    sure(?Second, 70) or sure(?Second, 40)
      and not (?First << ?Verb { VerbForm = Fin } and ?Verb << first(?Second));
    not (?First conj-> ?Later and not statement(?Later));
    not ?Second mark-> ?That and not (begins(?Second, ?And) and ?And ~ ?That { form = que });
    not negated(?First) and not ?First aux-> ?Modal { lemma = poder|deber|soler }
      or has_subject(?Second);
    not limited(?First, ?Second);
    not (fronted(?First, ?One) and fronted(?First, ?Two) and ?One != ?Two and setting(?One));
    not reports_before(?First, ?Second) or reporting(?Second);
    ?First obj|obl|obl:arg|obl:agent|xcomp|ccomp|cop|advcl|advmod-> ?Complement
      and ?First << ?Complement or ?First cop-> ?Is or has_subject(?Second) and not dated(?Second);
    not shares_closing_time(?First, ?Second);
  ]

/// "Compró pan y vendió leche ayer": the time may hold for both.
pattern shares_closing_time(?First, ?Second) = [
  ?Second obl|obl:tmod|advmod-> ?When
  ?First
] conditions = [
  time_word(?When);
  ?Second << ?When;
  closed_by(?When, ?End) and ?End.form = ".";
  not dated(?First);
  position(?Second) <= 8;
]

/// If such verbs differ in number and the second has no subject, it belongs to some other clause.
pattern third_persons(?First, ?Second) = [
  finite(?First, ?One)
  finite(?Second, ?Other)
] conditions = [
  ?One.Person = 3;
  ?Other.Person = 3;
]

/// "Ana compra pan y Luis vende leche" becomes "Ana compra pan. Luis vende leche."
Synt<=>Synt coordinated_clauses : coordination kind clause_coordination
[
  leftside = [
    separable(?First, ?Second)
    joined(?First, ?Second, ?Start)
  ]
  conditions = [
    has_subject(?Second) or impersonal(?Second) or not agree(?First, ?Second)
      and not third_persons(?First, ?Second);
  ]
  rightside = [
    ?Second { split = clauses  start-> ?Start  end-> last(?First) }
    each [ leftside = [ ?Start { form = y|e } ]  rightside = [ ?Second { opener-> ?Start } ] ]
    each [
      leftside = [ fronted(?First, ?Setting) ]
      conditions = [
        setting(?Setting);
        not own_setting(?Second, ?Setting);
      ]
      rightside = [ ?Second { shares-> ?Setting } ]
    ]
  ]
]

/// The subject of the first verb is surely that of the second. A "se" of the second alone may be impersonal.
pattern same_subject(?First, ?Second, ?Subject) = [
  subject_of(?First, ?Subject)
  ?Second
] conditions = [
  not ?First _-> ?Dative { form = le|les|me|nos } or ?Subject.upos = PROPN;
  sure(?Subject, 70);
  ?Subject << ?First;
  not reflexive(?Second) or ?Second.lemma in pronominal;
]

/// "Ana compra pan y vende leche" becomes "Ana compra pan. Ana vende leche."
Synt<=>Synt coordinated_verbs : coordination kind verb_coordination
[
  leftside = [
    separable(?First, ?Second)
    joined(?First, ?Second, ?Start)
  ]
  conditions = [
    agree(?First, ?Second);
    not has_subject(?Second) and not impersonal(?Second);
    words(?Second) >= 3;
  ]
  rightside = [
    ?Second { split = verbs  start-> ?Start  end-> last(?First) }
    each [ leftside = [ ?Start { form = y|e } ]  rightside = [ ?Second { opener-> ?Start } ] ]
    each [
      leftside = [ same_subject(?First, ?Second, ?Subject) ]
      rightside = [ ?Second { needs = subject  about-> ?Subject  optional = yes } ]
    ]
    each [
      leftside = [ fronted(?First, ?Setting) ]
      conditions = [
        setting(?Setting);
        not own_setting(?Second, ?Setting);
      ]
      rightside = [ ?Second { shares-> ?Setting } ]
    ]
  ]
]

/// A main verb that can be said again with "también", before the second of the objects that end its sentence.
pattern repeatable(?Verb, ?Object, ?Second) = [
  ?Verb { upos = VERB } << ?Object { conj-> ?Second }
] conditions = [
  main_clause(?Verb);
  closed_by(?Object, ?End) and ?End = last(?Verb);
  not negated(?Verb) and not impersonal(?Verb);
  not ?Verb aux-> ?Modal { lemma != haber };
  not ?Verb _-> ?Other { lemma = también|además } and not ?Second
    _-> ?Other { lemma = también|además|no };
  not limited(?Verb, ?Second);
]

/// "Dijo que vendrá y que traerá pan" becomes "Dijo que vendrá. También dijo que traerá pan."
Synt<=>Synt coordinated_reports : coordination kind object_coordination
[
  leftside = [
    ?Verb ccomp-> ?Said
    repeatable(?Verb, ?Said, ?Second)
    begins(?Second, ?And)
    ?And { form = y } ~ ?That { form = que  upos = SCONJ }
  ]
  conditions = [
    sure(?Second, 35);
    not (?Said mark-> ?Preposition { upos = ADP });
    not (?Said conj-> ?Earlier and ?Earlier << ?Second and not ?Earlier cc-> ?Joiner);
  ]
  rightside = [
    ?Second { split = objects
      start-> ?And
      opener-> ?And
      end-> last(?Verb)
    }
    each [
      leftside = [ subject_of(?Verb, ?Subject) ]
      rightside = [ ?Second { about-> ?Subject  optional = yes } ]
    ]
  ]
]

/// Two objects have the same preposition, or none and a determiner.
pattern parallel(?Object, ?Second) = [
  ?Object case-> ?One { lemma != entre|de }
  ?Second case-> ?Other { lemma = ?One.lemma }
] or [
  ?Object
  ?Second det|nummod-> ?Determiner
] conditions = [
  not ?Object case-> ?One;
  not ?Second case-> ?Other;
  label(?Object) = obj;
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
    first_conjunct(?Object, ?Second) and parallel(?Object, ?Second);
    sure(?Second, 55);
    not ?Verb.lemma in joint_verbs;
    words(?Start .. last(?Verb)) >= 7;
    words(first(?Object) .. ?Start) >= 5;
    not (?Verb obj|iobj|xcomp|obl:arg|ccomp-> ?Other and ?Other != ?Object and ?Verb << ?Other);
    not (subject_of(?Verb, ?Subject) and ?Verb << ?Subject);
  ]
  rightside = [
    ?Second { split = objects  start-> ?Start  end-> last(?Verb) }
    each [ leftside = [ ?Start { form = y|e } ]  rightside = [ ?Second { opener-> ?Start } ] ]
    each [
      leftside = [ subject_of(?Verb, ?Subject) ]
      rightside = [ ?Second { about-> ?Subject  optional = yes } ]
    ]
  ]
]
