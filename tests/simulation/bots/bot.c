#include "bots/bot.h"

#include "bots/wild.h"
#include "oracle/referee.h"
#include "simulation.h"

enum { BURST_MAX = 4, FLOOD_MAX = 200, FLOODS_ONE_IN = 400, PAUSE_MAX_MS = 600 };

void bot_receive(Simulation *sim, Bot *bot, const uint8_t *bytes, size_t size)
{
    const Pb__Update *update = message_unpack(&pb__update__descriptor, bytes, size, &sim->scratch);
    expect(sim, update, "an update is malformed");
    replies_read(sim, bot->character, update);
    for (size_t i = 0; i < update->n_refusals; i++)
        sim->coverage->refusals[update->refusals[i]->reason]++;
    if (update->holdings)
        books_check_told(sim, bot->character, update->holdings);
    picture_apply(sim, &bot->picture, update);
    if (update->welcome)
        bot->plans_ms = 0;
}

void bot_lose_socket(Simulation *sim, Bot *bot)
{
    picture_free(&bot->picture);
    /* Straight back, or either side of the time for which a character in combat lingers. */
    bot->acts_ms = sim->now_ms + rng_between(&sim->rng, 0, one_in(&sim->rng, 5) ? 15000 : 500);
}

/* False if it would rather wait. */
static bool think(Simulation *sim, Bot *bot, Draft *draft)
{
    Rng *rng = &sim->rng;
    if (bot->picture.zone && sim->now_ms >= bot->plans_ms) {
        bot->plan = plans_choose(&bot->picture, rng);
        bot->plans_ms = sim->now_ms + rng_between(rng, 1000, 6000);
        bot->wild_percent = any_of(rng, ((int32_t[]){0, 10, 30, 90}));
        bot->plan->opening(draft);
        return true;
    }
    bool is_wild = rng_between(rng, 1, 100) <= bot->wild_percent;
    if (!bot->picture.zone || (is_wild && rng_between(rng, 1, 200) <= bot->wild_percent)) {
        wild_invent(draft);
        return true;
    }
    plans_next(bot->plan, &bot->picture, rng)(draft);
    if (draft->command.kind_case && is_wild)
        wild_spoil(draft);
    return draft->command.kind_case;
}

void bot_send(Simulation *sim, Bot *bot, Pb__Command *command)
{
    command->sequence = ++bot->sequence;
    command->edition = bot->picture.edition;
    if (command->kind_case == PB__COMMAND__KIND_PING)
        command->ping = command->sequence;

    const Terms *seen = NULL;
    if (command->kind_case == PB__COMMAND__KIND_ACCEPT) {
        seen = picture_terms(&bot->picture, command->accept);
        /* One who guessed a version that is still on its way would have agreed to it unseen. */
        command->accept |= seen ? 0 : 1U << 31;
    }
    referee_send(sim, bot->character, command, seen);
}

static void send_command(Simulation *sim, Bot *bot)
{
    Draft draft = {PB__COMMAND__INIT, sim->content, &bot->picture, &sim->rng, &sim->scratch};
    if (think(sim, bot, &draft))
        bot_send(sim, bot, &draft.command);
}

void bot_act(Simulation *sim, Bot *bot)
{
    if (sim->now_ms < bot->acts_ms)
        return;
    bot->acts_ms = sim->now_ms + rng_between(&sim->rng, 0, PAUSE_MAX_MS);
    if (!sockets_link(sim, bot->character))
        sockets_connect(sim, bot->character);
    if (sim->is_calm)
        return;
    int32_t most = one_in(&sim->rng, FLOODS_ONE_IN) ? FLOOD_MAX : BURST_MAX;
    for (int32_t left = bot->picture.zone ? rng_between(&sim->rng, 1, most) : 1; left; left--)
        send_command(sim, bot);
}
