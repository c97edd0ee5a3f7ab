/* story.h: the parts that quests, dialogues, achievements and guises share. Private to
 * content/shapes/. */
#pragma once

#include "content/facts.h"
#include "content/shapes/common.h"

enum { PAGES_MAX = 16, PAGE_CHARACTERS_MAX = 400, REPLY_CHARACTERS_MAX = 120 };

// clang-format off
#define PAGE_LIST(Type, member)                                                                    \
    .most = PAGES_MAX, .offset = offsetof(Type, member) + offsetof(Pages, list),                   \
    .size = sizeof(Page *), .count_offset = offsetof(Type, member) + offsetof(Pages, count),       \
    .element = &(const Field){.type = FIELD_PAGE, .least = 1, .most = PAGE_CHARACTERS_MAX,         \
                              .size = sizeof(Page)}
#define A_REPLY .least = 1, .most = REPLY_CHARACTERS_MAX, .translated = true
#define A_CONDITION(Type, member) .no_default = true, .shape = &CONDITION_SHAPE, KEPT(Type, member)
#define A_REWARD(Type, member) .no_default = true, .shape = &REWARD_SHAPE, KEPT(Type, member)
// clang-format on

/* A reward is an Outcome that only gives; a bargain is a choice's. */
extern const Shape REWARD_SHAPE, BARGAIN_SHAPE;
