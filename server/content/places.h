/* places.h: where on the maps a quest's goals can be done, for markers. Private to content/.
 * Each result is a JSON list of [zone, x, y], in which one tile stands for all that are near it. */
#pragma once

#include "content/loader.h"
#include "content/story.h"

typedef struct Places Places;

/* The content has no errors. */
Places *places_create(const Content *content);
void places_destroy(Places *places);

json_t *places_of_interlocutor(const Places *places, Interlocutor who);
json_t *places_of_objective(const Places *places, const Objective *objective);

/* An open tile near the middle of a rectangle that has one. */
Tile places_middle(const ZoneDef *zone, Tile first, Tile last);
