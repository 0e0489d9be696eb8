grammar apply : copy

Synt<=>Synt drop [ leftside = [ ?Word { mark = yes } ]  rightside = [ delete ?Word ] ]

Synt<=>Synt spare [ leftside = [ ?Word { mark = yes } ~ ?Next { lemma = grave } ]  rightside = [ refuse ] ]
