// What the stages in this folder ask about a sentence and about a part of it. A part is known by its first word.

import "../nouns.rl"

/// A part with fewer words and marks than this is not worth a sentence, nor is what it would leave.
const $least_part = 6
const $least_rest = 7

/// A long sentence that states something, and that no other split has touched in this pass.
pattern open_to_frames(?Word) = [ ?Word { quoted != yes  block != heading } ]
  conditions = [
    in_long_sentence(?Word);
    not root_of(?Word).mended;
    root_of(?Word).Starts != item and root_of(?Word).left_as != title;
    last(root_of(?Word)).form = "."|":" or lacks_only_stop(root_of(?Word));
  ]

/// The sentence stands by itself. An item such as "Elaborar los planes" or "si tiene tos" goes on from another.
pattern in_full_sentence(?Word) = [ main_verb(?Word, ?Verb) ]
  conditions = [
    first(root_of(?Word)).form != /^(Que$|\p{Ll})/;
    not root_of(?Word) mark-> ?Link;
    last(root_of(?Word)).form != ";";
  ]

/// The sentence names something that is done, with a verb or with a noun: "Revisar los planes", "La revisión de los planes".
pattern tells_deed(?Word) = [ main_verb(?Word, ?Verb) ]
  conditions = [ not root_of(?Word) mark-> ?If { lemma != que }; ]
  or [ bare_infinitive(root_of(?Word)) ]
  or [ root_of(?Word) { upos = NOUN  lemma = /(ción|sión|miento)$/ } ]

/// The editor is asked about the part.
action suggest(?Start, ?name) = [
  ?Start { doubted = yes }
  doubt ?name
]

/// The part has ?size words, and leaves ?rest.
pattern sizes(?Start, ?End, ?size, ?rest) = [
  length_of(?Start, ?End, ?size)
  length_of(first(root_of(?Start)), last(root_of(?Start)), ?all)
  ?rest <- sub(?all, ?size)
]

/// With the words of its frame, the part is not long.
pattern short_part(?Start, ?End) = [ length_of(?Start, ?End, ?size) ]
  conditions = [ ?size <= 22; ]

/// Nor is what it leaves.
pattern resolving(?Start, ?End) = [ sizes(?Start, ?End, ?size, ?rest) ]
  conditions = [ ?size <= 22 and ?rest <= 25; ]

/// The finite verb of the main clause.
pattern main_verb(?Word, ?Verb) = [ finite(root_of(?Word), ?Verb) ]

/// ?Word is in the part. Its closing mark is not.
pattern in_part(?Start, ?Word) = [ ?Start ~~ ?Word ]
  conditions = [ ?Start end-> ?End and ?Word ~~ ?End; ]
  or [ ?Word = ?Start ]
  or [ ?Start { place = closing|bare  end-> ?Word { form != "."|":"|";" } } ]

/// ?Word is in the part and depends on ?Head, which is not.
pattern hangs_from(?Start, ?Word, ?Head) = [
  in_part(?Start, ?Word)
  ?Head _-> ?Word { upos != PUNCT }
] conditions = [ not in_part(?Start, ?Head); ]

/// The last word of the opener.
pattern opener_of(?Start, ?Opener) = [ ?Start opener-> ?Opener ]
  or [ ?Opener = ?Start ]
  conditions = [ not ?Start opener-> ?Other; ]

/// The first noun after the opener.
pattern first_noun(?Start, ?Noun) = [ ?Start ~~ ?Noun { upos = NOUN|PROPN } ]
  conditions = [
    opener_of(?Start, ?Opener) and ?Opener ~~ ?Noun and words(?Opener .. ?Noun) <= 5
      and not ?Opener ~~ ?Earlier { upos = NOUN|PROPN|ADP|PRON } ~~ ?Noun;
  ]

/// The part names several things: "los artículos 3 y 4", "la ley y el decreto".
pattern names_several(?Start) = [ first_noun(?Start, ?Noun) ]
  conditions = [
    number_of(?Noun, Plur)
      or ?Noun conj-> ?Other cc-> ?And { form = $and }
        and (lower(?Other.lemma) in legal_texts or words(?Noun .. ?Other) <= 5);
  ]

/// The comma is inside the title of a law, or a date: "la Ley 3/2020, de 4 de mayo".
pattern in_title(?Comma) = [ ?Comma ~ ?Next ]
  conditions = [
    ?Next .. ?Last in title_words;
    ?Law ~~ ?Comma and lower(?Law.lemma) in legal_texts;
    not ?Next .. ?Longer in frame_openers;
  ]

/// The comma before the part may only close an aside: "Quedan habilitados, sin más trámite, para actuar".
pattern closes_aside(?Start) = [
  ?Earlier { form = ","  bracketed != yes } ~~ ?Comma { form = "," } ~ ?Start
] conditions = [
  root_of(?Start) ~~ ?Earlier;
  not ?Earlier ~~ ?And { upos = CCONJ } ~~ ?Comma or ?Earlier ~ ?Next { upos = ADP|CCONJ };
]

/// The comma opens an aside in a clause that has yet to come: "y, sobre todo,", "que, según Ana,".
pattern follows_link(?Comma) = [ ?Word ~ ?Comma ]
  conditions = [ ?Word.upos = CCONJ|SCONJ|ADP or ?Word.PronType = Rel or ?Word.form = que; ]
// "y, en todo caso, | cuando…"
  or [ ?And { upos = CCONJ } ~ ?Earlier { form = "," } ~~ ?Comma ]
  conditions = [ words(?Earlier .. ?Comma) <= 6; ]

/// The sentence gives an order: "Llame al médico".
pattern gives_order(?Word) = [ main_verb(?Word, ?Verb) ]
  conditions = [
    ?Verb.Mood = Imp|Sub;
    // "Autorízase" enacts.
    not (reflexive(root_of(?Word))
      and (?Verb.Person = 2 or token(?Verb) = /ase$/ and ?Verb.lemma = /ar$/));
    not (subject_of(root_of(?Word), ?Subject) and ?Subject ~~ ?Verb and ?Subject.lemma != usted|tú);
  ]

/// The main verb has "poder", "deber" or "tener que".
pattern modal_of(?Word, ?Verb) = [
  main_verb(?Word, ?Verb)
  ?Verb { lemma = poder|deber }
] or [
  main_verb(?Word, ?Verb)
  ?Verb { lemma = tener } ~ ?That { form = que }
]

/// The sentence tells of something that has happened, and so lays down no right or duty.
pattern tells_event(?Word) = [ main_verb(?Word, ?Verb) ]
  conditions = [
    ?Verb.Mood = Ind;
    ?Verb.Tense = Past or ?Verb.lemma = haber and root_of(?Word).VerbForm = Part;
    not modal_of(?Word, ?Modal);
  ]

/// A word outside the part denies or narrows what is said, and may bear on the part: "No vino para quejarse".
pattern under_denial(?Start) = [ ?Word ~~ ?Start ]
  conditions = [ lower(?Word.form) in negations or lower(?Word.form) in limits; ]
  or [ negated(root_of(?Start)) ]

/// A condition or a source stands before the part, and may hold for it: "Si llueve, iremos, pero llegaremos tarde".
pattern under_condition(?Start) = [ condition_in(?Start, ?Word) ]
  conditions = [ ?Word ~~ ?Start; ]
  or [ ?Word { form = según|Según } ~~ ?Start ]

/// Another clause stands between the main verb and the part, which may belong to either: "Dijo que vino para verla".
pattern after_other_clause(?Start) = [
  main_verb(?Start, ?Verb)
  ?Verb ~~ ?Other { VerbForm = Fin  bracketed != yes } ~~ ?Start
] conditions = [ not (advises(root_of(?Start), ?Advice) and finite(?Advice, ?Other)); ]

/// The part has a finite verb that no "que", "si" or "cuando" accounts for.
pattern has_free_verb(?Start) = [
  in_part(?Start, ?Verb)
  ?Verb { VerbForm = Fin }
] conditions = [
  ?Start.bracketed or not ?Verb.bracketed;
  not subordinated(?Start, ?Verb);
]

/// A conjunction or a relative after the opener stands before ?Verb.
pattern subordinated(?Start, ?Verb) = [
  opener_of(?Start, ?Opener)
  ?Opener ~~ ?Link { form = /^(que|qué|si|cuando|como|cómo|donde|quien(es)?|cual(es)?|cuy[oa]s?)$/ }
    ~~ ?Verb
]

/// The part is inside the title of a law: "la Orden 3/2020, por la que se fijan ayudas para comprar libros".
pattern inside_title(?Start) = [
  ?Law ~~ ?For { form = por } ~ ?Article { form = el|la } ~ ?That { form = que } ~ ?Se { form = se }
    ~~ ?Start
] conditions = [
  lower(?Law.lemma) in legal_texts;
  not ?Se ~~ ?Comma { form = "," } ~~ ?Start;
]

action note_part(?Start, ?End, ?place, ?reading) = [
  ?Start { reading = ?reading  place = ?place  role = readings::(?reading).role  end-> ?End }
]

/// Both the part and what it leaves are worth a sentence.
pattern worth_cutting(?Start, ?End) = [ ?Start ]
  conditions = [
    words(?Start .. ?End) >= $least_part or ?Start.bracketed and words(?Start .. ?End) >= 4;
    sub(words(root_of(?Start)), words(?Start .. ?End)) >= $least_rest;
  ]

/// The first finite verb after the opener.
pattern next_verb(?Opener, ?Verb) = [ ?Opener ~~ ?Verb { VerbForm = Fin } ]
  conditions = [
    not ?Opener ~~ ?Earlier { VerbForm = Fin } ~~ ?Verb;
    not ?Opener ~~ ?Relative { PronType = Rel } ~~ ?Verb;
  ]

/// The determiners that already say "not all of them".
const $indefinite = uno|un|alguno|varios|diverso|distinto|diferente|numeroso|mucho|cierto|
  determinado

/// "un plan", "algunos pacientes", "tres ayudas".
pattern indefinite(?Noun) = [ ?Noun det-> ?Determiner { lemma = $indefinite } ]
  conditions = [ count(?Noun det-> ?Any) = 1; ]
  or [ ?Noun { Number = Plur  nummod-> ?Count } ]
  conditions = [ not ?Noun det-> ?Any; ]

/// The main verb, with its auxiliaries and pronouns, begins at ?Word.
pattern verb_follows(?Word) = [ ?Word = root_of(?Word) ]
  or [ root_of(?Word) aux:_|cop|expl:_|advmod-> ?Word ~~ root_of(?Word) ]

/// The main clause only says that its own clause should be done: "Es importante que avise", "Se recomienda avisar".
pattern advises(?Root, ?Advice) = [
  ?Root { lemma in advice_words } csubj|ccomp|xcomp|obj-> ?Advice { upos = VERB }
] conditions = [
  not negated(?Root) and not negated(?Advice);
  ?Root cop-> ?Is or reflexive(?Root);
]

/// The verb that says what the sentence is about: the main one, the infinitive that completes it, or what it advises.
pattern main_deed(?Verb) = [ ?Verb = root_of(?Verb) ]
  or [ root_of(?Verb) xcomp-> ?Verb ]
  or [ root_of(?Verb) conj-> ?Verb cc-> ?That { form = que } ]
  or [ advises(root_of(?Verb), ?Verb) ]

/// A doubtful cut resolves its sentence, or takes a good part of one that a second cut may resolve.
pattern gains_much(?Start, ?End) = [ sizes(?Start, ?End, ?size, ?rest) ]
  conditions = [ ?size <= 22 and ?rest <= 25 or ?size >= 8 and ?size <= 36 and ?rest <= 38; ]

/// Two plural nouns share their determiner: "los actos y resoluciones".
pattern pair_of_nouns(?Noun, ?Second) = [
  ?Noun { Number = Plur  conj-> ?Second { Number = Plur } } ~ ?And { upos = CCONJ } ~ ?Second
]

/// A word after ?End may point back at the part, which would then come too late: "dicha ley", "del mismo", "esta cuenta".
pattern points_back_after(?End) = [ ?End ~~ ?Word { lemma = mismo } ]
  conditions = [ not ?Word ~ ?Noun { upos = NOUN }; ]
  or [ ?End ~~ ?This { lemma = este|ese|dicho|citado|mencionado|referido } ~ ?Noun ]
  conditions = [
    ?Noun.lemma = último or ?Named ~~ ?End and lower(?Named.lemma) = lower(?Noun.lemma);
  ]
