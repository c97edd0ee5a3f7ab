#include "zone/deliveries.h"

#include "protocol/message.h"

static void add(Zone *zone, uint64_t connection, ProtobufCBinaryData update, bool fresh)
{
    Pb__Delivery *delivery = message_new(&zone->scratch, pb__delivery);
    delivery->connection = connection;
    delivery->update = update;
    delivery->fresh = fresh;
    array_push(&zone->deliveries, delivery);
}

void deliveries_add_update(Zone *zone, uint64_t connection, const Pb__Update *update)
{
    add(zone, connection, message_pack(&update->base, &zone->scratch), false);
}

void deliveries_add_packed(Zone *zone, uint64_t connection, ProtobufCBinaryData update)
{
    update.data = arena_copy(&zone->scratch, update.data, update.len);
    add(zone, connection, update, false);
}

void deliveries_add_refusal(Zone *zone, uint64_t connection, uint32_t sequence,
                            Pb__Refusal__Reason reason)
{
    add(zone, connection, message_pack_refusal(sequence, reason, &zone->scratch), false);
}

void deliveries_add_due(Zone *zone)
{
    int32_t watch_ms =
        gateway_strain(zone) >= STRAIN(SLOWED) ? WATCH_MS_MAX : zone->limits.watch_ms;
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        Viewer *viewer = viewer_of(resident);
        /* The gateway drops whatever comes before a fresh view. */
        if (!viewer || viewer->wants_fresh_view || !viewer_is_due(viewer, watch_ms))
            continue;
        bool fresh = viewer->starts_fresh;
        ProtobufCBinaryData update =
            viewer_take_update(viewer, zone->world, resident->player, &zone->scratch);
        add(zone, resident->connection, update, fresh);
    }
}

void deliveries_post(Zone *zone)
{
    if (!zone->deliveries.count)
        return;
    Pb__Deliveries deliveries = PB__DELIVERIES__INIT;
    deliveries.items = zone->deliveries.items;
    deliveries.n_items = zone->deliveries.count;
    PostResult result = bus_post(zone->bus, ADDRESS_GATEWAY,
                                 LETTER(DELIVERIES, deliveries, &deliveries, zone->address));
    zone->deliveries.count = 0;

    /* Clients have missed something, and nothing is kept from which to say what. */
    for (size_t i = 0; result != POST_OK && i < zone->residents.count; i++)
        zone->residents.items[i]->viewer.wants_fresh_view = true;
}
