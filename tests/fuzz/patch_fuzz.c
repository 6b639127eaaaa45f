/* An object and a patch, a line of YAML each, through every form of patch. */
#include "fuzz/fuzz.h"

#include "kube/decode/decode.h"
#include "kube/patch/apply.h"
#include "kube/patch/merge.h"
#include "value/patch.h"
#include "value/yaml.h"

void fuzz_one(arena *mem, str input)
{
    admit_error err;
    value object = yaml_parse(mem, fuzz_line(&input), &err);
    value patch = yaml_parse(mem, input, &err);
    if (object.kind != VALUE_MAP || !value_is_set(patch)) {
        return;
    }
    merge_patch_apply(mem, object, patch);
    if (patch.kind != VALUE_MAP) {
        json_patch_apply(mem, object, patch);
        return;
    }
    patch_result changed = json_patch_apply(mem, object, json_patch_diff(mem, object, patch));
    REQUIRE(mem, changed.outcome == PATCH_APPLIED && value_equal(changed.document, patch));

    const kube_kind *pod = kube_builtin_kind(KUBE_NEWEST, STR("v1"), STR("Pod"));
    value decoded =
        kube_decode(KUBE_NEWEST, pod, object, DECODE_LENIENT, &(field_errors){.mem = mem});
    str problem;
    merge_apply_configuration(mem, KUBE_NEWEST, pod, decoded, false, patch, &problem);
    kubectl_apply(mem, KUBE_NEWEST, pod, decoded, object, patch);
}
