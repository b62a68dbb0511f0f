#include "core/text.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

enum { NO_BREAK_SPACE = 0xa0 };

void text_init(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8")) /* macOS before 15 */
        setlocale(LC_CTYPE, "UTF-8");
}

bool text_locale_is_utf8(void)
{
    const locale_t user = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    if (!user)
        return false;
    const bool utf8 = strcmp(nl_langinfo_l(CODESET, user), "UTF-8") == 0;
    freelocale(user);
    return utf8;
}

/* Returns the columns that the character takes. */
static int decode(const char **cursor, const char *end, wchar_t *character)
{
    const unsigned char first = (unsigned char)**cursor;
    if (first >= ' ' && first <= '~') {
        *character = first;
        ++*cursor;
        return 1;
    }
    mbstate_t state = {0};
    const size_t available = (size_t)(end - *cursor);
    const size_t used = mbrtowc(character, *cursor, available, &state);
    const bool valid = used > 0 && used <= available;
    *cursor += valid ? used : 1;
    const int width = valid ? wcwidth(*character) : -1;
    if (width < 0)
        *character = '?';
    else if (*character == NO_BREAK_SPACE)
        *character = ' ';
    return width < 0 ? 1 : width;
}

/* Marks of no width that are not accents can reorder a line or change a glyph's width. */
static bool is_accent(wchar_t mark)
{
    const bool arabic_direction_mark = mark == 0x061c;
    const bool kana_voicing_mark = mark == 0x3099 || mark == 0x309a;
    return (mark < 0x2000 && !arabic_direction_mark) || kana_voicing_mark;
}

int text_next(const char **cursor, const char *end, struct cell *cell)
{
    wchar_t character = 0;
    int width = 0;
    while (width == 0 && *cursor < end)
        width = decode(cursor, end, &character);
    *cell = (struct cell){.glyph = (uint32_t)character};
    for (const char *ahead = *cursor; ahead < end && decode(&ahead, end, &character) == 0;) {
        if (!cell->accent && is_accent(character))
            cell->accent = (uint16_t)character;
        *cursor = ahead;
    }
    return width;
}

static size_t encode(char *out, uint32_t character)
{
    mbstate_t state = {0};
    return wcrtomb(out, (wchar_t)character, &state);
}

size_t text_clean_into(char *out, const char *bytes, size_t size)
{
    const char *end = bytes + size;
    size_t length = 0;
    for (struct cell cell; text_next(&bytes, end, &cell);) {
        length += encode(out + length, cell.glyph);
        if (cell.accent)
            length += encode(out + length, cell.accent);
    }
    out[length] = '\0';
    return length;
}

char *text_clean(struct arena *arena, const char *bytes, size_t size)
{
    char *clean = arena_alloc(arena, size + 1, 1);
    text_clean_into(clean, bytes, size);
    return clean;
}

int text_width(const char *text)
{
    const char *end = text + strlen(text);
    struct cell cell;
    int columns = 0;
    while (text < end)
        columns += text_next(&text, end, &cell);
    return columns;
}

int text_fit(const char *text, int columns)
{
    const char *end = text + strlen(text);
    const char *fitting = text;
    struct cell cell;
    for (const char *ahead = text; ahead < end; fitting = ahead) {
        columns -= text_next(&ahead, end, &cell);
        if (columns < 0)
            break;
    }
    return (int)(fitting - text);
}

bool text_to_number(const char *text, long long low, long long high, long long *number)
{
    char *end;
    errno = 0;
    const long long value = strtoll(text, &end, 10);
    if (errno || end == text || *end || value < low || value > high)
        return false;
    *number = value;
    return true;
}

int text_index(const char *characters, int character)
{
    const char *found = character > 0 && character <= '~' ? strchr(characters, character) : NULL;
    return found ? (int)(found - characters) : -1;
}

int text_choice(const char *word, const char *const choices[])
{
    for (int i = 0; choices[i]; i++)
        for (const char *spelling = choices[i]; *spelling; spelling += *spelling == '/') {
            const size_t length = strcspn(spelling, "/");
            if (strncasecmp(word, spelling, length) == 0 && !word[length])
                return i;
            spelling += length;
        }
    return -1;
}
