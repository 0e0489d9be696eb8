// Full stops and capitals of the new sentences.
grammar punctuation : copy

import "../common/punctuation.rl"

/// The full stop of a moved quotation goes inside its closing mark.
Synt<=>Synt stop_inside_quote : stops
[
  leftside = [
    ?Verb { chosen = quote  quotation-> ?Open { pair-> ?Close } }
    ?Close ~ ?Stop
  ]
  rightside = [ move word ?Stop before word ?Close ]
]
