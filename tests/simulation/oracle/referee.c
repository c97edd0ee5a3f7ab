#include "oracle/referee.h"

#include <string.h>

#include "gateway/relay.h"
#include "protocol/message.h"
#include "simulation.h"

/* All of a live player that is of value. */
typedef struct {
    Belongings belongings;
    Amount bank[BANK_SLOTS];
    Shortcut bar[BAR_SLOTS];
    int64_t experience;
    size_t recipes;
    uint64_t facts;
} Worth;

static void appraise(const Player *player, Worth *worth)
{
    memcpy(&worth->belongings, &player->belongings, sizeof worth->belongings);
    for (uint32_t slot = 1; slot <= BANK_SLOTS; slot++)
        memcpy(&worth->bank[slot - 1], belongings_at(&player->belongings, POCKET_BANK, slot),
               sizeof(Amount));
    memcpy(worth->bar, player->bar, sizeof worth->bar);
    worth->experience = player->experience;
    for (size_t i = 0; i < player->practices.count; i++)
        worth->experience += player->practices.items[i].experience;
    worth->recipes = player->recipes.count;
    worth->facts = 0;
    for (size_t i = 0; i < player->facts.known.count; i++)
        worth->facts +=
            (uint64_t)player->facts.known.items[i].id << 32 | player->facts.known.items[i].value;
}

static bool is_still_worth(const Player *player, const Worth *before)
{
    Worth now;
    appraise(player, &now);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-*): even padding is untouched */
    return memcmp(&now, before, sizeof now) == 0;
}

/* What the events since `first` say of the command. */
typedef struct {
    bool is_refused, moved_goods;
} Verdict;

static Verdict read_events(const World *world, size_t first, const Player *player,
                           uint32_t sequence)
{
    Verdict verdict = {0};
    for (size_t i = first; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        verdict.is_refused |= event->kind == EVENT_REFUSED && event->subject == &player->body &&
                              event->refusal->sequence == sequence;
        verdict.moved_goods |= event->kind == EVENT_LEDGER;
    }
    return verdict;
}

static void note_success(Simulation *sim, const Zone *zone, uint64_t character,
                         const Pb__Command *command, const Terms *seen)
{
    sim->coverage->successes[command->kind_case]++;
    if (command->kind_case == PB__COMMAND__KIND_ACCEPT)
        deals_accept(sim, reign_of(sim, &zone->saves.lease), character, seen);
    if (command->kind_case == PB__COMMAND__KIND_DROP) {
        Tally *fallen = &reign_of(sim, &zone->saves.lease)->litter.fallen;
        expect(sim, command->drop->item != ITEM_INERT, "an inert item was dropped");
        fallen->of[ware_by_number(command->drop->item)] += command->drop->count;
    }
}

static void run_watched(Simulation *sim, Zone *zone, const Player *player,
                        const Pb__Command *command, const Terms *seen)
{
    Worth before;
    appraise(player, &before);
    size_t first_event = zone->world->events.count;
    zones_step(sim, zone);

    Verdict verdict = read_events(zone->world, first_event, player, command->sequence);
    if (!verdict.is_refused) {
        note_success(sim, zone, player->character, command, seen);
        return;
    }
    sim->coverage->happenings[SEEN_REFUSED]++;
    expect(sim, !verdict.moved_goods && is_still_worth(player, &before),
           "a command of kind %d was refused, yet changed character %" PRIu64, command->kind_case,
           player->character);
}

/* The player that the link's next command will reach, or NULL. */
static const Player *find_player(Zone *zone, const Link *link)
{
    Resident *resident = table_get(&zone->by_character, (uint64_t)link->session.account);
    return viewer_of(resident) && resident->connection == link->connection ? resident->player
                                                                           : NULL;
}

void referee_send(Simulation *sim, uint64_t character, const Pb__Command *command,
                  const Terms *seen)
{
    Link *link = sockets_link(sim, character);
    bool is_ping = command->kind_case == PB__COMMAND__KIND_PING;
    bool crosses = link->state == LINK_PLAYING && !is_ping && !sim->crossings.loses_to_zones;
    Running *running = crosses ? zones_find(sim, link->zone) : NULL;
    /* Letters that were posted before it are read first, and apart. */
    if (running)
        zones_step(sim, running->zone);

    sim->coverage->happenings[SEEN_COMMANDS]++;
    sim->coverage->successes[PB__COMMAND__KIND_PING] += is_ping;
    replies_await(sim, character, command->sequence, link->zone);
    ProtobufCBinaryData packed = message_pack(&command->base, &sim->scratch);
    relay_command(link, packed.data, packed.len);

    const Player *player = running ? find_player(running->zone, link) : NULL;
    if (player)
        run_watched(sim, running->zone, player, command, seen);
}
