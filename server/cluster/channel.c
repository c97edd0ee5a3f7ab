#include "cluster/channel.h"

Pb__Crossing channel_cut(Channel *channel, const Buffer *bundle, size_t piece_max, size_t *offset)
{
    size_t left = bundle->size - *offset;
    Pb__Crossing crossing = PB__CROSSING__INIT;
    crossing.sequence = ++channel->sent;
    crossing.bundle_size = (uint32_t)bundle->size;
    crossing.offset = (uint32_t)*offset;
    if (left)
        crossing.piece =
            (ProtobufCBinaryData){left < piece_max ? left : piece_max, bundle->bytes + *offset};
    *offset += crossing.piece.len;
    return crossing;
}

Landing channel_receive(Channel *channel, const Pb__Crossing *crossing)
{
    if (crossing->sequence <= channel->received)
        return (Landing){0};
    Landing landing = {
        .we_missed = crossing->sequence != channel->received + 1,
        .they_missed = crossing->gaps != channel->their_gaps,
    };
    channel->received = crossing->sequence;
    channel->their_gaps = crossing->gaps;

    Buffer *bundle = &channel->bundle;
    if (landing.we_missed || !crossing->offset)
        buffer_reset(bundle);
    if (crossing->offset != bundle->size)
        return landing;
    buffer_append(bundle, crossing->piece.data, crossing->piece.len);
    if (bundle->size == crossing->bundle_size)
        landing.bundle = (ProtobufCBinaryData){bundle->size, bundle->bytes};
    return landing;
}

void channel_free(Channel *channel)
{
    buffer_free(&channel->bundle);
}
