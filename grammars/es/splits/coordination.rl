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
pattern joined(?First, ?Second, ?Start) = [ begins(?Second, ?Start)  ?Start { form = y|e } ]
  or [ after_comma(?Second, ?Start)  ?Start { upos != CCONJ } ]
  conditions = [ ?First conj-> ?Last { cc-> ?And { form = y|e } }; ]

/// A phrase before the verb that is neither its subject nor a part of the verb, nor a link to the text before.
pattern fronted(?Clause, ?Phrase) = [ ?Clause obl|obl:tmod|obl:arg|advcl|advmod|obj|iobj|ccomp|nmod|parataxis|mark|dep-> ?Phrase ]
  conditions = [
    ?Phrase << ?Clause;
    not ?Phrase { upos = PRON  PronType = Prs } or ?Phrase case-> ?Preposition;
    not (subject_of(?Clause, ?Subject) and ?Subject << ?Phrase and ?Phrase.upos = ADV and not time_word(?Phrase));
    not replace(lower(text(?Phrase)), /^[, ]*(.*?)[, ]*$/, "$1") in text_links;
    not (finite(?Clause, ?Verb) and ?Verb << ?Phrase);
  ]

/// A short time or place, which can be said again.
pattern setting(?Phrase) = [ ?Phrase ]
  conditions = [
    time_word(?Phrase) or ?Phrase case-> ?In { lemma = en|durante|tras } or ?Phrase.lemma = allí|aquí;
    words(?Phrase) <= 8;
    first(?Phrase).form != ",";
  ]

/// The second clause gives a time or a place of its own, in place of the first one's.
pattern own_setting(?Second, ?Setting) = [ dated(?Second)  time_word(?Setting) ]
  or [ fronted(?Second, ?Own)  ?Setting ]
  conditions = [ setting(?Own); ]

/// Two statements, the first of them complete, with nothing over both that a split would take from one.
pattern separable(?First, ?Second) = [ first_conjunct(?First, ?Second) ]
  conditions = [
    main_clause(?First);
    statement(?Second);
    sure(?Second, 60);
    not (?First conj-> ?Later and not statement(?Later));
    not ?Second mark-> ?That;
    not negated(?First);
    not ?First aux-> ?Modal { lemma = poder|deber|soler };
    not ?First _+-> ?Scope { lemma in scope_words };
    not (subject_of(?First, ?Subject) and ?Subject _*-> ?Few { lemma in quantifiers });
    not (fronted(?First, ?Phrase) and not setting(?Phrase));
    not (fronted(?First, ?One) and fronted(?First, ?Two) and ?One != ?Two);
    not reports_before(?First, ?Second) or reporting(?Second);
    ?First obj|obl|obl:arg|obl:agent|xcomp|ccomp|cop|advcl|advmod-> ?Complement and ?First << ?Complement
      or ?First cop-> ?Is or has_subject(?Second) and not dated(?Second);
    not shares_closing_time(?First, ?Second);
  ]

/// "Compró pan y vendió leche ayer": the time may hold for both.
pattern shares_closing_time(?First, ?Second) = [ ?Second obl|obl:tmod|advmod-> ?When  ?First ]
  conditions = [
    time_word(?When);
    ?Second << ?When;
    closed_by(?When, ?End) and ?End.form = ".";
    not dated(?First);
    position(?Second) <= 8;
  ]

/// "Ana compra pan y Luis vende leche" becomes "Ana compra pan. Luis vende leche."
Synt<=>Synt coordinated_clauses : coordination kind clause_coordination
[
  leftside = [ separable(?First, ?Second)  joined(?First, ?Second, ?Start) ]
  conditions = [ has_subject(?Second) or impersonal(?Second) or not agree(?First, ?Second); ]
  rightside = [
    ?Second { split = clauses  start-> ?Start  end-> last(?First) }
    each [ leftside = [ ?Start { form = y|e } ]  rightside = [ ?Second { opener-> ?Start } ] ]
    each [
      leftside = [ fronted(?First, ?Setting) ]
      conditions = [ not own_setting(?Second, ?Setting); ]
      rightside = [ ?Second { shares-> ?Setting } ]
    ]
  ]
]

/// The subject of the first verb is surely that of the second. A "se" of the second alone may be impersonal.
pattern same_subject(?First, ?Second, ?Subject) = [ subject_of(?First, ?Subject)  ?Second ]
  conditions = [
    agree(?First, ?Second);
    not has_subject(?Second) and not impersonal(?Second);
    sure(?Subject, 70);
    ?Subject << ?First;
    not reflexive(?Second) or ?Second.lemma in pronominal;
  ]

/// "Ana compra pan y vende leche" becomes "Ana compra pan. Ana vende leche."
Synt<=>Synt coordinated_verbs : coordination kind verb_coordination
[
  leftside = [ separable(?First, ?Second)  joined(?First, ?Second, ?Start) ]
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
      conditions = [ not own_setting(?Second, ?Setting); ]
      rightside = [ ?Second { shares-> ?Setting } ]
    ]
  ]
]

/// A verb that can be said again with "también", before the second of two objects that end its sentence.
pattern repeatable(?Verb, ?Object, ?Second, ?And) = [ first_conjunct(?Object, ?Second)  begins(?Second, ?And)  ?And { form = y|e }  ?Verb ]
  conditions = [
    main_clause(?Verb);
    ?Verb.upos = VERB;
    ?Verb << ?Object;
    closed_by(?Object, ?End) and ?End = last(?Verb);
    not negated(?Verb) and not reflexive(?Verb);
    not ?Verb aux-> ?Modal { lemma != haber };
    not ?Verb _-> ?Other { lemma = también|además };
    not ?Verb _+-> ?Scope { lemma in scope_words };
    not (subject_of(?Verb, ?Subject) and ?Subject _*-> ?Few { lemma in quantifiers });
    not (fronted(?Verb, ?Phrase) and not setting(?Phrase));
  ]

/// "Dijo que vendrá y que traerá pan" becomes "Dijo que vendrá. También dijo que traerá pan."
Synt<=>Synt coordinated_reports : coordination kind object_coordination
[
  leftside = [ ?Verb ccomp-> ?Said  repeatable(?Verb, ?Said, ?Second, ?And)  ?And ~ ?That { form = que } ]
  conditions = [ sure(?Second, 60); ?Second mark-> ?That; finite(?Second, ?Finite); ]
  rightside = [
    ?Second { split = objects  start-> ?And  opener-> ?And  end-> last(?Verb) }
    each [ leftside = [ subject_of(?Verb, ?Subject) ]  rightside = [ ?Second { about-> ?Subject  optional = yes } ] ]
  ]
]

/// "El plan incluye la reforma de la plaza y la mejora del puerto" becomes "… El plan también incluye la mejora del puerto."
Synt<=>Synt coordinated_objects : coordination kind object_coordination
[
  leftside = [ ?Verb obj-> ?Object { upos = NOUN }  repeatable(?Verb, ?Object, ?Second, ?And)  ?Second { upos = NOUN } ]
  conditions = [
    sure(?Second, 70);
    not ?Verb.lemma in joint_verbs;
    words(?Second) >= 5;
    words(first(?Object) .. ?And) >= 5;
    not ?Object case-> ?Preposition or ?Object case-> ?One and ?Second case-> ?Two and ?One.lemma = ?Two.lemma;
    not (?Verb obj|iobj|xcomp|obl:arg-> ?Other and ?Other != ?Object);
    ?Second det|nummod-> ?Determiner;
  ]
  rightside = [
    ?Second { split = objects  start-> ?And  opener-> ?And  end-> last(?Verb) }
    each [ leftside = [ subject_of(?Verb, ?Subject) ]  rightside = [ ?Second { about-> ?Subject  optional = yes } ] ]
  ]
]
