/* device.h: a cookie which proves that a browser has logged in to an account before.
 * It grants nothing but a throttle of its own. It is signed with the account's salted password
 * hash, so nothing need be stored, and a new password disowns every other device.
 * Threads: any. */
#pragma once

#include "store/accounts.h"

enum { DEVICE_LIFETIME_S = 365 * 24 * 60 * 60 };

typedef struct {
    char text[64];
} DeviceCookie;

DeviceCookie device_issue(const Account *account);
/* A number for the device, or 0 if the cookie is not this account's. */
uint64_t device_recognise(const Account *account, const char *cookie);
