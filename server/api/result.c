#include "api/result.h"

static const struct {
    unsigned status;
    const char *code, *message;
} RESULTS[API_CODE_COUNT] = {
    [API_OK] = {200, NULL, NULL},
    [API_BAD_REQUEST] = {400, "bad_request", "Send a JSON object with this route's fields."},
    [API_NAME_LENGTH] = {400, "name_length", "A name has 2 to 24 characters."},
    [API_NAME_CHARACTERS] = {400, "name_characters",
                             "A name has letters and digits, with spaces and _ - . ' among them."},
    [API_NAME_TAKEN] = {409, "name_taken", "That name, or one that looks like it, is taken."},
    [API_PASSWORD_SHORT] = {400, "password_short", "A password has at least 8 characters."},
    [API_PASSWORD_LONG] = {400, "password_long", "A password has at most 256 characters."},
    [API_PASSWORD_COMMON] = {400, "password_common", "That password is too easy to guess."},
    [API_EMAIL_INVALID] = {400, "email_invalid", "That is not an email address."},
    [API_LOOK_INVALID] = {400, "look_invalid", "That look is not one that this game offers."},
    [API_WRONG_LOGIN] = {401, "wrong_login", "The name or the password is wrong."},
    [API_WRONG_PASSWORD] = {403, "wrong_password", "That is not the current password."},
    [API_WRONG_RECOVERY_CODE] = {403, "wrong_recovery_code",
                                 "The name or the recovery code is wrong."},
    [API_BAD_TOKEN] = {400, "bad_token", "This link is wrong, used or expired."},
    [API_NO_SESSION] = {401, "no_session", "Log in first."},
    [API_CODE_NEEDED] = {401, "code_needed",
                         "This account has a second factor. Send its code too."},
    [API_WRONG_CODE] = {403, "wrong_code", "That code is wrong, or has been used."},
    [API_BANNED] = {403, "banned", "This account is banned."},
    [API_MUTED] = {403, "muted", "This account is muted."},
    [API_TOO_NEW] = {403, "too_new", "This account is too new to do that yet."},
    [API_EMAIL_BARRED] = {403, "email_barred", "That address belonged to a banned account."},
    [API_REGISTRATION_CLOSED] = {403, "registration_closed",
                                 "This server takes no new accounts just now."},
    [API_INVITATION_NEEDED] = {403, "invitation_needed",
                               "This server takes new accounts only by invitation."},
    [API_FORBIDDEN] = {403, "forbidden", "Your role does not allow that."},
    [API_OUTRANKED] = {403, "outranked", "That player's role is above yours."},
    [API_NOT_YOURSELF] = {403, "not_yourself", "You cannot do that to yourself."},
    [API_LAST_ADMIN] = {409, "last_admin", "That would leave no admin. Appoint another first."},
    [API_NO_SUCH_PLAYER] = {404, "no_such_player", "There is no such player."},
    [API_NO_SUCH_ITEM] = {404, "no_such_item", "There is no such item."},
    [API_PLAYER_OFFLINE] = {409, "player_offline", "That player is not in the game."},
    [API_BAD_TEXT] = {400, "bad_text", "Write one line of text, within the limit."},
    [API_ALREADY_DECIDED] = {409, "already_decided", "That has already been done."},
    [API_LINE_FORGOTTEN] = {404, "line_forgotten", "The server no longer holds that line of chat."},
    [API_LIMIT_REACHED] = {409, "limit_reached",
                           "There are already as many of those as are allowed."},
    [API_NOT_IN_GUILD] = {409, "not_in_guild", "You are not in a guild."},
    [API_ALREADY_IN_GUILD] = {409, "already_in_guild", "A player can be in only one guild."},
    [API_RANK_TOO_LOW] = {403, "rank_too_low", "Your rank in the guild does not allow that."},
    [API_NOT_A_MEMBER] = {404, "not_a_member", "That player is not in your guild."},
    [API_NOT_INVITED] = {404, "not_invited", "You have no invitation to that guild."},
    [API_BAD_IMAGE] = {400, "bad_image", "That is not a PNG that can be read."},
    [API_NOT_A_SHEET] = {400, "not_a_sheet", "That picture is not a character sheet."},
    [API_NOT_APPROVED] = {409, "not_approved", "Only an approved sprite can be worn."},
    [API_FAULTY_CONTENT] = {422, "faulty_content",
                            "The packs have faults, so nothing was changed."},
    [API_CONFLICT] = {409, "conflict", "That has changed since you saw it. Nothing was saved."},
    [API_BAD_DOCUMENT] = {400, "bad_document", "That cannot be a document of the draft."},
    [API_NOTHING_TO_PUBLISH] = {409, "nothing_to_publish", "The draft has no changes."},
    [API_FOREIGN_ORIGIN] = {403, "foreign_origin",
                            "The request's Origin is not this server's public address."},
    [API_NO_MAIL] = {409, "no_mail", "This server sends no mail. Use your recovery code."},
    [API_NOT_FOUND] = {404, "not_found", "There is nothing at this path, or with that id."},
    [API_WRONG_METHOD] = {405, "wrong_method", "This path does not take that method."},
    [API_TOO_LARGE] =
        {413, "too_large",
         "A request's body is at most 8 KiB, an upload's 4 MiB and a builder's 16 MiB."},
    [API_UPGRADE_REQUIRED] = {426, "upgrade_required", "This path takes only a WebSocket."},
    [API_TOO_MANY] = {429, "too_many", "Too many attempts. Wait, then try again."},
    [API_BUSY] = {503, "busy", "The server is busy. Try again in a moment."},
    [API_CANNOT_SAVE] = {503, "cannot_save", "The server cannot save just now. Its log says why."},
    [API_INTERNAL] = {500, "internal", "The server failed. Its log says why."},
};

unsigned api_status(ApiCode code)
{
    return RESULTS[code].status;
}

json_t *api_error_json(ApiResult result)
{
    json_t *retry = result.retry_after_s ? json_integer(result.retry_after_s) : NULL;
    json_t *limit = result.limit ? json_integer(result.limit) : NULL;
    return json_pack("{s:{s:s, s:s, s:s*, s:o*, s:o*}}", "error", "code", RESULTS[result.code].code,
                     "message", RESULTS[result.code].message, "field", result.field,
                     "retry_after_s", retry, "limit", limit);
}
