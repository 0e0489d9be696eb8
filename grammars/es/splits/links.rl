// Clauses tied by "pero", "aunque", "porque" and their kin, or by a semicolon.
// The link between the two ideas stays, in plain words.

import "clauses.rl"

/// A condition stands before the verb, and may hold for all that follows.
pattern conditional(?Clause) = [
  ?Clause _+-> ?If { lemma in conditions }
  ?If << ?Clause
]

/// ?Word follows the report of what someone else says or thinks. What the writer thinks needs no source.
pattern speaks_before(?Root, ?Word) = [
  ?Root _*-> ?Verb
  report(?Verb, ?Said)
  ?Said << ?Word
] conditions = [
  not (finite(?Verb, ?Own) and ?Own.Person = 1 and ?Own.Tense = Pres and statement(?Said)
    and not negated(?Verb));
]

/// A link after a comma opens the last clause, and all before it is plainly stated.
/// Then it does not matter to which verb the parser ties it.
pattern stands_apart(?Root, ?Clause, ?Start) = [
  ?Comma { form = "," } ~ ?Start
  opens_with(?Start, ?Opener, ?words)
] conditions = [
  closed_by(?Clause, last(?Root));
  not first(?Root) << ?Wish { Mood = Sub } << ?Start;
  not first(?Root) << ?If { lemma = si|cuando|porque|pero|aunque } << ?Start;
  not first(?Root) << ?Colon { form = ":" } << ?Start;
]

/// The sentence leans on an earlier one: "Que llovió toda la tarde, pero…". The parser may take "Que" for a subject.
pattern subordinate(?Root) = [ ?Root mark-> ?That ]
  or [ ?That { form = Que } << ?Root ]

/// A statement that follows the main clause to the end of the sentence, under no condition that holds for both.
pattern follows(?Root, ?Clause, ?Start) = [
  ?Head advcl|conj|parataxis|acl-> ?Clause
  begins(?Clause, ?Start)
  sentence_of(?Head, ?Root)
  ?Root << ?Start
] conditions = [
  main_clause(?Root);
  statement(?Clause);
  ?Head = ?Root and label(?Clause) != acl and sure(?Clause, 50)
    or stands_apart(?Root, ?Clause, ?Start);
  not conditional(?Root);
  not subordinate(?Root);
  not speaks_before(?Root, ?Start) or ?Head = ?Root and (reporting(?Clause) or sure(?Clause, 88));
]

action mark_linked(?Clause, ?Start, ?Opener, ?End, ?words) = [
  mark_part(?Clause, linked, ?Start, ?End)
  relink(?Clause, ?Opener, openers::(?words).says)
]

/// "Llovió, pero el partido siguió" becomes "Llovió. Pero el partido siguió." So does a closing "aunque".
Synt<=>Synt contrast : links kind contrast
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = pero|aunque|bien|que }
    follows(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = contrast;
    ?words = pero
      or after_comma(?Clause, ?Start)
      or sure(?Clause, 75) and words(first(?Root) .. ?Start) >= 7;
    not ?Opener ~ ?That { form = que };
    not (?Clause mark|cc-> ?Link { form = que|porque|y } and ?Opener << ?Link << ?Clause);
    words(?Start .. last(?Root)) >= 4;
    not first(?Root) << ?Semicolon { form = ";" } << ?Clause or ?Semicolon { form = ";" } ~ ?Start;
  ]
  rightside = [ mark_linked(?Clause, ?Start, ?Opener, last(?Root), ?words) ]
]

/// AnCora makes "mientras que" the root of the two clauses that it compares. The first becomes the root.
Synt<=>Synt comparison : links kind contrast
[
  leftside = [
    ?While { form = mientras
      parataxis-> ?First
      parataxis-> ?Second
    } ~ ?That { form = que }
    ?First << ?While << ?Second
  ]
  conditions = [
    statement(?First);
    statement(?Second);
    not reports_before(?First, ?While) or reporting(?Second);
    not conditional(?First);
  ]
  rightside = [
    detach ?First
    each [
      leftside = [ ?While ?label-> ?Other ]
      rightside = [ attach ?Other to ?First as ?label ]
    ]
    attach ?Second to ?First as advcl
    attach ?While to ?Second as mark
    mark_linked(?Second, ?While, ?That, last(?While), "mientras que")
  ]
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
  sure(?Clause, 60);
  not ?End ~ ?Or { upos = CCONJ };
  has_subject(?Root) or not ?Start << ?Comma { form = "," } << ?End;
  not ?End ~ ?Root ~ ?Comma { form = "," };
  has_subject(?Clause) or impersonal(?Clause) or not has_subject(?Root);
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
    not ?Root << ?Inner { VerbForm = Inf } << first(?Clause) or sure(?Clause, 85);
    sure(?Clause, 68) or not ?Root << ?Other { upos = VERB|AUX } << first(?Clause);
  ]

/// The word before the link may belong to it, however it is tagged: "cerró solo porque no vendía".
pattern narrowed(?Start) = [ ?Word ~ ?Start ]
  conditions = [ ?Word.upos = ADV or ?Word.form in focus_words or ?Word.form = /mente$/; ]

/// "Cerró, porque no vendía nada" becomes "Cerró. La razón es que no vendía nada."
Synt<=>Synt cause : links kind cause
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = porque|pues|que }
    follows(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = cause;
    after_comma(?Clause, ?Start) or plain_cause(?Root, ?Clause);
    not speaks_before(?Root, ?Start);
    // A second cause explains the same thing as the first, and "pero" or a list would fall inside the reason.
    not ?Root << ?Earlier { form = porque } << ?Start;
    not ?Start << ?Break { form = pero|";" };
    sure(?Clause, 55) or not ?Start << ?Comma { form = "," } ~ ?Next { upos = DET };
    ?Root _-> ?Clause and sure(?Clause, 75) or not ?Root << ?Pronoun { PronType = Rel } << ?Start;
    not (?For { lemma = por } ~ ?That { lemma = eso|ese|ello|él|esto|este } << ?Root);
    not first(?Root) << ?Dash { form = "-"|"—"|"–" } ~ ?Start;
    not ?Opener ~ ?Comma { form = "," } ~ ?Verb { VerbForm = Fin };
    not narrowed(?Start);
    not (?Announced { lemma = razón|motivo|cosa } << ?Start and words(?Announced .. ?Start) <= 3);
    words(?Clause) >= 5;
    // With no comma, "puesto" may be the noun.
    ?Start.form != puesto or after_comma(?Clause, ?Start);
  ]
  rightside = [ mark_linked(?Clause, ?Start, ?Opener, last(?Root), ?words) ]
]

/// "Nevó toda la noche, por lo que cerraron el puerto" becomes "… Por eso, cerraron el puerto."
Synt<=>Synt consequence : links kind consequence
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = que|cual }
    follows(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = consequence;
    // "Protesta por lo que vio, por lo que oyó" is a list.
    not ?Root << ?Twin { form = ?Start.form } ~ ?The { form = lo } << ?Start;
    after_comma(?Clause, ?Start);
    words(first(?Root) .. ?Start) >= 5;
  ]
  rightside = [ mark_linked(?Clause, ?Start, ?Opener, last(?Root), ?words) ]
]

/// "Abrió la tienda, al tiempo que cerraba el bar" becomes "Abrió la tienda. A la vez, cerraba el bar."
Synt<=>Synt addition : links kind clause_coordination
[
  leftside = [
    opens_with(?Start, ?Opener, ?words)
    ?Opener { form = que }
    follows(?Root, ?Clause, ?Start)
  ]
  conditions = [
    openers::(?words).link = addition;
    after_comma(?Clause, ?Start);
  ]
  rightside = [ mark_linked(?Clause, ?Start, ?Opener, last(?Root), ?words) ]
]

/// "El plan gustó, sin embargo nadie lo votó" becomes "El plan gustó. Sin embargo nadie lo votó."
Synt<=>Synt comma_before_link : links priority -1 kind clause_coordination
[
  leftside = [
    ?Comma { form = "," } ~ ?Start { form = sin|no|además|por|en }
    run(?Start, ?Last)
    follows(?Root, ?Clause, ?Start)
  ]
  conditions = [
    lower(text(?Start .. ?Last)) in sentence_links;
    not ?Last ~ ?Link { form = de|que };
    // In "su uso, por tanto, cesó", the subject stands before the link.
    has_subject(?Clause) or sure(?Clause, 60);
  ]
  rightside = [ mark_part(?Clause, clauses, ?Start, last(?Root)) ]
]

/// "Ana llegó tarde; el tren se averió" becomes "Ana llegó tarde. El tren se averió." After a colon, semicolons part a list.
Synt<=>Synt semicolon : links priority -1 kind semicolon
[
  leftside = [
    ?Semicolon { form = ";" } ~ ?Start { lemma != o|ni|sino|y|que }
    follows(?Root, ?Clause, ?Start)
  ]
  conditions = [
    not first(?Root) << ?Colon { form = ":" } << ?Start;
    ?Start.upos != SCONJ;
    not ?Start { form = además } ~ ?Link { form = de|que };
    not ?Root << ?Cause { form = porque } << ?Start;
    not ?Start ~ ?Article { form = lo|el|la|los|las } ~ ?That { form = que|cual|cuales };
    not ?Not { lemma = no } ~ ?Only { form = solo|sólo|solamente } << ?Start;
    not (?Root conj|parataxis-> ?Later and ?Clause << ?Later and not statement(?Later));
  ]
  rightside = [ mark_part(?Clause, clauses, ?Start, last(?Root)) ]
]
