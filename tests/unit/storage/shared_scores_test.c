/* The table that the logins of one machine share. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/manual.h"

#include <unistd.h>

#define ROW(points) "format: 2\ntable: invaders\nscore: " points "\nname: root\nend:\n"

static void make_folder(void)
{
    home_write("recipe", manual_example("tty-arcade.6", "install -d"));
    CHECK_INT(shell("sed \"s|/var/games/tty-arcade|$HOME/games|\" ~/recipe | sh").status, 0);
    home_write("etc/tty-arcade/config",
               arena_printf(&test_arena, "shared-scores: %s\n", home_path("games")));
}

static int play(void)
{
    struct headless headless = headless_open("invaders");
    headless_lose(&headless);
    CHECK_HAS(headless_text(&headless), "on this machine");
    return headless_number(&headless, "SCORE");
}

static const char *shared_rows(void)
{
    return shell("$ARCADE invaders --scores | sed 1,/machine/d | awk '{ print $2, $3 }'").output;
}

TEST(a_login_writes_one_file_with_its_best_and_nothing_private)
{
    home_write(".local/state/tty-arcade/pong.scores", "format: 2\nscore: 77\nname: me\nend:\n");
    make_folder();
    headless_open("pong");
    const int score = play();
    CHECK_TEXT(shared_rows(), shell("echo %d $(id -un 2>/dev/null)", score).output);
    CHECK_TEXT(shell("cd ~/games && stat -c %%a $(ls -A)").output, "644\n");
    CHECK_HAS(shell("$ARCADE pong --scores").output, "on this machine\n 1.        77");
    struct headless headless = headless_open("");
    headless_type(&headless, "k\rl");
    CHECK_HAS(headless_text(&headless), "On this machine");
    CHECK_LACKS(shell("$ARCADE --scores --shared-scores none").output, "machine");
}

TEST(a_row_is_its_files_owners_and_junk_does_no_harm)
{
    if (getuid() != 0)
        test_skip("only root can make another user's files");
    make_folder();
    home_write("games/0-first.scores", ROW("500000"));
    home_write("games/again.scores", ROW("400000"));
    home_write("games/absurd.scores", ROW("99999999999"));
    home_write("games/escape.scores", "table: invaders\nscore: 300000\ndate: \033[2J\n");
    home_write("private", ROW("900000"));
    CHECK_INT(shell("cd ~/games && ln -s ../private link.scores && ln -s /dev/zero zero.scores && "
                    "mkfifo pipe.scores && mkdir folder.scores && truncate -s 9G huge.scores && "
                    "head -c 3000 /dev/urandom >noise.scores && chown -h 60001 * && "
                    "chown 60002 escape.scores && chown 60003 absurd.scores noise.scores && "
                    "seq -f %%g.scores 3000 | xargs touch && chown 60003 [1-9]*")
                  .status,
              0);
    const int score = play();
    CHECK_TEXT(shared_rows(),
               arena_printf(&test_arena, "500000 60001\n300000 60002\n%d root\n", score));
    CHECK_LACKS(shell("$ARCADE --scores").output, "\033");
    CHECK_TEXT(file_text(home_path("games/0-first.scores")), ROW("500000"));
    CHECK_TEXT(file_text(home_path("private")), ROW("900000"));
}
