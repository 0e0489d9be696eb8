// Says where each series stands in its sentence. One that has no place cannot be a list.
grammar list_place : copy

import "words.rl"

action place(?List, ?place, ?End) = [ ?List { series_place = ?place  series_end-> ?End } ]

/// The words from ?Front to ?End will move behind the main clause.
action place_before_main(?List, ?place, ?End, ?Front) = [
  place(?List, ?place, ?End)
  ?List { series_front-> ?Front }
]

/// After ?End, a phrase such as "de acuerdo con" or "siempre que" closes the sentence.
/// It follows a comma, or it is outside the last item's phrase.
pattern before_rider(?List, ?End) = [
  last_item(?List, ?Item)
  ?Item ~~ ?End ~ ?Comma { form = "," } ~ ?From
  ?From .. ?To in list_riders
] conditions = [
  in_the_open(?Comma);
  not ?Comma ~~ root_of(?List);
  ?List series_reach-> ?Reach and not ?Reach ~~ ?End;
  // "al cazador, cuando…, y al dueño, cuando…": each item has its own.
  not (?List ~~ ?Same ~~ ?Item and ?Same.form = ?From.form and ?Mark { form = "," } ~ ?Same);
] or [
  ?List series_reach-> ?End
  root_of(?List) advcl|obl-> ?Rider
  ?End ~ first(?Rider)
] conditions = [
  root_of(?List) ~~ first(?Rider);
  last_word(?Rider, ?Last) and last_word(root_of(?List), ?Last);
  first(?Rider) .. ?To in list_riders
    or first(?Rider) { form = "," } ~ ?Word
      and (?Word.form = con|en|sin|por or ?Word.VerbForm = Ger);
]

/// The phrase from ?Front opens its sentence, perhaps after "Sin embargo,".
pattern opens_sentence(?Phrase, ?Front) = [
  ?Front = first(?Phrase)
  ?Front = first(root_of(?Phrase))
] or [
  ?Comma { form = "," } ~ ?Front
  item_of(?Phrase, ?Front)
] conditions = [ words(first(root_of(?Phrase)) .. ?Comma) <= 4; ]

/// ?End and a comma close the condition, time or purpose that opens the sentence.
pattern closes_opening(?List, ?End, ?Front) = [
  root_of(?List) advcl|obl-> ?Opening
  last_word(?Opening, ?End)
  ?End ~ ?Comma { form = "," }
  opens_sentence(?Opening, ?Front)
] conditions = [
  ?Front .. ?To in list_frames;
  ?End ~~ root_of(?List);
]

/// The same by its marks alone: the sentence opens with "Si", and an order follows the first comma after the series.
pattern precedes_order(?List, ?End, ?Front) = [
  ?Front = first(root_of(?List))
  ?End ~ ?Comma { form = "," } ~ ?Order { item_shape = Fin }
] conditions = [
  ?Front.form = Si;
  ?List series_reach-> ?End or ?List.series = repeated;
  last_item(?List, ?Item) and ?Item ~~ ?Comma and not ?Item ~~ ?Earlier { form = "," } ~~ ?Comma;
  not ?Earlier { form = "," } ~~ ?List;
  verb_group(?Order, ?Verb) and ?Verb.Mood = Imp|Sub;
]

/// ?End closes the subject that opens the sentence, and a short, plain predicate can go before that.
pattern closes_subject(?List, ?End, ?Front) = [
  root_of(?List) nsubj:_-> ?Subject
  last_word(?Subject, ?End)
  opens_sentence(?Subject, ?Front)
] conditions = [
  ?End ~~ root_of(?List);
  words(?End .. last(root_of(?List))) <= 16;
  not ?End ~ ?Next ~~ ?Word { form = $separator|$subordinator|$joiner };
  root_of(?List).upos = VERB|ADJ;
]

/// The series is an object or a complement of a verb, and "lo siguiente" can stand for it.
pattern completes_verb(?List, ?End) = [
  ?List { series_shape = noun }
  first_head(?List, ?First)
  ?Verb { upos = VERB } obj|obl:_-> ?First
  ?End ~ ?Next
] conditions = [
  not ?First.lemma in people and ?First.upos = NOUN;
  not ?First case-> ?Case { form = como|a };
  ?Next.upos = ADP|SCONJ and ?Next.form != de|que;
  not ?End ~~ ?Word { form = $separator };
]

/// Nothing but an aside in brackets or "entre otros" is left after the series.
pattern ends_sentence(?List, ?End) = [ last_word(root_of(?List), ?End) ]
  conditions = [
    ?List series_reach-> ?End
      or ?List series_reach-> ?Reach
        and (?Reach ~ ?Open { opens = bracket  pair-> ?End }
          or ?Reach ~ ?Comma { form = "," } ~ ?Among { form = entre } ~ ?Others { lemma = otro }
            and words(?Among .. ?End) <= 3);
  ]

/// Says where the list stands in its sentence, and where it ends.
Synt<=>Synt place_series
[
  leftside = [ ?List { series = /./ } ]
  rightside = [
    if precedes_order(?List, ?End, ?Front) [
      place_before_main(?List, opening, ?End, ?Front)
    ] else if ?List series_reach-> ?End and closes_opening(?List, ?End, ?Front) [
      place_before_main(?List, opening, ?End, ?Front)
    ] else if before_rider(?List, ?End) [
      place(?List, before_rider, ?End)
    ] else if ends_sentence(?List, ?End) [
      place(?List, last, ?End)
    ] else if ?List series_reach-> ?End and closes_subject(?List, ?End, ?Front) [
      place_before_main(?List, subject, ?End, ?Front)
    ] else if ?List series_reach-> ?End and completes_verb(?List, ?End) [
      place(?List, inside, ?End)
    ]
  ]
]
