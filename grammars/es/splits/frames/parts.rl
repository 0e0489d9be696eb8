// What the stages in this folder ask about a sentence and about a part of it. A part is known by its first word.

import "../nouns.rl"

/// A part with fewer words and marks than this is not worth a sentence, nor is what it would leave.
const $least_part = 6
const $least_rest = 7

/// A long sentence with a main verb, which no other split has touched in this pass.
pattern open_to_frames(?Word) = [ ?Word { quoted != yes  block != heading } ]
  conditions = [
    words(root_of(?Word)) > 25;
    not root_of(?Word).mended;
    last(root_of(?Word)).form = "."|":";
    text(root_of(?Word)) = /^\P{Ll}\S*\s+(\S+\s+){24}\S/;
    finite(root_of(?Word), ?Verb);
    first(root_of(?Word)).form != Que;
  ]

/// The finite verb of the main clause.
pattern main_verb(?Word, ?Verb) = [ finite(root_of(?Word), ?Verb) ]

/// ?Word is in the part. Its closing mark is not.
pattern in_part(?Start, ?Word) = [ ?Start << ?Word ]
  conditions = [ ?Start end-> ?End and ?Word << ?End; ]
  or [ ?Word = ?Start ]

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
pattern first_noun(?Start, ?Noun) = [ ?Start << ?Noun { upos = NOUN|PROPN } ]
  conditions = [
    opener_of(?Start, ?Opener) and ?Opener << ?Noun and words(?Opener .. ?Noun) <= 5
      and not ?Opener << ?Earlier { upos = NOUN|PROPN|ADP|PRON } << ?Noun;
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
    ?Law << ?Comma and lower(?Law.lemma) in legal_texts;
    not ?Next .. ?Longer in frame_openers;
  ]

/// The comma before the part may only close an aside: "Quedan habilitados, sin más trámite, para actuar".
pattern closes_aside(?Start) = [
  ?Earlier { form = ","  bracketed != yes } << ?Comma { form = "," } ~ ?Start
] conditions = [
  root_of(?Start) << ?Earlier;
  not ?Earlier << ?And { upos = CCONJ } << ?Comma or ?Earlier ~ ?Next { upos = ADP|CCONJ };
]

/// The comma opens an aside in a clause that has yet to come: "y, sobre todo,", "que, según Ana,".
pattern follows_link(?Comma) = [ ?Word ~ ?Comma ]
  conditions = [ ?Word.upos = CCONJ|SCONJ|ADP or ?Word.PronType = Rel or ?Word.form = que; ]

/// The sentence gives an order: "Llame al médico".
pattern gives_order(?Word) = [ main_verb(?Word, ?Verb) ]
  conditions = [ ?Verb.Mood = Imp|Sub; ]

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
pattern under_denial(?Start) = [ ?Word << ?Start ]
  conditions = [ lower(?Word.form) in negations or lower(?Word.form) in limits; ]
  or [ negated(root_of(?Start)) ]

/// A condition or a source stands before the part, and may hold for it: "Si llueve, iremos, pero llegaremos tarde".
pattern under_condition(?Start) = [ ?Word << ?Start ]
  conditions = [ lower(?Word.form) = si|cuando|caso|supuesto|salvo|excepto|siempre|según; ]

/// Another clause stands between the main verb and the part, which may belong to either: "Dijo que vino para verla".
pattern after_other_clause(?Start) = [
  main_verb(?Start, ?Verb)
  ?Verb << ?Other { VerbForm = Fin } << ?Start
]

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
  ?Opener << ?Link { form = /^(que|qué|si|cuando|como|cómo|donde|quien(es)?|cual(es)?|cuy[oa]s?)$/ }
    << ?Verb
]
