#include "support/keyboard.h"

const struct repeat_rate repeat_rates[3] = {{250, 33}, {500, 30}, {660, 40}};

void keyboard_down(struct keyboard *keyboard, uint32_t key)
{
    sitting_press(keyboard->sitting, key);
    keyboard->key = key;
    keyboard->last_sent = keyboard->sitting->moment.now;
    keyboard->next_repeat = keyboard->last_sent + MILLISECONDS(keyboard->rate.delay_ms);
}

void keyboard_up(struct keyboard *keyboard)
{
    keyboard->key = 0;
}

void keyboard_tap(struct keyboard *keyboard, uint32_t key)
{
    keyboard_down(keyboard, key);
    keyboard_up(keyboard);
}

void keyboard_run(struct keyboard *keyboard, int ticks)
{
    struct sitting *sitting = keyboard->sitting;
    for (; ticks > 0; ticks--) {
        const micros tick_at = sitting->moment.now + SECONDS(1) / TICKS_PER_SECOND;
        if (keyboard->key && keyboard->next_repeat <= tick_at) {
            keyboard->last_sent = keyboard->next_repeat;
            keyboard->next_repeat += MILLISECONDS(keyboard->rate.interval_ms);
            app_advance(sitting->app,
                        (struct moment){keyboard->last_sent, sitting->moment.calendar});
            sitting_press(sitting, keyboard->key);
        }
        sitting_run(sitting, 1);
    }
}
