/* Parts of the game that the modelled pilot can be made to leave out, to see what each is worth. */
#ifndef DOGFIGHT_LAPSES_H
#define DOGFIGHT_LAPSES_H

enum lapse {
    LAPSE_NONE,
    LAPSE_AIM,      /* points only roughly at the enemy, and fires all the time */
    LAPSE_THROTTLE, /* leaves it as it starts */
    LAPSE_EARTH,    /* takes a bomber for any other ship, and lets torpedoes go */
};

extern enum lapse dogfight_lapse;

#endif
