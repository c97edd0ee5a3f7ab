/* skills.json and effects.json. */
#include "content/shapes/common.h"

static const char *const TARGETS[] = {[TARGET_ENEMY] = "enemy",
                                      [TARGET_AROUND] = "around",
                                      [TARGET_ALLY] = "ally",
                                      [TARGET_SELF] = "self",
                                      NULL};

#define MARKS_ARE_FOR_MONSTERS                                                                     \
    "\"%s\" has \"marks\", so it can only be among a monster's \"skills\""

void check_is_attack(const Site *site, const SkillDef *skill)
{
    if (skill && skill->target != TARGET_ENEMY)
        site_member_error(site, "skill", "must have the target \"enemy\", but \"%s\" has \"%s\"",
                          skill->key, TARGETS[skill->target]);
    else if (skill && skill->marking.warning_ms)
        site_member_error(site, "skill", MARKS_ARE_FOR_MONSTERS, skill->key);
}

void check_are_for_players(const Site *site, const SkillDef **skills, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (skills[i] && skills[i]->marking.warning_ms)
            site_member_error(site, "skills", MARKS_ARE_FOR_MONSTERS, skills[i]->key);
}

static void finish_helpful_skill(const Reading *reading)
{
    SkillDef *skill = reading->record;
    const char *where = "for a helpful skill, whose target is \"ally\" or \"self\"";
    reading_refuse(reading, "power", where);
    reading_refuse(reading, "knockback", where);
    if (!reading_has(reading, "heal") && !reading_has(reading, "effect"))
        site_error(reading->site, "does nothing: a helpful skill needs \"heal\" or \"effect\"");
    skill->power_percent = 0;
    json_object_set_new(reading->tidy, "power", json_integer(0));
}

static void finish_skill(const Reading *reading)
{
    SkillDef *skill = reading->record;
    if (!reading_has(reading, "sight"))
        skill->needs_sight = skill->range > 1;
    json_object_set_new(reading->tidy, "sight", json_boolean(skill->needs_sight));
    reading_refuse_without(reading, "effect_chance", "effect");
    if (reading_is_at_fault(reading, "target"))
        return;

    if (skill->target != TARGET_ENEMY)
        reading_refuse(reading, "marks", "unless the target is \"enemy\"");
    else if (reading_has(reading, "marks"))
        reading_refuse(reading, "radius", "with \"marks\", which say what is hit");
    if (skill->target == TARGET_ALLY || skill->target == TARGET_SELF)
        finish_helpful_skill(reading);
    else
        reading_refuse(reading, "heal", "unless the target is \"ally\" or \"self\"");
    if (skill->target == TARGET_AROUND || skill->target == TARGET_SELF) {
        const char *where = "for a skill that is not aimed; \"radius\" gives its reach";
        reading_refuse(reading, "range", where);
        reading_refuse(reading, "sight", where);
    }
    if (skill->target == TARGET_AROUND && !skill->radius && !reading_is_at_fault(reading, "radius"))
        site_member_error(reading->site, "radius", "must be at least 1 for the target \"around\"");
}

static void finish_effect(const Reading *reading)
{
    const EffectDef *effect = reading->record;
    /* Clients see the same four stats as on an item. */
    json_object_update_new(json_object_get(reading->tidy, "stats"),
                           json_pack("{sisi}", "health", 0, "energy", 0));
    if (!reading_has(reading, "damage") && !reading_has(reading, "heal") &&
        !reading_has(reading, "energy"))
        reading_refuse(reading, "every_ms", "without \"damage\", \"heal\" or \"energy\"");
    else if (effect->duration_ms && effect->every_ms > effect->duration_ms)
        site_member_error(reading->site, "every_ms",
                          "%d is beyond its duration_ms, %d, so it would never act",
                          effect->every_ms, effect->duration_ms);
}

// clang-format off
const Shape SKILL_SHAPE = {(const Field[]){
    NAME_FIELD(SkillDef),
    TOOLTIP_FIELDS,
    {"family", FIELD_NAME, "The weapon family that a player must hold. By default, any will do.",
     KEPT(SkillDef, family)},
    {"target", FIELD_CHOICE, "A harmful skill is for an enemy, or for those around its user. A "
     "helpful one is for an ally or the self.", .choices = TARGETS, .fallback_text = "enemy",
     KEPT(SkillDef, target)},
    {"radius", FIELD_NUMBER, "It also touches the enemies, or the allies, within this many tiles.",
     .most = 6, KEPT(SkillDef, radius)},
    {"range", FIELD_NUMBER, "How many tiles away an enemy or an ally may be.",
     .least = 1, .most = REACH_MAX, .fallback = 1, KEPT(SkillDef, range)},
    {"sight", FIELD_FLAG, "Whether walls stop it. By default they do if its range is over 1.",
     .no_default = true, KEPT(SkillDef, needs_sight)},
    {"cost", FIELD_NUMBER, "The energy that it takes.", .most = POINTS_MAX, KEPT(SkillDef, cost)},
    {"cooldown_ms", FIELD_NUMBER, "The time until it can be used again.", .required = true, A_DELAY,
     KEPT(SkillDef, cooldown_ms)},
    {"power", FIELD_NUMBER, "A harmful skill's percent of its user's damage.",
     .most = 1000, .fallback = 100, KEPT(SkillDef, power_percent)},
    {"knockback", FIELD_NUMBER, "Tiles that a harmful skill pushes its target.", .most = REACH_MAX,
     KEPT(SkillDef, knockback)},
    {"heal", FIELD_RANGE, "The health that a helpful skill gives.", .least = 1, .most = POINTS_MAX,
     KEPT(SkillDef, heal)},
    {"effect", FIELD_REFERENCE, "An effect that it leaves.", .kind = KIND_EFFECT,
     KEPT(SkillDef, effect)},
    {"effect_chance", FIELD_NUMBER, "The percent chance that it leaves its effect.",
     .least = 1, .most = 100, .fallback = 100, KEPT(SkillDef, effect_percent)},
    {"pose", FIELD_CHOICE, "How its user moves.",
     .choices = (const char *const[]){"swing", "shoot", NULL}, .fallback_text = "swing"},
    {"projectile", FIELD_IMAGE, .help = "A picture, pointing right, that flies to the target."},
    {"marks", FIELD_RECORD, "For a monster: the tiles that it marks, and hits after a warning.",
     .no_default = true, .shape = &MARKING_SHAPE, KEPT(SkillDef, marking)},
    {0},
}, finish_skill};

static const Shape EFFECT_STATS = {(const Field[]){
    {"damage", FIELD_NUMBER, "Added to each blow.", .least = -DAMAGE_MAX, .most = DAMAGE_MAX,
     KEPT(Stats, damage)},
    {"armour", FIELD_NUMBER, "Added to armour.", .least = -ARMOUR_MAX, .most = ARMOUR_MAX,
     KEPT(Stats, armour)},
    {0},
}, NULL};

const Shape EFFECT_SHAPE = {(const Field[]){
    NAME_FIELD(EffectDef),
    TOOLTIP_FIELDS,
    {"colour", FIELD_COLOUR, .help = "The colour of the motes round whoever has it."},
    {"duration_ms", FIELD_NUMBER, "How long it lasts.", .required = true, A_DELAY,
     KEPT(EffectDef, duration_ms)},
    {"every_ms", FIELD_NUMBER, "The time between pulses of damage, healing or energy.", A_DELAY,
     .fallback = 1000, KEPT(EffectDef, every_ms)},
    {"damage", FIELD_NUMBER, "Health taken by each pulse.", .most = DAMAGE_MAX,
     KEPT(EffectDef, damage)},
    {"heal", FIELD_NUMBER, "Health given by each pulse.", .most = POINTS_MAX,
     KEPT(EffectDef, heal)},
    {"energy", FIELD_NUMBER, "Energy given by each pulse.", .most = POINTS_MAX,
     KEPT(EffectDef, energy)},
    {"speed", FIELD_NUMBER, "Percent of walking speed.", .least = 10, .most = 200, .fallback = 100,
     KEPT(EffectDef, speed_percent)},
    {"stuns", FIELD_FLAG, "Whether it stops all walking, fighting, working and using items.",
     KEPT(EffectDef, stuns)},
    {"stats", FIELD_RECORD, "What it adds while it lasts; either may be negative.",
     .shape = &EFFECT_STATS, KEPT(EffectDef, stats)},
    {0},
}, finish_effect};
// clang-format on
