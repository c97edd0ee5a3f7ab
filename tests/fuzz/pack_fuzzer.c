/* Loads the overlay's `pack` and `workshop`. What is accepted must be playable, so a new character
 * then spends a while in each zone, trying everything that the packs define. An input that is a ZIP
 * is stacked on those two. */
#include <string.h>

#include "content/load.h"
#include "fuzzer.h"
#include "game/character.h"
#include "game/conversation.h"
#include "game/game.h"
#include "overlay.h"

enum { UNZIPPED_MAX = 1 << 20, ROUNDS = 8, ROUND_MS = 700, CHOICES = 3 };

static void play_round(World *world, Player *player, uint32_t round)
{
    Pb__UseSkill skill = PB__USE_SKILL__INIT;
    skill.skill = round;
    skill.target = round + 1;
    Pb__Goods goods = PB__GOODS__INIT;
    goods.item = (int32_t)round;
    goods.count = 1;
    Pb__Craft craft = PB__CRAFT__INIT;
    craft.recipe = round;
    craft.count = 1;
    const Pb__Command commands[] = {
        {.kind_case = PB__COMMAND__KIND_USE, .use = &goods},
        {.kind_case = PB__COMMAND__KIND_USE_SKILL, .use_skill = &skill},
        {.kind_case = PB__COMMAND__KIND_CRAFT, .craft = &craft},
        {.kind_case = PB__COMMAND__KIND_INTERACT, .interact = round + 1},
        {.kind_case = PB__COMMAND__KIND_ATTACK, .attack = round + 1},
    };
    game_set_time(world, (int64_t)(round + 1) * ROUND_MS);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        game_command(world, player, &commands[i]);
    game_tick(world);

    Pb__Choose choose = PB__CHOOSE__INIT;
    for (; player->conversation && choose.choice < CHOICES; choose.choice++) {
        choose.turn = player->conversation->turn;
        game_command(world, player,
                     &(Pb__Command){.kind_case = PB__COMMAND__KIND_CHOOSE, .choose = &choose});
    }
    game_settle(world);
}

static void play(const Content *content, const ZoneDef *zone)
{
    World *world = game_create(content, zone, 1, 0);
    Player *player = game_enter(world, (Identity){1, "Ann", "{}"}, NULL);
    for (uint32_t round = 0; round < ROUNDS && !player->destination.zone; round++)
        play_round(world, player, round);
    game_exit(world, player);
    game_settle(world);
    game_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const PACKS[] = {FIXTURES "/pack", FIXTURES "/workshop"};
    Archive *zipped = size > 2 && memcmp(bytes, "PK", 2) == 0 ? archive_create() : NULL;
    if (zipped)
        free(archive_read_zip(zipped, bytes, size, UNZIPPED_MAX));
    overlay_begin(bytes, size);
    Faults faults = {0};
    const Content *content = content_load(
        &(ContentSources){.packs = PACKS, .pack_count = COUNT_OF(PACKS), .built = zipped}, &faults);
    faults_free(&faults);
    overlay_end();
    archive_destroy(zipped);
    if (!content)
        return 0;
    for (size_t i = 0; i < content->zone_count; i++)
        play(content, &content->zones[i]);
    content_release(content);
    return 0;
}
