// Puts in the replacements of an organisation's own list. The pass over the document has found and inflected them.
grammar terms : copy

import "wording/words.rl"

/// With the row "ayuda económica; subsidio", "las ayudas económicas" becomes "los subsidios". agreement.rl mends the article.
Synt<=>Synt listed_term : terms kind term
[
  leftside = [
    ?First { term_form = ?form }
    listed_words(?First, ?Last)
  ]
  conditions = [
    not ?First.quoted;
    // In "Pida la ayuda. La cobrará en mayo", the next sentence would keep the old gender.
    not (?First.referred and ?First.term_gender and ?First.term_gender != ?First.term_old_gender);
  ]
  rightside = [
    ?First { form = ?form  lemma = ?First.term_lemma  replaced = ?First.lemma }
    unset ?First.term_words
    if ?First.term_gender and ?First.term_old_gender [
      ?First { Gender = ?First.term_gender  old_gender = ?First.term_old_gender }
    ]
    if ?First ~ ?Second and ?First != ?Last [
      lift(?First, ?Second, ?Last)
      delete ?Second .. ?Last
    ]
  ]
]
