grammar mark : copy
