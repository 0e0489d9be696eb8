import "words.rl"

/// "fue aprobada por el Congreso". AnCora calls the agent an object and GSD obl:agent.
pattern passive(?Verb, ?Be, ?Agent, ?By) = [
  ?Be { lemma = ser } ~ ?Verb { VerbForm = Part
    /^aux|^cop/-> ?Be
    /^obj|^obl/-> ?Agent { case-> ?By { form = por } }
  }
  ?Verb << ?Agent
]
