/* The command line, read as kubectl reads it: --name=x, --name x, -nx, -n=x, -n x, -qn x and --. */
#include "cli/command.h"

#include "base/suggestion.h"
#include "cli/console.h"

bool usage_error(const cli_call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str message = str_vformat(call->mem, format, arguments);
    va_end(arguments);
    console_error("%.*s", STR_ARG(message));
    fprintf(stderr, "Run '%s %s --help' for the options.\n", call->program, call->command->name);
    return false;
}

/* By name, or by letter if `by_letter`. NULL, after telling the user, if there is none. */
static const cli_option *find_option(const cli_call *call, str typed, bool by_letter)
{
    suggestion nearest = {.typed = typed};
    for (const cli_option_group *const *group = call->command->groups; group && *group; group++) {
        for (const cli_option *option = (*group)->options; option->name; option++) {
            if (by_letter ? option->letter == typed.data[0] : str_is(typed, option->name)) {
                return option;
            }
            suggest_word(&nearest, option->name);
        }
    }
    if (nearest.word.len) {
        usage_error(call, "unknown option --%.*s; did you mean --%.*s?", STR_ARG(typed),
                    STR_ARG(nearest.word));
    } else {
        usage_error(call, "unknown option %s%.*s", by_letter ? "-" : "--", STR_ARG(typed));
    }
    return NULL;
}

/* The index of `text` among the choices, or of the NULL that ends them. */
static size_t find_choice(const cli_option *option, str text)
{
    size_t index = 0;
    while (option->choice(index) &&
           !str_equal_ignoring_case(text, str_from(option->choice(index)))) {
        index++;
    }
    return index;
}

str option_choices_text(arena *mem, const cli_option *option)
{
    buffer text = buffer_make(mem);
    for (size_t i = 0; option->choice(i); i++) {
        buffer_add_c(&text, !i ? "" : option->choice(i + 1) ? ", " : " or ");
        buffer_add_c(&text, option->choice(i));
    }
    return buffer_str(&text);
}

/* `attached` is the operand written in the same word, or NULL. `*rest` is the words that follow. */
static bool use_option(cli_call *call, const cli_option *option, const char *attached,
                       char *const **rest)
{
    if (!attached && option->operand && !**rest) {
        return usage_error(call, "--%s needs a %s", option->name, option->operand);
    }
    str text = str_from(attached ? attached : option->operand ? *(*rest)++ : "true");
    if (!option->operand && !STR_IS_ANY(text, "true", "false")) {
        return usage_error(call, "--%s takes no value but true or false", option->name);
    }
    if (option->choice && !option->choice(find_choice(option, text))) {
        str choices = option_choices_text(call->mem, option);
        return usage_error(call, "--%s must be %.*s, not \"%.*s\"", option->name, STR_ARG(choices),
                           STR_ARG(text));
    }
    VECTOR_PUSH(call->mem, &call->uses, (option_use){option, text});
    return true;
}

static bool parse_long(cli_call *call, const char *word, char *const **rest)
{
    const char *end = strchrnul(word, '=');
    const cli_option *option = find_option(call, (str){word, (size_t)(end - word)}, false);
    return option && use_option(call, option, *end ? end + 1 : NULL, rest);
}

static bool parse_letters(cli_call *call, const char *letters, char *const **rest)
{
    for (const char *at = letters; *at; at++) {
        const cli_option *option = find_option(call, (str){at, 1}, true);
        if (option && (at[1] == '=' || (at[1] && option->operand))) {
            return use_option(call, option, at + 1 + (at[1] == '='), rest);
        }
        if (!option || !use_option(call, option, NULL, rest)) {
            return false;
        }
    }
    return true;
}

static bool check_operands(const cli_call *call)
{
    const char *expected = call->command->operands;
    size_t most = !expected ? 0 : strstr(expected, "...") ? SIZE_MAX : 1;
    if (call->operands.count > most) {
        return usage_error(call, "unexpected argument \"%.*s\"",
                           STR_ARG(call->operands.items[most]));
    }
    return call->operands.count || !expected || expected[0] == '[' ||
           usage_error(call, "%s needs %s", call->command->name, expected);
}

bool call_parse(cli_call *call, char *const *arguments)
{
    bool options_ended = false;
    while (*arguments) {
        const char *word = *arguments++;
        if (options_ended || word[0] != '-' || !word[1]) {
            VECTOR_PUSH(call->mem, &call->operands, str_from(word));
        } else if (!strcmp(word, "--")) {
            options_ended = true;
        } else if (STR_IS_ANY(str_from(word), "-h", "--help")) {
            call->wants_help = true;
            return true;
        } else if (word[1] == '-' ? !parse_long(call, word + 2, &arguments)
                                  : !parse_letters(call, word + 1, &arguments)) {
            return false;
        }
    }
    return check_operands(call);
}

static const option_use *last_use(const cli_call *call, const char *name)
{
    for (size_t i = call->uses.count; i-- > 0;) {
        if (!strcmp(call->uses.items[i].option->name, name)) {
            return &call->uses.items[i];
        }
    }
    return NULL;
}

str option_text(const cli_call *call, const char *name)
{
    const option_use *use = last_use(call, name);
    return use ? use->text : STR("");
}

bool option_is_on(const cli_call *call, const char *name)
{
    return str_is(option_text(call, name), "true");
}

size_t option_choice(const cli_call *call, const char *name)
{
    const option_use *use = last_use(call, name);
    return use ? find_choice(use->option, use->text) : 0;
}

str_list option_texts(const cli_call *call, const char *name)
{
    str_list texts = {0};
    for (size_t i = 0; i < call->uses.count; i++) {
        if (!strcmp(call->uses.items[i].option->name, name)) {
            VECTOR_PUSH(call->mem, &texts, call->uses.items[i].text);
        }
    }
    return texts;
}

str_list option_comma_list(const cli_call *call, const char *name)
{
    str_list texts = option_texts(call, name);
    str_list items = {0};
    for (size_t i = 0; i < texts.count; i++) {
        for (str rest = texts.items[i]; rest.len;) {
            str item;
            str_cut(rest, ',', &item, &rest);
            VECTOR_PUSH(call->mem, &items, item);
        }
    }
    return items;
}
