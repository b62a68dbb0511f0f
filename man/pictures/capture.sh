#!/bin/sh
# Usage: capture.sh PROGRAM. Takes the README's pictures from a real xterm on a private X server.
set -eu

program=$(realpath "$1")
cd "$(dirname "$0")"
for tool in Xvfb xterm xdotool import; do
    command -v $tool >/dev/null || {
        echo "$tool is missing: install xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core" >&2
        exit 1
    }
done

HOME=$(mktemp -d)
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME NO_COLOR
mkfifo "$HOME/display"
Xvfb -displayfd 1 -screen 0 1920x1200x24 -noreset -nolisten tcp >"$HOME/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$HOME"' EXIT
read -r number <"$HOME/display"
export HOME DISPLAY=":$number" LANG=C.UTF-8

# film NAME SECONDS FRAMES ARGUMENT...: starts the program, waits, and takes some frames.
film() {
    name=$1 seconds=$2 frames=$3
    shift 3
    xterm -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 8 -bg '#0e1016' -fg '#d4d4d4' -b 8 \
        -geometry 160x48+0+0 -e "$program" "$@" &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --pid $terminal)
    [ -z "${keys-}" ] || xdotool mousemove 20 20 sleep 1 key $keys
    sleep "$seconds"
    started=$(date +%s%N)
    for frame in $(seq -w "$frames"); do
        import -silent -window "$window" "$HOME/$name-$frame.ppm"
        sleep 0.04
    done
    centiseconds=$((($(date +%s%N) - started) / frames / 10000000))
    kill $terminal
    wait $terminal || true
}

still() {
    name=$1 seconds=$2
    shift 2
    film "$name" "$seconds" 1 "$@"
    convert "$HOME/$name-1.ppm" +dither -colors 128 -strip "PNG8:$name.png"
}

still menu 6
still pong 13 pong --demo --seed 4
still breakout 4 breakout --demo --seed 5 --level 12
still dogfight 3 dogfight --demo --seed 3 --level 9
still jump 3 jump --demo --seed 2 --level 5
still together 6 invaders --players 2 --demo --seed 6 --level 5
still snow 60 snow --seed 1 --scene village --density 200
film invaders 3 80 invaders --demo --seed 2 --level 8
convert -delay "$centiseconds" "$HOME"/invaders-*.ppm +dither -colors 64 -layers optimize invaders.gif

state=$HOME/.local/state/tty-arcade
mkdir -p "$state"
cp ../../tests/fixtures/format-2/progress "$state"
sed 's/^level: .*/level: 10/' ../../tests/fixtures/format-2/breakout.save >"$state/breakout.save"
keys='m Left Up Up'
still map 1 breakout
