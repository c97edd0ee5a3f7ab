/* http_monitoring.h: /healthz and /metrics, and the listener that the metrics may have to
 * themselves. Threads: the loop's. That listener has its own, so it answers however busy the loop
 * is. */
#pragma once

#include "gateway/http_exchange.h"

HttpResult http_send_health(Exchange *exchange);
HttpResult http_send_metrics(Exchange *exchange);

typedef struct MHD_Daemon MetricsServer;

/* Takes over the listening socket. NULL, with the cause logged, on failure. */
MetricsServer *metrics_server_start(int listener, Metrics *metrics);
void metrics_server_stop(MetricsServer *server);
