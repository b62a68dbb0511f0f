/* What the terminal does for a picture that nobody attends to. */
#include "support/check.h"
#include "support/pty.h"
#include "term/clock.h"

#include <poll.h>
#include <string.h>

TEST(what_another_program_writes_over_a_screensaver_heals)
{
    struct pty *pty = pty_start("exec $ARCADE snow --scene none --density 0");
    pty_expect_output(pty, "\033[?1049h");
    pty_expect_still(pty);
    static const char message[] =
        "\033[41m\033[24;1H\n\n\033[4;1HBroadcast message\033[5;30Hfrom root";
    emulator_feed(pty->emulator, message, strlen(message), NULL);
    pty_expect_gone(pty, "from root");
    CHECK_LACKS(pty_text(pty), "Broadcast");
    CHECK_INT(emulator_looks(pty->emulator, 3, 3).background, -1);
    CHECK_INT(pty_count(pty, "\033[2J"), 1);
}

/* What is ahead on the link is what stands between a key and its effect. */
static void check_sent_in_parts(int first_read_ms)
{
    enum { BYTES_A_SECOND = 2400 };
    struct pty *pty = pty_start_sized("exec $ARCADE snow --scene village --seed 1", 200, 50);
    pty->down.bits_per_second = 8 * BYTES_A_SECOND;
    pty->down.delay = pty->up.delay = MILLISECONDS(50);
    poll(NULL, 0, first_read_ms);
    while (pty->output.size < 4 * BYTES_A_SECOND) {
        ptys_step(NEVER);
        CHECK(pty->down.busy_until - clock_now() < SECONDS(1));
    }
}

TEST(a_large_first_picture_is_sent_in_parts_that_a_narrow_link_soon_carries)
{
    check_sent_in_parts(0);
}

TEST(it_is_sent_in_parts_even_if_sshd_puts_the_first_probe_in_one_packet_with_it)
{
    check_sent_in_parts(150);
}

TEST(no_row_is_sent_again_while_others_still_wait_for_their_turn)
{
    struct pty *pty = pty_start_sized(
        "for row in $(seq 10 58); do echo \"row$row:$(seq -s '' 100 130)\"; done >~/rows; "
        "exec $ARCADE snow --scene ~/rows --density 0 --link 19",
        200, 50);
    pty_expect(pty, "row58:");
    for (int row = 10; row < 20; row++)
        CHECK_INT(pty_count(pty, arena_printf(&test_arena, "row%d:", row)), 1);
}
