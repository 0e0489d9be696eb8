grammar agreement : copy
