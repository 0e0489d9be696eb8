// How the new sentence mentions the noun that a part is about. Of the ways that suit the noun, that of the highest priority wins.

import "nouns.rl"

/// The chosen part is about ?Noun.
pattern chosen_for(?Part, ?Noun) = [ ?Part { chosen = $cut  about-> ?Noun } ]

/// The noun is quoted, and its sentence is not. A mention would lack the marks.
pattern in_quotation_marks(?Noun) = [ ?Noun { quoted = yes } ]
  conditions = [ not root_of(?Noun).quoted; ]

/// A dependent that says which one a noun is, as against an aside, a date or a preposition.
pattern identifies(?Noun, ?Word) = [
  ?Noun det|amod|nmod|flat|flat:name|compound|nummod|appos|conj|fixed-> ?Word
] conditions = [
  ?Word ~~ ?Noun and label(?Word) != nmod or ?Noun ~~ ?Word and not after_comma(?Word, ?Start);
  not ?Word.bracketed;
  not (time_word(?Word) and first(?Word).form = en);
  not ?Word.split;
]

/// The noun and what identifies it have no clause or punctuation, and reach at most so many words past it.
pattern compact(?Noun, ?most) = [ ?Noun ]
  conditions = [
    not in_quotation_marks(?Noun);
    not (identifies(?Noun, ?Word) and words(?Noun .. last(?Word)) > ?most);
    not (identifies(?Noun, ?Word) and ?Word _*-> ?Inner { upos = PUNCT|VERB });
    // A name with a comma, such as "Industria, Comercio y Turismo", would lose its middle.
    not (identifies(?Noun, ?Word) and ?Noun ~~ ?Comma { form = "," } ~~ ?Word);
    // Said again, "el siguiente disco" would be yet another.
    not ?Noun _-> ?Next { lemma = siguiente|otro };
    not (?Noun acl|acl:relcl-> ?Clause and not ?Clause.split and not after_comma(?Clause, ?Start));
  ]

/// One of several joined nouns, where a clause could be about one or about all.
pattern one_of_several(?Noun) = [ ?Noun conj-> ?Other ]
  conditions = [ not finite(?Other, ?Verb); ]
  or [ ?Other conj-> ?Noun ]
  conditions = [ number_of(?Noun, Plur); ]

/// A noun that names no one in particular: "cada barco".
pattern generic(?Noun) = [
  ?Noun det-> ?Each { lemma = cada|cualquier|cualquiera|ninguno|ningún|poco }
]

/// ?Model is said again with all that identifies it.
action mention_whole(?Part, ?Model) = [
  only one mention per ?Part
  ?Part { model-> ?Model }
  each [ leftside = [ identifies(?Model, ?Word) ]  rightside = [ ?Part repeats-> ?Word ] ]
]

/// A subject that has been said twice already, or a very long one, is left unsaid where it can be.
Synt<=>Synt mention_no_more : mentions priority 7
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Part { optional = yes }
  ]
  conditions = [
    ?Noun.said_again and words(?Noun) > 3 or ?Noun.upos = PROPN and not compact(?Noun, 6);
  ]
  rightside = [
    only one mention per ?Part
    unset ?Part.needs
  ]
]

/// "el ministro, Luis Gil," or "el ministro Luis Gil" returns as "Luis Gil".
Synt<=>Synt mention_by_name : mentions priority 6
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Noun { lemma in people  appos-> ?Name { upos = PROPN } }
  ]
  conditions = [
    not ?Name.bracketed;
    not one_of_several(?Name);
    not ?Noun conj-> ?Other det-> ?Own;
  ]
  rightside = [ mention_whole(?Part, ?Name) ]
]

/// A name that can stand alone, as "Gil" of "el ministro Gil" can, and "Ebro" of "el río Ebro" cannot.
pattern free_name(?Name) = [ ?Name { upos = PROPN } ]
  conditions = [
    not (?Noun appos-> ?Name and not ?Noun.lemma in people and not after_comma(?Name, ?Start));
    not ?Article { Definite = Ind } ~ ?Name;
    // "Por Decreto" has only a capital.
    not law(?Name) or ?Name det-> ?Own;
  ]

/// A definite noun that is best said again as it is: a subject, a person, "el río Ebro",
/// or a doctrine or a people with nothing but its article: "el realismo", "los mayas, quienes".
pattern well_known(?Noun) = [ ?Noun det-> ?Determiner ]
  conditions = [
    ?Determiner.Definite = Def or ?Determiner.PronType = Dem or ?Determiner.Poss;
    label(?Noun) = nsubj|nsubj:pass
      or person(?Noun)
      or ?Noun ~ ?Name { upos = PROPN }
      or ?Determiner { Definite = Def } ~ ?Noun ~ ?Comma { form = "," } ~ ?Next
        and (?Noun.form = /(ismo|logía|patía|grafía|sofía)$/ or ?Next.form = quienes);
  ]

/// A name is said again in full, and so is a short noun phrase that is well known: "la tienda del barrio".
Synt<=>Synt mention_in_full : mentions priority 5
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  conditions = [
    free_name(?Noun) and compact(?Noun, 10) or well_known(?Noun) and compact(?Noun, 5);
    ?Part.optional
      or two_names(?Noun) and finite(?Part, ?Verb) and ?Verb.Number = Plur
      or not one_of_several(?Noun)
        and (not ?Noun.lemma in vague_nouns or ?Noun ~ ?Name { upos = PROPN });
  ]
  rightside = [ mention_whole(?Part, ?Noun) ]
]

/// A common noun that can be told by itself from the others of its sentence. "Real" of "real decreto" cannot.
pattern distinct(?Noun) = [ ?Noun { upos = NOUN } ]
  conditions = [
    not in_quotation_marks(?Noun);
    not ?Noun.lemma in vague_nouns;
    not one_of_several(?Noun);
    not generic(?Noun);
    not (lemma_of(?Noun.form, ADJ) and ?Noun ~ ?Next { upos = NOUN|PROPN });
    not (root_of(?Noun) _*-> ?Twin { lemma = ?Noun.lemma } and ?Twin != ?Noun);
  ]

/// A person or a body that was a long or an indefinite subject returns with the definite article: "el vecino".
/// A plural, or a noun with a defining clause, would then stand for all of its kind.
Synt<=>Synt mention_with_article : mentions priority 4
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Article { PronType = Art  Number = Sing } ~ ?Noun
  ]
  conditions = [
    label(?Noun) = nsubj|nsubj:pass;
    acts(?Noun);
    distinct(?Noun);
    ?Article.Definite = Ind or not ?Noun acl|acl:relcl-> ?Clause { split != relative };
  ]
  rightside = [
    only one mention per ?Part
    ?Part { model-> ?Noun  determiner = articles::(?Article.Gender).(?Article.Number) }
  ]
]

/// "las unidades móviles" returns as "estas unidades". "Secretario" of "ser secretario" names no one to point at.
Synt<=>Synt mention_by_pointing : mentions priority 3
[
  leftside = [
    chosen_for(?Part, ?Noun)
    gender_of(?Noun, ?gender)
    number_of(?Noun, ?number)
  ]
  conditions = [
    distinct(?Noun);
    ?Noun det|nummod-> ?Determiner or ?number = Plur or after_comma(?Noun, ?Noun);
  ]
  rightside = [
    only one mention per ?Part
    ?Part { model-> ?Noun  determiner = demonstratives::(?gender).(?number) }
  ]
]

/// Where the noun alone would be vague, or its sentence has it twice, it keeps its complements: "esta tarjeta de débito".
Synt<=>Synt mention_by_pointing_in_full : mentions priority 2
[
  leftside = [
    chosen_for(?Part, ?Noun)
    gender_of(?Noun, ?gender)
    number_of(?Noun, ?number)
  ]
  conditions = [
    not ?Part.optional;
    ?Noun det-> ?Determiner or ?number = Plur;
    compact(?Noun, 5);
    not one_of_several(?Noun);
    not generic(?Noun);
    not ?Noun _+-> ?Count { upos = NUM };
    identifies(?Noun, ?Word) and ?Noun ~~ ?Word;
  ]
  rightside = [
    only one mention per ?Part
    ?Part { model-> ?Noun  determiner = demonstratives::(?gender).(?number) }
    each [
      leftside = [
        identifies(?Noun, ?Word)
        ?Noun ~~ ?Word
      ]
      rightside = [ ?Part repeats-> ?Word ]
    ]
  ]
]

/// A second verb can do without its subject.
Synt<=>Synt mention_nothing : mentions priority 1
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Part { optional = yes }
  ]
  rightside = [
    only one mention per ?Part
    unset ?Part.needs
  ]
]

/// A noun that can be pointed at, though it is in a list, is one of two alike, or has a title too long to repeat.
pattern pointable(?Noun) = [ ?Noun ]
  conditions = [
    ?Noun.upos = NOUN or law(?Noun) or lower(?Noun.form) in bodies;
    not ?Noun.lemma in vague_nouns;
    not ?Noun conj-> ?Other;
    not generic(?Noun);
    not in_quotation_marks(?Noun);
    not (lemma_of(?Noun.form, ADJ) and ?Noun ~ ?Next { upos = NOUN|PROPN });
  ]

/// In a long sentence, pointing at such a noun is suggested.
Synt<=>Synt mention_in_doubt : mentions
[
  leftside = [
    chosen_for(?Part, ?Noun)
    gender_of(?Noun, ?gender)
    number_of(?Noun, ?number)
  ]
  conditions = [
    not ?Part.optional;
    not (distinct(?Noun) and ?Noun det-> ?Determiner);
    pointable(?Noun);
    worth_asking(?Part);
  ]
  rightside = [
    only one mention per ?Part
    ?Part { model-> ?Noun  determiner = demonstratives::(?gender).(?number) }
    doubt antecedent
  ]
]

/// Any other part stays where it is.
Synt<=>Synt keep_unmentionable : mentions priority -1
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  rightside = [
    only one mention per ?Part
    refuse
  ]
]
