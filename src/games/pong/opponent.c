/* The computer's styles, and the files that make a ladder of them. */
#include "pong.h"

#include "core/text.h"

enum { NAME_COLUMNS = 20, LINE_COLUMNS = 64, PORTRAIT_COLUMNS = 24, PORTRAIT_ROWS = 9 };

static const char *const opponent_keys[] = {
    "opponent",  LEVEL_KEYS, "says",   "tip",     "points",      "pace",      "reaction",
    "last-look", "error",    "speed",  "power",   "spin",        "aim",       "blind-to",
    "recovers",  "color",    "frame|", "colors|", "silhouette|", "thumbnail", NULL};

/* It also gives whatever a file leaves out. */
const struct opponent pong_computer = {.name = "The computer",
                                       .color = INK_RED,
                                       .points = MATCH_POINTS,
                                       .pace_percent = 100,
                                       .tactics = {.reaction_ms = 250,
                                                   .last_look_columns = 20,
                                                   .error_percent = 100,
                                                   .speed = PADDLE_SPEED,
                                                   .power_percent = 115,
                                                   .spin_percent = 25,
                                                   .aim = AIM_AWAY,
                                                   .blind_spot = BLIND_TO_SPIN,
                                                   .recovers = true}};

/* A person's paddle has this speed and power. The rest is for demos, and for a seat that someone
 * has left, where it is an even match for the modelled regular. */
struct tactics pong_stand_in(int players)
{
    return (struct tactics){.reaction_ms = 200,
                            .last_look_columns = 20,
                            .error_percent = players == 1 ? 95 : 80,
                            .speed = PADDLE_SPEED,
                            .power_percent = 100,
                            .spin_percent = 35,
                            .aim = AIM_AWAY};
}

static bool read_tactics(struct section section, struct tactics *tactics, struct problem *problem)
{
    static const char *const aims[] = {"flat", "steep", "away", NULL};
    static const char *const blind_spots[] = {"nothing", "spin", "walls", "slope", NULL};
    int aim = (int)tactics->aim;
    int blind_spot = (int)tactics->blind_spot;
    int recovers = tactics->recovers;
    int spin = -1;
    const bool good =
        section_number(section, "reaction", 50, 1000, &tactics->reaction_ms, problem) &&
        section_number(section, "last-look", 0, 70, &tactics->last_look_columns, problem) &&
        section_number(section, "error", 0, 400, &tactics->error_percent, problem) &&
        section_number(section, "speed", 4, PADDLE_SPEED, &tactics->speed, problem) &&
        section_number(section, "power", 60, 160, &tactics->power_percent, problem) &&
        section_number(section, "spin", 0, 100, &spin, problem) &&
        section_choice(section, "aim", aims, &aim, problem) &&
        section_choice(section, "blind-to", blind_spots, &blind_spot, problem) &&
        section_choice(section, "recovers", no_or_yes, &recovers, problem);
    tactics->aim = (enum aim)aim;
    tactics->blind_spot = (enum blind_spot)blind_spot;
    tactics->recovers = recovers;
    tactics->spin_percent = spin < 0 ? tactics->spin_percent : spin;
    if (spin > 0 && tactics->speed < SLOWEST_SWING)
        problem_warn(problem, section_find(section, "spin")->line, 1,
                     "a paddle gives no spin with a 'speed:' below %d", SLOWEST_SWING);
    return good;
}

static bool read_text(struct section section, const char *key, int columns, const char **text,
                      struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    *text = entry ? entry->value : "";
    return !entry || (**text && text_width(*text) <= columns) ||
           problem_at(problem, entry->line, entry->column, "'%s:' takes 1 to %d columns of text",
                      key, columns) ||
           problem_goes_on(problem);
}

static bool read_looks(struct arena *arena, struct section section, struct opponent *opponent,
                       struct problem *problem)
{
    const struct entry *frame = section_find(section, "frame");
    const struct entry *colors = section_find(section, "colors");
    const bool has_portrait = frame || section_find(section, "silhouette");
    int color = opponent->color;
    /* A portrait has the same colour, and would report a wrong one again. */
    const bool good = section_choice(section, "color", color_names, &color,
                                     has_portrait ? &(struct problem){0} : problem);
    opponent->color = (ink)color;
    if (has_portrait)
        return sprite_read(arena, section, &opponent->portrait, problem) &&
               entry_picture_fits(frame, PORTRAIT_COLUMNS, PORTRAIT_ROWS, problem);
    if (colors)
        problem_warn(problem, colors->line, 1, "'colors:' never shows without a 'frame:'");
    return good;
}

static bool read_thumbnail(struct arena *arena, struct section section, struct sprite *thumbnail,
                           struct problem *problem)
{
    static const char *const keys[] = {"thumbnail", "color", "frame|", "colors|", NULL};
    static const struct key_place elsewhere[] = {{"before 'thumbnail:'", opponent_keys}, {0}};
    return section_allow_here(section, keys, elsewhere, problem) &&
           sprite_read(arena, section, thumbnail, problem) &&
           entry_picture_fits(section_find(section, "frame"), THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT - 1,
                              problem);
}

static bool read_opponent(struct arena *arena, struct section section, struct level *level,
                          struct problem *problem)
{
    struct opponent *opponent = ARENA_NEW(arena, struct opponent, 1);
    *opponent = pong_computer;
    const struct section head = section_head(&section, "thumbnail");
    if (!section_allow(head, opponent_keys, problem) ||
        !read_text(head, "opponent", NAME_COLUMNS, &opponent->name, problem) ||
        !read_text(head, "says", LINE_COLUMNS, &opponent->says, problem) ||
        !read_text(head, "tip", LINE_COLUMNS, &opponent->tip, problem) ||
        !section_number(head, "points", 1, MATCH_POINTS, &opponent->points, problem) ||
        !section_number(head, "pace", 70, 150, &opponent->pace_percent, problem) ||
        !read_tactics(head, &opponent->tactics, problem) ||
        !read_looks(arena, head, opponent, problem) ||
        (section.count && !read_thumbnail(arena, section, &opponent->thumbnail, problem)))
        return false;
    level->pieces = opponent->points;
    level->data = opponent;
    return true;
}

bool pong_read_ladder(struct arena *arena, const struct source *source, struct level_set *set,
                      struct problem *problem)
{
    return level_set_read(arena, source, "opponent", read_opponent, set, problem);
}
