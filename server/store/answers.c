#include "store/answers.h"

#include "protocol/message.h"

void answers_add(Answers *answers, Address to, const Pb__Letter *letter)
{
    array_push(&answers->list, (Answer){to, message_copy(&letter->base, &answers->arena)});
}

void answers_clear(Answers *answers)
{
    answers->list.count = 0;
    arena_reset(&answers->arena);
}

void answers_free(Answers *answers)
{
    array_free(&answers->list);
    arena_free(&answers->arena);
}
