// How the new sentence mentions the noun that a part is about. The rules clash over `mention`,
// so the first way that suits the noun wins.

import "clauses.rl"

/// A dependent that says which one a noun is, as against an aside or a preposition.
pattern identifies(?Noun, ?Word) = [ ?Noun det|amod|nmod|flat|flat:name|compound|nummod|appos|conj|fixed-> ?Word ]
  conditions = [ not after_comma(?Word, ?Start); not ?Word.bracketed; not ?Word.split; ]

/// The noun and what identifies it have no clause or punctuation, and reach at most so many words past it.
pattern compact(?Noun, ?most) = [ ?Noun { quoted != yes } ]
  conditions = [
    not (identifies(?Noun, ?Word) and (words(?Noun .. last(?Word)) > ?most and ?Noun << ?Word or ?Word _*-> ?Inner { upos = PUNCT|VERB }));
    not (?Noun acl|acl:relcl-> ?Clause and not after_comma(?Clause, ?Start));
  ]

/// The name in "el ministro, Luis Gil," or "el ministro Luis Gil".
pattern name_of(?Noun, ?Name) = [ ?Noun { lemma in people  Number != Plur  appos-> ?Name { upos = PROPN } } ]
  conditions = [ not ?Name.bracketed; not ?Name case|conj|det-> ?Other; not ?Noun conj-> ?Other { det-> ?Own }; ]

Synt<=>Synt mention_by_name : mentions priority 5
[
  leftside = [ ?Part about-> ?Noun  name_of(?Noun, ?Name) ]
  conditions = [ compact(?Name, 6); ]
  rightside = [
    ?Part { mention = name  model-> ?Name }
    each [ leftside = [ identifies(?Name, ?Word) ]  rightside = [ ?Part { repeats-> ?Word } ] ]
  ]
]

/// A name is said again in full, and so is a short definite subject, or a person: "el río Ebro", "su hermana".
Synt<=>Synt mention_in_full : mentions priority 4
[
  leftside = [ ?Part about-> ?Noun ]
  conditions = [
    ?Noun.upos = PROPN and compact(?Noun, 7) and not in_apposition(?Noun)
      or definite(?Noun) and compact(?Noun, 4) and (label(?Noun) = nsubj|nsubj:pass or ?Noun.lemma in people or ?Noun appos|flat-> ?Name and identifies(?Noun, ?Name));
    not ?Noun conj-> ?Other or label(?Noun) = nsubj and ?Part.optional;
    label(?Noun) != conj|flat;
    not ?Noun det-> ?Article { lemma = uno|un|otro };
    not ?Part.split = relative|participle or not ?Noun.lemma in vague_nouns;
  ]
  rightside = [
    ?Part { mention = full  model-> ?Noun }
    each [ leftside = [ identifies(?Noun, ?Word) ]  rightside = [ ?Part { repeats-> ?Word } ] ]
  ]
]

pattern definite(?Noun) = [ ?Noun { upos = NOUN  det-> ?Determiner } ]
  conditions = [ ?Determiner.Definite = Def or ?Determiner.PronType = Dem or ?Determiner.Poss; ]

/// "Ebro" in "el río Ebro" cannot stand alone, though "Gil" in "el ministro Gil" can.
pattern in_apposition(?Name) = [ ?Noun { upos = NOUN  appos-> ?Name } ]
  conditions = [ not ?Noun.lemma in people; not after_comma(?Name, ?Start); ]

/// A common noun that can be told by itself from the others of its sentence.
pattern distinct(?Noun) = [ ?Noun { upos = NOUN  quoted != yes } ]
  conditions = [
    not ?Noun.lemma in vague_nouns;
    not ?Noun conj-> ?Other and label(?Noun) != conj|fixed|compound|flat;
    not ?Noun det-> ?Few { lemma in quantifiers  lemma != mucho|alguno };
    not (sentence_of(?Noun, ?Root) and ?Root _*-> ?Twin and ?Twin.lemma = ?Noun.lemma and ?Twin != ?Noun);
  ]

/// A subject that was long or indefinite returns with the definite article: "un vecino de Lugo", "el vecino".
Synt<=>Synt mention_with_article : mentions priority 3
[
  leftside = [ ?Part about-> ?Noun { det-> ?Article { PronType = Art } } ]
  conditions = [ label(?Noun) = nsubj|nsubj:pass; distinct(?Noun); ?Article ~ ?Noun; ?Noun.lemma in people or lower(?Noun.lemma) in bodies; ]
  rightside = [ ?Part { mention = article  model-> ?Noun  determiner = articles::(?Article.Gender).(?Article.Number) } ]
]

/// "las unidades móviles" returns as "estas unidades".
Synt<=>Synt mention_by_pointing : mentions priority 2
[
  leftside = [ ?Part about-> ?Noun  gender_of(?Noun, ?gender)  number_of(?Noun, ?number) ]
  conditions = [ distinct(?Noun); ]
  rightside = [ ?Part { mention = pointing  model-> ?Noun  determiner = demonstratives::(?gender).(?number) } ]
]

/// A second verb can do without its subject.
Synt<=>Synt mention_nothing : mentions priority 1
[
  leftside = [ ?Part { optional = yes  about-> ?Noun } ]
  rightside = [ ?Part { mention = none }  unset ?Part.needs ]
]

/// Any other part stays where it is.
Synt<=>Synt keep_unmentionable : mentions
[
  leftside = [ ?Part about-> ?Noun ]
  rightside = [ ?Part { mention = impossible }  refuse ]
]
