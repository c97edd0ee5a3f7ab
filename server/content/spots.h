/* spots.h: stands a map object's resource or station on its tile. Private to content/. */
#pragma once

#include "content/object_reader.h"

void spots_read_resource(ObjectReader *reader);
void spots_read_station(ObjectReader *reader);
/* Adds an error unless players can walk to that tile or one beside it. */
bool spots_check_room(const ObjectReader *reader, Tile tile);
