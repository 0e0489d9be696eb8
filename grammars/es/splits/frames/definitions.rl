// Says the main idea first, and in the next sentence which people or things it is about.

import "doubts.rl"

/// The part is a relative clause in the subjunctive, or its noun stands in one.
pattern is_required(?Start) = [ ?Noun acl|acl:relcl-> ?Relative _*-> ?Start ]
  conditions = [ finite(?Relative, ?Verb) and ?Verb.Mood = Sub|Imp; ]

/// "Pagarán los locales que tengan terraza" becomes "Pagarán ciertos locales. Son los que tengan terraza."
/// After "un", a subjunctive is a requirement: "Debe ser un certificado que lo acredite".
Synt<=>Synt defining_clause : kinds priority -1 kind defining_clause
[
  leftside = [ ?Start { role = definition  defined-> ?Noun } ]
  conditions = [
    not (is_required(?Start) and ?Noun det-> ?Some { lemma = alguno });
    not (is_required(?Start) and number_of(?Noun, Sing)
      and (tells_event(?Start) or ?Start.place = inside));
  ]
  rightside = [
    if is_required(?Start) and indefinite(?Noun) and number_of(?Noun, Sing) [
      ?Start { frame = must_be }
    ] else if is_required(?Start) and indefinite(?Noun) [
      ?Start { frame = which_ones }
    ] else [
      ?Start { frame = which }
    ]
    suggest(?Start, restriction)
  ]
]
