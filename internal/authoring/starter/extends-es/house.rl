// These rules join the stage "lexical" of the Spanish grammar.
grammar house : copy

// This brings in the parent's patterns, such as free: a word that is neither quoted nor to be kept.
import "parent:wording/words.rl"

/// "El ruido molesta sobremanera" becomes "El ruido molesta mucho".
Synt<=>Synt house_adverb kind house_style
[
  leftside = [ ?Word { form in house_adverbs } ]
  conditions = [ free(?Word); ]
  rightside = [ ?Word { form = house_adverbs::(?Word.form).plain } ]
]
