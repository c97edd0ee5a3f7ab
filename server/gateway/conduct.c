#include "gateway/conduct.h"

enum {
    MESSAGE_COST_MS = 10,
    MESSAGE_SLACK_MS = 2000,
    /* libwebsockets answers pings without telling us, so only the kernel can count those. */
    AUDIT_REVIEWS = 4,
    AUDIT_BYTES_MAX = 256 << 10,
    AUDIT_PACKETS_MAX = 1600,
    PING_AFTER_MS = 30000,
    SILENCE_MAX_MS = 60000,
    PAUSE_MIN_MS = 500,
};

/* A review that is overdue shows that the daemon was paused, which is no fault of the peer's. */
static void excuse_pause(Conduct *conduct, int64_t now_ms)
{
    int64_t gap_ms = now_ms - (conduct->reviewed_ms ? conduct->reviewed_ms : conduct->heard_ms);
    if (gap_ms < CONDUCT_REVIEW_MS + PAUSE_MIN_MS)
        return;
    conduct->reviewed_ms = now_ms;
    conduct->heard_ms = min64(now_ms, conduct->heard_ms + gap_ms);
    conduct->excused_messages = min64(gap_ms, SILENCE_MAX_MS) / MESSAGE_COST_MS;
    conduct->excused_reviews = AUDIT_REVIEWS + 1;
}

bool conduct_hear(Conduct *conduct, int64_t now_ms)
{
    excuse_pause(conduct, now_ms);
    conduct->heard_ms = now_ms;
    conduct->pinged = false;
    if (conduct->excused_reviews && conduct->excused_messages-- > 0)
        return true;
    bool allowed = !rate_wait_ms(conduct->messages, now_ms, MESSAGE_SLACK_MS);
    rate_charge(&conduct->messages, now_ms, MESSAGE_COST_MS);
    return allowed;
}

static bool is_flooding(Conduct *conduct, int fd, int64_t now_ms)
{
    if (rate_wait_ms(conduct->messages, now_ms, MESSAGE_SLACK_MS + MESSAGE_COST_MS))
        return true; /* with pongs */
    if (++conduct->reviews % AUDIT_REVIEWS)
        return false;
    TcpIntake before = conduct->audited;
    conduct->audited = tcp_intake(fd);
    if (conduct->excused_reviews)
        return false;
    return conduct->audited.bytes - before.bytes > AUDIT_BYTES_MAX ||
           conduct->audited.packets - before.packets > AUDIT_PACKETS_MAX;
}

Verdict conduct_review(Conduct *conduct, int fd, int64_t now_ms)
{
    excuse_pause(conduct, now_ms);
    conduct->reviewed_ms = now_ms;
    if (conduct->excused_reviews)
        conduct->excused_reviews--;
    int64_t silence_ms = now_ms - conduct->heard_ms;
    if (silence_ms >= SILENCE_MAX_MS)
        return CONDUCT_SILENT;
    if (is_flooding(conduct, fd, now_ms))
        return CONDUCT_FLOODING;
    return silence_ms >= PING_AFTER_MS && !conduct->pinged ? CONDUCT_WANTS_PING : CONDUCT_FINE;
}
