// What the words at the edges of a list look like.

import "../../common/marks.rl"

/// The evidence of a series whose left edge no word or mark shows.
const $from_tree = parsed|commas|repeated
const $and = y|e
const $or = o|u|"y/o"
const $joiner = $and|$or|ni
const $separator = ","|";"
const $subordinator = que|si|cuando|porque|donde|quien|quienes|cómo|cuándo|qué|cuánto|dónde
const $pronoun = se|me|te|le|les|lo|la|los|las|nos

/// A word of the writer's own sentence, and not of a quotation or an aside.
pattern in_the_open(?Word) = [ ?Word { quoted != yes  bracketed != yes } ]

/// A statement in a place that can take a list. One that ends in a colon has its list already.
pattern can_hold_list(?Word) = [ ?Word { block != heading } ]
  conditions = [
    not ?Word.layout_limit;
    in_the_open(?Word);
    root_of(?Word).Starts != item;
    last(root_of(?Word)).form = "."
      or ?Word.block = list_item and last(root_of(?Word)).form != ":"|"?"|"!"
      or lacks_only_stop(root_of(?Word));
  ]

/// The first word of a verb with its negation and pronouns: "no se lo diga".
pattern verb_group(?Word, ?Verb) = [
  ?Word { upos = VERB|AUX }
  ?Verb = ?Word
] or [ ?Word { form = no } ~ ?Verb { upos = VERB|AUX } ]
  or [ ?Word { form = $pronoun  upos = PRON } ~ ?Verb { upos = VERB|AUX  VerbForm = Fin } ]
  or [
    ?Word { form = no|se } ~ ?Pronoun { form = $pronoun  upos = PRON } ~ ?Verb { upos = VERB|AUX }
  ]

/// How a phrase begins. Items are parallel if they have one shape.
pattern shape(?Word, ?shape) = [
  ?Word { upos = ADP }
  ?shape <- lower(?Word.form)
] or [
  ?Word { form = $subordinator  upos != ADP }
  ?shape <- ?Word.form
] or [
  verb_group(?Word, ?Verb)
  ?Verb { VerbForm = Inf|Fin|Ger }
  ?shape <- ?Verb.VerbForm
] or [
  ?Word { upos = DET|NOUN|PROPN|NUM|SYM  form != $subordinator|/^incluid/ }
  ?shape <- noun
] or [
  ?Word { upos = PRON  form = el|la|los|las } ~ ?Next { form = de|que }
  ?shape <- noun
] or [
  ?Word { upos = ADJ  VerbForm != Part } ~ ?Noun { upos = NOUN }
  ?shape <- noun
] or [
  ?Word { form = /^etc/  upos != NOUN|PROPN|SYM }
  ?shape <- noun
] or [
  ?Word { upos = PRON  form = /^(aquel|otr|cualq|tod|algun|usted)/ }
  ?shape <- noun
] or [
  ?Word { upos = ADJ  VerbForm = Part } ~ ?Next { upos = ADP }
  ?shape <- Part
]

/// A conjunction that can open an item, and the first word after it.
pattern joins(?Joiner, ?Word) = [
  ?Joiner { form = $joiner } ~ ?Word { form != bien|también|tampoco|incluso }
] or [ ?Joiner { form = $joiner } ~ ?Adverb { form = bien|también|tampoco|incluso } ~ ?Word ]
  or [ ?Joiner { form = así } ~ ?As { form = como } ~ ?Word ]

/// "madres y padres": the conjunction joins two single words of one kind.
pattern tight_pair(?Joiner) = [
  ?Left { upos = ?upos  conj-> ?Right } ~ ?Joiner ~ ?Right { upos = ?upos }
]

/// ?Word is in the sentence from ?From to ?To.
pattern within(?Word, ?From, ?To) = [ ?Word ]
  conditions = [ position(?Word) >= position(?From) and position(?Word) <= position(?To); ]

/// The last word of a phrase or a sentence, before any closing mark.
pattern last_word(?Root, ?Word) = [ ?Word ~ last(?Root) { form = "."|$separator } ]
  or [
    ?Word = last(?Root)
    ?Word { form != "."|$separator }
  ]

/// The tense or the infinitive of a clause is on its head, or on its first auxiliary.
pattern first_verb(?Head, ?Verb) = [ ?Head aux:_|cop-> ?Verb ]
  conditions = [
    ?Verb ~~ ?Head;
    not (?Head aux:_|cop-> ?Earlier and ?Earlier ~~ ?Verb);
  ] or [
    ?Head { upos = VERB|AUX }
    ?Verb = ?Head
  ] conditions = [ not ?Head aux:_|cop-> ?Auxiliary; ]

/// The first word of a phrase, whether or not the parser gave it the comma before that.
pattern item_of(?Head, ?Item) = [
  ?Item = first(?Head)
  ?Item { item_shape = /./ }
] or [ first(?Head) { form = $separator } ~ ?Item { item_shape = /./ } ]

/// The head of a list's first item, which may be its first word.
pattern first_head(?List, ?First) = [ ?List series_head-> ?First ]
  or [
    ?List series_head-> ?List
    ?First = ?List
  ]

/// The first word of a list's last item.
pattern last_item(?List, ?Item) = [ ?List item-> ?Item ]
  conditions = [ not (?List item-> ?Later and ?Item ~~ ?Later); ]

/// An item begins at ?From, and the next one at ?Next.
pattern neighbours(?List, ?From, ?Next) = [
  ?List item*-> ?From
  ?List item-> ?Next
] conditions = [
  ?From ~~ ?Next;
  not (?List item-> ?Between and ?From ~~ ?Between ~~ ?Next);
]
