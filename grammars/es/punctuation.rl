// Full stops, capitals and contractions of the new sentences.
grammar punctuation : copy

import "../common/punctuation.rl"

/// ?Word was typed with a small letter.
pattern typed_small(?Word) = [ ?Word ]
  conditions = [ typed(?Word) = /\p{Ll}/; ]

/// In a sentence that was typed in capitals, the words that rules have written take them too.
Synt<=>Synt keep_capitals : capitals priority 1
[
  leftside = [
    ?Capitals { form = /^\p{Lu}{2,}$/ }
    ?Word { form = /\p{Ll}/ }
  ]
  conditions = [
    not typed_small(?Other);
    ?Capitals << ?Word or ?Word << ?Capitals;
  ]
  rightside = [ ?Word { form = upper(?Word.form) } ]
]

/// A frame that ends in "a" or "de" joins the article after it: "Esto se debe al frío".
Synt<=>Synt contract_frame : contractions
[
  leftside = [ ?Preposition { form = a|de  side = part } ~ ?Article { form = el  side = part } ]
  conditions = [ not token(?Preposition); ]
  rightside = [ fuse ?Preposition ?Article as concat(?Preposition.form, "l") ]
]
