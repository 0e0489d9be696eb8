// Reads numerals, in digits or in letters. The last word of each gets its `number`, and the position that it runs `from`.
grammar numerals : copy

/// "500mg" and "15%" are digits and a suffix. "5-10" also has a low end.
Synt<=>Synt split_digits
[
  leftside = [ ?Word { form = /^[$€]?(\d{1,3}[-–])?\d+([.,]\d+)*(\.?[ºª°]|[^\d.,:-][^\d]*)?$/ } ]
  conditions = [ not list_label(?Word); ]
  rightside = [
    ?Word { digits = replace(?Word.form, /^[$€]?(\d+[-–])?([\d.,]*\d).*$/, "$2") }
    if ?Word.form = /\D$|^[$€]/ [ ?Word { suffix = lower(replace(?Word.form, /[\d.,–-]/, "")) } ]
    if ?Word.form = /^\d+[-–]\d/ [ ?Word { low = replace(?Word.form, /[-–].*/, "") } ]
  ]
]

/// The "2" of "2) Firme aquí" counts nothing.
pattern list_label(?Word) = [ ?Word ~ ?Mark { form = "."|")"|"-" } ]
  conditions = [ position(?Word) = 1; ]

stage read

/// "1.500,50", and "2,5".
Synt<=>Synt decimal_comma
[
  leftside = [ ?Word { digits = /^([1-9]\d{0,2}(\.\d{3})+|\d{1,14})(,\d+)?$/ } ]
  rightside = [
    ?Word { own = add(replace(replace(?Word.digits, /\.|$/, ""), /,(\d+)$|$/, ".${1}0"), 0) }
  ]
]

/// "1,200.50" and "2.5", as in Mexico and the United States.
Synt<=>Synt decimal_point priority 1
[
  leftside = [ ?Word { digits = ?digits } ]
  conditions = [
    ?digits = /^\d+\.(\d\d?|\d{4,})$|^0\.\d+$|^\d+(,\d{3})+(,\d{3}|\.\d+)$|^[1-9]\d*,\d00$/
      or ?digits = /^\d+,\d{3}$/ and (?Word.suffix = "$" or ?Sign { form = "$" } ~ ?Word);
    // "artículo 14.2" is a reference.
    not ?Part { form = /(?i)^(art|apartado|punto|secci)/ } ~ ?Word;
  ]
  rightside = [ ?Word { own = add(replace(?digits, /,|$/, ""), 0) } ]
]

/// "quince", "mil". "Un" counts only before a unit or a larger numeral, which later rules see to.
Synt<=>Synt numeral_word
[
  leftside = [
    ?Word { form = /^\pL/ }
    ?value <- numerals::(lower(?Word.form))
  ]
  // The "ciento" of "por ciento" is a unit.
  conditions = [
    not (?value = 100 and ?Per { form = por } ~ ?Word and ?Before ~ ?Per and counts(?Before));
  ]
  rightside = [ ?Word { own = ?value } ]
]

pattern counts(?Word) = [ ?Word { digits = /./ } ]
  or [ ?Word { form in numerals } ]

/// "siglo XXI", "anexo V".
Synt<=>Synt roman_numeral
[
  leftside = [ ?Before ~ ?Word { form in roman_numerals } ]
  rightside = [ ?Word { own = roman_numerals::(?Word.form) } ]
]

stage join

/// A numeral that continues the one before it: "doscientos cinco", "3 millones", "10 000", "treinta y dos".
Synt<=>Synt continue_numeral priority 1
[
  leftside = [
    ?Word { own = /./ }
    continues(?Previous, ?Word, ?how)
  ]
  rightside = [
    ?Word { joins = ?how  previous-> ?Previous }
    ?Previous { continued = yes }
  ]
]

pattern continues(?Previous, ?Word, ?how) = [
  ?Previous { own = /./ } ~ ?Word { form in multipliers }
  ?how <- "times"
] conditions = [
  not ?Previous.suffix;
  ?Previous.own < ?Word.own or ?Previous.digits;
] or [
  ?Previous { own = /00$/ } ~ ?Word
  ?how <- "plus"
] conditions = [
  not ?Previous.digits;
  ?Word.own < ?Previous.own;
] or [
  ?Previous { own = /^[2-9]0$/  form = /^\pL/ } ~ ?And { form = y }
    ~ ?Word { own = /^[1-9]$/  form = /^\pL/ }
  ?how <- "plus"
] or [
  ?Previous { form = /^\d{1,3}$/  own = /./ } ~ ?Word { digits = /^\d{2,3}$/  low != /./ }
  ?how <- "digits"
]

stage sum repeat 30

Synt<=>Synt start_numeral
[
  leftside = [ ?Word { own = /./  joins != /./  number != /./ } ]
  rightside = [ ?Word { number = ?Word.own  from = position(?Word) } ]
]

/// A multiplier applies to what is smaller than itself: in "dos millones trescientos mil", "mil" applies to 300.
Synt<=>Synt extend_numeral
[
  leftside = [ ?Word { joins = ?how  number != /./  previous-> ?Previous { number = ?sum } } ]
  rightside = [
    ?Word { from = ?Previous.from }
    if ?how = times [
      ?Word { number = add(?sum, mul(mod(?sum, ?Word.own), sub(?Word.own, 1))) }
    ] else if ?how = plus [
      ?Word { number = add(?sum, ?Word.own) }
    ] else [
      ?Word { number = concat(?sum, ?Word.digits) }
    ]
  ]
]

stage finish

/// Only the last word of a numeral keeps its number.
Synt<=>Synt drop_partial_sum
[
  leftside = [ ?Word { continued = yes } ]
  rightside = [ unset ?Word.number ]
]

/// The unit after a numeral, or glued to it, or the sign before it: "15 días", "2 millones de euros", "5mg", "$ 20".
Synt<=>Synt find_unit
[
  leftside = [
    ?Number { number = /./  continued != yes }
    unit_of(?Number, ?Last, ?unit)
  ]
  rightside = [
    only one unit per ?Number
    ?Number { unit = ?unit  to = position(?Last) }
    ?Last { counted = yes }
  ]
]

pattern unit_of(?Number, ?Last, ?unit) = [
  ?Number ~ ?First
  ?First .. ?Last in units by form|lemma as ?unit
] or [
  ?Number ~ ?Link { form = ")"|de|primeros|primeras|últimos|últimas } ~ ?First
  ?First .. ?Last in units by form|lemma as ?unit
] or [
  ?Number ~ ?Last { form = /.\/./ }
  ?unit <- lower(replace(?Last.form, /\/.*/, ""))
] conditions = [ ?unit in units; ]
  or [
    ?Last = ?Number
    ?unit <- replace(?Number.suffix, /\/.*|$/, "")
  ] conditions = [ ?unit in units; ]
  or [
    ?Sign { form = "$"|"€" } ~ ?Number
    ?Last = ?Number
    ?unit <- ?Sign.form
  ]

stage share

/// The first number of "entre 5 y 10 días" or "del 1 al 15 de marzo" is measured as the second is.
Synt<=>Synt share_measure
[
  leftside = [
    ?First { number = /./  unit != /./ }
    range(?First, ?Second)
  ]
  rightside = [
    ?First { shares-> ?Second }
    if ?Second.unit [ ?First { unit = ?Second.unit } ]
  ]
]

const $range_link = y|o|u|a|hasta|"-"|"–"

pattern range(?First, ?Second) = [
  ?First ~ ?Link { form = $range_link } ~ ?Second { number = /./ }
] or [ ?First ~ ?Link { form = $range_link } ~ ?Article { lemma = el } ~ ?Second { number = /./ } ]
