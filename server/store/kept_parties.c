#include "store/kept_parties.h"

#include "protocol/message.h"
#include "store/db.h"

void kept_parties_write(Db *db, KeptMembers members)
{
    Arena arena = {0};
    db_run(db, "DELETE FROM party_member", NULL);
    for (size_t i = 0; i < members.count; i++) {
        KeptMember member = members.items[i];
        ProtobufCBinaryData portrait = message_pack(&member.portrait->base, &arena);
        db_run(db,
               "INSERT INTO party_member (account, party, leads, portrait)"
               " SELECT id, ?2, ?3, ?4 FROM account WHERE id = ?1",
               DB_VALUES(db_id(member.portrait->player), db_id(member.party), db_int(member.leads),
                         db_blob(portrait.data, portrait.len)));
    }
    arena_free(&arena);
}

KeptMembers kept_parties_read(Db *db, Arena *arena)
{
    KeptMembers members = {0};
    sqlite3_stmt *row = db_query(
        db, "SELECT account, party, leads, portrait FROM party_member ORDER BY place", NULL);
    for (; row; row = db_next(db)) {
        const Pb__PartyMember *portrait =
            message_unpack(&pb__party_member__descriptor, sqlite3_column_blob(row, 3),
                           (size_t)sqlite3_column_bytes(row, 3), arena);
        if (portrait && portrait->player == (uint64_t)sqlite3_column_int64(row, 0))
            array_push(&members, (KeptMember){(uint64_t)sqlite3_column_int64(row, 1),
                                              sqlite3_column_int(row, 2), portrait});
    }
    return members;
}
