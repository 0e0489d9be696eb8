// From deep syntax to ordered words, with one chunk for each sentence. The edge b means "before".

/// Each node is a word.
DSynt<=>Linear word
[
  leftside = [ ?Xl ]
  rightside = [ ?Xr { <=> ?Xl  form = ?Xl.form } ]
]

/// A subject comes before its verb.
DSynt<=>Linear subject
[
  leftside = [ ?Xl { I-> ?Yl } ]
  rightside = [ rc:?Yr { rc:<=> ?Yl  b-> rc:?Xr { rc:<=> ?Xl } } ]
]

/// A verb comes before its object.
DSynt<=>Linear object
[
  leftside = [ ?Xl { II-> ?Yl } ]
  rightside = [ rc:?Xr { rc:<=> ?Xl  b-> rc:?Yr { rc:<=> ?Yl } } ]
]

/// The rule that the Simplext paper describes at its Figure 7: the elided subject is put back.
DSynt<=>Linear copy_subject
[
  leftside = [ ?Xl { ?r-> ?Yl { duplicate_governor = ?subject } } ]
  conditions = [ ?r = COORD; ]
  rightside = [ ?Gov { form = ?subject  b-> rc:?Yr { rc:<=> ?Yl } } ]
]

/// Each verb has a sentence, once what comes before and after it is there.
DSynt<=>Linear sentence
[
  leftside = [ ?Xl { dpos = V } ]
  rightside = [
    rc:?Subject { rc:b-> rc:?Xr { rc:<=> ?Xl  rc:b-> rc:?Object } }
    ?Sentence { type = sentence  ?Subject  ?Xr  ?Object }
    ?Subject ~ ?Xr ~ ?Object
  ]
]
