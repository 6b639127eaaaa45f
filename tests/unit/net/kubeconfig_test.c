#include "net/kubeconfig.h"

#include "net/credentials.h"
#include "support/scratch_file.h"
#include "support/values.h"

#include <stdlib.h>

static void set_variable(const char *name, str text)
{
    setenv(name, str_to_c(test_arena(), text), 1);
}

TEST(the_first_file_to_name_something_wins)
{
    scratch_file("ca.pem", "roots");
    str first =
        scratch_file("first", "contexts: [{name: b, context: {cluster: c, namespace: ns}}]");
    str second =
        scratch_file("second", "current-context: b\r\n"
                               "contexts: [{name: a, context: {cluster: c, user: u}},\r\n"
                               "           {name: b, context: {cluster: missing}}]\r\n"
                               "users: [{name: u, user: {exec: {command: bin/login}}}]\r\n"
                               "clusters: [{name: c, cluster: {server: 'localhost:1/under/',\r\n"
                               "            certificate-authority: ca.pem}}]\r\n");
    set_variable("KUBECONFIG", STR_CONCAT(test_arena(), first, STR("::"), first, STR(".absent:"),
                                          scratch_file("empty", "\n"), STR(":"), second));
    api_config config;
    admit_error err;
    assert_true(api_config_load(test_arena(), STR(""), STR(""), &config, &err));
    assert_str(config.server, "https://localhost:1/under");
    assert_str(config.route.ca_bundle, "roots");

    assert_true(api_config_load(test_arena(), STR(""), STR("a"), &config, &err));
    assert_true(str_equal(value_str(value_at(config.user, "exec.command")),
                          STR_CONCAT(test_arena(), scratch_folder(), STR("/bin/login"))));
}

#define CONTEXT "current-context: a\ncontexts: [{name: a, context: {cluster: c}}]\n"

TEST(a_bad_kubeconfig_is_explained_but_not_quoted)
{
    const char *const cases[][2] = {
        {"a: b\ntoken: !!int hunter2", "bad:2: not a valid kubeconfig"},
        {"{}", "no current context"},
        {CONTEXT, "has no cluster \"c\""},
        {CONTEXT "clusters: [{name: c}]", "has no server"},
        {CONTEXT "clusters: [{name: c, cluster: {server: s, certificate-authority: gone}}]",
         "/gone: No such file"},
        {CONTEXT "clusters: [{name: c, cluster: {server: s, certificate-authority-data: hunter2}}]",
         "not Base64"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        admit_error err;
        assert_false(api_config_load(test_arena(), scratch_file("bad", "%s", cases[i][0]), STR(""),
                                     &(api_config){0}, &err));
        assert_str_contains(str_from(err.message), cases[i][1]);
        assert_null(strstr(err.message, "hunter2"));
    }
}

/* The Authorization header, or the error. */
static str authorization(credential_cache *cache, credentials held)
{
    admit_error err;
    return credentials_get(cache, test_arena(), NULL, &held, &err)
               ? held.authorization
               : str_copy(test_arena(), str_from(err.message));
}

TEST(a_pod_reads_its_token_again_when_it_is_refused)
{
    set_variable("KUBERNETES_SERVICE_HOST", STR("::1"));
    set_variable("KUBERNETES_SERVICE_PORT", STR("1"));
    scratch_file("ca.crt", "roots");
    scratch_file("token", "first\n");
    api_config config;
    admit_error err;
    assert_true(api_config_in_pod(test_arena(), scratch_folder(), &config, &err));
    assert_str(config.server, "https://[::1]:1");

    credential_cache cache;
    credential_cache_init(&cache, &config);
    assert_str(authorization(&cache, (credentials){0}), "Bearer first");
    scratch_file("token", "second");
    assert_str(authorization(&cache, (credentials){0}), "Bearer first");
    assert_str(authorization(&cache, (credentials){.generation = 1}), "Bearer second");
    scratch_file("token", "third");
    assert_str(authorization(&cache, (credentials){.generation = 1}), "Bearer second");
    credential_cache_free(&cache);
}

#define SHELL(script) \
    "{exec: {command: sh, args: [-c, '" script "'], env: [{name: WHO, value: me}]}}"

TEST(a_plugin_runs_again_only_when_its_token_has_expired)
{
    const struct {
        const char *user;
        const char *expected;
        uint64_t runs;
    } cases[] = {
        {SHELL("echo \"status: {token: $WHO}\""), "Bearer me", 1},
        {SHELL("echo \"status: {token: t, expirationTimestamp: 2001-01-01T00:00:00Z}\""),
         "Bearer t", 2},
        {SHELL("echo \"$KUBERNETES_EXEC_INFO\" | grep -q ExecCredential && "
               "echo \"status: {token: told}\""),
         "Bearer told", 1},
        {SHELL("echo \"status: {token: hunter2}\"; exit 1"), "plugin \"sh\" failed", 2},
        {SHELL("echo hunter2"), "printed no ExecCredential", 2},
        {SHELL("exec yes"), "plugin \"sh\" failed", 2},
        {"{exec: {command: admit-no-such-plugin, installHint: Get it.}}", "directory. Get it.", 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        api_config config = {STR("https://localhost:1"), .user = test_yaml(cases[i].user)};
        credential_cache cache;
        credential_cache_init(&cache, &config);
        authorization(&cache, (credentials){0});
        str found = authorization(&cache, (credentials){0});
        assert_str_contains(found, cases[i].expected);
        assert_false(str_contains(found, STR("hunter2")));
        assert_int_equal(cache.current.generation, cases[i].runs);
        credential_cache_free(&cache);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_file_to_name_something_wins),
        cmocka_unit_test(a_bad_kubeconfig_is_explained_but_not_quoted),
        cmocka_unit_test(a_pod_reads_its_token_again_when_it_is_refused),
        cmocka_unit_test(a_plugin_runs_again_only_when_its_token_has_expired),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
