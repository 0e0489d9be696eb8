// How the new sentence mentions the noun that a part is about. Of the ways that suit the noun, that of the highest priority wins.

import "scope.rl"

/// The chosen part is about ?Noun.
pattern chosen_for(?Part, ?Noun) = [ ?Part { chosen = $cut  about-> ?Noun } ]

/// A dependent that says which one a noun is, as against an aside or a preposition.
pattern identifies(?Noun, ?Word) = [
  ?Noun /^(det|amod|nmod|flat|compound|nummod|appos|conj|acl)/-> ?Word
] conditions = [
  ?Word << ?Noun or not after_comma(?Word, ?Start);
  not ?Word.bracketed;
]

/// What identifies the noun lies within so many words on each side of it, and has no clause and no mark but a hyphen.
pattern compact(?Noun, ?most) = [ ?Noun { quoted != yes } ]
  conditions = [
    not (identifies(?Noun, ?Word)
      and (words(first(?Word) .. ?Noun) > ?most and ?Word << ?Noun
        or words(?Noun .. last(?Word)) > ?most and ?Noun << ?Word));
    not (identifies(?Noun, ?Word)
      and (label(?Word) = /^acl/ or ?Word _*-> ?Mark { upos = PUNCT  form != "-" }));
    not ?Noun _-> ?Hyphen { form = "-"|"/" };
  ]

/// "no", "few", "most", "a lot of": said twice, they would count two groups.
pattern quantified(?Noun) = [ ?Noun det|amod|det:predet|advmod-> ?Word { lemma in quantifiers } ]
  or [ ?Noun { lemma in amounts } ]

/// One of several joined nouns, where a clause could be about one or about all.
pattern one_of_several(?Noun) = [ ?Noun conj-> ?Other ]
  conditions = [ not statement(?Other); ]
  or [ ?Other conj-> ?Noun ]

/// A noun with "the", a demonstrative or an owner.
pattern definite(?Noun) = [ ?Noun det-> ?Determiner { lemma = the|this|that } ]
  or [ ?Noun nmod:poss-> ?Owner ]

/// A short name of one thing: "Ann Gill", "the Alps", but not "a Ford".
pattern whole_name(?Noun) = [ ?Noun { upos = PROPN } ]
  conditions = [
    compact(?Noun, 5);
    not ?Noun _-> ?A { lemma = a };
    ?Noun.Number != Plur or definite(?Noun);
  ]

/// A subject that is a pronoun or a bare singular: "she", "milk".
pattern short_subject(?Part, ?Noun) = [ ?Noun { PronType = Prs|Dem } ]
  conditions = [
    ?Part.split = verbs;
    compact(?Noun, 4);
  ] or [ ?Noun { upos = NOUN  Number = Sing } ]
  conditions = [
    subject_of(?Clause, ?Noun);
    not identifies(?Noun, ?Any);
  ]

/// The noun is only a part of a name or a title: "Gill" of "Ann Gill", "Rome" of "To Rome".
pattern inside_name(?Noun) = [ ?Head flat|compound-> ?Noun ]
  or [ ?Noun case-> ?InName { form = /^\p{Lu}/  initial != yes } ]

/// A pronoun, a name, a short definite noun or a bare subject is said again in full: "she", "Ann Gill", "the night nurse", "milk".
Synt<=>Synt mention_in_full : mentions priority 3
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  conditions = [
    whole_name(?Noun) or short_subject(?Part, ?Noun) or definite(?Noun) and compact(?Noun, 5);
    not quantified(?Noun);
    ?Part.split = verbs or not one_of_several(?Noun);
    not inside_name(?Noun);
  ]
  rightside = [
    only one mention per ?Part
    ?Part { model-> ?Noun }
    each [ leftside = [ identifies(?Noun, ?Word) ]  rightside = [ ?Part { repeats-> ?Word } ] ]
  ]
]

/// A long or indefinite plural subject returns as "they", if no other plural comes after it.
Synt<=>Synt mention_by_pronoun : mentions priority 2
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Part { split = verbs  start-> ?Start }
    ?Noun { Number = Plur }
  ]
  conditions = [
    not quantified(?Noun);
    not last(?Noun) << ?Other { upos = NOUN|PROPN|PRON  Number = Plur } << ?Start;
  ]
  rightside = [
    only one mention per ?Part
    ?Part { pronoun = they }
  ]
]

/// The noun and its compounds alone would be wrong: "a check-up", "the city old town", "my friend Ann".
pattern hard_to_shorten(?Noun) = [
  ?Noun compound-> ?Modifier _+-> ?Mark { upos = PUNCT  form != "-" }
] or [ ?Hyphen { form = "-"|"/" } ~ ?Noun ]
  or [
    ?Noun { compound-> ?Before  amod-> ?After }
    ?Before << ?After
  ] or [ ?Noun appos-> ?Name ]

/// Any other common noun is pointed to, if its sentence has it only once: "a tasting menu" returns as "this tasting menu".
Synt<=>Synt mention_by_pointing : mentions priority 1
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Noun { upos = NOUN  quoted != yes }
    ?Root = root_of(?Noun)
  ]
  conditions = [
    not quantified(?Noun);
    not one_of_several(?Noun);
    not (?Root _*-> ?Twin and ?Twin.lemma = ?Noun.lemma and ?Twin != ?Noun);
    not hard_to_shorten(?Noun);
    not time_word(?Noun);
  ]
  rightside = [
    only one mention per ?Part
    ?Part { model-> ?Noun  determiner = demonstratives::(?Noun.Number).form }
    each [ leftside = [ ?Noun compound-> ?Word ]  rightside = [ ?Part { repeats-> ?Word } ] ]
  ]
]

/// Any other part stays where it is.
Synt<=>Synt keep_unmentionable : mentions
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  rightside = [
    only one mention per ?Part
    refuse
  ]
]
