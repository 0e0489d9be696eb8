grammar select : copy
