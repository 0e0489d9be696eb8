// Clauses and verbs joined by "and", "but" or "although".

import "scope.rl"

/// ?Second is the first conjunct of the main clause. It begins with ?Start, which is "and" or "but", or
/// follows a comma in a list that ends with "and".
pattern joined(?First, ?Second, ?Start) = [
  ?First conj-> ?Second
  begins(?Second, ?Start)
] conditions = [
  not (?First conj-> ?Earlier and ?Earlier << ?Second);
  ?Start.form = and|but
    or ?First conj-> ?Last cc-> ?And { form = and } and after_comma(?Second, ?Start);
  not ?First conj-> ?Any cc-> ?Or { lemma != and|but };
]

/// The first clause does not wait for the second one's complements, as it does in "buys and sells cars".
pattern complete(?First) = [
  ?First /^(obj|obl|xcomp|advcl|advmod)/-> ?Complement
  ?First << ?Complement
] conditions = [
  ?Complement.upos != ADP;
  ?Complement.lemma != ahead;
] or [ ?First cop|expl-> ?Is ]

/// Another clause runs up to the conjunction, and so could be the one that it joins.
pattern embeds(?First, ?Start) = [ ?First << ?Verb { VerbForm = Fin } << ?Start ]

/// The parser is sure enough of the main verb. After another clause it must be surer, and a comma or "but" must show the join.
pattern surely_joined(?First, ?Second, ?Start) = [ sure(?Second, $likely) ]
  conditions = [ not embeds(?First, ?Start); ]
  or [ sure(?Second, $safe) ]
  conditions = [ after_comma(?Second, ?Start) or ?Start.form = but; ]

/// The "and" may end a list of words: "We sell pens, ink and paper is free".
pattern ends_list(?Start) = [ ?Comma { form = "," } ~ ?Item ~ ?Start ]

/// Two statements with nothing over both that a split would take from one.
pattern separable(?First, ?Second, ?Start) = [ joined(?First, ?Second, ?Start) ]
  conditions = [
    main_clause(?First);
    statement(?Second);
    surely_joined(?First, ?Second, ?Start);
    not ?Second mark-> ?Because;
    // "And he left" is too short for a sentence.
    words(?Start .. last(?First)) >= 5;
    not ends_list(?Start);
    not under_one_scope(?First, ?Start);
    not reports_before(?First, ?Start);
  ]

/// A verb whose form shows that it does not lean on the first one's auxiliary, as "left" may in "has paid and left".
pattern stands_alone(?First, ?Second) = [
  finite(?Second, ?Verb)
  ?Verb { upos = AUX  form != be|have }
] or [ ?Second { form = /[^s]s$/ } ]
  or [
    ?First { VerbForm = Fin  Tense = ?tense }
    ?Second { Tense = ?tense }
  ] conditions = [
    not (?tense = Pres and ?First << ?Infinitive { VerbForm = Inf } << ?Second);
    not (?tense = Past and ?First << ?Participle { Tense = Past } << ?Second);
  ]

/// The subject would land before a link or an aside: "and if so", "and, at last,", "and so".
pattern opens_with_aside(?Start) = [ ?Start ~ ?Word { upos = SCONJ } ]
  or [ ?Start ~ ?Word { lemma = ","|so|as } ]

/// The negation may reach the second verb: "She never drinks and drives".
pattern shares_negation(?First, ?Second, ?Start) = [ negated(?First) ]
  conditions = [
    ?Start.form != but;
    not (finite(?Second, ?Verb) and ?Verb.upos = AUX);
  ]

/// The second verb has the subject of the first, and no negation, quantifier or other clause comes between them.
pattern shares_subject(?First, ?Second, ?Start, ?Subject) = [
  subject_of(?First, ?Subject)
  ?Subject << ?First
] conditions = [
  not own_subject(?Second);
  sure(?Subject, $safe);
  not disagree(?Second, ?Subject);
  complete(?First);
  not opens_with_aside(?Start);
  stands_alone(?First, ?Second);
  not embeds(?First, ?Start);
  not shares_negation(?First, ?Second, ?Start);
  not shares_closing_time(?First, ?Second);
]

/// The second clause leaves without its "and", and says again the time or place that opened the first.
action mark_conjunct(?First, ?Second, ?sort, ?Start) = [
  mark_part(?Second, ?sort, ?Start, last(?First))
  if ?Start.form = and [ ?Second opener-> ?Start ]
  each [
    leftside = [ shared_setting(?First, ?Second, ?Setting) ]
    rightside = [ ?Second shares-> ?Setting ]
  ]
]

/// "Ann buys bread and Tom sells milk" becomes "Ann buys bread. Tom sells milk."
Synt<=>Synt coordinated_clauses : coordination kind clause_coordination
[
  leftside = [ separable(?First, ?Second, ?Start) ]
  conditions = [
    ?Start.form != but;
    subject_first(?Second);
  ]
  rightside = [ mark_conjunct(?First, ?Second, clauses, ?Start) ]
]

/// "Ann buys bread and sells milk" becomes "Ann buys bread. Ann sells milk."
Synt<=>Synt coordinated_verbs : coordination kind verb_coordination
[
  leftside = [
    separable(?First, ?Second, ?Start)
    shares_subject(?First, ?Second, ?Start, ?Subject)
  ]
  conditions = [ ?Start.form != but; ]
  rightside = [
    mark_conjunct(?First, ?Second, verbs, ?Start)
    borrow_subject(?Second, ?Subject)
  ]
]

/// "It rained, but the match went on" becomes "It rained. But the match went on."
Synt<=>Synt contrast : coordination kind contrast
[
  leftside = [
    ?But { form = but }
    separable(?First, ?Second, ?But)
  ]
  conditions = [ subject_first(?Second) or shares_subject(?First, ?Second, ?But, ?Subject); ]
  rightside = [
    mark_part(?Second, clauses, ?But, last(?First))
    relink(?Second, ?But, but)
    if shares_subject(?First, ?Second, ?But, ?Subject) [
      borrow_subject(?Second, ?Subject)
      ?Second { split = verbs }
    ]
  ]
]

/// A pronoun would come before its noun: "Although he was ill, Tom came".
pattern named_only_later(?Root, ?Clause) = [
  ?Clause _+-> ?Pronoun { lemma = he|she|they|it|his|her|their|its }
] conditions = [ not (subject_of(?Root, ?Subject) and ?Subject.upos = PRON); ]

/// "Although rain fell, the match went on" becomes "Rain fell. But the match went on."
Synt<=>Synt concession : coordination kind contrast
[
  leftside = [
    ?Root _-> ?Clause _-> ?Start { form = Although }
    closed_by(?Clause, ?End)
  ]
  conditions = [
    main_clause(?Root);
    subject_first(?Clause);
    not named_only_later(?Root, ?Clause);
    not ?Root _+-> ?If { lemma = if|unless };
  ]
  rightside = [
    mark_part(?Clause, clauses, ?Start, ?End)
    relink(?Clause, ?Start, but)
  ]
]
