/* The real program, wherever it needs no terminal. */
#include "support/check.h"
#include "support/files.h"
#include "support/manual.h"

#include "games/table.h"

#include <string.h>

static void check_refusal(const char *command, int status, const char *words)
{
    const struct outcome outcome = shell("cd && %s", command);
    CHECK_HAS(outcome.output, words);
    CHECK_INT(outcome.status, status);
    CHECK_TEXT(strchr(outcome.output, '\n'), "\n");
}

TEST(a_wrong_command_line_gets_one_line_that_names_it)
{
    static const char *const cases[][2] = {
        {"--bogus", "'--bogus'"},
        {"-x", "'-x'"},
        {"tetris", "no game 'tetris'"},
        {"pong extra", "'extra'"},
        {"--seed", "--seed needs a value"},
        {"--seed -1", "--seed cannot be '-1'"},
        {"--seed 4294967296", "--seed"},
        {"--duration 0", "--duration"},
        {"--duration nan", "--duration"},
        {"--difficulty brutal", "easy, normal or hard"},
        {"--zoom 5", "from 1 to 4"},
        {"--glyphs bold", "ascii or blocks"},
        {"--link 56,", "as in 19.2,100"},
        {"--sound=loud", "yes or no"},
        {"pong --players 3", "--players cannot be '3'"},
        {"breakout --players 2", "--players does not apply to breakout"},
        {"snow --level 1", "--level does not apply to snow"},
        {"--level 1", "name a game"},
        {"breakout --level 0", "--level"},
        {"breakout --level 999", "expected 1 to 24"},
        {"breakout --check", "at least one file"},
        {"pong --host --join x", "cannot be used together"},
        {"pong --daily", "--daily does not apply to pong"},
        {"--bar x", "--bar needs --kiosk"},
        {"--join no-such-login", "no login 'no-such-login'"},
        {"snow --watch", "--watch does not apply to snow"},
        {"--shared-scores here", "starts with /"},
        {"snow --scene moon", "village"},
        {"snow --wind 11", "-10 to 10"},
        {"\"$(printf '\\033]0;x\\a')\"", "'?]0;x?'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_refusal(arena_printf(&test_arena, "$ARCADE %s", cases[i][0]), 2, cases[i][1]);
}

TEST(an_unusable_file_or_terminal_gets_one_line_that_says_why)
{
    home_write("bad.txt", "level: x\nbricks:\n|rr!\n");
    static const char *const cases[][2] = {
        {"$ARCADE", "standard output is not a terminal"},
        {"$ARCADE breakout --check bad.txt", "bad.txt:3:4: '!' means nothing"},
        {"$ARCADE breakout --level bad.txt", "bad.txt:3:4: '!' means nothing"},
        {"$ARCADE breakout --check missing", "missing: No such file"},
        {"$ARCADE breakout --check .", ".: Is a directory"},
        {"$ARCADE invaders --check /dev/zero", "limit of 4 MB"},
        {"yes | $ARCADE snow --scene -", "limit of 4 MB"},
        {"mkfifo pipe; (sleep 0.3; echo 'map:' >pipe) & $ARCADE dogfight --check pipe",
         "pipe:1:1: expected 'wave:'"},
        {"yes 'level: x\nbricks:\n|r' | head -n 6003 | $ARCADE breakout --check /dev/stdin",
         ":6001:1: more than 2000 levels"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_refusal(cases[i][0], 1, cases[i][1]);
}

TEST(a_mistake_in_the_settings_is_reported_by_line)
{
    static const char *const cases[][2] = {
        {"sound: yes\nwind: strong\n", "config:2:7: 'wind:' cannot be 'strong'"},
        {"\nkiosk: yes\n", "config:2:1: unknown key 'kiosk'"},
        {"left: a, b\n", "config:1:7: 'a,' is not a key"},
        {"left: a b c e f\n", "config:1:15: an action has at most 4"},
        {"\nscene: gone\n", "config:2:8: 'scene:' cannot be 'gone'"},
        {"left: x\nfire: x\n", "'fire:' has one of these keys too"},
        {"left: q\n", "config:1:7: this takes the last key of 'quit:'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        home_write(".config/tty-arcade/config", cases[i][0]);
        check_refusal("$ARCADE snow", 1, cases[i][1]);
    }
    CHECK_TEXT(shell("$ARCADE --version").output, "tty-arcade " VERSION "\n");
}

TEST(a_kiosk_visitor_can_give_no_option_and_run_no_command)
{
    static const char *const commands[] = {
        "sh", "pong --host", "--bar x", "scores pong", "snow --scene /etc/passwd", "pong;id"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        check_refusal(
            arena_printf(&test_arena, "SSH_ORIGINAL_COMMAND='%s' $ARCADE --kiosk", commands[i]), 2,
            "there is no game");
}

static const char *options_in(const char *command)
{
    return shell("%s | grep -oE -e '--[a-z][a-z-]*' | sort -u", command).output;
}

TEST(the_manual_the_help_and_the_completions_have_the_same_options_and_games)
{
    static const char *const files[] = {"man/tty-arcade.6", "man/completions/tty-arcade.bash",
                                        "man/completions/_tty-arcade"};
    const char *options = options_in("$ARCADE --help");
    CHECK_HAS(options, "--kiosk\n--level\n");
    CHECK_TEXT(options_in("sed -n 's/^.It Fl /-/p' man/tty-arcade.6"), options);
    CHECK_TEXT(options_in("cat man/completions/tty-arcade.bash"), options);
    CHECK_TEXT(options_in("cat man/completions/_tty-arcade"), options);
    const struct level_set scenes = builtin_levels(&test_arena, game_named("snow"));
    for (int i = 0; i < COUNT_OF(files); i++) {
        for (int game = 0; game < game_count; game++)
            CHECK_HAS(file_text(files[i]), games[game]->name);
        for (int scene = 0; scene < scenes.count; scene++)
            CHECK_HAS(file_text(files[i]), scenes.levels[scene].title);
    }
}

TEST(the_manuals_level_examples_load)
{
    static const char *const examples[][3] = {
        {"breakout", "level: Strawberry", "1 level, 23 bricks"},
        {"pong", "opponent: Dash", "1 level, 3 points"},
        {"invaders", "wave: Pincer", "1 level, 12 aliens"},
        {"dogfight", "wave: Ambush", "1 level, 4 ships"},
        {"snow", "scene: yard", "1 level, 5 parts"},
    };
    for (int i = 0; i < COUNT_OF(examples); i++) {
        home_write("example", manual_example("tty-arcade-levels.5", examples[i][1]));
        CHECK_HAS(
            shell("$ARCADE --check ~/example").output,
            arena_printf(&test_arena, "%s: %s", game_named(examples[i][0])->title, examples[i][2]));
    }
}
