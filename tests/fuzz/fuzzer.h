/* fuzzer.h: libFuzzer's entry points, for which it has no C header, and what targets share. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t size_max, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t size_max, unsigned seed);
/* libFuzzer's own mutations. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t size_max);

#define require(condition, ...)                                                                    \
    ((condition) ? (void)0 : (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr), abort()))

#define FIXTURES SOURCE_DIR "/tests/fixtures"

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Input;

/* False, and takes nothing, if fewer are left. */
static inline bool take(Input *input, void *into, size_t size)
{
    if (input->size < size)
        return false;
    memcpy(into, input->bytes, size);
    *input = (Input){input->bytes + size, input->size - size};
    return true;
}
