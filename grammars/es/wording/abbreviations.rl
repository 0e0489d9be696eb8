// Abbreviations, symbols and acronyms are written out.
import "words.rl"

/// What follows ?Short, in the terms of the dictionary's `before`. Inside a name or a title, nothing does.
pattern stands_before(?Short, ?what) = [
  ?Short ~ ?Next { form = /^\p{Lu}/ }
  ?what <- name
] conditions = [ not ?Before { upos != DET|ADP } ~ ?Short; ]
  or [
    ?Short ~ ?Next { form = /^(\d|[IVXL]+$)/ }
    ?what <- number
  ] conditions = [ not ?Name { upos = PROPN } ~ ?Short; ]
  or [
    ?Short ~ ?Next { form in roman_numerals }
    ?what <- century
  ]

/// An abbreviation's capital is kept only where the sentence begins.
pattern written_out(?Short, ?word, ?form) = [
  ?Before ~ ?Short
  ?form <- ?word
] or [ ?form <- cased_like(?word, replace(?Short.form, /^(.).*/, "$1")) ]
  conditions = [ opens_sentence(?Short); ]

/// "el Sr. Ruiz" becomes "el señor Ruiz", and "art. 5" becomes "artículo 5".
Synt<=>Synt abbreviation : abbreviations kind abbreviation
[
  leftside = [
    ?Short { form in abbreviations }
    ?word <- abbreviations::(?Short.form).to
    written_out(?Short, ?word, ?form)
  ]
  conditions = [
    free(?Short);
    ?Short.SpaceAfter != No;
    stands_before(?Short, abbreviations::(?Short.form).before);
  ]
  rightside = [ ?Short { form = ?form  lemma = ?word  upos = NOUN  reworded = yes } ]
]

/// What the one or two words from ?First to ?Last stand for.
pattern stands_for(?First, ?Last, ?words) = [
  ?Last = ?First
  ?words <- set_abbreviations::(?First.form)
] or [
  ?First ~ ?Last
  ?words <- set_abbreviations::(?First.form).(?Last.form)
]

/// The dot may also end a sentence that the analyser has run on: "Vive en EE. UU. Ana no", "peras, etc. 2. Carnes".
pattern may_end_sentence(?Last) = [ ?Last ~ ?Next { form = /^\p{Lu}/ } ]
  or [ ?Last { form = "etc." } ~ ?Item { form = /^\d/ } ]

/// "300 a. C." becomes "300 antes de Cristo". A dot that also ends the sentence stays.
Synt<=>Synt set_abbreviation : abbreviations kind abbreviation
[
  leftside = [
    ?First { form in set_abbreviations }
    stands_for(?First, ?Last, ?words)
    written_out(?First, ?words, ?form)
  ]
  conditions = [
    free(?First);
    not may_end_sentence(?Last);
    // "/etc." ends in the name of a folder.
    not ?Slash { form = "/" } ~ ?First;
  ]
  rightside = [
    ?First { form = ?form  lemma = ?words  reworded = yes }
    each [ leftside = [ ?First ~ ?Last ]  rightside = [ delete word ?Last ] ]
    each [
      leftside = [ ?Root { _*-> ?Last { form = /\.$/ } } ]
      conditions = [
        root(?Root);
        not ?Last ~ ?Next;
      ]
      rightside = [
        ?Stop { form = "."  lemma = "."  upos = PUNCT }
        attach ?Stop to ?Root as punct
        ?Last ~ ?Stop
      ]
    ]
  ]
]

/// The number of the unit after ?Amount: "1 kilo", "2 kilos".
pattern unit_number(?Amount, ?number) = [
  ?Amount { form = 1 }
  ?number <- Sing
] or [
  ?Amount { form != 1 }
  ?number <- Plur
]

/// A formula and a compound unit keep their symbols: "m = 3 kg", "5 mg / día", "40 mg/0,8 ml".
pattern in_formula(?Amount, ?Unit) = [ ?Sign { form = /[=\/]$/ } ~ ?Amount ]
  or [ ?Unit ~ ?Next { form = /^[\/²³23·]$/ } ]

/// A symbol that touches its number may be part of a code: "5km". That of "40€" is not.
pattern glued_unit(?Amount, ?Unit) = [ ?Amount { SpaceAfter = No } ~ ?Unit { form != "€" } ]

/// A dot inside the sentence belongs to the symbol: "(30 km.)".
pattern has_own_dot(?Unit) = [ ?Unit ~ ?Dot { form = "." } ~ ?Next ]

/// The amount is part of a product's name: "DOLORIN 200 mg", "tome Dolorín Forte 200 mg".
pattern names_product(?Amount) = [ ?Name { form = /^\p{Lu}{3}/ } ~ ?Amount ]
  or [ ?Name { form = /^\p{Lu}/ } ~ ?Amount ]
  conditions = [ capitalised(?Name) or ?Name.upos = PROPN|NOUN; ]
// So are the other strengths of a series: "Dolorín 75 mg, 150 mg y 300 mg".
  or [ ?Name { form = /^\p{Lu}/ } << ?Amount ]
  conditions = [
    capitalised(?Name) or ?Name.upos = PROPN;
    text(?Name .. ?Amount) = /^\S+ (\d[\d.,]* mg(,| y| o) )+\d[\d.,]*$/;
  ]

/// "5 km" becomes "5 kilómetros".
Synt<=>Synt unit : abbreviations kind abbreviation
[
  leftside = [
    ?Amount { form = /^\d([\d., –-]*\d)?$/ } ~ ?Unit { form in units }
    unit_number(?Amount, ?number)
  ]
  conditions = [
    free(?Unit);
    not in_formula(?Amount, ?Unit);
    not glued_unit(?Amount, ?Unit);
    not has_own_dot(?Unit);
    not names_product(?Amount);
  ]
  rightside = [
    ?Unit { form = units::(?Unit.form).(?number)  lemma = units::(?Unit.form).Sing  upos = NOUN
      Number = ?number
    }
  ]
]

/// The acronym has the article that its name had, or neither has one. "El ONU" would give "el Organización".
pattern has_article_of_name(?Acronym) = [ ?Article ~ ?Acronym ]
  conditions = [ lower(?Article.form) = ?Acronym.expansion_article; ]
  or [ ?Acronym ]
  conditions = [
    not ?Acronym.expansion_article;
    not ?Before { upos = DET|NOUN|PROPN|ADJ } ~ ?Acronym;
  ]

/// "OMS Europa", "OMS-FAO".
pattern opens_longer_name(?Acronym) = [ ?Acronym ~ ?Next { upos = PROPN|NUM|ADJ } ]
  or [ ?Acronym ~ ?Next { form = "-"|"/" } ]

/// After "la Organización Mundial de la Salud (OMS)", "la OMS" becomes that name.
Synt<=>Synt acronym : abbreviations kind acronym
[
  leftside = [ ?Acronym { expansion = ?name } ]
  conditions = [
    free(?Acronym);
    not ?Acronym.bracketed;
    not ?Acronym.form in everyday_acronyms;
    has_article_of_name(?Acronym);
    not opens_longer_name(?Acronym);
  ]
  rightside = [ ?Acronym { form = ?name  reworded = yes } ]
]
