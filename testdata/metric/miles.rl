grammar miles : copy

/// "10 millas" becomes "16 kilómetros". The program that loads this grammar gives the function.
Synt<=>Synt in_kilometres : units kind unit
[
  leftside = [ ?Number { upos = NUM } ~ ?Unit { form = millas } ]
  rightside = [ ?Number { form = kilometres(?Number.form) }  ?Unit { form = kilómetros } ]
]
