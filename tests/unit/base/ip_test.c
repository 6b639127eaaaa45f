#include "base/ip.h"
#include "support/test.h"

static ip_address address_of(const char *text)
{
    ip_address address;
    assert_true(ip_parse(NULL, str_from(text), &address, NULL));
    return address;
}

TEST(writes_the_canonical_form)
{
    static const char *const cases[][2] = {
        {"10.0.0.1", "10.0.0.1"},
        {"0:0::0", "::"},
        {"ABCD::0001", "abcd::1"},
        {"1:0:0:2:0:0:0:3", "1:0:0:2::3"},
        {"1:0:0:2:3:0:0:4", "1::2:3:0:0:4"},
        {"1:2:3:4:5:6:7::", "1:2:3:4:5:6:7:0"},
        {"::ffff:102:304", "::ffff:1.2.3.4"},
        {"fe80::1%eth0", "fe80::1%eth0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(ip_text(test_arena(), address_of(cases[i][0])), cases[i][1]);
    }
}

TEST(says_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"", "ParseAddr(\"\"): unable to parse IP"},
        {"1.2.3", "IPv4 address too short"},
        {"1.02.3.4", "octet with leading zero"},
        {"1.2.3.x", "unexpected character (at \"x\")"},
        {"1::2::3", "multiple :: in address (at \":3\")"},
        {"1:2:3:4::5:6:7:8", "must expand to at least one field"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ip_address address;
        str problem;
        assert_false(ip_parse(test_arena(), str_from(cases[i][0]), &address, &problem));
        assert_str_contains(problem, cases[i][1]);
    }
}

TEST(the_lenient_form_takes_leading_zeros_but_no_zone)
{
    ip_prefix prefix;
    assert_true(ip_prefix_parse_lenient(STR("010.001.0.0/016"), &prefix));
    assert_str(ip_prefix_text(test_arena(), prefix), "10.1.0.0/16");
    assert_false(ip_prefix_parse(NULL, STR("10.1.0.0/016"), &prefix, NULL));
    assert_false(ip_prefix_parse_lenient(STR("10.1.0.0/33"), &prefix));
    assert_false(ip_parse_lenient(STR("fe80::1%eth0"), &prefix.address));
}

TEST(a_range_holds_addresses_of_its_family)
{
    ip_prefix prefix = {address_of("10.255.3.4"), 11};
    assert_str(ip_prefix_text(test_arena(), ip_prefix_masked(prefix)), "10.224.0.0/11");
    assert_true(ip_prefix_contains(prefix, address_of("10.224.0.0")));
    assert_false(ip_prefix_contains(prefix, address_of("10.223.255.255")));
    assert_false(ip_prefix_contains((ip_prefix){address_of("::"), 0}, address_of("1.2.3.4")));
}

TEST(text_reads_back_as_the_same_address)
{
    uint64_t seed = 2;
    for (int round = 0; round < 2000; round++) {
        ip_address address = {.bits = 128};
        for (size_t i = 0; i < sizeof address.bytes; i++) {
            address.bytes[i] = (uint8_t)(test_random(&seed, 4) ? 0 : test_random(&seed, 256));
        }
        assert_true(
            ip_equal(address, address_of(str_to_c(test_arena(), ip_text(test_arena(), address)))));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_the_canonical_form),
        cmocka_unit_test(says_what_is_wrong),
        cmocka_unit_test(the_lenient_form_takes_leading_zeros_but_no_zone),
        cmocka_unit_test(a_range_holds_addresses_of_its_family),
        cmocka_unit_test(text_reads_back_as_the_same_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
