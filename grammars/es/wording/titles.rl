// Nothing is reworded inside the title of a law, the name of a plan or a body, the words of an acronym or a button's label.
// This takes back whatever an earlier stage did there.
import "words.rl"

const $legal_act = Ley|Decreto|Decreto-ley|Decreto-Ley|Orden|Reglamento|Directiva|Resolución|
  Convenio|Código|Estatuto

const $plan_or_body = Plan|Programa|Estrategia|Fondo|Registro|Comisión|Comité|Consejo|Instituto|
  Agencia|Oficina|Dirección|Servicio

/// ?Word is in a title that has a number and a date, and runs to the next comma:
/// "Ley 5/2031, de 2 de mayo, de utilización de montes", "Orden 7/2031, de 3 de junio, por la que se modifica el plan".
pattern in_title(?Word) = [ ?Act { form = $legal_act } << ?Word ]
  conditions = [
    text(?Act .. ?Word) = /^[^,;]{0,70}\d[^,;]{0,50},? de \d\d? de \pL+( de \d{4})?,? (de|del|sobre|por (el|la) (que|cual)|para|relativ[oa]|regulador|\p{Lu})[^,;]*$/;
  ]
// One with neither ends at a verb, as does the name of a plan or a body: "Ley de utilización de montes".
  or [ ?Act { form = $legal_act|$plan_or_body } << ?Word ]
  conditions = [
    words(?Act .. ?Word) <= 9;
    text(?Act .. ?Word) = /^\S+ (\p{Lu}\S+ |[\d.\/]+,? )*(de|del|sobre|para) [^,;\d]*$/;
    not (?Verb { upos = VERB|AUX } and within(?Verb, ?Act, ?Word));
    ?Word.upos = NOUN|ADJ;
  ]

/// ?Word is in the words that an acronym in brackets stands for: "el impuesto sobre la vivienda (IBI)".
pattern before_acronym(?Word) = [
  ?Word { upos = NOUN|ADJ } << ?Open { form = "(" } ~ ?Acronym { form = /^\p{Lu}{2,}$/ }
] conditions = [
  words(?Word .. ?Open) <= 5;
  not (?End { upos = VERB|AUX|PUNCT } and ?Word << ?End << ?Open);
]

/// A capital marks ?Verb as the start of a button's label.
pattern opens_label(?Verb) = [
  ?Before { upos != PUNCT } ~ ?Verb { form = /^\p{Lu}\p{Ll}+[aei]r$/ }
]

/// ?Word is the rest of such a label: "pulse Guardar y continuar", "elija Añadir domicilio".
pattern in_label(?Word) = [
  ?Verb ~ ?And { upos = CCONJ } ~ ?Word { VerbForm = Inf }
  opens_label(?Verb)
] or [
  ?Verb ~ ?Word { upos = NOUN }
  opens_label(?Verb)
]

Synt<=>Synt refuse_in_title : refusal
[
  leftside = [ changed(?Word) ]
  conditions = [ in_title(?Word) or before_acronym(?Word) or in_label(?Word); ]
  rightside = [ refuse ]
]
