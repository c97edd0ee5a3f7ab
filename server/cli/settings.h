/* settings.h: how the daemon is configured. One table gives each setting a flag, a TILEHOLD_*
 * variable, a line in an INI file and its help. A flag beats a variable, which beats the file. */
#pragma once

#include "api/smtp.h"
#include "base/arena.h"
#include "base/ip.h"
#include "base/log.h"
#include "base/memory.h"
#include "cluster/settings.h"
#include "store/backups.h"
#include "store/store.h"
#include "zone/zone.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} Endpoint;

typedef ARRAY(const char *) Paths;
typedef ARRAY(IpRange) IpRanges;

typedef enum { TLS_AUTO, TLS_REQUIRED, TLS_OFF } TlsPolicy;

typedef struct {
    const char *name, *item;
    int32_t limit;
    bool as_json;
} LedgerOptions;

typedef struct {
    int32_t uses, days;
    const char *note;
} InviteOptions;

/* Text that is not set is NULL. */
typedef struct {
    const char *config;
    Endpoint listen;
    bool lan;
    const char *state;
    Paths packs;
    bool no_shipped_pack, without_published;
    const char *map;
    const char *public_url; /* as a browser writes an Origin */
    IpRanges trusted_proxies;
    int32_t players_max, instances_max;
    ZoneLimits zone_limits;
    LedgerLimits ledger_limits;
    BackupSettings backups;
    SmtpSettings smtp;
    TlsPolicy smtp_tls;
    LogFormat log_format;
    Endpoint metrics_listen; /* of AF_UNSPEC if it is not set */
    const char *metrics_token;
    int32_t stop_warning_s, drain_s;
    TlsPolicy nats_tls;
    ClusterSettings cluster;

    LedgerOptions ledger_options;
    InviteOptions invite_options;
    bool force;          /* backup's */
    const char *mail_to; /* doctor's */
    Paths operands;      /* the arguments that are not options */
    Arena arena;
} Settings;

typedef struct Setting Setting;

/* Reads a subcommand's arguments, the environment and the file, and calls `run` with the result.
 * Root calls it as the state's owner: see owner.h.
 * Returns its exit status; or prints the help, which opens with `usage`, or what is wrong.
 * `options`, unless it is NULL, lists the flags that this subcommand alone takes. */
int settings_run(int argc, char **argv, const char *usage, const Setting *options,
                 int (*run)(const Settings *settings));
/* The same, for a command that needs no database. The other refuses a gateway or a zone host. */
int settings_run_anywhere(int argc, char **argv, const char *usage, const Setting *options,
                          int (*run)(const Settings *settings));
