// How the new sentence mentions the noun that a part is about. The rules clash over `mention`,
// so the first way that suits the noun wins.

import "nouns.rl"

pattern chosen_for(?Part, ?Noun) = [ ?Part { chosen = first|last|middle  about-> ?Noun } ]

/// A dependent that says which one a noun is, as against an aside or a preposition.
pattern identifies(?Noun, ?Word) = [
  ?Noun det|amod|nmod|flat|flat:name|compound|nummod|appos|conj|fixed-> ?Word
] conditions = [
  ?Word << ?Noun or not after_comma(?Word, ?Start);
  not ?Word.bracketed;
  not (time_word(?Word) and ?Word case-> ?In { lemma = en });
  not ?Word.split;
  not finite(?Word, ?Verb);
]

/// The noun and what identifies it have no clause or punctuation, and reach at most so many words past it.
pattern compact(?Noun, ?most) = [ ?Noun { quoted != yes } ]
  conditions = [
    not (identifies(?Noun, ?Word)
      and (words(?Noun .. last(?Word)) > ?most and ?Noun << ?Word
        or ?Word _*-> ?Inner { upos = PUNCT|VERB }));
    not (?Noun acl|acl:relcl-> ?Clause and not after_comma(?Clause, ?Start));
  ]

/// One of several joined nouns, where a clause could be about one or about all.
pattern listed(?Noun) = [ ?Noun conj-> ?Other { upos = NOUN|PROPN|PRON } ]
  conditions = [ not finite(?Other, ?Verb); ]
  or [ ?Other conj-> ?Noun ]
  conditions = [ number_of(?Noun, Plur); ]

/// The name in "el ministro, Luis Gil," or "el ministro Luis Gil".
pattern name_of(?Noun, ?Name) = [
  ?Noun { lemma in people  Number != Plur  appos-> ?Name { upos = PROPN } }
] conditions = [
  not ?Name.bracketed;
  not ?Name case|conj|det-> ?Other;
  not ?Noun conj-> ?Other { det-> ?Own };
]

Synt<=>Synt mention_by_name : mentions priority 6
[
  leftside = [
    chosen_for(?Part, ?Noun)
    name_of(?Noun, ?Name)
  ]
  conditions = [ ?Name != ?Part; ]
  rightside = [
    ?Part { mention = name  model-> ?Name }
    each [ leftside = [ identifies(?Name, ?Word) ]  rightside = [ ?Part { repeats-> ?Word } ] ]
  ]
]

/// A name is said again in full, and so is a short definite subject, or a person: "el río Ebro", "su hermana".
Synt<=>Synt mention_in_full : mentions priority 5
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  conditions = [
    ?Noun.upos = PROPN and compact(?Noun, 10) and not in_apposition(?Noun) or definite(?Noun)
      and compact(?Noun, 4)
      and (label(?Noun) = nsubj|nsubj:pass or ?Noun.lemma in people or ?Noun appos|flat-> ?Name
        and identifies(?Noun, ?Name));
    not listed(?Noun) or label(?Noun) = nsubj and ?Part.optional;
    label(?Noun) != flat;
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
  conditions = [
    not ?Noun.lemma in people;
    not after_comma(?Name, ?Start);
  ]

/// A common noun that can be told by itself from the others of its sentence.
pattern distinct(?Noun) = [ ?Noun { upos = NOUN  quoted != yes } ]
  conditions = [
    not ?Noun.lemma in vague_nouns;
    not listed(?Noun) and label(?Noun) != fixed|compound|flat;
    not ?Noun det-> ?Few { lemma in quantifiers  lemma != mucho|alguno };
    not (sentence_of(?Noun, ?Root) and ?Root _*-> ?Twin and ?Twin.lemma = ?Noun.lemma
      and ?Twin != ?Noun);
  ]

/// A subject that was long or indefinite returns with the definite article: "un vecino de Lugo", "el vecino".
Synt<=>Synt mention_with_article : mentions priority 4
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Noun { det-> ?Article { PronType = Art } }
  ]
  conditions = [
    label(?Noun) = nsubj|nsubj:pass;
    distinct(?Noun);
    ?Article ~ ?Noun;
    ?Noun.lemma in people or lower(?Noun.lemma) in bodies;
  ]
  rightside = [
    ?Part { mention = article
      model-> ?Noun
      determiner = articles::(?Article.Gender).(?Article.Number)
    }
  ]
]

/// "las unidades móviles" returns as "estas unidades".
Synt<=>Synt mention_by_pointing : mentions priority 3
[
  leftside = [
    chosen_for(?Part, ?Noun)
    gender_of(?Noun, ?gender)
    number_of(?Noun, ?number)
  ]
  conditions = [ distinct(?Noun); ]
  rightside = [
    ?Part { mention = pointing  model-> ?Noun  determiner = demonstratives::(?gender).(?number) }
  ]
]

/// Where the noun alone would be vague, or its sentence has it twice, it keeps its complements: "esta tarjeta de débito".
Synt<=>Synt mention_by_pointing_in_full : mentions priority 2
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Noun { upos = NOUN }
    gender_of(?Noun, ?gender)
    number_of(?Noun, ?number)
  ]
  conditions = [
    not ?Part.optional;
    compact(?Noun, 4);
    not listed(?Noun);
    not ?Noun _+-> ?Count { upos = NUM };
    not ?Noun det-> ?Few { lemma in quantifiers };
    ?Noun det-> ?Determiner and identifies(?Noun, ?Word) and ?Noun << ?Word;
  ]
  rightside = [
    ?Part { mention = pointing_in_full
      model-> ?Noun
      determiner = demonstratives::(?gender).(?number)
    }
    each [
      leftside = [ identifies(?Noun, ?Word) ]
      conditions = [ ?Noun << ?Word; ]
      rightside = [ ?Part { repeats-> ?Word } ]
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
    ?Part { mention = none }
    unset ?Part.needs
  ]
]

/// Any other part stays where it is.
Synt<=>Synt keep_unmentionable : mentions
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  rightside = [
    ?Part { mention = impossible }
    refuse
  ]
]
