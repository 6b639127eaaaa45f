#include "kube/decode/autoscaler.h"

#include "kube/decode/decode.h"
#include "kube/features.h"
#include "kube/object_edit.h"
#include "kube/schema.h"
#include "value/json.h"
#include "value/members.h"

#define ANNOTATION(name) "autoscaling.alpha.kubernetes.io/" name

enum { DEFAULT_CPU_PERCENT = 80 };

/* One field of a metric: its name in v1 and its path in v2. In v1's order, which its JSON shows. */
typedef struct metric_field {
    const char *v1;
    const char *v2;
    bool zero_if_absent; /* a quantity that v1 cannot leave out */
} metric_field;

enum { METRIC_SOURCES = 5, MOST_METRIC_FIELDS = 5 };
static const char *const metric_sources[METRIC_SOURCES] = {"object", "pods", "resource",
                                                           "containerResource", "external"};
typedef metric_field metric_layout[METRIC_SOURCES][MOST_METRIC_FIELDS];

/* clang-format off */
#define FIELD(v1, v2) {v1, v2, false}
#define AMOUNT(v1, v2) {v1, v2, true}

static const metric_layout spec_layout = {
    {FIELD("target", "describedObject"), FIELD("metricName", "metric.name"),
     AMOUNT("targetValue", "target.value"), FIELD("selector", "metric.selector"),
     FIELD("averageValue", "target.averageValue")},
    {FIELD("metricName", "metric.name"), AMOUNT("targetAverageValue", "target.averageValue"),
     FIELD("selector", "metric.selector")},
    {FIELD("name", "name"), FIELD("targetAverageUtilization", "target.averageUtilization"),
     FIELD("targetAverageValue", "target.averageValue")},
    {FIELD("name", "name"), FIELD("targetAverageUtilization", "target.averageUtilization"),
     FIELD("targetAverageValue", "target.averageValue"), FIELD("container", "container")},
    {FIELD("metricName", "metric.name"), FIELD("metricSelector", "metric.selector"),
     FIELD("targetValue", "target.value"), FIELD("targetAverageValue", "target.averageValue")},
};

static const metric_layout status_layout = {
    {FIELD("target", "describedObject"), FIELD("metricName", "metric.name"),
     AMOUNT("currentValue", "current.value"), FIELD("selector", "metric.selector"),
     FIELD("averageValue", "current.averageValue")},
    {FIELD("metricName", "metric.name"), AMOUNT("currentAverageValue", "current.averageValue"),
     FIELD("selector", "metric.selector")},
    {FIELD("name", "name"), FIELD("currentAverageUtilization", "current.averageUtilization"),
     AMOUNT("currentAverageValue", "current.averageValue")},
    {FIELD("name", "name"), FIELD("currentAverageUtilization", "current.averageUtilization"),
     AMOUNT("currentAverageValue", "current.averageValue"), FIELD("container", "container")},
    {FIELD("metricName", "metric.name"), FIELD("metricSelector", "metric.selector"),
     AMOUNT("currentValue", "current.value"), FIELD("currentAverageValue", "current.averageValue")},
};
/* clang-format on */

/* The names of the fields that annotations can hold, in an order that suits every struct. */
static const char *const field_order[] = {
    "kind",
    "name",
    "apiVersion",
    "matchLabels",
    "matchExpressions",
    "key",
    "operator",
    "values",
    "type",
    "status",
    "lastTransitionTime",
    "reason",
    "message",
    "observedGeneration",
};

/* Puts a struct's members, and those of the structs in it, in the order in which Go writes them. */
static value in_go_order(arena *mem, value data)
{
    list_builder items = {0};
    FOR_EACH_ITEM (item, data) {
        list_add(mem, &items, in_go_order(mem, *item));
    }
    map_builder members = {0};
    for (size_t i = 0; data.kind == VALUE_MAP && i < COUNT_OF(field_order); i++) {
        value member = value_field(data, field_order[i]);
        bool is_labels = !strcmp(field_order[i], "matchLabels");
        map_add(mem, &members, str_from(field_order[i]),
                is_labels ? value_map_sorted(mem, member) : in_go_order(mem, member));
    }
    if (data.kind == VALUE_MAP) {
        return map_finish(&members);
    }
    return data.kind == VALUE_LIST ? list_finish(&items) : data;
}

static value field_or_zero(value found, const metric_field *field)
{
    return !value_is_set(found) && field->zero_if_absent ? value_text("0") : found;
}

static value metric_to_v1(arena *mem, const metric_layout layout, value metric)
{
    value converted = VALUE_OBJECT(mem, {"type", value_field(metric, "type")});
    for (size_t s = 0; s < METRIC_SOURCES; s++) {
        value source = value_field(metric, metric_sources[s]);
        map_builder fields = {0};
        for (size_t f = 0; value_is_set(source) && f < MOST_METRIC_FIELDS && layout[s][f].v1; f++) {
            map_add(
                mem, &fields, str_from(layout[s][f].v1),
                in_go_order(mem, field_or_zero(value_at(source, layout[s][f].v2), &layout[s][f])));
        }
        if (fields.count) {
            converted = value_with_field(mem, converted, metric_sources[s], map_finish(&fields));
        }
    }
    return converted;
}

/* v1 has no target type: it follows from the amounts that are set. */
static const char *target_type(const char *source, value target)
{
    if (!strcmp(source, "object")) {
        return value_has(target, "averageValue") ? "AverageValue" : "Value";
    }
    if (value_has(target, "averageUtilization")) {
        return "Utilization";
    }
    return value_has(target, "value") ? "Value" : "AverageValue";
}

static value metric_to_v2(arena *mem, const metric_layout layout, value metric)
{
    for (size_t s = 0; s < METRIC_SOURCES; s++) {
        value source = value_field(metric, metric_sources[s]);
        if (source.kind != VALUE_MAP) {
            continue;
        }
        value moved = value_empty_map();
        for (size_t f = 0; f < MOST_METRIC_FIELDS && layout[s][f].v1; f++) {
            moved =
                value_with_at(mem, moved, layout[s][f].v2,
                              field_or_zero(value_field(source, layout[s][f].v1), &layout[s][f]));
        }
        if (layout == spec_layout) {
            const char *type = target_type(metric_sources[s], value_field(moved, "target"));
            moved = value_with_at(mem, moved, "target.type", value_text(type));
        }
        metric = value_with_field(mem, metric, metric_sources[s], moved);
    }
    return metric;
}

static value cpu_metric(arena *mem, const char *side, value type, value percent)
{
    value amount = VALUE_OBJECT(mem, {"type", type}, {"averageUtilization", percent});
    return VALUE_OBJECT(
        mem, {"type", value_text("Resource")},
        {"resource", VALUE_OBJECT(mem, {"name", value_text("cpu")}, {side, amount})});
}

/* The percentage of a metric that v1 has a field for, or absent. */
static value cpu_percent(value metric, const char *side)
{
    value source = value_field(metric, "resource");
    bool is_cpu = value_is_text(value_field(metric, "type"), "Resource") &&
                  value_is_text(value_field(source, "name"), "cpu");
    return is_cpu ? value_field(value_field(source, side), "averageUtilization") : value_absent();
}

/* The behaviour's annotation has the internal type's fields: capitalised, and null when unset. */
static value scaling_rules_to_v1(arena *mem, kube_release release, value rules)
{
    static const char *const names[][2] = {
        {"stabilizationWindowSeconds", "StabilizationWindowSeconds"},
        {"selectPolicy", "SelectPolicy"},
        {"policies", "Policies"},
        {"tolerance", "Tolerance"}};
    if (!value_is_set(rules)) {
        return value_null();
    }
    list_builder policies = {0};
    FOR_EACH_ITEM (policy, value_field(rules, "policies")) {
        list_add(mem, &policies,
                 VALUE_OBJECT(mem, {"Type", value_field(*policy, "type")},
                              {"Value", value_field(*policy, "value")},
                              {"PeriodSeconds", value_field(*policy, "periodSeconds")}));
    }
    rules =
        policies.count ? value_with_field(mem, rules, "policies", list_finish(&policies)) : rules;
    map_builder members = {0};
    for (size_t i = 0; i < COUNT_OF(names) - (release < SINCE_SCALING_TOLERANCE); i++) {
        value member = value_field(rules, names[i][0]);
        map_add(mem, &members, str_from(names[i][1]), value_or_null(member));
    }
    return map_finish(&members);
}

static value with_json_annotation(arena *mem, value object, const char *key, value data)
{
    /* Escaped as by json_marshal(), but with the members in their own order. */
    buffer text = buffer_make(mem);
    str plain = json_text(mem, data);
    for (const char *c = plain.data; c < plain.data + plain.len; c++) {
        if (*c == '<' || *c == '>' || *c == '&') {
            buffer_add_format(&text, "\\u%04x", (unsigned)*c);
        } else {
            buffer_add_byte(&text, *c);
        }
    }
    return value_count(data)
               ? object_with_annotation(mem, object, key, value_string(buffer_str(&text)))
               : object;
}

value autoscaler_to_v1(arena *mem, kube_release release, value v2)
{
    value spec = value_field(v2, "spec");
    value status = value_field(v2, "status");
    value target = value_absent();
    list_builder others = {0};
    FOR_EACH_ITEM (metric, value_field(spec, "metrics")) {
        value percent = cpu_percent(*metric, "target");
        target = value_is_set(target) ? target : percent;
        if (!value_is_set(percent)) {
            list_add(mem, &others, metric_to_v1(mem, spec_layout, *metric));
        }
    }
    value current = value_absent();
    list_builder readings = {0};
    FOR_EACH_ITEM (metric, value_field(status, "currentMetrics")) {
        value percent = cpu_percent(*metric, "current");
        current = value_is_set(percent) ? percent : current;
        list_add(mem, &readings, metric_to_v1(mem, status_layout, *metric));
    }
    value v1 = with_json_annotation(mem, v2, ANNOTATION("metrics"), list_finish(&others));
    v1 = with_json_annotation(mem, v1, ANNOTATION("current-metrics"), list_finish(&readings));
    v1 = with_json_annotation(mem, v1, ANNOTATION("conditions"),
                              in_go_order(mem, value_field(status, "conditions")));
    if (value_has(spec, "behavior")) {
        value up = scaling_rules_to_v1(mem, release, value_at(spec, "behavior.scaleUp"));
        value down = scaling_rules_to_v1(mem, release, value_at(spec, "behavior.scaleDown"));
        v1 = with_json_annotation(mem, v1, ANNOTATION("behavior"),
                                  VALUE_OBJECT(mem, {"ScaleUp", up}, {"ScaleDown", down}));
    }
    spec = value_without(mem, value_without(mem, spec, "metrics"), "behavior");
    status = value_without(mem, value_without(mem, status, "currentMetrics"), "conditions");
    status = value_with_field(mem, status, "currentReplicas",
                              value_int(value_integer(value_field(status, "currentReplicas"))));
    return VALUE_OBJECT(
        mem, {"apiVersion", value_text("autoscaling/v1")}, {"kind", value_field(v1, "kind")},
        {"metadata", value_field(v1, "metadata")},
        {"spec", value_with_field(mem, spec, "targetCPUUtilizationPercentage", target)},
        {"status", value_with_field(mem, status, "currentCPUUtilizationPercentage", current)});
}

/* Reads the annotations of a v1 object as parts of a v2 one. */
typedef struct annotation_reader {
    arena *mem;
    kube_release release;
    value v1;
} annotation_reader;

/* Go matches the names in an annotation whatever their case. They differ in the first letter. */
static value with_small_initials(arena *mem, value data)
{
    list_builder items = {0};
    FOR_EACH_ITEM (item, data) {
        list_add(mem, &items, with_small_initials(mem, *item));
    }
    map_builder members = {0};
    FOR_EACH_MEMBER (member, data) {
        str key = value_str(member->key);
        size_t initial = MIN_OF(key.len, 1);
        map_add(
            mem, &members,
            STR_CONCAT(mem, str_to_lower(mem, str_slice(key, 0, initial)), str_skip(key, initial)),
            with_small_initials(mem, member->value));
    }
    if (data.kind == VALUE_MAP) {
        return value_map_last_wins(mem, members.items, members.count);
    }
    return data.kind == VALUE_LIST ? list_finish(&items) : data;
}

static value parse_annotation(const annotation_reader *reader, const char *key)
{
    value text = object_annotation(reader->v1, key);
    admit_error ignored;
    return value_is_set(text) ? json_parse(reader->mem, value_str(text), &ignored) : text;
}

/* `data` decoded as the type at a dotted path in v2; absent if it does not fit. */
static value decode_at(const annotation_reader *reader, const char *path, value data)
{
    const kube_schema *schema =
        kube_builtin_kind(reader->release, STR("autoscaling/v2"), STR("HorizontalPodAutoscaler"))
            ->schema;
    for (str rest = str_from(path), step; rest.len;) {
        str_cut(rest, '.', &step, &rest);
        schema = schema_field_schema(schema_find_field(schema, reader->release, step));
    }
    if (!value_is_set(data)) {
        return value_absent();
    }
    field_errors errors = {.mem = reader->mem};
    value decoded = kube_decode_part(reader->release, schema, data, DECODE_LENIENT, &errors);
    return errors.count ? value_absent() : decoded;
}

static value read_metrics(const annotation_reader *reader, const char *key,
                          const metric_layout layout, const char *path)
{
    list_builder metrics = {0};
    FOR_EACH_ITEM (metric, parse_annotation(reader, key)) {
        list_add(reader->mem, &metrics, metric_to_v2(reader->mem, layout, *metric));
    }
    return metrics.count ? decode_at(reader, path, list_finish(&metrics)) : value_absent();
}

/* The two halves are decoded apart, since the behaviour as a whole would be given defaults. */
static value read_behavior(const annotation_reader *reader)
{
    arena *mem = reader->mem;
    value given = with_small_initials(mem, parse_annotation(reader, ANNOTATION("behavior")));
    value behavior = VALUE_OBJECT(
        mem, {"scaleUp", decode_at(reader, "spec.behavior.scaleUp", value_field(given, "scaleUp"))},
        {"scaleDown",
         decode_at(reader, "spec.behavior.scaleDown", value_field(given, "scaleDown"))});
    return behavior.len ? behavior : value_absent();
}

value autoscaler_to_v2(arena *mem, kube_release release, value v1)
{
    const annotation_reader reader = {mem, release, v1};
    value spec = value_field(v1, "spec");
    value target = value_field(spec, "targetCPUUtilizationPercentage");
    value metrics = read_metrics(&reader, ANNOTATION("metrics"), spec_layout, "spec.metrics");
    if (value_is_set(target)) {
        metrics = value_append(mem, metrics,
                               cpu_metric(mem, "target", value_text("Utilization"), target));
    }
    spec = value_without(mem, spec, "targetCPUUtilizationPercentage");
    spec = value_with_field(mem, spec, "metrics", metrics);
    spec = value_with_field(mem, spec, "behavior", read_behavior(&reader));

    value status = value_field(v1, "status");
    value current = value_field(status, "currentCPUUtilizationPercentage");
    value readings = read_metrics(&reader, ANNOTATION("current-metrics"), status_layout,
                                  "status.currentMetrics");
    if (!value_is_set(readings) && value_is_set(current)) {
        readings = VALUE_ARRAY(mem, cpu_metric(mem, "current", value_absent(), current));
    }
    status = value_with_field(mem, status, "currentMetrics", readings);
    status = value_with_field(mem, status, "conditions",
                              decode_at(&reader, "status.conditions",
                                        parse_annotation(&reader, ANNOTATION("conditions"))));
    return autoscaler_normalize_v2(
        mem,
        VALUE_OBJECT(mem, {"apiVersion", value_text("autoscaling/v2")},
                     {"kind", value_field(v1, "kind")}, {"metadata", value_field(v1, "metadata")},
                     {"spec", spec}, {"status", decode_at(&reader, "status", status)}));
}

value autoscaler_normalize_v2(arena *mem, value v2)
{
    static const char *const annotations[] = {ANNOTATION("metrics"),
                                              ANNOTATION("current-metrics"),
                                              ANNOTATION("conditions"),
                                              ANNOTATION("behavior"),
                                              ANNOTATION("scale-down-tolerance"),
                                              ANNOTATION("scale-up-tolerance"),
                                              NULL};
    if (!value_count(value_at(v2, "spec.metrics"))) {
        value cpu =
            cpu_metric(mem, "target", value_text("Utilization"), value_int(DEFAULT_CPU_PERCENT));
        v2 = value_with_at(mem, v2, "spec.metrics", VALUE_ARRAY(mem, cpu));
    }
    return object_without_annotations(mem, v2, annotations);
}
