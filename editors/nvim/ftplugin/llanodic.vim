runtime ftplugin/llano.vim
