grammar words : copy

/// In "Ana canta hoy aquí", "hoy" can go only once "aquí" has gone.
Synt<=>Synt drop_last kind trim
[
  leftside = [ ?Word { form = hoy|aquí } ~ ?Stop { form = "." } ]
  rightside = [
    delete word ?Word
    doubt meaning
    doubt tone
  ]
]

Synt<=>Synt elsewhere priority 1 kind swap
[
  leftside = [ ?Word { form = aquí } ]
  rightside = [
    ?Word { form = allá }
    doubt meaning
  ]
]
