#include "store/accounts.h"

#include <stdio.h>

#include "base/clock.h"
#include "store/audit.h"
#include "store/db.h"
#include "store/departed.h"
#include "store/pending.h"
#include "store/sanctions.h"

#define SELECT_ACCOUNT                                                                             \
    "SELECT id, name, look, email, email_confirmed, password_hash, role,"                          \
    " (SELECT confirmed FROM second_factor WHERE account = id) FROM account"

static bool read_account(sqlite3_stmt *row, Account *account)
{
    if (!row)
        return false;
    account->id = sqlite3_column_int64(row, 0);
    snprintf(account->name, sizeof account->name, "%s", db_column_text(row, 1));
    snprintf(account->look, sizeof account->look, "%s", db_column_text(row, 2));
    snprintf(account->email, sizeof account->email, "%s", db_column_text(row, 3));
    account->email_confirmed = sqlite3_column_int(row, 4);
    snprintf(account->password.text, sizeof account->password.text, "%s", db_column_text(row, 5));
    role_parse(db_column_text(row, 6), &account->role);
    account->has_second_factor = sqlite3_column_int(row, 7);
    return true;
}

bool accounts_create(Db *db, Account *account, SecretHash recovery_code)
{
    if (accounts_name_is_taken(db, account->name, 0))
        return false;
    NameShapes shapes = name_shapes(account->name);
    sqlite3_stmt *row =
        db_query(db,
                 "INSERT INTO account"
                 " (name, look, written_shape, folded_shape, password_hash, recovery_hash, email,"
                 "  created_ms)"
                 " VALUES (?, ?, ?, ?, ?, ?, nullif(?, ''), ?) RETURNING id",
                 DB_VALUES(db_text(account->name), db_text(account->look), db_text(shapes.written),
                           db_text(shapes.folded), db_text(account->password.text),
                           db_blob(&recovery_code, sizeof recovery_code), db_text(account->email),
                           db_int(clock_wall_ms())));
    account->id = row ? sqlite3_column_int64(row, 0) : 0;
    name_shapes_free(&shapes);
    return row;
}

void accounts_delete(Db *db, int64_t id)
{
    db_run(db, "DELETE FROM account WHERE id = ?", DB_VALUES(db_int(id)));
}

bool accounts_get(Db *db, int64_t id, Account *account)
{
    return read_account(db_query(db, SELECT_ACCOUNT " WHERE id = ?", DB_VALUES(db_int(id))),
                        account);
}

bool accounts_find(Db *db, const char *typed, Account *account)
{
    char name[NAME_SIZE];
    if (name_tidy(typed, name) != NAME_OK)
        return false;
    NameShapes shapes = name_shapes(name);
    /* Each shape may match a different account. The one that differs only by case comes first. */
    sqlite3_stmt *row = db_query(
        db,
        SELECT_ACCOUNT " WHERE " SHAPED_LIKE("?1, ?2") " ORDER BY folded_shape = ?2 DESC LIMIT 1",
        DB_VALUES(db_text(shapes.written), db_text(shapes.folded)));
    bool found = read_account(row, account);
    name_shapes_free(&shapes);
    return found;
}

bool accounts_find_name(Db *db, const char *typed, int64_t *id, char *name, size_t name_size)
{
    Account account;
    if (!accounts_find(db, typed, &account))
        return false;
    *id = account.id;
    snprintf(name, name_size, "%s", account.name);
    return true;
}

size_t accounts_with_email(Db *db, const char *email, int64_t *ids, size_t capacity)
{
    size_t count = 0;
    sqlite3_stmt *row =
        db_query(db, "SELECT id FROM account WHERE email = ? AND email_confirmed ORDER BY id",
                 DB_VALUES(db_text(email)));
    for (; row && count < capacity; row = db_next(db))
        ids[count++] = sqlite3_column_int64(row, 0);
    return count;
}

bool accounts_has_recovery_code(Db *db, int64_t id, SecretHash recovery_code)
{
    return db_query(db, "SELECT 1 FROM account WHERE id = ? AND recovery_hash = ?",
                    DB_VALUES(db_int(id), db_blob(&recovery_code, sizeof recovery_code)));
}

bool accounts_is_last_admin(Db *db, const Account *account, int64_t now_ms)
{
    return account->role == ROLE_ADMIN &&
           !db_query(db,
                     "SELECT 1 FROM account WHERE role != 'player' AND role = 'admin' AND id != ?1"
                     " AND NOT EXISTS (SELECT 1 FROM sanction WHERE account = account.id"
                     "                 AND kind = 'ban' AND " IN_FORCE("?2") ")",
                     DB_VALUES(db_int(account->id), db_int(now_ms)));
}

bool accounts_name_is_taken(Db *db, const char *name, int64_t except)
{
    NameShapes shapes = name_shapes(name);
    bool taken =
        db_query(db, "SELECT 1 FROM account WHERE " SHAPED_LIKE("?1, ?2") " AND id != ?3",
                 DB_VALUES(db_text(shapes.written), db_text(shapes.folded), db_int(except))) ||
        departed_bars_name(db, &shapes, clock_wall_ms());
    name_shapes_free(&shapes);
    return taken;
}

bool accounts_rename(Db *db, int64_t id, const char *name)
{
    if (accounts_name_is_taken(db, name, id))
        return false;
    NameShapes shapes = name_shapes(name);
    db_run(db, "UPDATE account SET name = ?, written_shape = ?, folded_shape = ? WHERE id = ?",
           DB_VALUES(db_text(name), db_text(shapes.written), db_text(shapes.folded), db_int(id)));
    name_shapes_free(&shapes);
    return true;
}

Appointment accounts_appoint(Db *db, int64_t staff, const Account *account, Role role,
                             int64_t now_ms)
{
    if (role == account->role)
        return APPOINT_UNCHANGED;
    if (accounts_is_last_admin(db, account, now_ms))
        return APPOINT_LAST_ADMIN;
    accounts_set_role(db, account->id, role);
    /* One who is away need hear only of the role that they come back to. */
    pending_withdraw(db, account->id, NOTICE(APPOINTED), 0);
    pending_add(db, account->id, (Notice){NOTICE(APPOINTED), .subject = role_name(role)});
    json_t *detail =
        json_pack("{s:s, s:s}", "from", role_name(account->role), "to", role_name(role));
    audit_record(db, (AuditEntry){staff, "role", account->id, detail}, now_ms);
    return APPOINT_DONE;
}

void accounts_set_role(Db *db, int64_t id, Role role)
{
    db_run(db, "UPDATE account SET role = ? WHERE id = ?",
           DB_VALUES(db_text(role_name(role)), db_int(id)));
}

void accounts_set_address(Db *db, int64_t id, const char *address)
{
    db_run(db, "UPDATE account SET address = ? WHERE id = ?",
           DB_VALUES(db_text(address), db_int(id)));
}

void accounts_set_password(Db *db, int64_t id, const PasswordHash *password)
{
    db_run(db, "UPDATE account SET password_hash = ? WHERE id = ?",
           DB_VALUES(db_text(password->text), db_int(id)));
}

void accounts_set_recovery_code(Db *db, int64_t id, SecretHash recovery_code)
{
    db_run(db, "UPDATE account SET recovery_hash = ? WHERE id = ?",
           DB_VALUES(db_blob(&recovery_code, sizeof recovery_code), db_int(id)));
}

void accounts_set_email(Db *db, int64_t id, const char *email)
{
    db_run(db, "UPDATE account SET email = nullif(?, ''), email_confirmed = FALSE WHERE id = ?",
           DB_VALUES(db_text(email), db_int(id)));
}

void accounts_confirm_email(Db *db, int64_t id)
{
    db_run(db, "UPDATE account SET email_confirmed = TRUE WHERE id = ?", DB_VALUES(db_int(id)));
}
