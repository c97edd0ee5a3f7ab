/* handlers.h: a function for each route. Each runs once the checks of its row in routes.c pass. */
#pragma once

#include "api/call.h"

/* register.c */
Handler handle_register;
/* session.c */
Handler handle_info, handle_login, handle_logout, handle_me;
/* account.c */
Handler handle_change_password, handle_renew_recovery_code, handle_delete;
/* email.c */
Handler handle_change_email, handle_confirm_email;
/* forgotten.c */
Handler handle_forgot, handle_reset_name, handle_reset, handle_recover;
