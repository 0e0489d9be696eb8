// After a substitution, gives the new gender to the words that agree, and marks them `stale`.
// inflection.rl then finds their forms.
grammar agreement : copy

import "wording/gender.rl"
import "wording/titles.rl"

pattern coordinated(?A, ?B) = [ ?A { conj-> ?B } ]
  or [ ?B { conj-> ?A } ]
  or [ ?First { conj-> ?A  conj-> ?B } ]

/// A word of ?A that also stands for ?B: its article if ?B has none, or a plural after both.
pattern shares_word(?A, ?B) = [ ?A { det-> ?Article { Gender = Masc|Fem } } << ?B ]
  conditions = [ not ?B det|case|nummod-> ?Own; ]
  or [
    ?A { amod|acl-> ?Word { Number = Plur  Gender = Masc|Fem } }
    ?B << ?Word
  ] conditions = [ ?A << ?Word; ]
  or [
    ?Word { Number = Plur  Gender = Masc|Fem  /^nsubj/-> ?A }
    ?B
  ]

/// "la agresión violenta" becomes "el ataque violento".
Synt<=>Synt agree_in_gender : agreement
[
  leftside = [
    regendered(?Noun)
    agrees(?Noun, ?Word)
  ]
  rightside = [ ?Word { Gender = ?Noun.Gender  stale = yes } ]
]

/// The gender is the same, but the article is not: "el área" becomes "la zona".
Synt<=>Synt agree_in_sound : agreement
[
  leftside = [ ?Article ~ ?Noun { Gender = Fem  replaced = ?old } ]
  conditions = [
    ?old in stressed_a or ?Noun.lemma in stressed_a;
    gendered_words::(lower(?Article.form)).before_a;
  ]
  rightside = [ ?Article { Gender = Fem  stale = yes } ]
]

/// A new adjective may have a short form: "un bueno día" must become "un buen día".
Synt<=>Synt agree_in_length : agreement
[
  leftside = [
    ?Adjective { lemma = bueno|malo|grande|primero|tercero  replaced = ?_any }
      << ?Noun { amod-> ?Adjective }
  ]
  rightside = [ ?Adjective { Gender = ?Noun.Gender  Number = ?Noun.Number  stale = yes } ]
]

/// In "la agresión a la mujer denunciada", who or what was reported? A new gender would decide it.
Synt<=>Synt refuse_two_nouns : refusal
[
  leftside = [
    regendered(?Noun)
    trails(?Noun, ?Word)
  ]
  conditions = [
    ?Rival { upos = NOUN|PROPN } and ?Noun << ?Rival << ?Word and agreed(?Noun, ?Rival);
    ?Word.Gender;
  ]
  rightside = [ refuse ]
]

/// In "las agresiones y amenazas sufridas", one word agrees with two nouns.
Synt<=>Synt refuse_shared_word : refusal
[
  leftside = [
    regendered(?Noun)
    coordinated(?Noun, ?Other)
  ]
  conditions = [ shares_word(?Noun, ?Other) or shares_word(?Other, ?Noun); ]
  rightside = [ refuse ]
]
