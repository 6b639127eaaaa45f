#include "controller/journal.h"

#include "admission/window/window.h"
#include "base/base64.h"
#include "base/time_text.h"
#include "kube/object.h"
#include "value/edit.h"
#include "value/json.h"

#define DATA_KEY "journal.json"

static const char *const progress_names[] = {
    [ENTRY_CAPTURED] = "captured",
    [ENTRY_STARTING] = "starting",
    [ENTRY_STARTED] = "started",
    [ENTRY_FINISHED] = "finished",
};

/* An entry's strings. All are required. */
static const struct {
    const char *name;
    size_t offset;
} entry_texts[] = {
    {"action", offsetof(action_entry, action)},
    {"apiVersion", offsetof(action_entry, api_version)},
    {"kind", offsetof(action_entry, kind)},
    {"resource", offsetof(action_entry, resource)},
    {"namespace", offsetof(action_entry, namespace)},
    {"name", offsetof(action_entry, name)},
    {"uid", offsetof(action_entry, uid)},
    {"fieldManager", offsetof(action_entry, field_manager)},
};

str entry_object_text(arena *mem, const action_entry *entry)
{
    return STR_CONCAT(mem, entry->kind, STR(" "), entry->namespace, STR("/"), entry->name);
}

static value true_or_absent(bool truth)
{
    return truth ? value_bool(true) : value_absent();
}

static value time_or_absent(arena *mem, int64_t at)
{
    return at ? value_string(rfc3339_text(mem, at)) : value_absent();
}

static value patch_as_value(arena *mem, const action_patch *patch)
{
    if (!value_is_set(patch->body)) {
        return value_absent();
    }
    return VALUE_OBJECT(mem, {"subresource", value_string_or_absent(patch->subresource)},
                        {"force", true_or_absent(patch->force)}, {"patch", patch->body});
}

value entry_as_value(arena *mem, const action_entry *entry)
{
    map_builder members = {0};
    for (size_t i = 0; i < COUNT_OF(entry_texts); i++) {
        const str *text = (const str *)((const char *)entry + entry_texts[i].offset);
        map_add(mem, &members, str_from(entry_texts[i].name), value_string_or_absent(*text));
    }
    map_add(mem, &members, STR("captured"), entry->captured);
    map_add(mem, &members, STR("onStart"), patch_as_value(mem, &entry->start));
    map_add(mem, &members, STR("onEnd"), patch_as_value(mem, &entry->end));
    map_add(mem, &members, STR("progress"), value_text(progress_names[entry->progress]));
    return map_finish(&members);
}

str journal_text(arena *mem, const action_journal *journal)
{
    list_builder entries = {0};
    for (size_t i = 0; i < journal->entries.count; i++) {
        list_add(mem, &entries, entry_as_value(mem, &journal->entries.items[i]));
    }
    return json_text(mem, VALUE_OBJECT(mem, {"version", value_int(JOURNAL_VERSION)},
                                       {"uid", value_string(journal->uid)},
                                       {"generation", value_int(journal->generation)},
                                       {"executor", value_string(journal->executor)},
                                       {"capturedAt", time_or_absent(mem, journal->captured_at)},
                                       {"closedAt", time_or_absent(mem, journal->closed_at)},
                                       {"lost", true_or_absent(journal->lost)},
                                       {"entries", list_finish(&entries)}));
}

value journal_to_secret(arena *mem, const action_journal *journal)
{
    value secret = journal->secret;
    if (!value_is_set(secret)) {
        /* No owner reference: a foreground deletion of the ChangeWindow would take this first. */
        str name = STR_CONCAT(mem, STR(JOURNAL_SECRET_PREFIX), journal->window);
        value metadata =
            VALUE_OBJECT(mem, {"name", value_string(name)},
                         {"finalizers", VALUE_ARRAY(mem, value_text(RESTORE_FINALIZER))});
        secret =
            VALUE_OBJECT(mem, {"metadata", metadata}, {"type", value_text(JOURNAL_SECRET_TYPE)});
    }
    value text = value_string(base64_encode(mem, journal_text(mem, journal)));
    return value_with_field(mem, secret, "data",
                            value_with_field(mem, value_field(secret, "data"), DATA_KEY, text));
}

static bool read_patch(value stored, action_patch *patch)
{
    *patch = (action_patch){value_field(stored, "patch"), value_field_str(stored, "subresource"),
                            value_is_true(value_field(stored, "force"))};
    return !value_is_set(stored) || patch->body.kind == VALUE_MAP;
}

static bool read_entry(value stored, action_entry *entry)
{
    *entry = (action_entry){.captured = value_field(stored, "captured")};
    for (size_t i = 0; i < COUNT_OF(entry_texts); i++) {
        str *text = (str *)((char *)entry + entry_texts[i].offset);
        *text = value_field_str(stored, entry_texts[i].name);
        if (!text->len) {
            return false;
        }
    }
    while (!value_is_text(value_field(stored, "progress"), progress_names[entry->progress])) {
        if (entry->progress++ == ENTRY_FINISHED) {
            return false;
        }
    }
    return read_patch(value_field(stored, "onStart"), &entry->start) &&
           read_patch(value_field(stored, "onEnd"), &entry->end);
}

static bool read_time(value stored, int64_t *at)
{
    instant moment = {0};
    bool valid = !value_is_set(stored) || rfc3339_parse(value_str(stored), &moment);
    *at = moment.seconds;
    return valid;
}

static bool read_version_1(arena *mem, value stored, action_journal *journal)
{
    journal->uid = value_field_str(stored, "uid");
    journal->generation = value_integer(value_field(stored, "generation"));
    journal->executor = value_field_str(stored, "executor");
    journal->lost = value_is_true(value_field(stored, "lost"));
    value entries = value_field(stored, "entries");
    FOR_EACH_ITEM (item, entries) {
        action_entry entry;
        /* With no executor, its calls would be made with admit's own rights. */
        if (!read_entry(*item, &entry) || !journal->executor.len) {
            return false;
        }
        VECTOR_PUSH(mem, &journal->entries, entry);
    }
    return journal->uid.len && entries.kind == VALUE_LIST &&
           read_time(value_field(stored, "capturedAt"), &journal->captured_at) &&
           read_time(value_field(stored, "closedAt"), &journal->closed_at);
}

action_journal journal_from_secret(arena *mem, value secret)
{
    action_journal bare = {.window = object_name(secret), .secret = secret};
    bool named = str_take_prefix(&bare.window, STR(JOURNAL_SECRET_PREFIX));
    str text;
    admit_error err;
    value stored = value_absent();
    if (base64_decode(mem, value_field_str(value_field(secret, "data"), DATA_KEY), &text, NULL)) {
        stored = json_parse(mem, text, &err);
    }
    int64_t version = value_integer(value_field(stored, "version"));
    action_journal journal = bare;
    if (named && version == 1 && read_version_1(mem, stored, &journal)) {
        return journal;
    }
    bare.unreadable = version > JOURNAL_VERSION ? STR("was written by a later release of admit")
                                                : STR("is damaged");
    return bare;
}
