#include "support/check.h"
#include "support/sim.h"

#include "core/letters.h"

static const char *picture_of(const char *text)
{
    const struct shape *shape = letters_shape(&test_arena, text, (struct point){1, 1}, INK_PLAIN);
    struct canvas canvas = canvas_new(&test_arena, shape->width, shape->height);
    shape_draw(shape, &canvas, (struct point){0, 0}, INK_PLAIN);
    return canvas_as_text(&canvas);
}

TEST(big_letters_have_accents_above_and_below)
{
    CHECK_TEXT(picture_of("éÖç"), "  #\n"
                                  " #  #  #\n"
                                  "\n"
                                  "###  ##  ###\n"
                                  "#   #  # #\n"
                                  "##  #  # #\n"
                                  "#   #  # #\n"
                                  "###  ##  ###\n"
                                  "          #\n"
                                  "         ##\n");
    CHECK_TEXT(picture_of("e\xcc\x81"), picture_of("É"));
    CHECK_INT(letters_margins("Ü").above, 2);
    CHECK_INT(letters_margins("plain").above + letters_margins("plain").below, 0);
}

TEST(big_letters_cover_the_latin_alphabets_of_europe)
{
    CHECK(letters_can_show("àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿß ¿¡ ąćęłńśźż čďěňřšťůž őű ășț ğış œ"));
    CHECK(!letters_can_show("日") && !letters_can_show("ж") && !letters_can_show("a\xcc\xa3"));
}
