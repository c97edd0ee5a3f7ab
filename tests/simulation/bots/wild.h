/* wild.h: commands that no client would send. They are made by walking the protocol's own
 * description, so a new kind or field is covered as soon as it is defined. */
#pragma once

#include "bots/draft.h"

/* Of any kind, or of none, with nonsense in every field. */
void wild_invent(Draft *draft);
/* Changes one number in the draft, slightly or wildly. */
void wild_spoil(Draft *draft);
