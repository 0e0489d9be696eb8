if exists("b:current_syntax")
  finish
endif

" Of two items that start at one place, the later wins. No word is a `syntax keyword`,
" since after = any word is a value.
syntax match llanoOperator /<=>\|<-\|<<\|\~\~\|??\|\.\.\|[~|<>]/
syntax match llanoKeyword /\<\%(grammar\|copy\|import\|const\|stage\|repeat\|pattern\|action\|disabled\|abstract\|priority\|kind\|not\|and\|or\|in\)\>/
syntax match llanoCommand /\<\%(attach\|detach\|delete\|clone\|move\|fuse\|flag\|unset\|each\|if\|else\|shift\|governor\|from\|only one\|per\|keep\|together\|add empty\|by\|refuse\|doubt\|to\|as\|before\|after\|without\|word\)\>/
syntax match llanoNumber /-\=\<\d\+\%(\.\d\+\)\=\>/
syntax match llanoAttribute /\<\k\+\%(\[\k\+\]\)\=\ze\s*!\==/
syntax match llanoField /\<\%(leftside\|conditions\|rightside\|correspondence\)\ze\s*=/
syntax match llanoFunction /\<\%(\%(not\|and\|or\)\>\)\@!\k\+\ze(/
syntax match llanoDictionary /\<\k\+::/
syntax match llanoLabel /!\=\%(\<\k\+\%([:|@-]\k\+\)*\)\=[+*]\=->/
syntax match llanoContext /\<rc:\|\<E:\ze[?$/]/
syntax match llanoLevels /\<\k\+\s*<=>\s*\k\+/
syntax match llanoVariable /?\k\+\%(-\k\+\)*/
syntax match llanoConstant /\$\k\+\%(-\k\+\)*/
syntax match llanoEquals /[!<>]\==>\@!/ nextgroup=llanoValue skipwhite
syntax match llanoValue /\k\+\%([-:,|.]\k\+\)*\>\%(::\|(\)\@!/ contained
syntax match llanoString /"\%(\\.\|[^"\\]\)*"/
syntax match llanoRegexp +/\%(\\.\|\[[^]]*\]\|[^/\\]\)\+/+
syntax match llanoComment +//.*+ contains=@Spell
syntax match llanoDoc +///.*+ contains=@Spell
syntax region llanoComment start=+/\*+ end=+\*/+ contains=@Spell
syntax sync minlines=200

highlight default link llanoOperator Operator
highlight default link llanoEquals Operator
highlight default link llanoKeyword Keyword
highlight default link llanoCommand Statement
highlight default link llanoNumber Number
highlight default link llanoAttribute Type
highlight default link llanoField PreProc
highlight default link llanoFunction Function
highlight default link llanoDictionary Include
highlight default link llanoLabel Special
highlight default link llanoContext StorageClass
highlight default link llanoLevels Title
highlight default link llanoVariable Identifier
highlight default link llanoConstant Constant
highlight default link llanoValue Constant
highlight default link llanoString String
highlight default link llanoRegexp String
highlight default link llanoComment Comment
highlight default link llanoDoc SpecialComment

let b:current_syntax = "llano"
