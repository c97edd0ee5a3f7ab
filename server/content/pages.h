/* pages.h: reads a page of a conversation, which may start by naming its speaker. Private to
 * content/. */
#pragma once

#include "content/values.h"

FieldReader pages_read_one;
