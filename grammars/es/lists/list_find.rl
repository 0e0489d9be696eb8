// Marks the words at which an item of a list could begin.
grammar list_find : copy

import "words.rl"

/// An item may begin at a conjunction.
Synt<=>Synt after_joiner
[
  leftside = [
    ?Joiner { form = $joiner|así }
    joins(?Joiner, ?Word)
    shape(?Word, ?shape)
  ]
  conditions = [ can_hold_list(?Joiner); ]
  rightside = [ ?Joiner { item_shape = ?shape  item_word-> ?Word } ]
]

/// Or after a comma or a semicolon.
Synt<=>Synt after_separator
[
  leftside = [
    ?Mark { form = $separator } ~ ?Word { form != $joiner|así }
    shape(?Word, ?shape)
  ]
  conditions = [ can_hold_list(?Mark); ]
  rightside = [ ?Word { item_shape = ?shape } ]
]
