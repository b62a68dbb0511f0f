#include "support/check.h"

#include "core/writer.h"
#include "term/keys.h"

#include <string.h>

static void describe(struct writer *text, struct event event)
{
    static const char *const types[] = {"",      "repeat ", "release ", "point",
                                        "click", "blur",    "reply",    "light"};
    static const char *const specials[] = {"Up", "Down", "Right", "Left", "other"};
    writer_printf(text, "%s%s", text->size ? "," : "", types[event.type]);
    if (event.type == EVENT_POINTER || event.type == EVENT_CLICK)
        writer_printf(text, " %d %d", event.cell.x, event.cell.y);
    else if (event.key >= KEYCODE_UP)
        writer_printf(text, "%s", specials[event.key - KEYCODE_UP]);
    else if (event.key)
        writer_printf(text, event.key < ' ' ? "^%lc" : "%lc",
                      (wint_t)(event.key < ' ' ? event.key + '@' : event.key));
    if (event.text && event.text != event.key)
        writer_printf(text, "(%lc)", (wint_t)event.text);
}

/* The events of some bytes that arrive one at a time, and of the silence after them. */
static const char *events_of(const char *bytes, micros gap)
{
    struct decoder decoder = {0};
    struct writer text = {.arena = &test_arena};
    struct event event;
    micros now = SECONDS(5);
    for (; *bytes; bytes++, now += gap) {
        if (decoder_expire(&decoder, now, &event))
            describe(&text, event);
        if (decoder_feed(&decoder, (uint8_t)*bytes, now, &event))
            describe(&text, event);
    }
    if (decoder_expire(&decoder, now + SECONDS(2), &event))
        describe(&text, event);
    return writer_source(&text, "").bytes;
}

TEST(sequences_decode_the_same_whole_or_split)
{
    static const char *const cases[][2] = {
        {"aQ \r\n\x03é", "a,q(Q), ,^M,^M,^C,é"},
        {"\033[A\033OB\033[1;5C\033[D", "Up,Down,Right,Left"},
        {"\033", "^["},
        {"\033\033[A", "^[,Up"},
        {"\033x\033[15~\033OP\033[[Aa", "other,other,other,other,a"},
        {"\033[97u\033[97;1:2u\033[97;1:3u", "a,repeat a,release a"},
        {"\033[C\033[1;1:3C\033[27u", "Right,release Right,^["},
        {"\033[99;5u\033[99;5:3u\033[122;133u", "^C,release c,^Z"},
        {"\033[112;65u\033[47:63;2u", "p(P),/(?)"},
        {"\033[1094::119u\033[57441;2u\033[57417u", "w(ц),other,Left"},
        {"\033[<35;10;5M\033[<0;3;4M\033[<0;3;4m\033[M #$",
         "point 9 4,click 2 3,point 2 3,click 2 3"},
        {"\033[O\033[I\033[0n", "blur,reply"},
        {"\033]11;rgb:fdfd/fdfd/f6f6\033\\a", "light,a"},
        {"\033]11;rgb:ffff/ffff/ffff\033", "light"},
        {"\033]11;rgb:0000/0000/0000\033\033[0n", "reply"},
        {"\033]11;rgba:ffff/ffff/ffff/ffff\a\033]11;rgb:f/e/d\a\033]11;rgb:f/0/f\a", "light,light"},
        {"\033[57399u\033[57403;129u\033[57413u\033[57414u", "0,4,+,^M"},
        {"\x13"
         "a\033[\x11"
         "A\033\\",
         "a,Up,other"},
        {"\033]11;rgb:1010/1010/1414\aa", "a"},
        {"\033[?1;2cq\033[?15u\033[12;40R\033P>|quit\033\\\033[?2026;2$y", "q"},
        {"\033[1111111111111111111111111111111111111111111111111111111111;2Aq", "q"},
        {"\033[200~q\033[A\033[201\033[201~p", "other,p"},
        {"\033[1;\x03", "^C"},
        {"\xff\xc3q", "other,q"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        CHECK_TEXT(events_of(cases[i][0], 0), cases[i][1]);
        CHECK_TEXT(events_of(cases[i][0], MILLISECONDS(30)), cases[i][1]);
    }
}

TEST(the_tail_of_a_very_late_sequence_is_not_taken_for_keys)
{
    CHECK_TEXT(events_of("\033[A", MILLISECONDS(300)), "^[,Up");
    CHECK_TEXT(events_of("\033[0n", MILLISECONDS(300)), "^[,reply");
    CHECK_TEXT(events_of("\033q", MILLISECONDS(300)), "^[,q");
}
