#include "cli/output/explanation.h"

#include "admission/expression/evaluation.h"
#include "admission/trace/blame.h"
#include "admission/window/window.h"
#include "base/printable.h"
#include "base/utf8.h"
#include "cel/traversal.h"
#include "cel/value.h"
#include "cli/console.h"
#include "cli/output/diff.h"
#include "kube/object.h"
#include "value/json.h"

#include <inttypes.h>

enum {
    STEP_INDENT = 2,
    OWNER_INDENT = 4,
    RULE_INDENT = 6,
    DETAIL_INDENT = 10,
    LONGEST_VALUE = 100
};

typedef struct explainer {
    buffer *out;
    arena *mem;
    const judged_request *judged;
    explanation_options options;
    secret_list secrets;
    const journal_entry *step;    /* whose heading is not yet written, or NULL */
    const journal_entry *invoked; /* the invocation being shown, or NULL if it is left out */
    str_list quiet_steps;
    table steps_shown;
} explainer;

/* value_words() hides what expressions see, so short values need not be told from line numbers. */
static void add_text(const explainer *ex, text_style style, str text)
{
    secret_list long_values = {.by_start = ex->secrets.by_start};
    buffer_add_styled(ex->out, ex->options.colour, style,
                      secrets_masked(ex->mem, &long_values, text));
}

static void add_line(const explainer *ex, size_t indent, text_style style, str text)
{
    buffer_add_repeated(ex->out, ' ', indent);
    add_text(ex, style, text);
    buffer_add_byte(ex->out, '\n');
}

/* A step gets its heading once there is something to say about it. */
static void open_step(explainer *ex)
{
    if (ex->step) {
        add_line(ex, STEP_INDENT, STYLE_BOLD,
                 STR_CONCAT(ex->mem, str_from(ex->step->step),
                            ex->step->reinvoked ? STR(", again") : STR(""),
                            ex->step->refused ? STR(": refused") : STR("")));
        ex->step = NULL;
    }
}

static void add_changes(explainer *ex, const journal_entry *entry, size_t indent)
{
    buffer lines = buffer_make(ex->mem);
    diff_write(&lines, entry->before, entry->after,
               (diff_options){ex->options.colour, &ex->secrets});
    str rest = buffer_str(&lines);
    if (!rest.len && entry->event == EVENT_MUTATION) {
        add_line(ex, indent + 2, STYLE_FAINT, STR("changed nothing"));
    }
    for (str line; str_cut(rest, '\n', &line, &rest);) {
        open_step(ex);
        buffer_add_repeated(ex->out, ' ', indent);
        buffer_add(ex->out, line);
        buffer_add_byte(ex->out, '\n');
    }
}

static bool is_wanted(const explainer *ex, str owner)
{
    return !ex->options.only.count || str_list_has(&ex->options.only, owner);
}

static void show_remark(explainer *ex, const journal_entry *entry)
{
    if (is_wanted(ex, entry->owner)) {
        open_step(ex);
        add_line(ex, OWNER_INDENT, entry->applies ? STYLE_NONE : STYLE_FAINT,
                 STR_CONCAT(ex->mem, entry->owner, entry->part.len ? STR(", ") : STR(""),
                            entry->part, entry->applies ? STR(": ") : STR(": skipped: "),
                            entry->text));
    }
}

static void show_invocation(explainer *ex, const journal_entry *entry)
{
    ex->invoked = is_wanted(ex, entry->policy->name) ? entry : NULL;
    if (ex->invoked) {
        open_step(ex);
        str params = object_name(entry->params);
        add_line(ex, OWNER_INDENT, STYLE_NONE,
                 STR_CONCAT(ex->mem, entry->policy->name, STR(", binding "), entry->binding->name,
                            params.len ? STR(", parameter ") : STR(""), params, STR(": matched")));
    }
}

/* Anything that an expression works out from a Secret may give its data away. */
static bool sees_a_secret(const explainer *ex)
{
    return ex->secrets.is_secret ||
           value_is_text(value_field(ex->invoked->params, "kind"), "Secret");
}

static bool is_public_field(str field)
{
    return STR_IS_ANY(field, "kind", "type", "metadata.name", "metadata.namespace") ||
           str_has_prefix(field, STR("metadata.labels"));
}

static str value_words(const explainer *ex, value v, str field)
{
    if (v.kind == VALUE_ABSENT || v.kind == VALUE_BOOL) {
        return v.kind == VALUE_ABSENT ? STR("missing") : json_text(ex->mem, v);
    }
    if (sees_a_secret(ex) && !is_public_field(field)) {
        return STR(SECRET_MASK);
    }
    if (!cel_is_traversable(v)) {
        return STR("too large to show");
    }
    str text = v.kind > VALUE_MAP ? cel_value_text(ex->mem, v) : json_text(ex->mem, v);
    return text.len > LONGEST_VALUE
               ? STR_CONCAT(ex->mem, utf8_truncate(text, LONGEST_VALUE), STR("..."))
               : text;
}

static str result_words(const explainer *ex, value result)
{
    if (!cel_is_error(result)) {
        return value_words(ex, result, STR(""));
    }
    return sees_a_secret(ex) ? STR("error")
                             : STR_CONCAT(ex->mem, STR("error: "), cel_error_text(ex->mem, result));
}

static size_t width_of(const explainer *ex, str text)
{
    buffer shown = buffer_make(ex->mem);
    buffer_add_printable(&shown, text);
    return utf8_count(buffer_str(&shown));
}

/* The source lines that a part covers, each underlined. A long line is cut around the part. */
static void show_source(const explainer *ex, const blamed_part *part)
{
    enum { CONTEXT = 40 };
    str source = part->within->source;
    str rest = source;
    for (str line; rest.len;) {
        size_t start = source.len - rest.len;
        str_cut(rest, '\n', &line, &rest);
        str words = utf8_trim(line);
        start += words.len ? (size_t)(words.data - line.data) : 0;
        size_t from = MAX_OF(part->expr->start, start);
        size_t to = MIN_OF(part->expr->end, start + words.len);
        if (from >= to) {
            continue;
        }
        str before = str_slice(source, start, from);
        str after = str_slice(source, to, start + words.len);
        if (before.len > CONTEXT) {
            before = STR_CONCAT(ex->mem, STR("..."),
                                str_skip(before, utf8_truncate(before, before.len - CONTEXT).len));
        }
        after = after.len > CONTEXT ? STR_CONCAT(ex->mem, utf8_truncate(after, CONTEXT), STR("..."))
                                    : after;
        str marked = str_slice(source, from, to);
        add_line(ex, DETAIL_INDENT, STYLE_NONE, STR_CONCAT(ex->mem, before, marked, after));
        buffer carets = buffer_make(ex->mem);
        buffer_add_repeated(&carets, '^', width_of(ex, marked));
        buffer_add_byte(&carets, ' ');
        buffer_add(&carets, to == part->expr->end ? result_words(ex, part->result) : STR(""));
        add_line(ex, DETAIL_INDENT + width_of(ex, before), STYLE_RED,
                 utf8_trim(buffer_str(&carets)));
    }
}

static void show_operand(const explainer *ex, const blame_operand *operand)
{
    buffer line = buffer_make(ex->mem);
    buffer_add(&line, operand->text);
    buffer_add_c(&line, " is ");
    bool by_place =
        operand->role == OPERAND_ELEMENT && operand->field.len && value_count(operand->seen);
    if (by_place) {
        buffer_add(&line, operand->field);
    } else {
        buffer_add(&line, operand->role == OPERAND_PRESENT
                              ? STR("set")
                              : value_words(ex, operand->seen, operand->field));
    }
    if (operand->field.len) {
        const judged_request *judged = ex->judged;
        bool in_review = value_is_set(judged->request->sent_as);
        str path = in_review ? STR_CONCAT(ex->mem, STR("request.object."), operand->field)
                             : operand->field;
        buffer_add_c(&line, " (");
        buffer_add_place(
            &line, judged->source->doc->file,
            judged->parent ? judged->source->line : object_field_line(judged->source, path), 0);
        buffer_add_c(&line, ")");
    }
    add_line(ex, DETAIL_INDENT, STYLE_CYAN, buffer_str(&line));
}

static void show_blame(const explainer *ex, const journal_entry *entry)
{
    blame_list parts = blame_expression(ex->mem, entry, ex->invoked);
    for (size_t i = 0; i < parts.count; i++) {
        const blamed_part *part = &parts.items[i];
        if (part->within != (i ? parts.items[i - 1].within : entry->expr)) {
            add_line(ex, DETAIL_INDENT - 2, STYLE_FAINT,
                     STR_CONCAT(ex->mem, STR("in "), part->within->field, STR(":")));
        }
        show_source(ex, part);
        for (size_t j = 0; j < part->operands.count; j++) {
            show_operand(ex, &part->operands.items[j]);
        }
    }
}

static void show_expression(const explainer *ex, const journal_entry *entry)
{
    expression_role role = entry->expr->role;
    bool failed = cel_is_error(entry->result) || value_is_false(entry->result);
    bool patches = role == ROLE_APPLY_CONFIGURATION || role == ROLE_JSON_PATCH;
    if (role == ROLE_MESSAGE && !failed) {
        return;
    }
    str field = entry->expr->field;
    str_take_prefix(&field, STR("spec."));
    field.len -= str_has_suffix(field, STR(".expression")) ? strlen(".expression") : 0;
    str outcome = cel_is_error(entry->result) ? STR("failed")
                  : patches                   ? STR("gave a patch")
                                              : result_words(ex, entry->result);
    if (role == ROLE_CONDITION && value_is_false(entry->result)) {
        outcome = STR("false, so the policy is skipped");
    }
    buffer_add_repeated(ex->out, ' ', RULE_INDENT);
    add_text(ex, failed ? STYLE_RED : STYLE_GREEN, STR_CONCAT(ex->mem, field, STR(": "), outcome));
    str cost = failed || entry->cost > EXPRESSION_COST_LIMIT / 10
                   ? str_format(ex->mem,
                                "(cost %" PRIu64 "; the limit is %d, and %" PRIu64
                                " of the budget was left)",
                                entry->cost, EXPRESSION_COST_LIMIT, entry->budget)
                   : str_format(ex->mem, "(cost %" PRIu64 ")", entry->cost);
    add_line(ex, 1, STYLE_FAINT, cost);
    /* Whoever asks about one policy that let the request through wants to know why. */
    if (failed ||
        (role == ROLE_VALIDATION && ex->options.only.count && ex->judged->decision->allowed)) {
        show_blame(ex, entry);
    }
}

static void close_step(explainer *ex, const journal_entry *step, bool has_details)
{
    if (!step || ex->options.only.count) {
        return;
    }
    if (value_is_set(step->after) && !has_details) {
        add_changes(ex, step, OWNER_INDENT - 2);
    }
    if (step->refused) {
        open_step(ex);
    }
    if (!ex->step) {
        table_add_key(ex->mem, &ex->steps_shown, str_from(step->step));
    } else {
        VECTOR_PUSH(ex->mem, &ex->quiet_steps, str_from(step->step));
    }
}

bool state_has_judge(const kube_state *state, str name)
{
    static const char *const kinds[] = {"ValidatingAdmissionPolicy", "MutatingAdmissionPolicy",
                                        "ValidatingWebhookConfiguration",
                                        "MutatingWebhookConfiguration"};
    bool found = value_is_set(state_get(state, state_type_of(&change_window_kind), STR(""), name));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        state_type type = {STR(ADMISSION_GROUP), str_from(kinds[i])};
        found |= value_is_set(state_get(state, type, STR(""), name));
    }
    return found;
}

void explanation_write(buffer *out, const judged_request *judged, explanation_options options)
{
    explainer ex = {.out = out,
                    .mem = judged->scratch,
                    .judged = judged,
                    .options = options,
                    .secrets = secrets_of(judged->scratch, judged->request, judged->decision)};
    const admission_journal *journal = judged->decision->journal;
    const journal_entry *step = NULL;
    bool mutations_shown = false;
    for (size_t i = 0; journal && i < journal->entries.count; i++) {
        const journal_entry *entry = &journal->entries.items[i];
        if (entry->event == EVENT_STEP) {
            close_step(&ex, step, mutations_shown);
            ex.step = step = entry;
            ex.invoked = NULL;
            mutations_shown = false;
        } else if (entry->event == EVENT_REMARK) {
            show_remark(&ex, entry);
        } else if (entry->event == EVENT_INVOCATION) {
            show_invocation(&ex, entry);
        } else if (ex.invoked && entry->event == EVENT_EXPRESSION) {
            show_expression(&ex, entry);
        } else if (ex.invoked) {
            add_changes(&ex, entry, RULE_INDENT);
            mutations_shown = true;
        }
    }
    close_step(&ex, step, mutations_shown);
    str_list quiet = {0};
    for (size_t i = 0; i < ex.quiet_steps.count; i++) {
        if (table_add_key(ex.mem, &ex.steps_shown, ex.quiet_steps.items[i])) {
            VECTOR_PUSH(ex.mem, &quiet, ex.quiet_steps.items[i]);
        }
    }
    if (quiet.count) {
        add_line(&ex, STEP_INDENT, STYLE_FAINT,
                 STR_CONCAT(ex.mem, STR("Passed unchanged: "),
                            str_join(ex.mem, quiet.items, quiet.count, STR(", "))));
    }
}
