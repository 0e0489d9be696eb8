// When a part is plain enough to leave unasked, and what the rules of several kinds ask of it.

import "verbs.rl"

/// The part stands where its reading is safe. Brackets are so only at the end of the sentence.
pattern safely_placed(?Start) = [ ?Start ]
  conditions = [
    readings::(?Start.reading).safe = ?Start.place;
    ?Start.place != brackets or ends_sentence(?Start);
  ]

/// It is not plain where the part ends: "para ver la obra, en mayo".
pattern unclear_end(?Start) = [
  in_part(?Start, ?Comma)
  ?Comma { form = ","  bracketed != yes }
] conditions = [
  not in_title(?Comma);
  not (opener_of(?Start, ?Opener) and ?Opener ~ ?Comma);
  ?Start.role != example or ?Comma ~~ ?Verb { VerbForm = Fin } or ?Comma ~ ?Next { upos = ADP };
] or [ hangs_from(?Start, ?Word, ?Head) ]
  conditions = [
    hangs_from(?Start, ?Other, ?Second) and ?Word ~~ ?Other and ?Other.upos != ADP|SCONJ|ADV
      and ?Word.upos = VERB;
  ]

/// The sentence has several clauses or a source, or has lost a part before, so the frame may point to the wrong words.
pattern unclear_reach(?Start) = [ after_other_clause(?Start) ]
  or [ ?Start { place = opening } ]
  conditions = [ root_of(?Start) conj|ccomp|parataxis-> ?Clause and finite(?Clause, ?Verb); ]
  or [ ?Start ]
  conditions = [ ?Source ~~ ?Start and lower(?Source.form) = según; ]
  or [ ?Start ]
  conditions = [ root_of(?Start).framed or not sure(root_of(?Start), 60); ]

/// A part can follow its sentence only if that is no lead-in to a list.
pattern can_follow(?Start) = [ ?Start ]
  conditions = [
    last(root_of(?Start)).form != ":";
    not disturbs_frame(?Start);
    not (?Start.place = opening|middle and ?Start end-> ?End and points_back_after(?End));
    tells_deed(?Start) or ?Start.role = example|aside|purpose|definition|topic or not ?Start.role;
    not root_of(?Start).bound or ?Start.role != contrast|consequence|gerund|speaker;
  ]

/// The new sentence would repeat a frame, or come between one and the words that it points to:
/// "El objetivo es A. El objetivo es B.", "Evite los lácteos. Hágalo de noche. Un ejemplo es el queso."
pattern disturbs_frame(?Start) = [ ?Start ]
  conditions = [
    root_of(?Start).framed = example|aside
      or root_of(?Start).framed = ?Start.role and ?Start.role != adjunct
      or root_of(?Start).left_as = ?Start.role
      or root_of(?Start).left_as = cause|purpose|law|example|aside|definition|concession|exception
        and ?Start.role = adjunct|condition|concession
      or root_of(?Start).framed = adjunct|cause|purpose|concession and ?Start.place = opening;
    ?Start.role;
    ?Start.role != definition|aside;
  ]

/// The part depends on the main verb, or on the infinitive that completes it.
pattern modifies_main_verb(?Start) = [ hangs_from(?Start, ?Word, ?Head) ]
  conditions = [
    main_deed(?Head);
    label(?Word) = obl|obl:tmod|advcl|advmod|obl:mod;
  ]

/// So it does beyond much doubt, and no second main clause stands between the two.
pattern sure_of_main_verb(?Start) = [ hangs_from(?Start, ?Word, ?Head) ]
  conditions = [
    main_deed(?Head);
    sure(?Word, $likely);
    not ?Head conj|ccomp-> ?Second;
  ]

/// The sentence says what someone may do: "Podrá recurrir".
pattern grants_right(?Start) = [ modal_of(?Start, ?Modal) ]
  conditions = [
    ?Modal.lemma = poder;
    not befalls(root_of(?Start));
    has_actor(root_of(?Start)) or agentless(root_of(?Start));
  ]

/// The sentence has named a like part before, so this one is an item of a list: "para leer, para escribir".
pattern has_twin(?Start) = [ ?Twin ~~ ?Start ]
  conditions = [
    ?Twin.form = ?Start.form and ?Twin.reading = ?Start.reading
      or ?Twin.form = tanto|bien|sea and ?Twin ~ ?Next { upos = ADP }
      or ?Twin.form = ?Start.form and series_goes_on(?Start);
  ]

/// A later item opens with the same word: "en el registro, en correos o en la sede".
pattern series_goes_on(?Start) = [
  ?Start ~~ ?Link { upos = CCONJ } ~ ?Again { form = ?Start.form }
]

/// The part ends its sentence, so the new one stands next to the words that it is about.
pattern ends_sentence(?Start) = [ ?Start ]
  conditions = [ ?Start.place = closing|bare or ?Start end-> ?End ~ last(root_of(?Start)); ]

/// The part opens with a noun that has no article, and so cannot follow "es": "por ejemplo, tos".
pattern bare_noun(?Start) = [ first_noun(?Start, ?Noun) ]
  conditions = [ ?Noun.upos = NOUN and ?Noun.Number = Sing and not ?Noun det-> ?Article; ]
