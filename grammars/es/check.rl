// Refuses a chosen split that would bend the meaning, and decides how its noun is mentioned again.
grammar check : copy

import "../common/check.rl"
import "splits/clauses.rl"
import "splits/mentions.rl"

/// "Según la policía" or a closing ", dijo Ana" covers the whole sentence, and would cover only one of two.
Synt<=>Synt keep_attributed : guard
[
  leftside = [
    ?Part { chosen = first|last|middle }
    sentence_of(?Part, ?Root)
  ]
  conditions = [ ?Root _+-> ?Word and attributes(?Word); ]
  rightside = [ refuse ]
]

pattern attributes(?Word) = [ ?Word { lemma = según } ]
  or [ ?Before { lemma = a|en } ~ ?Word { lemma = juicio|opinión|entender|parecer } ]
  or [
    ?Before { lemma = a|en } ~ ?Whose { Poss = Yes } ~ ?Word {
      lemma = juicio|opinión|entender|parecer
    }
  ] or [ ?Head parataxis|advcl-> ?Word { lemma in speech_verbs } ]
  conditions = [
    statement(?Word);
    not ?Word ccomp|mark|cc-> ?Other;
    not ?Word _-> ?Pronoun { PronType = Rel };
  ]

/// A part of what someone says, thinks or supposes would become the writer's own claim.
Synt<=>Synt keep_embedded : guard
[
  leftside = [
    ?Part { chosen = ?_place  split = relative|participle|apposition }
    ?Clause _+-> ?Part
  ]
  conditions = [
    label(?Clause) = ccomp|csubj|parataxis or ?Clause mark-> ?If { lemma = si }
      or finite(?Clause, ?Verb) and ?Verb.Mood = Sub|Imp;
  ]
  rightside = [ refuse ]
]

/// "que A y que B", "porque A y porque B": the second clause would be left hanging.
Synt<=>Synt keep_second_clause : guard
[
  leftside = [
    ?Part { chosen = first|last|middle
      split = relative|participle|apposition|cause|contrast|consequence
    }
    ?And { upos = CCONJ }
  ]
  conditions = [
    leaves_with(?Part, ?And) or ?Part end-> ?End and ?End ~ ?And;
    not ?Part start-> ?And;
    ?And << ?Word and words(?And .. ?Word) <= 4 and subordinates(?And, ?Word)
      and not second_pronoun(?Part, ?Word);
  ]
  rightside = [ refuse ]
]

/// A conjunction or a relative pronoun opens the clause after "y".
pattern subordinates(?And, ?Word) = [
  ?And ~ ?Word { form = que|porque|aunque|donde|quien|quienes|cuyo|cuya|cuyos|cuyas }
] or [
  ?And ~ ?Preposition { upos = ADP }
  ?Word { form = que|cual|cuales|quien|quienes }
]

/// After the main verb, what follows a middle part may belong to it. Before the verb, a relative clause that
/// follows it would seem to describe the wrong word.
Synt<=>Synt keep_unclear_end : guard
[
  leftside = [ ?Part { chosen = middle  end-> ?End }  sentence_of(?Part, ?Root) ]
  conditions = [
    ?Root << ?Part and ?Part.split != apposition or ?End.form = ";"
      or ?End << ?Word and words(?End .. ?Word) <= 4 and ?Word.PronType = Rel;
  ]
  rightside = [ refuse ]
]

/// A caption or a note with no main verb would be left as a fragment, and a condition would lose its reach.
Synt<=>Synt keep_without_statement : guard
[
  leftside = [ ?Part { chosen = first|last|middle  split = relative|participle|apposition }  sentence_of(?Part, ?Root) ]
  conditions = [ not main_clause(?Root) or ?Root advcl-> ?Condition { mark-> ?If { lemma = si } }; ]
  rightside = [ refuse ]
]
