/* Scores and saved games, through the application and through their files. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"

#include "games/table.h"
#include "storage/scores.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATE ".local/state/tty-arcade/"

static const char *stored(const char *name)
{
    return file_text(home_path(arena_printf(&test_arena, STATE "%s", name)));
}

static struct store *open_store(void)
{
    struct notices *notices = ARENA_NEW(&test_arena, struct notices, 1);
    struct store *store = ARENA_NEW(&test_arena, struct store, 1);
    notices->arena = &test_arena;
    static uint64_t opened;
    store_init(store, &test_arena, notices, (uint64_t)getpid() << 32 | ++opened);
    return store;
}

static int add_score(struct store *store, int points)
{
    const struct score score = {points, "tester", "2030-01-01", DIFFICULTY_NORMAL,
                                store_new_id(store)};
    scores_enter(store, "pong", &score);
    scores_collect(store, "pong");
    const struct score_table table = scores_load(store, "pong");
    return scores_place(&table, score.id);
}

static const char *table_of(const char *game)
{
    return shell("$ARCADE %s --scores", game).output;
}

static int count_scores(const char *game)
{
    return scores_load(open_store(), game).count;
}

/* Starts Invaders, or goes on with it, and shoots until the score is higher. */
static int score_more(struct headless *headless)
{
    const int before = headless_number(headless, "SCORE");
    for (int tries = 0; headless_number(headless, "SCORE") == before; tries++) {
        CHECK_RANGE(tries, 0, 100);
        headless_press(headless, ' ');
        headless_run(headless, 20);
    }
    return headless_number(headless, "SCORE");
}

static int saved_score(void)
{
    struct headless headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "Saved game");
    return headless_number(&headless, "SCORE");
}

static void install_fixtures(int format)
{
    CHECK_INT(shell("rm -rf ~/" STATE " && mkdir -p ~/" STATE
                    " && cp tests/fixtures/format-%d/*.* ~/" STATE,
                    format)
                  .status,
              0);
}

static int number_in(const char *text, const char *key)
{
    CHECK_HAS(text, key);
    return (int)strtol(strstr(text, key) + strlen(key), NULL, 10);
}

/* Each game's own tests look at its board. */
static void check_save_opens(const struct game *game)
{
    const char *name = arena_printf(&test_arena, "%s.save", game->name);
    const char *original = stored(name);
    if (!original)
        return;
    struct headless headless = headless_open(game->name);
    CHECK_HAS(headless_text(&headless), "Saved game");
    headless_type(&headless, "\r");
    app_close(headless.app);
    CHECK(strcmp(stored(name), original) != 0);
    CHECK_INT(number_in(stored(name), "\nscore:"), number_in(original, "\nscore:"));
    CHECK_INT(number_in(stored(name), "\nlives:"), number_in(original, "\nlives:"));
    CHECK_INT(number_in(stored(name), "\nlevel:"), number_in(original, "\nlevel:"));
}

TEST(files_of_format_1_open_whole)
{
    install_fixtures(1);
    home_write(".config/tty-arcade/config", file_text("tests/fixtures/format-1/config"));
    const char *table = "Breakout\n 1.     48210  Zoë: #1       2027-01-02  hard\n"
                        " 2.       900  root          2026-12-31  easy\n";
    CHECK_TEXT(table_of("breakout"), table);
    for (int i = 0; i < game_count; i++)
        check_save_opens(games[i]);

    install_fixtures(1);
    const int score = number_in(stored("breakout.save"), "\nscore:");
    struct headless headless = headless_open("breakout");
    headless_type(&headless, "n\r");
    CHECK_HAS(table_of("breakout"),
              arena_printf(&test_arena, "%d  champion      2030-06-15", score));
    CHECK_HAS(table_of("breakout"), "48210  Zoë: #1");
    CHECK_INT(count_scores("breakout"), 3);
}

TEST(files_of_format_2_open_whole)
{
    install_fixtures(2);
    CHECK_TEXT(table_of("breakout"), "Breakout\n 1.      6560  Zoë           2027-01-04  hard\n"
                                     " 2.        30  Zoë           2027-01-04  hard\n");
    for (int i = 0; i < game_count; i++)
        check_save_opens(games[i]);
}

TEST(a_game_that_is_left_is_offered_again_as_it_stood)
{
    struct headless first = headless_open("invaders --difficulty hard");
    const int score = score_more(&first);
    headless_press(&first, 'q');
    CHECK_INT(saved_score(), score);
    struct headless menu = headless_open("");
    CHECK_LACKS(headless_text(&menu), "saved game");
    headless_type(&menu, "jj");
    CHECK_HAS(headless_text(&menu), "saved game");

    struct headless second = headless_open("invaders");
    headless_press(&second, 'n');
    CHECK_INT(headless_number(&second, "SCORE"), 0);
    headless_press(&second, 'q');
    CHECK_INT(saved_score(), score); /* the new game was never started */
    CHECK_HAS(stored("invaders.save"), "difficulty: hard");
}

TEST(a_lost_life_is_saved_at_once_and_a_finished_game_is_not_kept)
{
    struct headless headless = headless_open("breakout");
    while (headless_number(&headless, "LIVES") == 3) {
        headless_press(&headless, ' ');
        headless_run(&headless, 30);
    }
    CHECK_HAS(stored("breakout.save"),
              arena_printf(&test_arena, "lives: %d", headless_number(&headless, "LIVES")));
    headless_lose(&headless);
    CHECK(!stored("breakout.save"));
    CHECK_HAS(stored("breakout.scores"),
              arena_printf(&test_arena, "score: %d\n", headless_number(&headless, "SCORE")));
}

TEST(demos_and_chosen_seeds_keep_nothing)
{
    struct headless headless = headless_open("invaders --seed 1");
    headless_lose(&headless);
    CHECK(headless_number(&headless, "SCORE") > 0);
    struct headless demo = headless_open("invaders --demo");
    headless_run(&demo, 300);
    app_close(demo.app);
    CHECK_TEXT(shell("find ~ -type f").output, "");
}

TEST(each_level_set_has_its_own_save)
{
    const char *path = home_write("mine.txt", "wave: Mine\ngroup:\n|1 1 1 1 1 1 1 1 1 1 1\n");
    const char *arguments = arena_printf(&test_arena, "invaders --level %s", path);
    struct headless headless = headless_open(arguments);
    score_more(&headless);
    app_close(headless.app);
    headless = headless_open("invaders");
    CHECK_LACKS(headless_text(&headless), "Saved game");
    headless = headless_open(arguments);
    CHECK_HAS(headless_text(&headless), "Saved game");
    home_write("mine.txt", "wave: Edited\ngroup:\n|3\n");
    headless = headless_open(arguments);
    CHECK_LACKS(headless_text(&headless), "Saved game");
}

TEST(a_process_on_a_dead_connection_does_not_undo_later_play)
{
    struct headless stale = headless_open("invaders");
    score_more(&stale);
    headless_press(&stale, 'p');

    struct headless live = headless_open("invaders");
    score_more(&live);
    const int score = score_more(&live);
    headless_press(&live, 'q');
    headless_run(&stale, 3600);
    app_close(stale.app);
    CHECK_INT(saved_score(), score);
}

TEST(a_game_that_runs_on_unattended_neither_replaces_nor_drops_a_later_save)
{
    struct headless stale = headless_open("invaders");
    for (int kill = 0; kill < 3; kill++)
        score_more(&stale);
    headless_run(&stale, 700);
    struct headless live = headless_open("invaders");
    headless_press(&live, 'n');
    const int score = score_more(&live);
    headless_press(&live, 'q');
    while (app_needs(stale.app).ticks)
        headless_run(&stale, 60);
    CHECK_INT(saved_score(), score);
}

TEST(a_process_on_a_dead_connection_does_not_bring_back_a_finished_game)
{
    struct headless stale = headless_open("invaders");
    score_more(&stale);
    headless_press(&stale, 'p');
    struct headless live = headless_open("invaders");
    headless_lose(&live);
    headless_run(&stale, 700);
    app_close(stale.app);
    CHECK(!stored("invaders.save"));
}

TEST(a_hang_up_while_the_save_is_on_offer_does_not_lock_the_player_out)
{
    struct headless stale = headless_open("invaders");
    score_more(&stale);
    struct headless live = headless_open("invaders");
    app_close(stale.app);
    const int score = score_more(&live);
    app_close(live.app);
    CHECK_INT(saved_score(), score);
}

TEST(a_record_is_announced_signed_and_shown_in_the_menu)
{
    home_write(STATE "invaders.scores", "format: 1\nscore: 5\nend:\n");
    struct headless headless = headless_open("invaders --name me");
    headless_lose(&headless);
    const int score = headless_number(&headless, "SCORE");
    CHECK_HAS(headless_text(&headless), "A new record");
    CHECK_HAS(stored("invaders.scores"), "name: me\ndate: 2030-06-15\n");
    headless_type(&headless, "\t\x7fq %s\x01 and far more\r");
    CHECK_HAS(stored("invaders.scores"), "name: mq %s and fa\n");
    headless_type(&headless, "\tZoe\r ");
    CHECK_HAS(stored("invaders.scores"), "name: Zoe\n");
    CHECK_INT(headless_number(&headless, "BEST"), score);
    struct headless menu = headless_open("");
    CHECK_INT(headless_number(&menu, "Space Invaders"), score);
}

TEST(the_table_keeps_the_best_ten_and_the_earlier_of_a_tie)
{
    struct store *store = open_store();
    for (int points = 10; points <= 100; points += 10)
        CHECK_INT(add_score(store, points), 1);
    CHECK_INT(add_score(store, 10), 0);
    CHECK_INT(add_score(store, 90), 3);
    CHECK_INT(scores_load(store, "pong").scores[SCORES_KEPT - 1].points, 20);
}

TEST(a_hundred_processes_that_finish_at_once_lose_no_score)
{
    enum { PROCESSES = 100 };
    int gate[2];
    CHECK(pipe(gate) == 0);
    for (int i = 1; i <= PROCESSES; i++)
        if (fork() == 0) {
            close(gate[1]);
            const bool opened = read(gate[0], &(char){0}, 1) == 0;
            add_score(open_store(), i * 37 % PROCESSES + 1);
            _exit(!opened);
        }
    close(gate[1]);
    for (int status; wait(&status) > 0;)
        CHECK_INT(status, 0);
    const struct score_table table = scores_load(open_store(), "pong");
    for (int i = 0; i < SCORES_KEPT; i++)
        CHECK_INT(table.scores[i].points, PROCESSES - i);
}

TEST(a_full_disk_or_a_kill_in_mid_write_leaves_the_old_file_whole)
{
    struct store *store = open_store();
    add_score(store, 5);
    const char *before = stored("pong.scores");
    for (int killed = 0; killed <= 1; killed++) {
        if (fork() == 0) {
            signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){30, 30});
            add_score(store, 7);
            _exit(!strstr(notices_take(store->notices), "Cannot write a score"));
        }
        int status;
        wait(&status);
        CHECK(killed ? WIFSIGNALED(status) : status == 0);
        CHECK_TEXT(stored("pong.scores"), before);
    }
    CHECK_INT(add_score(store, 9), 1);
    CHECK_HAS(stored("pong.scores"), "score: 9\n");
}

TEST(a_damaged_file_is_reported_and_set_aside_and_later_scores_are_kept)
{
    static const char *const damage[] = {"", "rubbish", "format: 1\nscore: 12",
                                         "format: 1\nscore: x\nend:\n"};
    for (int i = 0; i < COUNT_OF(damage); i++) {
        struct store *store = open_store();
        home_write(STATE "pong.scores", damage[i]);
        CHECK_INT(add_score(store, 5), 1);
        CHECK_HAS(notices_take(store->notices), "set aside");
        CHECK_TEXT(stored(i ? arena_printf(&test_arena, "pong.scores.damaged-%d", i + 1)
                            : "pong.scores.damaged"),
                   damage[i]);
        CHECK_HAS(stored("pong.scores"), "score: 5\n");
    }
    home_write(STATE "invaders.save", "format: 1\ngame: invaders\nend:\n");
    struct headless headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "invaders.save was damaged");
}

TEST(files_from_a_newer_version_are_left_untouched)
{
    static const char newer[] = "# later\n\nformat: 3\n{ anything }\n";
    home_write(STATE "invaders.scores", newer);
    home_write(STATE "invaders.save", newer);
    struct headless headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "newer version");
    headless_lose(&headless);
    app_close(headless.app);
    CHECK_TEXT(stored("invaders.scores"), newer);
    CHECK_TEXT(stored("invaders.save"), newer);
}

TEST(with_no_writable_home_the_game_plays_and_says_so_once)
{
    setenv("HOME", home_write("a-file", ""), 1);
    struct headless headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "will not be kept");
    headless_lose(&headless);
    CHECK_LACKS(headless_text(&headless), "will not be kept");
    headless_press(&headless, KEYCODE_ENTER);
    CHECK_LACKS(headless_text(&headless), "will not be kept");
}

TEST(an_offer_that_has_been_open_a_while_gives_the_latest_save)
{
    struct headless first = headless_open("invaders");
    score_more(&first);
    headless_press(&first, 'p');
    struct headless waiting = headless_open("invaders");
    const int score = score_more(&first);
    headless_press(&first, 'q');
    headless_press(&waiting, ' ');
    headless_run(&waiting, 1);
    CHECK_INT(headless_number(&waiting, "SCORE"), score);
    CHECK_INT(saved_score(), score);
}

TEST(a_player_at_the_keys_takes_back_a_save_with_a_lower_score)
{
    struct headless player = headless_open("invaders");
    score_more(&player);
    struct headless visitor = headless_open("invaders");
    score_more(&visitor);
    headless_press(&visitor, 'q');
    score_more(&player);
    const int score = score_more(&player);
    app_close(player.app);
    CHECK_INT(saved_score(), score);
}

TEST(a_game_that_is_given_up_still_enters_the_table)
{
    struct headless headless = headless_open("invaders");
    const int score = score_more(&headless);
    headless_press(&headless, 'q');
    headless = headless_open("invaders");
    headless_type(&headless, "n ");
    headless_run(&headless, 1);
    CHECK_INT(headless_number(&headless, "BEST"), score);
}

TEST(a_game_that_was_finished_elsewhere_stays_finished)
{
    for (int goes_on = 0; goes_on <= 1; goes_on++) {
        struct headless paused = headless_open("invaders");
        score_more(&paused);
        headless_press(&paused, 'p');
        struct headless other = headless_open("invaders");
        headless_lose(&other);
        headless_press(&paused, goes_on ? KEYCODE_ENTER : 'q');
        if (goes_on)
            CHECK_HAS(headless_text(&paused), "played on in another tty-arcade");
        app_close(paused.app);
        CHECK(!stored("invaders.save"));
        CHECK_INT(count_scores("invaders"), 1 + goes_on);
    }
}

TEST(starting_afresh_ranks_the_saved_game_as_it_stands_by_then)
{
    struct headless other = headless_open("invaders");
    score_more(&other);
    headless_press(&other, 'p');
    struct headless offered = headless_open("invaders");
    score_more(&other);
    const int score = score_more(&other);
    app_close(other.app);
    headless_type(&offered, "n");
    const int new_score = score_more(&offered);
    CHECK_INT(headless_number(&offered, "BEST"), score);
    app_close(offered.app);
    CHECK_INT(saved_score(), new_score);
}

TEST(a_score_is_kept_until_the_table_can_be_written)
{
    const char *obstacle =
        arena_printf(&test_arena, STATE "invaders.scores.draft-%ld/x", (long)getpid());
    home_write(obstacle, "");
    struct headless headless = headless_open("invaders");
    const int score = score_more(&headless);
    app_close(headless.app);
    headless = headless_open("invaders");
    headless_type(&headless, "n p");
    CHECK_HAS(headless_text(&headless), "Cannot write invaders.scores");
    CHECK(!stored("invaders.scores"));
    CHECK_INT(number_in(table_of("invaders"), "1."), score);
    shell("rm -r ~/" STATE "*.draft-*");
    headless_open("invaders");
    CHECK_INT(number_in(stored("invaders.scores"), "score:"), score);
    CHECK_TEXT(shell("ls ~/" STATE).output, "invaders.save\ninvaders.scores\nlock\nprogress\n");
}

TEST(a_file_that_cannot_be_read_is_named_and_left_alone)
{
    add_score(open_store(), 5);
    const char *before = stored("pong.scores");
    if (fork() == 0) {
        struct store *store = open_store();
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, 0});
        scores_collect(store, "pong");
        scores_load(store, "pong");
        _exit(!strstr(notices_take(store->notices),
                      "pong.scores is left as it is: Too many open files"));
    }
    int status;
    wait(&status);
    CHECK_INT(status, 0);
    CHECK_TEXT(stored("pong.scores"), before);

    /* A link to itself is a folder that not even root can read. */
    const struct outcome outcome =
        shell("ln -s loop ~/loop && XDG_STATE_HOME=~/loop $ARCADE pong --scores");
    CHECK_HAS(outcome.output, "pong.scores: Too many levels of symbolic links");
    CHECK_LACKS(outcome.output, "no scores");
    CHECK_INT(outcome.status, 1);
}

/* It is never let go, so a process that waited for it would never end. */
TEST(a_lock_that_is_held_stops_neither_a_save_nor_a_score)
{
    CHECK(store_prepare(open_store()));
    const int lock = open(home_path(STATE "lock"), O_RDWR | O_CREAT, S_IRWXU);
    CHECK(fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) == 0);
    if (fork() == 0) {
        struct headless headless = headless_open("invaders");
        const int score = score_more(&headless);
        app_close(headless.app);
        _exit(saved_score() != score || add_score(open_store(), 5) != 1);
    }
    int status;
    wait(&status);
    CHECK_INT(status, 0);
    CHECK(!stored("pong.scores"));
    CHECK_HAS(table_of("pong"), "5  tester");
}

TEST(the_offer_and_the_status_line_show_a_saved_games_own_difficulty)
{
    struct headless headless = headless_open("invaders");
    const int score = score_more(&headless);
    app_close(headless.app);
    headless = headless_open("invaders --difficulty hard");
    CHECK_HAS(headless_text(&headless), arena_printf(&test_arena, "%d points, on normal", score));
    CHECK_HAS(headless_text(&headless), "INVADERS  normal");
    headless_press(&headless, 'n');
    CHECK_HAS(headless_text(&headless), "INVADERS  hard");
}

TEST(a_saved_game_stands_still_through_a_countdown)
{
    struct headless headless = headless_open("invaders");
    score_more(&headless);
    app_close(headless.app);
    const char *board = strstr(stored("invaders.save"), "board:");
    for (int seconds = 1; seconds <= 4; seconds += 3) {
        headless = headless_open("invaders");
        headless_press(&headless, ' ');
        headless_run(&headless, seconds * TICKS_PER_SECOND);
        app_close(headless.app);
        CHECK_INT(strcmp(strstr(stored("invaders.save"), "board:"), board) == 0, seconds == 1);
    }
}

TEST(a_game_with_changed_masks_is_not_ranked_then_or_later)
{
    struct headless headless = headless_open("invaders");
    const int fair_score = score_more(&headless);
    app_close(headless.app);
    const char *sprite = home_write(".local/share/tty-arcade/sprites/ghost.txt",
                                    "sprite: invaders-cannon\ndecoration: all\nframe:\n|A\n");
    headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "Not ranked");
    score_more(&headless);
    app_close(headless.app);
    headless = headless_open("pong");
    CHECK_LACKS(headless_text(&headless), "Not ranked");
    remove(sprite);
    headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "Not ranked");
    headless_lose(&headless);
    CHECK_INT(count_scores("invaders"), 1);
    CHECK_INT(number_in(table_of("invaders"), "1."), fair_score);

    home_write(".local/share/tty-arcade/sprites/red.txt",
               "sprite: invaders-shot\ncolor: red\nframe:\n|!\n");
    headless = headless_open("invaders");
    CHECK_LACKS(headless_text(&headless), "Not ranked");
}

TEST(editing_a_level_file_leaves_one_save_and_spares_its_namesake)
{
    static const char *const files[] = {"other/mine.txt", "mine.txt", "mine.txt", "mine.txt"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path =
            home_write(files[i], arena_printf(&test_arena, "wave: %d\ngroup:\n|1\n", i));
        struct headless headless =
            headless_open(arena_printf(&test_arena, "invaders --level %s", path));
        headless_type(&headless, " q");
    }
    CHECK_TEXT(shell("ls ~/" STATE "*.save | wc -l").output, "2\n");
}
