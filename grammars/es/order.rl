grammar order : copy
