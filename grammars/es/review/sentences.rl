// The guidelines on how a sentence is built.

const $most_clauses = 3
/// A subject and its verb count among these words, as punctuation does.
const $longest_subject_to_verb = 15
const $longest_aside = 11
const $longest_paragraph = 80
/// Below this confidence, the analyser's attachment is not enough for a finding.
const $sure = 80

/// ?Verb is the finite verb of the clause of ?Head: "paga", or "ha" in "ha pagado".
pattern finite_verb_of(?Head, ?Verb) = [
  ?Head { VerbForm = Fin }
  ?Verb = ?Head
] or [ ?Head { aux:_|cop-> ?Verb { VerbForm = Fin } } ]

/// "Si cree que falta algo, llame y le ayudaremos."
Synt<=>Synt many_clauses : sentences
[
  leftside = [ ?Root ]
  conditions = [
    root(?Root);
    count(?Root _*-> ?Verb { VerbForm = Fin } and not is_idiom(?Verb)) > $most_clauses;
  ]
  rightside = [ flag ?Root as many_clauses ]
]

/// A verb that makes no clause: "desde hace un año", "es decir", "o sea".
pattern is_idiom(?Verb) = [ ?Since { form = desde|de } ~ ?Verb { form = hace } ]
  or [ ?Verb { form = es } ~ ?Say { form = decir } ]
  or [ ?Or { form = o } ~ ?Verb { form = sea } ]

/// "Los vecinos que vivan en el centro desde hace más de dos años y tengan coche pagarán."
Synt<=>Synt distant_subject : sentences
[
  leftside = [
    ?Head nsubj:_-> ?Subject { upos = NOUN|PROPN }
    finite_verb_of(?Head, ?Verb)
    ?Subject << ?Verb
  ]
  conditions = [
    words(?Subject .. ?Verb) > $longest_subject_to_verb;
    not ?Subject.confidence < $sure;
    not broken_between(?Subject, ?Verb);
  ]
  rightside = [ flag ?Subject .. ?Verb as distant_subject ]
]

/// What follows a colon or a semicolon has a subject of its own: "Plazo de entrega…: termina en mayo."
pattern broken_between(?First, ?Last) = [ ?First << ?Mark { form = ":"|";" } << ?Last ]

/// "será pagada", "fue también revisada". ../flags.rl has the passive that names its agent.
Synt<=>Synt passive_with_ser : sentences
[
  leftside = [ ?Verb { upos = VERB  VerbForm = Part  aux:_|cop-> ?Be { lemma = ser } } ]
  conditions = [
    ?Be << ?Verb;
    not is_noun(?Be);
  ]
  rightside = [ flag ?Be .. ?Verb as passive_voice ]
]

/// "su ser querido".
pattern is_noun(?Be) = [ ?Determiner { upos = DET } ~ ?Be ]
  conditions = [ not token(?Determiner); ]

/// "Se enviará una carta."
Synt<=>Synt passive_with_se : sentences
[
  leftside = [ ?Verb { expl:pass-> ?Se } ]
  conditions = [
    ?Se << ?Verb;
    not ?Se.confidence < $sure;
    not acts_by_itself(?Verb);
    not names_its_agent(?Verb);
  ]
  rightside = [ flag ?Se .. ?Verb as passive_with_se ]
]

/// "Se trata de un error", "se produjo un fallo".
pattern acts_by_itself(?Verb) = [ ?Verb { lemma in self_acting_verbs } ]

/// "Se aprobará por el pleno."
pattern names_its_agent(?Verb) = [ ?Verb obj|obl:_-> ?Agent case-> ?By { form = por } ]

/// An aside in brackets or between dashes.
Synt<=>Synt long_enclosed_aside : sentences
[
  leftside = [ ?Open { opens = bracket|dash  pair-> ?Close } ]
  conditions = [ words(?Open .. ?Close) > add($longest_aside, 2); ]
  rightside = [ flag ?Open .. ?Close as long_aside ]
]

/// An aside between commas that parts a subject from its verb: "El centro, que abrió…, es gratis."
Synt<=>Synt long_aside_between_commas : sentences
[
  leftside = [
    ?Head nsubj:_-> ?Subject acl:_|appos-> ?Aside
    finite_verb_of(?Head, ?Verb)
    ?Subject << ?Open { form = "," } << ?Aside << ?Close { form = "," }
  ]
  conditions = [
    ?Open = first(?Aside) or ?Open ~ first(?Aside);
    ?Close = last(?Aside) or last(?Aside) ~ ?Close;
    ?Close << ?Verb;
    words(?Open .. ?Close) > add($longest_aside, 2);
  ]
  rightside = [ flag ?Open .. ?Close as long_aside ]
]

/// Four items or more: "el DNI, una foto, el recibo y la libreta". Numbers and whole clauses make no list.
Synt<=>Synt enumeration : sentences
[
  leftside = [ ?First { upos = NOUN|PROPN|ADJ|VERB  VerbForm != Fin  conj-> ?Last } ]
  conditions = [
    count(further_item(?First, ?Item)) >= 3;
    not (?First conj-> ?Later and ?Last << ?Later);
    parted_by_commas(?First, ?Last);
    not completes_a_title(?First);
  ]
  rightside = [ flag ?First .. last(?Last) as enumeration ]
]

/// An item in the middle has only a comma before it, so it looks just like an apposition.
pattern further_item(?First, ?Item) = [ ?First conj-> ?Item { VerbForm != Fin } ]
  or [ ?First appos-> ?Item { upos = NOUN  bracketed != yes } ]
  conditions = [ first(?Item).form = "," or ?Comma { form = "," } ~ first(?Item); ]

/// "la ministra de Industria, Comercio, Turismo y Energía".
pattern completes_a_title(?First) = [ ?Of { form = de } ~ ?First { form = /^\p{Lu}/ } ]

/// "Pan y leche o fruta y queso" is two pairs, and has none.
pattern parted_by_commas(?First, ?Last) = [ ?First << ?Last ]
  conditions = [ text(?First .. ?Last) = /[,;].*[,;]/; ]

Synt<=>Synt long_paragraph : sentences
[
  leftside = [ ?Last { paragraph_words = ?words } ]
  conditions = [ ?words > $longest_paragraph; ]
  rightside = [ flag word ?Last as long_paragraph ]
]
