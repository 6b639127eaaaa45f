#include "controller/capture.h"

#include "base/utf8.h"
#include "kube/object.h"
#include "value/json.h"
#include "value/patch.h"
#include "value/yaml.h"

enum { LONGEST_FIELD_MANAGER = 128 };

/* What says which object is written. A template may repeat the first four, and set none of the
 * rest. */
static const char *const identity_fields[] = {
    "apiVersion",
    "kind",
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "metadata.resourceVersion",
    "metadata.generateName",
    "metadata.managedFields",
    "metadata.deletionTimestamp",
};

typedef struct capture_job {
    arena *mem;
    const change_window *window;
    const capture_source *source;
    action_journal *journal;
    value window_data; /* `.window` */
    table objects;     /* the distinct ones so far */
    size_t bytes;      /* of the entries so far */
} capture_job;

bool capture_enters(const change_window *window, str own_namespace, value namespace_object)
{
    if (namespace_is_exempt(object_name(namespace_object), own_namespace) ||
        value_is_set(object_metadata(namespace_object, "deletionTimestamp"))) {
        return false;
    }
    for (size_t i = 0; i < window->namespaces.count; i++) {
        if (selector_matches(&window->namespaces.items[i], object_labels(namespace_object))) {
            return true;
        }
    }
    return false;
}

bool capture_selects(const window_target *target, value object)
{
    return !value_is_set(object_metadata(object, "deletionTimestamp")) &&
           selector_matches(&target->selector, object_labels(object));
}

value patch_document(arena *mem, const action_entry *entry, const action_patch *patch)
{
    bool scales = str_is(patch->subresource, "scale");
    value identity = VALUE_OBJECT(
        mem, {"apiVersion", value_string(scales ? STR("autoscaling/v1") : entry->api_version)},
        {"kind", value_string(scales ? STR("Scale") : entry->kind)},
        {"metadata", VALUE_OBJECT(mem, {"name", value_string(entry->name)},
                                  {"namespace", value_string(entry->namespace)})});
    return merge_patch_apply(mem, patch->body, identity);
}

static str too_large(arena *mem)
{
    return str_format(mem, "the captured values and patches pass %d KiB", MAX_JOURNAL_BYTES >> 10);
}

static str capture_values(const capture_job *job, value captures, value object, action_entry *entry)
{
    arena *mem = job->mem;
    value read = VALUE_OBJECT(mem, {"", object}); /* by subresource, so that each is read once */
    map_builder captured = {0};
    FOR_EACH_MEMBER (capture, captures) {
        str subresource = value_field_str(capture->value, "subresource");
        value source = value_get(read, subresource);
        if (!value_is_set(source)) {
            str failure =
                job->source->read(job->source->context, entry, object, subresource, &source);
            if (failure.len) {
                return failure;
            }
            /* A Scale leaves out a zero. */
            if (str_is(subresource, "scale") && !value_is_set(value_at(source, "spec.replicas"))) {
                source = value_with_at(mem, source, "spec.replicas", value_int(0));
            }
            read = value_with(mem, read, subresource, source);
        }
        str pointer = value_field_str(capture->value, "path");
        value found = json_pointer_get(mem, source, pointer);
        if (found.kind == VALUE_ABSENT) {
            return STR_CONCAT(mem, STR("there is no "), pointer, STR(" to capture"));
        }
        map_add(mem, &captured, value_str(capture->key), found);
    }
    entry->captured = map_finish(&captured);
    return STR("");
}

static str strip_identity(arena *mem, const action_entry *entry, action_patch *patch)
{
    value metadata = value_field(patch->body, "metadata");
    if (patch->body.kind != VALUE_MAP || (value_is_set(metadata) && metadata.kind != VALUE_MAP)) {
        return STR("the template must give an object, with an object as any metadata");
    }
    value sent = patch_document(
        mem, entry, &(action_patch){value_empty_map(), .subresource = patch->subresource});
    for (size_t i = 0; i < COUNT_OF(identity_fields); i++) {
        value given = value_at(patch->body, identity_fields[i]);
        if (given.kind != VALUE_ABSENT && !value_equal(given, value_at(sent, identity_fields[i]))) {
            return str_format(mem, "the template may not change %s", identity_fields[i]);
        }
        patch->body = value_with_at(mem, patch->body, identity_fields[i], value_absent());
    }
    if (!value_count(value_field(patch->body, "metadata"))) {
        patch->body = value_without(mem, patch->body, "metadata");
    }
    return STR("");
}

static str render_patch(arena *mem, value step, value data, const action_entry *entry,
                        action_patch *patch)
{
    value apply = value_field(step, "apply");
    if (!value_is_set(apply)) {
        return STR("");
    }
    admit_error err;
    buffer text = buffer_make(mem);
    const text_template *compiled = template_compile(mem, value_field_str(apply, "template"), &err);
    template_outcome outcome = compiled
                                   ? template_render(compiled, data, MAX_JOURNAL_BYTES, &text, &err)
                                   : TEMPLATE_FAILED;
    if (outcome != TEMPLATE_RENDERED) {
        return outcome == TEMPLATE_FAILED ? str_copy(mem, str_from(err.message)) : too_large(mem);
    }
    *patch = (action_patch){yaml_parse(mem, buffer_str(&text), &err),
                            value_field_str(apply, "subresource"),
                            value_is_true(value_field(apply, "force"))};
    if (patch->body.kind == VALUE_ABSENT) {
        /* The parser's own words may quote the text. */
        return str_format(mem, "line %u of what the template gives is not valid YAML%s%s", err.line,
                          entry_is_secret(entry) ? "" : ": ",
                          entry_is_secret(entry) ? "" : err.message);
    }
    return strip_identity(mem, entry, patch);
}

static str fill_entry(capture_job *job, value action, value object, action_entry *entry)
{
    arena *mem = job->mem;
    str failure = capture_values(job, value_field(action, "capture"), object, entry);
    if (failure.len) {
        return failure;
    }
    value data = VALUE_OBJECT(mem, {"target", object}, {"captured", entry->captured},
                              {"window", job->window_data});
    failure = render_patch(mem, value_field(action, "onStart"), data, entry, &entry->start);
    if (failure.len) {
        return STR_CONCAT(mem, STR("onStart: "), failure);
    }
    failure = render_patch(mem, value_field(action, "onEnd"), data, entry, &entry->end);
    if (failure.len) {
        return STR_CONCAT(mem, STR("onEnd: "), failure);
    }
    job->bytes += json_text(mem, entry_as_value(mem, entry)).len;
    return job->bytes > MAX_JOURNAL_BYTES ? too_large(mem) : STR("");
}

/* `taken` holds the objects that the action already has through another target. */
static str capture_target(capture_job *job, value action, const window_target *target, table *taken)
{
    arena *mem = job->mem;
    action_entry common = {value_field_str(action, "name"), target->pattern.api_version,
                           .kind = target->pattern.kind};
    /* One for each action, since an apply drops the fields that its manager sent before. */
    common.field_manager =
        utf8_truncate(STR_CONCAT(mem, STR("admit/"), common.action, STR("/"), job->window->name),
                      LONGEST_FIELD_MANAGER);
    list_builder objects = {0};
    str failure = job->source->select(job->source->context, target, &common.resource, &objects);
    for (size_t i = 0; !failure.len && i < objects.count; i++) {
        value object = objects.items[i];
        action_entry entry = common;
        entry.namespace = object_namespace(object);
        entry.name = object_name(object);
        entry.uid = value_str(object_metadata(object, "uid"));
        str shown = entry_object_text(mem, &entry);
        str key = entry.uid.len ? entry.uid : shown; /* a manifest in a plan has no UID */
        table_add_key(mem, &job->objects, key);
        if (MAX_OF(objects.count, job->objects.count) > MAX_CAPTURED_OBJECTS) {
            return str_format(mem, "more than %d objects are selected", MAX_CAPTURED_OBJECTS);
        }
        if (table_add_key(mem, taken, key)) {
            failure = fill_entry(job, action, object, &entry);
            failure = failure.len ? STR_CONCAT(mem, shown, STR(": "), failure) : failure;
            VECTOR_PUSH(mem, &job->journal->entries, entry);
        }
    }
    return failure;
}

str capture_entries(arena *mem, const change_window *window, const capture_source *source,
                    action_journal *journal)
{
    capture_job job = {mem, window, source, journal,
                       .window_data = window_describe(mem, window, journal->captured_at)};
    FOR_EACH_ITEM (action, value_field(window->spec, "actions")) {
        table taken = {0};
        for (size_t i = 0; i < window->targets.count; i++) {
            const window_target *target = &window->targets.items[i];
            str failure = value_list_has(value_field(*action, "targets"), target->name)
                              ? capture_target(&job, *action, target, &taken)
                              : STR("");
            if (failure.len) {
                return STR_CONCAT(mem, STR("action "), value_field_str(*action, "name"), STR(": "),
                                  failure);
            }
        }
    }
    bool fits = journal_text(mem, journal).len <= MAX_JOURNAL_BYTES;
    return arena_failed(mem) ? STR("out of memory") : fits ? STR("") : too_large(mem);
}
