// Wordy official phrases. They are found by their words, because parsers give them many shapes.
import "words.rl"

/// ?Last ends the words that introduce ?Head.
pattern introduces(?Last, ?Head) = [ ?Last << ?Head { case|mark-> ?Start { fixed*-> ?Last } } ]
  or [
    ?Last ~ ?Next
    ?Head { upos = NOUN|PROPN  det*-> ?Next }
  ] conditions = [
    label(?Last) = fixed;
    not ?Head case-> ?Own;
  ]

/// What follows the phrase, in the terms of the dictionary's `before`.
pattern followed_by(?First, ?Last, ?Head, ?what) = [
  ?Last ~ ?Verb { VerbForm = Inf }
  ?what <- infinitive
] or [
  ?Last ~ ?Not { form = no }
  ?what <- infinitive
] or [
  ?Last ~ ?That { form = que }
  ?what <- que
] or [
  ?Head { upos = NOUN|PROPN|NUM }
  ?what <- noun
] or [
  ?Be { lemma = ser } ~ ?Participle { VerbForm = Part } ~ ?First
  ?what <- agent
] conditions = [ actor(?Head); ]
  or [
    ?Last { form = que }
    ?what <- clause
  ] conditions = [
    ?First.lemma != debido|deber
      or ?Effect { VerbForm = Fin } << ?First and not ?Be { lemma = ser } << ?First;
  ] or [
    ?Head { upos != VERB }
    ?what <- topic
  ] conditions = [
    opens_sentence(?First);
    not ?Head.lemma in yardsticks;
  ] or [
    ?Noun { lemma in topic_nouns } ~ ?First
    ?what <- subject
  ]

/// The phrase's last word comes back, and would be left hanging: "con el fin de ahorrar y de invertir".
pattern resumed(?Last) = [ ?Last << ?And { lemma = y|e|o|u|ni|sino|como|"," } ~ ?Again ]
  conditions = [ ?Again.form = ?Last.form; ]
  or [
    ?Last { form = que } << ?And
    precedes(?And, ?words)
  ] conditions = [
    ?And.upos = CCONJ;
    ?words = /^(de|a) que$/;
  ]

/// If ?Head depends on the phrase's noun, which goes, it takes that noun's governor.
action reattach(?Head, ?First, ?Last, ?label) = [
  each [
    leftside = [ ?Governor { _-> ?Noun { _-> ?Head } } ]
    conditions = [ within(?Noun, ?First, ?Last); ]
    rightside = [ attach ?Head to ?Governor as ?label ]
  ]
]

/// An aside would part the plain word from what it introduces: "de conformidad con, en su caso, la ley".
pattern before_aside(?Last) = [ ?Last ~ ?Comma { form = "," } ]

/// The phrase's preposition belongs to an earlier word: "cumplió con el objetivo de ahorrar".
pattern preposition_is_taken(?First) = [ ?Taker { lemma in preposition_takers } << ?First ]
  conditions = [ near(?Taker, ?First); ]

/// "con el fin de ahorrar" becomes "para ahorrar".
Synt<=>Synt wordy_link : phrases priority 2 kind wordy_phrase
[
  leftside = [
    ?First .. ?Last in wordy_links as ?key
    ?plain <- wordy_links::(?key).to
    introduces(?Last, ?Head)
    ?what <- wordy_links::(?key).before
  ]
  conditions = [
    free(?First);
    followed_by(?First, ?Last, ?Head, ?what);
    not resumed(?Last);
    ?what != noun or not before_aside(?Last);
    ?Head.lemma != wordy_links::(?key).unless;
    not preposition_is_taken(?First);
  ]
  rightside = [
    delete ?First .. ?Last
    ?Plain { form = cased_like(?plain, text(?First .. ?Last))  lemma = ?plain
      upos = link_words::(?what).upos  reworded = yes
    }
    attach ?Plain to ?Head as link_words::(?what).label
    ?Plain ~ ?First
    if wordy_links::(?key).then [
      ?Then { form = wordy_links::(?key).then  lemma = wordy_links::(?key).then
        upos = link_words::(?what).upos  reworded = yes
      }
      attach ?Then to ?Plain as fixed
      ?Last ~ ?Then
    ]
    reattach(?Head, ?First, ?Last, link_words::(?what).head)
  ]
]

/// ?Governor is the word outside the phrase on which ?First depends, however remotely.
pattern hangs_from(?First, ?Last, ?Governor) = [ ?Governor { _-> ?Top { _*-> ?First } } ]
  conditions = [
    within(?Top, ?First, ?Last);
    not within(?Governor, ?First, ?Last);
  ]

/// The phrase does not end here: "en la actualidad política", "de forma gratuita y universal", "en varias ocasiones en las que llovía".
pattern phrase_goes_on(?Last) = [ ?Last ~ ?Next { upos = ADJ|CCONJ } ]
  or [ ?Last ~ ?Next { form = a|de|que|más } ]
  or [ ?Last { /^acl|^nmod|^conj/-> ?More } << ?More ]

/// "con anterioridad" becomes "antes".
Synt<=>Synt wordy_adverb : phrases priority 1 kind wordy_phrase
[
  leftside = [
    ?First .. ?Last in wordy_adverbs as ?key
    ?plain <- wordy_adverbs::(?key)
    hangs_from(?First, ?Last, ?Governor)
  ]
  conditions = [
    free(?First);
    not phrase_goes_on(?Last);
  ]
  rightside = [
    delete ?First .. ?Last
    ?Plain { form = cased_like(?plain, text(?First .. ?Last))  lemma = ?plain  upos = ADV
      reworded = yes
    }
    ?Plain ~ ?First
    attach ?Plain to ?Governor as advmod
  ]
]

/// ?Noun is what ?Verb acts on, whichever way the parser has tied them.
pattern acted_on(?Verb, ?Noun) = [ ?Verb { /^nsubj|^obj/-> ?Noun } ]
  or [ ?Verb { _-> ?Part { lemma = uso  _-> ?Noun } } ]
  or [ ?Noun { _-> ?Head { xcomp*-> ?Verb } } ]
  conditions = [ not ?Verb obj-> ?Own { upos = NOUN }; ]
  or [ ?Head { xcomp-> ?Verb  /^nsubj/-> ?Noun } ]

/// The phrase's preposition comes back, or keeps its noun from being the subject of "se": "se hace entrega de los premios".
pattern needs_preposition(?Verb, ?Last) = [ ?Last { upos = ADP } ]
  conditions = [ resumed(?Last) or ?Self { form = se|Se } << ?Verb and near(?Self, ?Verb); ]

/// An adjective would lose its noun: "hizo hincapié especial".
pattern before_adjective(?Last) = [ ?Last ~ ?More { upos = ADJ } ]

/// The plain verb goes with what is acted on: one does "un estudio", but not "una boda".
pattern suits_plain_verb(?Verb, ?key) = [ ?Verb ]
  conditions = [
    not wordy_verbs::(?key).with
      or acted_on(?Verb, ?Noun) and ?Noun.lemma in wordy_verbs::(?key).with;
    not (acted_on(?Verb, ?Noun) and ?Noun.lemma in wordy_verbs::(?key).unless);
  ]

/// "Dio comienzo a la fiesta" has an object that "empezó" would take with no "a".
pattern gives_to(?Verb, ?Last) = [ ?Verb { lemma = dar } << ?Last ~ ?To { form = a } ]

/// "llevó a cabo un estudio" becomes "hizo un estudio".
Synt<=>Synt wordy_verb : phrases priority 1 kind wordy_phrase
[
  leftside = [
    ?Verb .. ?Last in wordy_verbs by form|lemma as ?key
    ?plain <- wordy_verbs::(?key).to
  ]
  conditions = [
    free(?Verb);
    well_read(?Verb);
    not needs_preposition(?Verb, ?Last);
    not before_adjective(?Last);
    suits_plain_verb(?Verb, ?key);
    not gives_to(?Verb, ?Last);
  ]
  rightside = [
    ?Verb { lemma = ?plain  upos = VERB  form = cased_like(inflect(?Verb), ?Verb.form)
      reworded = yes
    }
    if ?Verb ~ ?Next [ delete ?Next .. ?Last ]
  ]
]

/// A conjunction joins another verb to ?Finite: "llueva o haga frío". That one is a subjunctive too, however it is tagged.
pattern joined_to_verb(?Finite) = [ ?Finite << ?And { upos = CCONJ } << ?Other { VerbForm = Fin } ]
  conditions = [
    not ?And << ?Comma { form = "," } << ?Other;
    not (?Finite << ?Main { Mood = Ind|Cnd } << ?And and well_read(?Main));
  ]

/// ?Finite is the only subjunctive after ?That, so no other verb leans on the phrase.
pattern only_subjunctive(?That, ?Finite) = [ ?That << ?Finite { Mood = Sub } ]
  conditions = [
    not (?That << ?Other { Mood = Sub } and ?Other != ?Finite);
    not ?That << ?Earlier { VerbForm = Fin } << ?Finite;
    not joined_to_verb(?Finite);
  ]

/// The head of the clause whose tense ?Finite bears.
pattern clause_of(?Finite, ?Clause) = [ ?Clause { /^aux|^cop/-> ?Finite } ]
  or [ ?Clause = ?Finite ]
  conditions = [ label(?Finite) != /^aux|^cop/; ]

/// The preposition may be a verb's own: "piense en el caso de que llueva".
pattern follows_a_word(?First) = [ ?Before { upos != PUNCT|CCONJ|SCONJ } ~ ?First ]

/// A past subjunctive stays after "si". A present one needs a sure indicative ("haya" is "ha" or "hay"),
/// which cannot go with a conditional: "en caso de que llueva, vendría".
pattern can_follow_si(?Finite) = [ ?Finite { Tense = Imp } ]
  or [ ?Finite { lemma != haber } ]
  conditions = [
    well_read(?Finite);
    not ?Would { Mood = Cnd };
  ]

/// "En el caso de que llueva" becomes "Si llueve", and "en caso de que lloviera" becomes "si lloviera".
Synt<=>Synt wordy_condition : phrases priority 2 kind wordy_phrase
[
  leftside = [
    ?First .. ?Last in wordy_conditions
    ?Last ~ ?That { form = que }
    only_subjunctive(?That, ?Finite)
    clause_of(?Finite, ?Clause)
  ]
  conditions = [
    free(?First);
    not follows_a_word(?First);
    not resumed(?That);
    can_follow_si(?Finite);
  ]
  rightside = [
    delete ?First .. ?Last
    ?That { form = cased_like(si, text(?First .. ?Last))  lemma = si  upos = SCONJ  reworded = yes }
    attach ?That to ?Clause as mark
    if ?Finite.Tense = Pres [ ?Finite { Mood = Ind  form = inflect(?Finite) } ]
    reattach(?Clause, ?First, ?Last, advcl)
  ]
]

/// With "se", the verb would have to agree with its object: "se procederá a revisar las solicitudes".
pattern after_se(?Verb) = [ ?Self { form = se|Se } ~ ?Verb ]

/// Another infinitive may lean on the same verb: "procedió a cerrar el local y a multar al dueño".
pattern before_second_infinitive(?Verb) = [
  ?Verb << ?And { lemma = y|o|ni|"," } << ?Other { VerbForm = Inf }
]

/// "La policía procedió a cerrar el local" becomes "La policía cerró el local".
Synt<=>Synt empty_verb : phrases priority 1 kind wordy_phrase
[
  leftside = [
    ?Empty { lemma = proceder  Mood = Ind  Person = 3 } ~ ?To { form = a }
      ~ ?Verb { VerbForm = Inf }
  ]
  conditions = [
    free(?Empty);
    well_read(?Empty);
    not token(?Verb);
    not after_se(?Empty);
    not before_second_infinitive(?Verb);
  ]
  rightside = [
    ?Empty { lemma = ?Verb.lemma  form = cased_like(inflect(?Empty), ?Empty.form)  reworded = yes }
    delete ?To .. ?Verb
  ]
]
