#include "cli/report/digest.h"

#include "admission/expression/evaluation.h"

/* A cause may name an object, so there could be as many causes as requests. */
enum { MOST_CAUSES = 100, ANY_MARK = MARK_COUNT };

digest_group *digest_group_named(report_digest *digest, grouping by, str name)
{
    digest_group *group = table_get(&digest->by_name[by], name);
    if (!group && (group = ARENA_NEW(&digest->mem, digest_group))) {
        group->name = str_copy(&digest->mem, name);
        table_put(&digest->mem, &digest->by_name[by], group->name, group);
        VECTOR_PUSH(&digest->mem, &digest->groups[by], group);
    }
    return group;
}

/* True the first time that the current entry is counted under `mark`. */
static bool count_once(const report_digest *digest, digest_group *group, size_t mark)
{
    bool first = group->last_counted[mark] != digest->entries;
    group->last_counted[mark] = digest->entries;
    *(mark == ANY_MARK ? &group->requests : &group->marked[mark]) += first;
    return first;
}

static void add_example(arena *mem, digest_group *group, const report_entry *entry,
                        const entry_finding *finding)
{
    bool wanted = group->examples.count < GROUP_EXAMPLES;
    for (size_t i = 0; wanted && i < group->examples.count; i++) {
        wanted = !entry->title.len || !str_equal(group->examples.items[i].title, entry->title);
    }
    if (wanted) {
        VECTOR_PUSH(mem, &group->examples,
                    (group_example){str_copy(mem, entry->place), str_copy(mem, entry->title),
                                    finding->mark, str_copy(mem, finding->message)});
    }
}

static digest_group *group_of_finding(report_digest *digest, const entry_finding *finding)
{
    if (finding->mark != MARK_FAILED) {
        return digest_group_named(digest, BY_POLICY,
                                  finding->policy.len ? finding->policy : STR("(mutation)"));
    }
    const table *causes = &digest->by_name[BY_CAUSE];
    bool has_room = causes->count < MOST_CAUSES || table_get(causes, finding->message);
    return digest_group_named(digest, BY_CAUSE, has_room ? finding->message : STR("other causes"));
}

static void add_uses(report_digest *digest, const policy_uses *uses)
{
    digest_group *policy = NULL;
    size_t evaluations = 0;
    for (size_t i = 0; i < uses->count; i++) {
        const policy_use *use = &uses->items[i];
        if (!i || use->policy != use[-1].policy) {
            policy = digest_group_named(digest, BY_POLICY, *use->policy);
            evaluations = 0;
        }
        if (!policy) {
            return;
        }
        count_once(digest, policy, ANY_MARK);
        evaluations++;
        policy->evaluations++;
        policy->most_evaluations = MAX_OF(policy->most_evaluations, evaluations);
        policy->costliest = MAX_OF(policy->costliest, use->costliest);
        policy->most_spent = MAX_OF(policy->most_spent, use->spent);
    }
}

static void add_to_group(report_digest *digest, grouping by, str name, const report_entry *entry)
{
    digest_group *group = digest_group_named(digest, by, name);
    if (!group) {
        return;
    }
    group->requests++;
    for (size_t i = 0; i < entry->findings.count; i++) {
        count_once(digest, group, entry->findings.items[i].mark);
    }
}

void digest_add(report_digest *digest, const report_entry *entry)
{
    digest->entries++;
    add_uses(digest, &entry->uses);
    for (size_t i = 0; i < entry->findings.count; i++) {
        const entry_finding *finding = &entry->findings.items[i];
        digest_group *group = group_of_finding(digest, finding);
        if (group && count_once(digest, group, finding->mark)) {
            count_once(digest, group, ANY_MARK);
            add_example(&digest->mem, group, entry, finding);
        }
    }
    if (entry->user.len) {
        add_to_group(digest, BY_NAMESPACE, entry->namespace_name, entry);
        add_to_group(digest, BY_USER, entry->user, entry);
    }
}

static int compare_findings(const void *a, const void *b)
{
    const digest_group *left = *(digest_group *const *)a;
    const digest_group *right = *(digest_group *const *)b;
    for (size_t i = 0; i < MARK_COUNT; i++) {
        if (left->marked[i] != right->marked[i]) {
            return left->marked[i] > right->marked[i] ? -1 : 1;
        }
    }
    return str_compare(left->name, right->name);
}

group_list digest_ranking(report_digest *digest, grouping by)
{
    static const size_t unmarked[MARK_COUNT];
    group_list ranked = {0};
    for (size_t i = 0; i < digest->groups[by].count; i++) {
        digest_group *group = digest->groups[by].items[i];
        if (memcmp(group->marked, unmarked, sizeof unmarked) != 0) {
            VECTOR_PUSH(&digest->mem, &ranked, group);
        }
    }
    VECTOR_SORT(&ranked, compare_findings);
    return ranked;
}

/* The larger use of the two limits, on the scale of the budget. */
static uint64_t pressure(const digest_group *policy)
{
    uint64_t costliest = MIN_OF(policy->costliest, EXPRESSION_COST_LIMIT);
    return MAX_OF(costliest * (POLICY_COST_BUDGET / EXPRESSION_COST_LIMIT),
                  MIN_OF(policy->most_spent, POLICY_COST_BUDGET));
}

unsigned group_headroom(const digest_group *policy)
{
    return (unsigned)((POLICY_COST_BUDGET - pressure(policy)) * WHOLE_HEADROOM /
                      POLICY_COST_BUDGET);
}

static int compare_costs(const void *a, const void *b)
{
    const digest_group *left = *(digest_group *const *)a;
    const digest_group *right = *(digest_group *const *)b;
    if (pressure(left) != pressure(right)) {
        return pressure(left) > pressure(right) ? -1 : 1;
    }
    return str_compare(left->name, right->name);
}

group_list digest_costs(report_digest *digest)
{
    group_list ranked = {0};
    for (size_t i = 0; i < digest->groups[BY_POLICY].count; i++) {
        digest_group *policy = digest->groups[BY_POLICY].items[i];
        if (policy->evaluations) {
            VECTOR_PUSH(&digest->mem, &ranked, policy);
        }
    }
    VECTOR_SORT(&ranked, compare_costs);
    return ranked;
}
