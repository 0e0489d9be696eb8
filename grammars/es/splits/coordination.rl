// Clauses and verbs joined by "y" or by commas.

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
    not (begins(?Second, ?Start) and opens_with(?Start, ?Opener, ?words));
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
] or [ first(?Second) { closes = quote|bracket } ~ ?Start { form = y|e } ]
  or [
    after_comma(?Second, ?Start)
    ?Start { upos != CCONJ }
  ] conditions = [
    not ?First << ?Semicolon { form = ";" } << ?Start;
    ends_with_and(?First)
      or ends_with_and(?Second)
      or sure(?Second, 78) and ?Start.upos != PUNCT
        and (has_subject(?Second) or agree(?First, ?Second));
  ]

action mark_conjunct(?Second, ?sort, ?Start, ?Root) = [
  mark_part(?Second, ?sort, ?Start, last(?Root))
  each [ leftside = [ ?Start { form = y|e } ]  rightside = [ ?Second opener-> ?Start ] ]
  each [
    leftside = [
      ?Second _-> ?Closer { closes = quote|bracket }
      ?Closer << ?Start
    ]
    rightside = [ attach ?Closer to ?Root as punct ]
  ]
]

/// The first clause does not wait for the second one's complements, as it does in "compra y vende pan".
pattern complete(?First, ?Second, ?Start) = [ ?First << ?Word << ?Start ]
  or [ ?First cop-> ?Is ]
  conditions = [ not ?Is ~ ?First { upos = NOUN } ~ ?Start; ]
  or [ has_subject(?Second) ]
  conditions = [
    not ?Second _-> ?Place case-> ?In { lemma = en };
    has_subject(?First) or not (subject_of(?Second, ?Late) and ?Second << ?Late);
  ]

/// A negation or a modal verb could reach a second verb of the same subject.
pattern qualified(?Clause) = [ negated(?Clause) ]
  or [ ?Clause aux-> ?Modal { lemma = poder|deber|soler } ]

/// The conjuncts before this one have their own "y", so they can stay together: "Es frágil y ligera, y cuesta poco".
pattern after_pair(?First, ?Second, ?Start) = [
  ?First {
    conj-> ?Second
    conj-> ?Earlier { cc-> ?And { form = y|e } }
  }
  ?Earlier << ?Start { form = y|e }
] conditions = [
  sure(?Second, 75);
  not has_subject(?Earlier) or has_subject(?Second);
  not limited(?First, ?Earlier);
  not ?First conj+-> ?Any cc-> ?Word { lemma != y|e };
]

/// A short remark between commas, before the first verb has its object: "Sabemos, y es triste, que se va".
pattern put_in(?First, ?Second, ?Start) = [
  ?Comma { form = "," } ~ ?Start << ?Second << ?Closer { form = "," }
] conditions = [
  words(?Start .. ?Closer) <= 8
    or ?First ~ ?Comma and ?Closer ~ ?Governed { form = a|con|de|en }
    or reporting(?First) and ?Closer ~ ?That { form = que };
  not ?First obj|ccomp|xcomp|cop|obl:arg-> ?Complement;
  ?Closer ~ ?Next { form = que } or ?Closer ~ ?Next { upos = ADP };
  not ?First << ?Preposition { upos = ADP } << ?Start;
] or [ ?Start ~ ?Comma { form = "," } << ?Second << ?Closer { form = "," } ~ ?Next { upos = ADP } ]
  conditions = [ words(?Start .. ?Closer) <= 6; ]
  or [
    ?Comma { form = "," } ~ ?Start << ?It { form = lo }
      ~ ?Second { lemma = decir|repetir  Person = 1 }
  ]

/// A finite verb inside the first clause, to which the second could be joined. Quotation marks or brackets
/// shut it off. With no subject of its own, the second verb would agree with it. Two speech verbs go together.
pattern rival_verb(?First, ?Second, ?Start) = [
  ?First << ?Verb { VerbForm = Fin  quoted != yes  bracketed != yes } << ?Start
  finite(?Second, ?Own)
] conditions = [
  has_subject(?Second) or ?Verb.Number = ?Own.Number and ?Verb.Person = ?Own.Person;
  ?Verb.Mood != Sub;
  not (reporting(?First) and reporting(?Second) and ?First.Tense = Past and ?Second.Tense = Past);
]

/// Two statements, of which the first is complete and reports nothing that the second could continue.
/// The parser must be surer if there is another finite verb to which the second could be joined.
pattern separable(?First, ?Second, ?Start) = [ joined(?First, ?Second, ?Start) ]
  conditions = [
    main_clause(?First);
    statement(?Second);
    first_conjunct(?First, ?Second) or after_pair(?First, ?Second, ?Start);
    sure(?Second, 40);
    sure(?Second, 65) or not rival_verb(?First, ?Second, ?Start);
    not (?First conj-> ?Later and ?Second << ?Later and not statement(?Later));
    not ?Start ~ ?That { form = que|";" };
    not (?Second _-> ?Pronoun { lemma = que|donde|cual } and words(?Start .. ?Pronoun) <= 4
      and not ?Second cop-> ?Is);
    not put_in(?First, ?Second, ?Start);
    not ?Second.quoted;
    // A lone word may be a name that looks like a verb.
    words(first(?First) .. ?Start) >= 3 or impersonal(?First);
    not ?Start ~ ?Is { form = es } ~ ?That { form = que };
    complete(?First, ?Second, ?Start);
    not reports_before(?First, ?Second)
      or reporting(?Second)
      or sure(?Second, 88) and not has_subject(?Second)
      or not rival_verb(?First, ?Second, ?Start) and not has_subject(?Second)
        and agree(?First, ?Second);
    // "Gastó tanto y ganó tan poco que cerró": the result is of both.
    not ?Too { lemma = tanto|tan } << ?Start << ?So { lemma = tanto|tan };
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
  ] conditions = [
    ?One.Person != ?Other.Person
      or ?One.Number != ?Other.Number
        and (?One.Person = 1 or reflexive(?Second) and sure(?Second, 85));
  ]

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
  // "…, y no es un dato nuevo" is about the whole first clause.
  ?Second.lemma != algo|cosa|dato|hecho;
  not (finite(?Second, ?Is) and ?Is { lemma = ser } ~ ?Neuter { form = lo });
  // "Su nombre era Luis y nació en Lugo" is about the bearer.
  ?Subject.lemma != nombre|apellido|apodo;
  // The second verb may continue a cause.
  not (?First << ?Start << ?Second and opens_with(?Start, ?Opener, ?words)
    and openers::(?words).link = cause);
  not ?First { nsubj-> ?One  nsubj-> ?Other };
  // "Un coche gasta mucho" is about any car.
  not (first(?Subject).Definite = Ind and finite(?First, ?Verb) and ?Verb.Tense = Pres
    and ?First.VerbForm != Part);
  not (?Second { upos = ADJ|VERB  Gender = Masc|Fem  _-> ?Be { lemma = ser|estar } }
    and not concords(?Second, ?Subject));
  not (?Second advcl-> ?Opening and ?Opening << ?Second and has_subject(?Opening));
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
    not qualified(?First) or not same_tense(?First, ?Second) or qualified(?Second)
      or ?Second cop-> ?Is or words(?First .. ?Start) >= 7;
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
