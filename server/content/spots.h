/* spots.h: stands a map object's resource or station on its tile. Private to content/. */
#pragma once

#include "content/object_reader.h"

void spots_read_resource(ObjectReader *reader);
void spots_read_station(ObjectReader *reader);
