/* facts.h: all that a character has done in the story, as numbers under the keys that
 * content/story.h lists. A zeroed Facts is empty. */
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "content/story.h"
#include "protocol/save.pb-c.h"

typedef struct {
    FactId id;
    uint32_t value;
} Fact;

typedef struct {
    ARRAY(Fact) known;          /* in order of id, and none with the value 0 */
    ARRAY(Pb__SavedFact) other; /* what the packs no longer define, kept to be saved again */
} Facts;

uint32_t facts_get(const Facts *facts, FactId id);
void facts_set(Facts *facts, FactId id, uint32_t value);

void facts_load(Facts *facts, const Content *content, const Pb__SavedCharacter *saved);
/* What it adds lives in `arena`, and borrows from the facts. */
void facts_save(const Facts *facts, const Content *content, Pb__SavedCharacter *saved,
                Arena *arena);
void facts_free(Facts *facts);
