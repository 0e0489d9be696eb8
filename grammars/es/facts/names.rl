// Names, addresses and links. Capitals tell a name better than a tag does.
grammar names : copy

import "shared.rl"

/// "https://www.ejemplo.es/" and "ejemplo.es" are one link.
Synt<=>Synt link priority 2
[
  leftside = [
    ?Link {
      form = /(?i)^(https?:\/\/|www\.)\S|^[\pL\d.-]{2,}\.(com|org|net|gov|gob|edu|eu|es|eus|cat|gal|info|int|ar|uy|mx)(\/|$)/
    }
  ]
  rightside = [
    state(?Link, position(?Link), link,
      replace(lower(?Link.form), /^(https?:\/\/)?(www\.)?|\/$/, ""))
  ]
]

Synt<=>Synt email priority 3
[
  leftside = [ ?Address { form = /.@.+\../ } ]
  rightside = [ state(?Address, position(?Address), address, ?Address.form) ]
]

/// Each word of a name is a fact, so that a name may be shortened once it has been given whole.
Synt<=>Synt name
[
  leftside = [
    ?Word { form = /^\p{Lu}\pL/  fact != /./  own != /./  counted != yes  upos = PROPN|NOUN|ADJ|X }
  ]
  conditions = [
    not lower(?Word.form) in titles;
    not lower(?Word.form) in month_numbers;
    // "Organización Mundial de la Salud (OMS)" may lose its acronym.
    not ?Word.defines and not ?Word.expansion;
    not (?Word.form = /^\p{Lu}+$/ and ?Open { form = "(" } ~ ?Word ~ ?Comma { form = "," });
    not capital_by_place(?Word) or ?Word.upos = PROPN and not common_word(?Word);
  ]
  rightside = [
    ?Word { anywhere = yes }
    if ?Street { lemma in streets } ~ ?Word [
      state(?Word, position(?Word), address, replace(?Word.form, /[\d-]+$|$/, ""))
    ] else [
      state(?Word, position(?Word), name, replace(?Word.form, /[\d-]+$|$/, ""))
    ]
  ]
]

/// A word that would have a capital anyway: it opens a sentence or a quotation, or is all capitals.
pattern capital_by_place(?Word) = [ ?Word ]
  conditions = [ not ?Before { form = /[\pL\d,(]$/ } ~ ?Word; ]
  or [ ?Word { form = /^\p{Lu}{4,}$/ } ]
  or [ ?Word { form = /^\p{Lu}+$/ } ~ ?Next { form = /^\p{Lu}{2,}$/ } ]

pattern common_word(?Word) = [
  ?Word
  ?form <- lower(?Word.form)
] conditions = [ lemma_of(?form, NOUN) or lemma_of(?form, ADJ) or lemma_of(?form, VERB); ]

stage other_names

/// "UE" and "Unión Europea" vouch for each other.
Synt<=>Synt known_acronym
[
  leftside = [ ?First .. ?Last in other_names as ?key ]
  rightside = [ imply(?Last, other_names::(?key)) ]
]

/// "el gobierno francés" vouches for "Francia".
Synt<=>Synt place_adjective
[
  leftside = [ ?Word .. ?Word in places by form|lemma as ?key ]
  rightside = [ imply(?Word, places::(?key)) ]
]
