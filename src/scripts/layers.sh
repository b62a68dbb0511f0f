#!/bin/sh
# Fails if a file includes a header from a folder that its own may not use.
set -eu

status=0
allow() {
    folder=$1
    shift
    known=$(echo "$folder $*" | tr ' ' '|')
    if grep -rnE '#include "[^"]*/' "src/$folder" "include/$folder" |
        grep -vE "#include \"($known)/[a-z_]+\.h\""; then
        echo "$folder/ may include only from: $folder $*" >&2
        status=1
    fi
}

allow core
allow term core
allow games core
allow match games core
allow net match games core
allow storage match games core
allow options net storage games core
allow ui net storage options match games core

if grep -rlE '#include <(n?curses|term)\.h>' src include | grep -v '^src/term/display\.c$'; then
    echo "only term/display.c may use ncurses" >&2
    status=1
fi
exit $status
