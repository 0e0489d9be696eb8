// Clauses and verbs joined by "y" or by commas.
// In each pattern ?First is the main verb, ?Second the head of the clause that would leave, and ?Start its first word.
// A limit on `words` counts both ends of its span, and punctuation too.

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
    ?First ~~ ?Second
  ] conditions = [
    statement(?Second);
    not has_own_link(?Second);
    ends_with_and(?First) or ends_with_and(?Second);
  ]

/// An "o" or a "ni" is among the conjuncts: "Tiene tos, tiene fiebre o vomita".
/// "Pero" offers no choice, since both its sides hold. Nor does the "que" of "tener que", which AnCora makes a `cc`:
/// "Ana tiene que pagar la tasa y pedirá el permiso".
pattern has_alternative(?First) = [ ?First conj+-> ?Any cc-> ?Word { lemma != $and|pero|que } ]

/// ?Second is the first conjunct of ?First, in a list that only adds.
pattern first_conjunct(?First, ?Second) = [ conjunct(?First, ?Second) ]
  conditions = [
    not (conjunct(?First, ?Earlier) and ?Earlier ~~ ?Second);
    not has_alternative(?First);
    // The line above misses an "o" under a clause that was parsed as an adjunct: "Tiene tos, tiene fiebre o vomita".
    // If that clause has its own "y", the choice lies within it, and leaves whole.
    not has_alternative(?Second) or ?Second cc-> ?And { form = $and };
  ]

/// The conjuncts before this one have their own "y", so they can stay together: "Es frágil y ligera, y cuesta poco".
pattern after_pair(?First, ?Second, ?Start) = [
  ?First {
    conj-> ?Second
    conj-> ?Earlier { cc-> ?And { form = $and } }
  }
  ?Earlier ~~ ?Start { form = $and }
] conditions = [
  sure(?Second, $safe);
  // After two subjects, a verb with none may be about either: "La jarra es frágil y el vaso ligero, y cuesta muy poco dinero".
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
/// The parser may give it the quotation mark or bracket that closes before its "y": 'Ana cantó "El mar" y bailó un tango'.
pattern joined(?First, ?Second, ?Start) = [
  begins(?Second, ?Start)
  ?Start { form = $and }
] or [ first(?Second) { closes = quote|bracket } ~ ?Start { form = $and } ]
  or [
    after_comma(?Second, ?Start)
    ?Start { upos != CCONJ }
  ] conditions = [
    // Past a semicolon, a comma joins the clause to what follows that mark, not to ?First: "Ana abrió; Luis barrió, Eva fregó".
    not ?First ~~ ?Semicolon { form = ";" } ~~ ?Start;
    ends_with_and(?First) or ends_with_and(?Second) or comma_spliced(?First, ?Second, ?Start);
  ]

// What shows that the second clause is no sentence of its own

/// A later conjunct is no clause, and would leave with this one: "Tiene luz, cuesta poco y buenas vistas".
pattern before_non_clause(?First, ?Second) = [
  ?First conj-> ?Later
  ?Second ~~ ?Later
] conditions = [ not statement(?Later); ]

/// The comma may part the items of a list that ends in "o", whatever the parser made of it: "Tiene tos, tiene fiebre o vomita".
/// The second alternative goes by word order alone, for a verb right after "o" that was not parsed as a conjunct.
pattern before_alternative(?Second, ?Start) = [ ?Start { upos != CCONJ } ~~ ?Or { form = o|u|ni } ]
  conditions = [ ?Clause cc-> ?Or and finite(?Clause, ?Verb) and root_of(?Or) = root_of(?Second); ]
  or [ ?Second ~~ ?Or { form = o|u } ~ ?Verb { VerbForm = Fin } ]
  conditions = [ ?Start.upos != CCONJ; ]

/// The second clause is a subordinate one: "Es un plan que gusta y que cuesta poco", "y en el que caben todos".
/// A semicolon right after ?Start, as in "y;", is no sign of that, but keeps the sentence whole too.
pattern opens_subordinate(?Second, ?Start) = [ ?Start ~ ?That { form = que|";" } ]
  or [ ?Start { form = que } ]
  or [ ?Start ~ ?Whose { form in possessives } ]
  or [ ?Start ~ ?Link ]
  conditions = [ opens_with(?Link, ?Opener, ?words) and openers::(?words).link = addition; ]
  or [ opens_with(?Start, ?Opener, ?words) ]
  or [ ?Second _-> ?Pronoun { lemma = que|donde|cual } ]
  conditions = [
    // "Y en el que" has 4 words. A later "que" opens nothing: "y su hermano mayor tiene que barrer la acera".
    words(?Start .. ?Pronoun) <= 4;
    // With a copula, the pronoun opens only the predicate of a full sentence: "y es donde abrió su tienda".
    not ?Second cop-> ?Is;
  ]

/// The verb goes on from another, in a subordinate clause: "la forma en que recibimos, tratamos y guardamos los datos".
pattern in_run_of_verbs(?First, ?Second) = [
  ?First ~~ ?Verb { VerbForm = Fin } ~ ?Link { form = ","|$and } ~ ?Second
] conditions = [ agree(?Verb, ?Second); ]

/// "Y es que" gives a reason: "No vino, y es que llovía".
pattern gives_reason(?Start) = [ ?Start ~ ?Is { form = es } ~ ?That { form = que } ]

/// The remark from ?Start to ?Closer is short, or the main verb goes on right after it.
/// Up to 8 words pass for a remark: "Sabemos, y lo sentimos mucho, que el tren llega tarde". A longer one needs a sign:
/// the preposition of a verb that it cut off, as in "contrasta, y ahí está una de las mejores ideas del guion, con el miedo",
/// or the "que" of a speech verb, as in "decía ayer, y es una idea con la que estoy muy de acuerdo, que faltan médicos".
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
/// Second, a remark right after "y", which really joins two phrases: "Ana actuó con prisa y, lo sabe bien, con acierto".
/// Past 6 words it is taken for a clause: "Ana actuó con prisa y, tras dudar, habló al fin de su plan, con acierto".
/// Third, the speaker's "lo digo" or "lo repito": "Usted ha hecho un discurso, y se lo digo con respeto, propio de otra época".
pattern put_in(?First, ?Second, ?Start) = [
  ?Comma { form = "," } ~ ?Start ~~ ?Second ~~ ?Closer { form = "," } ~ ?Next
] conditions = [
  interrupts(?First, ?Start, ?Closer);
  ?Next.form = que or ?Next.upos = ADP;
  not ?First obj|ccomp|xcomp|cop|obl:arg-> ?Complement;
  // A preposition shows that the verb has a complement, whatever its label: "Nació en Lugo, y vivió feliz, con sus abuelos".
  not ?First ~~ ?Preposition { upos = ADP } ~~ ?Start;
] or [ ?Start ~ ?Comma { form = "," } ~~ ?Second ~~ ?Closer { form = "," } ~ ?Next { upos = ADP } ]
  conditions = [ words(?Start .. ?Closer) <= 6; ]
  or [
    ?Comma { form = "," } ~ ?Start ~~ ?It { form = lo }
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
/// Either a word follows its head, or that head is the predicate of a copula: "Ana es médica y vive en Lugo".
/// A bare noun may still wait: "El estadio es propiedad y está gestionado por el ayuntamiento".
/// Or the second clause has its own subject: "La lluvia cesó y el partido siguió".
pattern complete(?First, ?Second, ?Start) = [ ?First ~~ ?Word ~~ ?Start ]
  or [ ?First cop-> ?Is ]
  conditions = [ not ?Is ~ ?First { upos = NOUN } ~ ?Start; ]
  or [ has_subject(?Second) ]
  conditions = [
    // The place may be that of both: "Los niños cantan y los padres bailan en la plaza".
    not ?Second _-> ?Place case-> ?In { lemma = en };
    // So may a subject that comes last: "Aquí se respetan y se garantizan los derechos de todos".
    has_subject(?First) or not subject_follows(?Second, ?Late);
  ]

/// The first verb lacks the object that the second has: "Autorizará cada año y regulará a las empresas".
pattern shares_object(?First, ?Second) = [ lacks_object(?First) ]
  conditions = [
    not has_subject(?Second);
    // A subject after the verb may be its object, misread: "Compra pan y vende leche".
    not subject_follows(?First, ?Late);
    // "Tener que" has its infinitive, which AnCora makes a conjunct: "Ana tiene que pagar la tasa y pedirá el permiso".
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
  ?Too { lemma = tanto|tan } ~~ ?Start ~~ ?So { lemma = tanto|tan }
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
    // In a long sentence a doubtful join is still suggested. This is the floor: with a rival, one below $plausible is not.
    sure(?Second, $plausible) or not rival_verb(?First, ?Second, ?Start);
    not may_continue_report(?First, ?Second, ?Start);
    // A quotation would lose its speaker: 'Ana pidió calma, "nosotros somos gente de paz"'.
    not ?Second.quoted or ?First.quoted;
    not before_alternative(?Second, ?Start);
    not opens_subordinate(?Second, ?Start);
    not in_run_of_verbs(?First, ?Second);
    not gives_reason(?Start);
    not put_in(?First, ?Second, ?Start);
    complete(?First, ?Second, ?Start);
    not shares_object(?First, ?Second);
    not shares_late_subject(?First, ?Second);
    not shares_result(?Start);
    not quantified_subject(?First) or has_subject(?Second) and in_long_sentence(?Second);
    not bound_by_condition(?First, ?Second) or under_supposition(?First, ?Second);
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
    // A doubt keeps a short sentence whole. In a long one, splits/joins.rl makes the split a suggestion.
    in_long_sentence(?Second) or not doubt_about_join(?First, ?Second, ?Start, ?name);
  ]

/// All from ?Start to the end of the sentence leaves, less its "y". A closing bracket before that stays.
action mark_conjunct(?Second, ?sort, ?Start, ?Root) = [
  mark_part(?Second, ?sort, ?Start, last(root_of(?Root)))
  if ?Start.form = $and and not (?Start ~ ?Also { form = también } and not finite(?Second, ?Verb)) [
    ?Second opener-> ?Start
  ]
  each [
    leftside = [
      ?Second _-> ?Closer { closes = quote|bracket }
      ?Closer ~~ ?Start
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

/// The second clause has a subject of its own, needs none, or is in another person: "El tren llegó tarde y perdimos el avión".
/// A change of number is enough in the first person: "Lo hemos pedido muchas veces y lo repito sin rodeos".
/// Elsewhere it suggests a wrong parse: "El clima depende del mar y mantienen la costa templada". But a verb with "se"
/// may take in more people, so it passes if the parser is certain: "Luis le pidió la mano y se casaron en una ermita del monte".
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
    // A copula begins a statement of its own: "Ana no compra pan y está muy delgada".
    not ?Second cop-> ?Is;
    // From 7 words on, the second verb is out of reach: "Ana no quiere vender la casa de sus abuelos y busca un inquilino".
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
