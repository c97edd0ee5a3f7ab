#include "game/chat.h"

#include <string.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "game/ai.h"
#include "protocol/message.h"

enum {
    CHAT_SLACK_MS = 6000,
    /* All the players of a zone together get 20 lines a second on its channel. */
    ZONE_LINE_MS = 50,
    ZONE_SLACK_MS = 2000,
};

/* The more who hear a line, the longer it takes to pay off. */
static const int32_t LINE_COSTS_MS[] = {
    [PB__CHANNEL__NEARBY] = 1000,
    [PB__CHANNEL__ZONE] = 2000,
    [PB__CHANNEL__WORLD] = 3000,
    [PB__CHANNEL__WHISPER] = 1000,
};

typedef struct {
    int32_t start, end;
} Span;

/* Finds the text within its stray spaces, if it is one line of well-formed UTF-8. */
static Result check_text(const char *text, Span *trimmed)
{
    const uint8_t *bytes = (const uint8_t *)text;
    int32_t size = (int32_t)strlen(text), characters = 0;
    *trimmed = (Span){0, 0};
    for (int32_t at = 0; at < size; characters++) {
        int32_t start = at;
        UChar32 c = 0;
        U8_NEXT(bytes, at, size, c);
        if (c < 0 || U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK))
            return refuse(REASON(BAD_TEXT), 0);
        if (!u_isUWhiteSpace(c))
            *trimmed = (Span){trimmed->end ? trimmed->start : start, at};
    }
    if (characters > CHAT_CHARACTERS_MAX)
        return refuse(REASON(TEXT_TOO_LONG), CHAT_CHARACTERS_MAX);
    return trimmed->end ? ok() : refuse(REASON(BAD_TEXT), 0);
}

Result chat_say(World *world, Player *player, const Pb__Say *say, uint32_t sequence)
{
    if ((size_t)say->channel >= COUNT_OF(LINE_COSTS_MS))
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    Span span;
    Result result = check_text(say->text, &span);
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
    line->from = player->name;
    line->text = arena_copy_text(&world->event_arena, say->text + span.start);
    line->text[span.end - span.start] = '\0';
    if (say->channel == PB__CHANNEL__WHISPER)
        line->to = arena_copy_text(&world->event_arena, say->to);
    else if (say->channel != PB__CHANNEL__WORLD)
        line->speaker = player->body.id;
    return ok();
}

void chat_hear_npc(World *world, Player *player, Npc *npc)
{
    if (player->talked_to != npc->body.id)
        player->next_line = 0;
    player->talked_to = npc->body.id;
    ai_attend(world, npc);

    Pb__ChatLine *line = world_report_line(world, EVENT_HEARD, player, player->errand.sequence);
    line->channel = PB__CHANNEL__NPC;
    line->from = message_text(npc->def->name);
    line->text = message_text(npc->def->lines[player->next_line++ % npc->def->line_count]);
    line->speaker = npc->body.id;
}
