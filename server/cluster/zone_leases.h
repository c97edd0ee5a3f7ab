/* zone_leases.h: the leases under which this node runs zones. Threads: any. */
#pragma once

#include "cluster/bucket.h"
#include "zone/host.h"

typedef struct ZoneLeases ZoneLeases;

ZoneLeases *zone_leases_create(Bucket *bucket, Bus *bus);
/* The host has stopped. */
void zone_leases_destroy(ZoneLeases *leases);
Tenure zone_leases_tenure(ZoneLeases *leases);

/* Renews each, and has the host evict any zone whose lease another has taken. */
void zone_leases_renew(ZoneLeases *leases);
