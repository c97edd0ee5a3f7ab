#include "game/conversation.h"

#include <string.h>

#include "game/ai.h"
#include "game/visit.h"
#include "protocol/message.h"

enum { ASIDE_PAGES_MAX = 32 };

static Conversation *renew(World *world, Player *player)
{
    if (!player->conversation)
        player->conversation = mem_new(Conversation);
    player->conversation->turn = ++world->conversation_turns;
    world_report(world, EVENT_CONVERSATION, &player->body);
    return player->conversation;
}

static void add_pages(PageList *list, Pages pages, const NpcDef *host)
{
    for (size_t i = 0; i < pages.count; i++) {
        Page page = pages.list[i];
        if (page.speaker == SPEAKER_HOST)
            page = (Page){host ? SPEAKER_NPC : SPEAKER_NARRATOR, host, .text = page.text};
        if (page.is_scripted)
            page.text = mem_copy_text(page.text);
        if (page.persona)
            page.persona = mem_copy(page.persona, sizeof *page.persona);
        array_push(list, page);
    }
}

static void free_page(const Page *page)
{
    if (page->is_scripted)
        free((void *)page->text);
    free((void *)page->persona);
}

static void drop_pages(PageList *list)
{
    while (list->count)
        free_page(&list->items[--list->count]);
}

static void clear(Conversation *conversation)
{
    conversation->host = (EntityRef){0};
    conversation->dialogue = NULL;
    conversation->quest = NULL;
    drop_pages(&conversation->pages);
    for (size_t i = 0; conversation->is_scripted && i < conversation->options.count; i++)
        free((void *)conversation->options.items[i].text);
    conversation->options.count = 0;
    conversation->is_scripted = false;
}

Conversation *conversation_turn(World *world, Player *player, Entity *host, Pages pages)
{
    Conversation *conversation = renew(world, player);
    if (!conversation->host.id && conversation->aside_ms != world->now_ms)
        drop_pages(&conversation->asides);
    clear(conversation);
    conversation->host = entity_ref(host);
    conversation->with = as_player(host) ? (Interlocutor){0} : interlocutor_of(host);
    add_pages(&conversation->pages, pages, conversation->with.npc);
    for (size_t i = 0; as_npc(host) && as_npc(host)->persona && i < pages.count; i++)
        if (pages.list[i].speaker == SPEAKER_HOST)
            conversation->pages.items[i].persona = mem_copy(as_npc(host)->persona, sizeof(Persona));
    visit_set(world, player, NULL);
    return conversation;
}

void conversation_add_page(Conversation *conversation, Page page)
{
    add_pages(&conversation->pages, (Pages){&page, 1}, NULL);
}

void conversation_drop_first_page(Conversation *conversation)
{
    PageList *pages = &conversation->pages;
    free_page(pages->items);
    memmove(pages->items, pages->items + 1, --pages->count * sizeof *pages->items);
}

void conversation_add_aside(World *world, Player *player, Pages pages)
{
    if (!pages.count)
        return;
    Conversation *conversation = player->conversation;
    if (!conversation || !conversation->host.id) {
        conversation = renew(world, player);
        /* Those of an earlier tick have been shown. */
        if (conversation->aside_ms != world->now_ms)
            drop_pages(&conversation->asides);
    }
    conversation->aside_ms = world->now_ms;
    if (conversation->asides.count + pages.count <= ASIDE_PAGES_MAX)
        add_pages(&conversation->asides, pages, NULL);
}

Entity *conversation_host(const World *world, const Player *player)
{
    const Conversation *conversation = player->conversation;
    if (!conversation)
        return NULL;
    if (!conversation->is_scripted)
        return visit_follow(world, player, conversation->host);
    bool has_stayed = tile_distance(player->body.tile, conversation->began_at) <= VISIT_TILES;
    return has_stayed ? world_follow(world, conversation->host) : NULL;
}

bool conversation_tend(World *world, Player *player)
{
    Entity *host = conversation_host(world, player);
    if (!host)
        conversation_leave(world, player);
    else if (as_npc(host))
        ai_attend(world, as_npc(host));
    return host;
}

void conversation_leave(World *world, Player *player)
{
    if (player->conversation && player->conversation->host.id)
        conversation_end(world, player);
}

void conversation_end(World *world, Player *player)
{
    if (!player->conversation)
        return;
    Conversation *conversation = renew(world, player);
    if (conversation->host.id && conversation->asides.count) {
        clear(conversation);
        conversation->aside_ms = world->now_ms;
    } else {
        conversation_free(player);
    }
}

void conversation_free(Player *player)
{
    if (!player->conversation)
        return;
    clear(player->conversation);
    drop_pages(&player->conversation->asides);
    array_free(&player->conversation->pages);
    array_free(&player->conversation->options);
    array_free(&player->conversation->asides);
    free(player->conversation);
    player->conversation = NULL;
}

static char *with_name(const char *text, const char *name, Arena *arena)
{
    static const char BLANK[] = "{name}";
    bool has_values = strpbrk(text, "\x1e\x1f"); /* Then the client fills every blank. */
    Buffer filled = {0};
    for (const char *blank; !has_values && (blank = strstr(text, BLANK));
         text = blank + strlen(BLANK)) {
        buffer_append(&filled, text, (size_t)(blank - text));
        buffer_append(&filled, name, strlen(name));
    }
    buffer_append(&filled, text, strlen(text) + 1);
    char *copy = arena_copy(arena, filled.bytes, filled.size);
    buffer_free(&filled);
    return copy;
}

Pb__Persona *conversation_describe_persona(const Persona *persona, Arena *arena)
{
    if (!persona)
        return NULL;
    Pb__Persona *message = message_new(arena, pb__persona);
    message->name = message_text(persona->name);
    message->look = (uint32_t *)persona->look.options;
    message->n_look = persona->look.count;
    return message;
}

static Pb__Page *describe_page(const Player *player, Page page, Arena *arena)
{
    Pb__Page *message = message_new(arena, pb__page);
    message->speaker = (Pb__Page__Speaker)page.speaker;
    message->npc = page.npc ? page.npc->id : 0;
    message->persona = conversation_describe_persona(page.persona, arena);
    message->text = with_name(page.text, player->name, arena);
    if (strcmp(message->text, page.text) != 0)
        message->original = arena_copy_text(arena, page.text);
    return message;
}

static Pb__Choice *describe_option(const Player *player, const Option *option, Arena *arena)
{
    Pb__Choice *message = message_new(arena, pb__choice);
    message->kind = option->kind;
    message->text = with_name(option->text ? option->text : "", player->name, arena);
    if (option->text && strcmp(message->text, option->text) != 0)
        message->original = arena_copy_text(arena, option->text);
    message->quest = option->quest ? option->quest->id : 0;
    return message;
}

Pb__Conversation *conversation_describe(const Player *player, Arena *arena)
{
    Pb__Conversation *message = message_new(arena, pb__conversation);
    const Conversation *conversation = player->conversation;
    if (!conversation)
        return message;
    message->turn = conversation->turn;
    message->host = conversation->host.id;
    message->quest = conversation->quest ? conversation->quest->id + 1 : 0;

    const PageList *pages = conversation->host.id ? &conversation->pages : &conversation->asides;
    message->pages = arena_alloc(arena, pages->count, sizeof *message->pages);
    for (size_t i = 0; i < pages->count; i++)
        message->pages[message->n_pages++] = describe_page(player, pages->items[i], arena);
    message->choices = arena_alloc(arena, conversation->options.count, sizeof *message->choices);
    for (size_t i = 0; i < conversation->options.count; i++)
        message->choices[message->n_choices++] =
            describe_option(player, &conversation->options.items[i], arena);
    return message;
}
