// Participles that describe a noun. The dictionary `participles` lists the verbs, with their aspect and voice.

import "tenses.rl"

/// "Incluidos los niños" is not about the noun before it.
pattern has_own_subject(?Participle, ?verb) = [ ?Participle ~ ?Article { upos = DET } ]
  conditions = [ ?verb = incluir|excluir; ]

/// A phrase after a comma may not be the participle's: "la ley, aprobada en mayo, que prohíbe la caza".
pattern may_end_earlier(?Participle) = [ ?Participle _+-> ?Phrase ]
  conditions = [
    after_comma(?Phrase, ?Start);
    label(?Phrase) = acl|acl:relcl
      or label(?Phrase) != conj and not ?Phrase.bracketed and not sure(?Phrase, $safe);
  ]

/// A verb that is said with "se" cannot keep its agent: "se celebró por el club".
pattern strands_agent(?Participle, ?verb) = [ ?Participle ~ ?By { lemma = por } ]
  conditions = [
    participles::(?verb).voice = se;
    not active_with(?Participle, ?verb, ?Agent);
  ]

/// A participle with a complement, its verb and its tense. AnCora tags it as an adjective.
pattern participle_phrase(?Noun, ?Participle, ?verb, ?tense) = [
  ?Noun amod|acl-> ?Participle { VerbForm = Part }
  ?verb <- lemma_of(?Participle.form, VERB)
  tense_of(?Participle, participles::(?verb).aspect, ?tense)
] conditions = [
  ?Participle _-> ?Complement { upos != PUNCT } and ?Participle << ?Complement;
  not ?Participle conj-> ?Other;
  not has_own_subject(?Participle, ?verb);
  not may_end_earlier(?Participle);
  describes(?Participle, ?Noun);
  sure(?Participle, $likely);
  not strands_agent(?Participle, ?verb);
]

/// An agent that can be the subject of the active verb.
pattern active_with(?Participle, ?verb, ?Agent) = [ agent_of(?Participle, ?Agent) ]
  conditions = [
    participles::(?verb).active;
    not ?Agent _+-> ?Mark { upos = PUNCT|VERB };
    not (?Agent conj-> ?Other and not acts(?Other));
    not ?Participle advmod-> ?Also { lemma = también };
  ]

/// The noun becomes the subject of the participle, or its object if there is an agent.
action mark_participle(?Participle, ?Noun, ?verb, ?tense, ?Start, ?End) = [
  mark_part(?Participle, participle, ?Start, ?End)
  borrow_subject(?Participle, ?Noun)
  ?Participle { verb = ?verb  tense = ?tense  voice = participles::(?verb).voice }
  each [
    leftside = [ active_with(?Participle, ?verb, ?Agent) ]
    rightside = [
      unset ?Participle.needs
      ?Participle { voice = active  agent-> ?Agent }
    ]
  ]
]

/// A participle after a complement of the verb may tell of the subject: "La gente llegó a la plaza, encabezada por el cura".
pattern may_describe_subject(?Participle, ?Noun) = [ ?Verb obl|obj-> ?Complement nmod*-> ?Noun ]
  conditions = [
    subject_of(?Verb, ?Subject) and concords(?Participle, ?Subject)
      or not has_subject(?Verb) and finite(?Verb, ?Finite) and ?Finite.Number = ?Participle.Number;
    participles::(lemma_of(?Participle.form, VERB)).aspect = state;
  ]

/// In "una obra dirigida por Gil, basada en un cuento", both participles describe "obra".
pattern follows_twin(?Participle, ?Name) = [
  ?Earlier { VerbForm = Part  Gender = ?Participle.Gender
    _-> ?Name { upos = PROPN  case-> ?By { lemma = por } }
  }
]

/// "Vive en Luarca, situada en la costa" becomes "Vive en Luarca. Luarca está situada en la costa."
Synt<=>Synt participle_after_comma : participles kind participle
[
  leftside = [
    set_off(?Participle, ?Start, ?End)
    participle_phrase(?Noun, ?Participle, ?verb, ?tense)
  ]
  conditions = [
    ?Start = ?Participle or ?Start { upos = ADV  form != no|tan } ~ ?Participle;
    not follows_twin(?Participle, ?Noun);
    ?Start.lemma != también or ?tense != Past;
    sure(?Participle, $certain) or not may_describe_subject(?Participle, ?Noun);
  ]
  rightside = [ mark_participle(?Participle, ?Noun, ?verb, ?tense, ?Start, ?End) ]
]

/// "Ganó un concurso convocado por la Comisión". It may define its noun, so the default profile leaves it.
Synt<=>Synt participle_without_comma : participles kind participle_without_comma
[
  leftside = [
    participle_phrase(?Noun, ?Participle, ?verb, ?tense)
    ends_plainly(?Noun, ?Participle, ?End)
  ]
  conditions = [
    first(?Participle) = ?Participle;
    not ?Comma { form = "," } ~ ?Participle;
    not negated(root_of(?Noun));
  ]
  rightside = [
    mark_participle(?Participle, ?Noun, ?verb, ?tense, ?Participle, ?End)
    ?Participle { daring = yes }
  ]
]

/// The subject follows the comma. The parser may hang the participle on it or on the verb.
pattern opens_clause(?Subject, ?Comma) = [ ?Comma ~ ?Subject ]
  or [ ?Comma ~ ?Article { upos = DET } ~ ?Subject ]

/// "Fundada en 1535, Lima es la capital" becomes "Lima fue fundada en 1535. Lima es la capital."
/// Without a date it might give a cause or a condition.
Synt<=>Synt opening_participle : participles kind participle
[
  leftside = [
    ?Participle { VerbForm = Part }
    closed_by(?Participle, ?End)
    ?Root = root_of(?Participle)
    ?verb <- lemma_of(?Participle.form, VERB)
  ]
  conditions = [
    first(?Root) = ?Participle;
    participles::(?verb).aspect = event;
    dated(?Participle);
    past_event(?Participle);
    not ?Participle conj-> ?Other;
    subject_of(?Root, ?Subject) and opens_clause(?Subject, ?End) and concords(?Participle, ?Subject)
      or not has_subject(?Root) and ?verb = nacer;
  ]
  rightside = [
    mark_part(?Participle, participle, ?Participle, ?End)
    ?Participle { verb = ?verb  tense = Past  voice = participles::(?verb).voice }
    if subject_of(?Root, ?Subject) [
      borrow_subject(?Participle, ?Subject)
      ?Participle { inverted = yes }
    ]
  ]
]
