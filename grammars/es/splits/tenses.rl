// The tense for a participle or an apposition, which has none. Where no pattern gives one, it is not split.

import "nouns.rl"

/// The sentence tells of the present or of today's news, and not of history.
pattern current(?Root) = [ main_tense(?Root, Pres) ]
  or [ main_tense(?Root, Fut) ]
  or [
    ?Root
      _+-> ?Day {
        form = hoy|ayer|anoche|anteayer|lunes|martes|miércoles|jueves|viernes|sábado|domingo
      }
  ] or [ ?Root ccomp|obj|advcl+-> ?Said ]
  conditions = [
    finite(?Said, ?Verb) and ?Verb.Tense = Pres|Fut and ?Verb.lemma != hacer;
    not main_tense(?Root, Imp);
    not ?Root _+-> ?Year { form = $year };
  ] or [ reporting(?Root) ]
  conditions = [
    not ?Root _+-> ?Year { form = /^1([0-8][0-9]|9[0-6])[0-9]/ };
    not main_tense(?Root, Imp);
    // News does not open with its own date.
    not (?Root obl-> ?When _*-> ?Number { form = /^([0-3]?[0-9]|(19|20)[0-9][0-9])$/ }
      and ?Number ~~ ?Root);
  ]

/// The tense of a state that holds at the time of its sentence: "es", or "era".
pattern state_tense(?Word, ?tense) = [
  ?Root = root_of(?Word)
  ?tense <- "Pres"
] conditions = [ current(?Root); ]
  or [
    ?Root = root_of(?Word)
    ?tense <- "Imp"
  ] conditions = [ not current(?Root); ]

/// Who does what a participle says: a name, a person or a body, after "por".
pattern agent_of(?Participle, ?Agent) = [ ?Participle _-> ?Agent { case-> ?By { lemma = por } } ]
  conditions = [ acts(?Agent); ]

/// A year, a day gone by, a single author or a verb such as "nacer" shows that an event happened once.
/// "Celebrada el 1 de enero" may be a custom.
pattern one_time(?Participle) = [
  ?Participle _+-> ?When { lemma = /^(ayer|hoy|anoche|pasado|hacer|siglo|[0-9]{3,4})$/ }
] or [ agent_of(?Participle, ?Agent) ]
  conditions = [ number_of(?Agent, Sing); ]
  or [ ?Participle ]
  conditions = [ participles::(lemma_of(?Participle.form, VERB)).voice = intransitive; ]

/// An event is past if it has a date or an author, or if its sentence is past, and nothing points ahead.
pattern past_event(?Participle) = [ ?Participle ]
  conditions = [
    dated(?Participle) or agent_of(?Participle, ?Agent) or main_tense(?Participle, Past);
    not main_tense(?Participle, Fut)
      or ?Participle _+-> ?Gone { lemma = /^(ayer|pasado|1[0-9]{3}|20[01][0-9])$/ };
    not main_tense(?Participle, Pres) or one_time(?Participle);
    not ?Participle _+-> ?Coming { lemma = próximo|mañana|cada|anualmente };
  ]

/// A state takes the tense of its sentence, a place or a name lasts, and a habit is known only in the present.
/// "Hoy" in a sentence about the future is still to come.
pattern tense_of(?Participle, ?aspect, ?tense) = [ state_tense(?Participle, ?tense) ]
  conditions = [
    ?aspect = state;
    not dated(?Participle);
  ] or [ ?tense <- "Pres" ]
  conditions = [
    ?aspect = lasting;
    not dated(?Participle);
  ] or [ ?tense <- "Pres" ]
  conditions = [
    ?aspect = habit;
    main_tense(?Participle, Pres);
    not dated(?Participle);
  ] or [ ?tense <- "Past" ]
  conditions = [
    ?aspect = event;
    past_event(?Participle);
  ] or [
    ?tense <- "Pres"
    ?Participle _-> ?Today { form = hoy }
  ] conditions = [
    ?aspect = event;
    main_tense(?Participle, Fut);
  ]
