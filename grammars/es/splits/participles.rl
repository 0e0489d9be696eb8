// Participles that describe a noun. The dictionary `participles` lists the verbs, with their aspect and voice.

import "tenses.rl"

/// A participle with a complement, its verb and its tense. AnCora tags it as an adjective.
pattern participle(?Noun, ?Participle, ?verb, ?tense) = [
  ?Noun amod|acl-> ?Participle { VerbForm = Part }
  ?verb <- lemma_of(?Participle.form, VERB)
  tense_of(?Participle, participles::(?verb).aspect, ?tense)
] conditions = [
  ?Participle _-> ?Complement { upos != PUNCT } and ?Participle << ?Complement;
  not ?Participle conj-> ?Other;
  // "Incluidos los niños" has a subject of its own.
  not (?Participle ~ ?Article { upos = DET } and ?verb = incluir|excluir);
  not (?Participle _+-> ?Phrase and after_comma(?Phrase, ?Inner) and label(?Phrase) != conj|acl
    and not ?Phrase.bracketed and not sure(?Phrase, 70));
  describes(?Participle, ?Noun);
  sure(?Participle, 65);
  // A relative clause after a comma may be about the noun too, and would leave with the participle.
  not (?Participle _+-> ?Clause and label(?Clause) = acl|acl:relcl and after_comma(?Clause, ?Start));
  participles::(?verb).voice != se or active_with(?Participle, ?verb, ?Agent)
    or not ?Participle ~ ?By { lemma = por };
]

/// An agent that can be the subject of the active verb.
pattern active_with(?Participle, ?verb, ?Agent) = [ agent_of(?Participle, ?Agent) ]
  conditions = [
    participles::(?verb).active;
    not ?Agent _+-> ?Mark { upos = PUNCT|VERB };
    not (?Agent conj-> ?Other and not acts(?Other));
    not ?Participle advmod-> ?Also { lemma = también };
  ]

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
    participle(?Noun, ?Participle, ?verb, ?tense)
  ]
  conditions = [
    ?Start = ?Participle or ?Start { upos = ADV  form != no|tan } ~ ?Participle;
    not follows_twin(?Participle, ?Noun);
    ?Start.lemma != también or ?tense != Past;
    sure(?Participle, 90) or not may_describe_subject(?Participle, ?Noun);
  ]
  rightside = [ mark_participle(?Participle, ?Noun, ?verb, ?tense, ?Start, ?End) ]
]

/// "Ganó un concurso convocado por la Comisión". It may define its noun, so the default profile leaves it.
Synt<=>Synt participle_without_comma : participles kind participle_without_comma
[
  leftside = [
    participle(?Noun, ?Participle, ?verb, ?tense)
    ends_plainly(?Noun, ?Participle, ?End)
  ]
  conditions = [
    first(?Participle) = ?Participle;
    not ?Comma { form = "," } ~ ?Participle;
    not (sentence_of(?Noun, ?Root) and negated(?Root));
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
    sentence_of(?Participle, ?Root)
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
    each [
      leftside = [ subject_of(?Root, ?Subject) ]
      rightside = [
        borrow_subject(?Participle, ?Subject)
        ?Participle { inverted = yes }
      ]
    ]
  ]
]
