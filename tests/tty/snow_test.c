/* Snow as a screensaver, on a pty. */
#include "support/check.h"
#include "support/files.h"
#include "support/rig.h"

static struct rig *start_snowing(const char *command)
{
    struct rig *rig = rig_start(command);
    rig_expect(rig, "*");
    return rig;
}

static void expect_snowfall(struct rig *rig)
{
    for (int frame = 0; frame < 5; frame++)
        rig_expect_change(rig);
    CHECK(!rig->exited);
}

TEST(snow_ends_at_any_key_and_leaves_nothing_for_the_shell)
{
    static const char *const keys[] = {
        "x",    " ",      "\r",         "\t",          "\033",
        UP,     "\033OP", "\033[15;2~", "\033a",       "é",
        "\014", "?",      "\033[97u",   "xls\r\033[D", "\033[200~pasted\r\033[201~"};
    struct rig *rigs[COUNT_OF(keys)];
    for (int i = 0; i < COUNT_OF(keys); i++)
        rigs[i] = rig_start("echo earlier text; exec $ARCADE snow");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_expect(rigs[i], "*");
        rig_type(rigs[i], keys[i]);
    }
    for (int i = 0; i < COUNT_OF(keys); i++) {
        CHECK_INT(rig_expect_exit(rigs[i]), 0);
        CHECK_HAS(rig_text(rigs[i]), "earlier text\n\n\n");
        CHECK_LACKS(rig_text(rigs[i]), "*");
        rig_check_restored(rigs[i]);
    }
}

TEST(snow_waits_for_the_tail_of_a_split_arrow_key)
{
    struct rig *rig = start_snowing("exec $ARCADE snow");
    rig_type(rig, "\033[");
    rigs_run(60);
    rig_type(rig, "A");
    CHECK_INT(rig_expect_exit(rig), 0);
    rig_check_restored(rig);
}

TEST(snow_goes_on_through_resizes_focus_events_and_replies)
{
    static const char *const not_keys[] = {"\033[I",      "\033[O",
                                           "\033[0n",     "\033[?62;4c",
                                           "\033[12;40R", "\033]11;rgb:0000/0000/0000\033\\",
                                           "\033[13;1:3u" /* Enter coming up */};
    struct rig *rig = start_snowing("exec $ARCADE snow --scene village --density 300");
    for (int i = 0; i < COUNT_OF(not_keys); i++)
        rig_type(rig, not_keys[i]);
    expect_snowfall(rig);
    rig_resize(rig, 12, 4);
    expect_snowfall(rig);
    rig_resize(rig, 200, 50);
    rig_expect(rig, "I N N");
    expect_snowfall(rig);
}

TEST(snow_ends_by_itself_after_its_duration)
{
    struct rig *rig = start_snowing("echo earlier text; exec $ARCADE snow --duration 1");
    CHECK_INT(rig_expect_exit(rig), 0);
    CHECK_HAS(rig_text(rig), "earlier text");
    rig_check_restored(rig);
}

TEST(snow_falls_on_piped_text_and_reads_keys_from_the_terminal)
{
    home_write("pane", "a\tb \033[31mred\033[m \033]0;title\a日本 é|\033[6n\n");
    struct rig *rig = rig_start("cat $HOME/pane | $ARCADE snow --scene - --density 0");
    rig_expect(rig, "\na       b red 日本 é|\n");
    CHECK_INT(rig_count(rig, "title") + rig_count(rig, "\033[6n") + rig_count(rig, "\a"), 0);
    rig_type(rig, "x");
    CHECK_INT(rig_expect_exit(rig), 0);
    rig_check_restored(rig);
}

TEST(snow_sends_no_query_inside_gnu_screen_whose_blanker_a_reply_would_end)
{
    struct rig *rig = start_snowing("STY=1.pts exec $ARCADE snow");
    expect_snowfall(rig);
    CHECK_INT(rig_count(rig, PROBE) + rig_count(rig, "\033[?u") + rig_count(rig, "\033[c") +
                  rig_count(rig, "\033]11;?") + rig_count(rig, "\033[?1004h"),
              0);
}

TEST(snow_from_the_menu_takes_keys_and_goes_back_to_it)
{
    struct rig *rig = rig_start("exec $ARCADE");
    rig_expect(rig, "High scores");
    rig_type(rig, DOWN DOWN DOWN);
    rig_expect(rig, "> Snow");
    rig_type(rig, "\r");
    rig_expect(rig, "wind +0");
    rig_type(rig, LEFT);
    rig_expect(rig, "wind -1");
    rig_type(rig, UP);
    rig_expect(rig, "snow 150%");
    rig_type(rig, "q");
    rig_expect(rig, "High scores");
}
