_tty_arcade() {
    local current=${COMP_WORDS[COMP_CWORD]} words
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --difficulty) words='easy normal hard' ;;
    --zoom) words='auto 1 2 3 4' ;;
    --glyphs) words='ascii blocks' ;;
    --contest) words='ladder match' ;;
    --mission) words='wingmen duel' ;;
    --players) words='1 2' ;;
    --trigger) words='manual auto' ;;
    --scene) words='village forest mountains city harbour tour none' ;;
    --sky) words='auto night none' ;;
    --join | --watch) words=$(compgen -u) ;;
    --seed | --link | --duration | --name | --density | --wind | --message | --welcome | --idle | \
        --visitors | --remove | --bar) compopt +o default; return ;;
    --level | --check | --shared-scores) return ;;
    *)
        if [[ $current == -* ]]; then
            words='--seed --demo --duration --difficulty --sound --name --players --scene --density
                --wind --clock --message --level --host --join --check --scores --kiosk --help
                --version --sky --contest --mission --trigger --zoom --glyphs --link --daily --watch
                --shared-scores --welcome --idle --visitors --remove --bar'
        elif [[ " ${COMP_WORDS[*]} " != *' --check '* ]]; then
            words='breakout pong invaders snow dogfight jump'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _tty_arcade tty-arcade
