#!/bin/sh
# Prints the files under levels/ that it is given as C, for core/source.h's builtin_sources.
set -eu

echo '#include "core/source.h"'
number=0
for file; do
    echo "static const unsigned char file_$((number += 1))[] = {"
    od -A n -v -t u1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const struct source builtin_sources[] = {'
number=0
for file; do
    number=$((number + 1))
    echo "{\"${file#levels/}\", (const char *)file_$number, sizeof file_$number - 1, false},"
done
echo '};'
echo "const int builtin_source_count = $#;"
