#include "script.h"

#include <string.h>

#include "bots/wild.h"
#include "fuzzer.h"

enum { HEAD_SIZE = 3 };

bool script_next(Script *script, ScriptStep *step)
{
    const uint8_t *head = script->next;
    if (script->end - head < HEAD_SIZE || script->end - head < HEAD_SIZE + head[2])
        return false;
    *step = (ScriptStep){head[0] % ACTION_COUNT, head[1], head[2], head + HEAD_SIZE};
    script->next = step->bytes + step->size;
    return true;
}

static void append_step(Buffer *script, ScriptStep step)
{
    buffer_append(script, (uint8_t[]){(uint8_t)step.action, step.who, step.size}, HEAD_SIZE);
    buffer_append(script, step.bytes, step.size);
}

static ScriptStep sending(const Pb__Command *command, uint8_t who, Arena *arena)
{
    ProtobufCBinaryData packed = message_pack(&command->base, arena);
    return (ScriptStep){ACTION_SEND, who, (uint8_t)min64((int64_t)packed.len, UINT8_MAX),
                        packed.data};
}

static ScriptStep invent(uint8_t who, Rng *rng, Arena *arena)
{
    if (one_in(rng, 2)) {
        Draft draft = {PB__COMMAND__INIT, .rng = rng, .arena = arena};
        wild_invent(&draft);
        return sending(&draft.command, who, arena);
    }
    uint8_t size = (uint8_t)rng_between(rng, 1, 16), *bytes = arena_alloc(arena, size, 1);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)rng_next(rng);
    return (ScriptStep){any_below(rng, ACTION_COUNT), (uint8_t)rng_next(rng), size, bytes};
}

static ScriptStep alter(ScriptStep step, Rng *rng, Arena *arena)
{
    uint8_t *bytes = memcpy(arena_alloc(arena, UINT8_MAX, 1), step.bytes, step.size);
    step.size = (uint8_t)LLVMFuzzerMutate(bytes, step.size, UINT8_MAX);
    step.bytes = bytes;
    step.who += one_in(rng, 8);
    return step;
}

/* What takes the place of one step. */
static void append_mutated(Buffer *script, ScriptStep step, Rng *rng, Arena *arena)
{
    uint32_t choice = any_below(rng, 8);
    if (choice >= 4)
        append_step(script, step);
    if (choice >= 5)
        append_step(script, invent(step.who, rng, arena));
    else if (choice >= 1)
        append_step(script, alter(step, rng, arena));
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t size_max, unsigned seed)
{
    Rng rng = rng_seeded(seed);
    Arena arena = {0};
    Buffer mutated = {0};
    size_t count = 0;
    ScriptStep step;
    for (Script script = {bytes, bytes + size}; script_next(&script, &step);)
        count++;
    size_t chosen = any_below(&rng, count + 1), index = 0;
    for (Script script = {bytes, bytes + size}; script_next(&script, &step); index++)
        if (index == chosen)
            append_mutated(&mutated, step, &rng, &arena);
        else
            append_step(&mutated, step);
    if (chosen == count)
        append_step(&mutated, invent((uint8_t)rng_next(&rng), &rng, &arena));

    size = mutated.size < size_max ? mutated.size : size_max;
    if (size)
        memcpy(bytes, mutated.bytes, size);
    buffer_free(&mutated);
    arena_free(&arena);
    return size;
}
