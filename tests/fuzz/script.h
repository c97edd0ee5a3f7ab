/* script.h: the input of commands_fuzzer.c, which script.c mutates a step at a time.
 * A step is four fields: a byte each for its action, its character and its size, and the bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    ACTION_SEND,    /* the bytes, as one message */
    ACTION_THINK,   /* The character's bot sends what it sees fit, with the bytes as its luck. */
    ACTION_PLAY,    /* Likewise all the bots, for a tick a byte. */
    ACTION_WAIT,    /* a tick a byte */
    ACTION_CONNECT, /* on a new socket */
    ACTION_HANG_UP,
    ACTION_COUNT,
} Action;

typedef struct {
    Action action;
    uint8_t who, size;
    const uint8_t *bytes;
} ScriptStep;

typedef struct {
    const uint8_t *next, *end;
} Script;

/* False at the end, or at a step that is cut short. */
bool script_next(Script *script, ScriptStep *step);
