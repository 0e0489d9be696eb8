// The stock words of official style. Their plain words fit most places but not all, so each change is only suggested.
import "phrases.rl"

/// The word after ?Last is one that ?before lists: a form, a part of speech or a verb form.
pattern goes_on_with(?Last, ?before) = [ ?Last ~ ?Next ]
  conditions = [ ?before = lower(?Next.form) or ?before = ?Next.upos or ?before = ?Next.VerbForm; ]

/// ?Noun is a subject or a complement of ?Verb, or the noun that it describes.
pattern goes_with(?Verb, ?Noun) = [ ?Verb _-> ?Noun ]
  or [ acted_on(?Verb, ?Noun) ]

/// Writes ?form after ?Word, as a word that a following article can contract with.
action add_preposition(?Word, ?form) = [
  ?Then { form = ?form  lemma = ?form  upos = ADP  reworded = yes }
  attach ?Then to ?Word as fixed
  ?Word ~ ?Then
]

/// Leaves only ?First of the words from it to ?Last.
action keep_first_word(?First, ?Last) = [
  if ?First != ?Last and ?First ~ ?Next [ delete ?Next .. ?Last ]
]

/// ?Self is the "se" of ?Verb: "se halla", "se ha hallado", "hallarse".
pattern se_of(?Verb, ?Self) = [ ?Self { form = se|Se } ~ ?Verb ]
  or [ ?Self { form = se|Se } ~ ?Auxiliary { upos = AUX } ~ ?Verb ]
  or [ ?Verb { VerbForm = Inf|Ger } ~ ?Self { form = se } ]

/// ?Verb has a "se" or has none, as the entry ?key asks.
pattern voice_suits(?Verb, ?key) = [ ?Verb ]
  conditions = [
    not stock_verbs::(?key).se = no or not se_of(?Verb, ?Self);
    not stock_verbs::(?key).se = yes or se_of(?Verb, ?Self);
    // A "se" that goes must stand right before the verb, which takes over its capital.
    not stock_verbs::(?key).se = drop or ?Self { form = se|Se } ~ ?Verb;
    stock_verbs::(?key).passive or not ?Be { lemma = ser|estar|quedar } ~ ?Verb { VerbForm = Part };
  ]

/// "ostenta el cargo" may become "tiene el cargo", and "se halla en obras" may become "está en obras".
Synt<=>Synt stock_verb : stock priority -2 kind stock_word
[
  leftside = [
    ?Verb .. ?Last in stock_verbs by form|lemma as ?key
    ?Verb { upos = VERB|AUX }
    ?plain <- stock_verbs::(?key).to
  ]
  conditions = [
    free(?Verb);
    not changed(?Verb);
    not capitalised(?Verb);
    well_read(?Verb);
    not token(?Verb) or ?Verb.VerbForm = Inf;
    // With two pronouns the new infinitive would need an accent: "notificárselo".
    not (token(?Verb)
      and ?Verb ~ ?Pronoun { upos = PRON } ~ ?Second { form = /^l[oa]s?$/  upos = PRON });
    root(?Verb) or not holds_root(?Verb, ?Last) or label(?Verb) = /^aux|^cop/;
    voice_suits(?Verb, ?key);
    ?Last.upos != NOUN or not before_adjective(?Last);
    not stock_verbs::(?key).with
      or goes_with(?Verb, ?Noun) and ?Noun.lemma in stock_verbs::(?key).with;
    not (goes_with(?Verb, ?Other) and ?Other.lemma in stock_verbs::(?key).unless);
    not stock_verbs::(?key).before
      or ?before <- stock_verbs::(?key).before and goes_on_with(?Last, ?before);
  ]
  rightside = [
    if stock_verbs::(?key).se = drop and ?Self { form = se|Se } ~ ?Verb [
      ?Verb { lemma = ?plain  form = cased_like(inflect(?Verb), ?Self.form)  reworded = yes }
      delete word ?Self
    ] else [
      ?Verb { lemma = ?plain  form = cased_like(inflect(?Verb), ?Verb.form)  reworded = yes }
    ]
    keep_first_word(?Verb, ?Last)
    if stock_verbs::(?key).then [ add_preposition(?Verb, stock_verbs::(?key).then) ]
    doubt sense
  ]
]

/// ?Start is ?Word, or one of the two words before it. To look for a term only there is much quicker.
pattern at_or_just_before(?Word, ?Start) = [ ?Start = ?Word ]
  or [ ?Start ~ ?Word ]
  or [ ?Start ~ ?Between ~ ?Word ]

/// A term runs over an edge of the words from ?First to ?Last: "de carácter" in "datos de carácter personal".
pattern inside_term(?First, ?Last) = [
  at_or_just_before(?First, ?Start)
  ?Start .. ?End in terms by form|lemma
] conditions = [ ?Start != ?First and within(?First, ?Start, ?End); ]
  or [
    at_or_just_before(?Last, ?Start)
    ?Start .. ?End in terms by form|lemma
  ] conditions = [ position(?End) > position(?Last); ]

/// "a propuesta del alcalde" may become "como propone el alcalde".
Synt<=>Synt stock_phrase : stock priority -3 kind stock_word
[
  leftside = [
    ?First .. ?Last in stock_phrases as ?key
    ?plain <- stock_phrases::(?key).to
  ]
  conditions = [
    free(?First);
    not changed(?First);
    not capitalised(?First);
    not inside_term(?First, ?Last);
    not stock_phrases::(?key).before
      or ?before <- stock_phrases::(?key).before and goes_on_with(?Last, ?before);
    not stock_phrases::(?key).after
      or ?Before ~ ?First and ?Before.upos = stock_phrases::(?key).after;
  ]
  rightside = [
    ?First { form = cased_like(?plain, text(?First .. ?Last))  lemma = ?plain  reworded = yes }
    keep_first_word(?First, ?Last)
    if stock_phrases::(?key).then [ add_preposition(?First, stock_phrases::(?key).then) ]
    if stock_phrases::(?key).doubt = duty [
      doubt duty
    ] else [
      doubt sense
    ]
  ]
]

/// ?Filler stands beside ?Noun and only describes it. In "correspondiente a mayo" it has more to say.
pattern fills(?Filler, ?Noun) = [
  ?Determiner { upos = DET } ~ ?Filler ~ ?Noun { upos = NOUN|PROPN }
] or [ ?Noun { upos = NOUN|ADJ|PROPN } ~ ?Filler ]
  conditions = [ not ?Filler ~ ?Next { form = a|y|e|o|u }; ]

/// "los respectivos colegios" may become "los colegios".
Synt<=>Synt filler : stock priority -2 kind stock_word
[
  leftside = [
    ?Filler { form in fillers }
    fills(?Filler, ?Noun)
  ]
  conditions = [
    free(?Filler);
    not ?Filler /^cop/-> ?Be;
  ]
  rightside = [
    delete word ?Filler
    doubt filler
  ]
]

/// ?Cited says that the noun after ?Article has been named: "la citada ley", "la ley mencionada".
pattern cited(?Article, ?Cited) = [ ?Article ~ ?Cited ~ ?Noun { upos = NOUN|PROPN } ]
  or [ ?Article ~ ?Noun { upos = NOUN|PROPN } ~ ?Cited ]
  conditions = [ not ?Cited ~ ?Next { upos = ADP|ADV|CCONJ }; ]

/// "la citada ley" may become "esa ley".
Synt<=>Synt that_for_cited : stock priority -1 kind pointer
[
  leftside = [
    ?Cited { form = /^[acemprs]\pL+d[oa]s?$/ }
    cited(?Article, ?Cited)
    ?that <- far_demonstratives::(lower(?Article.form))
  ]
  conditions = [
    free(?Cited);
    replace(?Cited.form, /[oa]s?$/, "") in already_named;
  ]
  rightside = [
    ?Article { form = cased_like(?that, ?Article.form)  lemma = ese  PronType = Dem
      reworded = yes
    }
    delete word ?Cited
    doubt referent
  ]
]

/// "tales medidas" may become "esas medidas".
Synt<=>Synt that_for_such : stock priority -4 kind pointer
[
  leftside = [
    ?Such { form = /^[Tt]al(es)?$/ } ~ ?Noun { upos = NOUN }
    ?gender <- ?Noun.Gender ?? gender(?Noun.lemma)
    ?that <- that_by_gender::(?gender).(?Noun.Number)
  ]
  conditions = [
    free(?Such);
    // "Tal vez", and "de tal forma que", which measures.
    not ?Noun.form = vez|forma|manera|modo|suerte|punto;
    not ?Article { upos = DET } ~ ?Such;
  ]
  rightside = [
    ?Such { form = cased_like(?that, ?Such.form)  lemma = ese  upos = DET  reworded = yes }
    doubt referent
  ]
]

/// "el pasaporte y/o el carné" may become "el pasaporte o el carné".
Synt<=>Synt or_for_and_or : stock kind either
[
  leftside = [ ?Both { form = "y/o" } ~ ?Next ]
  conditions = [ free(?Both); ]
  rightside = [
    if ?Next.form = /^(?i)h?[oó]/ [
      ?Both { form = u  lemma = o }
    ] else [
      ?Both { form = o  lemma = o }
    ]
    doubt duty
  ]
]
