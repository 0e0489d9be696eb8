// A law that has a number is cited by it, and its whole title follows in a sentence of its own.

import "doubts.rl"

const $sort_of_law = /^(?i)(ley|decreto|decreto-ley|orden|reglamento|directiva|resolución|decisión)$/

/// "Real" belongs to the name.
pattern opens_name(?Sort, ?Name) = [ ?Name { form = Real } ~ ?Sort ]
  or [ ?Name = ?Sort ]
  conditions = [ not ?Royal { form = Real } ~ ?Sort; ]

/// The law's name runs from ?Name to its number, and the rest of its title begins at ?Start: "Real Decreto 5/2020, | de 4 de mayo…".
pattern numbered_law(?Name, ?Start) = [
  ?Sort { form = $sort_of_law  bracketed != yes } ~~ ?Number { form = /\d[\/.]\d/ } ~ ?Comma { form = "," }
    ~ ?Start { form = de|del|sobre }
  opens_name(?Sort, ?Name)
] conditions = [
  text(?Sort .. ?Number) = /^\S+ ((Orgánica|Foral|Legislativo|[Ll]ey|\(\p{Lu}+\)|[Nn]\S{1,3}) )*\S+$/;
  not ?Other { form = $sort_of_law } ~ ?Sort;
]

/// The title goes on after this comma: with its subject, or with the next item of a series in it.
pattern title_runs_past(?Start, ?Comma) = [ in_title(?Comma) ]
  conditions = [ ?Comma ~ ?Next and ?Next.VerbForm != Part; ]
  or [ ?Comma ~ ?For { form = por } ~ ?Article ~ ?That { form = que|cual } ]
  or [ ?Comma ~ ?Next { form = /^(General|Orgánica|Reguladora|Básica)$/ } ]
  or [ ?Comma ~ ?Next { upos = NOUN|PROPN|ADJ  VerbForm != Part } ]
  conditions = [ ?Head conj|amod|flat|appos-> ?Next and ?Start ~~ ?Head ~~ ?Comma; ]

/// The first comma or stop at which the title can end.
pattern title_end(?Start, ?End) = [
  ?End = leftmost(?Mark { form = ","|"."|";"  bracketed != yes } and ?Start ~~ ?Mark and not title_runs_past(?Start, ?Mark))
]

/// The words up to ?End hold more than the title: a clause of the sentence, or another law or article.
pattern overruns_title(?Name, ?Start, ?End) = [ ?Start ~~ ?Verb { VerbForm = Fin } ~~ ?End ]
  conditions = [ not inside_title(?Verb); ]
  or [ ?Start ~~ ?Word { upos != PUNCT } ~~ ?End ]
  conditions = [
    root(?Word) or ?Head _-> ?Word and (?Head ~~ ?Name or ?End ~~ ?Head) and not (begins(?Word, ?First) and (?First = ?Start or ?Comma { form = "," } ~ ?First));
  ]
  or [ ?Start ~~ ?And { upos = CCONJ } ~~ ?Law ~~ ?End ]
  conditions = [ law(?Law) and words(?And .. ?Law) <= 4; ]
  or [ ?Start ~~ ?Mark { form = ":"|"(" } ~~ ?End ]

/// The title may go on after ?End: the parser ties a later word to it, or it is a clause, which may hold any comma.
pattern falls_short(?Start, ?End) = [ ?End ~~ ?Word { upos != PUNCT } ]
  conditions = [ ?Head _-> ?Word and ?Start ~~ ?Head ~~ ?End and label(?Word) = conj|appos|obj|obl; ]
  or [ ?Start ~~ ?Verb { VerbForm = Fin } ~~ ?End ~ ?Next ]
  conditions = [ not verb_follows(?Next) and ?Next.VerbForm != Fin; ]

/// "Se aplica la Ley 5/2020, de 4 de mayo, de pesca" becomes "Se aplica la Ley 5/2020. La referencia completa es Ley 5/2020, de 4 de mayo, de pesca."
Synt<=>Synt title_out : kinds priority 6 kind law_title
[
  leftside = [
    numbered_law(?Name, ?Start)
    open_to_frames(?Start)
    title_end(?Start, ?End)
  ]
  conditions = [
    not root(?Name) and tells_deed(?Start);
    last(root_of(?Start)).form != ":";
    not inside_title(?Name);
    not overruns_title(?Name, ?Start, ?End);
    not falls_short(?Start, ?End);
    not root_of(?Start) << ?Item { Starts = item };
    worth_cutting(?Start, ?End);
    resolving(?Start, ?End) or words(?Start .. ?End) >= 9;
  ]
  rightside = [
    ?Start { frame = full_title  reading = title  role = aside  end-> ?End  term-> ?Name }
    if ?End = last(root_of(?Start)) [ ?Start { place = closing } ] else [ ?Start { place = middle } ]
    suggest(?Start, title)
  ]
]
