// Says again what the new sentence needs from the old one.
grammar mention : copy

import "../common/mention.rl"
