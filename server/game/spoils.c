#include "game/spoils.h"

#include "game/ground.h"
#include "game/growth.h"

/* More than its health, if it was healed meanwhile. */
static int64_t damage_to_kill(const Npc *npc)
{
    int64_t total = 0;
    for (size_t i = 0; i < npc->grudges.count; i++)
        total += npc->grudges.items[i].damage;
    return max64(total, npc->def->health);
}

void spoils_share(World *world, const Npc *npc)
{
    int64_t total = damage_to_kill(npc);
    const Player *earner = NULL;
    int32_t most = 0;
    for (size_t i = 0; i < npc->grudges.count; i++) {
        Grudge grudge = npc->grudges.items[i];
        Player *player = as_player(world_follow(world, grudge.player));
        int64_t share = ((int64_t)npc->def->experience * grudge.damage + total - 1) / total;
        if (player && share)
            growth_gain_experience(world, player, (int32_t)share);
        if (player && grudge.damage > most) {
            earner = player;
            most = grudge.damage;
        }
    }
    ground_scatter_loot(world, npc, earner);
}
