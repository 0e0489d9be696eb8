// Chooses one split for each sentence, refuses those that would bend its meaning,
// and decides how the new sentence will mention its noun.
grammar select : copy

import "../common/select.rl"
import "splits/clauses.rl"
import "splits/mentions.rl"

/// "Según la policía" or a closing ", dijo Ana" covers the whole sentence, and would cover only one of two.
Synt<=>Synt keep_attributed : guard
[
  leftside = [ ?Part { end-> ?End }  sentence_of(?Part, ?Root) ]
  conditions = [ ?Root _+-> ?Word and attributes(?Word); ]
  rightside = [ refuse ]
]

pattern attributes(?Word) = [ ?Word { lemma = según } ]
  or [ ?Before { lemma = a|en } ~ ?Word { lemma = juicio|opinión|entender|parecer } ]
  or [ ?Before { lemma = a|en } ~ ?Whose { Poss = Yes } ~ ?Word { lemma = juicio|opinión|entender|parecer } ]
  or [ ?Head parataxis|advcl-> ?Word { lemma in speech_verbs } ]
  conditions = [ statement(?Word); not ?Word ccomp|mark|cc-> ?Other; not ?Word _-> ?Pronoun { PronType = Rel }; ]

/// A part of what someone says, thinks or supposes would become the writer's own claim.
Synt<=>Synt keep_embedded : guard
[
  leftside = [ ?Part { split = relative|participle|apposition }  ?Clause _+-> ?Part ]
  conditions = [
    label(?Clause) = ccomp|csubj|parataxis or ?Clause mark-> ?If { lemma = si } or finite(?Clause, ?Verb) and ?Verb.Mood = Sub|Imp;
  ]
  rightside = [ refuse ]
]

/// The capital of a sentence's first word is not its own, unless it belongs to a name.
Synt<=>Synt note_initial : capitals
[
  leftside = [ ?Part { split = ?_kind }  sentence_of(?Part, ?Root) ]
  conditions = [
    first(?Root) { upos != PROPN|PUNCT  form = /^\p{Lu}\P{Lu}*$/ };
    not (first(?Root) ~ ?Name and ?Name.form in names_with_article);
  ]
  rightside = [ first(?Root) { initial = yes } ]
]
