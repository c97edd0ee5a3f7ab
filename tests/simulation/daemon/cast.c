#include "daemon/cast.h"

#include <stdio.h>

#include "protocol/message.h"
#include "simulation.h"
#include "store/accounts.h"
#include "store/guilds.h"

typedef enum { NEWCOMER, VETERAN, MAGNATE, HOARDER, ANTIQUARY, PERSONA_COUNT } Background;

static void add_stack(Simulation *sim, Pb__SavedStack **stacks, size_t *count, Ware ware,
                      int32_t amount)
{
    Pb__SavedStack *stack = message_new(&sim->scratch, pb__saved_stack);
    stacks[*count] = stack;
    stack->slot = (uint32_t)++ * count;
    stack->item = message_text(ware_key(sim, ware));
    stack->count = (uint32_t)amount;
}

static Ware any_ware(Simulation *sim, Background background)
{
    if (background == ANTIQUARY && one_in(&sim->rng, 3))
        return (Ware)rng_between(&sim->rng, WARE_FIRST_INERT, WARE_FIRST_ITEM - 1);
    return WARE_FIRST_ITEM + any_below(&sim->rng, sim->content->item_count);
}

/* Full, nearly so, or anything up to that. */
static int32_t any_count(Rng *rng, int32_t most)
{
    return one_in(rng, 2) ? max32(1, most - rng_between(rng, 0, 2)) : rng_between(rng, 1, most);
}

static void fill_pockets(Simulation *sim, Pb__SavedCharacter *saved, Background background)
{
    Rng *rng = &sim->rng;
    while (saved->n_bag < (background == HOARDER ? BAG_SLOTS : BAG_SLOTS / 2)) {
        Ware ware = any_ware(sim, background);
        const ItemDef *item = ware_item(sim, ware);
        add_stack(sim, saved->bag, &saved->n_bag, ware, any_count(rng, item ? item->stack : 3));
    }
    while (saved->n_bank < (background == HOARDER ? BANK_SLOT_COUNT : 5)) {
        Ware ware = any_ware(sim, background);
        add_stack(sim, saved->bank, &saved->n_bank, ware,
                  background == HOARDER ? STACK_MAX - one_in(rng, 20) : any_count(rng, 50));
    }
    add_stack(sim, saved->worn, &saved->n_worn,
              background == ANTIQUARY ? WARE_FIRST_INERT : ware_by_key(sim, "arena:sword"), 1);
}

static ProtobufCBinaryData make_save(Simulation *sim, Background background)
{
    Pb__SavedStack *bag[BAG_SLOTS], *worn[WORN_SLOT_COUNT], *bank[BANK_SLOT_COUNT];
    Pb__SavedCharacter saved = PB__SAVED_CHARACTER__INIT;
    saved.bag = bag;
    saved.worn = worn;
    saved.bank = bank;
    fill_pockets(sim, &saved, background);
    saved.gold =
        (uint32_t)(background == MAGNATE ? GOLD_MAX - rng_between(&sim->rng, 0, 20) : 2000);
    saved.bank_gold = background == MAGNATE ? saved.gold : 0;
    saved.experience = background == VETERAN ? 1000 : 0;
    saved.recipes = (char *[]){"gone:elixir"};
    saved.n_recipes = background == ANTIQUARY;
    return message_pack(&saved.base, &sim->scratch);
}

char *cast_name(uint64_t character, Arena *arena)
{
    char *name = arena_alloc(arena, NAME_SIZE, 1);
    snprintf(name, NAME_SIZE, "%02" PRIu64, character);
    return name;
}

void cast_enrol(Simulation *sim, uint64_t character)
{
    Db *db = sim->database.db;
    char *name = cast_name(character, &sim->scratch);
    db_run(db, "INSERT INTO account (id, name, look) VALUES (?, '', '{}')",
           DB_VALUES(db_id(character)));
    accounts_rename(db, (int64_t)character, name);
    if (character == 1)
        guilds_found(db, "Odd", 1, 0);
    else if (character % 2)
        guilds_add_member(db, 1, (int64_t)character, RANK(RECRUIT), 0);
    Background background = (Background)(character % PERSONA_COUNT);
    if (background != NEWCOMER) {
        ProtobufCBinaryData save = make_save(sim, background);
        db_run(db, "INSERT INTO character (account, state) VALUES (?, ?)",
               DB_VALUES(db_id(character), db_blob(save.data, save.len)));
    }
    books_open(sim, character);
}
