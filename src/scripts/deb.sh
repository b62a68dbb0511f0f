#!/bin/sh
# Usage: deb.sh FOLDER VERSION. Packs what `make install` has put under FOLDER/root, beside FOLDER.
set -eu

maintainer=${DEB_MAINTAINER:-'tty-arcade maintainers <maintainers@tty-arcade.invalid>'}
docs=root/usr/share/doc/tty-arcade
gzip -9n <CHANGELOG.md >"$1/$docs/NEWS.md.gz"
cd "$1"
strip --remove-section=.comment --remove-section=.note root/usr/games/tty-arcade
gzip -9n root/usr/share/man/man?/*
gzip -9n >$docs/changelog.gz <<END
tty-arcade ($2) unstable; urgency=medium

  * See NEWS.md for what to know when you upgrade.

 -- $maintainer  $(date -Ru -d "@$SOURCE_DATE_EPOCH")
END
mkdir -p debian root/DEBIAN
touch debian/control
depends=$(dpkg-shlibdeps -O root/usr/games/tty-arcade)
cat >root/DEBIAN/control <<END
Package: tty-arcade
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size root/usr | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Suggests: lbreakout2-data, lbreakouthd-data
Section: games
Priority: optional
Description: arcade games and a snow screensaver for the terminal
 Breakout, Pong, Space Invaders, a space dogfight, a climb and snow, in ASCII,
 made to feel local over a slow SSH link.
END
(cd root && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
chmod -R go=u-w root
dpkg-deb --root-owner-group --build root ..
