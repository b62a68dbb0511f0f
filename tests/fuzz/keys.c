/* Any bytes from the terminal make events that are safe to act on. */
#include "fuzz.h"

#include "core/text.h"
#include "match/controls.h"
#include "support/check.h"
#include "term/keys.h"

#include <wctype.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    text_init();
    struct decoder decoder = {0};
    struct controls controls;
    controls_init(&controls);
    micros now = 0;
    for (size_t i = 0; i < size; i++) {
        struct event event;
        now += data[i] == 0xfe ? SECONDS(1) : MILLISECONDS(data[i] % 8);
        decoder_expire(&decoder, now, &event);
        if (!decoder_feed(&decoder, data[i], now, &event))
            continue;
        CHECK(event.key <= KEYCODE_OTHER && (!event.text || iswprint((wint_t)event.text)));
        const struct binding binding = {(int)(event.key / 8 % 2), 1U << event.key % 6};
        controls_key(&controls, event, binding, now);
        CHECK_RANGE(controls_take(&controls, binding.player, now).x, -PUSH_FULL, PUSH_FULL);
    }
    return 0;
}
