#include "store/tokens.h"

#include "base/memory.h"
#include "store/audit.h"
#include "store/db.h"

enum { HOUR_MS = 60 * 60 * 1000 };

static const struct {
    const char *name; /* in the table, and as the page's path */
    int32_t lifetime_ms;
} PURPOSES[] = {
    [TOKEN_RESET] = {"reset", HOUR_MS},
    [TOKEN_CONFIRM] = {"confirm", 72 * HOUR_MS},
};

const char *token_purpose_name(TokenPurpose purpose)
{
    return PURPOSES[purpose].name;
}

int64_t token_lifetime_ms(TokenPurpose purpose)
{
    return PURPOSES[purpose].lifetime_ms;
}

static Secret issue(Db *db, TokenPurpose purpose, int64_t account, int64_t issuer, int64_t now_ms)
{
    Secret token = secret_create();
    SecretHash hash = secret_hash(token.text);
    db_run(db,
           "INSERT INTO token (hash, account, purpose, expires_ms, issuer)"
           " VALUES (?, ?, ?, ?, nullif(?, 0))",
           DB_VALUES(db_blob(&hash, sizeof hash), db_int(account), db_text(PURPOSES[purpose].name),
                     db_int(now_ms + PURPOSES[purpose].lifetime_ms), db_int(issuer)));
    return token;
}

Secret tokens_issue(Db *db, TokenPurpose purpose, int64_t account, int64_t now_ms)
{
    return issue(db, purpose, account, 0, now_ms);
}

Secret tokens_issue_reset(Db *db, int64_t staff, int64_t account, int64_t now_ms)
{
    audit_record(db, (AuditEntry){staff, "reset_link", account, NULL}, now_ms);
    return issue(db, TOKEN_RESET, account, staff, now_ms);
}

int64_t tokens_find(Db *db, TokenPurpose purpose, const char *token, int64_t now_ms)
{
    SecretHash hash = secret_hash(token);
    sqlite3_stmt *row = db_query(
        db, "SELECT account FROM token WHERE hash = ? AND purpose = ? AND expires_ms > ?",
        DB_VALUES(db_blob(&hash, sizeof hash), db_text(PURPOSES[purpose].name), db_int(now_ms)));
    return row ? sqlite3_column_int64(row, 0) : 0;
}

void tokens_revoke(Db *db, TokenPurpose purpose, int64_t account)
{
    db_run(db, "DELETE FROM token WHERE account = ? AND purpose = ?",
           DB_VALUES(db_int(account), db_text(PURPOSES[purpose].name)));
}

void tokens_withdraw(Db *db, const Secret *token)
{
    SecretHash hash = secret_hash(token->text);
    db_run(db, "DELETE FROM token WHERE hash = ?", DB_VALUES(db_blob(&hash, sizeof hash)));
}

void tokens_sweep(Db *db, int64_t now_ms)
{
    db_run(db, "DELETE FROM token WHERE expires_ms <= ?", DB_VALUES(db_int(now_ms)));
}

char *tokens_link(TokenPurpose purpose, const char *site_url, const Secret *token)
{
    return mem_format("%s/%s#%s", site_url, PURPOSES[purpose].name, token->text);
}
