// Where a part stands in its sentence and where it ends, and what shows that it cannot leave from there.

import "verbs.rl"

/// Only a link such as "Sin embargo," stands before ?Start.
pattern opens_sentence(?Start) = [ ?Start ]
  conditions = [
    ?Start = first(root_of(?Start))
      or ?That { form = Que } ~ ?Start
      or ?That { form = Que } ~ ?Pause { form = "," } ~ ?Start
      or ?Last ~ ?Comma { form = "," } ~ ?Start
        and lower(text(first(root_of(?Start)) .. ?Last)) in text_links;
  ]

/// The part goes on after this comma: a word beyond it depends on one of the part, or a list or a title continues.
pattern runs_past(?Start, ?Comma) = [ in_title(?Comma) ]
  or [ ?Comma ~ ?Next ]
  conditions = [ ?Next.upos = CCONJ or ?Next.form = que|así or ?Comma.bracketed or ?Comma.quoted; ]
  or [
    ?Head _-> ?Word { upos != PUNCT }
    ?Comma ~~ ?Word
  ] conditions = [ ?Head ~~ ?Comma and not ?Head ~~ ?Start; ]

/// The first comma at which the part can end.
pattern ending_comma(?Start, ?Opener, ?End) = [ ?Opener ~~ ?End { form = "," } ]
  conditions = [
    not ?Opener ~ ?End;
    not runs_past(?Start, ?End);
    not (?Opener ~~ ?Comma { form = "," } ~~ ?End and not ?Opener ~ ?Comma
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
pattern list_goes_on(?Comma) = [ ?Comma ~~ ?And { upos = CCONJ } ~~ ?Later { form = "," } ]
  conditions = [
    not ?Comma ~~ ?Verb { VerbForm = Fin } ~~ ?Later;
    not ?Comma ~~ ?Other { form = "," } ~~ ?And;
  ]
// "Si tiene tos, tiene fiebre o vomita, llame al médico"
  or [ ?Comma ~~ ?And { upos = CCONJ } ~~ ?Later { form = "," } ~~ ?Verb { VerbForm = Fin } ]
  conditions = [
    words(?Later .. ?Verb) <= 4;
    not ?Later ~~ ?Link { upos = CCONJ|SCONJ|ADP } ~~ ?Verb;
    not ?Later ~~ ?Relative { PronType = Rel } ~~ ?Verb;
  ]

/// Where the part stands, and the mark that ends it.
pattern placed(?Start, ?Opener, ?End, ?place) = [
  ?Comma { form = "," } ~ ?Start { bracketed != yes }
  ?End = last(root_of(?Start))
  ?place <- "closing"
] conditions = [
  root_of(?Start) ~~ ?Start;
  not in_title(?Comma);
  not follows_link(?Comma);
] or [
  ?Word ~ ?Start { bracketed != yes }
  ?End = last(root_of(?Start))
  ?place <- "bare"
] conditions = [
  root_of(?Start) ~~ ?Start;
  not leans_on_next(?Word)
    or ?Word.upos = ADJ and begins(?Phrase, ?Start) and not ?Word _-> ?Phrase;
  not (?Start.form = antes|después|a|desde and (time_word(?Word) or ?Word.lemma = hora|minuto));
] or [
  ?Open { opens = bracket|dash  pair-> ?End } ~ ?Start
  ?place <- "brackets"
] conditions = [ not ?Open.bracketed; ]
  or [
    ending_comma(?Start, ?Opener, ?End)
    ?place <- "opening"
  ] conditions = [
    opens_sentence(?Start);
    ?End ~~ root_of(?Start);
    not list_goes_on(?End);
  ] or [
    ?Comma { form = "," } ~ ?Start { bracketed != yes }
    ending_comma(?Start, ?Opener, ?End)
    ?place <- "middle"
  ] conditions = [
    not opens_sentence(?Start);
    not follows_link(?Comma);
    not ?Start ~~ root_of(?Start) ~~ ?End;
  ]

/// The main clause goes on inside the part: "Vino para verla, y se quedó", "Enviará, en un mes, la lista".
pattern holds_main_clause(?Start, ?End) = [
  ?Start ~~ ?Word ~~ ?End
  ?Head conj|nsubj|obj|ccomp|csubj|xcomp|cop|aux|parataxis-> ?Word
] conditions = [
  ?Head ~~ ?Start or ?End ~~ ?Head;
  ?Start ~~ first(?Word);
  not ?Start ~ ?Word;
  words(?Start .. first(?Word)) > 3;
] or [ ?Start ~~ ?Comma { form = "," } ~ ?So { form = así } ~ ?As { form = como } ~~ ?End ]
  conditions = [ not (?As ~ ?Same and lower(?Start.form) = ?Same.form); ]
  or [ ?Start ~~ ?Mark { form = ";"|":"|"?"|"!"|"."  bracketed != yes  quoted != yes } ~~ ?End ]

/// A closing phrase holds a condition, which may be that of the whole sentence: "Pagará con tarjeta si compra en línea".
pattern holds_condition(?Opener, ?reading) = [ ?Opener ~~ ?Word ]
  conditions = [
    readings::(?reading).role = adjunct|source|purpose|example;
    opens_condition(?Word) and ?Word.form != una|hasta;
    not ?Opener ~ ?Word;
    not ?Word.bracketed;
  ]

/// A phrase with no comma ends a condition, which would cover less without it: "Llame si no puede venir por estar enfermo".
pattern ends_condition(?Start, ?reading) = [ ?Word ~~ ?Start ]
  conditions = [
    opens_condition(?Word);
    root_of(?Start) ~~ ?Word;
    readings::(?reading).role != condition|exception;
  ]

/// The opener governs a relative pronoun: "en virtud del cual".
pattern opens_relative(?Opener) = [ ?Opener ~ ?Article ~ ?Relative { form = cual|cuales } ]
  or [ ?Opener ~ ?Article { form = el|la|los|las } ~ ?Relative { form = que } ]
  conditions = [ ?Opener.upos = ADP; ]

/// The part ends at a comma, and the clause that it interrupted goes on: "Pagará, según la ley, todos los gastos".
pattern resumes_after(?Start, ?Opener) = [ ending_comma(?Start, ?Opener, ?Comma) ]
  conditions = [ ?Comma ~ ?Next and not ?Next .. ?Last in frame_openers; ]
