// What the Spanish splits need to know about clauses and nouns.

import "../../common/patterns.rl"

/// The parser gave a word its governor with at least that confidence. A foreign parse has none, and passes.
pattern sure(?Word, ?least) = [ ?Word ]
  conditions = [ not ?Word.confidence < ?least; ]

/// Another noun of the same number ends where ?Noun does, so that what follows could describe either.
pattern has_rival(?Noun, ?Modifier) = [ ?Rival { upos = NOUN|PROPN } ]
  conditions = [
    ?Rival nmod|appos|conj|amod|flat|acl|obj|obl+-> ?Noun or ?Noun nmod|appos|conj|amod|acl|obj|obl+-> ?Rival
      and ?Noun << ?Rival;
    ?Rival << ?Modifier;
    label(?Rival) != flat|appos|compound and not ?Rival appos|flat-> ?Noun;
    number_of(?Noun, ?number) and number_of(?Rival, ?number);
  ]

/// The modifier follows its noun, and the parser is sure enough of that for the choice that it had.
pattern describes(?Modifier, ?Noun) = [ ?Noun << ?Modifier ]
  conditions = [ sure(?Modifier, 75) or sure(?Modifier, 50) and not has_rival(?Noun, ?Modifier); ]

/// A clause in the indicative or the conditional.
pattern statement(?Clause) = [
  finite(?Clause, ?Verb)
  ?Verb { Mood = Ind|Cnd }
]

/// A statement at the root of its sentence.
pattern main_clause(?Root) = [ statement(?Root) ]
  conditions = [
    root(?Root);
    sure(?Root, 60);
  ]

pattern negated(?Clause) = [ ?Clause _-> ?Word ]
  conditions = [ lower(?Word.form) in negations or ?Word det-> ?No { lemma = ninguno|ningún }; ]

/// The two clauses have the same person and number.
pattern agree(?One, ?Other) = [
  finite(?One, ?First)
  finite(?Other, ?Second)
] conditions = [
  ?First.Person = ?Second.Person;
  ?First.Number = ?Second.Number;
]

pattern reflexive(?Verb) = [ ?Verb _-> ?Se { form = se|Se } ]

/// A clause that can have no subject: "hay", "llueve", "se trata de", "es necesario que".
pattern impersonal(?Clause) = [ ?Clause { lemma in subjectless_verbs } ]
  or [ ?Clause { lemma = tratar|poder|deber } ]
  conditions = [ reflexive(?Clause); ]
  or [ ?Clause { aux-> ?Modal { lemma = poder|deber } } ]
  conditions = [ reflexive(?Clause) or reflexive(?Modal); ]
  or [ ?Clause { lemma = hacer  obj-> ?Weather { lemma = frío|calor|sol|viento|falta|tiempo } } ]
  or [ ?Clause { lemma = hora|tarde|noche|día|pronto  cop-> ?Is } ]

/// A name, a person or a body.
pattern acts(?Noun) = [ ?Noun ]
  conditions = [ ?Noun.upos = PROPN or ?Noun.lemma in people or lower(?Noun.lemma) in bodies; ]

/// A verb that reports speech or thought.
pattern reporting(?Verb) = [ ?Verb { lemma in speech_verbs } ]

/// ?Word hangs on the right edge of a clause that ?Root reports, where it could belong to either.
pattern reports_before(?Root, ?Word) = [
  ?Root _*-> ?Verb
  ?Verb ccomp-> ?Said
] conditions = [ ?Said << ?Word; ]
  or [ ?Root _-> ?Said { quoted = yes } ]
  conditions = [ finite(?Said, ?Verb); ]

/// The words from ?Start to ?Opener are an entry of `openers`, and introduce a clause.
pattern opens_with(?Start, ?Opener, ?words) = [ ?words <- lower(?Start.form) ]
  conditions = [
    ?Start = ?Opener;
    ?words in openers;
    not (?Start ~ ?Next and lower(text(?Start .. ?Next)) in openers);
  ] or [
    ?Start << ?Opener { form = que|cual|bien }
    ?words <- lower(text(?Start .. ?Opener))
  ] conditions = [
    words(?Start .. ?Opener) <= 4;
    ?words in openers;
  ]

/// The number of a noun: its determiner's, its own, or else singular.
pattern number_of(?Noun, ?number) = [ ?Noun det-> ?Determiner { Number = ?number } ]
  or [ ?Noun { Number = ?number } ]
  conditions = [ not ?Noun det-> ?Determiner { Number = Sing|Plur }; ]
  or [
    ?Noun
    ?number <- "Sing"
  ] conditions = [
    not ?Noun.Number;
    not ?Noun det-> ?Determiner { Number = Sing|Plur };
  ]

/// The gender of a noun. The article of "el agua" does not tell it.
pattern gender_of(?Noun, ?gender) = [ ?Noun det-> ?Determiner { Gender = ?gender } ]
  conditions = [ not stressed(?Noun); ]
  or [ ?gender <- gender(lower(?Noun.form)) ?? ?Noun.Gender ]
  conditions = [ stressed(?Noun) or not ?Noun det-> ?Determiner { Gender = Masc|Fem }; ]

pattern stressed(?Noun) = [ ?Noun { form = /^h?[aá]/ } ]
  conditions = [ gender(?Noun.form) = Fem; ]

/// A word that tells when: "ayer", "el lunes", "en 1990", "hace un año".
pattern time_word(?Word) = [ ?Word ]
  conditions = [
    lower(?Word.form) in times or ?Word.lemma in times or ?Word.form = /^(1[0-9]|20)[0-9][0-9]$/;
  ]

/// A clause has a time of its own.
pattern dated(?Clause) = [ ?Clause obl|obl:tmod|advmod|advcl|nmod|obj-> ?When ]
  conditions = [ time_word(?When); ]

/// The second "que" of "que vive aquí y que trabaja allí", which has the same noun as the first.
pattern second_pronoun(?Clause, ?Pronoun) = [
  ?Clause { split = relative  needs = subject  conj-> ?Second { nsubj-> ?Pronoun { form = que } } }
] conditions = [ agree(?Clause, ?Second); ]
