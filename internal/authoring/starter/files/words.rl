// With ": copy", whatever no rule touches stays as it is.
grammar words : copy

/// "Ana llegó posteriormente" becomes "Ana llegó después".
// A rule with a kind opens a change, which an editor sees and may reject.
Synt<=>Synt plain_adverb kind synonym
[
  // What to find: a word whose form is a key of the dictionary "adverbs", in words.dic.
  leftside = [ ?Word { form in adverbs } ]
  // What else must hold: the word is not inside a quotation.
  conditions = [ not ?Word.quoted; ]
  // What to do.
  rightside = [ ?Word { form = adverbs::(?Word.form).plain } ]
]
