#include "game/outfit.h"

#include "game/bar.h"
#include "game/fighting.h"

void outfit_measure(const World *world, Player *player)
{
    const LevelDef *level = &world->content->levels[player->level - 1];
    Stats total = {level->health, level->energy, level->damage, 0};
    for (WearSlot slot = WEAR_WEAPON; slot <= WEAR_TRINKET; slot++) {
        const ItemDef *item = belongings_worn(&player->belongings, slot);
        if (!item)
            continue;
        total.health += item->stats.health;
        total.energy += item->stats.energy;
        total.damage += item->stats.damage;
        total.armour += item->stats.armour;
    }
    player->weapon = belongings_worn(&player->belongings, WEAR_WEAPON);
    player->body.stats = total;
    player->body.health = min32(player->body.health, total.health);
    player->energy = min32(player->energy, total.energy);
}

void outfit_change(World *world, Player *player)
{
    const ItemDef *weapon = player->weapon;
    int32_t most_health = player->body.stats.health;
    outfit_measure(world, player);
    world_report(world, EVENT_PROFILE, &player->body);
    world_report(world, EVENT_VITALS, &player->body);
    if (player->body.stats.health != most_health)
        world_show_health(world, &player->body, PB__EVENT__KIND__HEALED);
    if (player->weapon != weapon) {
        fighting_change_weapon(world, player);
        bar_follow_weapon(player, weapon);
    }
}
