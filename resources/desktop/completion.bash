# shellcheck shell=bash
# Completes calotype and calotype-cli. Commands, options and settings come from the programs' own help.

_calotype() {
    local program=$1 word=$2 previous=$3 help words=
    if [[ $program != *-cli ]]; then
        help=$("$program" --help 2>/dev/null)
    elif ((COMP_CWORD == 1)); then
        words=$("$program" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    fi

    if [[ $previous == --set ]]; then
        words=$("$program" operators | sed -n 's/^  \([a-z_]\+\.[a-z0-9_]\+\) .*/\1=/p')
        compopt -o nospace 2>/dev/null
    elif [[ $word == -* ]]; then
        words=$(sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p' <<<"$help")
    elif [[ $previous == --* ]]; then
        # Of a value such as <cpu|gpu|INDEX>, the parts that are not placeholders.
        words=$(grep -oE -- "$previous <[^>]+>" <<<"$help" | cut -d '<' -f 2 | tr '|>' '\n' | grep -v '[A-Z]')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _calotype calotype calotype-cli
