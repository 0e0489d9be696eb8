// Finds the parts that fixed words or marks set apart. The tree is used only to rule a part out.

grammar find_parts : copy

import "find_adjuncts.rl"
import "find_definitions.rl"

/// The word after the opener, past a comma or a "no".
pattern after_opener(?Opener, ?Next) = [ ?Opener ~ ?Next { form != ","|no } ]
  or [ ?Opener ~ ?Skipped { form = ","|no } ~ ?Next ]

/// What may follow an opener, as `frame_openers` names it.
const $sorts = any|infinitive|participle|noun|phrase|verb|subjunctive|indicative

pattern followed_by(?Opener, ?sort) = [ ?sort <- "any" ]
  or [ ?sort <- "infinitive" ]
  conditions = [ after_opener(?Opener, ?Next) and ?Next.VerbForm = Inf; ]
  or [ ?sort <- "participle" ]
  conditions = [ ?Opener ~ ?Next { VerbForm = Part }; ]
  or [ ?sort <- "noun" ]
  conditions = [
    after_opener(?Opener, ?Next)
      and (?Next.upos = DET|NOUN|PROPN|NUM|ADJ or ?Next.form = lo|aquellos|aquellas);
  ] or [ ?sort <- "phrase" ]
  conditions = [ after_opener(?Opener, ?Next) and (?Next.upos = ADP or ?Next.form = si|cuando); ]
  or [ ?sort <- "verb" ]
  conditions = [ ?Opener ~ ?Next and (?Next.VerbForm = Fin or ?Next.form = se); ]
  or [ ?sort <- "subjunctive" ]
  conditions = [ next_verb(?Opener, ?Verb) and (?Verb.Mood = Sub|Imp or misread(?Verb)); ]
  or [ ?sort <- "indicative" ]
  conditions = [ next_verb(?Opener, ?Verb) and ?Verb.Mood = Ind|Cnd and not misread(?Verb); ]

/// An opener of `frame_openers`, at a place where its reading may stand. One that ends at a comma is no closing part.
Synt<=>Synt find_opener : finding priority 1
[
  leftside = [
    ?Start .. ?Opener in frame_openers as ?words
    ?sort <- $sorts
    ?reading <- frame_openers::(?words).(?sort)
    followed_by(?Opener, ?sort)
    placed(?Start, ?Opener, ?End, ?place)
  ]
  conditions = [
    in_long_sentence(?Start);
    ?place = closing
      or ?place = brackets and readings::(?reading).safe = brackets
      or ?place = bare and readings::(?reading).bare = yes
      or readings::(?reading).from = ?place;
    open_to_frames(?End);
    worth_cutting(?Start, ?End);
    not ?Start.quoted;
    not holds_main_clause(?Start, ?End);
    not inside_title(?Start);
    not opens_relative(?Opener);
    not (?place = closing and resumes_after(?Start, ?Opener));
    not (?place = closing|bare and holds_condition(?Opener, ?reading));
    not (?place = bare and ends_condition(?Start, ?reading));
  ]
  rightside = [
    note_part(?Start, ?End, ?place, ?reading)
    if ?Start != ?Opener [ ?Start { opener-> ?Opener } ]
  ]
]

/// An opening condition that was typed with no comma after it: "Si nota fiebre durante el tratamiento debe llamar al médico".
Synt<=>Synt find_unmarked_condition : finding
[
  leftside = [
    ?Root advcl-> ?Clause mark-> ?Start { form = Si }
    last(?Clause) { upos != PUNCT } ~ ?End { upos != PUNCT }
  ]
  conditions = [
    ?Start = first(?Root);
    open_to_frames(?Start);
    sure(?Clause, $safe);
    worth_cutting(?Start, ?End);
  ]
  rightside = [ note_part(?Start, ?End, inside, case) ]
]
