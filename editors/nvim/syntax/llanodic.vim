if exists("b:current_syntax")
  finish
endif

syntax match llanodicKey /[^[:space:]{}=:"]\+\ze\s*[{:]/
syntax match llanodicFeature /[^[:space:]{}=:"]\+\ze\s*=/
syntax match llanodicParent /:\s*[^[:space:]{}=:"]\+/
syntax match llanodicValue /=\s*[^[:space:]{}="]\+/hs=s+1
syntax match llanodicString /"\%(\\.\|[^"\\]\)*"/
syntax match llanodicComment +//.*+ contains=@Spell
syntax region llanodicComment start=+/\*+ end=+\*/+ contains=@Spell

highlight default link llanodicKey Identifier
highlight default link llanodicFeature Type
highlight default link llanodicParent Special
highlight default link llanodicValue Constant
highlight default link llanodicString String
highlight default link llanodicComment Comment

let b:current_syntax = "llanodic"
