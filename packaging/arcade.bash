# shellcheck shell=bash
# Completes arcade's commands, options, games and displays.

# The short names under the headings of `arcade list` that match.
_arcade_modules() {
    "${COMP_WORDS[0]}" list 2>/dev/null | awk -v kind="$1" '/^[^ ]/ { on = $1 ~ kind; next } on { print $1 }'
}

_arcade() {
    local commands='run|replay|host|join|list|scores|new|dev|check|pack|export|install|uninstall'
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command='' choices=''
    [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} =~ ^($commands)$ ]] &&
        command=${COMP_WORDS[1]}

    if [[ $word == -* ]]; then
        choices=$("${COMP_WORDS[0]}" ${command:+"$command"} --help | grep -oE -- '--[a-z][a-z-]*')
    else
        case $before in
        --game | run | host | scores | uninstall) choices=$(_arcade_modules Games) ;;
        check) choices=$(_arcade_modules 'Games|Displays') ;;
        *) [[ $COMP_CWORD -eq 1 ]] &&
            choices=$(tr '|' '\n' <<<"$commands" && _arcade_modules Displays) ;;
        esac
    fi
    # Not compgen -W, which would expand what is in a file's name.
    COMPREPLY=()
    local choice
    while IFS= read -r choice; do
        [[ -n $choice && $choice == "$word"* ]] && COMPREPLY+=("$(printf %q "$choice")")
    done <<<"$choices"
    return 0
}

complete -o default -F _arcade arcade
