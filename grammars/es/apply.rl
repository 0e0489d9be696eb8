grammar apply : copy
