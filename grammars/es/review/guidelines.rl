// Flags what breaks an easy-read guideline, for `llano review`. It changes nothing. advice.toml words each kind.
// ../flags.rl has the guidelines that the simplifier also applies to its own result.
// Flags of one kind that overlap are one finding, so a rule need only flag each link of a chain.
grammar guidelines : copy

import "sentences.rl"
import "verbs.rl"
import "words.rl"
import "numbers.rl"
import "signs.rl"
