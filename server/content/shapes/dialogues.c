/* dialogues.json. */
#include <string.h>

#include "content/shapes/story.h"

static void finish_choice(const Reading *reading)
{
    DialogueChoice *choice = reading->record;
    choice->once =
        facts_declare_flag(reading->site->loader, json_object_get(reading->tidy, "once"));
    if (choice->outcome.opens || choice->outcome.zone) {
        reading_refuse(reading, "goto", "after \"open\" or \"zone\", which end the conversation");
        reading_refuse(reading, "say", "after \"open\" or \"zone\", which end the conversation");
    }
}

static Site site_of_node(const Site *dialogue, size_t index)
{
    Site nodes = site_member(dialogue, "nodes");
    return index ? site_element(&nodes, index - 1) : *dialogue;
}

/* The index of the first of that name, or one beyond them all. */
static size_t find_node(const DialogueDef *dialogue, const char *name)
{
    size_t index = 0;
    for (; index <= dialogue->node_count; index++) {
        const char *other = dialogue_node(dialogue, index)->name;
        if (other && strcmp(other, name) == 0)
            break;
    }
    return index;
}

static void refuse_goto(const Site *choice, const DialogueDef *dialogue, const char *name)
{
    Guess guess = {.typed = name};
    for (size_t i = 0; i <= dialogue->node_count && loader_may_guess(choice->loader); i++) {
        const char *other = dialogue_node(dialogue, i)->name;
        if (other)
            guess_offer(&guess, other, other);
    }
    site_member_error(choice, "goto", "there is no node \"%s\"%s", name, guess_hint(&guess).text);
}

/* Adds to `successors` a bit for each node that this one leads to. */
static void link_node(const Site *site, const DialogueDef *dialogue, const DialogueNode *node,
                      uint64_t *successors)
{
    Site list = site_member(site, "choices");
    DialogueChoice *choices = (DialogueChoice *)node->choices;
    for (size_t i = 0; i < node->choice_count; i++) {
        if (!choices[i].next_name)
            continue;
        size_t next = find_node(dialogue, choices[i].next_name);
        if (next > dialogue->node_count) {
            Site choice = site_element(&list, i);
            refuse_goto(&choice, dialogue, choices[i].next_name);
            continue;
        }
        choices[i].next = dialogue_node(dialogue, next);
        *successors |= (uint64_t)1 << next;
    }
}

static void refuse_dead_nodes(const Site *site, const DialogueDef *dialogue,
                              const uint64_t *successors)
{
    uint64_t reached = 1;
    for (uint64_t before = 0; reached != before;) {
        before = reached;
        for (size_t i = 0; i <= dialogue->node_count; i++)
            reached |= reached >> i & 1 ? successors[i] : 0;
    }
    for (size_t i = 1; i <= dialogue->node_count; i++) {
        Site node = site_of_node(site, i);
        if (!(reached >> i & 1))
            site_error(&node, "no \"goto\" leads from the start to \"%s\"",
                       dialogue_node(dialogue, i)->name);
    }
}

static void finish_dialogue(const Reading *reading)
{
    DialogueDef *dialogue = reading->record;
    const Site *site = reading->site;
    if (reading_has(reading, "npc"))
        reading_refuse(reading, "fixture", "beside \"npc\"");
    else if (!reading_has(reading, "fixture"))
        site_error(site, "needs \"npc\" or \"fixture\", to say whose it is");
    check_is_usable(site, "fixture", dialogue->with.fixture);

    dialogue->start.name = "start";
    uint64_t successors[NODES_MAX + 1] = {0};
    for (size_t i = 0; i <= dialogue->node_count && !reading_is_at_fault(reading, "nodes"); i++) {
        const DialogueNode *node = dialogue_node(dialogue, i);
        Site node_site = site_of_node(site, i);
        if (node->name && find_node(dialogue, node->name) < i)
            site_member_error(&node_site, "name", "an earlier node is also \"%s\"", node->name);
        link_node(&node_site, dialogue, node, &successors[i]);
    }
    /* Whatever is at fault may have been the way to a node. */
    if (site->loader->faults->error_count == reading->errors_before)
        refuse_dead_nodes(site, dialogue, successors);
}

// clang-format off
static const Shape CHOICE = {(const Field[]){
    {"text", FIELD_TEXT, "What the player says.", .required = true, A_REPLY,
     KEPT(DialogueChoice, text)},
    {"if", FIELD_RECORD, "It is shown only while this holds.", A_CONDITION(DialogueChoice, condition)},
    {"once", FIELD_STORY_FLAG,
     .help = "A flag. It is shown only while that is unset, and sets it."},
    {"then", FIELD_RECORD, "What it does, whole or not at all.", .no_default = true,
     .shape = &BARGAIN_SHAPE, KEPT(DialogueChoice, outcome)},
    {"goto", FIELD_NAME, "The next node. With none, the conversation ends.",
     KEPT(DialogueChoice, next_name)},
    {"say", FIELD_LIST, "Pages in answer, in place of the next node's own.",
     PAGE_LIST(DialogueChoice, say)},
    {0},
}, finish_choice};

#define CHOICE_LIST(Type, list, count)                                                             \
    "What the player may answer.", .most = CHOICES_MAX, RECORDS(DialogueChoice, CHOICE),           \
    KEPT_LIST(Type, list, count)

static const Shape NODE = {(const Field[]){
    {"name", FIELD_NAME, "What a choice's goto calls it.", .required = true,
     KEPT(DialogueNode, name)},
    {"say", FIELD_LIST, "Its pages.", PAGE_LIST(DialogueNode, say)},
    {"choices", FIELD_LIST, CHOICE_LIST(DialogueNode, choices, choice_count)},
    {0},
}, NULL};

const Shape DIALOGUE_SHAPE = {(const Field[]){
    {"npc", FIELD_REFERENCE, "The NPC whose it is.", .kind = KIND_NPC, KEPT(DialogueDef, with.npc)},
    {"fixture", FIELD_REFERENCE, "The fixture whose it is.", .kind = KIND_STATION,
     KEPT(DialogueDef, with.fixture)},
    {"if", FIELD_RECORD, "Of an NPC's dialogues, the last for which this holds is used.",
     A_CONDITION(DialogueDef, condition)},
    {"say", FIELD_LIST, "Its first pages.", .required = true, .least = 1,
     PAGE_LIST(DialogueDef, start.say)},
    {"choices", FIELD_LIST, CHOICE_LIST(DialogueDef, start.choices, start.choice_count)},
    {"nodes", FIELD_LIST, "Where its choices lead.", .most = NODES_MAX, RECORDS(DialogueNode, NODE),
     KEPT_LIST(DialogueDef, nodes, node_count)},
    {0},
}, finish_dialogue};
// clang-format on
