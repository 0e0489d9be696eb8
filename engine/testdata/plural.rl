grammar plural : copy

Synt<=>Synt plural_noun
[
  leftside = [ ?Noun { upos = NOUN  Number = Sing } ]
  rightside = [ ?Noun { Number = Plur  form = concat(?Noun.form, s) } ]
]
