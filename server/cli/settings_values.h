/* settings_values.h: a reader for each kind of value, as SettingKind.parse describes. */
#pragma once

#include "cli/settings.h"

typedef const char *ValueParser(const char *text, void *field, Arena *arena);

ValueParser parse_text, parse_paths, parse_switch, parse_count, parse_large_count, parse_endpoint,
    parse_ranges, parse_public_url, parse_smtp_url, parse_email, parse_tls_policy, parse_watch_ms,
    parse_interval, parse_log_format, parse_token, parse_stop_warning_s, parse_drain_s, parse_role,
    parse_label, parse_nats_url;

/* Whether a URL from parse_smtp_url or parse_nats_url names this machine. */
bool url_is_loopback(const char *text);
