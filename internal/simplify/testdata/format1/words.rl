grammar words : copy

Synt<=>Synt swap kind swap
[
  leftside = [ ?Word { form in swaps } ]
  conditions = [ not ?Word.quoted; ]
  rightside = [ ?Word { form = swaps::(?Word.form)  Register = Plain  mark = yes } ]
]

Synt<=>Synt cut kind cut
[
  leftside = [ ?Open { opens = bracket  pair-> ?Close } ]
  rightside = [ delete ?Open .. ?Close ]
]

Synt<=>Synt note
[
  leftside = [ ?Word { form = hoy } ]
  rightside = [ flag word ?Word as vague ]
]
