#!/bin/sh
# Usage: deb.sh FOLDER VERSION. Packs what `make install` has put under FOLDER/root, beside FOLDER.
set -eu

cd "$1"
strip root/usr/bin/tty-arcade
gzip -9n root/usr/share/man/man?/*
mkdir -p debian root/DEBIAN
touch debian/control
depends=$(dpkg-shlibdeps -O root/usr/bin/tty-arcade)
cat >root/DEBIAN/control <<END
Package: tty-arcade
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: tty-arcade maintainers
Installed-Size: $(du -sk root/usr | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Suggests: lbreakout2-data
Section: games
Priority: optional
Description: arcade games and a snow screensaver for the terminal
 Breakout, Pong, Space Invaders, a space dogfight, a climb and snow, in ASCII,
 made to feel local over a slow SSH link.
END
chmod -R go=u-w root
dpkg-deb --root-owner-group --build root ..
