grammar mark : copy

pattern intensifier(?Word) = [ ?Word { form = muy|tan } ]

Synt<=>Synt mark_intensifier kind plain
[
  leftside = [ ?Adjective { upos = ADJ  advmod-> ?Word } ]
  conditions = [ intensifier(?Word); not ?Word.quoted; ?Word.block != heading; ]
  rightside = [ ?Word { mark = yes } ]
]
