grammar voice : copy
