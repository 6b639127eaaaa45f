/* Has libadmit decide one request many times. Fails unless it is allowed. */
#include <admit/admit.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: bench-library POLICIES REQUEST_TEXT COUNT\n", stderr);
        return 2;
    }
    admit_cluster *cluster = admit_cluster_new(0, 0);
    admit_answer *answer = admit_answer_new();
    bool allowed = cluster && answer;
    if (allowed) {
        admit_cluster_add_path(cluster, argv[1]);
        allowed = admit_cluster_finish(cluster);
    }
    for (long left = strtol(argv[3], NULL, 10); allowed && left > 0; left--) {
        allowed = admit_decide(cluster, argv[2], strlen(argv[2]), 0, answer) == ADMIT_ALLOWED;
    }
    admit_answer_free(answer);
    admit_cluster_free(cluster);
    return !allowed;
}
