/* Commands and their options, as data. Parsing and help both read these rows, so they cannot drift
 * apart. Each command's file holds its own row; commands.c lists them. */
#ifndef ADMIT_CLI_COMMAND_H
#define ADMIT_CLI_COMMAND_H

#include "base/buffer.h"

typedef enum exit_status {
    EXIT_PASSED,  /* everything was allowed, valid or passed */
    EXIT_REFUSED, /* something was denied, invalid or failed */
    EXIT_TROUBLE, /* admit could not do its job */
} exit_status;

#define PROGRAM_SUMMARY "Kubernetes admission control: the API server's answer, without a cluster"
#define EXIT_STATUS_SUMMARY                                                                      \
    "0 all allowed, valid or passed; 1 something denied, invalid or\nfailed; 2 admit could not " \
    "do its job."

typedef struct cli_option {
    const char *name;    /* without the dashes */
    char letter;         /* 0 for none */
    const char *operand; /* "PATH"; NULL for a switch */
    const char *help;
    /* For an operand from a fixed set: each choice in turn, then NULL. */
    const char *(*choice)(size_t index);
} cli_option;

typedef struct cli_option_group {
    const char *title;         /* neighbours with the same title are shown as one */
    const cli_option *options; /* ends with a zeroed one */
} cli_option_group;

typedef struct cli_example {
    const char *purpose;
    const char *arguments; /* what follows the program's name, or a whole pipe into admit */
} cli_example;

typedef struct cli_call cli_call;

typedef struct cli_command {
    const char *name;
    const char *operands; /* "PATH...", "[PATH...]" if optional, or NULL for none */
    const char *summary;
    const char *description;               /* paragraphs, which help wraps */
    const cli_example *examples;           /* ends with a zeroed one */
    const cli_option_group *const *groups; /* ends with NULL */
    exit_status (*run)(const cli_call *call);
} cli_command;

/* Every command, in the order of the help, then NULL. */
extern const cli_command *const cli_commands[];

extern const cli_command check_command;
extern const cli_command completion_command;
extern const cli_command eval_command;
extern const cli_command explain_command;
extern const cli_command help_command;
extern const cli_command lint_command;
extern const cli_command man_command;
extern const cli_command replay_command;
extern const cli_command scan_command;
extern const cli_command snapshot_command;
extern const cli_command serve_command;
extern const cli_command test_command;
extern const cli_command version_command;
extern const cli_command windows_command;

/* NULL, after telling the user, if there is no such command. */
const cli_command *command_find(str name);

typedef struct option_use {
    const cli_option *option;
    str text; /* "true" or "false" for a switch */
} option_use;

/* One run of a command. Its texts are borrowed from argv. */
struct cli_call {
    arena *mem;          /* lasts until the command returns; for the main thread */
    const char *program; /* "admit", or "kubectl admit" */
    const cli_command *command;
    VECTOR(option_use) uses;
    str_list operands;
    bool wants_help;
};

/* Reads what follows the command's name. False, after telling the user, for bad usage. */
bool call_parse(cli_call *call, char *const *arguments);

/* These take an option's name. One that the command does not have counts as not given. */
bool option_is_on(const cli_call *call, const char *name);
str option_text(const cli_call *call, const char *name); /* the last given, or empty */
str_list option_texts(const cli_call *call, const char *name);
str_list option_comma_list(const cli_call *call, const char *name);
size_t option_choice(const cli_call *call, const char *name); /* the index; 0 if not given */

/* Tells the user, with a pointer to the help. Returns false. */
bool usage_error(const cli_call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* "text, json or yaml". */
str option_choices_text(arena *mem, const cli_option *option);

/* The pieces that the help and the manual page share. */
str option_term(arena *mem, const cli_option *option); /* "-p, --policy PATH" */
str option_help(arena *mem, const cli_option *option);
str command_synopsis(arena *mem, const char *program, const cli_command *command);
str example_line(arena *mem, const char *program, const cli_example *example);

/* The help of `call`'s command, or of the program if it has none. */
void describe_usage(const cli_call *call, buffer *out);

#endif
