#include "content/provenance.h"

#include <sodium.h>
#include <string.h>
#include <unistd.h>

#include "content/snapshot.h"
#include "content/stack.h"

enum { DIGEST_BYTES = sizeof(Digest) / 2, BLOCK_BYTES = 256 << 10, FILE_MAX_MIB = 8192 };

static Digest finish(crypto_generichash_state *state)
{
    uint8_t bytes[DIGEST_BYTES];
    crypto_generichash_final(state, bytes, sizeof bytes);
    Digest digest;
    sodium_bin2hex(digest.text, sizeof digest.text, bytes, sizeof bytes);
    return digest;
}

/* One that cannot be read counts as empty. A load says what is wrong with it, if that matters. */
static void add_file(crypto_generichash_state *state, const Files *files, const char *path)
{
    File file;
    files_open(files, path, FILE_MAX_MIB, &file);
    char *heading = mem_format("%s %zu", path, file.size);
    crypto_generichash_update(state, (const uint8_t *)heading, strlen(heading) + 1);
    free(heading);
    Buffer block = {0};
    for (size_t offset = 0; offset < file.size; offset += BLOCK_BYTES) {
        files_read_part(&file, offset, BLOCK_BYTES, &block);
        crypto_generichash_update(state, block.bytes, block.size);
    }
    buffer_free(&block);
    if (file.descriptor >= 0)
        close(file.descriptor);
}

Digest provenance_digest_packs(const ContentSources *sources)
{
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, DIGEST_BYTES);
    Stack *stack = stack_open(&(ContentSources){sources->packs, .pack_count = sources->pack_count});
    for (size_t i = 0; i < stack_count(stack); i++) {
        json_t *paths = stack_list(stack_pack(stack, i));
        for (size_t j = 0; j < json_array_size(paths); j++)
            add_file(&state, stack_files(stack), json_string_value(json_array_get(paths, j)));
        json_decref(paths);
    }
    stack_close(stack);
    return finish(&state);
}

Digest provenance_digest_zip(const Buffer *zip)
{
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, DIGEST_BYTES);
    crypto_generichash_update(&state, zip->bytes, zip->size);
    return zip->size ? finish(&state) : (Digest){""};
}

Provenance provenance_take(const ContentSources *sources)
{
    Provenance provenance = {.packs = provenance_digest_packs(sources)};
    if (sources->built)
        archive_write_zip(sources->built, &provenance.built_zip);
    provenance.built = provenance_digest_zip(&provenance.built_zip);
    return provenance;
}

const Provenance *content_provenance(const Content *content)
{
    return &((const Snapshot *)content)->provenance;
}
