#include "server/tls.h"

#include <dlfcn.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <pthread.h>
#include <stdlib.h>

#define OPENSSL_FUNCTIONS(X)                  \
    X(ASN1_TIME_to_tm)                        \
    X(ERR_clear_error)                        \
    X(ERR_get_error)                          \
    X(ERR_reason_error_string)                \
    X(SSL_CTX_check_private_key)              \
    X(SSL_CTX_ctrl)                           \
    X(SSL_CTX_free)                           \
    X(SSL_CTX_get0_certificate)               \
    X(SSL_CTX_load_verify_file)               \
    X(SSL_CTX_new)                            \
    X(SSL_CTX_set_cipher_list)                \
    X(SSL_CTX_set_ciphersuites)               \
    X(SSL_CTX_set_default_passwd_cb_userdata) \
    X(SSL_CTX_set_num_tickets)                \
    X(SSL_CTX_set_options)                    \
    X(SSL_CTX_set_verify)                     \
    X(SSL_CTX_use_PrivateKey_file)            \
    X(SSL_CTX_use_certificate_chain_file)     \
    X(SSL_free)                               \
    X(SSL_get0_peer_certificate)              \
    X(SSL_get_error)                          \
    X(SSL_has_pending)                        \
    X(SSL_new)                                \
    X(SSL_read_ex)                            \
    X(SSL_set_accept_state)                   \
    X(SSL_set_fd)                             \
    X(SSL_shutdown)                           \
    X(SSL_write_ex)                           \
    X(TLS_server_method)                      \
    X(X509_get0_notAfter)

/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is a member's name. */
#define DECLARE_FUNCTION(name) __typeof__(name) *name;
#define LOAD_FUNCTION(name) &&(*(void **)&api->name = dlsym(library, #name))
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct openssl {
    OPENSSL_FUNCTIONS(DECLARE_FUNCTION)
} openssl;

struct tls_server {
    openssl api;
    pthread_mutex_t lock;
    SSL_CTX *context; /* each session holds the one that it started with */
};

static bool load_openssl(openssl *api, admit_error *err)
{
    void *library = dlopen("libssl.so.3", RTLD_LAZY);
    return (library OPENSSL_FUNCTIONS(LOAD_FUNCTION)) ||
           error_set(err, "serving needs OpenSSL 3: %s", dlerror());
}

tls_server *tls_server_new(admit_error *err)
{
    tls_server *server = calloc(1, sizeof *server);
    if (!server) {
        error_set(err, "out of memory");
        return NULL;
    }
    if (!load_openssl(&server->api, err)) {
        free(server);
        return NULL;
    }
    pthread_mutex_init(&server->lock, NULL);
    return server;
}

static bool fail(const openssl *api, const char *path, const char *role, admit_error *err)
{
    unsigned long code = api->ERR_get_error();
    const char *reason = ERR_SYSTEM_ERROR(code) ? strerror(ERR_GET_REASON(code))
                                                : api->ERR_reason_error_string(code);
    api->ERR_clear_error();
    return error_set(err, "%s: cannot be used as the %s: %s", path, role,
                     reason ? reason : "unknown cause");
}

/* Sessions are not resumed: the API server keeps its connections, and a resumed one would outlive
 * a change of the client CA. */
static void configure(const openssl *api, SSL_CTX *context)
{
    api->SSL_CTX_ctrl(context, SSL_CTRL_SET_MIN_PROTO_VERSION, TLS1_2_VERSION, NULL);
    api->SSL_CTX_ctrl(context, SSL_CTRL_SET_READ_AHEAD, 1, NULL);
    api->SSL_CTX_ctrl(context, SSL_CTRL_MODE, SSL_MODE_RELEASE_BUFFERS, NULL);
    api->SSL_CTX_ctrl(context, SSL_CTRL_SET_SESS_CACHE_MODE, SSL_SESS_CACHE_OFF, NULL);
    api->SSL_CTX_set_num_tickets(context, 0);
    api->SSL_CTX_set_options(context, SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION |
                                          SSL_OP_IGNORE_UNEXPECTED_EOF |
                                          SSL_OP_CIPHER_SERVER_PREFERENCE);
    api->SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20");
    api->SSL_CTX_set_ciphersuites(
        context, "TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256");
    /* An encrypted key is then an error, not a prompt. */
    api->SSL_CTX_set_default_passwd_cb_userdata(context, "");
}

static bool use_files(const openssl *api, SSL_CTX *context, const tls_files *files,
                      admit_error *err)
{
    if (api->SSL_CTX_use_certificate_chain_file(context, files->certificate) != 1) {
        return fail(api, files->certificate, "certificate", err);
    }
    if (api->SSL_CTX_use_PrivateKey_file(context, files->key, SSL_FILETYPE_PEM) != 1 ||
        api->SSL_CTX_check_private_key(context) != 1) {
        return fail(api, files->key, "certificate's key", err);
    }
    if (!files->client_ca) {
        return true;
    }
    /* A client may show no certificate, as the kubelet's probes do, but not a wrong one. */
    api->SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    return api->SSL_CTX_load_verify_file(context, files->client_ca) == 1 ||
           fail(api, files->client_ca, "client CA", err);
}

bool tls_server_load(tls_server *server, const tls_files *files, int64_t *expiry, admit_error *err)
{
    const openssl *api = &server->api;
    SSL_CTX *context = api->SSL_CTX_new(api->TLS_server_method());
    if (!context) {
        return error_set(err, "OpenSSL could not start");
    }
    configure(api, context);
    bool usable = use_files(api, context, files, err);
    if (usable) {
        struct tm end = {0};
        api->ASN1_TIME_to_tm(api->X509_get0_notAfter(api->SSL_CTX_get0_certificate(context)), &end);
        *expiry = timegm(&end);
        pthread_mutex_lock(&server->lock);
        SSL_CTX *former = server->context;
        server->context = context;
        context = former;
        pthread_mutex_unlock(&server->lock);
    }
    api->SSL_CTX_free(context);
    return usable;
}

void tls_server_free(tls_server *server)
{
    if (server) {
        server->api.SSL_CTX_free(server->context);
        pthread_mutex_destroy(&server->lock);
        free(server);
    }
}

bool tls_session_start(tls_server *server, int socket, tls_session *session)
{
    pthread_mutex_lock(&server->lock);
    *session = (tls_session){&server->api, server->api.SSL_new(server->context)};
    pthread_mutex_unlock(&server->lock);
    if (!session->ssl || !server->api.SSL_set_fd(session->ssl, socket)) {
        return false;
    }
    server->api.SSL_set_accept_state(session->ssl);
    return true;
}

/* The thread's error queue is left empty, or it would be blamed on the next session. */
static tls_outcome outcome_of(const tls_session *session, int result)
{
    int error = result == 1 ? SSL_ERROR_NONE : session->api->SSL_get_error(session->ssl, result);
    switch (error) {
    case SSL_ERROR_NONE:
        return TLS_DONE;
    case SSL_ERROR_WANT_READ:
        return TLS_WANTS_READ;
    case SSL_ERROR_WANT_WRITE:
        return TLS_WANTS_WRITE;
    default:
        session->api->ERR_clear_error();
        return error == SSL_ERROR_SSL ? TLS_FAILED : TLS_CLOSED;
    }
}

tls_outcome tls_read(const tls_session *session, char *bytes, size_t room, size_t *count)
{
    return outcome_of(session, session->api->SSL_read_ex(session->ssl, bytes, room, count));
}

tls_outcome tls_write(const tls_session *session, str bytes)
{
    size_t count = 0;
    return outcome_of(session,
                      session->api->SSL_write_ex(session->ssl, bytes.data, bytes.len, &count));
}

bool tls_has_pending(const tls_session *session)
{
    return session->api->SSL_has_pending(session->ssl);
}

bool tls_client_is_known(const tls_session *session)
{
    return session->api->SSL_get0_peer_certificate(session->ssl);
}

void tls_say_goodbye(const tls_session *session)
{
    session->api->SSL_shutdown(session->ssl);
    session->api->ERR_clear_error();
}

void tls_session_end(const tls_session *session)
{
    if (session->ssl) {
        session->api->SSL_free(session->ssl);
    }
}
