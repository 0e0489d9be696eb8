grammar punctuation : copy
