// A quotation that stands before the verb that reports it.

import "nouns.rl"

/// A word after the quotation is the verb's own, and says who spoke, where or when.
pattern tells_of_speech(?Verb, ?Word) = [ ?Verb _*-> ?Word { upos != PUNCT|VERB } ]
  or [ ?Verb = ?Word ]
  or [ ?Verb _+-> ?Word { upos = VERB } ]
  conditions = [
    label(?Word) = acl|advcl;
    words(?Verb .. last(?Verb)) <= 20;
    not ?Verb ~~ ?Comma { form = "," } ~~ last(?Verb);
  ] or [ ?Word { form = "."|"("|")" } ]
  or [ ?Word { form = "," } ~ ?Next { upos = ADP } ]
  or [
    ?Verb nsubj-> ?Speaker appos-> ?Title
    ?Word { form = "," } ~ ?Start
    begins(?Title, ?Start)
  ]

/// A second statement of the quotation begins with "y", "pero", "porque" or their kin.
pattern has_joint(?Open, ?Close) = [ ?Open ~~ ?Clause ~~ ?Close ]
  conditions = [
    statement(?Clause);
    begins(?Clause, ?Start) and (?Start.form = $and or opens_with(?Start, ?Opener, ?words));
  ]

/// `"Es tarde", dijo Ana.` becomes `Ana dijo: "Es tarde".`
Synt<=>Synt quote_before_verb : quotes kind quote
[
  leftside = [
    ?Open { opens = quote  pair-> ?Close }
    ?Close ~ ?Comma { form = "," } ~~ ?Verb
    reporting(?Verb)
    ?Root = root_of(?Verb)
  ]
  conditions = [
    first(?Root) = ?Open;
    statement(?Verb);
    // With no speaker to put first, nothing is gained unless the quotation can then be split: `"Ven", ha dicho.`
    has_subject(?Verb) or in_long_sentence(?Verb) and has_joint(?Open, ?Close);
    not ?Verb conj-> ?Other;
    // In "concluyó su discurso", the parser may take the object for the speaker.
    not (?Verb nsubj-> ?Thing det-> ?Whose { Poss = Yes } and not acts(?Thing));
    not ?Verb nsubj-> ?Said { quoted = yes };
    not (?Comma ~~ ?Word and ?Root _*-> ?Word and not tells_of_speech(?Verb, ?Word));
  ]
  rightside = [ ?Verb { marked = yes  split = quote  quotation-> ?Open } ]
]
