grammar agree : copy

/// The article follows the gender of a noun that has been replaced.
Synt<=>Synt article
[
  leftside = [ ?Noun { old_gender = Fem  Gender = Masc  det-> ?Article { form = la } } ]
  rightside = [ ?Article { form = el  Gender = Masc } ]
]
