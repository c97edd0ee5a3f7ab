/* actions.h: a player's commands on the stage. Each returns the reason for its refusal, or NONE. */
#pragma once

#include "game/game.h"

/* An item of NULL is an inert one. */
Pb__Goods goods(Pocket pocket, uint32_t slot, const char *item, int32_t count);
Pb__Goods in_bag(const char *item, int32_t count);
Pb__Amount amount(const char *item, int32_t count);

Pb__Refusal__Reason do_step(Player *player, Direction direction);
Pb__Refusal__Reason do_walk_to(Player *player, Tile tile);
Pb__Refusal__Reason do_attack(Player *player, const Entity *target);
Pb__Refusal__Reason do_skill(Player *player, const char *name, const Entity *target);
Pb__Refusal__Reason do_equip(Player *player, const char *name);
Pb__Refusal__Reason do_interact(Player *player, const Entity *subject);
Pb__Refusal__Reason do_say(Player *player, Pb__Channel channel, const char *text);
Pb__Refusal__Reason do_respawn(Player *player);
Pb__Refusal__Reason do_move(Player *player, Pb__Goods what, Pocket pocket, uint32_t slot);
Pb__Refusal__Reason do_use(Player *player, Pb__Goods what);
Pb__Refusal__Reason do_drop(Player *player, Pb__Goods what);
Pb__Refusal__Reason do_craft(Player *player, const char *recipe, int32_t count);
Pb__Refusal__Reason do_buy(Player *player, const char *item, int32_t count);
Pb__Refusal__Reason do_sell(Player *player, Pb__Goods what);
Pb__Refusal__Reason do_learn(Player *player, const char *recipe);
Pb__Refusal__Reason do_set_bar(Player *player, Pb__Shortcut **shortcuts, size_t count);
Pb__Refusal__Reason do_invite(Player *player, const Player *other);
Pb__Refusal__Reason do_offer(Player *player, Pb__Amount *amounts, size_t count);
Pb__Refusal__Reason do_accept(Player *player, uint32_t version);
Pb__Refusal__Reason do_end_trade(Player *player);
Pb__Refusal__Reason do_choose(Player *player, uint32_t turn, uint32_t choice);
Pb__Refusal__Reason do_end_conversation(Player *player);
Pb__Refusal__Reason do_abandon(Player *player, uint32_t quest);
