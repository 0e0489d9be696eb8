grammar words : copy

Synt<=>Synt plain_verb kind verb
[
  leftside = [ ?Verb { upos = VERB  lemma in plain } ]
  rightside = [ ?Verb { lemma = plain::(?Verb.lemma).to  form = inflect(?Verb) } ]
]
