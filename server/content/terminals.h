/* terminals.h: the map objects that send or receive signals. Private to content/. */
#pragma once

#include "content/object_reader.h"

/* A copy of the map's cells with its gates marked, for the caller to free; NULL if it has none.
 * What is wrong with a gate is left for terminals_read_part to say. */
uint8_t *terminals_mark_gates(const Site *site, const TiledMap *map);

/* Call it before any object is read, and links_read after them all. */
void terminals_begin(ObjectReader *reader);
void terminals_read_part(ObjectReader *reader);
/* For an object of another class. NULL unless it has an alias or links. */
const TerminalDef *terminals_note(ObjectReader *reader, TerminalKind kind, int32_t count,
                                  const ScriptDef *script);
