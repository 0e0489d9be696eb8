// How the new sentence mentions the noun that a part is about. The rules clash over `mention`,
// so the first way that suits the noun wins.

import "scope.rl"

pattern chosen_for(?Part, ?Noun) = [ ?Part { chosen = first|last|middle  about-> ?Noun } ]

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
pattern listed(?Noun) = [ ?Noun conj-> ?Other ]
  conditions = [ not statement(?Other); ]
  or [ ?Other conj-> ?Noun ]

pattern definite(?Noun) = [ ?Noun det-> ?Determiner { lemma = the|this|that } ]
  or [ ?Noun nmod:poss-> ?Owner ]

/// A pronoun, a name, a short definite noun or a bare subject is said again in full: "she", "Ann Gill", "the night nurse", "milk".
Synt<=>Synt mention_in_full : mentions priority 3
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  conditions = [
    ?Noun.upos = PROPN and compact(?Noun, 5) and not ?Noun _-> ?A { lemma = a }
        and (?Noun.Number != Plur or definite(?Noun))
      or ?Noun.PronType = Prs|Dem and ?Part.split = verbs and compact(?Noun, 4)
      or definite(?Noun) and compact(?Noun, 5)
      or ?Noun { upos = NOUN  Number = Sing } and subject_of(?Clause, ?Noun)
        and not identifies(?Noun, ?Any);
    not quantified(?Noun);
    ?Part.split = verbs or not listed(?Noun);
    label(?Noun) != flat|compound;
    not ?Noun case-> ?InName { form = /^\p{Lu}/  initial != yes };
  ]
  rightside = [
    ?Part { mention = full  model-> ?Noun }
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
  rightside = [ ?Part { mention = pronoun  pronoun = they } ]
]

/// Any other common noun is pointed to, if its sentence has it only once: "a tasting menu" returns as "this tasting menu".
Synt<=>Synt mention_by_pointing : mentions priority 1
[
  leftside = [
    chosen_for(?Part, ?Noun)
    ?Noun { upos = NOUN  quoted != yes }
    sentence_of(?Noun, ?Root)
  ]
  conditions = [
    not quantified(?Noun);
    not listed(?Noun);
    not (?Root _*-> ?Twin and ?Twin.lemma = ?Noun.lemma and ?Twin != ?Noun);
    not ?Noun compound-> ?Modifier _+-> ?Mark { upos = PUNCT  form != "-" };
    not ?Hyphen { form = "-"|"/" } ~ ?Noun;
    not (?Noun { compound-> ?Before  amod-> ?After } and ?Before << ?After);
    not ?Noun appos-> ?Name;
    not time_word(?Noun);
  ]
  rightside = [
    ?Part { mention = pointing  model-> ?Noun  determiner = demonstratives::(?Noun.Number).form }
    each [ leftside = [ ?Noun compound-> ?Word ]  rightside = [ ?Part { repeats-> ?Word } ] ]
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
