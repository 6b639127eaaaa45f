#include "base/url.h"
#include "support/test.h"

TEST(takes_a_url_apart)
{
    url parts;
    str problem;
    assert_true(url_parse(test_arena(), STR("HTTPS://me:pw@[::1]:8443/a b%2Fc?x=1#top%21"), &parts,
                          &problem));
    assert_str(parts.scheme, "https");
    assert_str(parts.user, "me:pw");
    assert_str(url_hostname(&parts), "::1");
    assert_str(url_port(&parts), "8443");
    assert_str(parts.path, "/a b/c");
    assert_str(parts.query, "x=1");
    assert_str(parts.fragment, "top!");
    assert_str(url_text(test_arena(), &parts), "https://me:pw@[::1]:8443/a%20b/c?x=1#top%21");
}

TEST(a_request_needs_a_scheme_or_a_slash)
{
    static const char *const cases[][2] = {
        {"", "parse \"\": empty url"},
        {"a/b", "invalid URI for request"},
        {":a", "missing protocol scheme"},
        {"/a\n", "invalid control character"},
        {"/%zz", "invalid URL escape \"%zz\""},
        {"http://a b", "invalid character \" \" in host name"},
        {"http://a:b", "invalid port \":b\" after host"},
        {"http://[1.2.3.4]", "invalid IP-literal"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        url parts;
        str problem;
        assert_false(url_parse_request(test_arena(), str_from(cases[i][0]), &parts, &problem));
        assert_str_contains(problem, cases[i][1]);
    }
}

TEST(a_query_skips_bad_pairs)
{
    str query = STR("a=%zz&&b=1;2&c+d=%41");
    str key;
    str item;
    assert_true(url_query_next(test_arena(), &query, &key, &item));
    assert_str(key, "c d");
    assert_str(item, "A");
    assert_false(url_query_next(test_arena(), &query, &key, &item));
}

TEST(escaped_text_stays_one_value)
{
    buffer out = buffer_make(test_arena());
    buffer_add_url_escaped(&out, STR("a/b&c=d+é~"));
    assert_str(buffer_str(&out), "a%2Fb%26c%3Dd%2B%C3%A9~");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_a_url_apart),
        cmocka_unit_test(a_request_needs_a_scheme_or_a_slash),
        cmocka_unit_test(a_query_skips_bad_pairs),
        cmocka_unit_test(escaped_text_stays_one_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
