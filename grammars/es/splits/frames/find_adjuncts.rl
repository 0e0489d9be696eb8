// Finds the adjuncts of the main verb that no fixed words mark. Here the tree says where each one begins.

import "places.rl"

/// A preposition or a gerund that may open one. "A" and "de" mostly open what a verb needs.
pattern opens_adjunct(?Start) = [
  ?Start { form = /^(?i)(con|en|sin|por|ante|desde|hasta|bajo|para)$/ }
] or [ ?Start { VerbForm = Ger  lemma != ser|estar|haber|quedar|tener|deber|poder } ]
  conditions = [ gerunds::(?Start.lemma).tells = manner or not ?Comma { form = "," } ~ ?Start; ]
  or [ ?Start { form = A|Al } ]

/// The verb mostly comes with that preposition: "reunirse con", "convertir en".
pattern governs(?Verb, ?Start) = [ ?Verb ~~ ?Start ]
  conditions = [ ?Start.form in usual_prepositions::(?Verb.lemma).preposition; ]

/// The verb has all that it needs before the phrase, so the phrase is no complement: not "convirtió la casa | en un museo".
pattern is_extra(?Verb, ?Phrase, ?Start) = [ ?Comma { form = "," } ~ ?Start ]
  or [ ?Start ~~ ?Verb ]
  or [ ?Verb obj|nsubj:_|obl|ccomp-> ?Complement ]
  conditions = [
    ?Verb ~~ ?Complement ~~ ?Start;
    not (?Start.form = para and ?Verb.lemma in words_with_para);
    not (?Start.form = por and ?Verb.VerbForm = Part);
    sure(?Phrase, $likely);
  ]

pattern free_adjunct(?Start, ?End, ?place) = [
  ?Verb obl|obl:tmod|advcl-> ?Phrase
  open_to_frames(?Phrase)
  main_deed(?Verb)
  begins(?Phrase, ?Start)
  opens_adjunct(?Start)
  placed(?Start, ?Start, ?End, ?place)
] conditions = [
  ?place != brackets;
  ?place = opening or not stative(root_of(?Start));
  not governs(?Verb, ?Start);
  ?place = closing|bare or closed_by(?Phrase, ?End);
  is_extra(?Verb, ?Phrase, ?Start);
  not finite(?Phrase, ?Own);
  not ?Start .. ?Last in frame_openers
    or ?Start.form = /^(?i)(para|por|sin)$/ and ?Phrase.VerbForm != Inf;
  not ?Start .. ?Last in text_links;
  not ?Start .. ?Last in condition_phrases;
  worth_cutting(?Start, ?End);
  not holds_main_clause(?Start, ?End);
  not (?place = closing|bare and holds_condition(?Start, adjunct));
  not (?place = bare and ends_condition(?Start, adjunct));
  not inside_title(?Start);
]

action note_adjunct(?Start, ?End, ?place) = [
  only one adjunct per root_of(?Start)
  note_part(?Start, ?End, ?place, circumstance)
]

/// Of a sentence's adjuncts, the editor is offered the first that resolves it.
Synt<=>Synt find_resolving_adjunct : finding
[
  leftside = [ free_adjunct(?Start, ?End, ?place) ]
  conditions = [ resolving(?Start, ?End); ]
  rightside = [ note_adjunct(?Start, ?End, ?place) ]
]

/// Or else the first that is not long itself.
Synt<=>Synt find_adjunct : finding priority -1
[
  leftside = [ free_adjunct(?Start, ?End, ?place) ]
  conditions = [
    short_part(?Start, ?End);
    words(?Start .. ?End) >= 9;
  ]
  rightside = [ note_adjunct(?Start, ?End, ?place) ]
]
