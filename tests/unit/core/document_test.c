#include "support/check.h"
#include "support/files.h"

#include "core/document.h"
#include "core/fixed.h"
#include "core/writer.h"

/* What was read, or "LINE:COLUMN: message". */
static const char *reading_of(struct source source)
{
    static const char *const keys[] = {"title", "size", "picture|", NULL};
    struct section document;
    struct problem problem = {0};
    int size = 0;
    if (!document_read(&test_arena, &source, &document, &problem) ||
        !section_allow(document, keys, &problem) ||
        !section_number(document, "size", 1, 9, &size, &problem))
        return arena_printf(&test_arena, "%d:%d: %s", problem.line, problem.column,
                            problem.message);
    struct writer text = {.arena = &test_arena};
    for (const struct entry *entry = document.entries; entry < document.entries + document.count;
         entry++) {
        writer_printf(&text, "%s=%s;", entry->key, entry->value);
        for (int y = 0; y < entry->row_count; y++)
            writer_printf(&text, "[%s]", entry->rows[y].text);
    }
    return writer_source(&text, "").bytes;
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    static const char *const forms[] = {
        "title: Café: 1\npicture:\n| a#\n|\n|b\n",
        "title: Café: 1\r\npicture:\r\n| a#\r\n|\r\n|b\r\n",
        "title: Café: 1\rpicture:\r| a#\r|\r|b",
        "\xef\xbb\xbftitle: Café: 1\npicture:\n| a#\n|\n|b",
        "TITLE:Café: 1  \nPicture :\t\n| a#   \n|   \n|b\t\n",
        "\n\n# note\n  title:\tCafé:\t1\n\npicture:\n\n  | a#\n\n\t|\n# note\n|b\n\n\n",
        "title:\u00a0Café:\u00a01\npicture:\n|\u00a0a#\u00a0\n|\n|b\n",
        "title: Café: 1\npicture:\n| a#\n|\n|b\n\x1a",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        CHECK_TEXT(reading_of(source_of(forms[i])), "title=Café: 1;picture=;[ a#][][b]");
}

TEST(bytes_that_cannot_be_shown_become_question_marks)
{
    CHECK_TEXT(reading_of(source_of("title: Caf\xe9 \033[2J\a\xc2\x9b %s")),
               "title=Caf? ?[2J?? %s;");
}

TEST(mistakes_in_a_file_are_named_with_their_places)
{
    static const char *const cases[][2] = {
        {"title: a\npicture:\n|é\tb\n", "3:3: a tab in a picture"},
        {"\xff\xfet", "1:1: this is UTF-16"},
        {"|abc\n", "1:1: a picture needs a key"},
        {"title: a\n  abc\n", "2:3: expected 'key: value'"},
        {"title = a\n", "1:1: expected 'key: value'"},
        {"\033[1mtitle: a\n", "1:1: this line has a terminal's escape sequence"},
        {"\ntitel: a\n", "2:1: unknown key 'titel'; expected title, size or picture"},
        {"title: a\nTitle: b\n", "2:1: 'title:' is already given on line 1"},
        {"title: a\n|b\n", "2:1: 'title:' takes no picture"},
        {"size: 10\n", "1:7: 'size:' takes 1 whole number from 1 to 9, not '10'"},
        {"size: 1.5\n", "1:7: 'size:' takes"},
        {"size: 1 2\n", "1:9: 'size:' takes"},
        {"size: 99999999999999999999\n", "1:7: 'size:' takes"},
        {"size:\n", "1:6: 'size:' takes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(reading_of(source_of(cases[i][0])), cases[i][1]);
    CHECK_HAS(reading_of((struct source){"", "t\0i\0", 4, false}), "UTF-16");
}
