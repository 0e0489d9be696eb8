// What the Spanish splits need to know about nouns.

import "clauses.rl"

/// A noun for a person. The list has "enfermero", which stands for "enfermera" too.
pattern person(?Noun) = [ ?Noun { lemma in people } ]
  or [ ?Noun { Gender = Fem } ]
  conditions = [
    replace(?Noun.lemma, /(er|ad|ari|an|in|ig|mn)a$/, "${1}o") in people
      or replace(?Noun.lemma, /ora$/, "or") in people;
  ]

/// A name, a person or a body.
pattern acts(?Noun) = [ ?Noun { upos = PROPN } ]
  or [ person(?Noun) ]
  or [ ?Noun { lemma in bodies } ]

/// The number of a noun: its determiner's, or else its own, or else singular.
pattern number_of(?Noun, ?number) = [ ?Noun det-> ?Determiner { Number = ?number } ]
  or [ ?number <- ?Noun.Number ?? "Sing" ]
  conditions = [ not ?Noun det-> ?Determiner { Number = Sing|Plur }; ]

/// The number of a subject, which is plural if it is a list.
pattern subject_number(?Subject, ?number) = [ number_of(?Subject, ?number) ]
  conditions = [ not ?Subject conj-> ?Other; ]
  or [
    ?Subject conj-> ?Other
    ?number <- "Plur"
  ]

/// The gender of a noun: its determiner's, or else its own. The article of "el agua" does not tell it.
pattern gender_of(?Noun, ?gender) = [ ?Noun det-> ?Determiner { Gender = ?gender } ]
  conditions = [ not takes_el(?Noun); ]
  or [ ?gender <- gender(lower(?Noun.form)) ?? ?Noun.Gender ]
  conditions = [ takes_el(?Noun) or not ?Noun det-> ?Determiner { Gender = Masc|Fem }; ]

/// A feminine noun that takes "el", since its first "a" is stressed: "el agua", "el área", but "la actividad".
pattern takes_el(?Noun) = [
  ?Noun { lemma = /^h?(á|a[iu]?[^aeiouáéíóú]+u?i?[aeo]$)/  Number != Plur }
] conditions = [ gender(?Noun.form) = Fem; ]

/// A participle or an article has the noun's number, and its gender if that is known.
pattern concords(?Word, ?Noun) = [ ?Word ]
  conditions = [
    number_of(?Noun, ?Word.Number);
    not ?Word.Gender or gender_of(?Noun, ?Word.Gender) or not gender_of(?Noun, ?any);
  ]

/// Only someone who can speak suits "quien", or a clause such as "que añadió".
pattern needs_speaker(?Clause) = [ ?Clause _-> ?Who { lemma = quien } ]
  or [ ?Clause { lemma in speech_verbs  Tense = Past  nsubj-> ?That { PronType = Rel } } ]

/// Two names joined by "y", and not part of a longer list.
pattern two_names(?First) = [
  ?First { upos = PROPN  conj-> ?Second { upos = PROPN  cc-> ?And { lemma = y } } }
] conditions = [
  not ?First ~~ ?Comma { form = "," } ~~ ?Second;
  not (?Earlier { upos = PROPN } ~ ?Comma { form = "," } ~ ?First);
]

/// An adjective or a passive participle, which has the gender of its subject: "que será proporcionada".
pattern agreeing_predicate(?Clause) = [ ?Clause { upos = ADJ  Gender = Masc|Fem } ]
  or [ ?Clause { VerbForm = Part  Gender = Masc|Fem  _-> ?Be { lemma = ser|estar } } ]

/// The noun fits a participle, the article of "en el que", or the verb of a relative clause.
pattern fits(?Noun, ?Modifier) = [ ?Modifier ]
  conditions = [
    not finite(?Modifier, ?Verb);
    concords(?Modifier, ?Noun);
  ] or [ ?Modifier _-> ?Pronoun { PronType = Rel  det-> ?Article } ]
  conditions = [ concords(?Article, ?Noun); ]
  or [ finite(?Modifier, ?Verb) ]
  conditions = [
    not ?Modifier _-> ?Pronoun { PronType = Rel  det-> ?Article };
    number_of(?Noun, ?Verb.Number)
      or two_names(?Noun) and ?Verb.Number = Plur
      or ?Modifier /subj/-> ?Own { PronType != Rel }
      or ?Modifier obj|obl|advmod-> ?Pronoun { lemma = que|quien|cual|donde };
    not agreeing_predicate(?Modifier) or ?Modifier /subj/-> ?Own { PronType != Rel }
      or concords(?Modifier, ?Noun);
  ]

/// A noun above or below ?Noun that is not another name for the same thing.
pattern neighbour(?Noun, ?Rival) = [
  ?Rival { upos = NOUN|PROPN  nmod|appos|conj|amod|flat|acl|obj|obl+-> ?Noun }
] conditions = [ not ?Rival appos|flat-> ?Noun; ]
  or [ ?Noun nmod|conj|amod|acl|obj|obl+-> ?Rival { upos = NOUN|PROPN } ]

/// Another noun before the modifier fits it too: "la casa de la maestra, que…".
pattern has_rival(?Noun, ?Modifier) = [
  neighbour(?Noun, ?Rival)
  ?Rival ~~ ?Modifier
] conditions = [
  fits(?Rival, ?Modifier);
  acts(?Rival) or not needs_speaker(?Modifier);
  not time_word(?Rival);
  not ?Rival.bracketed;
  not classifies(?Rival);
]

/// A bare singular that only tells the sort of another noun: "comunicado de prensa".
pattern classifies(?Noun) = [ ?Of { form = de } ~ ?Noun { upos = NOUN  Number = Sing } ]

/// A name between commas stands between the noun and its modifier.
pattern named_aside(?Noun, ?Modifier) = [
  ?Noun { appos-> ?Name { upos = PROPN } }
  ?Name ~~ ?Modifier
] conditions = [ after_comma(?Name, ?Start); ]

/// The clause needs someone who thinks or speaks, and the noun is no one.
pattern cannot_act(?Noun, ?Clause) =
// "una fiesta, que decidió que sería el lunes"
  [ ?Clause { lemma = decidir|querer|saber|desear  ccomp-> ?Thought } ]
  conditions = [ not acts(?Noun); ]
// "el informe, que añadió"
  or [ needs_speaker(?Clause) ]
  conditions = [
    not acts(?Noun);
    not ?Noun appos-> ?Own { upos = PROPN };
    not sure(?Clause, $likely);
  ]
// "en Lugo, quien"
  or [ ?In { lemma = en } ~ ?Noun ]
  conditions = [ needs_speaker(?Clause); ]

/// The modifier has the noun in it, and so is about another: "el plan, que cambia el plan anterior".
pattern repeats_noun(?Modifier, ?Noun) = [
  ?Modifier _+-> ?Twin { upos = NOUN|PROPN  form = ?Noun.form }
]

/// The parser is sure enough of the noun. It must be surer of one in apposition, and surer still if another fits too.
pattern surely_about(?Modifier, ?Noun) = [ sure(?Modifier, $plausible) ]
  conditions = [
    sure(?Modifier, $likely) or label(?Noun) != appos or ?Noun.upos = PROPN;
    sure(?Modifier, $certain) or not has_rival(?Noun, ?Modifier);
  ]

/// The comma after a name may only close it, and the modifier be about another noun: "el jefe del club, Luis Gil, que…".
pattern hidden_by_name(?Modifier, ?Noun) = [ named_aside(?Noun, ?Modifier) ]
  conditions = [
    not ?Noun.lemma in people or has_rival(?Noun, ?Modifier) and not sure(?Modifier, $certain);
  ]

/// A clause or a participle describes the noun before it.
pattern describes(?Modifier, ?Noun) = [ ?Noun { upos = NOUN|PROPN } ~~ ?Modifier ]
  conditions = [
    fits(?Noun, ?Modifier);
    surely_about(?Modifier, ?Noun);
    not time_word(?Noun);
    not cannot_act(?Noun, ?Modifier);
    not repeats_noun(?Modifier, ?Noun);
    not hidden_by_name(?Modifier, ?Noun);
  ]

/// A noun that its sentence brings in as new, and does not deny: "un plan", "tres barcos", "medidas".
pattern introduced(?Noun) = [ ?Noun { upos != PROPN } ]
  conditions = [
    not ?Noun
      det-> ?Determiner {
        lemma != uno|un|varios|otro|diverso|numeroso|alguno|mucho|distinto|diferente
      };
    not negated(root_of(?Noun));
  ]

/// A modifier ends the sentence, or the subject with "un" that opens it.
pattern ends_plainly(?Noun, ?Modifier, ?End) = [
  closed_by(?Modifier, ?End)
  ?End { form = "." }
] or [
  ?Root nsubj-> ?Noun
  ?End = last(?Modifier)
] conditions = [
  first(?Noun).form = Un|Una;
  ?End = last(?Noun);
]

/// A phrase after a comma may not be the modifier's: "la ley, aprobada en mayo, que prohíbe la caza".
pattern may_end_earlier(?Modifier) = [ ?Modifier _+-> ?Phrase ]
  conditions = [
    after_comma(?Phrase, ?Start);
    label(?Phrase) = acl|acl:relcl
      or label(?Phrase) != conj and not ?Phrase.bracketed and not sure(?Phrase, $safe);
  ]

/// What a part says of a known noun is background, and holds whoever speaks: "el congreso, que se abre mañana".
/// Quoted words and a conditional such as "habría huido" still need their source.
pattern background(?Part) = [ ?Part { about-> ?Noun  needs = subject } ]
  conditions = [
    over_25_words(?Part);
    ?Noun.upos = PROPN or ?Noun det-> ?The { Definite = Def };
    ?Part end-> last(root_of(?Part)) or label(?Noun) = nsubj;
    not ?Part _*-> ?Word { quoted = yes };
    not ?Part _*-> ?Verb { Mood = Cnd };
  ]

/// A noun that opens the title of a law: "Ley 39/2015", "el Real Decreto de 3 de mayo", "el decreto, por el que".
pattern law(?Noun) = [ ?Noun ]
  conditions = [
    lower(?Noun.form) in legal_texts;
    not ?Of { lemma = de } ~ ?Noun { form = acuerdo };
  ]

/// A noun that could be the one that a modifier is about. It fits, and no verb or semicolon stands between them.
pattern candidate(?Noun, ?Modifier, ?Start) = [
  ?Noun { upos = NOUN|PROPN  bracketed != yes } ~~ ?Start
] conditions = [
  words(?Noun .. ?Start) <= 14;
  label(?Noun) != flat|fixed|compound;
  not (?Noun ~~ ?Break ~~ ?Start and (?Break.VerbForm = Fin or ?Break.form = ";"|":"));
  not time_word(?Noun);
  not classifies(?Noun);
  fits(?Noun, ?Modifier);
  not cannot_act(?Noun, ?Modifier);
  not repeats_noun(?Modifier, ?Noun);
]

/// The best guess at the noun: the parser's if it fits, and else the only one nearby that does.
pattern likely_antecedent(?Modifier, ?Start, ?Noun) = [
  ?Noun { upos = NOUN|PROPN  acl|acl:relcl|amod-> ?Modifier } ~~ ?Start
] conditions = [
  fits(?Noun, ?Modifier);
  not time_word(?Noun);
  not repeats_noun(?Modifier, ?Noun);
] or [
  ?Head _-> ?Modifier
  worth_asking(?Modifier)
  candidate(?Noun, ?Modifier, ?Start)
] conditions = [
  not (?Head.upos = NOUN|PROPN and fits(?Head, ?Modifier));
  count(candidate(?Any, ?Modifier, ?Start)) = 1;
]

/// The subject is a name, a person or a body, or it is left unsaid.
pattern has_actor(?Clause) = [ ?Clause ]
  conditions = [ not (subject_of(?Clause, ?Subject) and not acts(?Subject)); ]
