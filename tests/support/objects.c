#include "support/objects.h"

#include "kube/decode/decode.h"

const kube_kind *test_kind_of(kube_release release, value object)
{
    const kube_kind *kind = kube_builtin_kind(release, value_field_str(object, "apiVersion"),
                                              value_field_str(object, "kind"));
    assert_non_null(kind);
    return kind;
}

value test_decoded(kube_release release, const char *yaml)
{
    value given = test_yaml(yaml);
    field_errors errors = {.mem = test_arena()};
    value decoded =
        kube_decode(release, test_kind_of(release, given), given, DECODE_STRICT, &errors);
    assert_str(field_errors_text(&errors), "");
    return decoded;
}
