// What the guards and the doubts ask about the items of a series.

import "words.rl"

/// The first word of an item after its conjunction.
pattern item_word(?Item, ?Word) = [ ?Item item_word-> ?Word ]
  or [ ?Word = ?Item ]
  conditions = [ not ?Item item_word-> ?Other; ]

pattern in_last_item(?List, ?Word) = [
  last_item(?List, ?Item)
  ?Item ~~ ?Word
] conditions = [
  not ?List series_end-> ?End ~~ ?Word;
  in_the_open(?Word);
]

pattern in_earlier_item(?List, ?Word) = [
  last_item(?List, ?Item)
  ?Word ~~ ?Item
] conditions = [ not ?Word ~~ ?List; ]

/// The number of words and marks in an item before the last.
pattern item_size(?List, ?size) = [
  neighbours(?List, ?From, ?Next)
  ?size <- sub(position(?Next), position(?From))
] conditions = [ not ?Mark { form = $separator } ~ ?Next; ]
  or [
    neighbours(?List, ?From, ?Next)
    ?Mark { form = $separator } ~ ?Next
    ?size <- sub(position(?Mark), position(?From))
  ]

pattern last_size(?List, ?size) = [
  last_item(?List, ?Item)
  ?List series_end-> ?End
  ?size <- sub(position(?End), position(?Item))
]

/// Orders or duties that follow a condition: "Si nota ahogo, deje el jarabe y llame al médico".
pattern under_condition(?List) = [
  ?List series_head-> root_of(?List)
  root_of(?List) advcl|obl-> ?Opening
] conditions = [
  first(?Opening) = first(root_of(?List));
  first(?Opening) .. ?To in list_frames;
  ?Opening ~~ ?List;
  ?List.series_shape = Inf or ?Comma { form = "," } ~ ?List;
] // A frame has left "En ese caso," in the condition's place.
  or [
    ?List series_head-> root_of(?List)
    ?Case { form = caso } ~ ?Comma { form = "," } ~~ ?List
  ] conditions = [
    root_of(?List).bound;
    ?List.series_shape = Inf or ?Comma ~ ?List;
  ]

/// A verb of another number or mood is no rival, and neither is "a la ley" of "a pagar".
pattern other_form(?List, ?Rival) = [ ?List { series_shape = Fin } ]
  conditions = [
    verb_group(?List, ?One) and verb_group(?Rival, ?Other)
      and (?One.Number != ?Other.Number or ?One.Mood != ?Other.Mood);
  ] or [ ?List { upos = ADP } ~ ?Verb { VerbForm = Inf } ]
  conditions = [ not ?Rival ~ ?Other { VerbForm = Inf }; ]

/// Inside the first item, another phrase begins like the items: "el uso de | la sal y el azúcar".
pattern inner_rival(?List) = [
  ?List { series_shape = ?shape } ~~ ?Rival
  shape(?Rival, ?shape)
] conditions = [
  not (?List item-> ?Second and not ?Rival ~~ ?Second);
  in_the_open(?Rival);
  ?shape != noun
    or ?Before { upos = ADP|VERB } ~ ?Rival and not token(?Rival)
      and (?Rival.upos = DET and ?List.upos = DET or ?Rival.upos != DET and ?List.upos != DET);
  not ?List ~ ?Rival;
  not other_form(?List, ?Rival);
]

/// Or one does before it: "evite | tomar el sol para | prevenir manchas y beber alcohol", "el cierre de | los bares y el toque de queda".
pattern outer_rival(?List) = [
  ?Rival ~~ ?List { series_shape = ?shape }
  shape(?Rival, ?shape)
] conditions = [
  ?shape != noun;
  in_the_open(?Rival);
  not ?Rival ~~ ?Comma { form = "," } ~~ ?List;
  not ?Rival ~ ?List;
  not other_form(?List, ?Rival);
] or [
  ?List { series_shape = noun }
  first_head(?List, ?First)
  ?Noun nmod-> ?First
] conditions = [
  not ?As { form = como } ~ ?List;
  ?List.upos = DET or not ?Noun det-> ?Article;
] or [
  ?List { series_shape = noun }
  first_head(?List, ?First)
  ?Noun acl|amod-> ?Clause _-> ?First
] conditions = [ ?List.upos = DET or not ?Noun det-> ?Article; ]

pattern has_rival(?List) = [ inner_rival(?List) ]
  or [ outer_rival(?List) ]

/// The first two items have the same head: "el tipo de navegador, el tipo de equipo".
pattern echoes(?List) = [
  ?List series_member-> ?Member
  first_head(?List, ?First)
] conditions = [ ?First.lemma = ?Member.lemma; ]
