#!/bin/sh
# The tarball is reproducible, builds, installs and uninstalls cleanly, and makes a sound package.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
make dist BUILD="$scratch"
cd "$scratch"
(umask 077 && tar -xzmf tty-arcade-*.tar.gz --no-same-permissions)
cd tty-arcade-*/
make dist
cmp build/tty-arcade-*.tar.gz ../tty-arcade-*.tar.gz

set -- PREFIX=/opt/games BINDIR=/opt/bin MANDIR=/opt/man DESTDIR="$scratch/a root"
make install "$@" LDLIBS=-lm
cd "$scratch/a root/opt"
bin/tty-arcade --check games/share/doc/tty-arcade/examples/breakout/* >/dev/null
ls man/man6/tty-arcade.6 man/man5/tty-arcade-levels.5 games/share/zsh/site-functions/_tty-arcade \
    games/share/bash-completion/completions/tty-arcade >/dev/null
cd "$OLDPWD"
make uninstall "$@"
test -z "$(find "$scratch/a root" -type f)"

make deb >/dev/null
dpkg-deb --extract build/tty-arcade_*.deb "$scratch/package"
"$scratch/package/usr/games/tty-arcade" --version
# The project has no licence yet.
lintian --allow-root --display-info --fail-on error,warning,info --suppress-tags no-copyright-file \
    build/tty-arcade_*.deb
