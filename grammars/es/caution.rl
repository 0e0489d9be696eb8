// Holds back the splits that may bend a fact. The simplext profile skips this stage, and so makes them.
grammar caution : copy

import "splits/nouns.rl"

/// A clause with no comma gains little if it is short. With most bare nouns and plurals, splits/frames/definitions.rl says it better.
pattern not_worth_asking(?Part) = [ ?Part { daring = restriction } ]
  conditions = [
    words(?Part) < 7
      or ?Part.split = participle and ?Part about-> ?Noun { Number = Plur }
      or ?Part gap-> ?Object and label(?Object) = obj and not ?Object case-> ?Preposition
        and (?Part about-> ?Several { Number = Plur } or ?Part xcomp-> ?Aim)
      or ?Part about-> ?Caption and root(?Caption) and not ?Caption cop-> ?Is
      or ?Part about-> ?Empty and (?Empty cop-> ?Is or label(?Empty) = appos|conj)
        and not described(?Empty)
      or ?Part about-> ?Bare { upos = NOUN } and not ?Bare det|nummod-> ?Any
        and not (?Bare.Number = Plur and ?Part.needs and label(?Bare) = obj|nsubj
          and described(?Bare));
  ]

/// The noun has a modifier that stays with it.
pattern described(?Noun) = [ ?Noun amod|nmod-> ?Own { split != participle } ]

/// The parser is unsure of a noun, and a nearer one fits too: "el humor de esta novela, que…". Such a guess is as often wrong as right.
/// A word of the noun's own name is no rival: "el Consejo de Cultura, que…".
pattern nearer_rival(?Part) = [ ?Part { about-> ?Noun  start-> ?Start } ]
  conditions = [
    not sure(?Part, $likely);
    candidate(?Rival, ?Part, ?Start) and ?Noun ~~ ?Rival and not ?Noun appos|flat-> ?Rival
      and not (?Noun.upos = PROPN and ?Rival.upos = PROPN and ?Noun _+-> ?Rival
        and ?Noun det-> ?The);
  ]

/// The main clause brings in one thing with "un", and is true and worth saying with no more about it.
pattern brings_in(?Root, ?Noun) = [ ?Root xcomp*-> ?Verb obj-> ?Noun ]
  conditions = [ ?Verb.lemma != entender|considerar|definir|denominar|llamar; ]
  or [ ?Root obl|obl:arg-> ?Noun ]
  conditions = [ described(?Noun); ]
  or [ ?Root nsubj-> ?Noun ]
  conditions = [ ?Root ~~ ?Noun or main_tense(?Root, Past); ]
  or [ ?Noun = ?Root ]
  conditions = [
    described(?Noun);
    subject_of(?Root, ?Subject) and first(?Subject).Definite != Ind;
  ]

/// The clause only tells more of such a thing: "Aprobó una moción que suspende los permisos".
/// A person in a rule may be any who fits the clause.
pattern tells_more(?Part) = [
  ?Part { daring = restriction  about-> ?Noun }
  ?Noun det-> ?Some { Definite = Ind  Number = Sing }
  ?Root = root_of(?Part)
] conditions = [
  in_long_sentence(?Part);
  label(?Part) != conj;
  main_clause(?Root);
  brings_in(?Root, ?Noun);
  ?Part.split = relative or participles::(?Part.verb).aspect = lasting;
  not person(?Noun) or main_tense(?Root, Past);
  sure(?Part, $safe) and surely_about(?Part, ?Noun);
  not may_end_earlier(?Part);
]

/// "Compró una casa que tiene un jardín grande": the clause may say which house is meant.
Synt<=>Synt doubt_daring : guard
[
  leftside = [ ?Part { daring = ?name } ]
  conditions = [
    not_worth_asking(?Part) or not tells_more(?Part);
    ?name != lost_source or not background(?Part);
  ]
  rightside = [
    if not_worth_asking(?Part) or nearer_rival(?Part) [
      refuse
    ] else [
      suggest_if_long(?Part, ?name)
    ]
  ]
]
