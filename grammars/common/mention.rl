// Fills the gap with a new mention of the noun, as check.rl described it.

import "marks.rl"

/// The `model` is copied, with a `determiner` if it is given one, and with the dependents that it `repeats`.
Synt<=>Synt fill_gap : mention
[
  leftside = [ ?Part { chosen = $cut  gap-> ?Gap  model-> ?Model } ]
  rightside = [
    clone word ?Model as ?Copy
    ?Copy { copied = yes  said_again = yes }
    unset ?Copy.mended
    attach ?Copy to ?Gap as label(?Gap)
    delete word ?Gap
    each [
      leftside = [ ?Gap case|mark-> ?Preposition ]
      rightside = [ attach ?Preposition to ?Copy as case ]
    ]
    each [ leftside = [ ?Gap det-> ?Article ]  rightside = [ delete ?Article ] ]
    if ?form <- ?Part.determiner [
      ?Determiner { form = ?form  lemma = function_words::(?form).lemma ?? ?form  upos = DET }
      ?Determiner { Number = function_words::(?form).Number }
      ?Determiner { PronType = function_words::(?form).PronType }
      if ?gender <- function_words::(?form).Gender [ ?Determiner { Gender = ?gender } ]
      attach ?Determiner to ?Copy as det
      ?Determiner ~ ?Gap
    ]
    each [
      leftside = [
        ?Part repeats-> ?Left
        ?Left << ?Model
      ]
      rightside = [
        clone ?Left as ?Before
        attach ?Before to ?Copy as label(?Left)
        ?Before ~ ?Gap
      ]
    ]
    ?Copy ~ ?Gap
    each [
      leftside = [
        ?Part repeats-> ?Right
        ?Model << ?Right
      ]
      rightside = [
        clone ?Right as ?After
        attach ?After to ?Copy as label(?Right)
        ?After ~ ?Gap
      ]
    ]
  ]
]

/// A time or place that held for both clauses is said again.
Synt<=>Synt repeat_setting : mention
[
  leftside = [
    ?Part { chosen = last  shares-> ?Setting }
    ?Root = root_of(?Part)
  ]
  rightside = [
    clone ?Setting as ?Copy
    attach ?Copy to ?Root as label(?Setting)
    move ?Copy before ?Root
  ]
]
