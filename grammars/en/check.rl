// Refuses a chosen split that would bend the meaning, and decides how its noun is mentioned again.
grammar check : copy

import "../common/check.rl"
import "splits/mentions.rl"

/// "according to", or a speech verb that is put in with commas or follows what it reports.
pattern names_source(?Word) = [ ?Word { lemma = accord|according|reportedly|allegedly } ]
  or [ ?Head parataxis-> ?Word { lemma in speech_verbs } ]
  or [
    ?Word ccomp-> ?Said
    ?Said << ?Word
  ]

/// "According to the police" or a closing ", Ann said" covers the whole sentence, and would cover only one of two.
/// Who someone is stays true whoever speaks.
Synt<=>Synt keep_attributed : guard
[
  leftside = [
    ?Part { chosen = $cut  split != apposition }
    ?Root = root_of(?Part)
  ]
  conditions = [ ?Root _*-> ?Word and names_source(?Word); ]
  rightside = [ refuse ]
]

/// A chosen part that describes a noun, and not a clause beside the main one.
pattern chosen_description(?Part) = [ ?Part { chosen = $cut  split = relative|apposition } ]

/// A clause that is reported or supposed.
pattern unasserted(?Clause) = [ ?Head ccomp|csubj-> ?Clause ]
  or [
    ?Clause advcl*-> ?Condition
    ?Condition mark-> ?If { lemma = if|unless }
  ]

/// A part of such a clause would become the writer's own claim.
Synt<=>Synt keep_unasserted : guard
[
  leftside = [
    chosen_description(?Part)
    ?Clause _+-> ?Part
  ]
  conditions = [ unasserted(?Clause); ]
  rightside = [ refuse ]
]

/// A caption or a note with no main verb would be left as a fragment.
Synt<=>Synt keep_without_main_verb : guard
[
  leftside = [
    chosen_description(?Part)
    ?Root = root_of(?Part)
  ]
  conditions = [ not main_clause(?Root); ]
  rightside = [ refuse ]
]

/// After the main verb, it is not clear at which comma an aside ends, nor what the words after it belong to.
Synt<=>Synt keep_unclear_end : guard
[
  leftside = [
    ?Part { chosen = middle  end-> ?End }
    ?Root = root_of(?Part)
  ]
  conditions = [ ?Root << ?Part or ?End ~ ?Next { PronType = Rel }; ]
  rightside = [ refuse ]
]

/// A colon or a row of dots makes one thought of what stands on both sides, or hides the end of a sentence.
Synt<=>Synt keep_run_on : guard
[
  leftside = [
    ?Part { chosen = $cut }
    ?Root = root_of(?Part)
    ?Mark { form = /^(:|;|\.\.+|…)$/ }
  ]
  conditions = [
    ?Root _+-> ?Mark;
    ?Mark << ?Part;
  ]
  rightside = [ refuse ]
]

/// In ", the head of the school, last May." the aside ends before the parser says so.
Synt<=>Synt keep_overlong_aside : guard
[
  leftside = [
    chosen_description(?Part)
    ?Part << ?Comma { form = "," } ~ ?Next
  ]
  conditions = [
    leaves_with(?Part, ?Next);
    ?Next.upos = ADP|ADJ|ADV|SCONJ;
  ]
  rightside = [ refuse ]
]

/// In "Ann, 19, who is ill, stays" the comma that closes "19" would be lost.
Synt<=>Synt keep_after_aside : guard
[
  leftside = [
    ?Part { chosen = first  about-> ?Noun  start-> ?Start }
    ?Noun << ?Comma { form = "," } << ?Word << ?Start
  ]
  rightside = [ refuse ]
]
