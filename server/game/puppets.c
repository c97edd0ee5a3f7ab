#include "game/puppets.h"

#include "game/ai.h"
#include "game/roaming.h"
#include "game/spots.h"

Npc *puppets_add_npc(World *world, const NpcDef *def, Tile tile, const Persona *persona)
{
    Npc *npc = ai_summon(world, (Placement){.def = def, .home = tile});
    npc->has_spoils = true;
    npc->persona = persona ? mem_copy(persona, sizeof *persona) : NULL;
    return npc;
}

Spot *puppets_add_fixture(World *world, const SpotDef *def, Tile tile)
{
    return spots_place(world, &(SpotPlacement){.def = def, .tile = tile});
}

void puppets_remove(World *world, Entity *puppet)
{
    if (as_npc(puppet))
        ai_dismiss(world, as_npc(puppet));
    else
        world_vanish(world, puppet);
}

bool puppets_lead(World *world, Npc *npc, Tile goal)
{
    if (npc->state != NPC_IDLE || !roaming_set_out(world, npc, goal))
        return false;
    schedule_set(&world->schedule, &npc->body, npc->wanders_ms);
    return true;
}
