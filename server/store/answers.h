/* answers.h: letters that wait for their transaction to commit. A zeroed Answers is empty. */
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "bus/bus.h"

typedef struct {
    Address to;
    const Pb__Letter *letter;
} Answer;

typedef struct {
    ARRAY(Answer) list;
    Arena arena;
} Answers;

/* Copies the letter. */
void answers_add(Answers *answers, Address to, const Pb__Letter *letter);
void answers_clear(Answers *answers);
void answers_free(Answers *answers);
