// Finds the parts that fixed words or marks set apart. The tree is used only to rule a part out.

grammar find_parts : copy

import "parts.rl"

/// The word after the opener, past a comma or a "no".
pattern after_opener(?Opener, ?Next) = [ ?Opener ~ ?Next { form != ","|no } ]
  or [ ?Opener ~ ?Skipped { form = ","|no } ~ ?Next ]

/// What follows an opener, as `frame_openers` names it.
pattern followed_by(?Opener, ?sort) = [ ?sort <- "any" ]
  or [ ?sort <- "infinitive" ]
  conditions = [ after_opener(?Opener, ?Next) and ?Next.VerbForm = Inf; ]
  or [ ?sort <- "noun" ]
  conditions = [
    after_opener(?Opener, ?Next)
      and (?Next.upos = DET|NOUN|PROPN|NUM|ADJ or ?Next.form = lo|aquellos|aquellas);
  ] or [ ?sort <- "phrase" ]
  conditions = [ after_opener(?Opener, ?Next) and (?Next.upos = ADP or ?Next.form = si|cuando); ]
  or [ ?sort <- "verb" ]
  conditions = [ ?Opener ~ ?Next and (?Next.VerbForm = Fin or ?Next.form = se); ]
  or [ ?sort <- "subjunctive" ]
  conditions = [ next_verb(?Opener, ?Verb) and (?Verb.Mood = Sub|Imp or misread(?Verb)); ]
  or [ ?sort <- "indicative" ]
  conditions = [ next_verb(?Opener, ?Verb) and ?Verb.Mood = Ind|Cnd and not misread(?Verb); ]

/// The first finite verb after the opener.
pattern next_verb(?Opener, ?Verb) = [ ?Opener << ?Verb { VerbForm = Fin } ]
  conditions = [
    not ?Opener << ?Earlier { VerbForm = Fin } << ?Verb;
    not ?Opener << ?Relative { PronType = Rel } << ?Verb;
  ]

/// Only a link such as "Sin embargo," stands before ?Start.
pattern opens_sentence(?Start) = [ ?Start ]
  conditions = [
    ?Start = first(root_of(?Start))
      or ?Last ~ ?Comma { form = "," } ~ ?Start
        and lower(text(first(root_of(?Start)) .. ?Last)) in text_links;
  ]

/// The part goes on after this comma: a word beyond it depends on one of the part, or a list or a title continues.
pattern runs_past(?Start, ?Comma) = [ in_title(?Comma) ]
  or [ ?Comma ~ ?Next ]
  conditions = [ ?Next.upos = CCONJ or ?Next.form = que|así or ?Comma.bracketed or ?Comma.quoted; ]
  or [
    ?Head _-> ?Word { upos != PUNCT }
    ?Comma << ?Word
  ] conditions = [ ?Head << ?Comma and not ?Head << ?Start; ]

/// The first comma at which the part can end.
pattern ending_comma(?Start, ?Opener, ?End) = [ ?Opener << ?End { form = "," } ]
  conditions = [
    not ?Opener ~ ?End;
    not runs_past(?Start, ?End);
    not (?Opener << ?Comma { form = "," } << ?End and not ?Opener ~ ?Comma
      and not runs_past(?Start, ?Comma));
  ]

/// The word before the opener needs what follows it: "y para", "solo si", "es para".
pattern leans_on_next(?Word) = [ ?Word ]
  conditions = [
    ?Word.upos = CCONJ|SCONJ|ADP|DET|AUX
      or ?Word.VerbForm = Fin|Inf|Part|Ger
      or lower(?Word.form) in focus_words
      or ?Word.upos = ADV and ?Word.form != hoy|ayer
      or ?Word.form = ","|";"|":"|sea|bien;
  ]

/// The words after the comma may end a list: "Si vive en Lugo, Vigo o León, puede pedirla".
pattern list_goes_on(?Comma) = [ ?Comma << ?And { upos = CCONJ } << ?Later { form = "," } ]
  conditions = [
    not ?Comma << ?Verb { VerbForm = Fin } << ?Later;
    not ?Comma << ?Other { form = "," } << ?And;
  ]
// "Si tiene tos, tiene fiebre o vomita, llame al médico"
  or [ ?Comma << ?And { upos = CCONJ } << ?Later { form = "," } << ?Verb { VerbForm = Fin } ]
  conditions = [
    words(?Later .. ?Verb) <= 4;
    not ?Later << ?Link { upos = CCONJ|SCONJ|ADP } << ?Verb;
    not ?Later << ?Relative { PronType = Rel } << ?Verb;
  ]

/// Where the part stands, and the mark that ends it.
pattern placed(?Start, ?Opener, ?End, ?place) = [
  ?Comma { form = "," } ~ ?Start { bracketed != yes }
  ?End = last(root_of(?Start))
  ?place <- "closing"
] conditions = [
  root_of(?Start) << ?Start;
  not in_title(?Comma);
  not follows_link(?Comma);
] or [
  ?Word ~ ?Start { bracketed != yes }
  ?End = last(root_of(?Start))
  ?place <- "bare"
] conditions = [
  root_of(?Start) << ?Start;
  not leans_on_next(?Word);
  not (?Start.form = antes|después|a|desde and time_word(?Word));
] or [
  ?Open { opens = bracket|dash  pair-> ?End } ~ ?Start
  ?place <- "brackets"
] conditions = [ not ?Open.bracketed; ]
  or [
    ending_comma(?Start, ?Opener, ?End)
    ?place <- "opening"
  ] conditions = [
    opens_sentence(?Start);
    ?End << root_of(?Start);
    not list_goes_on(?End);
  ] or [
    ?Comma { form = "," } ~ ?Start { bracketed != yes }
    ending_comma(?Start, ?Opener, ?End)
    ?place <- "middle"
  ] conditions = [
    not opens_sentence(?Start);
    not follows_link(?Comma);
    not ?Start << root_of(?Start) << ?End;
  ]

/// The main clause goes on inside the part: "Vino para verla, y se quedó".
pattern holds_main_clause(?Start, ?End) = [
  ?Start << ?Word << ?End
  ?Head conj|nsubj|obj|ccomp|cop|aux|parataxis-> ?Word
] conditions = [
  ?Head << ?Start or ?End << ?Head;
  not ?Word _+-> ?Start;
  not ?Start ~ ?Word;
  ?Start << ?Break { form = ","|y|e|o|u|ni|pero } << ?Word and words(?Start .. ?Break) > 3;
] or [ ?Start << ?Mark { form = ";"|":"|"?"|"!"|"."  bracketed != yes  quoted != yes } << ?End ]

/// A closing phrase holds a condition, which may be that of the whole sentence: "Pagará con tarjeta si compra en línea".
pattern holds_condition(?Opener, ?reading) = [ ?Opener << ?Word ]
  conditions = [
    readings::(?reading).role = adjunct|source|purpose|example;
    ?Word.form = si|salvo|excepto|siempre|cuando
      or ?Word .. ?Last in frame_openers as ?words and ?words = /caso|menos|no ser/;
    not ?Opener ~ ?Word;
    not ?Word.bracketed;
  ]

/// A phrase with no comma ends a condition, which would cover less without it: "Llame si no puede venir por estar enfermo".
pattern ends_condition(?Start, ?reading) = [
  ?Word { form = si|cuando|salvo|excepto|siempre|caso } << ?Start
] conditions = [
  root_of(?Start) << ?Word;
  readings::(?reading).role != condition|exception;
]

/// The opener governs a relative pronoun: "en virtud del cual".
pattern opens_relative(?Opener) = [ ?Opener ~ ?Article ~ ?Relative { form = cual|cuales } ]
  or [ ?Opener ~ ?Article { form = el|la|los|las } ~ ?Relative { form = que } ]
  conditions = [ ?Opener.upos = ADP; ]

/// The part is inside the title of a law: "la Orden 3/2020, por la que se fijan ayudas para comprar libros".
pattern inside_title(?Start) = [
  ?Law << ?For { form = por } ~ ?Article { form = el|la } ~ ?That { form = que } ~ ?Se { form = se }
    << ?Start
] conditions = [
  lower(?Law.lemma) in legal_texts;
  not ?Se << ?Comma { form = "," } << ?Start;
]

/// Both the part and what it leaves are worth a sentence.
pattern worth_cutting(?Start, ?End) = [ ?Start ]
  conditions = [
    words(?Start .. ?End) >= $least_part or ?Start.bracketed and words(?Start .. ?End) >= 4;
    sub(words(root_of(?Start)), words(?Start .. ?End)) >= $least_rest;
  ]

action note_part(?Start, ?End, ?place, ?reading) = [
  ?Start { reading = ?reading  place = ?place  role = readings::(?reading).role  end-> ?End }
]

/// An opener of `frame_openers`, at a place where its reading may stand. One that ends at a comma is no closing part.
Synt<=>Synt find_opener : finding priority 1
[
  leftside = [
    ?Start .. ?Opener in frame_openers as ?words
    followed_by(?Opener, ?sort)
    ?reading <- frame_openers::(?words).(?sort)
    placed(?Start, ?Opener, ?End, ?place)
  ]
  conditions = [
    ?place = closing
      or ?place = brackets and readings::(?reading).safe = brackets
      or ?place = bare and readings::(?reading).bare = yes
      or readings::(?reading).from = ?place;
    open_to_frames(?End);
    worth_cutting(?Start, ?End);
    not ?Start.quoted;
    not holds_main_clause(?Start, ?End);
    not inside_title(?Start);
    not opens_relative(?Opener);
    not (?place = closing and resumes_after(?Start, ?Opener));
    not (?place = closing|bare and holds_condition(?Opener, ?reading));
    not (?place = bare and ends_condition(?Start, ?reading));
  ]
  rightside = [
    note_part(?Start, ?End, ?place, ?reading)
    if ?Start != ?Opener [ ?Start { opener-> ?Opener } ]
  ]
]

/// The part ends at a comma, and the clause that it interrupted goes on: "Pagará, según la ley, todos los gastos".
pattern resumes_after(?Start, ?Opener) = [ ending_comma(?Start, ?Opener, ?Comma) ]
  conditions = [ ?Comma ~ ?Next and not ?Next .. ?Last in frame_openers; ]

/// A long phrase that ends the sentence, and surely depends on a past verb that has its object: "Firmó el pacto en una sala de…".
Synt<=>Synt find_bare_adjunct : finding priority -1
[
  leftside = [
    ?Root {
      obj|nsubj:pass-> ?Object
      obl-> ?Phrase { case-> ?Start { form = en|con|por|ante|desde|bajo } }
    }
    ?End = last(?Root)
  ]
  conditions = [
    root(?Root);
    open_to_frames(?Start);
    ?Start = first(?Phrase) and last(?Phrase) ~ ?End;
    ?Root << ?Object << ?Start;
    sure(?Phrase, 60);
    tells_event(?Start);
    not ?Root.lemma in verbs_with_complement;
    not holds_condition(?Start, adjunct);
    ?Before ~ ?Start and not leans_on_next(?Before);
    worth_cutting(?Start, ?End);
  ]
  rightside = [ note_part(?Start, ?End, bare, adjunct) ]
]

/// A gerund or a preposition after a comma opens an adjunct too: ", con el apoyo de los vecinos".
Synt<=>Synt find_adjunct : finding
[
  leftside = [
    ?Comma { form = "," }
      ~ ?Start { bracketed != yes
        form = /^(con|en|sin|por|ante|desde|hasta|bajo|\p{Ll}+[aié]ndo)$/
      }
    open_to_frames(?Start)
    ?End = last(root_of(?Start))
  ]
  conditions = [
    ?Start.upos = ADP
      or ?Start.VerbForm = Ger and ?Start.lemma != ser|estar|haber|quedar|tener|deber|poder;
    root_of(?Start) << ?Start;
    not ?Start .. ?Last in frame_openers;
    not ?Start .. ?Last in text_links;
    not (?Start << ?Relative { form = /^(que|cual(es)?|cuy[oa]s?|quien(es)?|donde|tanto)$/ }
      and words(?Start .. ?Relative) <= 3);
    worth_cutting(?Start, ?End);
    not holds_main_clause(?Start, ?End);
    not resumes_after(?Start, ?Start);
    not ?Start << ?Pause { form = "," } ~ ?Next { form = para|a };
    not holds_condition(?Start, adjunct);
    not follows_link(?Comma);
    not closes_aside(?Start);
  ]
  rightside = [ note_part(?Start, ?End, closing, adjunct) ]
]
