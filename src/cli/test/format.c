#include "cli/test/format.h"

#include "base/suggestion.h"
#include "input/document.h"
#include "value/edit.h"
#include "value/json.h"
#include "value/patch.h"

enum {
    BOOLEAN = 1 << VALUE_BOOL,
    INTEGER = 1 << VALUE_INT,
    STRING = 1 << VALUE_STRING,
    LIST = 1 << VALUE_LIST,
    MAP = 1 << VALUE_MAP,
};

typedef struct format_key {
    const char *name;
    unsigned kinds;
    const char *help;
    bool required;
    unsigned item_kinds;        /* of a list; 0 for any */
    const char *const *choices; /* of a string */
    /* The keys of a map, or of a list's maps. None leaves them free. A zeroed one is last. */
    const struct format_key *keys[2];
} format_key;

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const format_key user_keys[] = {
    {"username", STRING, .help = "Default: admit."},
    {"groups", LIST, "Those that authentication adds are added.", .item_kinds = STRING},
    {"uid", STRING, .help = "The user's UID."},
    {"extra", MAP, .help = "Lists of strings, by key."},
    {0},
};

static const format_key request_keys[] = {
    {"policy", STRING, .help = "The policy or ChangeWindow under test, which must match."},
    {"object", MAP | STRING, .help = "A manifest or an AdmissionReview, or a file that holds one."},
    {"patch", MAP | LIST, "A merge patch or a JSON Patch for object.", .item_kinds = MAP},
    {"oldObject", MAP | STRING, .help = "The stored object. Default: object, without its patch."},
    {"oldPatch", MAP | LIST, "A merge patch or a JSON Patch for oldObject.", .item_kinds = MAP},
    {"operation", STRING, "Default: UPDATE if there is an oldObject or oldPatch, else CREATE.",
     .choices = CHOICES("CREATE", "UPDATE", "DELETE", "CONNECT")},
    {"subResource", STRING, .help = "Such as status, scale or exec. object is then its parent."},
    {"body", MAP, .help = "What is sent to a subresource that takes a kind of its own."},
    {"namespace", STRING, .help = "For an object that names none. Default: default."},
    {"user", MAP, "Who sends the request.", .keys = {user_keys}},
    {"dryRun", BOOLEAN, .help = "Default: false."},
    {"options", MAP, .help = "A merge patch for the options that kubectl would send."},
    {"at", STRING, .help = "The clock, in RFC 3339. Default: --at, or now."},
    {"given", LIST, "Objects or files that add to the state, or replace objects in it.",
     .item_kinds = MAP | STRING},
    {0},
};

static const format_key expect_keys[] = {
    {"allowed", BOOLEAN, .help = "The verdict."},
    {"matched", BOOLEAN, .help = "Whether the policy looked at the request. Default: true."},
    {"deniedBy", STRING, .help = "A policy, ChangeWindow or step. Default: the case's policy."},
    {"message", STRING, .help = "One of its messages, or the server's whole message."},
    {"messageContains", STRING, .help = "A part of such a message."},
    {"code", INTEGER, .help = "The HTTP status of a denial."},
    {"warnings", LIST, "All the warnings, in any order.", .item_kinds = STRING},
    {"auditAnnotations", MAP, .help = "Some of them. null stands for one that must be missing."},
    {"object", MAP, .help = "Some fields of the admitted object. null stands for a missing one."},
    {0},
};

static const format_key case_keys[] = {
    {"name", STRING, "Unique within the test.", .required = true},
    {"expect", MAP, "The answer. admit test --update writes it.", .keys = {expect_keys}},
    {0},
};

static const format_key test_keys[] = {
    {"apiVersion", STRING, "The version of this format.", true,
     .choices = CHOICES(TEST_API_VERSION)},
    {"kind", STRING, "What the document is.", true, .choices = CHOICES(TEST_KIND)},
    {"state", LIST, "What the cluster holds, as for -p: paths from this file's folder.", true,
     .item_kinds = STRING},
    {"kubeVersion", STRING, .help = "The release to behave as, in quotes. Default: the newest."},
    {"completeState", BOOLEAN, .help = "What is not in the state does not exist."},
    {"disableAdmissionPlugins", LIST, "Built-in plugins not to run.", .item_kinds = STRING},
    {"defaults", MAP, "For each case that does not have the key itself.", .keys = {request_keys}},
    {"cases", LIST, "Requests and their answers. No case affects another.", true, .item_kinds = MAP,
     .keys = {case_keys, request_keys}},
    {0},
};

static const format_key test_format = {"admit test", MAP, "Policy tests, which admit test runs.",
                                       .keys = {test_keys}};

static str_list type_names(arena *mem, unsigned kinds)
{
    str_list names = {0};
    for (unsigned kind = VALUE_BOOL; kind <= VALUE_MAP; kind++) {
        if (kinds & 1U << kind) {
            VECTOR_PUSH(mem, &names, str_from(value_json_type((value){.kind = (uint16_t)kind})));
        }
    }
    return names;
}

static bool check_kind(field_errors *errors, const field_path *path, unsigned kinds, value data)
{
    if (kinds && !(kinds & 1U << data.kind)) {
        str_list names = type_names(errors->mem, kinds);
        str wanted = str_join(errors->mem, names.items, names.count, STR(" or "));
        bool unquoted = kinds == STRING && data.kind > VALUE_NULL && data.kind < VALUE_STRING;
        field_forbidden(errors, path, "must be of type %.*s, not %s%s", STR_ARG(wanted),
                        value_json_type(data), unquoted ? "; put it in quotes" : "");
        return false;
    }
    return true;
}

static const format_key *find_key(field_errors *errors, const field_path *path,
                                  const format_key *parent, str name)
{
    for (size_t i = 0; i < COUNT_OF(parent->keys); i++) {
        for (const format_key *key = parent->keys[i]; key && key->name; key++) {
            if (str_is(name, key->name)) {
                return key;
            }
        }
    }
    suggestion nearest = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(parent->keys); i++) {
        for (const format_key *key = parent->keys[i]; key && key->name; key++) {
            suggest_word(&nearest, key->name);
        }
    }
    if (nearest.word.len) {
        field_forbidden(errors, path, "unknown key; did you mean %.*s?", STR_ARG(nearest.word));
    } else {
        field_forbidden(errors, path, "unknown key; `admit test --schema` lists the keys");
    }
    return NULL;
}

static void check_value(field_errors *errors, const field_path *path, const format_key *key,
                        value data);

static void check_members(field_errors *errors, const field_path *path, const format_key *parent,
                          value map)
{
    if (!parent->keys[0] || map.kind != VALUE_MAP) {
        return;
    }
    FOR_EACH_MEMBER (member, map) {
        const field_path *at = PATH_NAMED(path, value_str(member->key));
        const format_key *key = find_key(errors, at, parent, value_str(member->key));
        if (key && value_is_set(member->value)) {
            check_value(errors, at, key, member->value);
        }
    }
    for (const format_key *key = parent->keys[0]; key->name; key++) {
        if (key->required && !value_field(map, key->name).len &&
            (value_field(map, key->name).kind >= VALUE_STRING || !value_has(map, key->name))) {
            field_forbidden(errors, PATH_FIELD(path, key->name),
                            "is required, and may not be empty");
        }
    }
}

static value choices_of(arena *mem, const format_key *key)
{
    list_builder choices = {0};
    for (const char *const *choice = key->choices; choice && *choice; choice++) {
        list_add(mem, &choices, value_text(*choice));
    }
    return choices.count ? list_finish(&choices) : value_absent();
}

static void check_value(field_errors *errors, const field_path *path, const format_key *key,
                        value data)
{
    if (!check_kind(errors, path, key->kinds, data)) {
        return;
    }
    if (key->choices && !str_in(value_str(data), key->choices)) {
        str choices = json_text(errors->mem, choices_of(errors->mem, key));
        field_forbidden(errors, path, "must be one of %.*s", STR_ARG(choices));
    }
    check_members(errors, path, key, data);
    for (size_t i = 0; data.kind == VALUE_LIST && i < data.len; i++) {
        if (check_kind(errors, PATH_INDEX(path, i), key->item_kinds, data.as.items[i])) {
            check_members(errors, PATH_INDEX(path, i), key, data.as.items[i]);
        }
    }
}

void test_format_check(value data, field_errors *errors)
{
    if (document_is_test(data) &&
        !value_is_text(value_field(data, "apiVersion"), TEST_API_VERSION)) {
        field_forbidden(errors, PATH_FIELD(NULL, "apiVersion"),
                        "this release of admit reads only " TEST_API_VERSION);
        return;
    }
    check_value(errors, NULL, &test_format, data);
    table names = {0};
    value cases = value_field(data, "cases");
    for (size_t i = 0; i < value_count(cases); i++) {
        str name = value_field_str(value_item(cases, i), "name");
        if (name.len && !table_add_key(errors->mem, &names, name)) {
            field_forbidden(errors, PATH_FIELD(PATH_INDEX(PATH_FIELD(NULL, "cases"), i), "name"),
                            "an earlier case has this name");
        }
    }
}

static value schema_type(arena *mem, unsigned kinds, bool nullable)
{
    str_list names = type_names(mem, kinds);
    if (nullable) {
        VECTOR_PUSH(mem, &names, STR("null"));
    }
    return names.count == 1 ? value_string(names.items[0])
                            : value_string_list(mem, names.items, names.count);
}

static value schema_of(arena *mem, const format_key *key, bool nullable);

static value with_properties(arena *mem, value schema, const format_key *parent)
{
    map_builder properties = {0};
    list_builder required = {0};
    for (size_t i = 0; i < COUNT_OF(parent->keys); i++) {
        for (const format_key *key = parent->keys[i]; key && key->name; key++) {
            map_add(mem, &properties, str_from(key->name), schema_of(mem, key, !key->required));
            list_add(mem, &required, key->required ? value_text(key->name) : value_absent());
        }
    }
    value members =
        VALUE_OBJECT(mem, {"additionalProperties", value_bool(false)},
                     {"required", required.count ? list_finish(&required) : value_absent()},
                     {"properties", map_finish(&properties)});
    return properties.count ? merge_patch_apply(mem, schema, members) : schema;
}

static value schema_of(arena *mem, const format_key *key, bool nullable)
{
    value choices = choices_of(mem, key);
    value schema = VALUE_OBJECT(
        mem, {"description", value_text(key->help)},
        {"type", schema_type(mem, key->kinds, nullable)},
        {"enum", key->choices && nullable ? value_append(mem, choices, value_null()) : choices});
    if (!key->item_kinds) {
        return with_properties(mem, schema, key);
    }
    value item = VALUE_OBJECT(mem, {"type", schema_type(mem, key->item_kinds, false)});
    schema = value_with_field(mem, schema, "minItems", nullable ? value_absent() : value_int(1));
    return value_with_field(mem, schema, "items", with_properties(mem, item, key));
}

value test_format_schema(arena *mem)
{
    value head =
        VALUE_OBJECT(mem, {"$schema", value_text("http://json-schema.org/draft-07/schema#")},
                     {"title", value_text(test_format.name)});
    return merge_patch_apply(mem, head, schema_of(mem, &test_format, false));
}
