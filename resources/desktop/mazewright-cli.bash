# Bash completion for mazewright-cli. Commands, options and ids come from the program's own --help.
# shellcheck shell=bash

# Prints a line for each entry of a help text: its names, two spaces, and what it says.
_mazewright_cli_entries() {
    LC_ALL=C.UTF-8 LANGUAGE='' "$@" --help 2>/dev/null |
        awk '/^    / { sub(/^ +/, " "); printf "%s", $0; next } /^  / { printf "\n%s", substr($0, 3) }'
}

# Prints the ids in an option's entry, which are its longest list of words.
_mazewright_cli_ids() {
    grep -oE '[a-z0-9-]+(, [a-z0-9-]+)+' <<<"${1#*  }" |
        awk -F', ' 'NF > most { most = NF; ids = $0 } END { print ids }' | tr -d ,
}

_mazewright_cli() {
    local -r program=${1/#\~/$HOME} word=$2 previous=$3
    local entries entry choices
    if ((COMP_CWORD == 1)); then
        choices="$(_mazewright_cli_entries "$program" | grep -oE '^[a-z]+ ') --help --version"
    else
        entries=$(_mazewright_cli_entries "$program" "${COMP_WORDS[1]}")
        entry=$(grep -F -- "$previous <" <<<"$entries")
        if [[ $previous == --* && $entry =~ \<(ID|FORMAT|KIND|MODE|PAIR) ]]; then
            choices=$(_mazewright_cli_ids "$entry")
        elif [[ $word == -* ]]; then
            choices=$(grep -oE '^(-., )?--[a-z-]+' <<<"$entries" | tr -d ,)
        fi
    fi
    # In a list such as bfs,astar only the last id is completed.
    local -r last=${word##*,}
    mapfile -t COMPREPLY < <(compgen -P "${word%"$last"}" -W "${choices-}" -- "$last")
}

complete -o default -F _mazewright_cli mazewright-cli
