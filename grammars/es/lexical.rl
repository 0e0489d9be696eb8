grammar lexical : copy
