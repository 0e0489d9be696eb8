// Relative clauses between commas. The relative pronoun gives way to a new mention of its noun.

import "clauses.rl"

/// A statement that a comma and ?Pronoun open.
pattern aside(?Clause, ?Pronoun, ?End) = [ set_off(?Clause, ?Pronoun, ?End) ]
  conditions = [
    statement(?Clause);
    not token(?Pronoun);
    not (?Clause conj-> ?Verb { upos = VERB } and not statement(?Verb));
  ]

/// No other noun stands between a noun and its clause, but for the rest of its name.
pattern nearest(?Noun, ?Pronoun) = [ ?Noun << ?Pronoun ]
  conditions = [
    not (?Noun << ?Other { upos = NOUN|PROPN|PRON|VERB } << ?Pronoun and not ?Noun flat+-> ?Other);
  ]

/// The noun ends a longer noun phrase: "the end of the road", "the terms set by the law".
pattern modifies_noun(?Noun) = [ ?Head nmod-> ?Noun ]
  or [ ?Head acl-> ?Verb _-> ?Noun ]

/// The clause is surely about that noun. The parser must be surer of a noun that is not the nearest, and of "which"
/// after a noun that modifies another. A person is no "which".
pattern describes(?Clause, ?Noun, ?Pronoun) = [ ?Noun acl:relcl-> ?Clause ]
  conditions = [
    sure(?Clause, $plausible) and nearest(?Noun, ?Pronoun) or sure(?Clause, $certain);
    not (?Pronoun.form = which
      and (?Noun flat-> ?Surname or modifies_noun(?Noun) and not sure(?Clause, $safe)));
  ]

/// "which is great", "which means that": a comment on what was said, whichever noun the parser gave it to.
pattern comments(?Clause) = [ ?Head advcl:relcl-> ?Clause ]
  or [ ?Clause { lemma in comments } ]
  conditions = [ not ?Clause aux:pass-> ?Be; ]

/// "She saw the works, which will end in May" becomes "She saw the works. These works will end in May."
Synt<=>Synt relative_subject : relatives kind relative
[
  leftside = [
    ?Pronoun { form = who|which }
    subject_of(?Clause, ?Pronoun)
    aside(?Clause, ?Pronoun, ?End)
    describes(?Clause, ?Noun, ?Pronoun)
  ]
  conditions = [
    ?Pronoun.form = who or not comments(?Clause);
    not disagree(?Clause, ?Noun);
  ]
  rightside = [
    mark_part(?Clause, relative, ?Pronoun, ?End)
    borrow_subject(?Clause, ?Noun)
    ?Clause opener-> ?Pronoun
  ]
]

/// "I read the letter, which Ann wrote in May" becomes "I read the letter. Ann wrote this letter in May."
Synt<=>Synt relative_object : relatives kind relative
[
  leftside = [
    ?Clause obj-> ?Pronoun { form = which|whom|who }
    aside(?Clause, ?Pronoun, ?End)
    describes(?Clause, ?Noun, ?Pronoun)
  ]
  conditions = [
    sure(?Pronoun, $safe);
    not comments(?Clause);
    not ?Clause conj|ccomp|iobj-> ?Other;
    not (?Clause _+-> ?Stranded { upos = ADP } and label(?Stranded) = obl);
  ]
  rightside = [
    mark_part(?Clause, relative, ?Pronoun, ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
  ]
]

/// "He went to Rome, where he met the pope" becomes "He went to Rome. There, he met the pope."
Synt<=>Synt relative_of_place : relatives kind relative
[
  leftside = [
    ?Clause _-> ?Where { form = where }
    aside(?Clause, ?Where, ?End)
  ]
  conditions = [
    ?End.form = ".";
    not ?Clause expl-> ?There;
    describes(?Clause, ?Noun, ?Where) or ?Place { upos = PROPN } ~ ?Comma ~ ?Where;
  ]
  rightside = [
    mark_part(?Clause, relative, ?Where, ?End)
    relink(?Clause, ?Where, there)
  ]
]

/// "It rained all week, which delayed the works" becomes "It rained all week. This delayed the works."
/// An adjective that the parser gave to a noun may be about either, and stays.
Synt<=>Synt relative_of_clause : relatives kind relative
[
  leftside = [
    ?Pronoun { form = which }
    subject_of(?Clause, ?Pronoun)
    aside(?Clause, ?Pronoun, ?End)
  ]
  conditions = [
    comments(?Clause);
    ?Clause.upos != ADJ or label(?Clause) = advcl:relcl;
    ?End.form = ".";
    not (finite(?Clause, ?Verb)
      and (?Verb.form = are|were or ?Verb.Tense = Pres and ?Verb.form != /s$/));
  ]
  rightside = [
    mark_part(?Clause, relative, ?Pronoun, ?End)
    relink(?Clause, ?Pronoun, this)
  ]
]
