#include "store/pending.h"

#include "base/memory.h"
#include "protocol/message.h"
#include "store/db.h"

static DbValue name_of(Pb__Notice__Kind kind)
{
    return db_text(
        protobuf_c_enum_descriptor_get_value(&pb__notice__kind__descriptor, (int)kind)->name);
}

bool pending_add(Db *db, int64_t account, Notice notice)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT count(*), min(id) FROM pending WHERE account = ? AND kind = ?",
                 DB_VALUES(db_int(account), name_of(notice.kind)));
    if (row && sqlite3_column_int(row, 0) >= PENDING_MAX) {
        if (notice.kind == NOTICE(GRANTED))
            return false;
        pending_delete(db, (uint64_t)sqlite3_column_int64(row, 1));
    }
    db_run(db,
           "INSERT INTO pending (account, kind, subject, reason, number)"
           " SELECT id, ?, coalesce(?, ''), coalesce(?, ''), ? FROM account WHERE id = ?",
           DB_VALUES(name_of(notice.kind), db_text(notice.subject), db_text(notice.reason),
                     db_int(notice.number), db_int(account)));
    return true;
}

bool pending_withdraw(Db *db, int64_t account, Pb__Notice__Kind kind, int64_t number)
{
    return db_run(db, "DELETE FROM pending WHERE account = ? AND kind = ? AND ? IN (0, number)",
                  DB_VALUES(db_int(account), name_of(kind), db_int(number)));
}

void pending_read(Db *db, Pb__Standing *standing, Arena *arena)
{
    ARRAY(Pb__Pending *) list = {0};
    sqlite3_stmt *row = db_query(
        db, "SELECT id, kind, subject, reason, number FROM pending WHERE account = ? ORDER BY id",
        DB_VALUES(db_id(standing->character)));
    for (; row; row = db_next(db)) {
        const ProtobufCEnumValue *kind = protobuf_c_enum_descriptor_get_value_by_name(
            &pb__notice__kind__descriptor, db_column_text(row, 1));
        if (!kind)
            continue;
        Pb__Pending *pending = message_new(arena, pb__pending);
        pending->id = (uint64_t)sqlite3_column_int64(row, 0);
        pending->notice = message_new(arena, pb__notice);
        pending->notice->kind = (Pb__Notice__Kind)kind->value;
        pending->notice->subject = arena_copy_text(arena, db_column_text(row, 2));
        pending->notice->reason = arena_copy_text(arena, db_column_text(row, 3));
        pending->notice->number = (uint64_t)sqlite3_column_int64(row, 4);
        array_push(&list, pending);
    }
    standing->pending = arena_copy(arena, list.items, list.count * sizeof *list.items);
    standing->n_pending = list.count;
    array_free(&list);
}

void pending_delete(Db *db, uint64_t id)
{
    db_run(db, "DELETE FROM pending WHERE id = ?", DB_VALUES(db_id(id)));
}
