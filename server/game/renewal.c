#include "game/renewal.h"

#include <string.h>

#include "base/table.h"
#include "game/ai.h"
#include "game/boss.h"
#include "game/bout.h"
#include "game/character.h"
#include "game/effects.h"
#include "game/errands.h"
#include "game/fighting.h"
#include "game/game.h"
#include "game/ground.h"
#include "game/rewiring.h"
#include "game/roaming.h"
#include "game/spots.h"

typedef struct {
    const World *old;
    World *world;
    Table placed;                  /* the new world's NPCs and spots that have no forerunner yet */
    Entity **successors;           /* by the old id; NULL for what has none */
    const TerminalDef **terminals; /* likewise, by the old TerminalId */
    Arena scratch;
} Renewal;

static uint64_t place_of(Entity *entity)
{
    Tile tile = as_npc(entity) ? as_npc(entity)->placement->home : entity->tile;
    return (uint64_t)entity->kind << 32 | tile_key(tile);
}

static const char *key_of(Entity *entity)
{
    return as_npc(entity) ? as_npc(entity)->def->key : as_spot(entity)->def->key;
}

/* An NPC or a spot lives on if the map still puts one of its kind in its place. */
static Entity *find_successor(Renewal *renewal, Entity *old)
{
    Entity *entity = table_get(&renewal->placed, place_of(old));
    if (!entity || strcmp(key_of(entity), key_of(old)) != 0)
        return NULL;
    table_remove(&renewal->placed, place_of(old));
    return entity;
}

static Entity *follow(const Renewal *renewal, EntityRef ref)
{
    return world_follow(renewal->old, ref) ? renewal->successors[ref.id] : NULL;
}

static EntityRef follow_ref(const Renewal *renewal, EntityRef ref)
{
    const Entity *successor = follow(renewal, ref);
    return successor ? entity_ref(successor) : (EntityRef){0};
}

static Entity *enter_again(Renewal *renewal, const Player *old)
{
    char *look = content_look_json(renewal->old->content, &old->look);
    Player *player = game_enter(renewal->world, (Identity){old->character, old->name, look},
                                character_save(renewal->old, old, &renewal->scratch));
    arena_reset(&renewal->scratch);
    free(look);

    player->owner = old->owner;
    player->sprite = old->sprite;
    player->mute_ends_ms = old->mute_ends_ms;
    player->quiet_ends_ms = old->quiet_ends_ms;
    for (size_t i = 0; i < old->ignored.count; i++)
        array_push(&player->ignored, old->ignored.items[i]);
    player->guild = old->guild;
    player->guild_name = old->guild_name ? mem_copy_text(old->guild_name) : NULL;
    player->party = old->party;
    player->loot_turn = old->loot_turn;
    player->share_ends_ms = old->share_ends_ms;
    player->share_notices = old->share_notices;
    player->swing_ends_ms = old->swing_ends_ms;
    player->steps = old->steps;
    player->is_told_shut_in = old->is_told_shut_in;
    return &player->body;
}

static void resume_player(const Renewal *renewal, const Player *old, Player *player)
{
    Errand errand = old->errand;
    const Npc *enemy = as_npc(follow(renewal, old->body.target));
    if (enemy && enemy->def->hostile && player->weapon) {
        fighting_set_target(renewal->world, player, enemy);
        player->target_sequence = old->target_sequence;
        errand.subject = entity_ref(&enemy->body);
    }
    if (errand.kind == ERRAND_WALK || (errand.kind == ERRAND_ATTACK && player->body.target.id))
        errands_set(renewal->world, player, errand);
}

static void resume_effects(const Renewal *renewal, const Entity *old, Entity *entity)
{
    for (size_t i = 0; i < old->effects.count; i++) {
        Effect effect = old->effects.items[i];
        effect.source = follow_ref(renewal, effect.source);
        effect.def = content_effect(renewal->world->content, effect.def->key);
        if (effect.def)
            effects_restore(renewal->world, entity, effect);
    }
}

static void resume_marks(World *world, const Marks *old, Npc *npc)
{
    const SkillDef *skill = old->skill ? content_skill(world->content, old->skill->key) : NULL;
    if (!skill || !skill->marking.warning_ms || !tile_equal(npc->body.tile, old->from))
        return;
    Marks *marks = &npc->bout->marks;
    *marks = (Marks){.skill = skill, .from = old->from, .aim = old->aim, .lands_ms = old->lands_ms};
    for (size_t i = 0; i < old->tiles.count; i++)
        array_push(&marks->tiles, old->tiles.items[i]);
    npc->state = NPC_WINDING_UP;
    schedule_set(&world->schedule, &npc->body, marks->lands_ms);
}

static void resume_bout(World *world, const Bout *old, Npc *npc)
{
    Bout *bout = npc->bout;
    memcpy(bout->ready_ms, old->ready_ms, sizeof bout->ready_ms);
    bout->rests_until_ms = old->rests_until_ms;
    bout->phase = old->phase < npc->def->phase_count ? old->phase : npc->def->phase_count;
    resume_marks(world, &old->marks, npc);
}

static void resume_fight(const Renewal *renewal, const Npc *old, Npc *npc, const Entity *target)
{
    npc->state = NPC_FIGHTING;
    npc->body.target = entity_ref(target);
    if (npc->def->is_boss)
        boss_scale(
            renewal->world, npc,
            (int32_t)((int64_t)npc->def->health * old->body.stats.health / old->def->health));
    npc->body.health = max32(npc->body.health - (old->body.stats.health - old->body.health), 1);
    npc->skill_ready_ms = old->skill_ready_ms;
    npc->gives_up_ms = old->gives_up_ms;
    npc->has_fled = old->has_fled;
    npc->has_called = old->has_called;
    bout_begin(npc);
    if (old->bout && npc->bout)
        resume_bout(renewal->world, old->bout, npc);
    for (size_t i = 0; i < old->grudges.count; i++) {
        Grudge grudge = old->grudges.items[i];
        grudge.player = follow_ref(renewal, grudge.player);
        array_push(&npc->grudges, grudge);
    }
    resume_effects(renewal, &old->body, &npc->body);
}

/* No reload brings a monster back early. */
static void keep_dead(const Renewal *renewal, const Npc *old, Npc *npc)
{
    World *world = renewal->world;
    int64_t due_ms = world->now_ms + npc->def->respawn_ms;
    if (old->state == NPC_ABSENT)
        due_ms = min64(due_ms, schedule_due_ms(&renewal->old->schedule, &old->body));
    npc->state = NPC_ABSENT;
    npc->body.health = 0;
    world_vanish(world, &npc->body);
    schedule_set(&world->schedule, &npc->body, due_ms);
}

static void resume_patrol(const Grid *grid, const Npc *old, Npc *npc)
{
    const Beat *beat = npc->placement->beat;
    if (!beat || !old->placement->beat || !grid_connects(grid, npc->post, old->post) ||
        grid_is_gate(grid, old->post))
        return;
    roaming_start_from(npc, old->post);
    if (old->next_stop < beat->stop_count)
        npc->next_stop = old->next_stop;
}

/* Its target may have fallen or left since it last acted. */
static const Entity *find_foe(const Renewal *renewal, const Npc *old)
{
    const Entity *foe = follow(renewal, old->body.target);
    for (size_t i = 0; !foe && i < old->grudges.count; i++)
        foe = follow(renewal, old->grudges.items[i].player);
    return foe;
}

static void resume_npc(const Renewal *renewal, const Npc *old, Npc *npc)
{
    if (!old->body.health && npc->def->hostile) {
        keep_dead(renewal, old, npc);
        return;
    }
    const Grid *grid = renewal->world->grid;
    resume_patrol(grid, old, npc);
    Tile home = npc->post, tile = old->body.tile;
    const Entity *target = npc->def->hostile ? find_foe(renewal, old) : NULL;
    bool may_stay = target || tile_distance(home, tile) <= npc->def->wander;
    if (may_stay && grid_is_open(grid, tile) && grid_connects(grid, home, tile)) {
        world_jump(renewal->world, &npc->body, tile);
        npc->body.facing = old->body.facing;
    }
    if (target)
        resume_fight(renewal, old, npc, target);
}

static bool can_be_home(const Grid *grid, Tile tile)
{
    return grid_is_open(grid, tile) && !grid_is_gate(grid, tile);
}

/* A spawner's monsters live on if it still makes their kind. */
static Entity *spawn_again(const Renewal *renewal, const Npc *old)
{
    const TerminalDef *maker = old->placement->terminal;
    const TerminalDef *spawner =
        maker ? renewal->terminals[maker - renewal->old->zone->wiring.terminals] : NULL;
    if (!spawner || !old->body.health || strcmp(spawner->monster->key, old->def->key) != 0)
        return NULL;
    Tile home = can_be_home(renewal->world->grid, old->post) ? old->post : spawner->first;
    return &ai_summon(renewal->world, (Placement){spawner->monster, home, .terminal = spawner})
                ->body;
}

/* They live on if their boss is still fighting. A map's NPCs have the first ids, so the helpers
 * are resumed in their turn, as is a player who is hitting one. */
static void resume_helpers(const Renewal *renewal, const Npc *old, Npc *boss)
{
    World *world = renewal->world;
    for (size_t i = 0; old->bout && boss->bout && i < old->bout->helpers.count; i++) {
        const Npc *helper = as_npc(world_follow(renewal->old, old->bout->helpers.items[i]));
        const NpcDef *def = helper ? content_monster(world->content, helper->def->key) : NULL;
        if (def && !def->is_boss && can_be_home(world->grid, helper->post))
            renewal->successors[helper->body.id] =
                &boss_summon(world, boss, def, helper->post)->body;
    }
}

static void resume_spot(const Renewal *renewal, const Spot *old, Spot *spot)
{
    if (!spot_is_resource(old) || !spot_is_resource(spot))
        return;
    spot->uses_left = min32(old->uses_left, spot->def->uses.most);
    spot->body.health = old->body.health;
    schedule_set(&renewal->world->schedule, &spot->body,
                 schedule_due_ms(&renewal->old->schedule, &old->body));
}

static const char *monster_key(const Content *content, const char *key)
{
    const NpcDef *monster = key ? content_monster(content, key) : NULL;
    return monster ? monster->key : NULL;
}

static void copy_drop(World *world, const Drop *old)
{
    const ItemDef *item = old->amount.item;
    if (item != &GOLD)
        item = content_item(world->content, item->key);
    if (item)
        ground_copy(world, old, (Amount){item, old->amount.count},
                    monster_key(world->content, old->about));
}

static void find_successors(Renewal *renewal)
{
    for (size_t id = 1; id < renewal->world->entities.count; id++) {
        Entity *entity = renewal->world->entities.items[id];
        table_put(&renewal->placed, place_of(entity), entity);
    }
    for (size_t id = 1; id < renewal->old->entities.count; id++) {
        Entity *old = renewal->old->entities.items[id];
        if ((as_npc(old) && !as_npc(old)->is_summoned) || as_spot(old))
            renewal->successors[id] = find_successor(renewal, old);
        else if (as_npc(old))
            renewal->successors[id] = spawn_again(renewal, as_npc(old));
        else if (as_player(old) && old->present)
            renewal->successors[id] = enter_again(renewal, as_player(old));
        else if (as_drop(old) && old->present)
            copy_drop(renewal->world, as_drop(old));
    }
}

static void resume(const Renewal *renewal, Entity *old, Entity *entity)
{
    if (as_player(old)) {
        resume_player(renewal, as_player(old), as_player(entity));
    } else if (as_npc(old)) {
        resume_npc(renewal, as_npc(old), as_npc(entity));
        resume_helpers(renewal, as_npc(old), as_npc(entity));
    } else {
        resume_spot(renewal, as_spot(old), as_spot(entity));
    }
}

bool renewal_is_possible(const World *old)
{
    for (EntityId id = 1; id < old->entities.count; id++) {
        const Player *player = as_player(world_entity(old, id));
        if (player && (player->destination.zone ||
                       player->level != content_level(old->content, player->experience)))
            return false;
    }
    return true;
}

World *renewal_create(const World *old, const Content *content, const ZoneDef *zone, uint64_t seed)
{
    World *world = game_create(content, zone, seed, old->now_ms);
    world->paused = old->paused;
    world->paused_ms = old->paused_ms;
    world->zone_chat = old->zone_chat;
    world->trade_versions = old->trade_versions;
    world->loot_turns = old->loot_turns;
    world->conversation_turns = old->conversation_turns;
    world->has_unsaved_variables = old->has_unsaved_variables;
    for (size_t i = 0; i < old->variables.count; i++)
        variables_set(&world->variables, old->variables.items[i].name,
                      old->variables.items[i].value);

    Renewal renewal = {old, world, .successors = mem_alloc(old->entities.count, sizeof(Entity *))};
    renewal.terminals = rewiring_begin(old, world);
    find_successors(&renewal);
    for (size_t id = 1; id < old->entities.count; id++)
        if (renewal.successors[id])
            resume(&renewal, old->entities.items[id], renewal.successors[id]);
    rewiring_finish(old, world, renewal.terminals, renewal.successors);
    table_free(&renewal.placed);
    free(renewal.successors);
    arena_free(&renewal.scratch);
    game_settle(world);
    return world;
}
