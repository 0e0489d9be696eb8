setlocal commentstring=//\ %s comments=:///,://,s1:/*,mb:*,ex:*/
setlocal expandtab shiftwidth=2 softtabstop=2 autoindent
lua require("llano").attach()
