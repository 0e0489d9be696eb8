// Holds back the splits that may bend a fact. The simplext profile skips this stage, and so makes them.
grammar caution : copy

import "splits/nouns.rl"

/// A clause with no comma gains little if it is short, and loses its speaker's words if it is quoted.
/// With a bare noun, an object or a plural participle, splits/frames/definitions.rl says it better.
pattern not_worth_asking(?Part) = [ ?Part { daring = restriction } ]
  conditions = [
    words(?Part) < 7
      or ?Part.split = participle and ?Part about-> ?Noun { Number = Plur }
      or ?Part gap-> ?Object and label(?Object) = obj and not ?Object case-> ?Preposition
      or ?Part about-> ?Empty and (root(?Empty) or label(?Empty) = appos|conj)
        and not ?Empty amod|nmod-> ?Own { split != participle }
      or ?Part _*-> ?Word { quoted = yes }
      or ?Part about-> ?Bare and not ?Bare det|nummod-> ?Any;
  ]

/// The parser is unsure of a noun, and a nearer one fits too: "el humor de esta novela, que…". Such a guess is as often wrong as right.
pattern nearer_rival(?Part) = [ ?Part { about-> ?Noun  start-> ?Start } ]
  conditions = [
    not sure(?Part, $safe);
    candidate(?Rival, ?Part, ?Start) and ?Noun ~~ ?Rival and not ?Noun appos|flat-> ?Rival;
  ]

/// "Compró una casa que tiene un jardín grande": the clause may say which house is meant.
Synt<=>Synt doubt_daring : guard
[
  leftside = [ ?Part { daring = ?name } ]
  rightside = [
    if not_worth_asking(?Part) or nearer_rival(?Part) [
      refuse
    ] else [
      suggest_if_long(?Part, ?name)
    ]
  ]
]
