// Wordy official phrases. They are found by their words, because parsers give them many shapes.
import "words.rl"

/// The two to five words from ?First to ?Last, as a dictionary's key.
pattern phrase(?First, ?Last, ?key) = [
  ?First ~ ?Last
  ?key <- lower(concat(?First.form, " ", ?Last.form))
] or [
  ?First ~ ?B ~ ?Last
  ?key <- lower(concat(?First.form, " ", ?B.form, " ", ?Last.form))
] or [
  ?First ~ ?B ~ ?C ~ ?Last
  ?key <- lower(concat(?First.form, " ", ?B.form, " ", ?C.form, " ", ?Last.form))
] or [
  ?First ~ ?B ~ ?C ~ ?D ~ ?Last
  ?key <- lower(concat(?First.form, " ", ?B.form, " ", ?C.form, " ", ?D.form, " ", ?Last.form))
]

/// A phrase that has ?Main among its first four words.
pattern phrase_around(?Main, ?First, ?Last, ?key) = [
  starts_by(?Main, ?First)
  phrase(?First, ?Last, ?key)
] or [
  ?Last = ?Main
  starts_by(?Main, ?First)
  phrase(?First, ?Last, ?key)
]

pattern starts_by(?Main, ?First) = [ ?First = ?Main ]
  or [ ?First ~ ?Main ]
  or [ ?First ~ ?B ~ ?Main ]
  or [ ?First ~ ?B ~ ?C ~ ?Main ]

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

/// "con el fin de ahorrar" becomes "para ahorrar".
Synt<=>Synt wordy_link : phrases priority 2 kind wordy_phrase
[
  leftside = [
    ?Main { form in wordy_links }
    phrase_around(?Main, ?First, ?Last, ?key)
    ?plain <- wordy_links::(?Main.form).(?key).to
    introduces(?Last, ?Head)
    ?what <- wordy_links::(?Main.form).(?key).before
  ]
  conditions = [
    free(?First);
    followed_by(?First, ?Last, ?Head, ?what);
    not resumed(?Last);
    // An aside would part the plain word from what it introduces: "de conformidad con, en su caso, la ley".
    ?what != noun or not ?Last ~ ?Comma { form = "," };
    ?Head.lemma != wordy_links::(?Main.form).(?key).unless;
    not (?Taker { lemma in preposition_takers } << ?First and near(?Taker, ?First));
  ]
  rightside = [
    delete ?First .. ?Last
    ?Plain { form = cased_like(?plain, text(?First .. ?Last))  lemma = ?plain
      upos = link_words::(?what).upos  reworded = yes
    }
    attach ?Plain to ?Head as link_words::(?what).label
    ?Plain ~ ?First
    each [
      leftside = [ ?then <- wordy_links::(?Main.form).(?key).then ]
      rightside = [
        ?Then { form = ?then  lemma = ?then  upos = link_words::(?what).upos  reworded = yes }
        attach ?Then to ?Plain as fixed
        ?Last ~ ?Then
      ]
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

/// "con anterioridad" becomes "antes".
Synt<=>Synt wordy_adverb : phrases priority 1 kind wordy_phrase
[
  leftside = [
    ?Main { form in wordy_adverbs }
    phrase_around(?Main, ?First, ?Last, ?key)
    ?plain <- wordy_adverbs::(?Main.form).(?key)
    hangs_from(?First, ?Last, ?Governor)
  ]
  conditions = [
    free(?First);

    // The phrase must end here: not "en la actualidad política" or "de forma gratuita y universal".
    not ?Last ~ ?Next { upos = ADJ|CCONJ };
    not ?Last ~ ?Next { form = a|de|que|más };
    not ?Last { /^acl|^nmod|^conj/-> ?More } << ?More;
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

/// ?Verb, by its lemma, and the one to three words from ?Next to ?Last, as a dictionary's key.
pattern verb_phrase(?Verb, ?Next, ?Last, ?key) = [
  ?Verb ~ ?Last
  ?Next = ?Last
  ?key <- concat(?Verb.lemma, " ", ?Last.form)
] or [
  ?Verb ~ ?Next
  phrase(?Next, ?Last, ?rest)
  ?key <- concat(?Verb.lemma, " ", ?rest)
]

/// ?Noun is what ?Verb acts on, whichever way the parser has tied them.
pattern acted_on(?Verb, ?Noun) = [ ?Verb { /^nsubj|^obj/-> ?Noun } ]
  or [ ?Verb { _-> ?Part { lemma = uso  _-> ?Noun } } ]
  or [ ?Noun { _-> ?Head { xcomp*-> ?Verb } } ]
  conditions = [ not ?Verb obj-> ?Own { upos = NOUN }; ]
  or [ ?Head { xcomp-> ?Verb  /^nsubj/-> ?Noun } ]

/// "llevó a cabo un estudio" becomes "hizo un estudio".
Synt<=>Synt wordy_verb : phrases priority 1 kind wordy_phrase
[
  leftside = [
    ?Verb { lemma = llevar|poner|dar|hacer }
    verb_phrase(?Verb, ?Next, ?Last, ?key)
    ?plain <- wordy_verbs::(?key).to
  ]
  conditions = [
    free(?Verb);
    well_read(?Verb);

    // Without its preposition, the noun would be the subject of "se": "se hace entrega de los premios".
    ?Last.upos != ADP
      or not (resumed(?Last) or ?Self { form = se|Se } << ?Verb and near(?Self, ?Verb));
    not ?Last ~ ?More { upos = ADJ };
    not wordy_verbs::(?key).with
      or acted_on(?Verb, ?Noun) and ?Noun.lemma in wordy_verbs::(?key).with;
    not (acted_on(?Verb, ?Noun) and ?Noun.lemma in wordy_verbs::(?key).unless);
    not ?Last ~ ?To { form = a } or ?Verb.lemma != dar;
  ]
  rightside = [
    ?Verb { lemma = ?plain  upos = VERB  form = cased_like(inflect(?Verb), ?Verb.form)
      reworded = yes
    }
    delete ?Next .. ?Last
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

/// "En el caso de que llueva" becomes "Si llueve", and "en caso de que lloviera" becomes "si lloviera".
Synt<=>Synt wordy_condition : phrases priority 2 kind wordy_phrase
[
  leftside = [
    ?Main { form in wordy_conditions }
    phrase_around(?Main, ?First, ?Last, ?key)
    ?Last ~ ?That { form = que }
    only_subjunctive(?That, ?Finite)
    clause_of(?Finite, ?Clause)
  ]
  conditions = [
    ?key in wordy_conditions::(?Main.form);
    free(?First);
    not ?Before { upos != PUNCT|CCONJ|SCONJ } ~ ?First;
    not resumed(?That);
    ?Finite.Tense = Imp or not ?Would { Mood = Cnd };
    // "Haya" may stand for "ha" or for "hay".
    ?Finite.Tense = Imp or well_read(?Finite) and ?Finite.lemma != haber;
  ]
  rightside = [
    delete ?First .. ?Last
    ?That { form = cased_like(si, text(?First .. ?Last))  lemma = si  upos = SCONJ  reworded = yes }
    attach ?That to ?Clause as mark
    each [
      leftside = [ ?Finite { Tense = Pres } ]
      rightside = [ ?Finite { Mood = Ind  form = inflect(?Finite) } ]
    ]
    reattach(?Clause, ?First, ?Last, advcl)
  ]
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
    not ?Self { form = se|Se } ~ ?Empty;
    not ?Verb << ?And { lemma = y|o|ni|"," } << ?Other { VerbForm = Inf };
  ]
  rightside = [
    ?Empty { lemma = ?Verb.lemma  form = cased_like(inflect(?Empty), ?Empty.form)  reworded = yes }
    delete ?To .. ?Verb
  ]
]
