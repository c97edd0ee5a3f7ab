/* draft.h: a command that is being made up, and what it is made from. */
#pragma once

#include "bots/picture.h"
#include "protocol/message.h"

typedef struct {
    Pb__Command command;
    const Content *content;
    const Picture *picture;
    Rng *rng;
    Arena *arena;
} Draft;

/* Fills in the command with something that a player might well try, or leaves it blank. */
typedef void Idea(Draft *draft);

/* As in DRAFT(draft, ATTACK, attack, id). It gives the value. */
#define DRAFT(draft, KIND, field, value)                                                           \
    ((draft)->command.kind_case = PB__COMMAND__KIND_##KIND, (draft)->command.field = (value))
#define DRAFT_NEW(draft, KIND, field, type)                                                        \
    DRAFT(draft, KIND, field, message_new((draft)->arena, type))
