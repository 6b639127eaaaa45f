#include "admission/plugins/pod_standards.h"
#include "base/buffer.h"
#include "support/values.h"

#define WITH(context) "spec: {containers: [{name: a, securityContext: {" context "}}]}"
#define HARDENED                                                                            \
    "allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: " \
    "Localhost}"
#define USER_NAMESPACE(context) \
    "spec: {hostUsers: false, containers: [{name: a, securityContext: {" context "}}]}"
#define SYSCTL(name) "spec: {securityContext: {sysctls: [{name: " name "}]}}"

static str check(pod_level level, kube_release version, const char *pod, bool details)
{
    pod_violations found = pod_standards_check(test_arena(), level, version, test_yaml(pod));
    buffer out = buffer_make(test_arena());
    for (size_t i = 0; i < found.count; i++) {
        buffer_add_c(&out, i ? " | " : "");
        buffer_add(&out, details ? found.items[i].detail : found.items[i].reason);
    }
    return buffer_str(&out);
}

TEST(rules_come_and_go_with_the_version)
{
    static const struct {
        pod_level level;
        kube_release version;
        const char *pod;
        const char *reasons;
    } cases[] = {
        {POD_PRIVILEGED, 34, WITH("privileged: true"), ""},
        {POD_BASELINE, 0, WITH("privileged: true"), "privileged"},
        {POD_RESTRICTED, 7, WITH(""), "runAsNonRoot != true"},
        {POD_RESTRICTED, 19, WITH("runAsNonRoot: true"),
         "allowPrivilegeEscalation != false | seccompProfile"},
        {POD_RESTRICTED, 37, WITH(HARDENED ", runAsNonRoot: true"), ""},
        {POD_RESTRICTED, 25, "spec: {os: {name: windows}, containers: [{name: a}]}",
         "runAsNonRoot != true"},
        {POD_BASELINE, 30, WITH("seLinuxOptions: {type: container_engine_t}"), "seLinuxOptions"},
        {POD_BASELINE, 31, WITH("seLinuxOptions: {type: container_engine_t}"), ""},
        {POD_BASELINE, 34, USER_NAMESPACE("procMount: Unmasked"), "procMount"},
        {POD_BASELINE, 35, USER_NAMESPACE("procMount: Unmasked"), ""},
        {POD_RESTRICTED, 34, USER_NAMESPACE(HARDENED ", runAsUser: 0"),
         "runAsNonRoot != true | runAsUser=0"},
        {POD_RESTRICTED, 35, USER_NAMESPACE(HARDENED ", runAsUser: 0, procMount: Unmasked"),
         "procMount"},
        {POD_BASELINE, 36, SYSCTL("net.ipv4.tcp_notsent_lowat"), "forbidden sysctls"},
        {POD_BASELINE, 37, SYSCTL("net.ipv4.tcp_notsent_lowat"), ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(check(cases[i].level, cases[i].version, cases[i].pod, false), cases[i].reasons);
    }
}

TEST(details_name_every_offender)
{
    assert_str(check(POD_BASELINE, 34,
                     "spec: {containers: [{name: a, ports: [{hostPort: 80}]}],"
                     " initContainers: [{name: b, ports: [{hostPort: 443}, {hostPort: 80}]}]}",
                     true),
               "containers \"b\", \"a\" use hostPorts 443, 80");
    assert_str(check(POD_BASELINE, 34,
                     "spec: {securityContext: {seLinuxOptions: {role: r}},"
                     " containers: [{name: a, securityContext: {seLinuxOptions: {type: t}}}]}",
                     true),
               "pod and container \"a\" set forbidden securityContext.seLinuxOptions: type \"t\"; "
               "role may not be set");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_come_and_go_with_the_version),
        cmocka_unit_test(details_name_every_offender),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
