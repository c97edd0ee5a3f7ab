#include "api/sprites/copies.h"

#include "base/memory.h"
#include "image/fingerprint.h"
#include "store/sprite_review.h"

typedef struct {
    json_t *sprite;
    int64_t id;
    Fingerprint fingerprint;
    int64_t nearest; /* of the refused so far, or 0 */
    int32_t distance;
} Suspect;

typedef ARRAY(Suspect) Suspects;

static void compare(void *context, int64_t refused, const void *fingerprint)
{
    const Suspects *suspects = context;
    for (size_t i = 0; i < suspects->count; i++) {
        Suspect *suspect = &suspects->items[i];
        int32_t distance = fingerprint_distance(&suspect->fingerprint, fingerprint);
        if (distance <= suspect->distance && refused != suspect->id) {
            suspect->nearest = refused;
            suspect->distance = distance;
        }
    }
}

static void flag(Db *db, const Suspect *suspect)
{
    json_t *original = sprite_review_refused_json(db, suspect->nearest);
    if (!original)
        return;
    json_object_set_new(original, "exact", json_boolean(suspect->distance == FINGERPRINT_SAME));
    json_object_set_new(suspect->sprite, "resembles", original);
}

void copies_flag(Db *db, json_t *sprites)
{
    Suspects suspects = {0};
    for (size_t i = 0; i < json_array_size(sprites); i++) {
        json_t *sprite = json_array_get(sprites, i);
        json_object_set_new(sprite, "resembles", json_null());
        Suspect suspect = {sprite, json_integer_value(json_object_get(sprite, "id")),
                           .distance = FINGERPRINT_NEAR};
        if (sprite_review_fingerprint(db, suspect.id, &suspect.fingerprint, sizeof(Fingerprint)))
            array_push(&suspects, suspect);
    }
    if (suspects.count)
        sprite_review_each_refused(db, sizeof(Fingerprint), compare, &suspects);
    for (size_t i = 0; i < suspects.count; i++)
        flag(db, &suspects.items[i]);
    array_free(&suspects);
}
