#include "content/object_classes.h"

#include "content/beats.h"
#include "content/named_areas.h"
#include "content/placements.h"
#include "content/spawns.h"
#include "content/spots.h"
#include "content/terminals.h"

enum { SPAWNER_COUNT_MAX = 20, LABEL_MAX = 200, LINKS_TEXT_MAX = 100000 };

const char *const FACINGS[] = {
    [DIR_DOWN] = "down", [DIR_LEFT] = "left", [DIR_RIGHT] = "right", [DIR_UP] = "up", NULL};

// clang-format off
#define KEY_OF(of_kind, words) {"name", FIELD_REFERENCE, words, .required = true, .kind = (of_kind)}
#define WIRING                                                                                     \
    {"alias", FIELD_TEXT, "What links and scripts call it, such as mill/gate.",                    \
     .most = NAME_LENGTH_MAX},                                                                     \
    {"links", FIELD_TEXT, "The aliases that it signals, with commas between.",                     \
     .most = LINKS_TEXT_MAX},                                                                      \
    {"script", FIELD_SCRIPT, .help = "A Lua script for this one, in place of its kind's."}
#define COUNT_OF_CREATURES                                                                         \
    {"count", FIELD_NUMBER, "How many live in its area.", .least = 1, .most = PLACEMENTS_MAX,      \
     .fallback = 1}
#define COUNT_OF_SPAWNED                                                                           \
    {"count", FIELD_NUMBER, "How many of a spawner's monsters can be alive.", .least = 1,          \
     .most = SPAWNER_COUNT_MAX, .fallback = 1, .part_kinds = PARTS(SPAWNER)}
#define CREATURE                                                                                   \
    COUNT_OF_CREATURES,                                                                            \
    {"facing", FIELD_CHOICE, "Which way it looks at first.", .choices = FACINGS,                   \
     .fallback_text = "down"},                                                                     \
    {"patrol", FIELD_TEXT, "The name of a route that it walks.", .most = LABEL_MAX},               \
    WIRING

const Field CREATURE_COUNT = COUNT_OF_CREATURES, SPAWNER_COUNT = COUNT_OF_SPAWNED,
            OBJECT_DELAY = {PART_DELAY};

const ObjectClass OBJECT_CLASSES[] = {
    {"spawn", "Where players arrive.", spawns_note_object, (const Field[]){
        {"name", FIELD_TEXT, "What portals call it. The one named start is the default.",
         .most = LABEL_MAX},
        {"safe", FIELD_FLAG, .help = "Whether a player who has been here returns after dying."},
        {0}}},
    {"portal", "Takes whoever steps on it to a spawn.", portal_read, (const Field[]){
        {"name", FIELD_TEXT, "A note for builders.", .most = LABEL_MAX},
        {"zone", FIELD_REFERENCE, "Where it leads.", .required = true, .kind = KIND_ZONE},
        {"spawn", FIELD_TEXT, "The spawn there, if not the default.", .most = LABEL_MAX},
        {0}}},
    {"monster", "Where monsters live.", placements_read_monsters, (const Field[]){
        KEY_OF(KIND_MONSTER, "Which monster."), CREATURE, {0}}},
    {"npc", "Where an NPC lives.", placements_read_npcs, (const Field[]){
        KEY_OF(KIND_NPC, "Which NPC."), CREATURE, {0}}},
    {"route", "A line or a ring that patrols walk.", beats_read_route, (const Field[]){
        {"name", FIELD_TEXT, "What a patrol calls it.", .required = true, .least = 1,
         .most = LABEL_MAX},
        {0}}},
    {"resource", "Something to gather from.", spots_read_resource, (const Field[]){
        KEY_OF(KIND_RESOURCE, "Which resource."), {0}}},
    {"station", "Something to craft at, use or look at.", spots_read_station, (const Field[]){
        KEY_OF(KIND_STATION, "Which station."), WIRING, {0}}},
    {"area", "A place that a quest names, or that signals while a player is in it.",
     named_areas_note_object, (const Field[]){
        {"name", FIELD_NAME, "What a quest's goal calls it.", .required = true}, WIRING, {0}}},
    {"part", "A piece of a puzzle.", terminals_read_part, (const Field[]){
        KEY_OF(KIND_PART, "Which part."),
        WIRING,
        {"on", FIELD_FLAG, "Whether it starts on. A signal then turns it off.",
         .part_kinds = PARTS(LEVER) | PARTS(GATE) | PARTS(TRAP) | PARTS(LAMP)},
        {PART_DELAY},
        {"monster", FIELD_REFERENCE, "What a spawner makes.", .kind = KIND_MONSTER,
         .part_kinds = PARTS(SPAWNER)},
        COUNT_OF_SPAWNED,
        {0}}},
    {0},
};
// clang-format on
