/* The words in the sky: briefings, the players' names, and the tallies. */
#include "draw.h"

#include "core/letters.h"

#include <stdio.h>

enum {
    MESSAGE_ROW = 1,
    TALLY_ROW = 4,
    TALLY_DELAY_TICKS = SECOND / 2, /* in which the last explosion is seen */
    MIDDLE = SKY_COLUMNS / 2,
};

const char *dogfight_name(const struct dogfight *game, const struct player *player)
{
    const char *name = game->setup.names[player->seat];
    return name && *name ? name : player->seat ? "Gold" : "Cyan";
}

void dogfight_draw_names(const struct dogfight *game, struct view *sky)
{
    const fixed clearance = view_is_zoomed(sky) ? FIXED(3) : FIXED(2);
    for (int seat = 0; seat < game->setup.players && game->setup.players > 1; seat++) {
        const struct player *player = &game->players[seat];
        if (!player->ship->body || !player->name_ticks)
            continue;
        struct vec place = dogfight_anchor(sky, player->ship);
        place.y += place.y + clearance < FIXED(SKY_ROWS) ? clearance : -clearance;
        view_text(sky, place, dogfight_seat_color(seat) | INK_BOLD, dogfight_name(game, player));
    }
}

static void draw_message(struct view *sky, ink color, const char *heading, const char *detail)
{
    const int row = view_cell(sky, vec_at(0, MESSAGE_ROW)).y;
    canvas_text_centered(&sky->canvas, row, color | INK_BOLD, heading);
    canvas_text_centered(&sky->canvas, row + 1, INK_PLAIN, detail);
}

static void draw_campaign_messages(const struct dogfight *game, struct view *sky)
{
    if (game->alarm_ticks) {
        draw_message(sky, INK_RED, "THE EARTH IS HIT", "");
    } else if (game->banner_ticks && !game->lull_ticks) {
        char round[48];
        snprintf(round, sizeof round, "Round %d. They are back, and faster.",
                 dogfight_round(game) + 1);
        draw_message(sky, INK_PLAIN, dogfight_level(game)->title,
                     dogfight_round(game) ? round : dogfight_wave(game)->briefing);
    } else if (game->lives == 1 && game->setup.players > 1 && !game->lull_ticks) {
        draw_message(sky, INK_RED, "LAST SHIP", "Clear the wave, and your wingman returns.");
    }
    if (game->lull_ticks >= TALLY_DELAY_TICKS && dogfight_wave_is_clear(game)) {
        const struct tally tally = dogfight_tally(game);
        tally_draw(&tally, sky, TALLY_ROW, game->lull_ticks - TALLY_DELAY_TICKS);
    }
}

/* A row of lamps for each player, which light from the outside in: the first to the middle wins. */
static void draw_kills(const struct player *player, struct view *sky)
{
    enum { LAMP_PITCH = 4 };
    const int side = player->seat ? 1 : -1;
    const ink color = dogfight_seat_color(player->seat);
    for (int kill = 1; kill <= DUEL_KILLS; kill++) {
        const int x = sky->size.x / 2 - 1 + side * LAMP_PITCH * (DUEL_KILLS + 1 - kill);
        const bool lit = kill <= player->kills;
        canvas_text(&sky->canvas, x, 0, lit ? color | INK_FILL : color, lit ? " * " : " o ");
    }
}

static void draw_big_score(const struct dogfight *game, struct view *sky, int row)
{
    enum { APART = 9 };
    const struct point dot = {2, 1};
    view_letters(sky, vec_at(MIDDLE, row), "-", dot, INK_GREY | INK_SOLID);
    for (int seat = 0; seat < PLAYERS_MAX; seat++)
        view_letters(sky, vec_at(MIDDLE + (seat ? APART : -APART), row),
                     (char[]){(char)('0' + game->players[seat].kills), '\0'}, dot,
                     dogfight_seat_color(seat) | INK_SOLID);
}

/* A name that has no big letters, or too many, is written small. */
static void draw_winner(const struct dogfight *game, const struct player *winner, struct view *sky)
{
    enum { NAME_ROW = 5, WINS_ROW = 11 };
    const struct point dot = {2, 1};
    const char *name = dogfight_name(game, winner);
    const ink color = dogfight_seat_color(winner->seat);
    if (letters_can_show(name) && letters_width(name, view_dot(sky, dot)) < sky->size.x)
        view_letters(sky, vec_at(MIDDLE, NAME_ROW), name, dot, color | INK_SOLID);
    else
        view_text(sky, vec_at(MIDDLE, NAME_ROW + 2), color | INK_BOLD, name);
    view_letters(sky, vec_at(MIDDLE, WINS_ROW), "WINS", dot, color | INK_SOLID);
}

static void draw_duel_messages(const struct dogfight *game, struct view *sky)
{
    const struct player *winner = dogfight_duel_winner(game);
    const struct player *players = game->players;
    draw_kills(&players[0], sky);
    draw_kills(&players[1], sky);
    canvas_put(&sky->canvas, sky->size.x / 2, 0, '|', INK_DIM);
    if (game->phase != PHASE_PLAYING) /* the closing screen takes the place of these */
        return;
    if (winner && game->lull_ticks >= TALLY_DELAY_TICKS)
        draw_winner(game, winner, sky);
    else if (max_int(players[0].respawn_ticks, players[1].respawn_ticks) >= TALLY_DELAY_TICKS)
        draw_big_score(game, sky, SKY_ROWS / 2);
    else if (game->banner_ticks)
        draw_message(sky, INK_PLAIN, "First to five kills. Race for the pick-ups.", "");
    else if (!winner && max_int(players[0].kills, players[1].kills) == DUEL_KILLS - 1)
        draw_message(sky, INK_RED,
                     players[0].kills == players[1].kills ? "SUDDEN DEATH" : "MATCH POINT", "");
}

void dogfight_draw_messages(const struct dogfight *game, struct view *sky)
{
    (dogfight_is_duel(game) ? draw_duel_messages : draw_campaign_messages)(game, sky);
}
