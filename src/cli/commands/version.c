/* `admit version`. */
#include "cli/command.h"

#include "kube/release.h"

#include <stdio.h>

static exit_status run_version(const cli_call *call)
{
    (void)call;
    printf("admit %s (Kubernetes 1.%d to 1.%d)\n", ADMIT_VERSION, KUBE_OLDEST, KUBE_NEWEST);
    return EXIT_PASSED;
}

const cli_command version_command = {
    .name = "version",
    .summary = "Print admit's version",
    .description = "Prints admit's version, and the Kubernetes releases that it can behave as.",
    .examples = (const cli_example[]){{"Print the version", "version"}, {0}},
    .run = run_version,
};
