#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* libFuzzer's entry point, which each file here defines. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
