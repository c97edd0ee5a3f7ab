#include "zone/deliveries.h"

#include "protocol/message.h"

void deliveries_free(Outbox *outbox)
{
    array_free(&outbox->connections);
    array_free(&outbox->sizes);
    array_free(&outbox->fresh);
    buffer_free(&outbox->updates);
}

/* The update is what has been appended since `start`. */
static void address(Outbox *outbox, size_t start, uint64_t connection, bool fresh)
{
    array_push(&outbox->connections, connection);
    array_push(&outbox->sizes, (uint32_t)(outbox->updates.size - start));
    array_push(&outbox->fresh, fresh);
}

void deliveries_add_packed(Zone *zone, uint64_t connection, ProtobufCBinaryData update)
{
    size_t start = zone->outbox.updates.size;
    buffer_append(&zone->outbox.updates, update.data, update.len);
    address(&zone->outbox, start, connection, false);
}

void deliveries_add_update(Zone *zone, uint64_t connection, const Pb__Update *update)
{
    deliveries_add_packed(zone, connection, message_pack(&update->base, &zone->scratch));
}

void deliveries_add_refusal(Zone *zone, uint64_t connection, uint32_t sequence,
                            Pb__Refusal__Reason reason)
{
    deliveries_add_packed(zone, connection, message_pack_refusal(sequence, reason, &zone->scratch));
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
        size_t start = zone->outbox.updates.size;
        viewer_take_update(viewer, zone->world, resident->player, &zone->outbox.updates,
                           &zone->scratch);
        address(&zone->outbox, start, resident->connection, fresh);
    }
}

void deliveries_post(Zone *zone)
{
    Outbox *outbox = &zone->outbox;
    if (!outbox->connections.count)
        return;
    Pb__Deliveries deliveries = PB__DELIVERIES__INIT;
    deliveries.n_connections = deliveries.n_sizes = deliveries.n_fresh = outbox->connections.count;
    deliveries.connections = outbox->connections.items;
    deliveries.sizes = outbox->sizes.items;
    deliveries.fresh = outbox->fresh.items;
    deliveries.updates = (ProtobufCBinaryData){outbox->updates.size, outbox->updates.bytes};
    PostResult result = bus_post(zone->bus, ADDRESS_GATEWAY,
                                 LETTER(DELIVERIES, deliveries, &deliveries, zone->address));
    outbox->connections.count = outbox->sizes.count = outbox->fresh.count = 0;
    buffer_reset(&outbox->updates);

    /* Clients have missed something, and nothing is kept from which to say what. */
    for (size_t i = 0; result != POST_OK && i < zone->residents.count; i++)
        zone->residents.items[i]->viewer.wants_fresh_view = true;
}
