grammar inflection : copy
