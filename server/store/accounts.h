/* accounts.h: the rows that say who can log in. Functions that change any run in a StoreJob. */
#pragma once

#include "base/name.h"
#include "base/secret.h"
#include "store/roles.h"
#include "store/store.h"

/* A condition on a row with a name: it has one of these NameShapes. */
#define SHAPED_LIKE(shapes) "(written_shape IN (" shapes ") OR folded_shape IN (" shapes "))"

enum { LOOK_SIZE = 1024, EMAIL_SIZE = 255 };

typedef struct {
    char text[128];
} PasswordHash;

typedef struct {
    int64_t id;
    char name[NAME_SIZE];
    char look[LOOK_SIZE];   /* JSON */
    char email[EMAIL_SIZE]; /* empty if there is none */
    bool email_confirmed;
    PasswordHash password;
    Role role;
    bool has_second_factor;
} Account;

/* Sets account->id. False if the name is taken. */
bool accounts_create(Db *db, Account *account, SecretHash recovery_code);
/* With its sessions, tokens and character. departed.h says what may remain. */
void accounts_delete(Db *db, int64_t id);

bool accounts_get(Db *db, int64_t id, Account *account);
/* By a name as someone typed it: in any case, with stray spaces, or in letters that look alike. */
bool accounts_find(Db *db, const char *typed, Account *account);
/* The same, for the id and the real name alone. NAME_SIZE holds any name. */
bool accounts_find_name(Db *db, const char *typed, int64_t *id, char *name, size_t name_size);
/* Lists the accounts that have confirmed this address, oldest first, and returns how many. */
size_t accounts_with_email(Db *db, const char *email, int64_t *ids, size_t capacity);
bool accounts_has_recovery_code(Db *db, int64_t id, SecretHash recovery_code);

/* Whether it is an admin, and no other who is not banned is. */
bool accounts_is_last_admin(Db *db, const Account *account, int64_t now_ms);

/* Whether a tidy name, or one like it, is held by any account but `except`, which may be 0, or by a
 * deleted one that is still banned. */
bool accounts_name_is_taken(Db *db, const char *name, int64_t except);
/* To a tidy name. False if that is taken. */
bool accounts_rename(Db *db, int64_t id, const char *name);

typedef enum { APPOINT_DONE, APPOINT_UNCHANGED, APPOINT_LAST_ADMIN } Appointment;

/* Changes its role, tells the player, and audits that as the deed of `staff`, or with 0 of the
 * command line. */
Appointment accounts_appoint(Db *db, int64_t staff, const Account *account, Role role,
                             int64_t now_ms);

void accounts_set_role(Db *db, int64_t id, Role role);
/* That of its latest login. */
void accounts_set_address(Db *db, int64_t id, const char *address);
void accounts_set_password(Db *db, int64_t id, const PasswordHash *password);
void accounts_set_recovery_code(Db *db, int64_t id, SecretHash recovery_code);
/* Unconfirmed. Empty removes it. */
void accounts_set_email(Db *db, int64_t id, const char *email);
void accounts_confirm_email(Db *db, int64_t id);
