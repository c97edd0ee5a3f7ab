/* The doctor's checks of all but the state folder. */
#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/chosen_packs.h"
#include "cli/descriptors.h"
#include "cli/doctor.h"
#include "cli/share.h"
#include "cli/state.h"

enum { FEW_PLAYERS = 500, MAIL_TIMEOUT_MS = 60000 };

/* The errno, or 0. It never listens, so it keeps no daemon from starting. */
static int try_binding(Endpoint endpoint)
{
    int probe = socket(endpoint.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return errno;
    setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    int error = bind(probe, &endpoint.any, sizeof endpoint) == 0 ? 0 : errno;
    close(probe);
    return error;
}

/* The package's own file is readable, but its folder is shut. */
static bool is_open_to_all(const char *path)
{
    char *real = realpath(path, NULL);
    struct stat file, folder;
    bool is_open = real && stat(real, &file) == 0 && file.st_mode & S_IROTH &&
                   stat(dirname(real), &folder) == 0 && folder.st_mode & S_IXOTH;
    free(real);
    return is_open;
}

void doctor_check_secret(Doctor *doctor, const char *path, const char *why)
{
    if (!path || !is_open_to_all(path))
        return;
    doctor_find(doctor, FINDING_WARNING, "every user can read %s, and %s", path, why);
    doctor_advise("chmod o-r %s", path);
}

/* Returns whether a daemon is running. A node with no state folder is known only by its port. */
static bool describe_daemon(Doctor *doctor, int binding_error)
{
    const Settings *settings = doctor->settings;
    const char *source = settings->config ? settings->config : "flags and variables";
    if (role_has_database(settings->cluster.role)) {
        doctor_find(doctor, FINDING_OK, "read from %s; %s daemon is running on %s", source,
                    doctor->daemon_started_ms ? "a" : "no", settings->state);
        return doctor->daemon_started_ms;
    }
    bool is_in_use = binding_error == EADDRINUSE;
    doctor_find(doctor, FINDING_OK, "read from %s; the role is %s%s", source,
                NODE_ROLE_NAMES[settings->cluster.role],
                is_in_use ? ", and its port is in use, as when it is running" : "");
    return is_in_use;
}

void doctor_check_settings(Doctor *doctor)
{
    const Settings *settings = doctor->settings;
    int error = try_binding(settings->listen);
    if (!describe_daemon(doctor, error) && error) {
        /* The daemon may be given another address as a flag, or the right to a low port. */
        doctor_find(doctor, FINDING_WARNING, "cannot listen there: %s", strerror(error));
        doctor_advise("set listen to a free port, above 1023, at an address of this machine");
    }
    const char *url = settings->cluster.role == NODE_ZONES ? NULL : settings->public_url;
    if (url && strncmp(url, "https:", strlen("https:")) == 0 && !settings->trusted_proxies.count) {
        doctor_find(
            doctor, FINDING_WARNING,
            "public-url implies a proxy, whose players would all share one address's limits");
        doctor_advise("set trusted-proxy to the proxy's address, such as 127.0.0.1");
    }
    if (settings->smtp.password || settings->cluster.password)
        doctor_check_secret(doctor, settings->config,
                            settings->smtp.password ? "smtp-password is set"
                                                    : "nats-password is set");
}

static void check_client(Doctor *doctor)
{
    char *folder = share_path("web"), *page = mem_format("%s/index.html", folder);
    if (access(page, R_OK) != 0) {
        doctor_find(doctor, FINDING_FAULT, "cannot read the client, %s: %s", page, strerror(errno));
        doctor_advise("install Tilehold again; or in a checkout, run scripts/build");
    }
    free(page);
    free(folder);
}

static void check_loading(Doctor *doctor, const Edits *published)
{
    Faults faults;
    ChosenPacks chosen = chosen_packs_open(doctor->settings, published, NULL, &faults);
    faults_print(&faults);
    faults_free(&faults);
    long long version = published->version;
    if (chosen.load_alone) {
        doctor_find(doctor, FINDING_FAULT, "published version %lld does not load with them",
                    version);
        doctor_advise(WITHOUT_PUBLISHED_ADVICE);
    } else if (!chosen.library) {
        doctor_find(doctor, FINDING_FAULT, "they do not load");
        doctor_advise("correct the errors above, which \"tilehold check DIR\" also lists");
    } else if (version) {
        doctor_find(doctor, FINDING_OK, "they load, with published version %lld", version);
    } else {
        doctor_find(doctor, FINDING_OK, "they load");
    }
    if (chosen.library)
        library_close(chosen.library);
    if (chosen.outdated_count) {
        doctor_find(
            doctor, FINDING_WARNING,
            "their files have changed beneath %zu of builders' published edits, named above",
            chosen.outdated_count);
        doctor_advise("have a builder settle each, keeping the edit or the files, and publish");
    }
}

void doctor_check_packs(Doctor *doctor)
{
    Edits published = {0};
    Verdict verdict; /* The check of the database reports it. */
    bool is_read = role_has_database(doctor->settings->cluster.role) &&
                   state_read_published(doctor->settings->state, &published, &verdict);
    check_loading(doctor, is_read ? &published : &(Edits){0});
    edits_free(&published);
    if (doctor->settings->without_published) {
        doctor_find(doctor, FINDING_WARNING, "each start leaves out what builders have published");
        doctor_advise("remove without-published, once that loads");
    }
    check_client(doctor);
}

void doctor_check_descriptors(Doctor *doctor)
{
    int32_t wanted = doctor->settings->players_max, room = descriptors_reserve(wanted).players;
    Finding finding = room >= wanted        ? FINDING_OK
                      : room >= FEW_PLAYERS ? FINDING_WARNING
                                            : FINDING_FAULT;
    doctor_find(doctor, finding, "this shell's limit on open files has room for %d of %d players",
                room, wanted);
    if (finding)
        doctor_advise("raise \"ulimit -Hn\" (a service has its own, LimitNOFILE), or lower "
                      "players-max");
}

static void send_test_mail(Doctor *doctor)
{
    const Settings *settings = doctor->settings;
    const Mail mail = {settings->mail_to, "A test from Tilehold",
                       "\"tilehold doctor\" sent this, so the game can send mail.\r\n"};
    _Atomic int64_t deadline_ms = clock_steady_ms() + MAIL_TIMEOUT_MS;
    smtp_start();
    SmtpResult result = smtp_send(&settings->smtp, &mail, &deadline_ms);
    smtp_stop();
    if (result.outcome == SMTP_SENT) {
        doctor_find(doctor, FINDING_OK, "it took a mail for %s", mail.to);
    } else {
        doctor_find(doctor, FINDING_FAULT, "it took no mail for %s: %s", mail.to, result.cause);
        doctor_advise("check that address, and that the server lets %s send", settings->smtp.from);
    }
}

void doctor_check_mail(Doctor *doctor)
{
    const SmtpSettings *smtp = &doctor->settings->smtp;
    if (!smtp->url) {
        Finding finding = doctor->settings->mail_to ? FINDING_FAULT : FINDING_OK;
        doctor_find(doctor, finding, "none is set up, so players cannot be mailed reset links");
        if (finding)
            doctor_advise("set smtp-url and smtp-from");
        return;
    }
    char *trouble = smtp_probe(smtp);
    if (trouble) {
        doctor_find(doctor, FINDING_FAULT, "cannot use %s: %s", smtp->url, trouble);
        doctor_advise("check smtp-url and any firewall; for a certificate, smtp-ca-file; for a "
                      "login, smtp-user and smtp-password");
        free(trouble);
        return;
    }
    doctor_find(doctor, FINDING_OK, "%s answers%s%s", smtp->url, smtp->tls ? " over TLS" : "",
                smtp->user ? ", and takes the login" : "");
    if (doctor->settings->mail_to)
        send_test_mail(doctor);
}
