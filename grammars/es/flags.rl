grammar flags : copy
