// Relative clauses whose split may bend a fact. caution.rl suggests them, and only the simplext profile makes them unasked.

import "relatives.rl"
import "coordination.rl"

/// A relative clause of any form, which begins at ?Start. ?role is what its pronoun is in it.
pattern relative_form(?Clause, ?Start, ?Pronoun, ?role) = [
  is_subject(?Pronoun, ?Clause)
  bare_pronoun(?Start, ?Pronoun)
  ?role <- subject
] or [
  is_object(?Pronoun, ?Clause)
  ?Start = ?Pronoun
  ?role <- object
] or [
  prepositional(?Clause, ?Start, ?Pronoun)
  ?role <- complement
] or [
  of_owner(?Clause, ?Pronoun)
  ?Start = ?Pronoun
  ?role <- owner
]

/// The noun can have that role. A person is no bare object, and nothing happens "en" one.
pattern suits_role(?Noun, ?Start, ?role) = [ ?Noun ]
  conditions = [
    not person(?Noun) or ?role != object and ?Start.lemma != en;
    ?role != object or ?Noun.upos != PROPN;
  ]

/// The clause leaves as one of that role does. ?name is the doubt about it.
action mark_daring(?Clause, ?Noun, ?Start, ?Pronoun, ?End, ?role, ?name) = [
  mark_part(?Clause, relative, ?Start, ?End)
  ?Clause { daring = ?name }
  if ?role = subject [
    borrow_subject(?Clause, ?Noun)
    ?Clause opener-> ?Pronoun
  ] else if ?role = owner [
    mark_owner(?Clause, ?Noun, ?Pronoun)
  ] else [
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
  ]
]

/// A name or "este" has said which one is meant, so a clause can only add to that: "la Universidad de Lugo que abrió en 1990".
pattern identified(?Noun) = [ ?Noun { upos = PROPN } ]
  conditions = [
    not law(?Noun);
    label(?Noun) != nmod|flat|appos;
    not ?Noun det-> ?Some { Definite = Ind };
  ] or [ ?Noun { det-> ?This { lemma = este|ese } } ]
  or [ ?Noun ~ ?Name { upos = PROPN } ]
  conditions = [ ?Noun appos-> ?Name and not law(?Noun); ]

/// A clause with no comma, about a noun that is new or identified, that ends its sentence or its opening subject. It may define the noun.
pattern trails(?Noun, ?Clause, ?Start, ?End) = [
  ?Noun acl|acl:relcl-> ?Clause
  begins(?Clause, ?Start)
  ends_plainly(?Noun, ?Clause, ?End)
] conditions = [
  not after_comma(?Clause, ?Start);
  introduced(?Noun) or identified(?Noun);
  statement(?Clause);
  fits(?Noun, ?Clause);
  sure(?Clause, $plausible);
  words(?Clause) >= 4;
]

/// "Compró una casa que tiene un jardín grande" becomes "Compró una casa. Esta casa tiene un jardín grande."
Synt<=>Synt relative_without_comma : relatives priority -1 kind relative_without_comma
[
  leftside = [
    trails(?Noun, ?Clause, ?Start, ?End)
    relative_form(?Clause, ?Start, ?Pronoun, ?role)
  ]
  conditions = [ suits_role(?Noun, ?Start, ?role); ]
  rightside = [ mark_daring(?Clause, ?Noun, ?Start, ?Pronoun, ?End, ?role, restriction) ]
]

/// "Apagó el fuego que empezó ayer y que quemó cien árboles" becomes "… Este fuego quemó cien árboles."
/// The first modifier has said which one is meant.
Synt<=>Synt second_relative : relatives kind relative_without_comma
[
  leftside = [
    ?And { form = $and } ~ ?Pronoun { form = que }
    is_subject(?Pronoun, ?Clause)
    ?Noun { upos = NOUN  Number = Sing } acl|acl:relcl|amod-> ?First conj-> ?Clause
    ends_plainly(?Noun, ?Clause, ?End)
  ]
  conditions = [
    statement(?Clause);
    fits(?Noun, ?Clause);
    sure(?Clause, $plausible);
    not has_alternative(?First);
    not negated(root_of(?Noun));
  ]
  rightside = [ mark_daring(?Clause, ?Noun, ?And, ?Pronoun, ?End, subject, restriction) ]
]

/// "Abrió un bar donde sirven café" becomes "Abrió un bar. Allí sirven café."
Synt<=>Synt relative_of_place_without_comma : relatives kind relative_without_comma
[
  leftside = [
    ?Clause _-> ?Where { form = donde }
    trails(?Noun, ?Clause, ?Where, ?End)
  ]
  conditions = [ not ?Noun.lemma in vague_nouns; ]
  rightside = [
    mark_part(?Clause, relative, ?Where, ?End)
    relink(?Clause, ?Where, there)
    ?Clause { daring = restriction }
  ]
]

/// "Dijo que visitará las obras, que acabarán en mayo". The new sentence is no longer attributed to anyone.
/// This wins over the plain rules, whose split check.rl would refuse.
Synt<=>Synt relative_in_report : relatives priority 1 kind reported_relative
[
  leftside = [
    relative_form(?Clause, ?Start, ?Pronoun, ?role)
    set_off(?Clause, ?Start, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  conditions = [
    ?Verb ccomp-> ?Said _+-> ?Clause;
    suits_role(?Noun, ?Start, ?role);
  ]
  rightside = [ mark_daring(?Clause, ?Noun, ?Start, ?Pronoun, ?End, ?role, lost_source) ]
]

/// "Vio la casa de la maestra, que tiene un huerto": another noun may be the one described.
Synt<=>Synt relative_in_doubt : relatives priority -1 kind doubtful_relative
[
  leftside = [
    relative_form(?Clause, ?Start, ?Pronoun, ?role)
    set_off(?Clause, ?Start, ?End)
    likely_antecedent(?Clause, ?Start, ?Noun)
  ]
  conditions = [
    statement(?Clause);
    label(?Clause) = acl|acl:relcl|advcl;
    not relative_clause(?Noun, ?Clause);
    // After "A y B", a plural clause may be about both.
    not (label(?Noun) = conj and number_of(?Noun, Plur));
    suits_role(?Noun, ?Start, ?role);
  ]
  rightside = [
    attach ?Clause to ?Noun as acl
    mark_daring(?Clause, ?Noun, ?Start, ?Pronoun, ?End, ?role, antecedent)
  ]
]
