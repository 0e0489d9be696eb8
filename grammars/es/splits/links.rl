// Clauses tied by "pero", "aunque", "porque" and their kin, or by a semicolon.
// The link between the two ideas stays, in plain words.

import "scope.rl"

/// A condition stands before the verb, and may hold for all that follows.
pattern conditional(?Clause) = [
  ?Clause _+-> ?If
  ?If ~~ ?Clause
] conditions = [ opens_condition(?If); ]

/// ?Word follows the report of what someone else says or thinks. What the writer thinks or points out needs no source.
pattern speaks_before(?Root, ?Word) = [
  ?Root _*-> ?Verb
  report(?Verb, ?Said)
  ?Said ~~ ?Word
] conditions = [ not in_own_voice(?Verb) or not statement(?Said) or negated(?Verb); ]

/// Only marks follow the clause.
pattern ends_sentence(?Clause) = [ ?Clause ]
  conditions = [
    not (last(?Clause) ~~ ?Word { upos != PUNCT } and root_of(?Word) = root_of(?Clause));
  ]

/// A link after a comma opens the last clause, and all before it is plainly stated.
/// Then it does not matter to which verb the parser ties it.
pattern stands_apart(?Root, ?Clause, ?Start) = [
  ?Comma { form = "," } ~ ?Start
  opens_with(?Start, ?Opener, ?words)
] conditions = [
  closed_by(?Clause, last(?Root));
  not first(?Root) ~~ ?Wish { Mood = Sub } ~~ ?Start;
  not first(?Root) ~~ ?If { lemma = si|cuando|porque|pero|aunque } ~~ ?Start;
  not first(?Root) ~~ ?Colon { form = ":" } ~~ ?Start;
]

/// The sentence leans on an earlier one: "Que llovió toda la tarde, pero…". The parser may take "Que" for a subject.
pattern leans_on_earlier(?Root) = [ ?Root { quoted != yes  mark-> ?That } ]
  or [ ?That { form = Que } ~~ ?Root ]

/// ?Root is the main verb over ?Head: that of its quotation, or else of its sentence.
pattern main_verb_over(?Head, ?Root) = [ ?Root = root_of(?Head) ]
  conditions = [ not (?Head.quoted and ?Clause _*-> ?Head and quoted_sentence(?Clause)); ]
  or [ ?Root _*-> ?Head { quoted = yes } ]
  conditions = [ quoted_sentence(?Root); ]

/// What an editor must check before a closing clause leaves.
pattern doubt_about_link(?Root, ?Clause, ?Start, ?name) = [ ?name <- attachment ]
  conditions = [
    not (?Root advcl|conj|parataxis-> ?Clause and sure(?Clause, $likely));
    not stands_apart(?Root, ?Clause, ?Start);
  ] or [ ?name <- shared_condition ]
  conditions = [ conditional(?Root); ]
  or [ ?name <- lost_source ]
  conditions = [
    speaks_before(?Root, ?Start);
    claims_before(?Root, ?Start) or not in_long_sentence(?Clause);
    not (reporting(?Clause) and same_tense(?Root, ?Clause));
    not (?Root _-> ?Clause and (reporting(?Clause) or sure(?Clause, $certain)));
  ] or [ ?name <- sentence_part ]
  conditions = [ not full_sentence(?Root); ]
  or [
    ?name <- evidence
    ?Start { form = pues }
  ]

/// An item of a list that only names things, and may go on to give a reason: "Sal y azúcar, ya que suben la tensión".
pattern named_item(?Root) = [ ?Root { upos = NOUN|PROPN } ]
  conditions = [
    root(?Root);
    not ?Root cop|nsubj|case|mark-> ?Word;
  ]

/// A statement or an order that follows the main clause to the end of the sentence.
/// If it is in doubt, the sentence must be long, and a mark must show where the clause begins.
pattern closing_clause(?Root, ?Clause, ?Start) = [
  ?Head advcl|conj|parataxis|acl-> ?Clause
  begins(?Clause, ?Start)
  main_verb_over(?Head, ?Root)
  ?Root ~~ ?Start
] conditions = [
  full_sentence(?Root) or named_item(?Root);
  statement(?Clause)
    or imperative_clause(?Clause) and (imperative_clause(?Root) or ?Clause.Mood = Imp)
      and ?Start.form != aunque|de|a|pese;
  not leans_on_earlier(?Root);
  not doubt_about_link(?Root, ?Clause, ?Start, ?name)
    or in_long_sentence(?Clause) and ?Mark { form = ","|";"|")" } ~ ?Start
      and ends_sentence(?Clause);
]

/// The closing clause is only suggested if there is a doubt about it.
action raise_link_doubts(?Root, ?Clause, ?Start) = [
  each [
    leftside = [ doubt_about_link(?Root, ?Clause, ?Start, ?name) ]
    rightside = [ doubt ?name ]
  ]
]

/// The clause leaves, and the plain link that `openers` gives takes the place of its own.
action mark_linked(?Clause, ?Start, ?Opener, ?End, ?words) = [
  mark_part(?Clause, linked, ?Start, ?End)
  relink(?Clause, ?Opener, openers::(?words).says)
]

/// A comma or a long main clause shows that "aunque" bears on the whole sentence.
pattern clearly_apart(?Root, ?Clause, ?Start) = [ after_comma(?Clause, ?Start) ]
  or [ sure(?Clause, $safe) ]
  conditions = [ words(first(?Root) .. ?Start) >= 7; ]

/// A second link follows the first, so the clause is a subordinate one: "un plan caro, pero que gusta".
pattern doubly_linked(?Clause, ?Opener) = [ ?Opener ~ ?That { form = que } ]
  or [ ?Clause mark|cc-> ?Link { form = que|porque|y } ]
  conditions = [ ?Opener ~~ ?Link ~~ ?Clause; ]

/// The link bears only on the words since a semicolon: "Ana vino; Luis llamó, pero no vino".
pattern inside_semicolons(?Root, ?Clause, ?Start) = [ ?Semicolon { form = ";" } ~~ ?Clause ]
  conditions = [
    first(?Root) ~~ ?Semicolon;
    not ?Last { form = ";" } ~ ?Start;
  ]

/// "Llovió, pero el partido siguió" becomes "Llovió. Pero el partido siguió." So does a closing "aunque".
Synt<=>Synt contrast : links kind contrast
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = pero|aunque|bien|que }
    closing_clause(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = contrast;
    ?words = pero or clearly_apart(?Root, ?Clause, ?Start);
    not doubly_linked(?Clause, ?Opener);
    words(?Start .. last(?Root)) >= 4;
    not inside_semicolons(?Root, ?Clause, ?Start);
  ]
  rightside = [
    mark_linked(?Clause, ?Start, ?Opener, last(root_of(?Root)), ?words)
    raise_link_doubts(?Root, ?Clause, ?Start)
  ]
]

/// AnCora makes "mientras que" the root of the two clauses that it compares. The first becomes the root.
Synt<=>Synt comparison : links kind contrast
[
  leftside = [
    ?While { form = mientras
      parataxis-> ?First
      parataxis-> ?Second
    } ~ ?That { form = que }
    ?First ~~ ?While ~~ ?Second
  ]
  conditions = [
    statement(?First);
    statement(?Second);
    not reports_before(?First, ?While) or reporting(?Second);
    not conditional(?First);
  ]
  rightside = [
    shift governor from ?While to ?First
    shift _ from ?While to ?First
    attach ?That to ?While as fixed
    attach ?Second to ?First as advcl
    attach ?While to ?Second as mark
    mark_linked(?Second, ?While, ?That, last(?While), "mientras que")
  ]
]

/// The opening clause may not end at ?End.
pattern opening_may_go_on(?Root, ?Start, ?End) =
// "Aunque llueve, o nieva, salimos"
  [ ?End ~ ?Or { upos = CCONJ } ]
// "Aunque llovió, Ana, que es lista, salió": the subject may have gone to the opening clause.
  or [ ?Start ~~ ?Comma { form = "," } ~~ ?End ]
  conditions = [ not has_subject(?Root); ]
// "Aunque llovió, dijo, salieron"
  or [ ?End ~ ?Root ~ ?Comma { form = "," } ]

/// The first sentence would not say whom it is about: "Aunque estaba enferma, Ana vino".
pattern named_only_later(?Root, ?Clause) = [ has_subject(?Root) ]
  conditions = [
    not has_subject(?Clause);
    not impersonal(?Clause);
  ]

/// A statement that opens the sentence with a link, and says whom it is about.
pattern opening_clause(?Root, ?Clause, ?Start, ?Opener, ?End, ?words) = [
  opens_with(?Start, ?Opener, ?words)
  ?Root advcl-> ?Clause _-> ?Start
  closed_by(?Clause, ?End)
] conditions = [
  // After any other word the clause could not be said first, and its link would point the wrong way.
  ?Start = first(?Root);
  main_clause(?Root);
  statement(?Clause);
  sure(?Clause, $likely);
  not opening_may_go_on(?Root, ?Start, ?End);
  not named_only_later(?Root, ?Clause);
]

/// "Aunque llovió, el partido siguió" becomes "Llovió. Pero el partido siguió." So does an opening "mientras que".
Synt<=>Synt concession : links kind contrast
[
  leftside = [
    ?Start { form = Aunque|Si|A|Pese|Mientras }
    opening_clause(?Root, ?Clause, ?Start, ?Opener, ?End, ?words)
  ]
  conditions = [ openers::(?words).link = contrast; ]
  rightside = [ mark_linked(?Clause, ?Start, ?Opener, ?End, ?words) ]
]

/// "Dado que nevó, cerraron el puerto" becomes "Nevó. Por eso, cerraron el puerto."
Synt<=>Synt opening_cause : links kind cause
[
  leftside = [
    ?Start { form = Dado|Debido|Puesto }
    opening_clause(?Root, ?Clause, ?Start, ?Opener, ?End, ?words)
  ]
  rightside = [
    mark_part(?Clause, linked, ?Start, ?End)
    relink(?Clause, ?Opener, so)
  ]
]

/// With no comma, a negation or an infinitive could cover the cause, or be what it explains.
pattern plain_cause(?Root, ?Clause) = [ ?Root ]
  conditions = [
    not negated(?Root);
    // "Esto ocurre porque…" says nothing without its cause.
    ?Root.lemma != ocurrir|suceder|pasar|surgir|producir|explicar|existir|ser;
    not ?Root ~~ ?Inner { VerbForm = Inf  bracketed != yes } ~~ first(?Clause)
      or sure(?Clause, $certain);
    sure(?Clause, $safe)
      or not ?Root ~~ ?Other { upos = VERB|AUX  bracketed != yes } ~~ first(?Clause);
  ]

/// The word before the link may belong to it, however it is tagged: "cerró solo porque no vendía".
pattern narrowed(?Start) = [ ?Word ~ ?Start ]
  conditions = [ ?Word.upos = ADV or ?Word.form in focus_words or ?Word.form = /mente$/; ]

/// "La razón es que" would cover more than the reason, or explain the wrong sentence.
pattern reason_overflows(?Root, ?Clause, ?Start) =
// "Cerró porque llovía, porque no venía nadie"
  [ ?Root ~~ ?Earlier { form = porque } ~~ ?Start ]
// "Cerró, porque llovía, pero volvió"
  or [ ?Start ~~ ?Break { form = pero|";" } ]
// "Cerró, porque llovía, la tienda"
  or [ ?Start ~~ ?Comma { form = "," } ~ ?Next { upos = DET } ]
  conditions = [ not sure(?Clause, $likely); ]

/// The cause may be that of a relative clause: "Vio al hombre que lloraba porque perdió".
pattern may_explain_relative(?Root, ?Clause, ?Start) = [
  ?Root ~~ ?Pronoun { PronType = Rel } ~~ ?Start
] conditions = [ not (?Root _-> ?Clause and sure(?Clause, $safe)); ]

/// The sentence has already said that a reason comes: "Por eso cerró, porque…", "por una razón: porque…".
pattern reason_announced(?Root, ?Start) = [
  ?For { lemma = por } ~ ?That { lemma = eso|ese|ello|él|esto|este } ~~ ?Root
] or [ ?Announced { lemma = razón|motivo|cosa } ~~ ?Start ]
  conditions = [ words(?Announced .. ?Start) <= 3; ]

/// The reason stands after a dash, or "pues" only means "then": "Queda, pues, abierto".
pattern reason_is_aside(?Root, ?Start, ?Opener) = [
  first(?Root) ~~ ?Dash { form = "-"|"—"|"–" } ~ ?Start
] or [ ?Opener ~ ?Comma { form = "," } ~ ?Verb { VerbForm = Fin } ]

/// "Cerró, porque no vendía nada" becomes "Cerró. La razón es que no vendía nada."
Synt<=>Synt cause : links kind cause
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = porque|pues|que }
    closing_clause(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = cause;
    after_comma(?Clause, ?Start) or plain_cause(?Root, ?Clause) and ?Start.form != puesto;
    not speaks_before(?Root, ?Start);
    not reason_overflows(?Root, ?Clause, ?Start);
    not may_explain_relative(?Root, ?Clause, ?Start);
    not reason_announced(?Root, ?Start);
    not reason_is_aside(?Root, ?Start, ?Opener);
    not narrowed(?Start);
    words(?Clause) >= 5;
  ]
  rightside = [
    mark_part(?Clause, linked, ?Start, last(root_of(?Root)))
    // After bare names, "La razón es que" would have nothing to explain.
    if full_sentence(?Root) [
      relink(?Clause, ?Opener, openers::(?words).says)
    ] else [
      ?Clause opener-> ?Opener
    ]
    raise_link_doubts(?Root, ?Clause, ?Start)
  ]
]

/// "Nevó toda la noche, por lo que cerraron el puerto" becomes "… Por eso, cerraron el puerto."
Synt<=>Synt consequence : links kind consequence
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = que|cual }
    closing_clause(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = consequence;
    // "Protesta por lo que vio, por lo que oyó" is a list.
    not ?Root ~~ ?Twin { form = ?Start.form } ~ ?The { form = lo } ~~ ?Start;
    after_comma(?Clause, ?Start);
    words(first(?Root) .. ?Start) >= 5;
  ]
  rightside = [
    mark_linked(?Clause, ?Start, ?Opener, last(root_of(?Root)), ?words)
    raise_link_doubts(?Root, ?Clause, ?Start)
  ]
]

/// "Abrió la tienda, al tiempo que cerraba el bar" becomes "Abrió la tienda. A la vez, cerraba el bar."
Synt<=>Synt addition : links priority 1 kind clause_coordination
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = que }
    closing_clause(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = addition;
    after_comma(?Clause, ?Start);
  ]
  rightside = [
    mark_linked(?Clause, ?Start, ?Opener, last(root_of(?Root)), ?words)
    raise_link_doubts(?Root, ?Clause, ?Start)
  ]
]

/// "El plan gustó, sin embargo nadie lo votó" becomes "El plan gustó. Sin embargo nadie lo votó."
Synt<=>Synt comma_before_link : links priority -1 kind clause_coordination
[
  leftside = [
    ?Comma { form = "," } ~ ?Start
    ?Start .. ?Last in sentence_links
    closing_clause(?Root, ?Clause, ?Start)
  ]
  conditions = [
    not ?Last ~ ?Link { form = de|que };
    // In "su uso, por tanto, cesó", the subject stands before the link.
    has_subject(?Clause) or sure(?Clause, $likely);
  ]
  rightside = [
    mark_part(?Clause, clauses, ?Start, last(root_of(?Root)))
    raise_link_doubts(?Root, ?Clause, ?Start)
  ]
]

/// What follows the semicolon is tied to what came before.
pattern continues_after_semicolon(?Root, ?Start) = [ ?Start { upos = SCONJ } ]
  or [ ?Start { form = mientras } ]
// "; además de que"
  or [ ?Start { form = además } ~ ?Link { form = de|que } ]
// "; sin perjuicio de", "; lo que"
  or [ ?Start .. ?Last in frame_openers ]
  conditions = [
    ?Start.form != si|cuando|en|para|pero|durante|después|antes|a|por
      and not ?Start .. ?Link in text_links;
  ] or [ opens_with(?Start, ?Opener, ?words) ]
  conditions = [ openers::(?words).link = comment|place|case; ]
// "; en el cual"
  or [ ?Start ~ ?Article { form = lo|el|la|los|las } ~ ?That { form = que|cual|cuales } ]
// "Cerró porque llovía; no venía nadie"
  or [ ?Root ~~ ?Cause { form = porque } ~~ ?Start ]
// "No solo canta; también baila"
  or [ ?Not { lemma = no } ~ ?Only { form = solo|sólo|solamente } ~~ ?Start ]

/// "Ana llegó tarde; el tren se averió" becomes "Ana llegó tarde. El tren se averió." After a colon, semicolons part a list.
Synt<=>Synt semicolon : links priority -1 kind semicolon
[
  leftside = [
    ?Semicolon { form = ";" } ~ ?Start { lemma != o|ni|sino|y|que }
    closing_clause(?Root, ?Clause, ?Start)
  ]
  conditions = [
    not first(?Root) ~~ ?Colon { form = ":" } ~~ ?Start;
    not continues_after_semicolon(?Root, ?Start);
    not (?Root conj|parataxis-> ?Later and ?Clause ~~ ?Later and not statement(?Later)
      and not imperative_clause(?Later));
  ]
  rightside = [
    mark_part(?Clause, clauses, ?Start, last(root_of(?Root)))
    raise_link_doubts(?Root, ?Clause, ?Start)
  ]
]
