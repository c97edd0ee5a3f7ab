#include "cluster/sharing.h"

#include <string.h>

#include "base/log.h"
#include "protocol/cluster.pb-c.h"
#include "protocol/message.h"

enum { DIGEST_PATIENCE_MS = 10000, PIECE_PATIENCE_MS = 2000 };

static void reply(Sharing *sharing, natsMsg *question, const void *bytes, size_t size)
{
    if (natsMsg_GetReply(question))
        wire_send(sharing->wire, natsMsg_GetReply(question), bytes, size);
}

static void tell_digest(void *context, natsMsg *question)
{
    Sharing *sharing = context;
    ContentSources packs = library_sources(sharing->library);
    Digest digest = provenance_digest_packs(&packs);
    reply(sharing, question, digest.text, strlen(digest.text));
}

/* It is empty past the end, and if a later edition has come. */
static void tell_piece(void *context, natsMsg *question)
{
    Sharing *sharing = context;
    Arena arena = {0};
    const Pb__PieceWanted *wanted =
        message_unpack(&pb__piece_wanted__descriptor, (const uint8_t *)natsMsg_GetData(question),
                       (size_t)natsMsg_GetDataLength(question), &arena);
    const Content *content = library_borrow(sharing->library);
    const Provenance *provenance = content_provenance(content);
    const Buffer *zip = &provenance->built_zip;
    if (wanted && strcmp(wanted->digest, provenance->built.text) == 0 &&
        wanted->offset < zip->size) {
        size_t left = zip->size - wanted->offset, most = wire_piece_max(sharing->wire);
        reply(sharing, question, zip->bytes + wanted->offset, left < most ? left : most);
    } else {
        reply(sharing, question, NULL, 0);
    }
    content_release(content);
    arena_free(&arena);
}

void sharing_answer(Sharing *sharing, Library *library)
{
    Wire *wire = sharing->wire;
    sharing->library = library;
    sharing->ears[0] =
        wire_listen(wire, wire_subject(wire, sharing->node, "packs").text, tell_digest, sharing);
    sharing->ears[1] =
        wire_listen(wire, wire_subject(wire, sharing->node, "built").text, tell_piece, sharing);
}

void sharing_stop(Sharing *sharing)
{
    for (size_t i = 0; i < COUNT_OF(sharing->ears); i++)
        wire_stop_listening(sharing->ears[i]);
}

/* Its files may have changed since it loaded them, so it is asked. A silent one may be dead. */
static void vet_node(Sharing *sharing, const Holder *node, const Digest *ours, Faults *faults)
{
    Buffer theirs = {0};
    Subject subject = wire_subject(sharing->wire, node->node, "packs");
    if (!holder_speaks_our_protocol(node))
        faults_add(faults, FAULT_ERROR, node->name, "",
                   "this node speaks protocol %s, and home %s; stop it first", node->protocol,
                   OUR_PROTOCOL);
    else if (wire_ask(sharing->wire, subject.text, &(Buffer){0}, DIGEST_PATIENCE_MS, &theirs) &&
             !buffer_equals(&theirs, ours->text, strlen(ours->text)))
        faults_add(faults, FAULT_ERROR, node->name, "",
                   "this node's packs differ from home's; " SAME_PACKS);
    buffer_free(&theirs);
}

void sharing_vet(void *context, const Provenance *provenance, Faults *faults)
{
    Sharing *sharing = context;
    Holders nodes = roster_nodes(sharing->roster);
    for (size_t i = 0; i < nodes.count; i++)
        if (nodes.items[i].role != NODE_HOME)
            vet_node(sharing, &nodes.items[i], &provenance->packs, faults);
    array_free(&nodes);
}

static bool fetch_built(Sharing *sharing, const Holder *home, Buffer *zip)
{
    Subject subject = wire_subject(sharing->wire, home->node, "built");
    Pb__PieceWanted wanted = PB__PIECE_WANTED__INIT;
    wanted.digest = message_text(home->built.text);
    Buffer question = {0};
    do {
        wanted.offset = zip->size;
        question.size = 0;
        message_append(&question, &wanted.base);
    } while (wire_ask(sharing->wire, subject.text, &question, PIECE_PATIENCE_MS, zip) &&
             zip->size > wanted.offset);
    buffer_free(&question);
    return strcmp(provenance_digest_zip(zip).text, home->built.text) == 0;
}

/* NULL, with the cause logged, on failure. */
static const Content *load(ContentSources sources, const Buffer *zip)
{
    Faults faults = {0};
    Archive *built = zip->size ? archive_create() : NULL;
    char *failure = built ? archive_read_zip(built, zip->bytes, zip->size, SIZE_MAX) : NULL;
    if (failure)
        faults_add(&faults, FAULT_ERROR, "what builders have published", "", "%s", failure);
    sources.built = built;
    const Content *content = failure ? NULL : content_load(&sources, &faults);
    if (!content) /* Home has logged the warnings. */
        faults_log(&faults);
    faults_free(&faults);
    archive_destroy(built);
    free(failure);
    return content;
}

CopyResult sharing_copy(Sharing *sharing, const Holder *home, ContentSources packs,
                        const Content **content)
{
    if (!holder_has_packs(home, &packs))
        return COPY_OTHER_PACKS;
    Buffer zip = {0};
    bool is_fetched = !*home->built.text || fetch_built(sharing, home, &zip);
    *content = is_fetched ? load(packs, &zip) : NULL;
    buffer_free(&zip);
    if (!is_fetched)
        return COPY_LATER;
    /* Files may have been copied over them as they were read. */
    if (holder_has_packs(home, &packs))
        return *content ? COPY_MADE : COPY_REFUSED;
    if (*content)
        content_release(*content);
    return COPY_OTHER_PACKS;
}
