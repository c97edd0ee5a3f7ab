#include "game/chat.h"

#include "base/line.h"
#include "game/ai.h"
#include "game/standing.h"
#include "protocol/message.h"

enum {
    CHAT_SLACK_MS = 6000,
    /* All the players of a zone together get 20 lines a second on its channel. */
    ZONE_LINE_MS = 50,
    ZONE_SLACK_MS = 2000,
};

/* The more who hear a line, the longer it takes to pay off. */
static const int32_t LINE_COSTS_MS[] = {
    [PB__CHANNEL__NEARBY] = 1000,  [PB__CHANNEL__ZONE] = 2000,  [PB__CHANNEL__WORLD] = 3000,
    [PB__CHANNEL__WHISPER] = 1000, [PB__CHANNEL__PARTY] = 1000, [PB__CHANNEL__GUILD] = 2000,
};

static Result read_text(const char *typed, Line *text)
{
    LineVerdict verdict = line_tidy(typed, CHAT_CHARACTERS_MAX, text);
    if (verdict == LINE_TOO_LONG)
        return refuse(REASON(TEXT_TOO_LONG), CHAT_CHARACTERS_MAX);
    return verdict == LINE_OK ? ok() : refuse(REASON(BAD_TEXT), 0);
}

static Result check_channel(const Player *player, Pb__Channel channel)
{
    if ((size_t)channel >= COUNT_OF(LINE_COSTS_MS) || !LINE_COSTS_MS[channel])
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    if (channel == PB__CHANNEL__PARTY && !player->party.id)
        return refuse(REASON(NOT_IN_PARTY), 0);
    return channel == PB__CHANNEL__GUILD && !player->guild ? refuse(REASON(NOT_IN_GUILD), 0) : ok();
}

Result chat_say(World *world, Player *player, const Pb__Say *say, uint32_t sequence)
{
    Line text;
    Result result = check_channel(player, say->channel);
    if (!refused(result))
        result = standing_check_voice(world, player);
    if (!refused(result))
        result = read_text(say->text, &text);
    if (refused(result))
        return result;
    bool to_zone = say->channel == PB__CHANNEL__ZONE;
    int64_t wait_ms = rate_wait_ms(player->chat, world->now_ms, CHAT_SLACK_MS);
    if (to_zone)
        wait_ms = max64(wait_ms, rate_wait_ms(world->zone_chat, world->now_ms, ZONE_SLACK_MS));
    if (wait_ms)
        return refuse(REASON(CHAT_TOO_FAST), wait_ms);

    rate_charge(&player->chat, world->now_ms, LINE_COSTS_MS[say->channel]);
    if (to_zone)
        rate_charge(&world->zone_chat, world->now_ms, ZONE_LINE_MS);
    Pb__ChatLine *line = world_report_line(world, EVENT_SAID, player, sequence);
    line->channel = say->channel;
    line->from = arena_copy_text(&world->event_arena, player->name);
    line->text = arena_copy_text(&world->event_arena, text.text);
    if (say->channel == PB__CHANNEL__WHISPER)
        line->to = arena_copy_text(&world->event_arena, say->to);
    else if (say->channel == PB__CHANNEL__NEARBY || to_zone)
        line->speaker = player->body.id;
    return ok();
}

const char *chat_next_line(Player *player, const Npc *npc)
{
    if (player->talked_to != npc->body.id)
        player->next_line = 0;
    player->talked_to = npc->body.id;
    return npc->def->lines[player->next_line++ % npc->def->line_count];
}

void chat_hear_npc(World *world, Player *player, Npc *npc)
{
    ai_attend(world, npc);
    Pb__ChatLine *line = world_report_line(world, EVENT_HEARD, player, player->errand.sequence);
    line->channel = PB__CHANNEL__NPC;
    line->from = message_text(entity_name(&npc->body));
    line->text = message_text(chat_next_line(player, npc));
    line->speaker = npc->body.id;
}

size_t chat_declaim(World *world, const Entity *speaker, const char *text)
{
    size_t hearers = 0;
    Search search = sectors_search(&world->players, area_around(speaker->tile, VIEW_X, VIEW_Y));
    for (Entity *hearer; (hearer = search_next(&search)); hearers++) {
        Pb__ChatLine *heard = world_report_line(world, EVENT_HEARD, as_player(hearer), 0);
        heard->channel = PB__CHANNEL__NPC;
        heard->from = message_text(entity_name(speaker));
        heard->text = message_text(text);
        heard->speaker = speaker->kind == ENTITY_NPC ? speaker->id : 0;
    }
    return hearers;
}
