/* http_upgrade.h: GET /ws, up to the handover. */
#pragma once

#include "gateway/http_exchange.h"

/* In the first call of the access handler, once the method and the Origin have been checked. */
HttpResult http_upgrade(Exchange *exchange);
