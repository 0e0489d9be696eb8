// What stands over two joined clauses, and so must be said again or must keep them together.

import "clauses.rl"

/// A clause has a word such as "not" or "never".
pattern negated(?Clause) = [ ?Clause _-> ?Word ]
  conditions = [ ?Word.lemma in negations; ]

/// A word that tells when: "yesterday", "on Monday", "in 1990".
pattern time_word(?Word) = [ ?Word ]
  conditions = [ lower(?Word.lemma) in times or ?Word.form = /^(1[0-9]|20)[0-9][0-9]$/; ]

/// A clause has a time of its own.
pattern dated(?Clause) = [ ?Clause /^(obl|advmod)/-> ?When ]
  conditions = [ time_word(?When); ]

/// A phrase before the subject, other than a link to the text before, such as "however".
pattern fronted(?Clause, ?Phrase) = [
  ?Clause {
    /subj|expl/-> ?Subject
    /^(obl|adv|obj|.comp|parataxis|mark|aux)/-> ?Phrase
  }
  ?Phrase << ?Subject
  ?Phrase << ?Clause
] conditions = [ not replace(lower(text(?Phrase)), /^[, ]*(.*?)[, ]*$/, "$1") in text_links; ]

/// A short time or place, which can be said again.
pattern setting(?Phrase) = [ ?Phrase ]
  conditions = [
    time_word(?Phrase) or ?Phrase { upos = PROPN  case-> ?In { lemma = in|at } };
    words(?Phrase) <= 6;
    not ?Phrase _*-> ?Step { lemma in steps };
    not ?Phrase acl|acl:relcl-> ?Clause;
  ]

/// A condition, a doubt, a quantifier or an opening phrase stands over the first clause, and may stand over the second.
pattern under_one_scope(?First, ?Start) = [
  ?First _+-> ?Word { lemma in limits }
  ?Word << ?Start
] or [ ?First _+-> ?If { lemma = if|unless } ]
  conditions = [ ?Start.form != but; ]
  or [ ?First cc-> ?Or { lemma = or } ]
  or [ fronted(?First, ?Phrase) ]
  conditions = [ not setting(?Phrase); ]
  or [
    fronted(?First, ?One)
    fronted(?First, ?Other)
  ]

/// ?Word follows something that the sentence reports, and so could be a part of that.
pattern reports_before(?Root, ?Word) = [
  ?Root _*-> ?Verb
  ?Verb ccomp-> ?Said
  ?Said << ?Word
]

/// The time or place of the first clause holds for the second too, since that gives none of its own.
pattern shared_setting(?First, ?Second, ?Setting) = [ fronted(?First, ?Setting) ]
  conditions = [
    not dated(?Second);
    not fronted(?Second, ?Own);
  ]

/// "She bought bread and sold milk yesterday": after so short a first clause, a closing time may hold for both.
pattern shares_closing_time(?First, ?Second) = [
  ?Second /^(obl|advmod)/-> ?When
  ?Second << ?When
] conditions = [
  time_word(?When);
  not dated(?First);
  words(?First .. ?Second) <= 5;
]
