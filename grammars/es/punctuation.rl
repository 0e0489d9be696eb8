// Full stops, capitals and contractions of the new sentences.
grammar punctuation : copy

import "../common/punctuation.rl"
