#include "content/checks/gifts.h"

static void add_quest(Gifts *gifts, const QuestDef *quest)
{
    array_push(gifts, (Gift){&quest->gives, quest});
    for (size_t i = 0; i < quest->stage_count; i++)
        array_push(gifts, (Gift){&quest->stages[i].gives, quest});
    array_push(gifts, (Gift){&quest->rewards, quest});
}

static void add_dialogue(Gifts *gifts, const DialogueDef *dialogue)
{
    for (size_t index = 0; index <= dialogue->node_count; index++) {
        const DialogueNode *node = dialogue_node(dialogue, index);
        for (size_t i = 0; i < node->choice_count; i++)
            array_push(gifts, (Gift){&node->choices[i].outcome, NULL});
    }
}

Gifts gifts_list(const Content *content)
{
    Gifts gifts = {0};
    for (size_t i = 0; i < content->quest_count; i++)
        add_quest(&gifts, &content->quests[i]);
    for (size_t i = 0; i < content->dialogue_count; i++)
        add_dialogue(&gifts, &content->dialogues[i]);
    for (size_t i = 0; i < content->achievement_count; i++)
        array_push(&gifts, (Gift){&content->achievements[i].rewards, NULL});
    return gifts;
}

int32_t gift_count(const Outcome *outcome, const ItemDef *item)
{
    for (size_t i = 0; i < outcome->item_count; i++)
        if (outcome->items[i].item == item)
            return outcome->items[i].count;
    return 0;
}
