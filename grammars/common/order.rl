// Puts subjects where a plain statement has them.

import "patterns.rl"

/// The last word of an opening phrase, or the comma after it.
pattern ends_opening(?Phrase, ?End) = [ last(?Phrase) ~ ?End { form = "," } ]
  or [ ?End ]
  conditions = [
    ?End = last(?Phrase);
    not ?End ~ ?Comma { form = "," };
  ]

/// "Ana in 1990 left" becomes "in 1990 Ana left".
Synt<=>Synt subject_after_setting : subjects
[
  leftside = [
    ?Verb {
      nsubj-> ?Subject { copied = yes }
      obl|obl:tmod|advcl-> ?Setting
    }
    last(?Subject) ~ first(?Setting) { upos != PUNCT }
    ends_opening(?Setting, ?End)
  ]
  conditions = [ ?Setting << ?Verb; ]
  rightside = [ move ?Subject after word ?End ]
]

/// "said Ana:" becomes "Ana said:". An aside that ended the sentence now needs its second comma.
Synt<=>Synt speaker_first : subjects
[
  leftside = [
    ?Verb { chosen = quote  nsubj-> ?Speaker }
    ?Root = root_of(?Verb)
  ]
  conditions = [ ?Verb << ?Speaker; ]
  rightside = [
    move ?Speaker before ?Root
    each [
      leftside = [
        ?Speaker _+-> ?Aside
        after_comma(?Aside, ?Start)
      ]
      conditions = [
        ?Speaker << ?Start;
        last(?Aside) = last(?Speaker);
        last(?Speaker).form != ",";
      ]
      rightside = [
        ?Comma { form = ","  lemma = ","  upos = PUNCT }
        attach ?Comma to ?Aside as punct
        move ?Comma after ?Aside
      ]
    ]
  ]
]
