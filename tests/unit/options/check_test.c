/* --check, in the real program. */
#include "support/check.h"
#include "support/files.h"

#include "games/table.h"

#include <string.h>

static struct outcome check(const char *arguments, const char *text)
{
    home_write("file", text);
    return shell("cd && LC_ALL=C $ARCADE %s --check file", arguments);
}

TEST(it_reports_on_every_file_in_any_locale)
{
    home_write("two.txt",
               "level: Café\nauthor: me\nbricks:\n|rrr\nlevel: B\033[2J\nbricks:\n|g#\n");
    home_write("bad.txt", "hello\n");
    const struct outcome outcome = shell("cd && LC_ALL=C $ARCADE breakout --check bad.txt two.txt");
    CHECK_TEXT(outcome.output,
               "bad.txt:1:1: expected 'key: value', or a picture row that starts with |\n"
               "two.txt: Breakout: 2 levels, 4 bricks, \"Café\" by me to \"B?[2J\"\n");
    CHECK_INT(outcome.status, 1);
}

TEST(it_lists_all_mistakes_in_order_and_says_what_it_took_the_file_for)
{
    const struct outcome outcome = check(
        "", "level: A\nbricks:\n|r!\n|r^\nsides: close\nlevel: B\ndorps: 5\npar: 0\nbricks:\n|r\n");
    CHECK_TEXT(shell("cd && $ARCADE --check file 2>&1 | cut -d ' ' -f 1-3").output,
               "file:3:3: '!' means\nfile:4:3: '^' means\nfile:5:8: 'sides:' cannot\n"
               "file:7:1: unknown key\nfile:8:6: 'par:' takes\nfile: was taken\n");
    CHECK_HAS(outcome.output, "expected far or near");
    CHECK_HAS(outcome.output, "was taken for Breakout");
    CHECK_INT(outcome.status, 1);
}

TEST(a_bad_line_or_a_key_before_the_first_level_hides_no_other_mistake)
{
    check("", "author: me\nlevel: A\nwidth: 12\nbricks:\n|rz\nrr\n|r\ncapsules\n|WWWW\n");
    CHECK_TEXT(shell("cd && $ARCADE --check file 2>&1 | cut -d ' ' -f 1-3").output,
               "file:1:1: expected 'level:'\nfile:3:8: 'width:' takes\nfile:5:3: 'z' means\n"
               "file:6:1: expected 'key:\nfile:8:1: expected 'key:\nfile: was taken\n");
}

TEST(it_tells_the_game_of_every_built_in_file_and_warns_of_none)
{
    for (int i = 0; i < game_count; i++) {
        const struct outcome outcome =
            shell("$ARCADE --check $(ls levels/%s/* | grep -v pieces) 2>&1 | cut -d : -f 2 | uniq",
                  games[i]->name);
        CHECK_TEXT(outcome.output, arena_printf(&test_arena, " %s\n", games[i]->title));
    }
}

TEST(a_warning_leaves_the_status_fine)
{
    struct outcome outcome = check("", "level: Steel\nbricks:\n|###\n");
    CHECK_HAS(outcome.output, "file:1:1: warning: this level has nothing to break");
    CHECK_INT(outcome.status, 0);
    outcome = check("", "author: me\nscene: yard\n");
    CHECK_HAS(outcome.output, "warning: this file is shown as plain text");
    CHECK_HAS(outcome.output, "file: Snow: ");
}

TEST(a_file_that_tells_no_game_needs_one_named)
{
    static const char *const texts[] = {"", "Dear diary\n", "speed: 4\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const struct outcome outcome = check("", texts[i]);
        CHECK_HAS(outcome.output, "cannot tell which game");
        CHECK_INT(outcome.status, 1);
    }
    CHECK_TEXT(check("", "\xff\xfew").output, "file:1:1: this is UTF-16 text; save it as UTF-8\n");
    CHECK_HAS(check("snow", "Dear diary\n").output, "plain text of 10x1");
}

TEST(it_checks_sprites_and_takes_colours_as_people_spell_them)
{
    CHECK_TEXT(check("", "sprite: invaders-shot\ncolour: White\nframe:\n|!\n").output,
               "file: sprites: replaces 1\n");
    const char *output =
        check("pong", "sprite: nope\nframe:\n|x\nsprite: pong-paddle\ncolor: gray\n"
                      "frame:\n|#\nsprite: pong-ball\ncolor: puce\nframe:\n|()\n")
            .output;
    CHECK_HAS(output, "file:1:9: there is no sprite 'nope'");
    CHECK_HAS(output, "file:4:1: warning: this changes what is hit");
    CHECK_HAS(output, "file:9:8: 'color:' cannot be 'puce'; expected plain, red,");
}

TEST(a_huge_title_is_cut_when_it_is_read)
{
    for (int i = 0; i < game_count; i++) {
        const struct source *source = builtin_sources;
        while (strncmp(source->name, games[i]->name, strlen(games[i]->name)) != 0)
            source++;
        home_write("level", arena_printf(&test_arena, "%.*s", (int)source->size, source->bytes));
        shell("cd && head -c 3000000 /dev/zero | tr '\\0' x >long && awk '!done && /^[a-z]+:/ { "
              "getline x <\"long\"; print $0 x; print \"author: \" substr(x, 1, 500000); done = 1; "
              "next } 1' level >huge");
        const struct source huge = source_of(file_text(home_path("huge")));
        struct level_set set = {0};
        struct problem problem = {0};
        if (games[i]->read_levels(&test_arena, &huge, &set, &problem))
            CHECK(strlen(set.levels->title) <= VALUE_BYTES_MAX &&
                  strlen(set.levels->author) <= VALUE_BYTES_MAX);
        else
            CHECK_HAS(problem.message, "columns");
    }
}
