#include "game/recital.h"

#include "game/player.h"

/* Whoever lists it makes a copy. */
static Page page_of(Entity *speaker, const char *text)
{
    const Npc *npc = as_npc(speaker);
    return (Page){npc ? SPEAKER_NPC : SPEAKER_NARRATOR, npc ? npc->def : NULL, text,
                  .is_scripted = true, .persona = npc ? npc->persona : NULL};
}

static bool is_only_telling(const Conversation *conversation)
{
    return conversation && conversation->is_scripted && !conversation->options.count;
}

static void add_page(World *world, Player *player, Entity *speaker, const char *text)
{
    Conversation *conversation = player->conversation;
    Entity *host = speaker && speaker->health ? speaker : &player->body;
    if (!is_only_telling(conversation) || conversation->began_ms != world->now_ms) {
        conversation = conversation_turn(world, player, host, (Pages){0});
        conversation->is_scripted = true;
        conversation->began_ms = world->now_ms;
        conversation->began_at = player->body.tile;
        player_wake(world, player);
    }
    if (conversation->pages.count == RECITAL_PAGES_MAX)
        conversation_drop_first_page(conversation);
    conversation->host = entity_ref(host);
    conversation_add_page(conversation, page_of(speaker, text));
}

void recital_remark(World *world, Player *player, Entity *speaker, const char *text)
{
    Page page = page_of(speaker, text);
    conversation_add_aside(world, player, (Pages){&page, 1});
}

void recital_tell(World *world, Player *player, Entity *speaker, const char *text)
{
    const Conversation *conversation = player->conversation;
    if (!conversation || !conversation->host.id || is_only_telling(conversation))
        add_page(world, player, speaker, text);
    else
        recital_remark(world, player, speaker, text);
}

uint32_t recital_ask(World *world, Player *player, Entity *speaker, const char *text)
{
    add_page(world, player, speaker, text);
    return player->conversation->turn;
}

void recital_offer(Player *player, const char *text)
{
    array_push(&player->conversation->options,
               (Option){CHOICE(REPLY), .text = mem_copy_text(text)});
}

bool recital_is_open(const Player *player, uint32_t turn)
{
    return player->conversation && player->conversation->turn == turn;
}

void recital_answer(World *world, Player *player, uint32_t choice)
{
    array_push(&world->cues, (Cue){CUE_ANSWERED, .player = player,
                                   .answer = {player->conversation->turn, choice}});
    conversation_leave(world, player);
}
