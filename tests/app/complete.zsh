# complete.zsh SCRIPT LINE: prints the word that Tab makes of the last one in LINE, if it changes it.
# Zsh completes only on a terminal.
zmodload zsh/zpty
zpty shell TERM=dumb zsh -f -i
zpty -w shell "autoload compinit; compinit -u -d ~/dump; source ${(q)1}"
zpty -w shell 'report() { print -r -- $BUFFER >~/line; exit }; zle -N report; bindkey "^T" report; print ready$((1 + 1))'
zpty -r shell output '*ready2*'
zpty -w -n shell $2$'\t\x14'
zpty -r shell >/dev/null
line=$(<~/line)
[[ $line == $2 ]] || print -r -- ${${(z)line}[-1]}
