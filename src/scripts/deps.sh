#!/bin/sh
# Installs those of the given Debian packages that are missing. Without apt, it only names them.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Install your system's equivalents of: $*"
    exit 0
fi

missing=
for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
echo "Installing:$missing"
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
