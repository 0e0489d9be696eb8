// Marks for the editor what is still hard, and cannot be changed safely. It changes nothing.
grammar flags : copy

import "wording/passives.rl"

/// A sentence of more than 25 words.
Synt<=>Synt long_sentence : flags
[
  leftside = [ ?Root ]
  conditions = [
    root(?Root);
    words(?Root) > 25;
    // That counted punctuation too. This counts what stands between spaces.
    text(?Root) = /^(\S+\s+){25}\S/;
  ]
  rightside = [ flag ?Root as long_sentence ]
]

/// The words from ?First to ?Last are "30%", "30 %" or "30 por ciento".
pattern percentage_words(?First, ?Last) = [
  ?Last { form = /\d%$/ }
  ?First = ?Last
] or [ ?First ~ ?Last { form = "%" } ]
  or [ ?First { upos = NUM|PRON|NOUN } ~ ?Per { form = por } ~ ?Last { form = ciento|cien|100 } ]

Synt<=>Synt percentage : flags
[
  leftside = [
    ?Last { upos = NUM|SYM|NOUN }
    percentage_words(?First, ?Last)
  ]
  rightside = [ flag ?First .. ?Last as percentage ]
]

/// "rápidamente", but not "mente" or "clemente".
Synt<=>Synt mente_adverb : flags
[
  leftside = [ ?Adverb { upos = ADV  form = /(?i)..mente$/ } ]
  rightside = [ flag ?Adverb .. ?Adverb as mente_adverb ]
]

/// Two negatives that cancel out: "no es imposible", "no sin esfuerzo".
/// "No vino nadie" is flagged too: a reader may take it for one.
Synt<=>Synt double_negation : flags
[
  leftside = [
    ?Head { _-> ?Not { form = no|No } }
    negative_of(?Head, ?Second)
  ]
  conditions = [ ?Not << ?Second; ]
  rightside = [ flag ?Not .. ?Second as double_negation ]
]

/// A negative word in the clause of ?Head.
pattern negative_of(?Head, ?W) = [
  ?Head { xcomp*-> ?Verb { obj|obl|nsubj|advmod|case|det*-> ?W { lemma in negatives } } }
]

/// "dicho plazo".
Synt<=>Synt said_noun : flags
[
  leftside = [ ?Said { form = /^[Dd]ich[oa]s?$/ } ~ ?Noun { upos = NOUN|PROPN  _-> ?Said } ]
  rightside = [ flag ?Said .. ?Noun as back_reference ]
]

/// "el plazo del mismo", but not "el mismo día", "es el mismo" or "el mismo que ayer".
Synt<=>Synt the_same : flags
[
  leftside = [ ?Article { form = /^(?i)(el|la|los|las)$/ } ~ ?Same { form = /^mism[oa]s?$/ } ]
  conditions = [
    not ?Before { upos = AUX } ~ ?Article;
    not ?Same ~ ?Next { upos = NOUN|PROPN|ADJ|NUM };
    not ?Same ~ ?Next { form = que };
  ]
  rightside = [ flag ?Article .. ?Same as back_reference ]
]

/// A term of the organisation's list whose replacement could not be made to fit.
Synt<=>Synt unreplaced_term : flags
[
  leftside = [ listed_words(?First, ?Last) ]
  rightside = [ flag ?First .. ?Last as unreplaced_term ]
]

/// A passive with an agent that voice.rl has left.
Synt<=>Synt passive_voice : flags
[
  leftside = [ passive(?Verb, ?Be, ?_Agent, ?_By) ]
  rightside = [ flag ?Be .. ?Verb as passive_voice ]
]
