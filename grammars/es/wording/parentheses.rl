// On request, what stands in brackets is dropped.
import "words.rl"

/// "Barranquilla (Colombia)" becomes "Barranquilla". A list's "(a)" and the "(s)" of "niño(s)" stay.
Synt<=>Synt drop_parenthesis : parentheses priority 3 kind parenthesis
[
  leftside = [ ?Before { SpaceAfter != No } ~ ?Open { opens = bracket  pair-> ?Close } ]
  conditions = [
    free(?Open);
    ?Before.upos != ADP|SCONJ|CCONJ|DET;
    ?Before.form != ",";
    not ?Open ~ ?Letter { form = /^[a-z]$/ } ~ ?Close;
    not (?Open << ?Word << ?Close and (root(?Word) or ?Word.kept));
  ]
  rightside = [ delete ?Open .. ?Close ]
]
