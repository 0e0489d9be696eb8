// Rewordings that need a rule and not a synonym. Each file holds one family.
grammar lexical : copy

import "wording/numbers.rl"
import "wording/dates.rl"
import "wording/reporting.rl"
import "wording/nationalities.rl"
import "wording/phrases.rl"
import "wording/references.rl"
import "wording/verbs.rl"
import "wording/stock.rl"
import "wording/superlatives.rl"
import "wording/abbreviations.rl"
import "wording/parentheses.rl"
