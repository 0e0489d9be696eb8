// Participles and adjectives that describe a noun. The dictionary `participles` lists the verbs, with their aspect and voice.

import "tenses.rl"

/// "Incluidos los niños" is not about the noun before it.
pattern has_own_subject(?Participle, ?verb) = [ ?Participle ~ ?Article { upos = DET } ]
  conditions = [ ?verb = incluir|excluir; ]

/// A participle with a complement, its verb and its tense. AnCora tags it as an adjective.
pattern participle_phrase(?Noun, ?Participle, ?verb, ?tense) = [
  ?Noun amod|acl-> ?Participle { VerbForm = Part }
  ?verb <- lemma_of(?Participle.form, VERB)
  tense_of(?Participle, participles::(?verb).aspect, ?tense)
] conditions = [
  ?Participle _-> ?Complement { upos != PUNCT } and ?Participle ~~ ?Complement;
  not ?Participle conj-> ?Other;
  not has_own_subject(?Participle, ?verb);
  not may_end_earlier(?Participle);
  describes(?Participle, ?Noun);
  sure(?Participle, $likely);
]

/// The noun becomes the subject of the participle. A verb that is said with "se" takes "ser" if it has an agent.
action mark_participle(?Participle, ?Noun, ?verb, ?tense, ?Start, ?End) = [
  mark_part(?Participle, participle, ?Start, ?End)
  borrow_subject(?Participle, ?Noun)
  ?Participle { verb = ?verb  tense = ?tense  voice = participles::(?verb).voice ?? "ser" }
  if participles::(?verb).voice = se and ?Participle _-> ?Agent case-> ?By { lemma = por } [
    ?Participle { voice = ser }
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

/// A participle between commas whose noun and tense are both clear.
pattern clear_participle(?Noun, ?Participle, ?Start, ?verb, ?tense) = [
  participle_phrase(?Noun, ?Participle, ?verb, ?tense)
] conditions = [
  ?Start = ?Participle or ?Start { upos = ADV  form != no|tan } ~ ?Participle;
  not follows_twin(?Participle, ?Noun);
  ?Start.lemma != también or ?tense != Past;
  sure(?Participle, $certain) or not may_describe_subject(?Participle, ?Noun);
]

/// "Vive en Luarca, situada en la costa" becomes "Vive en Luarca. Luarca está situada en la costa."
Synt<=>Synt participle_after_comma : participles kind participle
[
  leftside = [
    ?Participle { VerbForm = Part }
    set_off(?Participle, ?Start, ?End)
    clear_participle(?Noun, ?Participle, ?Start, ?verb, ?tense)
  ]
  rightside = [ mark_participle(?Participle, ?Noun, ?verb, ?tense, ?Start, ?End) ]
]

/// The participle is likely to tell of a past event. In a rule about the future it may be a requirement.
/// An unlisted verb tells of an event if it has a date or an agent.
pattern likely_past(?Participle, ?verb) = [ ?Participle ]
  conditions = [
    not main_tense(?Participle, Fut);
    participles::(?verb).aspect = event
      or ?verb in transitive_verbs and not ?verb in participles
        and (dated(?Participle) or agent_of(?Participle, ?Agent));
  ]

/// In a long sentence, a participle is suggested even if its tense is a guess.
Synt<=>Synt participle_in_doubt : participles priority -1 kind participle
[
  leftside = [
    ?Comma { form = "," } ~ ?Participle { VerbForm = Part }
    in_long_sentence(?Participle)
    set_off(?Participle, ?Participle, ?End)
    ?verb <- lemma_of(?Participle.form, VERB)
    ?Noun amod|acl-> ?Participle
  ]
  conditions = [
    describes(?Participle, ?Noun);
    not tense_of(?Participle, participles::(?verb).aspect, ?known);
    likely_past(?Participle, ?verb);
    words(?Participle) >= 5;
    not ?Participle conj-> ?Other;
    not has_own_subject(?Participle, ?verb);
    not may_end_earlier(?Participle);
    not follows_twin(?Participle, ?Noun);
  ]
  rightside = [
    mark_participle(?Participle, ?Noun, ?verb, Past, ?Participle, ?End)
    doubt unknown_tense
  ]
]

/// The parser is sure of the adjective's noun.
pattern clear_adjective(?Adjective, ?Noun) = [ ?Noun amod|acl-> ?Adjective ]
  conditions = [
    describes(?Adjective, ?Noun);
    sure(?Adjective, $safe);
  ]

/// "Compró un robot, capaz de subir escaleras" becomes "Compró un robot. Este robot es capaz de subir escaleras."
Synt<=>Synt adjective_after_comma : participles priority -2 kind adjective
[
  leftside = [
    ?Comma { form = "," } ~ ?Adjective { upos = ADJ  lemma in adjectives }
      ~ ?Preposition { upos = ADP }
    set_off(?Adjective, ?Adjective, ?End)
    likely_antecedent(?Adjective, ?Adjective, ?Noun)
    state_tense(?Noun, ?tense)
  ]
  conditions = [
    words(?Adjective) >= 4;
    // In a rule about the future, the adjective may be a requirement.
    not main_tense(?Noun, Fut);
    not may_end_earlier(?Adjective);
    in_long_sentence(?Adjective) or clear_adjective(?Adjective, ?Noun);
  ]
  rightside = [
    attach ?Adjective to ?Noun as amod
    mark_part(?Adjective, participle, ?Adjective, ?End)
    borrow_subject(?Adjective, ?Noun)
    ?Adjective { tense = ?tense  voice = adjectives::(?Adjective.lemma).verb }
    if not clear_adjective(?Adjective, ?Noun) [ doubt antecedent ]
  ]
]

/// "Ganó un concurso convocado por la Comisión". It may define its noun, so caution.rl holds it back.
Synt<=>Synt participle_without_comma : participles kind participle_without_comma
[
  leftside = [
    participle_phrase(?Noun, ?Participle, ?verb, ?tense)
    ends_plainly(?Noun, ?Participle, ?End)
  ]
  conditions = [
    first(?Participle) = ?Participle;
    not ?Comma { form = "," } ~ ?Participle;
    // After "los", frames/definitions.rl keeps the requirement.
    not (in_long_sentence(?Noun) and ?Noun det-> ?Article { Definite = Def });
    not negated(root_of(?Noun));
    // What follows a gerund or an "o" may belong to the main verb.
    not (?Participle ~~ ?Word and (?Word.VerbForm = Ger or ?Word.form = o|u));
  ]
  rightside = [
    mark_participle(?Participle, ?Noun, ?verb, ?tense, ?Participle, ?End)
    ?Participle { daring = restriction }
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
