#include "net/api.h"

#include "net/discovery.h"
#include "net/list.h"
#include "net/watch.h"
#include "support/scripted_server.h"
#include "support/values.h"

#include "base/buffer.h"
#include "kube/object.h"

#define assert_asked(server, step, part) \
    assert_str_contains(str_from((server).requests[step]), part)

static const api_target pods = {.version = STR_INIT("v1"), .resource = STR_INIT("pods")};

static api_reply call_once(scripted_server *server, api_request request)
{
    api_client *client = scripted_api(server);
    api_reply reply = api_call(client, test_arena(), &request);
    api_close(client);
    scripted_stop(server);
    return reply;
}

TEST(a_request_has_its_path_body_and_user)
{
    scripted_server server = {
        .script = {{"201 Created\r\nWarning: 299 - \"say \\\"no\\\"\"", "{\"a\": 1}"}}};
    kube_user user = {STR("ann"), .groups = test_yaml("[dev]"), .extra = test_yaml("{a/b: [c]}")};
    api_reply reply = call_once(&server, (api_request){API_APPLY,
                                                       {STR("apps"), STR("v1"), STR("deployments"),
                                                        STR("shop"), STR("a?b"), STR("scale")},
                                                       .query = STR("dryRun=All"),
                                                       .body = test_yaml("{b: 2}"),
                                                       .as = &user});
    assert_value(reply.body, "{a: 1}");
    assert_int_equal(reply.warnings.count, 1);
    assert_str(reply.warnings.items[0], "say \"no\"");
    assert_asked(server, 0,
                 "PATCH /apis/apps/v1/namespaces/shop/deployments/a%3Fb/scale"
                 "?dryRun=All ");
    assert_asked(server, 0,
                 "Content-Type: application/apply-patch+yaml\r\nImpersonate-User: ann\r\n"
                 "Impersonate-Group: dev\r\nImpersonate-Extra-a%2Fb: c\r\n");
    assert_asked(server, 0, "\r\n\r\n{\"b\":2}");
    assert_null(strstr(server.requests[0], "only-for-https"));
}

TEST(a_name_cannot_lead_to_another_path)
{
    const str names[] = {STR(".."), STR("a/log")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        scripted_server server = {0};
        api_request request = {.target = pods};
        request.target.name = names[i];
        assert_int_equal(call_once(&server, request).code, API_NOT_FOUND);
    }
}

TEST(retries_end_in_the_last_answer)
{
    const scripted_answer busy = {"429 Busy\r\nRetry-After: 0", "{}"};
    const scripted_answer unknown = {"401 Who", "{\"message\": \"Unauthorized\"}"};
    const struct {
        scripted_answer script[3];
        int code;
        const char *failure;
    } cases[] = {
        {{busy, unknown, {"200 OK", "{}"}}, 200, ""},
        {{unknown, unknown}, 401, "Unauthorized"},
        {{{"429 Busy\r\nRetry-After: 600", ""}}, 429, "the server answered with HTTP 429"},
        {{{"200 OK", "<html>"}}, 200, "the server's answer is not a JSON object"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scripted_server server = {0};
        memcpy(server.script, cases[i].script, sizeof cases[i].script);
        api_reply reply = call_once(&server, (api_request){.target = pods});
        assert_int_equal(reply.code, cases[i].code);
        assert_str(reply.failure, cases[i].failure);
    }
}

#define PAGE(metadata, name)                                                   \
    "{\"kind\": \"PodList\", \"apiVersion\": \"v1\", \"metadata\": {" metadata \
    "}, \"items\": [{\"metadata\": {\"name\": \"" name "\"}}]}"

TEST(a_list_outlives_its_token_and_owns_up_to_a_missing_page)
{
    scripted_server server = {.script = {
                                  {"200 OK", PAGE("\"continue\": \"a=\"", "one")},
                                  {"410 Gone", "{\"metadata\": {\"continue\": \"newer\"}}"},
                                  {"200 OK", PAGE("\"continue\": \"b\"", "two")},
                                  {"410 Gone", "{\"message\": \"too old\"}"},
                              }};
    api_pager pager = {scripted_api(&server), {.target = pods}, .mem = test_arena()};
    assert_value(api_next_page(&pager, test_arena()),
                 "[{apiVersion: v1, kind: Pod, metadata: {name: one}}]");
    assert_str(object_name(value_item(api_next_page(&pager, test_arena()), 0)), "two");
    assert_false(value_is_set(api_next_page(&pager, test_arena())));
    assert_str(pager.failure, "too old");
    api_close(pager.client);
    scripted_stop(&server);
    assert_asked(server, 1, "/api/v1/pods?limit=500&continue=a%3D ");
    assert_asked(server, 2, "continue=newer ");
}

typedef struct watch_log {
    buffer text;
    atomic_bool stop;
} watch_log;

static void log_event(void *context, const watch_event *event)
{
    static const char *const signs[] = {
        [WATCH_LIST_STARTED] = "[", [WATCH_LIST_ENDED] = "]", [WATCH_PUT] = "+",
        [WATCH_DELETED] = "-",      [WATCH_CONNECTED] = "~",  [WATCH_FAILED] = "!"};
    watch_log *log = context;
    buffer_add_c(&log->text, signs[event->type]);
    buffer_add(&log->text, object_name(event->object));
    log->stop = str_has_suffix(buffer_str(&log->text), STR("+c]~"));
}

#define EVENT(type, object) "{\"type\": \"" type "\", \"object\": {" object "}}\n"
#define NAMED(name) "\"metadata\": {\"name\": \"" name "\", \"resourceVersion\": \"8\"}"

TEST(a_watch_resumes_from_a_bookmark_and_lists_again_when_it_must)
{
    scripted_server server = {
        .script = {
            {"403 No", "{}"},
            {"200 OK", PAGE("\"resourceVersion\": \"7\"", "a")},
            {"200 OK", EVENT("ADDED", NAMED("b")) EVENT("DELETED", NAMED("a"))
                           EVENT("BOOKMARK", "\"metadata\": {\"resourceVersion\": \"9\"}")},
            {"200 OK", EVENT("ERROR", "\"code\": 410")},
            {"200 OK", PAGE("\"resourceVersion\": \"20\"", "c")},
            {"200 OK", NULL},
        }};
    api_client *client = scripted_api(&server);
    watch_log log = {.text = buffer_make(test_arena())};
    api_watch(client, pods, log_event, &log, &log.stop);
    api_close(client);
    scripted_stop(&server);
    assert_str(buffer_str(&log.text), "[![+a]~+b-a~[+c]~");
    assert_asked(server, 2, "resourceVersion=7 ");
    assert_asked(server, 3, "resourceVersion=9 ");
    assert_asked(server, 5, "resourceVersion=20 ");
}

TEST(discovery_names_the_groups_that_are_down)
{
    scripted_server server = {
        .script = {
            {"200 OK", "{\"minor\": \"33+\"}"},
            {"200 OK", "{\"kind\": \"APIGroupDiscoveryList\", \"items\": [{\"versions\": [{"
                       "\"version\": \"v1\", \"resources\": [{\"resource\": \"pods\", \"scope\": "
                       "\"Namespaced\", \"responseKind\": {\"kind\": \"Pod\"}}]}]}]}"},
            {"200 OK",
             "{\"kind\": \"APIGroupDiscoveryList\", \"items\": [{\"metadata\": {\"name\":"
             "\"m.io\"}, \"versions\": [{\"version\": \"v2\", \"freshness\": \"Stale\"}]}]}"},
        }};
    api_client *client = scripted_api(&server);
    admit_error err;
    kube_release release = 0;
    api_catalog catalog;
    assert_true(api_server_release(client, test_arena(), &release, &err));
    assert_true(api_discover(client, test_arena(), &catalog, &err));
    api_close(client);
    scripted_stop(&server);
    assert_int_equal(release, 33);
    assert_int_equal(catalog.resources.count, 1);
    assert_true(kube_kind_is(&catalog.resources.items[0].kind, "", "Pod"));
    assert_true(catalog.resources.items[0].kind.namespaced);
    assert_int_equal(catalog.unavailable.count, 1);
    assert_str(catalog.unavailable.items[0], "m.io/v2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_has_its_path_body_and_user),
        cmocka_unit_test(a_name_cannot_lead_to_another_path),
        cmocka_unit_test(retries_end_in_the_last_answer),
        cmocka_unit_test(a_list_outlives_its_token_and_owns_up_to_a_missing_page),
        cmocka_unit_test(a_watch_resumes_from_a_bookmark_and_lists_again_when_it_must),
        cmocka_unit_test(discovery_names_the_groups_that_are_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
