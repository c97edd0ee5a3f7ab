#include "game/ground.h"

#include "game/gates.h"
#include "game/goods.h"

enum {
    RESERVED_MS = 60000,
    /* These limit players. Loot is not refused, since the monsters' respawning bounds it. */
    DROPS_IN_A_ZONE_MAX = 2000,
    DROPS_BY_A_CHARACTER_MAX = 100,
    DROPS_ON_A_TILE_MAX = 32,
    SWEEP_TILES = 2, /* across one monster's loot */
};

static Drop *add_drop(World *world, Amount amount, Tile tile)
{
    Drop *drop = mem_new(Drop);
    drop->body.kind = ENTITY_DROP;
    drop->body.health = drop->body.stats.health = 1;
    drop->amount = amount;
    world_enrol(world, &drop->body);
    world_appear(world, &drop->body, tile);
    drop->expires_ms = world->now_ms + DROP_LASTS_MS;
    schedule_set(&world->schedule, &drop->body, drop->expires_ms);
    return drop;
}

static void forget_dropper(World *world, uint64_t character)
{
    uint64_t *entry = world->droppers.items;
    while (*entry != character)
        entry++;
    *entry = world->droppers.items[--world->droppers.count];
}

static void remove_drop(World *world, Drop *drop)
{
    schedule_set(&world->schedule, &drop->body, NEVER);
    world_vanish(world, &drop->body);
    if (drop->dropper)
        forget_dropper(world, drop->dropper);
}

Amount ground_roll(World *world, const Loot *row)
{
    if (rng_between(&world->rng, 1, 100) > row->chance_percent)
        return (Amount){row->item, 0};
    return (Amount){row->item, rng_between(&world->rng, row->count.least, row->count.most)};
}

static int32_t drops_on(const World *world, Tile tile)
{
    int32_t count = 0;
    Search search = sectors_search(&world->others, (Area){tile, tile});
    for (const Entity *other; (other = search_next(&search));)
        count += other->kind == ENTITY_DROP;
    return count;
}

/* A player hides its own tile, and with its head the one above. Another drop is worse. */
static int32_t clutter_on(const World *world, Tile tile)
{
    Search search = sectors_search(&world->players, (Area){tile, tile_step(tile, DIR_DOWN)});
    return 2 * drops_on(world, tile) + (search_next(&search) != NULL);
}

/* There or a step away, wherever it is easiest to see. */
static Tile clearest_near(const World *world, Tile centre)
{
    Tile clearest = centre;
    int32_t least = clutter_on(world, centre);
    for (Direction direction = 0; direction < DIR_COUNT && least; direction++) {
        Tile tile = tile_step(centre, direction);
        if (!grid_is_open(world->grid, tile) || world_portal_at(world, tile))
            continue;
        int32_t clutter = clutter_on(world, tile);
        if (clutter < least) {
            clearest = tile;
            least = clutter;
        }
    }
    return clearest;
}

void ground_add_loot(World *world, const Npc *monster, const Player *earner, Amount amount)
{
    if (!amount.count)
        return;
    Drop *drop = add_drop(world, amount, clearest_near(world, monster->body.tile));
    drop->about = monster->def->key;
    if (earner) {
        drop->earner = earner->character;
        drop->frees_ms = world->now_ms + RESERVED_MS;
    }
}

static bool has_room(const World *world, const Player *player, Tile tile)
{
    int32_t own = 0;
    for (size_t i = 0; i < world->droppers.count; i++)
        own += world->droppers.items[i] == player->character;
    return world->droppers.count < DROPS_IN_A_ZONE_MAX && own < DROPS_BY_A_CHARACTER_MAX &&
           drops_on(world, tile) < DROPS_ON_A_TILE_MAX;
}

Result ground_drop(World *world, Player *player, const Pb__Goods *message)
{
    Move move;
    Result result = goods_read_from_bag(world, player, message, &move);
    if (refused(result))
        return result;
    Tile tile = clearest_near(world, player->body.tile);
    if (!has_room(world, player, tile))
        return refuse(REASON(GROUND_FULL), 0);

    Transfer transfer = {.actor = player, .cause = CAUSE(DROP)};
    transfer_add(&transfer, move.amount, move.from, THE_WORLD);
    result = transfer_run(world, &transfer);
    if (refused(result))
        return result;
    add_drop(world, move.amount, tile)->dropper = player->character;
    array_push(&world->droppers, player->character);
    return ok();
}

int64_t ground_barred_ms(const World *world, const Drop *drop, const Player *player)
{
    return drop->earner == player->character ? 0 : max64(0, drop->frees_ms - world->now_ms);
}

static Result take_what_fits(World *world, Player *player, Drop *drop)
{
    Amount amount = drop->amount;
    int32_t room = belongings_room(&player->belongings, POCKET_BAG, amount.item);
    amount.count = min32(amount.count, max32(room, 1));
    Transfer transfer = {.actor = player, .cause = CAUSE(PICK_UP), .about = drop->about};
    transfer_add(&transfer, amount, THE_WORLD, bag_of(player));
    Result result = transfer_run(world, &transfer);
    if (refused(result))
        return result;

    drop->amount.count -= amount.count;
    if (drop->amount.count)
        world_show_afresh(world, &drop->body);
    else
        remove_drop(world, drop);
    return ok();
}

Result ground_pick_up(World *world, Player *player, Drop *drop)
{
    int64_t barred_ms = ground_barred_ms(world, drop, player);
    if (barred_ms)
        return refuse(REASON(NOT_YOURS), barred_ms);
    Result result = take_what_fits(world, player, drop);
    if (refused(result))
        return result;

    Crowd near = world_gather(world, &world->others, drop->body.tile, SWEEP_TILES);
    for (size_t i = 0; i < near.count; i++) {
        Drop *other = as_drop(near.members[i]);
        if (other && other != drop && other->earner == player->character &&
            grid_connects(world->grid, player->body.tile, other->body.tile))
            take_what_fits(world, player, other);
    }
    return ok();
}

int64_t ground_act(World *world, Drop *drop)
{
    if (!world->paused)
        remove_drop(world, drop);
    return NEVER;
}

void ground_postpone(World *world, int64_t delay_ms)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Drop *drop = as_drop(world_entity(world, id));
        if (!drop)
            continue;
        if (drop->earner)
            drop->frees_ms += delay_ms;
        drop->expires_ms += delay_ms;
        schedule_set(&world->schedule, &drop->body, drop->expires_ms);
        world_show_afresh(world, &drop->body);
    }
}

void ground_copy(World *world, const Drop *original, Amount amount, const char *about)
{
    Tile tile = gates_way_off(world, original->body.tile, original->body.facing);
    Drop *drop =
        add_drop(world, amount, grid_is_open(world->grid, tile) ? tile : world->zone->spawn);
    drop->about = about;
    drop->dropper = original->dropper;
    drop->earner = original->earner;
    drop->frees_ms = original->frees_ms;
    drop->expires_ms = original->expires_ms;
    schedule_set(&world->schedule, &drop->body, drop->expires_ms);
    if (drop->dropper)
        array_push(&world->droppers, drop->dropper);
}
