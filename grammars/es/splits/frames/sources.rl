// Who or what says so: a law, a source or a speaker.

import "doubts.rl"
import "places.rl"

/// "lo dispuesto en", which the frame replaces together with the opener.
pattern provision(?Start, ?In) = [
  opener_of(?Start, ?Opener)
  ?Opener ~ ?Lo { form = lo } ~ ?Said { form = /[aiu][ds]t?o$/ } ~ ?In { form = en|por }
]

/// The part begins by naming a law, or a piece of one.
pattern names_law(?Start) = [ first_noun(?Start, ?Noun) ]
  conditions = [ lower(?Noun.lemma) in legal_texts; ]
  or [
    provision(?Start, ?In)
    ?In ~ ?Article ~ ?Noun
  ] conditions = [ lower(?Noun.lemma) in legal_texts; ]

/// The part cites a law by its number. "De acuerdo con su normativa" only says how.
pattern cites_number(?Start) = [ in_part(?Start, ?Word) ]
  conditions = [ ?Word.form = /\d/; ]

/// "Según el artículo 4, el plazo es de un mes" becomes "El plazo es de un mes. Así lo dice el artículo 4."
/// A past event is not what a law says. After the verb, the law may say how a thing is done.
Synt<=>Synt legal_basis_out : kinds priority 1 kind legal_basis
[
  leftside = [ ?Start { role = source  place != bare } ]
  conditions = [
    can_follow(?Start);
    names_law(?Start);
    ?Start.place = opening or cites_number(?Start);
    not has_free_verb(?Start);
  ]
  rightside = [
    if ?Start.reading = basis or tells_event(?Start) [
      ?Start { frame = legal_basis }
    ] else [
      ?Start { frame = says_so }
    ]
    ?Start { role = law }
    if provision(?Start, ?In) [ ?Start { dropped_to-> ?In } ]
    if ?Start.place != opening or unclear_end(?Start) or root_of(?Start).framed [
      suggest(?Start, basis)
    ]
  ]
]

/// The part names who says so: "según la policía", "según un estudio". "Según la edad" names no one.
pattern names_speaker(?Start) = [ first_noun(?Start, ?Noun) ]
  conditions = [
    ?Start.reading = source;
    acts(?Noun) or ?Noun.lemma in reports;
    not names_law(?Start);
    not has_free_verb(?Start);
  ]

/// The source is a person, a body or a report, or a name in the news. "Según el Baremo" may say how.
pattern plain_speaker(?Start) = [ first_noun(?Start, ?Noun) ]
  conditions = [
    lower(typed(?Start)) = según;
    ?Noun.upos = NOUN or tells_event(?Start);
    not modal_of(?Start, ?Modal);
  ]

/// The finite verb right after the opener, or after its "se".
pattern next_finite(?Start, ?Verb) = [
  opener_of(?Start, ?Opener)
  ?Opener ~ ?Verb { VerbForm = Fin }
] or [
  opener_of(?Start, ?Opener)
  ?Opener ~ ?Se { form = se } ~ ?Verb { VerbForm = Fin }
]

/// The part reports speech: "según informó la policía", "como se explica en la guía".
pattern reports_speech(?Start) = [ next_finite(?Start, ?Verb) ]
  conditions = [
    ?Verb.Mood = Ind;
    ?Verb.lemma in asserting_verbs or ?Verb ~ ?Said { VerbForm = Part  lemma in asserting_verbs };
    not (?Verb ~~ ?That { form = que } and words(?Verb .. ?That) <= 3);
  ]

/// The speaker is named after the verb. In "como había demostrado en mayo", no one speaks.
pattern speaker_follows(?Verb) = [ ?Verb ]
  conditions = [ finite(?Clause, ?Verb) and subject_follows(?Clause, ?Speaker); ]

/// "El paro baja, según informó el ministro" becomes "El paro baja. Así lo informó el ministro."
Synt<=>Synt source_out : kinds kind speech
[
  leftside = [ ?Start { role = source|speaker  place != bare } ]
  conditions = [
    can_follow(?Start);
    ?Start.role = source and names_speaker(?Start)
      or ?Start.role = speaker and reports_speech(?Start);
  ]
  rightside = [
    if ?Start.role = source [
      ?Start { frame = says_so }
    ] else if opener_of(?Start, ?Opener) and ?Opener ~ ?Se { form = se } [
      ?Start { frame = thus_se }
      suggest(?Start, speaker)
    ] else [
      ?Start { frame = thus_it }
      if not (next_finite(?Start, ?Verb) and speaker_follows(?Verb)) [ suggest(?Start, speaker) ]
    ]
    if not safely_placed(?Start)
      or root_of(?Start).framed
      or unclear_end(?Start) and not tells_event(?Start)
      or ?Start.role = source and (unclear_end(?Start) or not plain_speaker(?Start)) [
        suggest(?Start, speaker)
      ]
  ]
]

/// A speech verb after a comma, with no object, and with its speaker to the end of the sentence: ", anunció ayer el alcalde."
pattern closing_speech(?Comma, ?Start, ?Verb) = [
  ?Comma { form = "," } ~ ?Verb { lemma in asserting_verbs  Tense = Past  VerbForm = Fin }
  ?Start = ?Verb
] or [
  ?Comma { form = "," } ~ ?Start { lemma = haber  VerbForm = Fin }
    ~ ?Verb { lemma in asserting_verbs }
]

/// The claim is in the first person, and so a quotation: "Abriremos en mayo, anunció el alcalde".
pattern quotes_own_words(?Comma) = [ ?Own { Person = 1  quoted != yes } ~~ ?Comma ]

/// More than the speaker follows the verb: ", anunció que se iba".
pattern says_more(?Verb) = [ ?Verb ~~ ?Later ]
  conditions = [ ?Later.form = que|":"|y|"," or ?Later.VerbForm = Fin|Inf; ]

/// "El puente abrirá en mayo, anunció el alcalde" becomes "El puente abrirá en mayo. Así lo anunció el alcalde."
/// If the speech verb is the root, it is the claim that leaves.
Synt<=>Synt speaker_out : kinds kind speech
[
  leftside = [
    ?Comma { form = "," } ~~ ?Verb { lemma in asserting_verbs }
    closing_speech(?Comma, ?Start, ?Verb)
  ]
  conditions = [
    open_to_frames(?Start);
    can_follow(?Start);
    not ?Close { closes = quote } ~ ?Comma;
    not follows_link(?Comma);
    not quotes_own_words(?Comma);
    not says_more(?Verb);
    ?Clause ~~ ?Comma and statement(?Clause)
      and (root(?Clause) or root(?Verb) and ?Verb _-> ?Clause);
    words(?Start .. last(root_of(?Start))) >= 4;
  ]
  rightside = [
    if root(?Verb) [
      first(?Verb) { frame = none  reading = claim  place = opening  role = speech  end-> ?Comma }
    ] else if ?End = last(root_of(?Start)) [
      ?Start { frame = thus_it  reading = sequel  place = closing  role = speech  end-> ?End }
    ]
    if not (?Verb nsubj-> ?Speaker and ?Verb ~~ ?Speaker) or root_of(?Start).framed [
      suggest(?Start, speaker)
    ]
  ]
]

/// The first word of "que" or "de que".
pattern opens_report(?Start, ?That) = [ ?Start { form = de } ~ ?That ]
  or [
    ?Before { upos != ADP|CCONJ|DET } ~ ?That
    ?Start = ?That
  ]

/// The speaker's own sentence resumes after the report: "Dijo que lloverá y añadió que hará frío".
pattern resumes_after_report(?Root, ?Said) = [ ?Root _-> ?Later { upos != PUNCT } ]
  conditions = [ ?Said ~~ ?Later and finite(?Later, ?Verb); ]
  or [ ?Said ~~ ?Again { lemma in speech_verbs  Tense = Past } ]
  conditions = [ not has_subject(?Again); ]

/// The frame is too short, or the report too long, for the cut to gain much: "Ana dijo que…".
pattern gains_little(?Root, ?Start) = [ ?Start ]
  conditions = [ words(first(?Root) .. ?Start) < 7 and words(?Start .. last(?Root)) > 28; ]

/// "La ministra ha destacado que el paro baja" becomes "La ministra ha destacado lo siguiente: El paro baja."
Synt<=>Synt speech_frame : kinds kind speech
[
  leftside = [
    ?Root { lemma in asserting_verbs }
    report(?Root, ?Said)
    ?Root ~~ ?That { form = que } ~~ ?Said { _-> ?That }
    opens_report(?Start, ?That)
    ?End = last(?Root)
  ]
  conditions = [
    root(?Root);
    open_to_frames(?That);
    ?End.form = ".";
    statement(?Said);
    not negated(?Root);
    not under_condition(?Start);
    not after_other_clause(?Start);
    words(first(?Root) .. ?Start) >= 5;
    words(?Start .. ?End) >= 9;
    not resumes_after_report(?Root, ?Said);
    not gains_little(?Root, ?Start);
  ]
  rightside = [
    ?Start { frame = none  reading = report  place = bare  role = speech  end-> ?End }
    if ?Start != ?That [ ?Start { opener-> ?That } ]
    suggest(?Start, speaker)
  ]
]
