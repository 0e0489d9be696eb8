// What the English splits need to know about clauses.

import "../../common/patterns.rl"
import "../../common/marks.rl"

/// A clause in the indicative, or with a modal verb, which has no mood.
pattern statement(?Clause) = [
  finite(?Clause, ?Verb)
  ?Verb { Mood != Imp|Sub }
]

/// A statement with a subject, at the root of its sentence.
pattern main_clause(?Root) = [ has_subject(?Root) ]
  conditions = [
    root(?Root);
    statement(?Root);
    sure(?Root, $plausible);
  ]

/// A verb and a subject that cannot go together: "they looks", "the town are".
pattern disagree(?Clause, ?Noun) = [
  finite(?Clause, ?Verb)
  ?Verb { form = /s$/ }
  ?Noun { Number = Plur }
] or [
  finite(?Clause, ?Verb)
  ?Verb { form = are|were|have }
  ?Noun { Number = Sing  upos != PRON }
] conditions = [ not ?Noun conj-> ?Other; ]

/// The subject stands before the verb, as it does in a statement. The parser always doubts a name after "and".
pattern subject_first(?Clause) = [
  ?Clause /^(nsubj|expl)/-> ?Subject
  finite(?Clause, ?Verb)
  ?Subject << ?Verb
] conditions = [ sure(?Subject, $safe) or ?Subject.upos = PROPN and sure(?Subject, $plausible); ]

/// A subject, or the "there" of "there is".
pattern own_subject(?Clause) = [ ?Clause /subj|expl/-> ?Subject ]
