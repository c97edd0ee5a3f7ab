/* conversation.h: what a player is being told and may answer. talking.h decides what that is. */
#pragma once

#include "game/world.h"

#define CHOICE(NAME) PB__CHOICE__KIND__##NAME

typedef struct {
    Pb__Choice__Kind kind;
    const char *text; /* or NULL */
    const QuestDef *quest;
    const Objective *objective;   /* of PROCEED */
    const DialogueChoice *choice; /* of REPLY */
} Option;

typedef ARRAY(Page) PageList; /* whose speaker is never SPEAKER_HOST */

/* On the heap, since few players have one. */
typedef struct Conversation {
    uint32_t turn;
    EntityRef host; /* With none, the asides are shown, and the rest of these are empty. */
    Interlocutor with;
    const DialogueDef *dialogue;
    const QuestDef *quest;
    PageList pages;
    ARRAY(Option) options;
    bool is_scripted; /* Then it owns its options' text, and has these: */
    int64_t began_ms;
    Tile began_at;

    PageList asides; /* They wait until the host is done. */
    int64_t aside_ms;
} Conversation;

/* Starts a new turn with those pages, for the caller to add options to. */
Conversation *conversation_turn(World *world, Player *player, Entity *host, Pages pages);
void conversation_add_page(Conversation *conversation, Page page);
void conversation_drop_first_page(Conversation *conversation);
/* Pages that come of no conversation. */
void conversation_add_aside(World *world, Player *player, Pages pages);

/* NULL unless the player is conversing with someone who is still in reach. */
Entity *conversation_host(const World *world, const Player *player);
/* Ends it if the player has walked off, and keeps its host from strolling. True if it goes on. */
bool conversation_tend(World *world, Player *player);
/* Takes leave of the host, if there is one. */
void conversation_leave(World *world, Player *player);
/* Likewise, or else dismisses the asides. */
void conversation_end(World *world, Player *player);
void conversation_free(Player *player);

Pb__Conversation *conversation_describe(const Player *player, Arena *arena);
/* NULL for NULL. It borrows from the persona. */
Pb__Persona *conversation_describe_persona(const Persona *persona, Arena *arena);

static inline Interlocutor interlocutor_of(Entity *host)
{
    return as_npc(host) ? (Interlocutor){.npc = as_npc(host)->def}
                        : (Interlocutor){.fixture = as_spot(host)->def};
}
