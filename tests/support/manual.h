/* The manual's examples, so that tests run the very text that readers paste. */
#ifndef SUPPORT_MANUAL_H
#define SUPPORT_MANUAL_H

/* The first literal block in man/PAGE that has these words, as the reader sees it. */
const char *manual_example(const char *page, const char *words);

#endif
