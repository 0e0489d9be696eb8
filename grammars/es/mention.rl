// Says again what the new sentence needs from the old one.
grammar mention : copy

import "../common/mention.rl"

/// A short sentence is no easier with its long subject said twice: "La nueva tienda del barrio viejo compra pan y vende leche".
Synt<=>Synt keep_short_with_long_subject : guard priority 1
[
  leftside = [ ?Part { optional = yes  model-> ?Subject } ]
  conditions = [
    not ?Part.determiner;
    words(?Subject) >= 7;
    add(words(root_of(?Subject)), words(root_of(?Part))) <= 20;
    not ?Subject _+-> ?Aside { upos = PUNCT };
  ]
  rightside = [ refuse ]
]
