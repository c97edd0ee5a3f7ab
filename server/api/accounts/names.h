/* names.h: the checks on a name that an account is to have, at sign-up or by renaming. */
#pragma once

#include "api/call.h"

/* Tidies the field `name`, and refuses one that is malformed or an NPC's. Whether a player has it
 * is for the store to say. */
ApiResult names_read(const Call *call, char name[NAME_SIZE]);
