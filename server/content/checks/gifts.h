/* gifts.h: every outcome of the story, in one list. Private to content/checks/. */
#pragma once

#include "base/memory.h"
#include "content/story.h"

typedef struct {
    const Outcome *outcome;
    const QuestDef *quest; /* that it is part of, or NULL */
} Gift;

typedef ARRAY(Gift) Gifts;

/* Free it with array_free. */
Gifts gifts_list(const Content *content);
/* How many of the item the outcome gives. */
int32_t gift_count(const Outcome *outcome, const ItemDef *item);
