#include "zone/deliveries.h"

#include "protocol/message.h"

static void remove_outbox(Zone *zone, Outbox *outbox)
{
    array_free(&outbox->connections);
    array_free(&outbox->sizes);
    array_free(&outbox->fresh);
    buffer_free(&outbox->updates);
    *outbox = zone->outboxes.items[--zone->outboxes.count];
}

void deliveries_free(Zone *zone)
{
    while (zone->outboxes.count)
        remove_outbox(zone, zone->outboxes.items);
    array_free(&zone->outboxes);
}

static Outbox *outbox_for(Zone *zone, Node gateway)
{
    for (size_t i = 0; i < zone->outboxes.count; i++)
        if (zone->outboxes.items[i].gateway == gateway)
            return &zone->outboxes.items[i];
    array_push(&zone->outboxes, (Outbox){.gateway = gateway});
    return &zone->outboxes.items[zone->outboxes.count - 1];
}

/* The update is what has been appended since `start`. */
static void address(Outbox *outbox, size_t start, uint64_t connection, bool fresh)
{
    array_push(&outbox->connections, connection);
    array_push(&outbox->sizes, (uint32_t)(outbox->updates.size - start));
    array_push(&outbox->fresh, fresh);
}

void deliveries_add_packed(Zone *zone, Recipient to, ProtobufCBinaryData update)
{
    Outbox *outbox = outbox_for(zone, to.gateway);
    size_t start = outbox->updates.size;
    buffer_append(&outbox->updates, update.data, update.len);
    address(outbox, start, to.connection, false);
}

void deliveries_add_update(Zone *zone, Recipient to, const Pb__Update *update)
{
    deliveries_add_packed(zone, to, message_pack(&update->base, &zone->scratch));
}

void deliveries_add_refusal(Zone *zone, Recipient to, uint32_t sequence, Pb__Refusal__Reason reason)
{
    deliveries_add_packed(zone, to, message_pack_refusal(sequence, reason, &zone->scratch));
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
        Outbox *outbox = outbox_for(zone, resident->gateway);
        bool fresh = viewer->starts_fresh;
        size_t start = outbox->updates.size;
        viewer_take_update(viewer, zone->world, resident->player, &outbox->updates, &zone->scratch);
        address(outbox, start, resident->connection, fresh);
    }
}

static PostResult post(Zone *zone, Outbox *outbox)
{
    Pb__Deliveries deliveries = PB__DELIVERIES__INIT;
    deliveries.n_connections = deliveries.n_sizes = deliveries.n_fresh = outbox->connections.count;
    deliveries.connections = outbox->connections.items;
    deliveries.sizes = outbox->sizes.items;
    deliveries.fresh = outbox->fresh.items;
    deliveries.updates = (ProtobufCBinaryData){outbox->updates.size, outbox->updates.bytes};
    PostResult result = bus_post(zone->bus, address_at(outbox->gateway, ADDRESS_GATEWAY),
                                 LETTER(DELIVERIES, deliveries, &deliveries, zone->address));
    outbox->connections.count = outbox->sizes.count = outbox->fresh.count = 0;
    buffer_reset(&outbox->updates);
    return result;
}

void deliveries_post(Zone *zone)
{
    for (size_t i = zone->outboxes.count; i-- > 0;) {
        Outbox *outbox = &zone->outboxes.items[i];
        if (!outbox->connections.count || post(zone, outbox) == POST_OK)
            continue;
        /* Its clients have missed something, and nothing is kept from which to say what. */
        for (size_t j = 0; j < zone->residents.count; j++)
            if (zone->residents.items[j]->gateway == outbox->gateway)
                zone->residents.items[j]->viewer.wants_fresh_view = true;
        remove_outbox(zone, outbox);
    }
}
