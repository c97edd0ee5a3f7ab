/* beats.h: the map objects of the class "route", which patrols walk. Private to content/. */
#pragma once

#include "content/object_reader.h"

/* Call it for every route before any object that may name one. */
void beats_read_route(ObjectReader *reader);
/* The one that the object's "patrol" names. NULL if it names none, or with an error. */
const Beat *beats_find(const ObjectReader *reader);
