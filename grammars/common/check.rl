// Refuses a chosen split that would spoil a sentence of any language. The sentence then runs again without it.

import "marks.rl"

/// The split is suggested in a long sentence, and refused in a short one.
action hold_back(?Part, ?name) = [
  if over_25_words(?Part) [
    doubt ?name
  ] else [
    refuse
  ]
]

/// A heading, or a line whose verb is in capitals.
pattern heading(?Root) = [ ?Root { block = heading } ]
  or [ ?Root { upos = VERB  form = /^\p{Lu}{3,}$/ } ]

/// A question or an exclamation that is not just quoted.
pattern exclaimed(?Root) = [ ?Root _+-> ?Mark { form = "?"|"!"  quoted != yes } ]

/// The sentence ends as a statement or an item of a list does. A caption does not, nor an item that ends in "or".
pattern finished(?Root) = [ last(?Root) { form = "."|";"|":" } ]
  or [ ?Stop { form = "." } ~ last(?Root) { closes = quote } ]
  or [ lacks_only_stop(?Root) ]
  or [ ?Root { block = list_item } ]
  conditions = [
    last(?Root).upos != CCONJ;
    last(?Root).form != ",";
  ]

/// Only statements are split. A new sentence would end a list that rules have made.
Synt<=>Synt keep_non_statement : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Root = root_of(?Part)
  ]
  conditions = [ heading(?Root) or exclaimed(?Root) or not finished(?Root) or ?Root.Starts = item; ]
  rightside = [ refuse ]
]

/// A sentence with no capital continues another, and one that ends in a colon leads in to what follows.
Synt<=>Synt keep_sentence_part : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Root = root_of(?Part)
  ]
  conditions = [ first(?Root).form = /^\p{Ll}+$/ or last(?Root).form = ":"; ]
  rightside = [
    if ?Part.chosen = middle and last(?Root).form = ":" [
      refuse
    ] else [
      hold_back(?Part, sentence_part)
    ]
  ]
]

/// The part and the clause that it leaves are in one quotation, and will both stay in it.
pattern stays_in_quotation(?Part) = [ ?Head _-> ?Part { chosen = last  split != objects } ]
  conditions = [ quoted_sentence(?Head); ]
  or [ ?Root = root_of(?Part) ]
  conditions = [
    ?Root.quoted;
    ?Part.chosen = last
      or ?Part.chosen = middle and last(?Root).quoted
      or first(?Root).quoted and ?Part.chosen = first;
    not (first(?Root) ~~ ?Open { opens = quote } ~~ ?Part);
    not (?Root ~~ ?Close { closes = quote } ~~ ?Word { quoted != yes  upos != PUNCT }
      and root_of(?Word) = ?Root);
  ]

/// The part is a whole clause, and its sentence needs no word that the speaker did not say.
pattern needs_no_words(?Part, ?Start) = [ ?Part { split = clauses|verbs|linked  chosen = last } ]
  conditions = [
    not ?Part.needs;
    not ?Part.connective or connectives::(?Part.connective).1 = ?Start.form;
  ]

/// No cut falls between brackets or dashes. One between quotation marks is only suggested if it adds to what someone said.
Synt<=>Synt keep_enclosed : guard
[
  leftside = [
    ?Part { chosen = $cut  end-> ?End }
    starts(?Part, ?Start)
  ]
  conditions = [ ?Start.quoted or ?Start.bracketed or ?End.bracketed or ?End.quoted; ]
  rightside = [
    if ?Start.quoted and not ?Start.bracketed and not ?End.bracketed and stays_in_quotation(?Part) [
      if not (needs_no_words(?Part, ?Start) and over_25_words(?Part)) [
        hold_back(?Part, inside_quotation)
      ]
    ] else [
      refuse
    ]
  ]
]

/// A later conjunct goes with the part: C in "A, B and C".
pattern later_conjunct(?Part, ?Word) = [ ?Head { conj-> ?Word } ]
  conditions = [ ?Head conj-> ?Part; ]

/// The word is among those that open the part, and that the split deletes.
pattern in_opener(?Part, ?Word) = [ ?Part ]
  conditions = [ ?Part opener-> ?Opener and not ?Opener ~~ ?Word; ]

/// A word inside the part that depends on one outside shows a doubtful parse, or something that both share.
Synt<=>Synt keep_entangled : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Head _-> ?Word { upos != PUNCT  closes != bracket }
  ]
  conditions = [
    leaves_with(?Part, ?Word) and not leaves_with(?Part, ?Head);
    not later_conjunct(?Part, ?Word);
    not in_opener(?Part, ?Word);
  ]
  rightside = [ refuse ]
]

/// Dashes with a space on both sides cannot be paired, so any two of them may enclose the cut.
Synt<=>Synt keep_between_dashes : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Dash { form = "-"|"–"|"—"|"--"  opens != dash  closes != dash }
  ]
  conditions = [
    ?Part start-> ?Start and ?Dash ~~ ?Start
      and (words(?Dash .. ?Start) <= 3 or ?Start ~~ ?Other and ?Other.form = ?Dash.form);
  ]
  rightside = [ refuse ]
]
