/* Plays a script of messages through the simulation's real links, zones and store, with nothing
 * going wrong round them. Its oracle supplies the invariants. */
#include "fuzzer.h"
#include "gateway/relay.h"
#include "script.h"
#include "simulation.h"

enum { STRIDE_MS = TICK_MS - 1, STRIDES_MAX = 400, LOGIN_MAX_MS = 30000 };

static Library *library;
static const Content *content;
static Db *db; /* Emptying it costs far less than migrating a new one. */

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    require(sodium_init() >= 0, "cannot start libsodium");
    library = simulation_open_library();
    content = library_borrow(library);
    db = database_create();
    return 0;
}

static void stride(Simulation *sim)
{
    sim->now_ms += STRIDE_MS;
    simulation_run_daemon(sim);
    arena_reset(&sim->scratch);
}

/* True if they all are in already. */
static bool log_in_absent(Simulation *sim)
{
    bool are_all_in = true;
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        const Link *link = sockets_link(sim, character);
        are_all_in &= link && link->state == LINK_PLAYING;
        if (!link)
            sockets_connect(sim, character);
    }
    return are_all_in && simulation_is_everyone_playing(sim);
}

static void log_everyone_in(Simulation *sim)
{
    for (int64_t until_ms = sim->now_ms + LOGIN_MAX_MS; !log_in_absent(sim); stride(sim))
        expect(sim, sim->now_ms < until_ms, "a character can no longer log in");
}

/* Bots pack what they send. protobuf-c reads a field 0 whose tag is padded, but not as it writes
 * it. */
static bool survives_repacking(const Pb__Command *command, Arena *arena)
{
    ProtobufCBinaryData packed = message_pack(&command->base, arena);
    return message_unpack(&pb__command__descriptor, packed.data, packed.len, arena);
}

static void send_bytes(Simulation *sim, Bot *bot, const ScriptStep *step)
{
    Link *link = sockets_link(sim, bot->character);
    if (!link)
        return;
    Pb__Command *command =
        message_unpack(&pb__command__descriptor, step->bytes, step->size, &sim->scratch);
    if (command) {
        if (survives_repacking(command, &sim->scratch))
            bot_send(sim, bot, command);
        return;
    }
    link->socket->has_sent_garbage = true;
    relay_command(link, step->bytes, step->size);
    expect(sim, !sockets_link(sim, bot->character), "a malformed command was let pass");
}

static void pass_time(Simulation *sim, const ScriptStep *step)
{
    for (size_t i = 0; i < step->size && sim->now_ms < (int64_t)STRIDES_MAX * STRIDE_MS; i++) {
        stride(sim);
        for (uint64_t character = 1; step->action == ACTION_PLAY && character <= CHARACTERS;
             character++)
            bot_act(sim, &sim->bots[character]);
    }
}

static void take_step(Simulation *sim, const ScriptStep *step)
{
    Bot *bot = &sim->bots[1 + step->who % CHARACTERS];
    /* A step's luck is its own, so that changing one leaves the others much as they were. */
    uint64_t luck = 0;
    for (size_t i = 0; i < step->size; i++)
        luck = luck * 257 + step->bytes[i];
    sim->rng = rng_seeded(luck);

    if (step->action == ACTION_SEND) {
        send_bytes(sim, bot, step);
    } else if (step->action == ACTION_THINK) {
        bot->acts_ms = sim->now_ms;
        bot_act(sim, bot);
    } else if (step->action == ACTION_CONNECT) {
        sockets_connect(sim, bot->character);
    } else if (step->action != ACTION_HANG_UP) {
        pass_time(sim, step);
    } else if (sockets_link(sim, bot->character)) {
        sockets_disconnect(sim, bot->character);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Simulation sim = {.library = library,
                      .content = content,
                      .rng = rng_seeded(1),
                      .coverage = &(Coverage){0},
                      .database.db = db};
    simulation_open(&sim);
    log_everyone_in(&sim);

    ScriptStep step;
    for (Script script = {bytes, bytes + size}; script_next(&script, &step);)
        take_step(&sim, &step);
    stride(&sim); /* Two pass a tick, by when every command is answered. */
    stride(&sim);
    log_everyone_in(&sim); /* A claim that a shutdown overtakes stands until the next start. */
    simulation_close(&sim);
    db_script(db, "DELETE FROM ledger; DELETE FROM guild; DELETE FROM account; DELETE FROM zone; "
                  "DELETE FROM sqlite_sequence");
    return 0;
}
