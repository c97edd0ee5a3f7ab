/* recovery_code.h: 100 random bits that a person can write down, and type again a year later. */
#pragma once

#include "base/secret.h"

typedef struct {
    char text[sizeof "XXXX-XXXX-XXXX-XXXX-XXXX"];
} RecoveryCode;

RecoveryCode recovery_code_create(void);
/* The same in any case, with any spacing or dashes, and with O for 0 and I or L for 1. */
SecretHash recovery_code_hash(const char *typed);
