// Negations, conditions, exceptions, duties and permissions. These facts have no value: they are
// told apart by the words that follow them.
grammar logic : copy

import "shared.rl"

/// A word or phrase of the dictionary. The longest wins, so "si bien" is no condition.
Synt<=>Synt marker
[
  leftside = [ ?First .. ?Last in markers by form|lemma as ?key ]
  // "el poder" and "un deber" are no verbs.
  conditions = [ not (?First.upos = NOUN|PROPN and ?key = poder|deber); ]
  rightside = [
    only one marker per ?Last
    if markers::(?key).kind [ ?Last { fact = markers::(?key).kind  from = position(?First) } ]
    if markers::(?key).implies [ imply(?Last, markers::(?key).implies) ]
    if markers::(?key).excludes [ ?Last { excludes = markers::(?key).excludes } ]
    if markers::(?key).kind = condition|exception [ ?Last { brings = yes } ]
    if markers::(?key).hints [ ?Last { hints = markers::(?key).hints } ]
    if markers::(?key).kind [
      ?First { grammatical = yes }
      ?Last { grammatical = yes }
    ]
  ]
]

stage context

/// Makes a fact optional: it still answers for one of the other text.
action weaken(?Word, ?kinds) = [
  unset ?Word.fact
  ?Word { hints = ?kinds }
]

/// "No puede fumar" and "no debe fumar" forbid alike, and the negation is the fact.
Synt<=>Synt negated_modal
[
  leftside = [
    ?Modal { fact = duty|permission }
    negated(?Modal)
  ]
  rightside = [
    unset ?Modal.fact, ?Modal.excludes
    imply(?Modal, "duty permission")
  ]
]

pattern negated(?Modal) = [ ?Not { fact = negation } << ?Modal ]
  conditions = [
    sub(?Modal.from, position(?Not)) <= 3;
    not (?Not << ?Word { upos = VERB|PUNCT  grammatical != yes } << ?Modal);
  ]

/// "Deberá hacerlo por escrito" repeats the duty of the sentence that it was split from.
Synt<=>Synt repeated_modal
[
  leftside = [ ?Modal { fact = duty|permission } ~ ?Do { form = hacer } ~ ?It { form = lo } ]
  rightside = [ ?Modal { brings = yes } ]
]

/// The "nada" of "no tome nada" repeats the "no".
Synt<=>Synt negative_concord
[
  leftside = [
    ?Not { fact = negation } << ?Second { fact = negation  upos != VERB|ADJ  form != no|sin|ni }
  ]
  rightside = [
    unset ?Second.fact
    imply(?Second, negation)
  ]
]

/// "Pregunte si puede ir" sets no condition.
Synt<=>Synt indirect_question
[
  leftside = [ ?Verb { lemma in asking_verbs } ~ ?If { form = si  fact = condition } ]
  rightside = [ weaken(?If, condition) ]
]

/// "Cuando lo pida" is a condition, and "cuando lo pidió" is not.
Synt<=>Synt when_with_subjunctive
[
  leftside = [ ?When { form = /^[Cc]uando$/  fact != /./ } << ?Verb { Mood = Sub } ]
  conditions = [ not ?When << ?Earlier { VerbForm = Fin } << ?Verb; ]
  rightside = [ ?When { fact = condition  brings = yes  from = position(?When) } ]
]

/// "todos los días menos el lunes", but not "menos dinero".
Synt<=>Synt all_but
[
  leftside = [
    ?But { form = /^[Mm]enos$/  grammatical != yes }
      ~ ?Next { form = el|la|los|las|en|si|cuando|para|a|con }
  ]
  conditions = [ not ?Before { form = el|lo|o|a } ~ ?But; ]
  rightside = [
    ?But { fact = exception  brings = yes  from = position(?But)  hints = negation }
    imply(?But, condition)
  ]
]

/// An order, and the future of a law, may stand for a duty: "firme aquí", "el alumno firmará". They leave no choice.
Synt<=>Synt order
[
  leftside = [ ?Verb { upos = VERB|AUX  grammatical != yes } ]
  conditions = [ ?Verb.Mood = Imp|Sub or ?Verb.Tense = Fut or position(?Verb) = 1; ]
  rightside = [
    imply(?Verb, duty)
    if ?Verb.Tense = Fut or position(?Verb) = 1 [ ?Verb { excludes = permission } ]
  ]
]

/// "ilegal" may stand for "no legal".
Synt<=>Synt negative_prefix
[
  leftside = [ ?Word { upos = ADJ  hints != /./  lemma = /^(in|im|ir|il|des)/ } ]
  conditions = [
    lemma_of(replace(?Word.lemma, /^(in|im|des|i)/, ""), ADJ);
    not ?Word.lemma in markers;
  ]
  rightside = [ ?Word { hints = negation } ]
]

stage terms

/// Sentences are aligned by the stems of their content words, so "solicitar" meets "solicitud".
Synt<=>Synt term
[
  leftside = [
    ?Word { upos = NOUN|PROPN|VERB|ADJ|ADV|NUM  grammatical != yes }
    ?lemma <- lower(?Word.lemma ?? ?Word.form)
  ]
  conditions = [ not ?lemma in empty_words; ]
  rightside = [
    ?Word {
      term = ?Word.number
        ?? replace(plain_terms::(?lemma) ?? ?lemma,
          /^(\d.*|.{3,5}?)(?:[aei]r|[aeo]s?|ad[oa]s?|ación)$|^(.{1,5}).*$/, "$1$2")
    }
  ]
]

/// What a marker applies to ends with its clause. After a colon it goes on into the items of a list.
Synt<=>Synt clause_end
[
  leftside = [ ?Word { form = ","|";"|"."|":"|"("|")"|pero|porque|aunque|si|cuando|salvo|excepto } ]
  rightside = [
    if ?Word.form = ":" [
      ?Word { ends = lead_in }
    ] else [
      ?Word { ends = clause }
    ]
  ]
]
