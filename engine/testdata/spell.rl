grammar spell : copy

/// The program that loads this file gives the function in_words.
Synt<=>Synt spell_number
[
  leftside = [ ?Number { upos = NUM } ]
  rightside = [ ?Number { form = in_words(?Number.form) } ]
]
