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
  ?Last ~ ?Lo { form = lo }
  ?what <- noun
] or [
  ?Head
  ?what <- law
] conditions = [ lower(?Head.lemma) in legal_texts; ]
  or [
    ?Head { upos = NOUN|PROPN }
    ?what <- basis
  ] conditions = [
    // "De acuerdo con el Consejo" may be "with its consent".
    lower(?Head.lemma) in legal_texts or ?Head.upos = NOUN and not actor(?Head);
  ] or [
    ?Be { lemma = ser } ~ ?Participle { VerbForm = Part } ~ ?First
    ?what <- agent
  ] conditions = [ actor(?Head); ]
  or [
    ?Last { form = que|cuando|bien|cuanto|como|tanto }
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
pattern resumed(?Last) = [ ?Last << ?And { lemma = y|e|o|u|ni|sino|como|también|"," } ~ ?Again ]
  conditions = [
    ?Again.form = ?Last.form;
    // Far on, a bare comma opens another clause. Nor does it count as the start of another formula: "y, con excepción de".
    ?And.lemma != "," or words(?Last .. ?And) <= 20;
    not ?Again .. ?End in wordy_links;
  ] or [
    ?Last { form = que } << ?And
    precedes(?And, ?words)
  ] conditions = [
    ?And.upos = CCONJ;
    ?words = /^(de|a) que$/;
  ]

/// ?Again is the phrase's preposition, before a conjunct of ?Head: the second "con" of "de acuerdo con la ley y con el plan".
pattern resumed_by(?Last, ?Head, ?Again) = [ ?Head { conj-> ?Next { case|mark-> ?Again } } ]
  conditions = [ ?Again.form = ?Last.form; ]

action drop_repeated_preposition(?Last, ?Head) = [
  each [ leftside = [ resumed_by(?Last, ?Head, ?Again) ]  rightside = [ delete word ?Again ] ]
]

/// If ?Head depends on a word of the phrase, which goes, it takes the phrase's governor.
action reattach(?Head, ?First, ?Last, ?label) = [
  each [
    leftside = [ ?Governor { _-> ?Top { _+-> ?Head } } ]
    conditions = [
      within(?Top, ?First, ?Last);
      not within(?Governor, ?First, ?Last);
    ]
    rightside = [ attach ?Head to ?Governor as ?label ]
  ]
]

/// The parser has made a word of the phrase the root, so the rest would fall apart without it.
pattern holds_root(?First, ?Last) = [ ?Root = root_of(?First) ]
  conditions = [ within(?Root, ?First, ?Last); ]

/// The phrase is a predicate: "estoy de acuerdo con la ley", "el acto no es conforme a la norma".
pattern says_agreement(?First, ?key) = [ ?Verb { lemma in agreeing_verbs } << ?First ]
  conditions = [
    ?key = /acuerdo|conforme/;
    words(?Verb .. ?First) <= 4;
    not (?Participle { VerbForm = Part } and within(?Participle, ?Verb, ?First)
      and ?Participle != ?Verb);
    not ?Comma { form = "," } ~ ?First;
  ]

/// The phrase cannot be a link here: "un acuerdo con la empresa" in "falta de acuerdo con", "lo relativo a", "el referente a".
pattern is_noun_phrase(?First) = [ ?Before { upos = DET } ~ ?First ]
  or [ ?Before { form = lo|Lo|falta|propuesta|proyecto|principio } ~ ?First ]

/// An aside would part the plain word from what it introduces: "de conformidad con, en su caso, la ley".
pattern before_aside(?Last) = [ ?Last ~ ?Comma { form = "," } ]

/// The phrase's preposition belongs to an earlier word: "cumplió con el objetivo de ahorrar".
pattern preposition_is_taken(?First) = [
  ?Taker { lemma in preposition_takers } << ?First { form = con }
] conditions = [ near(?Taker, ?First); ]

/// The words from ?First to ?Last are the link ?key, and introduce ?Head.
pattern link(?First, ?Last, ?key, ?Head) = [
  ?First .. ?Last in wordy_links as ?key
  introduces(?Last, ?Head)
] conditions = [
  free(?First);
  not capitalised(?First);
  not holds_root(?First, ?Last);
  not says_agreement(?First, ?key);
  not is_noun_phrase(?First);
  not preposition_is_taken(?First);
  not wordy_links::(?key).unless = lower(?Head.lemma);
]

/// Puts the plain words of ?key in place of the phrase. ?what is what they introduce.
action replace_link(?First, ?Last, ?key, ?Head, ?what) = [
  delete ?First .. ?Last
  ?Plain { form = cased_like(wordy_links::(?key).to, text(?First .. ?Last))
    lemma = wordy_links::(?key).to  upos = link_words::(?what).upos  reworded = yes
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

/// The plain word comes again at once: "a fin de reunirse para votar".
pattern echoes(?Last, ?key) = [ ?Last << ?Again ]
  conditions = [
    ?Again.form = wordy_links::(?key).to;
    words(?Last .. ?Again) <= 4;
  ]

/// "con el fin de ahorrar" becomes "para ahorrar".
Synt<=>Synt wordy_link : phrases priority 3 kind wordy_phrase
[
  leftside = [
    link(?First, ?Last, ?key, ?Head)
    ?what <- wordy_links::(?key).before
  ]
  conditions = [
    followed_by(?First, ?Last, ?Head, ?what);
    not resumed(?Last);
    link_words::(?what).label != case or not before_aside(?Last);
  ]
  rightside = [
    replace_link(?First, ?Last, ?key, ?Head, ?what)
    if echoes(?Last, ?key) [ doubt sense ]
  ]
]

/// "Subió respecto al año pasado" compares, and "sobre" would not.
pattern compares(?First, ?key, ?Head) = [ ?Head ]
  conditions = [
    ?key = /respecto|relación/;
    ?Head.lemma in yardsticks or ?Word { lemma in comparing_words } << ?First;
  ]

/// "mediante un escrito" may become "con un escrito".
Synt<=>Synt doubtful_link : phrases priority 2 kind wordy_phrase
[
  leftside = [
    link(?First, ?Last, ?key, ?Head)
    ?what <- wordy_links::(?key).maybe
  ]
  conditions = [
    followed_by(?First, ?Last, ?Head, ?what);
    not before_aside(?Last);
    not compares(?First, ?key, ?Head);
  ]
  rightside = [
    replace_link(?First, ?Last, ?key, ?Head, ?what)
    drop_repeated_preposition(?Last, ?Head)
    if wordy_links::(?key).doubt = duty [
      doubt duty
    ] else if resumed(?Last) [
      doubt repeated_preposition
    ] else [
      doubt sense
    ]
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

/// The phrase shares its ending or its degree with another word: "total o parcialmente", "muy rápidamente".
pattern leans_back(?First) = [
  ?Adjective { upos = ADJ } ~ ?And { upos = CCONJ } ~ ?First { form = /mente$/ }
] or [ ?Degree { form = muy|más|menos|tan } ~ ?First ]

action replace_adverb(?First, ?Last, ?Governor, ?plain) = [
  delete ?First .. ?Last
  ?Plain { form = cased_like(?plain, text(?First .. ?Last))  lemma = ?plain  upos = ADV
    reworded = yes
  }
  ?Plain ~ ?First
  attach ?Plain to ?Governor as advmod
]

/// "con anterioridad" becomes "antes".
Synt<=>Synt wordy_adverb : phrases priority 1 kind wordy_phrase
[
  leftside = [
    ?First .. ?Last in wordy_adverbs as ?key
    hangs_from(?First, ?Last, ?Governor)
  ]
  conditions = [
    free(?First);
    not phrase_goes_on(?Last);
  ]
  rightside = [ replace_adverb(?First, ?Last, ?Governor, wordy_adverbs::(?key)) ]
]

/// The phrase stands between commas, or opens its sentence before one. "En su caso," may then be "in your case".
pattern set_apart(?First, ?Last) = [
  ?Before { form = ","|y|o } ~ ?First << ?Last ~ ?Comma { form = "," }
] or [ ?First { form != En } << ?Last ~ ?Comma { form = "," } ]
  conditions = [ opens_sentence(?First); ]

/// A phrase could not stand where one adverb does: "debidamente firmado", "exclusivamente personal".
pattern grades_next_word(?Last, ?plain) = [ ?Last { form = /mente$/ } ~ ?Next ]
  conditions = [
    ?Next.upos = ADJ or ?Next.VerbForm = Part;
    ?plain != "un poco"|solo;
  ]

/// The phrase's last word has more to it: "en caso contrario de", "en todo caso dudoso".
pattern has_complement(?Last) = [ ?Last ~ ?Next { form = de|que } ]
  or [ ?Last { upos = NOUN } ~ ?Next { upos = ADJ } ]

/// "en todo caso" may become "siempre", and "y, en su caso, el recibo" becomes "y, si corresponde, el recibo".
Synt<=>Synt doubtful_adverb : phrases priority -1 kind wordy_phrase
[
  leftside = [
    ?First .. ?Last in doubtful_adverbs as ?key
    ?plain <- doubtful_adverbs::(?key)
    hangs_from(?First, ?Last, ?Governor)
  ]
  conditions = [
    free(?First);
    not capitalised(?First);
    not leans_back(?First);
    not grades_next_word(?Last, ?plain);
    not has_complement(?Last);
    // Without a comma, "si no" would deny what follows.
    ?plain != "si no" or ?Last ~ ?Comma { form = "," };
  ]
  rightside = [
    replace_adverb(?First, ?Last, ?Governor, ?plain)
    if not (?key in asides and set_apart(?First, ?Last)) [ doubt sense ]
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

/// The plain verb surely goes with what is acted on: one does "un estudio", but not "una boda".
pattern suits_plain_verb(?Verb, ?key) = [ ?Verb ]
  conditions = [
    not wordy_verbs::(?key).doubt;
    not wordy_verbs::(?key).with
      or acted_on(?Verb, ?Noun) and ?Noun.lemma in wordy_verbs::(?key).with;
  ]

/// The phrase has another sense with this noun: "hacer uso de la palabra".
pattern has_other_sense(?Verb, ?key) = [ acted_on(?Verb, ?Noun) ]
  conditions = [ ?Noun.lemma in wordy_verbs::(?key).unless; ]

/// "Dio comienzo a la fiesta" has an object that "empezó" would take with no "a".
pattern gives_to(?Verb, ?Last) = [ ?Verb { lemma = dar } << ?Last ~ ?To { form = a } ]

/// "llevó a cabo un estudio" becomes "hizo un estudio".
Synt<=>Synt wordy_verb : phrases priority 1 kind wordy_phrase
[
  leftside = [
    ?Verb .. ?Last in wordy_verbs by form|lemma as ?key
    ?Verb { upos = VERB|AUX }
    ?plain <- wordy_verbs::(?key).to
  ]
  conditions = [
    free(?Verb);
    well_read(?Verb);
    root(?Verb) or not holds_root(?Verb, ?Last);
    not needs_preposition(?Verb, ?Last);
    not before_adjective(?Last);
    not has_other_sense(?Verb, ?key);
    not wordy_verbs::(?key).before or ?Last ~ ?Infinitive { VerbForm = Inf };
    not gives_to(?Verb, ?Last);
  ]
  rightside = [
    ?Verb { lemma = ?plain  upos = VERB  form = cased_like(inflect(?Verb), ?Verb.form)
      reworded = yes
    }
    if ?Verb ~ ?Next [ delete ?Next .. ?Last ]
    if not suits_plain_verb(?Verb, ?key) [ doubt sense ]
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
pattern completes_a_verb(?First) = [ ?Verb { upos = VERB } ~ ?First ~ ?Article { form = el|la } ]

/// The condition does not open its clause, so it may limit only the word before it.
pattern follows_a_word(?First) = [ ?Before { upos != PUNCT|CCONJ|SCONJ } ~ ?First ]

/// A past subjunctive stays after "si". A present one needs a sure indicative ("haya" is "ha" or "hay"),
/// which cannot go with a conditional: "en caso de que llueva, vendría".
pattern can_follow_si(?Finite) = [ ?Finite { Tense = Imp  form = /(ra|se)(n|s|mos|is)?$/ } ]
  conditions = [ well_read(?Finite); ]
  or [ ?Finite { Tense = Pres  lemma != haber } ]
  conditions = [
    well_read(?Finite);
    not ?Would { Mood = Cnd };
  ]

/// "En el caso de que llueva" becomes "Si llueve", and "en caso de que lloviera" becomes "si lloviera".
Synt<=>Synt wordy_condition : phrases priority 4 kind wordy_phrase
[
  leftside = [
    ?First .. ?Last in wordy_conditions as ?key
    ?Last ~ ?That { form = que }
    only_subjunctive(?That, ?Finite)
    clause_of(?Finite, ?Clause)
  ]
  conditions = [
    free(?First);
    not completes_a_verb(?First);
    not resumed(?That);
    can_follow_si(?Finite);
  ]
  rightside = [
    delete ?First .. ?Last
    ?That { form = cased_like(si, text(?First .. ?Last))  lemma = si  upos = SCONJ  reworded = yes }
    attach ?That to ?Clause as mark
    if ?Finite.Tense = Pres [ ?Finite { Mood = Ind  form = inflect(?Finite) } ]
    reattach(?Clause, ?First, ?Last, advcl)
    if wordy_conditions::(?key).doubt [
      doubt duty
    ] else if follows_a_word(?First) [
      doubt sense
    ]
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
