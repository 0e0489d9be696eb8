// The guidelines on capitals, punctuation and symbols.
import "words.rl"

/// Too long for an acronym: "IMPORTANTE". Accents show a word too: "TÍTULO".
const $word_in_capitals = /^\p{Lu}{8,}$/|/^\p{Lu}+[ÁÉÍÓÚ]\p{Lu}*$/

/// Two words in capitals, of which one is longer than most acronyms: "LEA ESTO".
Synt<=>Synt words_in_capitals : signs
[
  leftside = [ ?First { form = $in_capitals } ~ ?Last { form = $in_capitals } ]
  conditions = [
    length(?First.form) > 4 or length(?Last.form) > 4 or in_longer_run(?First, ?Last);
  ]
  rightside = [ flag ?First .. ?Last as capitals ]
]

/// "DE LA" in "USO DE LA SALA".
pattern in_longer_run(?First, ?Last) = [ ?Before { form = $in_capitals } ~ ?First ]
  or [ ?Last ~ ?After { form = $in_capitals } ]

/// "IMPORTANTE", "NUNCA".
Synt<=>Synt word_in_capitals : signs
[
  leftside = [ ?Word { form = /^\p{Lu}{2,}$/ } ]
  conditions = [
    ?Word.form = $word_in_capitals or lower(?Word.form) in emphasised_words;
    not is_long_acronym(?Word);
  ]
  rightside = [ flag word ?Word as capitals ]
]

/// "Mercado Común del Sur (MERCOSUR)".
pattern is_long_acronym(?Word) = [ ?Open { opens = bracket } ~ ?Word ~ ?Close { closes = bracket } ]

Synt<=>Synt semicolon : signs
[
  leftside = [ ?Mark { form = ";" } ]
  rightside = [ flag word ?Mark as semicolon ]
]

/// Brackets that hold a word. The guidelines ask for an acronym in brackets, and a letter or a number is a label.
Synt<=>Synt brackets : signs
[
  leftside = [ ?Open { opens = bracket  pair-> ?Close } ]
  conditions = [ text(?Open .. ?Close) = /\p{Ll}{3}/; ]
  rightside = [ flag ?Open .. ?Close as brackets ]
]

Synt<=>Synt etcetera : signs
[
  leftside = [ ?Word { form = /(?i)^etc(\.*|étera)$/ } ]
  rightside = [ flag word ?Word as etcetera ]
]

/// Longer rows of stops are blanks in a form.
Synt<=>Synt ellipsis : signs
[
  leftside = [ ?Mark { form = "…"|"..." } ]
  rightside = [ flag word ?Mark as ellipsis ]
]

const $and_or = /(?i)^(y\/[ouó]|e\/o|o\/y)$/
/// "alumnos/as", "el/la", "tod@s".
const $two_endings = /^\pL{2,}\/-?(a|as|o|os|es|la|las|los|ra|ras|una|ella)$/|/^\pL{3,}@s?$/

Synt<=>Synt and_or : signs
[
  leftside = [ ?Word { form = $and_or } ]
  rightside = [ flag word ?Word as and_or ]
]

Synt<=>Synt split_ending : signs
[
  leftside = [ ?Word { form = $two_endings } ]
  rightside = [ flag word ?Word as split_ending ]
]

/// "tutor(a)", "hijo(s)".
Synt<=>Synt ending_in_brackets : signs
[
  leftside = [
    ?Word { form = /\p{Ll}{2}$/  SpaceAfter = No } ~ ?Open { form = "(" }
      ~ ?Ending { form = a|as|s|es } ~ ?Close { form = ")" }
  ]
  rightside = [ flag ?Word .. ?Close as split_ending ]
]

/// A sign that is read aloud as words. In a name, a path or a note's mark it is not: "Erasmus+", "Pérez & Hijos".
Synt<=>Synt symbol : signs
[
  leftside = [ ?Sign { form = /^[§&#≥≤<>±+=~×÷‰€$]$/|/^[°º][CF]$/ } ]
  conditions = [ stands_for_words(?Sign); ]
  rightside = [ flag word ?Sign as symbol ]
]

/// "≥ 65", "20 €", "agua + sal".
pattern stands_for_words(?Sign) = [ ?Sign { form != "+" } ~ ?Number { form = /^\d/ } ]
  conditions = [ not ?Before { form = /\pL/  SpaceAfter = No } ~ ?Sign; ]
  or [ ?Number { form = /^\d/ } ~ ?Sign { form = /^[‰€$°º]/ } ]
  or [
    ?Left { upos = NOUN|PROPN|NUM|ADJ  SpaceAfter != No } ~ ?Sign { form = "+"|"="|"&" }
      ~ ?Right { upos = NOUN|NUM|ADJ  form = /^[\p{Ll}\d$]/ }
  ] conditions = [ ?Sign.SpaceAfter != No; ]

/// "alta/baja". A unit such as "mg/kg" is an abbreviation.
Synt<=>Synt slash : signs
[
  leftside = [ ?Word { form = /^\pL\p{Ll}{3,}\/\p{Ll}{4,}$/  form != $two_endings } ]
  // The last part of a web address: "ejemplo.es/ sede/ayudas".
  conditions = [ not ?Before { form = /[\/.=?]$/  SpaceAfter = No } ~ ?Word; ]
  rightside = [ flag word ?Word as symbol ]
]
