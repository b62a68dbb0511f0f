#include "support/keyboard.h"

const struct repeat_rate repeat_rates[3] = {{250, 33}, {500, 30}, {660, 40}};

void keyboard_down(struct keyboard *keyboard, uint32_t key)
{
    headless_press(keyboard->headless, key);
    keyboard->key = key;
    keyboard->last_sent = keyboard->headless->moment.now;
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
    struct headless *headless = keyboard->headless;
    for (; ticks > 0; ticks--) {
        const micros tick_at = headless->moment.now + SECONDS(1) / TICKS_PER_SECOND;
        if (keyboard->key && keyboard->next_repeat <= tick_at) {
            keyboard->last_sent = keyboard->next_repeat;
            keyboard->next_repeat += MILLISECONDS(keyboard->rate.interval_ms);
            app_advance(headless->app,
                        (struct moment){keyboard->last_sent, headless->moment.calendar});
            headless_press(headless, keyboard->key);
        }
        headless_run(headless, 1);
    }
}
