/* conduct.h: judges whether a WebSocket's peer sends too often, or not at all.
 * docs/limits.md lists the limits. */
#pragma once

#include <stdbool.h>

#include "base/rate.h"
#include "gateway/tcp.h"

enum { CONDUCT_REVIEW_MS = 1000 };

/* Start one with `heard_ms` alone. */
typedef struct {
    int64_t heard_ms;
    bool pinged; /* The caller sets it once a ping has gone. */
    Rate messages;
    TcpIntake audited;
    unsigned reviews;
    int64_t reviewed_ms; /* 0 before the first */
    /* What piled up while the daemon was paused is excused, for a few reviews. */
    int64_t excused_messages;
    unsigned excused_reviews;
} Conduct;

typedef enum { CONDUCT_FINE, CONDUCT_WANTS_PING, CONDUCT_SILENT, CONDUCT_FLOODING } Verdict;

/* Notes that the peer sent something. False if it has been sending too often. */
bool conduct_hear(Conduct *conduct, int64_t now_ms);
/* Call it every CONDUCT_REVIEW_MS. */
Verdict conduct_review(Conduct *conduct, int fd, int64_t now_ms);
