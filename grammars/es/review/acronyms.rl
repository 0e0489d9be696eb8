// The guideline on acronyms. Capitals alone do not make one: brands, codes and stressed words have them too.
import "numbers.rl"

const $in_capitals = /^\p{Lu}+$/
const $capitalised = /^\p{Lu}\p{Ll}/

/// "IBI", "ONGs". Only its first use is a finding, and none if that one is explained.
Synt<=>Synt acronym : words
[
  leftside = [ ?Word { form = /^[A-Z]{2,6}s?$/ } ]
  conditions = [
    not ?Word.expansion;
    not ?Word.form in everyday_acronyms;
    not ?Word.form = $roman_numeral;
    not lower(?Word.form) in emphasised_words;
    has_explanation(?Word) or used_as_acronym(?Word);
  ]
  rightside = [
    flag word ?Word as acronym
    if has_explanation(?Word) [ ?Word { explained = yes } ]
  ]
]

/// It stands where a noun would, in running text: "el IBI", "una prueba de TSH", "la dirección IP".
pattern used_as_acronym(?Word) = [
  ?Before { upos = DET|ADP|CCONJ|NOUN|PUNCT  form = /^(\p{Ll}+|El|La|Los|Las|Un|Una|,)$/ } ~ ?Word
] conditions = [
  not ?Word ~ ?Next { form = $in_capitals|$capitalised };
  not in_a_code(?Word);
  ?Before.upos = DET or not reads_as_word(?Word);
]

/// "Orden EDU/31/2011", "IL-6".
pattern in_a_code(?Word) = [ ?Word { SpaceAfter = No } ~ ?Next { form = /^[\/\d-]/ } ]

/// A Spanish word, or five letters that can be spoken as one, as a brand's are: "RURAL", "NOVEX".
pattern reads_as_word(?Word) = [
  ?Word { form = /^.{3}/ }
  ?form <- lower(?Word.form)
] conditions = [ lemma_of(?form, NOUN) or lemma_of(?form, ADJ) or lemma_of(?form, VERB); ]
  or [ ?Word { form = /^.{5}/  form != /[^AEIOUs]{3}|^[^AEIOU][^AEIOULRH]/ } ]

pattern has_explanation(?Word) = [ follows_its_name(?Word) ]
  or [ precedes_its_name(?Word) ]
  or [ introduced(?Word) ]
  or [ spelt_out(?Word) ]

/// "el Servicio de Impuestos (IRS)", "(«IRS», en inglés)", "Servicio de Impuestos o IRS".
pattern follows_its_name(?Word) = [ ?Open { opens = bracket|dash } ~ ?Word ]
  or [ ?Open { opens = bracket } ~ ?Quote { opens = quote } ~ ?Word ]
  or [ ?Word { bracketed = yes } ~ ?Close { closes = bracket } ]
  or [ ?Name { upos = PROPN  form != $in_capitals } ~ ?Link { form = o|"," } ~ ?Word ]
  or [ ?Comma { form = "," } ~ ?Link { form = o } ~ ?Word ]

/// "el IRS (Servicio de Impuestos)", "IRS: Servicio de Impuestos", "el IRS es un servicio".
pattern precedes_its_name(?Word) = [ ?Word ~ ?Open { opens = bracket|dash } ]
  or [ ?Word ~ ?Sign { form = ":"|"="|significa } ]
  or [ ?Word ~ ?Is { form = es|son } ~ ?Article { upos = DET } ]

/// "conocido como IRS", "en adelante, el IRS".
pattern introduced(?Word) = [
  ?First .. ?Last in naming_phrases by form|lemma
  ?Last << ?Word
] conditions = [ sub(position(?Word), position(?Last)) <= 3; ]

/// Two words of the sentence, side by side or around "de", start with its first two letters: "la Unión Europea y la UE".
pattern spelt_out(?Word) = [
  ?Word
  ?First { upos = NOUN|PROPN  form != $in_capitals
    flat|amod|nmod-> ?Second { form != $in_capitals }
  }
] conditions = [
  upper(concat(replace(?First.form, /^(.).*/, "$1"), replace(?Second.form, /^(.).*/, "$1"))) = replace(?Word.form,
    /^(..).*/, "$1");
]
