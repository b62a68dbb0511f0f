#!/bin/sh
# The tarball builds, installs and uninstalls cleanly, and its package holds a program that runs.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
make dist BUILD="$scratch"
cd "$scratch"
tar -xzf tty-arcade-*.tar.gz
cd tty-arcade-*/

make install PREFIX=/opt/games DESTDIR="$scratch/a root"
cd "$scratch/a root/opt/games"
bin/tty-arcade breakout --check share/doc/tty-arcade/examples/breakout/* >/dev/null
ls share/man/man6/tty-arcade.6 share/man/man5/tty-arcade-levels.5 \
    share/bash-completion/completions/tty-arcade share/zsh/site-functions/_tty-arcade >/dev/null
cd "$OLDPWD"
make uninstall PREFIX=/opt/games DESTDIR="$scratch/a root"
test -z "$(find "$scratch/a root" -type f)"

make deb >/dev/null
dpkg-deb --extract build/tty-arcade_*.deb "$scratch/package"
"$scratch/package/usr/bin/tty-arcade" --version
