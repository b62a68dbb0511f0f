#include "support/check.h"

#include "core/fixed.h"
#include "term/color_filter.h"

#include <string.h>

TEST(the_filter_changes_colour_once_and_only_where_it_shows)
{
    static const char *const cases[][2] = {
        {"\033[31ma\033[39;49m\033(B\033[m \033[2;3H\033[31mb\033[m", "\033[31ma \033[2;3Hb"},
        {"\033[1m\033[38;5;178ma\033(B\033[0mb", "\033[1;38;5;178ma\033[mb"},
        {"\033[38:5:9ma\033[0;10;2m\033[92mb", "\033[91ma\033[2;92mb"},
        {"\033[1;31ma\033[m\017\033[31mb", "\033[1;31ma\033[;31mb"},
        {"\033[31m=\033[4bx", "\033[31m=====x"},
        {"\033[7m \033[m\r \033[44m\033[K", "\033[7m \r\033[m \033[44m\033[K"},
        {"\033[32;42m#\033[m\v\033[3X", "\033[32;42m#\n\033[m\033[3X"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct color_filter filter = {0};
        struct writer out = {.arena = &test_arena};
        color_filter_run(&filter, cases[i][0], strlen(cases[i][0]), &out);
        CHECK_TEXT(out.text, cases[i][1]);
    }
}
