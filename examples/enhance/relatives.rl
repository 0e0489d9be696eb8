// Gives the noun of a relative clause its role in that clause.
grammar relatives : copy

const $relative = acl:relcl|advcl:relcl

/// A pronoun belongs to the nearest relative clause above it.
pattern pronoun_of(?Clause, ?Pronoun) = [ ?Clause !$relative*-> ?Pronoun { PronType = Rel } ]

/// In "the cat that sleeps", "cat" takes the place of "that", which becomes its ref. "The town where we live" has an obl.
Synt<=>Synt pronoun
[
  leftside = [
    ?Noun $relative-> ?Clause
    pronoun_of(?Clause, ?Pronoun)
    ?Clause _*-> ?Governor E:?label-> ?Pronoun
  ]
  rightside = [
    ?Noun E:ref-> ?Pronoun
    delete ?Governor E:?label-> ?Pronoun
    if ?label = advmod [
      ?Governor E:obl-> ?Noun
    ] else [
      ?Governor E:?label-> ?Noun
    ]
  ]
]

/// The verb whose object may be missing: "see" in "the film we want to see".
pattern last_verb(?Clause, ?Verb) = [ ?Clause xcomp|ccomp*-> ?Verb ]
  conditions = [
    not ?Verb xcomp|ccomp-> ?Further { upos = VERB };
    ?Verb.upos = VERB or ?Verb = ?Clause;
  ]

/// With no pronoun, the noun fills what the clause lacks.
Synt<=>Synt no_pronoun
[
  leftside = [
    ?Noun acl:relcl-> ?Clause
    last_verb(?Clause, ?Verb)
  ]
  conditions = [ not pronoun_of(?Clause, ?Pronoun); ]
  rightside = [
    if ?Verb obl-> ?Stranded { upos = ADP } [
      // "the chair I sat on"
      ?Verb E:concat("obl:", lower(?Stranded.lemma))-> ?Noun
    ] else if not ?Clause nsubj:_|csubj:_|expl-> ?Subject [
      ?Clause E:nsubj-> ?Noun
    ] else if ?Noun.lemma in circumstances or ?Verb obj-> ?Object or ?Verb.upos != VERB [
      ?Verb E:obl-> ?Noun
    ] else [
      ?Verb E:obj-> ?Noun
    ]
  ]
]
