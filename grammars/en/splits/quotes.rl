// A quotation that stands before the verb that reports it.

import "clauses.rl"

/// The comma that ends a quotation stands inside its closing mark, or right after it.
pattern ends_with_comma(?Close) = [ ?Comma { form = "," } ~ ?Close ]
  or [ ?Close ~ ?Comma { form = "," } ]

/// More follows the quotation than who spoke, where and when: `"It is late," said Ann, and left.`
pattern goes_on(?Root, ?Verb, ?Close) = [ ?Close << ?Word { upos != PUNCT } ]
  conditions = [
    ?Root _*-> ?Word;
    not ?Verb _*-> ?Word;
  ] or [
    ?Verb /^(conj|advcl|.comp|parataxis)/-> ?Clause
    ?Close << ?Clause
  ] or [ ?Close ~ ?Next << ?Mark { upos = PUNCT  form != "-"|"." } ]
  conditions = [ ?Root _*-> ?Mark; ]

/// `"It is late," said Ann.` becomes `Ann said: "It is late."` What follows the quotation must only tell who spoke, where and when.
Synt<=>Synt quote_before_verb : quotes kind quote
[
  leftside = [
    ?Open { opens = quote  pair-> ?Close }
    ?Close << ?Verb { lemma in speech_verbs  nsubj-> ?Speaker }
    ?Root = root_of(?Verb)
  ]
  conditions = [
    first(?Root) = ?Open;
    ends_with_comma(?Close);
    statement(?Verb);
    ?Close << ?Speaker;
    not goes_on(?Root, ?Verb, ?Close);
  ]
  rightside = [ ?Verb { marked = yes  split = quote  quotation-> ?Open } ]
]
