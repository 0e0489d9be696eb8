// The six rules of the benchmark. The files in peers say the same to the other tools.
grammar six : copy

/// An object with the preposition "a" becomes an oblique.
Synt<=>Synt a
[
  leftside = [ ?Verb { obj-> ?Object { case-> ?Case { lemma = a } } } ]
  rightside = [ attach ?Object to ?Verb as obl ]
]

/// A participle with the auxiliary "ser".
Synt<=>Synt b
[
  leftside = [ ?Verb { upos = VERB  VerbForm = Part  aux|aux:pass-> ?Aux { lemma = ser } } ]
  rightside = [ ?Verb { RuleB = Yes } ]
]

/// A relative clause after a comma.
Synt<=>Synt c
[
  leftside = [ ?Noun { upos = NOUN  acl|acl:relcl-> ?Verb { upos = VERB } } ]
  conditions = [
    ?Verb _-> ?Relative { PronType = Rel };
    ?Verb _-> ?Comma { form = "," } and ?Comma << ?Verb;
  ]
  rightside = [ ?Verb { RuleC = Yes } ]
]

/// A coordinated main verb with no subject.
Synt<=>Synt d
[
  leftside = [ ?First { upos = VERB  conj-> ?Second { upos = VERB } } ]
  conditions = [
    root(?First);
    not ?Second nsubj|nsubj:pass-> ?Subject;
  ]
  rightside = [ ?Second { RuleD = Yes } ]
]

/// A gerund after its governor.
Synt<=>Synt e
[
  leftside = [ ?Verb { advcl-> ?Gerund { VerbForm = Ger } } ]
  conditions = [ ?Verb << ?Gerund; ]
  rightside = [ ?Gerund { RuleE = Yes } ]
]

/// The preposition of a noun's modifier goes to the noun.
Synt<=>Synt f
[
  leftside = [ ?Noun { nmod-> ?Modifier { case-> ?Case } } ]
  rightside = [ attach ?Case to ?Noun as case ]
]
