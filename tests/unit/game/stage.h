/* stage.h: a world drawn in text, with the definitions of tests/fixtures/arena. */
#pragma once

#include "game/game.h"
#include "unit.h"

const Content *stage_load_arena(void);

/* Each test runs in its own process, so there is one stage. */
extern World *world;

/* Rows of `#` wall, `~` water, `@` the spawn, `>` a portal to the arena's yard, and the first
 * letter of an NPC's key. */
#define STAGE(...) stage_open((const char *const[]){__VA_ARGS__, NULL})
void stage_open(const char *const *rows);
/* A fixture's teardown. */
void stage_close(void);
void stage_add_fixture(TCase *tests);

Player *stage_player(Tile tile);
/* In reading order, from 0. */
Npc *stage_npc(size_t index);
const SkillDef *stage_skill(const char *name);
const ItemDef *stage_item(const char *name);

/* Runs the ticks of that long, and counts what they report. */
void stage_run(int64_t duration_ms);
int stage_seen(Pb__Event__Kind kind);
Pb__Refusal__Reason stage_last_refusal(void);
const char *stage_last_line(void);

/* Each returns the reason for its refusal, or NONE. */
Pb__Refusal__Reason do_step(Player *player, Direction direction);
Pb__Refusal__Reason do_walk_to(Player *player, Tile tile);
Pb__Refusal__Reason do_attack(Player *player, const Entity *target);
Pb__Refusal__Reason do_skill(Player *player, const char *name, const Entity *target);
Pb__Refusal__Reason do_equip(Player *player, const char *name);
Pb__Refusal__Reason do_talk(Player *player, const Entity *npc);
Pb__Refusal__Reason do_say(Player *player, Pb__Channel channel, const char *text);
Pb__Refusal__Reason do_respawn(Player *player);

#define assert_reason(actual, NAME) ck_assert_int_eq(actual, REASON(NAME))
#define assert_at(entity, column, row)                                                             \
    ck_assert_msg(tile_equal((entity)->body.tile, (Tile){column, row}), "at %d,%d",                \
                  (entity)->body.tile.x, (entity)->body.tile.y)
