/* kept_parties.h: parties, from when the daemon stops until it has started again. */
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "store/store.h"

typedef struct {
    uint64_t party;
    bool leads;
    const Pb__PartyMember *portrait;
} KeptMember;

/* Those of a party lie together, in the order in which they joined. */
typedef ARRAY(KeptMember) KeptMembers;

/* Replaces all that are kept. It runs in a StoreJob. */
void kept_parties_write(Db *db, KeptMembers members);
/* Leaves out any whose account has gone. The caller frees the array. */
KeptMembers kept_parties_read(Db *db, Arena *arena);
