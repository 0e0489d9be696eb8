// Rewords the connectives at which a sentence might have been split, once the splits are over.
grammar connectives : copy

import "wording/words.rl"

/// "Así como" compares here, or the list is denied: "Así como vino, se fue", "es así como se hace", "no cubre gafas, así como lentillas".
pattern adds_nothing(?So, ?As) = [ opens_sentence(?So) ]
  or [ ?Verb { upos = VERB|AUX } ~ ?So ]
  or [ ?And { upos = CCONJ } ~ ?So ]
  or [ ?As ~ ?Verb { VerbForm = Fin } ]
  or [ ?As ~ ?Next { form = se|también|tampoco } ]
  or [ ?Not { lemma = no|ni|sin|ninguno|nunca|tanto } ~~ ?So ]

/// "el DNI, así como una foto" becomes "el DNI, y también una foto".
Synt<=>Synt and_also : connectives kind wordy_phrase
[
  leftside = [ ?So { form = así } ~ ?As { form = como } ]
  conditions = [
    free(?So);
    not adds_nothing(?So, ?As);
  ]
  rightside = [
    ?So { form = y  lemma = y  upos = CCONJ }
    ?As { form = también  lemma = también  upos = ADV }
  ]
]
