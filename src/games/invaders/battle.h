/* What each of Invaders' files offers the others. */
#ifndef INVADERS_BATTLE_H
#define INVADERS_BATTLE_H

#include "state.h"

#include "core/tally.h"

/* battle.c: the course of a game. */
void invaders_enter(struct battle *battle, enum stage stage, int ticks);
const struct wave *invaders_wave_as_written(const struct battle *battle);
void invaders_set_up_field(struct battle *battle); /* from battle->wave, with no shields yet */
void invaders_begin_wave(struct battle *battle);
void invaders_lose_cannon(struct battle *battle, int seat);
void invaders_land(struct battle *battle);
int invaders_heat(const struct battle *battle); /* percent, by difficulty and round */
void invaders_tick(void *state, const struct input inputs[PLAYERS_MAX]);

/* cannon.c */
void invaders_work_cannon(struct battle *battle, int seat, struct input input);
void invaders_arm(struct battle *battle, int seat, enum weapon weapon);
void invaders_wreck(struct battle *battle, int seat);

/* rack.c: the march. */
void invaders_muster(struct battle *battle);
void invaders_place_aliens(struct battle *battle); /* where their groups say */
void invaders_pose(const struct battle *battle, const struct alien *alien);
struct point invaders_place_of(const struct battle *battle, const struct alien *alien);
void invaders_leave_rack(struct battle *battle, struct alien *alien);
int invaders_steps_per_second(const struct battle *battle, int group);
void invaders_march(struct battle *battle);

/* flight.c: bodies of the FLYING kinds. Launching fails, with NULL, if there are too many. */
struct body *invaders_launch(struct battle *battle, enum kind kind, int tag, struct vec position,
                             struct vec velocity);
bool invaders_can_fly(const struct battle *battle, const struct body *body);
void invaders_animate(struct battle *battle);
void invaders_remove_all(struct battle *battle, uint32_t kinds);

/* attack.c: bombs and the saucer. */
void invaders_wind_up_attack(struct battle *battle);
void invaders_attack(struct battle *battle);
int invaders_saucer_worth(int shots);
fixed invaders_paced(const struct battle *battle, fixed speed);

/* divers.c */
bool invaders_send_diver(struct battle *battle);
void invaders_split(struct battle *battle, struct vec center);
void invaders_steer_divers(struct battle *battle);
void invaders_pull_up(struct body *diver);

/* mothership.c */
void invaders_build_ship(struct battle *battle);
struct rect invaders_ship_box(const struct battle *battle);
bool invaders_ship_has_landed(const struct battle *battle);
int invaders_ship_speed(const struct battle *battle); /* columns a second */
void invaders_fly_ship(struct battle *battle);
/* Returns what was there. */
enum part invaders_strike_ship(struct battle *battle, int seat, struct point cell);

/* hits.c */
enum reaction invaders_on_hit(void *state, const struct hit *hit);

/* score.c */
void invaders_earn(struct battle *battle, int seat, int points);
void invaders_earn_cannon(struct battle *battle, int seat);
int invaders_chain_multiplier(const struct cannon *cannon);
int invaders_earn_for_kill(struct battle *battle, int seat, int worth); /* returns the points */
void invaders_count_volley(struct battle *battle);
void invaders_count_hit(struct battle *battle);
int invaders_accuracy(const struct statistics *done);        /* percent */
int invaders_share(const struct statistics *done, int seat); /* likewise, of the points */
struct tally invaders_tally(const struct battle *battle);
void invaders_write_outcome(struct battle *battle);

/* shields.c */
void invaders_shields_raise(struct battle *battle);
void invaders_shields_erode(struct battle *battle, struct point cell);
void invaders_shields_wipe(struct battle *battle, struct rect area);
bool invaders_shield_is_cracked(const struct battle *battle, int x, int y);
bool invaders_is_sheltered(const struct battle *battle, int column, int below_row);
void invaders_shields_write(const struct battle *battle, struct writer *writer);
bool invaders_shields_read(struct battle *battle, struct section head, struct problem *problem);

/* effects.c */
void invaders_show_spark(struct battle *battle, struct point cell, ink chips);
void invaders_show_burst(struct battle *battle, int seat, const struct body *body, int points);
void invaders_show_fireball(struct battle *battle, struct vec center);
void invaders_show_falling_part(struct battle *battle, struct point cell, ink color);
void invaders_show_finale(struct battle *battle, struct point last_hit);
void invaders_show_wreck(struct battle *battle, int seat);
void invaders_show_news(struct battle *battle, int seat, const char *news, ink color);

/* invaders.c, draw.c, pilot.c and save.c */
const char *invaders_broken_rule(const void *state);
void invaders_draw(const void *state, struct view *view);
struct input invaders_autopilot(const void *state, int player);
void invaders_save(void *state, struct writer *writer);
bool invaders_resume(struct battle *battle, const struct resume *resume, struct problem *problem);

#endif
