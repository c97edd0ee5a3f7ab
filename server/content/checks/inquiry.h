/* inquiry.h: what the checks of the story share. Private to content/checks/. */
#pragma once

#include "content/checks/gifts.h"
#include "content/checks/survey.h"
#include "content/definitions.h"

typedef struct {
    Loader *loader;
    const Content *content;
    Survey survey;
    Gifts gifts;
    const Pack *founder; /* the last to say how a character starts or grows */
} Inquiry;

/* Finds the quests that get stuck. */
void snags_check(Inquiry *inquiry);
/* Finds the goals that a player could put out of reach, by losing an item. */
void scarcity_check(Inquiry *inquiry);
/* Finds the choices that give something for nothing, or open what is not there. */
void bargains_check(Inquiry *inquiry);
/* Warns of the quests that a player can miss for good, by doing something else first. */
void lockouts_check(Inquiry *inquiry);

/* A later pack may well have made a world in which an earlier one's story has no place. */
static inline bool inquiry_is_superseded(const Inquiry *inquiry, const Site *site)
{
    return site->pack < inquiry->founder;
}

Site inquiry_goal_site(const Site *quest, size_t stage, size_t goal);
/* `node` is as for dialogue_node. */
Site inquiry_choice_site(const Site *dialogue, size_t node, size_t choice);
