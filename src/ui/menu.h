/* The menu, and the lists that open over it. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "context.h"

struct menu;

enum menu_answer { MENU_STAY, MENU_LAUNCH, MENU_QUIT };

struct menu *menu_new(struct arena *arena, const struct context *context);

/* Reads the scores and saves again, after play. Returns false if it was only there to find one
 * person, and has nothing more to offer. */
bool menu_open(struct menu *menu);

/* Sets *launch for MENU_LAUNCH. */
enum menu_answer menu_key(struct menu *menu, struct key key, struct launch *launch);

/* Follows the window. */
void menu_advance(struct menu *menu);

/* Likewise: someone who is waited for may have come. */
enum menu_answer menu_tick(struct menu *menu, struct launch *launch);

struct screen_needs menu_needs(const struct menu *menu);
void menu_draw(const struct menu *menu, struct canvas *window);

#endif
