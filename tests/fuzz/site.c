#include "site.h"

#include <ftw.h>
#include <sodium.h>
#include <zlib.h>

#include "api/building/workshop.h"
#include "base/memory.h"
#include "fuzzer.h"
#include "store/db.h"

/* The linker sends the server's calls to the first. Verifying takes its cost from the hash. */
int hash_cheaply(char *hash, const char *password, unsigned long long size,
                 unsigned long long passes,
                 size_t memory) __asm__("__wrap_crypto_pwhash_argon2id_str");
int hash_really(char *hash, const char *password, unsigned long long size,
                unsigned long long passes,
                size_t memory) __asm__("__real_crypto_pwhash_argon2id_str");

int hash_cheaply(char *hash, const char *password, unsigned long long size,
                 unsigned long long passes, size_t memory)
{
    (void)passes, (void)memory;
    return hash_really(hash, password, size, crypto_pwhash_argon2id_OPSLIMIT_MIN,
                       crypto_pwhash_argon2id_MEMLIMIT_MIN);
}

enum { BUSY_TIMEOUT_MS = 60000 };

static struct {
    char *folder;
    sqlite3 *live, *remembered;
    int64_t version; /* at which `digest` was taken */
    uint32_t digest, remembered_digest;
} site;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(site.folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

static Library *open_library(void)
{
    const char *packs[] = {FIXTURES "/pack", FIXTURES "/workshop"};
    Faults faults = {0};
    Library *library =
        library_open(&(ContentSources){.packs = packs, .pack_count = COUNT_OF(packs)}, &faults);
    require(library, "the fixtures do not load");
    faults_free(&faults);
    return library;
}

Services site_open(void)
{
    site.folder = mem_format("%s/tilehold-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    require(sodium_init() >= 0 && mkdtemp(site.folder) && atexit(remove_folder) == 0,
            "cannot make %s", site.folder);
    char *path = mem_format("%s/tilehold.db", site.folder);
    Bus *bus = bus_create();
    Store *store = store_open_beside(path);
    require(store && sqlite3_open(path, &site.live) == SQLITE_OK &&
                sqlite3_open(":memory:", &site.remembered) == SQLITE_OK,
            "cannot open %s", path);
    free(path);
    sqlite3_busy_timeout(site.live, BUSY_TIMEOUT_MS);
    Library *library = open_library();
    return (Services){
        .store = store,
        .bus = bus,
        .social = social_start(bus, store),
        .library = library,
        .content = library_borrow(library),
        .workshop = workshop_create(false),
        .site_url = "https://example.org",
    };
}

int64_t site_ask(const char *sql)
{
    sqlite3_stmt *query = NULL;
    require(sqlite3_prepare_v2(site.live, sql, -1, &query, NULL) == SQLITE_OK, "%s",
            sqlite3_errmsg(site.live));
    int64_t answer = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    return answer;
}

/* SQLite's data_version alone would not do: emptying the log changes that too. */
uint32_t site_digest(void)
{
    enum { HEADER_SIZE = 100 };
    int64_t version = site_ask("PRAGMA data_version");
    if (version != site.version) {
        sqlite3_int64 size = 0;
        uint8_t *pages = sqlite3_serialize(site.live, "main", &size, 0);
        require(pages, "cannot read the database");
        site.digest = (uint32_t)crc32_z(0, pages + HEADER_SIZE, (size_t)size - HEADER_SIZE);
        site.version = version;
        sqlite3_free(pages);
    }
    return site.digest;
}

static void copy_database(sqlite3 *to, sqlite3 *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    require(sqlite3_backup_step(backup, -1) == SQLITE_DONE, "cannot copy the database");
    sqlite3_backup_finish(backup);
}

void site_remember(void)
{
    copy_database(site.remembered, site.live);
    site.remembered_digest = site_digest();
}

void site_restore(void)
{
    if (site_digest() != site.remembered_digest)
        copy_database(site.live, site.remembered);
    site.digest = site.remembered_digest;
}
