// The verbs of official texts: nouns that hide one, the future subjunctive, and duties that name no one.
import "phrases.rl"

/// The words from ?First to ?Of put a noun for a verb after ?Light: "proceder a la revisión de", "hacer el pago de".
pattern noun_for_action(?Light, ?First, ?Noun, ?Of) = [
  ?Light { lemma = proceder } ~ ?First { form = a } ~ ?Article { lemma = el } ~ ?Noun
    ~ ?Of { form = de }
] or [
  ?Light { lemma = hacer|efectuar|realizar|practicar } ~ ?First { lemma = el } ~ ?Noun
    ~ ?Of { form = de }
]

/// Something after ?Object may have leant on the noun: "la revisión de las cuentas y a su cierre", "el pago de la tasa por el socio".
pattern leans_on_action(?Noun, ?Object) = [ ?Object << ?Link { form = y|e|o|u|ni|así|por } ]
  or [ ?Noun { _-> ?Other { upos != PUNCT } } << ?Object << ?Other ]

/// "procederá a la revisión de las cuentas" becomes "revisará las cuentas", and with "se", "se revisarán las cuentas".
Synt<=>Synt verb_for_noun : verbs priority 1 kind wordy_phrase
[
  leftside = [
    ?Light { lemma = proceder|hacer|efectuar|realizar|practicar }
    noun_for_action(?Light, ?First, ?Noun, ?Of)
    ?verb <- verbs_for_nouns::(?Noun.replaced ?? ?Noun.form)
    ?Of ~ ?Determiner { upos = DET }
    introduces(?Of, ?Object)
  ]
  conditions = [
    free(?Light);
    well_read(?Light);
    ?Light.VerbForm = Fin or not ?Self { form = se|Se } << ?Light;
    // A person would need "a", and may be the one who acts: "el examen del médico".
    not actor(?Object);
    not ?Object _+-> ?Light;
  ]
  rightside = [
    if after_se(?Light) [
      ?Light { lemma = ?verb  Number = ?Determiner.Number
        form = cased_like(inflect(?Light), ?Light.form)  reworded = yes
      }
      attach ?Object to ?Light as nsubj
    ] else [
      ?Light { lemma = ?verb  form = cased_like(inflect(?Light), ?Light.form)  reworded = yes }
      attach ?Object to ?Light as obj
    ]
    delete ?First .. ?Of
    if ?Light.lemma != proceder or leans_on_action(?Noun, ?Object) [ doubt sense ]
  ]
]

/// "para la revisión de las cuentas" may become "para revisar las cuentas".
Synt<=>Synt infinitive_for_noun : verbs priority -1 kind wordy_phrase
[
  leftside = [
    ?Link { form = para|Para|tras|Tras|sin } ~ ?Article { lemma = el } ~ ?Noun ~ ?Of { form = de }
    ?verb <- verbs_for_nouns::(?Noun.replaced ?? ?Noun.form)
    introduces(?Of, ?Object)
  ]
  conditions = [
    free(?Noun);
    // With none, the noun only says what kind: "la inspección de seguridad".
    ?Of ~ ?Determiner { upos = DET } or ?Object.Number = Plur;
    not actor(?Object);
    not (?Object << ?By { form = por } and words(?Object .. ?By) <= 6);
  ]
  rightside = [
    unset ?Noun.Gender, ?Noun.Number, ?Noun.old_gender
    ?Noun { form = ?verb  lemma = ?verb  upos = VERB  VerbForm = Inf  reworded = yes }
    delete word ?Article
    delete word ?Of
    doubt sense
  ]
]

/// Once ?Verb has today's form, a second run would reword it as a pair or a formula.
pattern changes_again(?Verb, ?lemma) = [ ?Verb ]
  conditions = [ ?lemma in safe_verbs; ]
  or [ ?Verb ~ ?A ~ ?B ]
  conditions = [
    concat(?lemma, " ", ?A.form) in wordy_verbs
      or concat(?lemma, " ", ?A.form, " ", ?B.form) in wordy_verbs;
  ]

/// "cuando hubiere" becomes "cuando haya". "Si" takes no present subjunctive, so "si hubiere" becomes "si hubiera".
Synt<=>Synt future_subjunctive : verbs kind old_tense
[
  leftside = [
    ?Verb { form = /^\p{Ll}*(a|ie|je|ye|fue)ren?$/ }
    ?past <- replace(?Verb.form, /re(n?)$/, "ra$1")
    ?lemma <- future_subjunctives::(?Verb.form) ?? lemma_of(?past, VERB)
  ]
  conditions = [
    free(?Verb);
    not looks_like_future(?Verb, ?past, ?lemma);
    // "Sea cual fuere" is a set phrase.
    not ?Be { form = sea|Sea|sean|Sean } << ?Verb { form = fuere|fueren };
  ]
  rightside = [
    if ?If { form = si|Si } << ?Verb [
      ?Verb { form = ?past  lemma = ?lemma  Mood = Sub  Tense = Imp  reworded = yes }
    ] else if ?Verb.form = /n$/ [
      present_subjunctive(?Verb, ?lemma, Plur)
    ] else [
      present_subjunctive(?Verb, ?lemma, Sing)
    ]
    if changes_again(?Verb, ?lemma) [ doubt sense ]
  ]
]

/// The "r" is part of the stem, so the verb is in the present: "declare", "quieren".
pattern looks_like_future(?Verb, ?past, ?lemma) = [ ?Verb ]
  conditions = [
    replace(?Verb.form, /n?$/, "") in future_lookalikes or replace(?past, /n?$/, "r") = ?lemma;
  ]

action present_subjunctive(?Verb, ?lemma, ?number) = [
  if ?Verb.upos != AUX [ ?Verb { upos = VERB } ]
  ?Verb { lemma = ?lemma  VerbForm = Fin  Mood = Sub  Tense = Pres  Person = 3  Number = ?number
    form = inflect(?Verb)  reworded = yes
  }
]

/// ?plain is the verb of ?typed, which ends in "se", without the accent that the pronoun gave it: "deroga" of "derógase". "Amplía" keeps its own.
pattern without_se(?typed, ?plain) = [
  ?stem <- replace(lower(?typed), /se$/, "")
  ?plain <- replace(?stem, /á/, a) ?? replace(?stem, /é/, e) ?? replace(?stem, /ó/, o)
    ?? replace(?stem, /^(.*)([íú][aeb]e?n?)$/, "$1$2") ?? replace(?stem, /í/, i)
    ?? replace(?stem, /ú/, u)
]

/// ?plain is a present indicative, and no order: "designa" and "suspende", but not "asegure".
pattern states(?plain, ?lemma) = [ ?lemma <- enacting_verbs::(?plain) ?? lemma_of(?plain, VERB) ]
  conditions = [ concat(?plain, " ", ?lemma) = /an? \pL+ar$|en? \pL+[ei]r$/; ]

/// "Derógase la ley" becomes "Se deroga la ley".
Synt<=>Synt se_before_verb : verbs kind old_tense
[
  leftside = [
    ?Verb { form = /^\p{Lu}\p{Ll}+[aen](se)?$/ }
    ?typed <- token(?Verb) ?? ?Verb.form
    without_se(?typed, ?plain)
    states(?plain, ?lemma)
  ]
  conditions = [
    ?typed = /[áéíóú]\pL*[ae]n?se$/;
    free(?Verb);
  ]
  rightside = [
    ?Verb { form = ?plain  reworded = yes }
    ?Self { form = Se  lemma = él  upos = PRON  reworded = yes }
    attach ?Self to ?Verb as expl
    ?Self ~ ?Verb
    if token(?Verb) and ?Verb ~ ?Clitic [ delete word ?Clitic ]
    if changes_again(?Verb, ?lemma) [ doubt sense ]
  ]
]

/// "deberá pagar" may become "debe pagar", and "podrán pedir" may become "pueden pedir".
Synt<=>Synt present_modal : verbs kind modal
[
  leftside = [ ?Modal { form in present_modals } ]
  conditions = [ free(?Modal); ]
  rightside = [
    ?Modal { form = present_modals::(?Modal.form)  Tense = Pres  reworded = yes }
    doubt time
  ]
]

/// ?Modal and ?Verb are a passive, and ?Sign is its "se" or "ser": "deberá presentarse", "se debe presentar", "puede ser presentada".
pattern modal_passive(?Modal, ?Sign, ?Verb) = [
  ?Modal ~ ?Verb { VerbForm = Inf } ~ ?Sign { form = se }
] or [ ?Sign { form = se|Se } ~ ?Modal ~ ?Verb { VerbForm = Inf } ]
  or [ ?Modal ~ ?Sign { form = ser } ~ ?Verb { VerbForm = Part } ]

/// Nothing but "se" parts ?Thing's phrase from ?Modal.
pattern stands_right_before(?Thing, ?Modal) = [ ?End = last(?Thing) ]
  conditions = [ ?End ~ ?Modal or ?End ~ ?Self { form = se } ~ ?Modal; ]

/// ?Thing is what the passive ?Verb is done to, in a main clause that does not go on to another verb.
pattern done_to(?Modal, ?Verb, ?Thing) = [ ?Verb { /^nsubj|^obj/-> ?Thing { upos = NOUN } } ]
  conditions = [
    root(?Verb);
    not actor(?Thing);
    not ?Thing case-> ?Preposition;
    not ?Thing det-> ?Which { form = /^(?i)(cuánt|qué)/ };
    not ?Verb conj-> ?Other;
    not ?Not { form = no|No } << ?Modal;
    // A long or interrupted subject could not be moved in one piece.
    ?Verb << ?Thing
      or words(?Thing) <= 12 and stands_right_before(?Thing, ?Modal)
        and not ?Thing _+-> ?Mark { upos = PUNCT };
  ]

/// Makes the passive ?Verb an infinitive, with ?Thing after it as its object.
action make_active(?Sign, ?Verb, ?Thing) = [
  delete word ?Sign
  unset ?Verb.Gender, ?Verb.Number, ?Verb.Tense
  ?Verb { form = ?Verb.lemma  VerbForm = Inf  reworded = yes }
  attach ?Thing to ?Verb as obj
  if ?Thing << ?Verb [
    move ?Thing after word ?Verb
    if ?Thing det-> ?Article and opens_sentence(?Article) [
      ?Article { form = lower_first(?Article.form) }
    ]
  ]
]

/// "La solicitud deberá presentarse en mayo" may become "Usted tiene que presentar la solicitud en mayo".
Synt<=>Synt reader_must_act : verbs priority 1 kind actor
[
  leftside = [
    ?Modal { lemma = deber|poder  Mood = Ind  Tense = Pres|Fut }
    modal_passive(?Modal, ?Sign, ?Verb)
    done_to(?Modal, ?Verb, ?Thing)
  ]
  conditions = [
    free(?Modal);
    ?Verb.lemma in readers_actions;
    ?Verb << ?Thing or ?Thing det-> ?Article;
    not ?Verb << ?By { form = por };
  ]
  rightside = [
    make_active(?Sign, ?Verb, ?Thing)
    ?Modal { form = duty_words::(?Modal.lemma)  Number = Sing  Tense = Pres  reworded = yes }
    if opens_sentence(?Modal)
      or opens_sentence(?Sign)
      or ?Thing det-> ?Article and opens_sentence(?Article) [
        name_reader(?Modal, ?Verb, Usted)
      ] else [
        name_reader(?Modal, ?Verb, usted)
      ]
    doubt who_acts
  ]
]

action name_reader(?Modal, ?Verb, ?form) = [
  ?You { form = ?form  lemma = usted  upos = PRON  Number = Sing  Person = 2  reworded = yes }
  attach ?You to ?Verb as nsubj
  ?You ~ ?Modal
]
