autocmd BufRead,BufNewFile *.rl set filetype=llano
autocmd BufRead,BufNewFile *.dic set filetype=llanodic
