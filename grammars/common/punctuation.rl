// Makes each tree that a split has touched a written sentence.

import "marks.rl"

/// The comma or semicolon at which the sentence was cut.
Synt<=>Synt comma_to_stop : stops
[
  leftside = [
    ?Root { mended = yes }
    last(?Root) { form = ","|";"  final != yes }
  ]
  conditions = [ not ?Short { form = /[.]$/ } ~ last(?Root); ]
  rightside = [ last(?Root) { form = "."  lemma = "."  PunctType = Peri } ]
]

/// The full stop of an abbreviation also ends the sentence.
Synt<=>Synt keep_one_stop : stops
[
  leftside = [
    ?Root { mended = yes }
    ?Short { form = /[.]$/ } ~ last(?Root) { form = ","|";"  final != yes }
  ]
  rightside = [ delete word last(?Root) ]
]

/// A sentence that was cut where it had no mark.
Synt<=>Synt add_stop : stops
[
  leftside = [
    ?Root { mended = yes }
    last(?Root) { form != /[.,;]$/  final != yes }
  ]
  rightside = [
    ?Stop { form = "."  lemma = "."  upos = PUNCT  PunctType = Peri }
    attach ?Stop to ?Root as punct
    move ?Stop after word last(?Root)
  ]
]

/// The word that opens a sentence, after any quotation mark.
pattern first_word(?Root, ?Word) = [ ?Word { upos != PUNCT } ]
  conditions = [ ?Word = first(?Root); ]
  or [ first(?Root) { upos = PUNCT } ~ ?Word ]

/// A contraction stays one word, and "iPhone" and an address stay as they are.
Synt<=>Synt capitalise : capitals
[
  leftside = [
    ?Root { mended = yes }
    first_word(?Root, ?Word)
    ?Word { form = /^\p{Ll}\P{Lu}*$/ }
  ]
  conditions = [ not case_sensitive(?Word); ]
  rightside = [
    ?Word { form = upper_first(?Word.form) }
    capitalise_token(?Word)
  ]
]

/// A word that had its capital only from opening the sentence, and no longer opens one.
Synt<=>Synt lower_case : capitals
[
  leftside = [ ?Before ~ ?Word { initial = yes } ]
  conditions = [ not case_sensitive(?Word); ]
  rightside = [ ?Word { form = lower_first(?Word.form) } ]
]
