#include "cli/settings_table.h"

#include <string.h>
#include <unistd.h>

#include "cli/settings_values.h"

static const SettingKind SWITCH = {NULL, .parse = parse_switch};
static const SettingKind COUNT = {"N", .parse = parse_count};
static const SettingKind LARGE_COUNT = {"N", .parse = parse_large_count};
static const SettingKind WATCH_MS = {"N", .parse = parse_watch_ms};
static const SettingKind INTERVAL = {"TIME", .parse = parse_interval};
static const SettingKind TEXT = {"TEXT", .parse = parse_text};
static const SettingKind SECRET = {"TEXT", parse_text, .is_secret = true};
static const SettingKind FILE_PATH = {"FILE", parse_text, .is_path = true};
static const SettingKind FOLDER = {"DIR", parse_text, .is_path = true};
static const SettingKind FOLDERS = {"DIR", parse_paths, .is_path = true, .separator = ':'};
static const SettingKind ENDPOINT = {"HOST:PORT", .parse = parse_endpoint};
static const SettingKind RANGES = {"RANGE", parse_ranges, .separator = ','};
static const SettingKind PUBLIC_URL = {"URL", .parse = parse_public_url};
static const SettingKind SMTP_URL = {"URL", parse_smtp_url, .is_secret = true};
static const SettingKind EMAIL = {"ADDRESS", .parse = parse_email};
static const SettingKind TLS_POLICY = {"WHEN", .parse = parse_tls_policy};
static const SettingKind LOG_FORMAT = {"FORMAT", .parse = parse_log_format};
static const SettingKind TOKEN = {"TEXT", parse_token, .is_secret = true};
static const SettingKind STOP_WARNING_S = {"N", .parse = parse_stop_warning_s};
static const SettingKind DRAIN_S = {"N", .parse = parse_drain_s};
static const SettingKind ROLE = {"ROLE", .parse = parse_role};
static const SettingKind LABEL = {"NAME", .parse = parse_label};
static const SettingKind NATS_URLS = {"URL", parse_nats_url, .is_secret = true, .separator = ','};

#define AT(field) offsetof(Settings, field)

const Setting SETTINGS[] = {
    {"config", &FILE_PATH, AT(config), NULL, "An INI file of these settings"},
    {"listen", &ENDPOINT, AT(listen), "127.0.0.1:8080", "Where to listen; port 0 picks a free one"},
    {"lan", &SWITCH, AT(lan), NULL, "Listen on every interface, for friends on this network"},
    {"state", &FOLDER, AT(state), NULL,
     "The only folder that is written to: ./state, or ./state/map with a map"},
    {"pack", &FOLDERS, AT(packs), NULL,
     "A pack, as a folder or a ZIP, to stack on the shipped one"},
    {"no-shipped-pack", &SWITCH, AT(no_shipped_pack), NULL, "Leave the shipped pack out"},
    {"without-published", &SWITCH, AT(without_published), NULL,
     "Leave out what builders have published, until they publish again"},
    {"map", &FILE_PATH, AT(map), NULL, "Walk this Tiled map, in place of the packs' zones"},
    {"public-url", &PUBLIC_URL, AT(public_url), NULL,
     "Where players find the game; for links and Origin checks"},
    {"trusted-proxy", &RANGES, AT(trusted_proxies), NULL,
     "An address or CIDR range whose X-Forwarded-For counts"},
    {"players-max", &COUNT, AT(players_max), "15000", "Players online at once"},
    {"zone-players-max", &COUNT, AT(zone_limits.players_max), "1000", "Players in one zone"},
    {"instances-max", &COUNT, AT(instances_max), "500",
     "Copies of instanced zones running at once"},
    {"watch-ms", &WATCH_MS, AT(zone_limits.watch_ms), "100",
     "How late players may see each other: 50, 100, 150 or 200"},
    {"ledger-days", &COUNT, AT(ledger_limits.days), "90", "How long the ledger keeps an entry"},
    {"ledger-entries-max", &LARGE_COUNT, AT(ledger_limits.entries), "2000000",
     "Entries that the ledger keeps"},
    {"backup-every", &INTERVAL, AT(backups.every_s), "1h",
     "How often to take a backup, as 30m, 6h or 1d; or off"},
    {"backup-dir", &FOLDER, AT(backups.folder), NULL,
     "Where backups go, if not to backups in the state folder"},
    {"backup-mb-max", &COUNT, AT(backups.mib_max), "2048", "MiB that backups may fill"},
    {"backup-days", &COUNT, AT(backups.days), "30", "How long a backup may be kept"},
    {"smtp-url", &SMTP_URL, AT(smtp.url), NULL,
     "The mail server, as smtp://HOST:587 or smtps://HOST"},
    {"smtp-from", &EMAIL, AT(smtp.from), NULL, "The sender of mail"},
    {"smtp-user", &TEXT, AT(smtp.user), NULL, "The login at the mail server"},
    {"smtp-password", &SECRET, AT(smtp.password), NULL,
     "Its password; as a flag, other users can see it"},
    {"smtp-ca-file", &FILE_PATH, AT(smtp.ca_file), NULL,
     "Certificates to trust for the mail server"},
    {"smtp-tls", &TLS_POLICY, AT(smtp_tls), "auto",
     "required, off, or auto: off only to loopback with no login"},
    {"log-format", &LOG_FORMAT, AT(log_format), "text", "text or json"},
    {"metrics-listen", &ENDPOINT, AT(metrics_listen), NULL,
     "Serve /metrics here, and not on the game's port"},
    {"metrics-token", &TOKEN, AT(metrics_token), NULL,
     "The bearer token for /metrics; as a flag, other users can see it"},
    {"stop-warning-s", &STOP_WARNING_S, AT(stop_warning_s), "0",
     "Seconds for which SIGTERM warns players before stopping"},
    {"role", &ROLE, AT(cluster.role), "all", "all; or, in a cluster, home, gateway or zones"},
    {"world", &LABEL, AT(cluster.world), "tilehold",
     "The cluster's name, which keeps it apart from others on NATS"},
    {"node-name", &LABEL, AT(cluster.name), NULL,
     "What logs call this node, if not by the machine's name"},
    {"nats-url", &NATS_URLS, AT(cluster), NULL,
     "A NATS server, as nats://HOST:4222; name them all"},
    {"nats-user", &TEXT, AT(cluster.user), NULL, "The login at NATS"},
    {"nats-password", &SECRET, AT(cluster.password), NULL,
     "Its password; as a flag, other users can see it"},
    {"nats-credentials", &FILE_PATH, AT(cluster.credentials_file), NULL,
     "A NATS .creds file, in place of those two"},
    {"nats-tls", &TLS_POLICY, AT(nats_tls), "auto",
     "required, off, or auto: off only to loopback with no certificates"},
    {"nats-ca-file", &FILE_PATH, AT(cluster.ca_file), NULL, "Certificates to trust for NATS"},
    {"nats-cert-file", &FILE_PATH, AT(cluster.certificate_file), NULL,
     "This node's certificate, if NATS asks for one"},
    {"nats-key-file", &FILE_PATH, AT(cluster.key_file), NULL, "Its private key"},
    {"rebalance-players", &COUNT, AT(cluster.rebalance_players), "200",
     "Home moves a running zone if that relieves a host of this many"},
    {"drain-s", &DRAIN_S, AT(drain_s), "300",
     "Seconds for which SIGTERM lets a zone host's instances finish"},
};

const size_t SETTING_COUNT = COUNT_OF(SETTINGS);

const Setting LEDGER_OPTIONS[] = {
    {"name", &TEXT, AT(ledger_options.name), NULL, "Only what this player gave or took"},
    {"item", &TEXT, AT(ledger_options.item), NULL, "Only the item with this key, or gold"},
    {"limit", &COUNT, AT(ledger_options.limit), "50", "How many of the latest entries to print"},
    {"json", &SWITCH, AT(ledger_options.as_json), NULL, "Print each as a JSON object"},
    {0},
};

const Setting INVITE_OPTIONS[] = {
    {"uses", &COUNT, AT(invite_options.uses), "1", "How many accounts it may make"},
    {"days", &COUNT, AT(invite_options.days), "7", "How long it lasts"},
    {"note", &TEXT, AT(invite_options.note), NULL, "Whom it is for, as the panel will show"},
    {0},
};

const Setting BACKUP_OPTIONS[] = {
    {"force", &SWITCH, AT(force), NULL, "Replace FILE if it exists"},
    {0},
};

const Setting DOCTOR_OPTIONS[] = {
    {"mail-to", &EMAIL, AT(mail_to), NULL, "Also send a test mail to this address"},
    {0},
};

static bool is_unreadable(const char *path)
{
    return path && access(path, R_OK) != 0;
}

static const char *reconcile_mail(SmtpSettings *smtp, TlsPolicy policy)
{
    if (!smtp->url)
        return smtp->user || smtp->from ? "mail needs smtp-url, the mail server" : NULL;
    if (!smtp->from)
        return "mail needs smtp-from, the address that it is sent from";
    if (!smtp->user != !smtp->password)
        return "smtp-user and smtp-password go together";
    if (smtp->user && policy == TLS_OFF)
        return "smtp-tls cannot be off with a login: the password would travel in clear";
    if (is_unreadable(smtp->ca_file))
        return "smtp-ca-file cannot be read";
    smtp->tls = policy == TLS_AUTO ? smtp->user || smtp->ca_file || !url_is_loopback(smtp->url)
                                   : policy == TLS_REQUIRED;
    return NULL;
}

static const char *reconcile_nats(ClusterSettings *cluster, TlsPolicy policy)
{
    if (!cluster->user != !cluster->password)
        return "nats-user and nats-password go together";
    /* libnats puts them into JSON as they are. */
    if (cluster->user && (strpbrk(cluster->user, "\"\\") || strpbrk(cluster->password, "\"\\")))
        return "nats-user and nats-password can have no double quote or backslash";
    if (cluster->user && cluster->credentials_file)
        return "nats-credentials takes the place of nats-user and nats-password";
    if (!cluster->certificate_file != !cluster->key_file)
        return "nats-cert-file and nats-key-file go together";
    if (is_unreadable(cluster->credentials_file))
        return "nats-credentials cannot be read";
    if (is_unreadable(cluster->ca_file))
        return "nats-ca-file cannot be read";
    if (is_unreadable(cluster->certificate_file) || is_unreadable(cluster->key_file))
        return "nats-cert-file or nats-key-file cannot be read";

    cluster->tls |= policy == TLS_REQUIRED || cluster->ca_file || cluster->certificate_file;
    if (cluster->tls && policy == TLS_OFF)
        return "nats-tls cannot be off with certificates or a tls:// server";
    for (size_t i = 0; i < cluster->urls.count && policy == TLS_AUTO; i++)
        cluster->tls |= !url_is_loopback(cluster->urls.items[i]);
    return NULL;
}

static const char *reconcile_cluster(Settings *settings)
{
    ClusterSettings *cluster = &settings->cluster;
    if (cluster->role == NODE_ALL)
        return cluster->urls.count ? "nats-url needs a role: home, gateway or zones" : NULL;
    if (!cluster->urls.count)
        return "a role in a cluster needs nats-url, the NATS servers";
    if (settings->map)
        return "map is for a single daemon; a cluster needs the map in a pack";
    return reconcile_nats(cluster, settings->nats_tls);
}

const char *settings_reconcile(Settings *settings)
{
    if (settings->no_shipped_pack && !settings->packs.count)
        return "no-shipped-pack needs a pack in its place";
    /* Trying a map must not move the real game's characters. */
    if (!settings->state)
        settings->state = settings->map ? "state/map" : "state";
    if (!settings->backups.folder) {
        char *folder = mem_format("%s/backups", settings->state);
        settings->backups.folder = arena_copy_text(&settings->arena, folder);
        free(folder);
    }
    if (settings->lan && settings->listen.any.sa_family == AF_INET6)
        settings->listen.ipv6.sin6_addr = in6addr_any;
    else if (settings->lan)
        settings->listen.ipv4.sin_addr.s_addr = htonl(INADDR_ANY);
    const char *conflict = reconcile_mail(&settings->smtp, settings->smtp_tls);
    return conflict ? conflict : reconcile_cluster(settings);
}
