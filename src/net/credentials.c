#include "net/credentials.h"

#include "base/base64.h"
#include "base/file.h"
#include "base/time_text.h"
#include "base/utf8.h"
#include "net/exec_plugin.h"

#include <time.h>

/* The kubelet replaces a Pod's token at least two minutes before it expires. */
#define REREAD_SECONDS MINUTE_SECONDS

void credential_cache_init(credential_cache *cache, const api_config *config)
{
    *cache = (credential_cache){.config = config};
    pthread_mutex_init(&cache->lock, NULL);
}

void credential_cache_free(credential_cache *cache)
{
    pthread_mutex_destroy(&cache->lock);
    arena_free(&cache->mem);
}

static str bearer(arena *mem, str token)
{
    return token.len ? STR_CONCAT(mem, STR("Bearer "), utf8_trim(token)) : token;
}

static bool read_configured(arena *mem, value user, credentials *found, admit_error *err)
{
    str token = value_field_str(user, "token");
    str token_file = value_field_str(user, "tokenFile");
    str name = value_field_str(user, "username");
    if (token_file.len && !file_read(mem, token_file, &token, err)) {
        return false;
    }
    if (!token.len && value_has(user, "auth-provider")) {
        token = value_str(value_at(user, "auth-provider.config.id-token"));
        if (!token.len) {
            return error_set(err, "the kubeconfig's auth-provider has no id-token; use `exec`");
        }
    }
    found->authorization = bearer(mem, token);
    if (!token.len && name.len) {
        str pair = STR_CONCAT(mem, name, STR(":"), value_field_str(user, "password"));
        found->authorization = STR_CONCAT(mem, STR("Basic "), base64_encode(mem, pair));
    }
    return config_read_pem(mem, user, "client-certificate", &found->certificate, err) &&
           config_read_pem(mem, user, "client-key", &found->key, err);
}

static bool renew(credential_cache *cache, const atomic_bool *cancel, admit_error *err)
{
    arena *mem = &cache->mem;
    credentials *found = &cache->current;
    arena_reset(mem);
    *found = (credentials){.generation = found->generation + 1};
    cache->expiry = 0;
    /* Like kubectl, send none over plain HTTP. */
    if (!str_has_prefix(str_to_lower(mem, cache->config->server), STR("https://"))) {
        return true;
    }
    if (!read_configured(mem, cache->config->user, found, err)) {
        return false;
    }
    if (found->authorization.len || found->key.len || !value_has(cache->config->user, "exec")) {
        cache->expiry = time(NULL) + REREAD_SECONDS;
        return true;
    }
    value status = exec_plugin_run(mem, cache->config, cancel, err);
    if (!value_is_set(status)) {
        return false;
    }
    found->authorization = bearer(mem, value_field_str(status, "token"));
    found->certificate = value_field_str(status, "clientCertificateData");
    found->key = value_field_str(status, "clientKeyData");
    instant expiry;
    bool expires = rfc3339_parse(value_field_str(status, "expirationTimestamp"), &expiry);
    cache->expiry = expires ? expiry.seconds : INT64_MAX;
    return true;
}

bool credentials_get(credential_cache *cache, arena *mem, const atomic_bool *cancel,
                     credentials *held, admit_error *err)
{
    pthread_mutex_lock(&cache->lock);
    const credentials *current = &cache->current;
    bool fresh = held->generation != current->generation && time(NULL) < cache->expiry;
    bool usable = fresh || renew(cache, cancel, err);
    *held =
        (credentials){str_copy(mem, current->authorization), str_copy(mem, current->certificate),
                      str_copy(mem, current->key), current->generation};
    pthread_mutex_unlock(&cache->lock);
    return usable;
}
