/* stage.h: a world drawn in text, with the definitions of tests/fixtures/arena. */
#pragma once

#include "content/archive.h"
#include "game/actions.h"
#include "game/game.h"
#include "unit.h"

const Content *stage_load_arena(void);

/* Each test runs in its own process, so there is one stage. */
extern World *world;

/* Rows of `#` wall, `~` water, `+` a gate, `@` the spawn, `>` a portal to the arena's yard, and the
 * first letter of the key of an NPC, a resource or a station. Every NPC patrols the tiles `1`, `2`
 * and so on, if there are any. */
#define STAGE(...) stage_open((const char *const[]){__VA_ARGS__, NULL})
void stage_open(const char *const *rows);
/* Carries the world over to a fresh load of the arena, drawn anew. Every entity is then another. */
#define RESTAGE(...) stage_renew((const char *const[]){__VA_ARGS__, NULL})
void stage_renew(const char *const *rows);
/* The start zone of a pack that stacks on the arena. Its definitions go by their full keys. */
void stage_open_addon(const char *folder);
/* Takes the reference to the content. `each_tick` is called where a zone would run its scripts. */
void stage_open_zone(const Content *loaded, const ZoneDef *def, void (*each_tick)(void));
/* In place of the last world and its content, which are then the caller's. */
void stage_adopt(World *other);
/* Likewise, with `built` on top. A world that is open already is carried over. */
void stage_open_built(const char *folder, const Archive *built);
/* A fixture's teardown. */
void stage_close(void);
void stage_add_fixture(TCase *tests);

/* Each is another character. `saved` may be NULL. */
Player *stage_enter(const Pb__SavedCharacter *saved);
/* A new character, at that tile. */
Player *stage_player(Tile tile);
/* The result lasts until the stage closes. */
Pb__SavedCharacter *stage_save_and_exit(Player *player);
/* Takes the player's holdings, and confirms them as a commit would. */
Pb__Holdings *stage_commit(Player *player);
/* Brings a new character to level 2, with its skills. */
void stage_promote(Player *player);
/* In reading order, from 0. */
Npc *stage_npc(size_t index);
Spot *stage_spot(size_t index);
const SkillDef *stage_skill(const char *name);
/* Or "gold". */
const ItemDef *stage_item(const char *name);
const RecipeDef *stage_recipe(const char *name);
const EffectDef *stage_effect(const char *name);

/* Puts them in the bag. */
void stage_give(Player *player, const char *item, int32_t count);
/* Fills every empty slot of the bag with relics. */
void stage_fill_bag(Player *player);
int32_t stage_count(const Player *player, Pocket pocket, const char *item);
/* The first of that item on the ground, or NULL. */
Drop *stage_drop(const char *item);
/* What the ledger says that the player has gained, up to the last tick. */
int64_t stage_ledger(const Player *player, const char *item);

/* Runs the ticks of that long, and counts what they report. */
void stage_run(int64_t duration_ms);
int stage_seen(Pb__Event__Kind kind);
Pb__Refusal__Reason stage_last_refusal(void);
const char *stage_last_line(void);

#define SEEN(NAME) stage_seen(PB__EVENT__KIND__##NAME)
#define assert_reason(actual, NAME) ck_assert_int_eq(actual, REASON(NAME))
#define assert_has(player, item, count)                                                            \
    ck_assert_int_eq(stage_count(player, POCKET_BAG, item), count)
#define assert_at(entity, column, row)                                                             \
    ck_assert_msg(tile_equal((entity)->body.tile, (Tile){column, row}), "at %d,%d",                \
                  (entity)->body.tile.x, (entity)->body.tile.y)
