// Clauses and verbs joined by "y" or by commas.
// In each pattern ?First is the main verb, ?Second the head of the clause that would leave, and ?Start its first word.

import "scope.rl"
import "subjects.rl"

// Which clauses are joined

/// The list of conjuncts ends with a conjunction.
pattern ends_with_and(?First) = [ ?First conj-> ?Last cc-> ?And ]

/// A conjunction, a relative pronoun or a link such as "por lo que" ties the clause to another.
pattern has_own_link(?Clause) = [ ?Clause _-> ?Link { upos = SCONJ } ]
  or [ ?Clause _-> ?Link { PronType = Rel } ]
  or [ begins(?Clause, ?Start) ]
  conditions = [ opens_with(?Start, ?Opener, ?words); ]

/// A conjunct. AnCora makes the infinitive of "tener que" one too, and the middle clause of "A, B y C" an adjunct.
pattern conjunct(?First, ?Second) = [ ?First conj-> ?Second ]
  conditions = [ not ?Second cc-> ?That { form = que }; ]
  or [
    ?First advcl|parataxis-> ?Second
    ?First << ?Second
  ] conditions = [
    statement(?Second);
    not has_own_link(?Second);
    ends_with_and(?First) or ends_with_and(?Second);
  ]

/// An "o" or a "ni" is among the conjuncts: "Tiene tos, tiene fiebre o vomita".
pattern has_alternative(?First) = [ ?First conj+-> ?Any cc-> ?Word { lemma != $and|pero|que } ]

/// ?Second is the first conjunct of ?First, in a list that only adds.
pattern first_conjunct(?First, ?Second) = [ conjunct(?First, ?Second) ]
  conditions = [
    not (conjunct(?First, ?Earlier) and ?Earlier << ?Second);
    not has_alternative(?First);
    not has_alternative(?Second) or ?Second cc-> ?And { form = $and };
  ]

/// The conjuncts before this one have their own "y", so they can stay together: "Es frágil y ligera, y cuesta poco".
pattern after_pair(?First, ?Second, ?Start) = [
  ?First {
    conj-> ?Second
    conj-> ?Earlier { cc-> ?And { form = $and } }
  }
  ?Earlier << ?Start { form = $and }
] conditions = [
  sure(?Second, $safe);
  not has_subject(?Earlier) or has_subject(?Second);
  not under_one_scope(?First, ?Earlier);
  not ?First conj+-> ?Any cc-> ?Word { lemma != $and };
]

/// Two clauses with only a comma between them: "Ana llegó, Luis se fue".
pattern comma_spliced(?First, ?Second, ?Start) = [ ?Start { upos != PUNCT } ]
  conditions = [
    sure(?Second, $safe);
    has_subject(?Second) or agree(?First, ?Second);
  ]

/// The conjunct begins with "y", or follows a comma: in a list that ends with "y", or between two sure clauses.
pattern joined(?First, ?Second, ?Start) = [
  begins(?Second, ?Start)
  ?Start { form = $and }
] or [ first(?Second) { closes = quote|bracket } ~ ?Start { form = $and } ]
  or [
    after_comma(?Second, ?Start)
    ?Start { upos != CCONJ }
  ] conditions = [
    not ?First << ?Semicolon { form = ";" } << ?Start;
    ends_with_and(?First) or ends_with_and(?Second) or comma_spliced(?First, ?Second, ?Start);
  ]

// What shows that the second clause is no sentence of its own

/// A later conjunct is no clause, and would leave with this one: "Tiene luz, cuesta poco y buenas vistas".
pattern before_non_clause(?First, ?Second) = [
  ?First conj-> ?Later
  ?Second << ?Later
] conditions = [ not statement(?Later); ]

/// The comma may part the items of a list that ends in "o", whatever the parser made of it: "Tiene tos, tiene fiebre o vomita".
pattern before_alternative(?Second, ?Start) = [ ?Start { upos != CCONJ } << ?Or { form = o|u|ni } ]
  conditions = [ ?Clause cc-> ?Or and finite(?Clause, ?Verb) and root_of(?Or) = root_of(?Second); ]
  or [ ?Second << ?Or { form = o|u } ~ ?Verb { VerbForm = Fin } ]
  conditions = [ ?Start.upos != CCONJ; ]

/// The second clause is a subordinate one: "Es un plan que gusta y que cuesta poco", "y en el que caben todos".
pattern opens_subordinate(?Second, ?Start) = [ ?Start ~ ?That { form = que|";" } ]
  or [ ?Second _-> ?Pronoun { lemma = que|donde|cual } ]
  conditions = [
    words(?Start .. ?Pronoun) <= 4;
    not ?Second cop-> ?Is;
  ]

/// "Y es que" gives a reason: "No vino, y es que llovía".
pattern gives_reason(?Start) = [ ?Start ~ ?Is { form = es } ~ ?That { form = que } ]

/// The remark from ?Start to ?Closer is short, or the main verb goes on right after it.
pattern interrupts(?First, ?Start, ?Closer) = [ ?Closer ]
  conditions = [ words(?Start .. ?Closer) <= 8; ]
  or [
    ?First ~ ?Comma ~ ?Start
    ?Closer ~ ?Governed { form = a|con|de|en }
  ] or [
    reporting(?First)
    ?Closer ~ ?That { form = que }
  ]

/// A remark between commas, before the first verb has its complement: "Sabemos, y es triste, que se va".
pattern put_in(?First, ?Second, ?Start) = [
  ?Comma { form = "," } ~ ?Start << ?Second << ?Closer { form = "," } ~ ?Next
] conditions = [
  interrupts(?First, ?Start, ?Closer);
  ?Next.form = que or ?Next.upos = ADP;
  not ?First obj|ccomp|xcomp|cop|obl:arg-> ?Complement;
  not ?First << ?Preposition { upos = ADP } << ?Start;
] or [ ?Start ~ ?Comma { form = "," } << ?Second << ?Closer { form = "," } ~ ?Next { upos = ADP } ]
  conditions = [ words(?Start .. ?Closer) <= 6; ]
  or [
    ?Comma { form = "," } ~ ?Start << ?It { form = lo }
      ~ ?Second { lemma = decir|repetir  Person = 1 }
  ]

// What shows that the first clause needs the second

/// The first clause is one word, which may be a name that looks like a verb: "Ayala y Gil firman".
pattern lone_word(?First, ?Start) = [ ?First ]
  conditions = [
    words(first(?First) .. ?Start) < 3;
    not impersonal(?First);
  ]

/// The first clause does not wait for the second one's complements, as it does in "compra y vende pan".
pattern complete(?First, ?Second, ?Start) = [ ?First << ?Word << ?Start ]
  or [ ?First cop-> ?Is ]
  conditions = [ not ?Is ~ ?First { upos = NOUN } ~ ?Start; ]
  or [ has_subject(?Second) ]
  conditions = [
    not ?Second _-> ?Place case-> ?In { lemma = en };
    has_subject(?First) or not subject_follows(?Second, ?Late);
  ]

/// The first verb lacks the object that the second has: "Autorizará cada año y regulará a las empresas".
pattern shares_object(?First, ?Second) = [ lacks_object(?First) ]
  conditions = [
    not has_subject(?Second);
    not subject_follows(?First, ?Late);
    not ?First conj-> ?Infinitive cc-> ?That { form = que };
  ]

/// The subject of both comes last: "Abrió el acto y leyó el pregón el alcalde".
pattern shares_late_subject(?First, ?Second) = [ subject_follows(?Second, ?Late) ]
  conditions = [
    acts(?Late);
    not has_subject(?First);
  ]

/// The result is of both: "Gastó tanto y ganó tan poco que cerró".
pattern shares_result(?Start) = [
  ?Too { lemma = tanto|tan } << ?Start << ?So { lemma = tanto|tan }
]

// What shows that the second clause may be joined to another verb

/// The second verb has the subject of the main one, and the parser is certain of that or has no other choice.
pattern returns_to_speaker(?First, ?Second, ?Start) = [ ?Second ]
  conditions = [
    not has_subject(?Second);
    sure(?Second, $certain) or agree(?First, ?Second) and not rival_verb(?First, ?Second, ?Start);
  ]

/// The second clause may still be a part of what someone said: "Dijo que el paro baja y los sueldos suben".
pattern may_continue_report(?First, ?Second, ?Start) = [ reports_before(?First, ?Second) ]
  conditions = [
    not reporting(?Second);
    not returns_to_speaker(?First, ?Second, ?Start);
  ]

/// Nothing shows that one of the two clauses needs the other.
pattern independent(?First, ?Second, ?Start) = [ ?Second ]
  conditions = [
    sure(?Second, $plausible) or not rival_verb(?First, ?Second, ?Start);
    not may_continue_report(?First, ?Second, ?Start);
    not ?Second.quoted or ?First.quoted;
    not before_alternative(?Second, ?Start);
    not opens_subordinate(?Second, ?Start);
    not gives_reason(?Start);
    not put_in(?First, ?Second, ?Start);
    complete(?First, ?Second, ?Start);
    not shares_object(?First, ?Second);
    not shares_late_subject(?First, ?Second);
    not shares_result(?Start);
    not quantified_subject(?First);
    not bound_by_condition(?First, ?Second) or opens_with_supposition(?First, ?Second);
  ]

/// Two joined statements, each of which can stand alone.
pattern separable(?First, ?Second, ?Start) = [ joined(?First, ?Second, ?Start) ]
  conditions = [
    main_clause(?First);
    statement(?Second);
    first_conjunct(?First, ?Second) or after_pair(?First, ?Second, ?Start);
    not before_non_clause(?First, ?Second);
    not lone_word(?First, ?Start);
    independent(?First, ?Second, ?Start);
    in_long_sentence(?Second) or not doubt_about_join(?First, ?Second, ?Start, ?name);
  ]

/// All from ?Start to the end of the sentence leaves, less its "y". A closing bracket before that stays.
action mark_conjunct(?Second, ?sort, ?Start, ?Root) = [
  mark_part(?Second, ?sort, ?Start, last(root_of(?Root)))
  if ?Start.form = $and [ ?Second opener-> ?Start ]
  each [
    leftside = [
      ?Second _-> ?Closer { closes = quote|bracket }
      ?Closer << ?Start
    ]
    rightside = [ attach ?Closer to ?Root as punct ]
  ]
]

/// The second clause leaves. splits/joins.rl weighs its doubts, and decides what it says again.
action mark_joined_clause(?First, ?Second, ?sort, ?Start) = [
  attach ?Second to ?First as conj
  mark_conjunct(?Second, ?sort, ?Start, ?First)
  ?Second { conjoined = yes }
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
        and (?One.Person = 1 or reflexive(?Second) and sure(?Second, $certain));
  ]

/// "Ana compra pan y Luis vende leche" becomes "Ana compra pan. Luis vende leche."
Synt<=>Synt coordinated_clauses : coordination kind clause_coordination
[
  leftside = [
    ?First conj|advcl|parataxis-> ?Second
    separable(?First, ?Second, ?Start)
  ]
  conditions = [ other_subject(?First, ?Second); ]
  rightside = [ mark_joined_clause(?First, ?Second, clauses, ?Start) ]
]

/// A clause is denied, or has "poder", "deber" or "soler".
pattern qualified(?Clause) = [ negated(?Clause) ]
  or [ ?Clause aux-> ?Modal { lemma = poder|deber|soler } ]

/// The negation or the modal of a short first clause may reach the second verb: "No bebe y conduce".
pattern shares_qualifier(?First, ?Second, ?Start) = [ qualified(?First) ]
  conditions = [
    same_tense(?First, ?Second);
    not qualified(?Second);
    not ?Second cop-> ?Is;
    words(?First .. ?Start) < 7;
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
    not shares_qualifier(?First, ?Second, ?Start);
    // "Y se fue" is too short for a sentence.
    words(?Second) >= 3;
  ]
  rightside = [
    mark_joined_clause(?First, ?Second, verbs, ?Start)
    if same_subject(?First, ?Second, ?Subject) [
      borrow_subject(?Second, ?Subject)
      ?Second { optional = yes }
    ]
  ]
]
