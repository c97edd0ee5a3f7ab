#include "game/stage.h"
#include "protocol/message.h"

#define DO(player, KIND, field, value)                                                             \
    game_command(world, player,                                                                    \
                 &(Pb__Command){.kind_case = PB__COMMAND__KIND_##KIND, .field = (value)})          \
        .reason

Pb__Refusal__Reason do_step(Player *player, Direction direction)
{
    return DO(player, STEP, step, (Pb__Direction)direction);
}

Pb__Refusal__Reason do_walk_to(Player *player, Tile tile)
{
    Pb__Place place = {.x = (uint32_t)tile.x, .y = (uint32_t)tile.y};
    return DO(player, WALK_TO, walk_to, &place);
}

Pb__Refusal__Reason do_attack(Player *player, const Entity *target)
{
    return DO(player, ATTACK, attack, target->id);
}

Pb__Refusal__Reason do_skill(Player *player, const char *name, const Entity *target)
{
    Pb__UseSkill use = {.skill = stage_skill(name)->id, .target = target->id};
    return DO(player, USE_SKILL, use_skill, &use);
}

Pb__Refusal__Reason do_equip(Player *player, const char *name)
{
    return do_move(player, in_bag(name, 1), POCKET_WORN, ANY_SLOT);
}

Pb__Refusal__Reason do_interact(Player *player, const Entity *subject)
{
    return DO(player, INTERACT, interact, subject->id);
}

Pb__Refusal__Reason do_say(Player *player, Pb__Channel channel, const char *text)
{
    Pb__Say say = {.channel = channel, .text = message_text(text), .to = message_text("")};
    return DO(player, SAY, say, &say);
}

Pb__Refusal__Reason do_respawn(Player *player)
{
    return DO(player, RESPAWN, respawn, NULL);
}

Pb__Goods goods(Pocket pocket, uint32_t slot, const char *item, int32_t count)
{
    return (Pb__Goods){.pocket = (Pb__Pocket)pocket,
                       .slot = slot,
                       .item = (int32_t)(item ? stage_item(item)->id : ID_GONE),
                       .count = (uint32_t)count};
}

Pb__Goods in_bag(const char *item, int32_t count)
{
    return goods(POCKET_BAG, ANY_SLOT, item, count);
}

Pb__Refusal__Reason do_move(Player *player, Pb__Goods what, Pocket pocket, uint32_t slot)
{
    Pb__Move move = {.goods = &what, .pocket = (Pb__Pocket)pocket, .slot = slot};
    return DO(player, MOVE, move, &move);
}

Pb__Refusal__Reason do_use(Player *player, Pb__Goods what)
{
    return DO(player, USE, use, &what);
}

Pb__Refusal__Reason do_drop(Player *player, Pb__Goods what)
{
    return DO(player, DROP, drop, &what);
}

Pb__Refusal__Reason do_craft(Player *player, const char *recipe, int32_t count)
{
    Pb__Craft craft = {.recipe = stage_recipe(recipe)->id, .count = (uint32_t)count};
    return DO(player, CRAFT, craft, &craft);
}

Pb__Amount amount(const char *item, int32_t count)
{
    Pb__Goods same = in_bag(item, count);
    return (Pb__Amount){.item = same.item, .count = same.count};
}

Pb__Refusal__Reason do_buy(Player *player, const char *item, int32_t count)
{
    Pb__Amount wanted = amount(item, count);
    return DO(player, BUY, buy, &wanted);
}

Pb__Refusal__Reason do_sell(Player *player, Pb__Goods what)
{
    return DO(player, SELL, sell, &what);
}

Pb__Refusal__Reason do_learn(Player *player, const char *recipe)
{
    return DO(player, LEARN, learn, stage_recipe(recipe)->id);
}

Pb__Refusal__Reason do_set_bar(Player *player, Pb__Shortcut **shortcuts, size_t count)
{
    Pb__Bar bar = {.shortcuts = shortcuts, .n_shortcuts = count};
    return DO(player, SET_BAR, set_bar, &bar);
}

Pb__Refusal__Reason do_invite(Player *player, const Player *other)
{
    return DO(player, INVITE, invite, other->body.id);
}

Pb__Refusal__Reason do_offer(Player *player, Pb__Amount *amounts, size_t count)
{
    Pb__Amount *pointers[BAG_SLOTS];
    for (size_t i = 0; i < count; i++)
        pointers[i] = &amounts[i];
    Pb__Offer offer = {.amounts = pointers, .n_amounts = count};
    return DO(player, OFFER, offer, &offer);
}

Pb__Refusal__Reason do_accept(Player *player, uint32_t version)
{
    return DO(player, ACCEPT, accept, version);
}

Pb__Refusal__Reason do_end_trade(Player *player)
{
    return DO(player, END_TRADE, end_trade, NULL);
}

Pb__Refusal__Reason do_choose(Player *player, uint32_t turn, uint32_t choice)
{
    Pb__Choose choose = {.turn = turn, .choice = choice};
    return DO(player, CHOOSE, choose, &choose);
}

Pb__Refusal__Reason do_end_conversation(Player *player)
{
    return DO(player, END_CONVERSATION, end_conversation, &(Pb__Empty)PB__EMPTY__INIT);
}

Pb__Refusal__Reason do_abandon(Player *player, uint32_t quest)
{
    return DO(player, ABANDON, abandon, quest);
}
