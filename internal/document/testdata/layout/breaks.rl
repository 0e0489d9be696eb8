grammar breaks : copy

Synt<=>Synt new_line kind line
[
  leftside = [ ?Word { form = porque|Luego } ]
  rightside = [ ?Word { LineBefore = Yes } ]
]

Synt<=>Synt new_paragraph kind paragraph
[
  leftside = [ ?Verb { advmod-> ?Word { form = Además } } ]
  conditions = [ root(?Verb); ]
  rightside = [ ?Verb { Starts = paragraph } ]
]
