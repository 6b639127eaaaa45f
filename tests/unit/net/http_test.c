#include "net/http.h"

#include "support/scripted_server.h"

static http_client *new_client(void)
{
    admit_error err;
    http_client *client = http_client_new(&err);
    assert_non_null(client);
    return client;
}

/* The request goes to the server, unless it has a URL of its own. */
static http_response call_once(scripted_server *server, http_request request)
{
    http_client *client = new_client();
    request.method = "POST";
    request.url = request.url.len ? request.url : server->url;
    http_response response = http_call(client, test_arena(), &request);
    http_client_free(client);
    scripted_stop(server);
    return response;
}

TEST(calls_share_a_connection)
{
    scripted_server server = {
        .script = {{"200 OK\r\nX-A: 1\r\nx-a:  2 ", "one"}, {"404 No", "two"}}};
    scripted_start(&server);
    http_client *client = new_client();
    http_request request = {"PUT", server.url, .body = STR("sent")};
    http_response first = http_call(client, test_arena(), &request);
    http_response second = http_call(client, test_arena(), &request);
    http_client_free(client);
    scripted_stop(&server);

    assert_str(first.body, "one");
    str_list values = http_header_values(test_arena(), &first, "X-A");
    assert_str(str_join(test_arena(), values.items, values.count, STR(",")), "1,2");
    assert_int_equal(second.status, 404);
    assert_str(second.body, "two");
    assert_str_contains(str_from(server.requests[1]), "PUT / HTTP/1.1");
    assert_str_contains(str_from(server.requests[1]), "\r\n\r\nsent");
    assert_int_equal(server.connections, 1);
}

static bool cancel_on_answer(void *flag, str bytes)
{
    (void)bytes;
    *(atomic_bool *)flag = true;
    return true;
}

TEST(each_way_of_failing_has_its_outcome)
{
    atomic_bool cancel = false;
    str injected = STR("A: b\r\nC: d");
    const struct {
        scripted_answer answer;
        http_request request;
        http_outcome outcome;
    } cases[] = {
        {{"200 OK", "12345"}, {.max_body = 5}, HTTP_ANSWERED},
        {{"302 Found\r\nLocation: /elsewhere", ""}, {0}, HTTP_ANSWERED},
        {{"200 OK", "123456"}, {.max_body = 5}, HTTP_TOO_LARGE},
        {{"200 OK", NULL}, {.timeout_ms = 150}, HTTP_TIMED_OUT},
        {{"200 OK", NULL},
         {.cancel = &cancel, .receive = cancel_on_answer, .context = &cancel},
         HTTP_CANCELLED},
        {{0}, {.headers = {&injected, 1, 1}}, HTTP_FAILED},
        {{0}, {.url = STR("file:///no/such/file")}, HTTP_FAILED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scripted_server server = {.script = {cases[i].answer}};
        scripted_start(&server);
        http_response response = call_once(&server, cases[i].request);
        assert_int_equal(response.outcome, cases[i].outcome);
        assert_int_equal(response.failure.len > 0, cases[i].outcome != HTTP_ANSWERED);
    }
}

TEST(a_route_decides_where_the_call_goes)
{
    scripted_server server = {.script = {{"200 OK", ""}}};
    scripted_start(&server);
    call_once(&server, (http_request){.url = STR("http://localhost:1/a"),
                                      .route.connect_to = str_skip(server.url, strlen("http://"))});
    assert_str_contains(str_from(server.requests[0]), "POST /a HTTP/1.1\r\nHost: localhost:1");

    scripted_server proxy = {.script = {{"200 OK", ""}}};
    scripted_start(&proxy);
    call_once(&proxy, (http_request){.url = STR("http://localhost:1/a"), .route.proxy = proxy.url});
    assert_str_contains(str_from(proxy.requests[0]), "POST http://localhost:1/a HTTP/1.1");
}

TEST(the_password_of_a_proxy_is_not_shown)
{
    scripted_server server = {0};
    scripted_start(&server);
    http_response response =
        call_once(&server, (http_request){.route.proxy = STR("odd://me:hunter2@127.0.0.1:1")});
    assert_true(response.failure.len && !str_contains(response.failure, STR("hunter2")));
}

TEST(a_slow_call_does_not_hold_up_another)
{
    scripted_server slow = {.script = {{"200 OK", NULL}}};
    scripted_server quick = {.script = {{"200 OK", "done"}}};
    scripted_start(&slow);
    scripted_start(&quick);
    atomic_bool quick_answered = false;
    http_request requests[] = {
        {"GET", slow.url, .timeout_ms = 5000, .cancel = &quick_answered},
        {"GET", quick.url, .receive = cancel_on_answer, .context = &quick_answered},
    };
    http_response responses[2];
    http_client *client = new_client();
    http_call_all(client, test_arena(), requests, responses, 2);
    http_client_free(client);
    scripted_stop(&slow);
    scripted_stop(&quick);
    assert_int_equal(responses[0].outcome, HTTP_CANCELLED);
    assert_int_equal(responses[1].outcome, HTTP_ANSWERED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calls_share_a_connection),
        cmocka_unit_test(each_way_of_failing_has_its_outcome),
        cmocka_unit_test(a_route_decides_where_the_call_goes),
        cmocka_unit_test(the_password_of_a_proxy_is_not_shown),
        cmocka_unit_test(a_slow_call_does_not_hold_up_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
