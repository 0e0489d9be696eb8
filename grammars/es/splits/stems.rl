// What is said again before a second object: the main verb, and the words that lead from it to the first. They are its stem.
// In each pattern ?Verb is the main verb, ?Object the first object and ?Second the one that would leave.

import "coordination.rl"

/// A pronoun is written with the verb, and a copy would part them: "dígale".
pattern has_enclitic(?Verb) = [ ?Verb ~ ?Clitic ]
  conditions = [ token(?Clitic) = token(?Verb); ]

/// A word before the objects ties them together: "tanto A como B", "entre A y B", "no A y B".
pattern paired_objects(?Verb, ?Object) = [
  ?Verb ~~ ?Pair { form = tanto|entre|":"|no|sin } ~~ ?Object
]

/// Another verb is joined to this one, and is not just the infinitive of "tiene que" that takes the object.
pattern has_second_verb(?Verb, ?Object) = [ ?Verb conj-> ?Other ]
  conditions = [ not ?Other _-> ?Object; ]

/// A main verb that can be said again, with "también", before the second of the objects that end its sentence.
pattern repeatable(?Verb, ?Object, ?Second) = [ ?Verb ~~ ?Object { conj-> ?Second } ]
  conditions = [
    main_clause(?Verb);
    closed_by(?Object, last(?Verb));
    not negated(?Verb);
    not ?Verb.lemma in denying_verbs;
    not has_second_verb(?Verb, ?Object);
    not has_enclitic(?Verb);
    not two_subjects(?Verb);
    not ?Second _-> ?Also { lemma = además };
    not paired_objects(?Verb, ?Object);
    not shared_condition(?Verb, ?Second, ?Word);
    not quantified_subject(?Verb);
    worth_asking(?Second) or not under_one_scope(?Verb, ?Second);
  ]

/// ?Word makes an idiom with its verb: "cuenta" in "tendrá en cuenta".
pattern in_idiom(?Verb, ?Word) = [ ?Verb _-> ?Word ]
  conditions = [
    ?Verb .. ?Last in verb_idioms by form|lemma and ?Verb ~~ ?Word and not ?Last ~~ last(?Word);
  ]

/// A short complement right before the objects: "pidió al juez".
pattern addressee(?Verb, ?Object, ?Other) = [
  ?Verb obj|iobj|obl:arg-> ?Other
  ?Verb ~~ ?Other ~~ ?Object
] conditions = [
  first(?Other).lemma = a;
  words(?Other) <= 6;
  not ?Other _+-> ?Mark { upos = PUNCT };
  first(?Object).lemma != a or ?Object.VerbForm = Inf;
]

/// A word that need not be said twice: "ayer", "además".
pattern said_once(?Word) = [ time_word(?Word) ]
  conditions = [ words(?Word) <= 3; ]
  or [ ?Word { lemma in text_links } ]

/// A phrase between the verb and the objects that is said again. Before "que", the place and the manner of speaking are left out.
pattern in_stem(?Verb, ?Object, ?Phrase) = [
  ?Verb !punct|nsubj-> ?Phrase
  ?Verb ~~ ?Phrase ~~ ?Object
] conditions = [
  not said_once(?Phrase);
  not finite(?Object, ?Reported) or addressee(?Verb, ?Object, ?Phrase) or in_idiom(?Verb, ?Phrase);
]

/// ?Word is the verb of what the main verb reports: "traerá" in "cree que el plan traerá".
pattern reported_verb(?Verb, ?Word) = [
  ?Verb ccomp-> ?Said
  finite(?Said, ?Word)
] conditions = [
  reporting(?Verb);
  not ?Said.lemma in joint_verbs and not ?Said.quoted;
]

/// The stem is a few plain words, so that it can be said twice.
pattern short_stem(?Verb, ?Object) = [ begins(?Object, ?Start) ]
  conditions = [
    words(?Verb .. ?Start) <= 9;
    not ?Verb ~~ ?Word { VerbForm = Ger } ~~ ?Start;
    not (?Verb ~~ ?Word { VerbForm = Fin } ~~ ?Start and not reported_verb(?Verb, ?Word));
    not ?Verb ~~ ?Word { upos = CCONJ  form != que } ~~ ?Start;
    not ?Verb ~~ ?Word { upos = PUNCT  form != "," } ~~ ?Start;
    not ?Verb ~~ ?Word { lemma in denying_verbs } ~~ ?Start;
    not (?Verb ~~ ?Aside ~~ ?Start and after_comma(?Aside, ?Word) and not said_once(?Aside));
    not (subject_follows(?Verb, ?Late) and ?Late != ?Object);
  ]

/// The first conjunct is long, or about as long as the second. A short one may wait for the words that end the second.
pattern balanced(?First, ?Start) = [ ?length <- words(first(?First) .. ?Start) ]
  conditions = [ ?length >= 9 or words(?Start .. last(root_of(?Start))) <= add(?length, 3); ]

/// The second object leaves. Its sentence says again the stem, the opening time or place, and the subject if it can.
action mark_object(?Verb, ?Object, ?Second, ?Start) = [
  mark_conjunct(?Second, objects, ?Start, ?Verb)
  only one stem per ?Second
  ?Second { adds = también }
  if under_one_scope(?Verb, ?Second)
    or in_long_sentence(?Second) and not balanced(?Object, ?Start)
      and not finite(?Object, ?Reported) [ doubt shared_phrase ]
  each [
    leftside = [ in_stem(?Verb, ?Object, ?Phrase) ]
    rightside = [ ?Second carries-> ?Phrase ]
  ]
  each [
    leftside = [ fronted(?Verb, ?Setting) ]
    conditions = [
      setting(?Setting);
      not ?Setting _*-> ?Word { lemma in unrepeatable };
    ]
    rightside = [ ?Second shares-> ?Setting ]
  ]
  each [
    leftside = [ subject_of(?Verb, ?Subject) ]
    conditions = [ not ?Subject conj-> ?Second; ]
    rightside = [ ?Second { optional = yes  about-> ?Subject } ]
  ]
]
