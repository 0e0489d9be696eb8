// On request, what stands in brackets or between dashes is dropped.
import "words.rl"

/// "Barranquilla (Colombia)" becomes "Barranquilla". A list's "(a)" and the "(s)" of "niño(s)" stay.
Synt<=>Synt drop_parenthesis : parentheses priority 3 kind parenthesis
[
  leftside = [ ?Before { SpaceAfter != No } ~ ?Open { opens = bracket|dash  pair-> ?Close } ]
  conditions = [
    free(?Open);
    ?Before.upos != ADP|SCONJ|CCONJ|DET;
    ?Before.form != ",";
    // "—dijo Ana—" says whose words these are.
    not ?Open { opens = dash } ~ ?Verb { upos = VERB|AUX|PRON };
    not ?Open ~ ?Letter { form = /^[a-z]$/ } ~ ?Close;
    not (?Open << ?Word << ?Close and (root(?Word) or ?Word.kept));
  ]
  rightside = [ delete ?Open .. ?Close ]
]
