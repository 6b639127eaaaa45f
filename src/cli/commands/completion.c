/* `admit completion`: scripts for shells, drawn from the table of commands. */
#include "cli/command.h"

#include "cli/console.h"

typedef VECTOR(const cli_option *) option_list;

static option_list options_of(arena *mem, const cli_command *command)
{
    static const cli_option help = {.name = "help", .letter = 'h', .help = "Describe the command."};
    option_list options = {0};
    for (const cli_option_group *const *group = command->groups; group && *group; group++) {
        for (const cli_option *option = (*group)->options; option->name; option++) {
            VECTOR_PUSH(mem, &options, option);
        }
    }
    VECTOR_PUSH(mem, &options, &help);
    return options;
}

static bool names_files(const char *operand)
{
    return operand &&
           (strstr(operand, "PATH") || strstr(operand, "FILE") || strstr(operand, "LOG"));
}

static const char *command_choice(size_t index)
{
    return cli_commands[index] ? cli_commands[index]->name : NULL;
}

/* The choices with spaces between them. Accepts NULL. */
static const char *words_of(arena *mem, const char *(*choice)(size_t index))
{
    str_list words = {0};
    for (size_t i = 0; choice && choice(i); i++) {
        VECTOR_PUSH(mem, &words, str_from(choice(i)));
    }
    return str_to_c(mem, str_join(mem, words.items, words.count, STR(" ")));
}

static const char *shell_choice(size_t index);

static const char *operand_words(arena *mem, const cli_command *command)
{
    return words_of(mem, command == &help_command         ? command_choice
                         : command == &completion_command ? shell_choice
                                                          : NULL);
}

/* The first sentence, for use inside single quotes, with a backslash before each of `special`. */
static const char *brief(arena *mem, const char *help, const char *special)
{
    buffer out = buffer_make(mem);
    for (const char *at = help; *at && (*at != '.' || (at[1] && at[1] != ' ')); at++) {
        if (*at == '\'') {
            buffer_add_c(&out, "'\\''");
        } else {
            buffer_add_repeated(&out, '\\', strchr(special, *at) != NULL);
            buffer_add_byte(&out, *at);
        }
    }
    return str_to_c(mem, buffer_str(&out));
}

static void add_bash_command(buffer *out, const cli_command *command)
{
    option_list options = options_of(out->mem, command);
    buffer names = buffer_make(out->mem);
    buffer_add_format(out, "    %s)\n        case $previous in\n", command->name);
    for (size_t i = 0; i < options.count; i++) {
        const cli_option *option = options.items[i];
        buffer_add_format(&names, " --%s", option->name);
        if (!option->operand) {
            continue;
        }
        buffer_add_format(out, "        --%s", option->name);
        if (option->letter) {
            buffer_add_format(out, " | -%c", option->letter);
        }
        buffer_add_format(out, ") words='%s' files=%s ;;\n", words_of(out->mem, option->choice),
                          names_files(option->operand) ? "1" : "");
    }
    buffer_add_format(out, "        *) words='%s' files=%s options='%.*s' ;;\n        esac ;;\n",
                      operand_words(out->mem, command), names_files(command->operands) ? "1" : "",
                      STR_ARG(buffer_str(&names)));
}

static void write_bash(buffer *out)
{
    buffer_add_format(out,
                      "_admit() {\n"
                      "    local current=$2 previous=$3 command=${COMP_WORDS[1]}\n"
                      "    local words= files= options=\n"
                      "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                      "    ((COMP_CWORD == 1)) && command=\n"
                      "    case $command in\n"
                      "    '') words='%s' options='--help --version' ;;\n",
                      words_of(out->mem, command_choice));
    for (const cli_command *const *command = cli_commands; *command; command++) {
        add_bash_command(out, *command);
    }
    buffer_add_c(out, "    esac\n"
                      "    [[ $current == -* ]] && words=$options files=\n"
                      "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                      "    [[ -z $files ]] || compopt -o default 2>/dev/null\n"
                      "}\n"
                      "complete -F _admit admit\n");
}

static void add_zsh_option(buffer *out, const cli_option *option)
{
    const char *joined = option->operand ? "=" : "";
    if (option->letter) {
        buffer_add_format(out, " \\\n            '*'{-%c%s,--%s%s}'", option->letter,
                          option->operand ? "+" : "", option->name, joined);
    } else {
        buffer_add_format(out, " \\\n            '*--%s%s", option->name, joined);
    }
    buffer_add_format(out, "[%s]", brief(out->mem, option->help, "[]\\"));
    if (option->operand) {
        buffer_add_format(out, ":%s:", brief(out->mem, option->operand, ":\\"));
        buffer_add_c(out, names_files(option->operand) ? "_files" : "");
    }
    if (option->choice) {
        buffer_add_format(out, "(%s)", words_of(out->mem, option->choice));
    }
    buffer_add_byte(out, '\'');
}

static void write_zsh(buffer *out)
{
    buffer_add_c(out, "#compdef admit\n_admit() {\n    local -a names=(\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        buffer_add_format(out, "        '%s:%s'\n", (*command)->name,
                          brief(out->mem, (*command)->summary, "\\"));
    }
    buffer_add_c(out, "    )\n"
                      "    if ((CURRENT == 2)); then\n"
                      "        _describe command names\n"
                      "        return\n"
                      "    fi\n"
                      "    shift words\n"
                      "    ((CURRENT--))\n"
                      "    case $words[1] in\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        option_list options = options_of(out->mem, *command);
        const char *words = operand_words(out->mem, *command);
        buffer_add_format(out, "    %s)\n        _arguments -s -S", (*command)->name);
        for (size_t i = 0; i < options.count; i++) {
            add_zsh_option(out, options.items[i]);
        }
        if (*words) {
            buffer_add_format(out, " ':operand:(%s)'", words);
        }
        buffer_add_c(out, names_files((*command)->operands) ? " '*:file:_files' ;;\n" : " ;;\n");
    }
    buffer_add_c(out, "    esac\n}\n"
                      "if [[ $funcstack[1] == _admit ]]; then _admit \"$@\"; "
                      "else compdef _admit admit; fi\n");
}

/* What an operand may be, then the end of the line. */
static void end_fish_rule(buffer *out, const char *operand, const char *words)
{
    buffer_add_c(out, names_files(operand) ? " -F" : "");
    buffer_add_format(out, *words ? " -a '%s'\n" : "%s\n", words);
}

static void write_fish(buffer *out)
{
    buffer_add_c(out, "complete -c admit -f\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        const char *name = (*command)->name;
        buffer_add_format(out, "complete -c admit -n __fish_use_subcommand -a %s -d '%s'\n", name,
                          brief(out->mem, (*command)->summary, "\\"));
        str rule = str_format(out->mem,
                              "complete -c admit -n 'contains -- %s (commandline -opc)[2]'", name);
        buffer_add(out, rule);
        end_fish_rule(out, (*command)->operands, operand_words(out->mem, *command));
        option_list options = options_of(out->mem, *command);
        for (size_t i = 0; i < options.count; i++) {
            const cli_option *option = options.items[i];
            buffer_add_format(out, "%.*s -l %s -d '%s'", STR_ARG(rule), option->name,
                              brief(out->mem, option->help, "\\"));
            if (option->letter) {
                buffer_add_format(out, " -s %c", option->letter);
            }
            buffer_add_c(out, !option->operand ? "" : names_files(option->operand) ? " -r" : " -x");
            end_fish_rule(out, option->operand, words_of(out->mem, option->choice));
        }
    }
}

static const struct {
    const char *name;
    void (*write)(buffer *out);
} shells[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};

static const char *shell_choice(size_t index)
{
    return index < COUNT_OF(shells) ? shells[index].name : NULL;
}

static exit_status run_completion(const cli_call *call)
{
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        if (str_is(call->operands.items[0], shells[i].name)) {
            buffer out = buffer_make(call->mem);
            shells[i].write(&out);
            console_write(stdout, &out);
            return EXIT_PASSED;
        }
    }
    usage_error(call, "SHELL must be bash, zsh or fish, not \"%.*s\"",
                STR_ARG(call->operands.items[0]));
    return EXIT_TROUBLE;
}

static const cli_example examples[] = {
    {"Install it for bash", "completion bash > ~/.local/share/bash-completion/completions/admit"},
    {"Install it for zsh", "completion zsh > \"${fpath[1]}/_admit\""},
    {"Install it for fish", "completion fish > ~/.config/fish/completions/admit.fish"},
    {0},
};

const cli_command completion_command = {
    .name = "completion",
    .operands = "SHELL",
    .summary = "Print a completion script for bash, zsh or fish",
    .description = "Prints a script that completes commands, options and their values. SHELL is "
                   "bash, zsh or fish.",
    .examples = examples,
    .run = run_completion,
};
