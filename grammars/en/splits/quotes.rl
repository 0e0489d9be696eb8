// A quotation that stands before the verb that reports it.

import "clauses.rl"

/// The comma that ends a quotation stands inside its closing mark, or right after it.
pattern ends_with_comma(?Close) = [ ?Comma { form = "," } ~ ?Close ]
  or [ ?Close ~ ?Comma { form = "," } ]

/// `"It is late," said Ann.` becomes `Ann said: "It is late."` What follows the quotation must only tell who spoke, where and when.
Synt<=>Synt quote_before_verb : quotes kind quote
[
  leftside = [
    ?Open { opens = quote  pair-> ?Close }
    ?Close << ?Verb { lemma in speech_verbs  nsubj-> ?Speaker }
    sentence_of(?Verb, ?Root)
  ]
  conditions = [
    first(?Root) = ?Open;
    ends_with_comma(?Close);
    statement(?Verb);
    ?Close << ?Speaker;
    not (?Close << ?Word { upos != PUNCT } and ?Root _*-> ?Word and not ?Verb _*-> ?Word);
    not (?Verb /^(conj|advcl|.comp|parataxis)/-> ?Clause and ?Close << ?Clause);
    not (?Close ~ ?Next << ?Mark { upos = PUNCT  form != "-"|"." } and ?Root _*-> ?Mark);
  ]
  rightside = [ ?Verb { marked = yes  split = quote  quotation-> ?Open } ]
]
