#include "cli/judging/stored_reviews.h"

#include "admission/match/reach.h"
#include "admission/object.h"
#include "base/limits.h"
#include "kube/object.h"
#include "value/edit.h"
#include "value/json.h"

static value review_of(const stored_reviews *reviews, arena *mem, value object,
                       admission_operation operation)
{
    const kube_kind *kind = reviews->kind;
    value type = VALUE_OBJECT(mem, {"group", value_string(kind->group)},
                              {"version", value_string(kind->version)});
    kube_user user = user_authenticated(mem, reviews->options->user);
    value request = VALUE_OBJECT(
        mem, {"kind", value_with_field(mem, type, "kind", value_string(kind->kind))},
        {"resource", value_with_field(mem, type, "resource", value_string(kind->resource))},
        {"namespace",
         object_metadata(object, kube_kind_is(kind, "", "Namespace") ? "name" : "namespace")},
        {"name", object_metadata(object, "name")},
        {"operation", value_text(operation_name(operation))},
        {"userInfo",
         VALUE_OBJECT(mem, {"username", value_string(user.name)},
                      {"uid", value_string_or_absent(user.uid)}, {"groups", user.groups})},
        {"options", kubectl_options(mem, operation)},
        {"object", operation == OPERATION_DELETE ? value_absent() : object},
        {"oldObject", operation == OPERATION_CREATE ? value_absent() : object});
    return VALUE_OBJECT(mem, {"apiVersion", value_text("admission.k8s.io/v1")},
                        {"kind", value_text("AdmissionReview")}, {"request", request});
}

/* An object gets one line, so an UPDATE takes the place of its CREATE only to show a refusal. */
static bool update_is_refused(const stored_reviews *reviews, const admission_engine *engine,
                              value object)
{
    if (!engine) {
        return false;
    }
    arena mem = arena_make(LIMIT_REQUEST_MEMORY);
    const kube_state *state = engine_state(engine);
    admission_request request;
    admission_decision decision;
    admit_error err;
    value review = review_of(reviews, &mem, object, OPERATION_UPDATE);
    bool allowed = request_from_review(&mem, state, review, &request, &err) &&
                   engine_decide(engine, &mem, state, &request, 0, &decision, &err) &&
                   decision.allowed;
    arena_free(&mem);
    return !allowed;
}

static document describe_object(const stored_reviews *reviews, arena *mem, value object)
{
    object = live_decode(reviews->cluster, mem, object);
    bool as_update =
        reviews->also_update && (update_is_refused(reviews, reviews->engines[0], object) ||
                                 update_is_refused(reviews, reviews->engines[1], object));
    value review =
        review_of(reviews, mem, object, as_update ? OPERATION_UPDATE : reviews->operation);
    return (document){mem, STR("cluster"), .text = json_text(mem, review), .is_json = true};
}

/* False if no policy can match the resource, or it has been listed in a better version. */
static bool start_listing(stored_reviews *reviews, const api_resource *served)
{
    const kube_kind *kind = &served->kind;
    const manifest_options *options = reviews->options;
    if (!served->stored || (options->namespace_name.len && !kind->namespaced)) {
        return false;
    }
    admission_operation first = options->operation_given ? options->operation : OPERATION_CREATE;
    admission_operation second = options->operation_given ? first : OPERATION_UPDATE;
    policy_reach reach = {0};
    for (size_t i = 0; i < COUNT_OF(reviews->engines) && reviews->engines[i]; i++) {
        policy_reach own = engine_reach(reviews->engines[i], kind, first, second);
        reach = (policy_reach){reach.asked || own.asked, reach.other_only || own.other_only};
    }
    if (!(reach.asked || reach.other_only) ||
        !table_add_key(&reviews->mem, &reviews->resources_done,
                       name_in_group(&reviews->mem, kind->resource, kind->group))) {
        return false;
    }
    reviews->operation = reach.asked ? first : second;
    reviews->also_update = reach.asked && reach.other_only;
    reviews->pager = (api_pager){live_client(reviews->cluster),
                                 {.target = api_target_of(kind, options->namespace_name, STR(""))},
                                 .mem = &reviews->mem};
    return true;
}

/* Why the scan is incomplete if a group's kinds are unknown; empty if no policy names the group. */
static str unavailable_failure(const stored_reviews *reviews, arena *mem, str api_version)
{
    str group = split_api_version(api_version).group;
    return engine_names_group(reviews->engines[0], group) ||
                   (reviews->engines[1] && engine_names_group(reviews->engines[1], group))
               ? STR_CONCAT(mem, STR("cannot read the kinds of "), api_version,
                            STR(": its API server is unavailable"))
               : STR("");
}

/* Zeroed at the end. */
static document advance(stored_reviews *reviews, arena *mem)
{
    const api_catalog *catalog = live_catalog(reviews->cluster);
    str failure = {0};
    while (!failure.len) {
        if (reviews->kind && reviews->next_item < value_count(reviews->page)) {
            return describe_object(reviews, mem, value_item(reviews->page, reviews->next_item++));
        }
        if (reviews->kind) {
            arena_reset(&reviews->page_memory);
            reviews->page = api_next_page(&reviews->pager, &reviews->page_memory);
            reviews->next_item = 0;
            reviews->kind = value_is_set(reviews->page) ? reviews->kind : NULL;
            if (reviews->pager.failure.len) {
                failure =
                    live_read_failure(mem, reviews->pager.request.target, reviews->pager.failure);
            }
        } else if (reviews->next_resource < catalog->resources.count) {
            const api_resource *served = &catalog->resources.items[reviews->next_resource++];
            reviews->kind = start_listing(reviews, served) ? &served->kind : NULL;
        } else if (reviews->next_unavailable < catalog->unavailable.count) {
            failure = unavailable_failure(reviews, mem,
                                          catalog->unavailable.items[reviews->next_unavailable++]);
        } else {
            return (document){0};
        }
    }
    return (document){mem, STR("cluster"), .failure = failure};
}

static document *next_review(void *reviews, arena *mem)
{
    document *doc = ARENA_NEW(mem, document);
    if (doc) {
        *doc = advance(reviews, mem);
    }
    return doc && doc->mem ? doc : NULL;
}

document_source stored_reviews_source(stored_reviews *reviews)
{
    return (document_source){next_review, reviews};
}

void stored_reviews_free(stored_reviews *reviews)
{
    arena_free(&reviews->mem);
    arena_free(&reviews->page_memory);
}
