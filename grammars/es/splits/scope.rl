// What stands over two joined clauses, and so must be said again or must keep them together.

import "clauses.rl"

/// A phrase before the verb, other than its subject or a link to the text before.
pattern fronted(?Clause, ?Phrase) = [ ?Clause _-> ?Phrase { lemma != y|pero } ]
  conditions = [
    label(?Phrase) != nsubj|nsubj:pass|csubj|cc|punct;
    finite(?Clause, ?Verb) and ?Phrase << ?Verb;
    not ?Phrase.lemma in addresses or ?Phrase case-> ?Preposition;
    not replace(lower(text(?Phrase)), /^(?:y |pero )?[, ]*(.*?)[, ]*$/, "$1") in text_links;
  ]

/// A time or a place.
pattern setting(?Phrase) = [ time_word(?Phrase) ]
  or [ ?Phrase case-> ?In { lemma in setting_words } ]
  or [ ?Phrase { lemma = allí|aquí } ]

/// A phrase that can open a sentence as it is.
pattern short(?Phrase) = [ first(?Phrase) { form != "," } ]
  conditions = [ words(?Phrase) <= 9; ]

/// An opening phrase that the second clause can do without. It tells in what role, after what or despite what:
/// "como directora", "tras ganar la copa", "nacida en Lugo".
pattern circumstance(?Phrase) = [ ?Phrase case|mark-> ?Word { lemma = como|pese|ante|junto } ]
  or [
    begins(?Phrase, ?Start)
    run(?Start, ?Last)
  ] conditions = [ lower(text(?Start .. ?Last)) in backgrounds; ]

/// An opening phrase that cannot be said again, and that the second clause cannot do without:
/// a clause, a hedge such as "a veces", a point of view, an exception, or a long phrase.
pattern frame(?Phrase) = [ finite(?Phrase, ?Verb) ]
  conditions = [ ?Phrase.lemma != hacer; ]
  or [ ?Phrase { upos = SCONJ } ]
  or [ ?Phrase ]
  conditions = [
    label(?Phrase) = advmod|obl;
    not setting(?Phrase);
  ] or [ ?Phrase { VerbForm = Inf } ]
  or [ ?Phrase ]
  conditions = [
    not short(?Phrase);
    time_word(?Phrase) or not (?Verb { nsubj-> ?Subject  _-> ?Phrase } and ?Subject << ?Phrase);
  ]

/// A word belongs to the verb of a clause, or to one of that verb's complements.
pattern hedges(?Clause, ?Word) = [ ?Clause _-> ?Word ]
  or [ ?Clause nsubj|nsubj:pass|obj|obl|advcl|xcomp-> ?Phrase _-> ?Word ]
  or [ ?Clause xcomp|obj-> ?Complement advcl|acl-> ?Condition mark-> ?Word ]

/// In a story, the second clause leaves the frame of the first: it opens with a time or a place of its own.
/// And after "cuando llegó", two past events follow one another.
pattern moves_on(?First, ?Second) = [ ?Second _-> ?When ]
  conditions = [
    ?When << ?Second;
    setting(?When);
    finite(?First, ?Verb) and ?Verb.Tense = Past;
  ] or [
    ?First { Tense = Past  _-> ?Event { Tense = Past  _-> ?When { lemma = cuando } } }
    ?Second { Tense = Past }
  ] conditions = [ ?Event << ?First; ]

/// A condition, a doubt, a limit, a frame, a closing purpose or a time that cannot be said again may stand over both clauses.
pattern limited(?First, ?Second) = [
  hedges(?First, ?Word)
  ?Word { lemma in conditions }
] or [
  hedges(?Second, ?Word)
  ?Word { lemma in conditions }
] or [
  hedges(?First, ?Word)
  ?Word { lemma in limits }
] or [
  ?First _+-> ?Case { lemma = caso }
  ?In { lemma = en } ~ ?Case ~ ?Of { lemma = de }
] or [ ?Second << ?Purpose { mark-> ?To { lemma = para } } ]
  conditions = [ ?Second advcl-> ?Purpose and after_comma(?Purpose, ?To); ]
  or [ fronted(?First, ?When) ]
  conditions = [
    time_word(?When) and ?When _*-> ?Word { lemma in unrepeatable };
    has_subject(?Second) and not dated(?Second);
  ] or [ ?First csubj-> ?Whoever ]
  or [
    subject_of(?First, ?Subject)
    ?Subject det*-> ?Few { lemma in quantifiers }
  ] or [ fronted(?First, ?Phrase) ]
  conditions = [
    frame(?Phrase);
    not circumstance(?Phrase) or finite(?Phrase, ?Verb);
    not moves_on(?First, ?Second);
  ] or [
    shared_setting(?First, ?Second, ?One)
    shared_setting(?First, ?Second, ?Other)
  ]

pattern same_tense(?One, ?Other) = [
  finite(?One, ?First)
  finite(?Other, ?Second)
] conditions = [ ?First.Tense = ?Second.Tense; ]

/// A place frames the whole sentence, and is not just where its first verb happens to point: "En Lugo, …".
pattern framing_place(?Clause, ?Place) = [ ?Place { upos = PROPN|ADV } ]
  conditions = [ not (subject_of(?Clause, ?Subject) and ?Clause << ?Subject); ]
  or [
    subject_of(?Clause, ?Subject)
    ?Place << ?Subject << ?Clause
  ]

/// The time or place of the first clause holds for the second too, since that opens with nothing of its own.
pattern shared_setting(?First, ?Second, ?Setting) = [ fronted(?First, ?Setting) ]
  conditions = [
    setting(?Setting);
    short(?Setting);
    not ?Setting _*-> ?Word { lemma in unrepeatable };
    time_word(?Setting) or not ?Second advmod-> ?There { lemma = allí|ahí|aquí };
    time_word(?Setting) and not dated(?Second) and same_tense(?First, ?Second)
        and not ?Second { upos = NOUN|PROPN  cop-> ?Is { Tense = Imp } }
      or not time_word(?Setting) and framing_place(?First, ?Setting);
    not (?Second _+-> ?Preposition { upos = ADP } and ?Preposition << ?Second
      and not (subject_of(?Second, ?Own) and ?Own _+-> ?Preposition));
  ]

/// "Compró pan y vendió leche ayer": after so short a first clause, a closing time or place may hold for both.
pattern shares_closing_setting(?First, ?Second) = [
  ?Second obl|obl:tmod|advmod-> ?Setting
  ?Second << ?Setting
] conditions = [
  words(?First .. ?Second) <= 6;
  time_word(?Setting) and not dated(?First) or first(?Setting).form = en and reflexive(?First);
]
