#include "cluster/wire.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/numbers.h"
#include "base/thread.h"
#include "cluster/holder.h"
#include "cluster/tls_guard.h"

enum {
    /* A server that has stopped answering is left well within the life of a lease. */
    PING_MS = 500,
    PINGS_UNANSWERED_MAX = 2,
    CONNECT_MS = TLS_GREETING_MS,
    RECONNECT_PAUSE_MS = 200,
    WRITE_MS = 2000,
    FAREWELL_MS = 1000,
    PIECE_MAX = 512 << 10,
    HEADING_BYTES = 128,
};

struct Ear {
    natsSubscription *subscription;
    pthread_mutex_t lock;
    Hearer *hear; /* NULL once it has stopped */
    void *context;
};

struct Wire {
    const ClusterSettings *settings;
    natsConnection *connection;
    ARRAY(Ear *) ears; /* They outlast the library's threads. */
};

static void on_disconnected(natsConnection *connection, void *unused)
{
    (void)unused;
    if (natsConnection_Status(connection) != NATS_CONN_STATUS_CLOSED)
        log_warning("the connection to NATS is lost; trying each server in turn");
}

static void on_reconnected(natsConnection *connection, void *unused)
{
    (void)unused;
    char url[256] = "";
    natsConnection_GetConnectedUrl(connection, url, sizeof url);
    log_info("connected to NATS again, at %s", url);
}

static void on_error(natsConnection *connection, natsSubscription *subscription, natsStatus status,
                     void *unused)
{
    (void)connection, (void)subscription, (void)unused;
    log_warning("NATS: %s", natsStatus_GetText(status));
}

static void set_manners(natsOptions *options, const char *name)
{
    natsOptions_SetName(options, name);
    natsOptions_SetSendAsap(options, true);    /* Or each message would wait a millisecond. */
    natsOptions_SetNoRandomize(options, true); /* Nodes that share a server save a hop. */
    natsOptions_SetTimeout(options, CONNECT_MS);
    natsOptions_SetPingInterval(options, PING_MS);
    natsOptions_SetMaxPingsOut(options, PINGS_UNANSWERED_MAX);
    natsOptions_SetWriteDeadline(options, WRITE_MS);
    natsOptions_SetMaxReconnect(options, -1);
    natsOptions_SetReconnectWait(options, RECONNECT_PAUSE_MS);
    natsOptions_SetReconnectJitter(options, RECONNECT_PAUSE_MS, RECONNECT_PAUSE_MS);
    natsOptions_SetReconnectBufSize(options, 1); /* What waited would be stale. 0 means 8 MiB. */
    natsOptions_SetFailRequestsOnDisconnect(options, true);
    /* The login goes only to the servers that the settings name. */
    natsOptions_SetIgnoreDiscoveredServers(options, true);
    natsOptions_SetDisconnectedCB(options, on_disconnected, NULL);
    natsOptions_SetReconnectedCB(options, on_reconnected, NULL);
    natsOptions_SetErrorHandler(options, on_error, NULL);
}

static natsStatus set_access(natsOptions *options, const ClusterSettings *settings)
{
    natsStatus status =
        natsOptions_SetServers(options, settings->urls.items, (int)settings->urls.count);
    if (!status && settings->user)
        status = natsOptions_SetUserInfo(options, settings->user, settings->password);
    if (!status && settings->credentials_file)
        status = natsOptions_SetUserCredentialsFromFiles(options, settings->credentials_file, NULL);
    if (!status && settings->tls)
        status = natsOptions_SetSecure(options, true);
    return status;
}

static bool load_certificates(natsOptions *options, const ClusterSettings *settings,
                              Trouble *trouble)
{
    natsStatus status = NATS_OK;
    if (settings->ca_file)
        status = natsOptions_LoadCATrustedCertificates(options, settings->ca_file);
    if (status) {
        *trouble = trouble_of_files(status, "nats-ca-file");
        return false;
    }
    if (settings->certificate_file)
        status = natsOptions_LoadCertificatesChain(options, settings->certificate_file,
                                                   settings->key_file);
    if (status)
        *trouble = trouble_of_files(status, "nats-cert-file and nats-key-file");
    return !status;
}

static natsConnection *connect_with(natsOptions *options, Trouble *trouble)
{
    natsConnection *connection = NULL;
    natsStatus status = natsConnection_Connect(&connection, options);
    if (status)
        *trouble = trouble_of_connecting(status);
    return connection;
}

Wire *wire_open(const ClusterSettings *settings, const char *name, Trouble *trouble)
{
    tls_guard_begin();
    natsOptions *options = NULL;
    natsConnection *connection = NULL;
    natsStatus status = natsOptions_Create(&options);
    if (!status) {
        set_manners(options, name);
        status = set_access(options, settings);
    }
    if (status)
        *trouble = trouble_of(status);
    else if (load_certificates(options, settings, trouble))
        connection = connect_with(options, trouble);
    natsOptions_Destroy(options);
    if (!connection)
        return NULL;
    Wire *wire = mem_new(Wire);
    *wire = (Wire){settings, .connection = connection};
    return wire;
}

void wire_close(Wire *wire)
{
    bool is_flushed = !natsConnection_FlushTimeout(wire->connection, FAREWELL_MS);
    /* The library never frees a message that is still on its way to an ear when it closes. */
    for (size_t i = 0; i < wire->ears.count; i++) {
        if (is_flushed)
            natsSubscription_WaitForDrainCompletion(wire->ears.items[i]->subscription, FAREWELL_MS);
        natsSubscription_Destroy(wire->ears.items[i]->subscription);
    }
    natsConnection_Destroy(wire->connection);
    nats_CloseAndWait(FAREWELL_MS);
    for (size_t i = 0; i < wire->ears.count; i++) {
        pthread_mutex_destroy(&wire->ears.items[i]->lock);
        free(wire->ears.items[i]);
    }
    array_free(&wire->ears);
    free(wire);
}

bool wire_is_connected(const Wire *wire)
{
    return natsConnection_Status(wire->connection) == NATS_CONN_STATUS_CONNECTED;
}

bool wire_has_ended(const Wire *wire, Trouble *trouble)
{
    bool has_ended = natsConnection_IsClosed(wire->connection);
    if (has_ended)
        *trouble = trouble_of_closing(wire->connection);
    return has_ended;
}

natsConnection *wire_connection(const Wire *wire)
{
    return wire->connection;
}

const char *wire_world(const Wire *wire)
{
    return wire->settings->world;
}

Subject wire_subject(const Wire *wire, Node node, const char *topic)
{
    Subject subject;
    snprintf(subject.text, sizeof subject.text, "%s.%s.%" PRIu32 ".%s", wire_world(wire),
             OUR_PROTOCOL, node, topic);
    return subject;
}

size_t wire_piece_max(const Wire *wire)
{
    int64_t most = natsConnection_GetMaxPayload(wire->connection) - HEADING_BYTES;
    return most > 0 ? (size_t)min64(most, PIECE_MAX) : PIECE_MAX;
}

void wire_send(Wire *wire, const char *subject, const void *bytes, size_t size)
{
    natsConnection_Publish(wire->connection, subject, bytes, (int)size);
}

bool wire_ask(Wire *wire, const char *subject, const Buffer *question, int64_t patience_ms,
              Buffer *answer)
{
    natsMsg *reply = NULL;
    if (natsConnection_Request(&reply, wire->connection, subject, question->bytes,
                               (int)question->size, patience_ms))
        return false;
    buffer_append(answer, natsMsg_GetData(reply), (size_t)natsMsg_GetDataLength(reply));
    natsMsg_Destroy(reply);
    return true;
}

static void on_message(natsConnection *connection, natsSubscription *subscription, natsMsg *message,
                       void *context)
{
    (void)connection, (void)subscription;
    Ear *ear = context;
    pthread_mutex_lock(&ear->lock);
    if (ear->hear)
        ear->hear(ear->context, message);
    pthread_mutex_unlock(&ear->lock);
    natsMsg_Destroy(message);
}

Ear *wire_listen(Wire *wire, const char *subject, Hearer *hear, void *context)
{
    Ear *ear = mem_new(Ear);
    *ear = (Ear){.hear = hear, .context = context};
    pthread_mutex_init(&ear->lock, NULL);
    array_push(&wire->ears, ear);
    sigset_t previous = thread_block_signals();
    natsStatus status =
        natsConnection_Subscribe(&ear->subscription, wire->connection, subject, on_message, ear);
    thread_restore_signals(&previous);
    if (status)
        log_error("cannot listen to %s: %s", subject, trouble_of(status).text);
    return ear;
}

void wire_stop_listening(Ear *ear)
{
    if (!ear)
        return;
    pthread_mutex_lock(&ear->lock);
    ear->hear = NULL;
    pthread_mutex_unlock(&ear->lock);
    sigset_t previous = thread_block_signals();
    natsSubscription_DrainTimeout(ear->subscription, FAREWELL_MS);
    thread_restore_signals(&previous);
}
