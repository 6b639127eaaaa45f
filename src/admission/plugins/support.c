#include "admission/plugins/support.h"

#include "base/quote.h"
#include "kube/object.h"
#include "kube/syntax/names.h"

void pass_note_assumed(const admission_pass *pass, const char *kind, str name, const char *how)
{
    pass_note(pass, "%s \"%.*s\" is not in the state: assumed to exist%s", kind, STR_ARG(name),
              how);
}

str unusable_name_problem(arena *mem, str name)
{
    if (!name.len) {
        return STR("resource name may not be empty");
    }
    str_list problems = name_problems(mem, NAME_PATH_SEGMENT, name);
    return problems.count
               ? STR_CONCAT(mem, STR("invalid resource name "), str_quote(mem, name), STR(": ["),
                            str_join(mem, problems.items, problems.count, STR(" ")), STR("]"))
               : STR("");
}

value pass_default_class(const admission_pass *pass, state_type type, const char *key,
                         const char *beta_key)
{
    value chosen = value_absent();
    str chosen_time = {0};
    /* Times are in UTC, so they sort as text. Among equals the first name wins. */
    FOR_EACH_ITEM (class, state_list(pass->mem, pass->state, type, STR(""))) {
        bool is_default = value_is_text(object_annotation(*class, key), "true") ||
                          (beta_key && value_is_text(object_annotation(*class, beta_key), "true"));
        str time = value_str(value_at(*class, "metadata.creationTimestamp"));
        if (is_default && (!value_is_set(chosen) || str_compare(time, chosen_time) > 0)) {
            chosen = *class;
            chosen_time = time;
        }
    }
    return chosen;
}

value claim_storage_class(value claim)
{
    value annotated = object_annotation(claim, "volume.beta.kubernetes.io/storage-class");
    return value_is_set(annotated) ? annotated : value_at(claim, "spec.storageClassName");
}
