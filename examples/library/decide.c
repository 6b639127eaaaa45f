/* Judges the manifest on standard input against the policies in a file or folder. */
#include <admit/admit.h>

#include <stdio.h>
#include <time.h>

static int judge(const admit_cluster *cluster, admit_answer *answer)
{
    static char manifest[1 << 22];
    size_t length = fread(manifest, 1, sizeof manifest, stdin);
    admit_verdict verdict = admit_decide(cluster, manifest, length, time(NULL), answer);
    puts(verdict == ADMIT_ALLOWED ? "allowed" : admit_answer_message(answer));
    return verdict == ADMIT_ALLOWED ? 0 : verdict == ADMIT_DENIED ? 1 : 2;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: decide POLICIES < MANIFEST\n", stderr);
        return 2;
    }
    admit_cluster *cluster = admit_cluster_new(0, 0);
    admit_answer *answer = admit_answer_new();
    int status = 2;
    if (cluster && answer) {
        admit_cluster_add_path(cluster, argv[1]);
        status = admit_cluster_finish(cluster) ? judge(cluster, answer) : 2;
        fputs(admit_cluster_report(cluster), stderr);
    }
    admit_answer_free(answer);
    admit_cluster_free(cluster);
    return status;
}
