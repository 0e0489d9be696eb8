// The guidelines on verbs.

/// "llamando".
Synt<=>Synt gerund : verbs
[
  leftside = [ ?Verb { VerbForm = Ger  form = /(?i)[aáeé]ndo$/ } ]
  rightside = [ flag word ?Verb as gerund ]
]

/// "incumpliere", "resultaren", "fuere". Treebanks hardly have this tense, so the ending tells it.
Synt<=>Synt future_subjunctive : verbs
[
  leftside = [ ?Verb { upos = VERB|AUX  form = /^\p{Ll}+(are|iere|[jy]ere)n?$|^fueren?$/ } ]
  conditions = [ not is_present(?Verb); ]
  rightside = [ flag word ?Verb as future_subjunctive ]
]

/// "requiere", "declaren".
pattern is_present(?Verb) = [ ?form <- replace(?Verb.form, /en?$/, "e") ]
  conditions = [ ?form in future_lookalikes; ]

/// ?Next completes ?Verb: "puede pagar", "vuelve a pagar", "tiene que pagar".
pattern chained(?Verb, ?Next) = [
  ?Verb { lemma in chaining_verbs } ~ ?Next { upos = VERB|AUX  VerbForm = Inf|Ger|Part }
] or [ ?Verb { lemma in chaining_verbs } ~ ?Link { form = a|de|que } ~ ?Next { VerbForm = Inf } ]

/// "debe poder seguir".
Synt<=>Synt verb_chain : verbs
[
  leftside = [
    ?First { upos = VERB|AUX }
    chained(?First, ?Second)
    chained(?Second, ?Third)
  ]
  rightside = [ flag ?First .. ?Third as verb_chain ]
]

/// "proceder a la revisión", "efectuar el pago".
Synt<=>Synt noun_for_verb : verbs
[
  leftside = [
    ?Verb .. ?End in light_verbs by form|lemma
    ?Verb { upos = VERB  obj|obl:_|nsubj:_-> ?Noun { upos = NOUN  lemma in action_nouns } }
  ]
  conditions = [ follows_directly(?End, ?Noun); ]
  rightside = [ flag ?Verb .. ?Noun as noun_for_verb ]
]

/// The phrase of ?Noun comes right after ?Word, and is no circumstance, as in "hacerlo tras la revisión".
pattern follows_directly(?Word, ?Noun) = [ ?Word ~ first(?Noun) ]
  conditions = [ not ?Noun case-> ?Preposition { form != a }; ]

/// "tu", "puedes", "usted". A quotation may address someone else.
Synt<=>Synt address_word : verbs
[
  leftside = [
    ?Word { upos = PRON|DET|VERB|AUX  quoted != yes }
    ?variant <- address_words::(lower(?Word.form)).variant
  ]
  conditions = [ ?variant = usted or not only_looks_informal(?Word); ]
  rightside = [
    ?Word { variant = ?variant }
    flag word ?Word as mixed_address
  ]
]

/// An acronym or a name, as in "las TI" and "la web Tu Salud"; or "té", "estas" or "necesita", mistyped.
pattern only_looks_informal(?Word) = [ ?Word { form = /^\p{Lu}{2}/ } ]
  or [ ?Before { upos != PUNCT } ~ ?Word { form = /^\p{Lu}/ } ]
  or [ ?Word { form = te } ]
  conditions = [ not beside_its_verb(?Word); ]
  or [ ?Word { form = /^[Ee]stás$/ } ~ ?Noun { upos = NOUN  Number = Plur } ]
  or [
    ?Word { upos = VERB  nsubj-> ?Subject { upos = NOUN } }
    ?Subject << ?Word
  ]

/// "te llama", "te lo da", "llamarte", "apúntate".
pattern beside_its_verb(?Pronoun) = [ ?Pronoun ~ ?Next { upos = VERB|AUX|PRON } ]
  conditions = [ not token(?Pronoun); ]
  or [ ?Pronoun ]
  conditions = [ token(?Pronoun) = /([aei]r|ndo|[áéíóú].*[ae])te/; ]

/// An order to "usted" that opens a sentence: "Firme la hoja".
Synt<=>Synt formal_order : verbs
[
  leftside = [ ?Verb { upos = VERB  Mood = Imp|Sub  Person = 3  Number = Sing  quoted != yes } ]
  conditions = [
    root(?Verb);
    ?Verb = first(?Verb);
    has_formal_ending(?Verb);
    not is_impersonal_order(?Verb);
  ]
  rightside = [
    ?Verb { variant = usted }
    flag word ?Verb as mixed_address
  ]
]

/// "firme" and "escriba", but not "firma" and "escribe", which are orders to "tú".
pattern has_formal_ending(?Verb) = [ ?Verb { lemma = /ar$/  form = /e$/ } ]
  or [ ?Verb { lemma = /[ei]r$/  form = /a$/ } ]

/// "Véase", "publíquese".
pattern is_impersonal_order(?Verb) = [ ?Verb ~ ?Se { form = se } ]
