// Makes the chosen split.
grammar apply : copy

import "../common/apply.rl"

/// "a nurse" becomes "is a nurse".
Synt<=>Synt add_copula : verbs
[
  leftside = [
    ?Part { chosen = $cut  copula = ?form }
    starts(?Part, ?Start)
  ]
  rightside = [
    ?Be { form = ?form  lemma = be  upos = AUX  VerbForm = Fin  Mood = Ind
      Tense = function_words::(?form).Tense
    }
    attach ?Be to ?Part as cop
    ?Be ~ ?Start
  ]
]

/// The common rule moves a quotation whose comma follows it. This one has it inside, and it becomes the colon.
Synt<=>Synt move_quote_with_comma : quotes priority 1
[
  leftside = [
    ?Verb { chosen = quote  quotation-> ?Open { pair-> ?Close } }
    ?Comma { form = "," } ~ ?Close
    ?Root = root_of(?Verb)
  ]
  rightside = [
    ?Root { mended = yes }
    move ?Open .. ?Close before word last(?Root)
    delete word ?Comma
    ?Colon { form = ":"  lemma = ":"  upos = PUNCT }
    attach ?Colon to ?Verb as punct
    ?Colon ~ ?Open
  ]
]
