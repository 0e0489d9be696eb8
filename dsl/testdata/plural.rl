grammar plural : copy

Synt<=>Synt plural
[
  leftside = [ ?X { upos = NOUN  Numbr = Sing } ]
  rightside = [ ?X { Number = Plur } ]
]
