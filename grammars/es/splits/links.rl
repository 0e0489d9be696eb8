// Clauses tied by "pero", "aunque", "porque" and their kin, by a semicolon, or to a quotation.
// The link between the two ideas stays, in plain words.

import "clauses.rl"
import "coordination.rl"

/// A statement that follows the main clause to the end of the sentence, under no condition that holds for both.
pattern follows(?Root, ?Clause, ?Start) = [
  ?Root advcl|conj|parataxis-> ?Clause
  begins(?Clause, ?Start)
] conditions = [
  main_clause(?Root);
  statement(?Clause);
  ?Root << ?Clause;
  sure(?Clause, 50);
  not (?Root conj-> ?Earlier and ?Earlier << ?Clause and label(?Clause) = conj);
  not (?Root conj-> ?Later and ?Clause << ?Later and label(?Clause) != conj);
  not (?Root _+-> ?If { lemma in conditions } and ?If << ?Root);
  not ?Root mark-> ?That;
]

/// "Llovió, pero el partido siguió" becomes "Llovió. Pero el partido siguió." So does a closing "aunque".
Synt<=>Synt contrast : links kind contrast
[
  leftside = [
    follows(?Root, ?Clause, ?Start)
    opens_with(?Start, ?Opener, ?words)
  ]
  conditions = [
    openers::(?words).link = contrast;
    ?words = pero or after_comma(?Clause, ?Start);
    not ?Opener ~ ?That { form = que };
    not reports_before(?Root, ?Start) or reporting(?Clause);
    words(?Clause) >= 4;
  ]
  rightside = [
    ?Clause { split = contrast  connective = openers::(?words).says
      start-> ?Start
      opener-> ?Opener
      end-> last(?Root)
    }
  ]
]

/// AnCora makes "mientras que" the root of the two clauses that it compares.
Synt<=>Synt comparison : links kind contrast
[
  leftside = [
    ?Comma { form = "," } ~ ?While { form = mientras
      parataxis-> ?First
      parataxis-> ?Second
    } ~ ?That { form = que }
  ]
  conditions = [
    root(?While);
    ?First << ?While and ?While << ?Second;
    statement(?First) and statement(?Second);
    not (?While _-> ?Other { upos != PUNCT } and ?Other != ?First|?Second|?That);
    not reports_before(?First, ?While) or reporting(?Second);
    not (?First _+-> ?If { lemma in conditions } and ?If << ?First);
  ]
  rightside = [
    detach ?First
    attach ?Second to ?First as advcl
    attach ?While to ?Second as mark
    each [ leftside = [ ?While punct-> ?Mark ]  rightside = [ attach ?Mark to ?First as punct ] ]
    each [ leftside = [ ?While punct-> ?Comma ]  rightside = [ attach ?Comma to ?First as punct ] ]
    ?Second { split = contrast  connective = meanwhile
      start-> ?While
      opener-> ?That
      end-> last(?While)
    }
  ]
]

/// "Aunque llovió, el partido siguió" becomes "Llovió. Pero el partido siguió."
Synt<=>Synt concession : links kind contrast
[
  leftside = [
    ?Root advcl-> ?Clause
    begins(?Clause, ?Start)
    opens_with(?Start, ?Opener, ?words)
    closed_by(?Clause, ?End)
  ]
  conditions = [
    openers::(?words).concedes;
    ?Start = first(?Root);
    main_clause(?Root) and statement(?Clause);
    sure(?Clause, 70);
    has_subject(?Clause) or impersonal(?Clause) or not has_subject(?Root);
  ]
  rightside = [
    ?Clause { split = contrast  connective = but
      start-> ?Start
      opener-> ?Opener
      end-> ?End
    }
  ]
]

/// "Cerró, porque no vendía" becomes "Cerró. La razón es que no vendía." A negation or a modal could cover the cause.
Synt<=>Synt cause : links kind cause
[
  leftside = [
    follows(?Root, ?Clause, ?Start)
    opens_with(?Start, ?Opener, ?words)
  ]
  conditions = [
    openers::(?words).link = cause;
    after_comma(?Clause, ?Start) or not negated(?Root) and not ?Root
      xcomp|advcl|acl-> ?Inner { VerbForm = Inf } and sure(?Clause, 80);
    not reports_before(?Root, ?Start);
    not ?Root _+-> ?Only { lemma = solo|sólo|sino|solamente };
    not (?Word { upos = ADV|CCONJ } ~ ?Start);
    words(?Clause) >= 5;
  ]
  rightside = [
    ?Clause { split = cause  connective = reason
      start-> ?Start
      opener-> ?Opener
      end-> last(?Root)
    }
  ]
]

/// "Nevó, por lo que cerraron el puerto" becomes "Nevó. Por eso, cerraron el puerto."
Synt<=>Synt consequence : links kind consequence
[
  leftside = [
    follows(?Root, ?Clause, ?Start)
    opens_with(?Start, ?Opener, ?words)
  ]
  conditions = [
    openers::(?words).link = consequence;
    after_comma(?Clause, ?Start);
    not reports_before(?Root, ?Start) or reporting(?Clause);
  ]
  rightside = [
    ?Clause { split = consequence  connective = openers::(?words).says
      start-> ?Start
      opener-> ?Opener
      end-> last(?Root)
    }
  ]
]

/// "Ana llegó tarde; el tren se averió" becomes "Ana llegó tarde. El tren se averió."
Synt<=>Synt semicolon : links priority -1 kind semicolon
[
  leftside = [
    follows(?Root, ?Clause, ?Start)
    ?Semicolon { form = ";" } ~ ?Start
  ]
  conditions = [
    not ?Clause mark-> ?That;
    not ?Start.lemma = o|u|ni|sino|y|e|que;
    not opens_with(?Start, ?Opener, ?words);
    not reports_before(?Root, ?Start);
    not (?Root _+-> ?Colon { form = ":" } and ?Colon << ?Start);
    not (?Root conj|parataxis-> ?Later and ?Clause << ?Later and not statement(?Later));
  ]
  rightside = [ ?Clause { split = semicolon  start-> ?Start  end-> last(?Root) } ]
]

/// `"Es tarde", dijo Ana.` becomes `Ana dijo: "Es tarde".`
Synt<=>Synt quote_before_verb : quotes kind quote
[
  leftside = [
    ?Open { opens = quote  pair-> ?Close }
    ?Close ~ ?Comma { form = "," }
    ?Comma << ?Verb { lemma in speech_verbs }
  ]
  conditions = [
    sentence_of(?Verb, ?Root) and first(?Root) = ?Open;
    statement(?Verb);
    not (?Comma << ?Word and ?Word << ?Verb and not (?Verb _-> ?Word and ?Word.upos = AUX|PRON));
    not (?Verb << ?Word and sentence_of(?Word, ?Root) and ?Root _*-> ?Verb
      and not tells_of_speech(?Verb, ?Word));
    not ?Verb ccomp|obj|xcomp-> ?Said { quoted != yes  upos != PRON|PROPN|NOUN };
  ]
  rightside = [ ?Verb { split = quote  quotation-> ?Open } ]
]

/// A word after a speech verb says who spoke, where or when, or ends the sentence.
pattern tells_of_speech(?Verb, ?Word) = [
  ?Word { form = "." }
  ?Verb
] or [ ?Verb _+-> ?Word { VerbForm != Fin|Ger  quoted != yes  form != ","|":"|";" } ]
  or [
    ?Verb nsubj-> ?Speaker { appos-> ?Title }
    ?Word { form = "," }
  ] conditions = [ after_comma(?Title, ?Start) and ?Word ~ ?Start; ]
