#include "cli/judging/pipeline.h"

#include "base/cores.h"
#include "base/limits.h"

#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>

/* A thread takes enough at a time for the locks not to matter, yet little enough for its cache. */
enum { CHUNK_JOBS = 32, CHUNK_BYTES = 64 << 10 };

/* Lets chunks through one at a time, by number. */
typedef struct turnstile {
    pthread_mutex_t lock;
    pthread_cond_t moved;
    size_t turn;
} turnstile;

typedef struct pipeline {
    const pipeline_stages *stages;
    void *context;
    size_t chunk_jobs;
    pthread_mutex_t reading; /* guards the next two */
    document_source source;
    size_t chunks_read;
    turnstile entering;
    turnstile finishing;
    atomic_bool stopped;
} pipeline;

typedef struct chunk {
    pipeline_job jobs[CHUNK_JOBS];
    size_t count;
    size_t number;
    bool input_ended;
    arena scratch;
} chunk;

static void wait_for_turn(turnstile *gate, size_t number)
{
    pthread_mutex_lock(&gate->lock);
    while (gate->turn != number) {
        pthread_cond_wait(&gate->moved, &gate->lock);
    }
    pthread_mutex_unlock(&gate->lock);
}

static void end_turn(turnstile *gate)
{
    pthread_mutex_lock(&gate->lock);
    gate->turn++;
    pthread_cond_broadcast(&gate->moved);
    pthread_mutex_unlock(&gate->lock);
}

static void read_chunk(pipeline *line, chunk *work)
{
    pthread_mutex_lock(&line->reading);
    work->number = line->chunks_read++;
    work->count = 0;
    for (size_t bytes = 0; work->count < line->chunk_jobs && bytes < CHUNK_BYTES; work->count++) {
        pipeline_job *job = &work->jobs[work->count];
        job->mem.limit = LIMIT_DOCUMENT_MEMORY;
        job->doc = line->stopped ? NULL : line->source.next(line->source.context, &job->mem);
        if (!job->doc) {
            work->input_ended = true;
            break;
        }
        bytes += job->doc->text.len;
    }
    pthread_mutex_unlock(&line->reading);
}

static void process_chunk(pipeline *line, chunk *work)
{
    const pipeline_stages *stages = line->stages;
    pipeline_job *end = work->jobs + work->count;
    for (pipeline_job *job = work->jobs; job < end; job++) {
        stages->parse(line->context, job);
    }
    wait_for_turn(&line->entering, work->number);
    for (pipeline_job *job = work->jobs; job < end; job++) {
        stages->enter(line->context, job);
    }
    end_turn(&line->entering);
    for (pipeline_job *job = work->jobs; job < end; job++) {
        stages->work(line->context, job, &work->scratch);
    }
    wait_for_turn(&line->finishing, work->number);
    for (pipeline_job *job = work->jobs; job < end; job++) {
        if (!stages->finish(line->context, job)) {
            line->stopped = true;
        }
    }
    end_turn(&line->finishing);
    for (pipeline_job *job = work->jobs; job < end; job++) {
        arena_reset(&job->mem);
    }
}

/* Goes on from a chunk that has been read, to the end of the input. */
static void process_rest(pipeline *line, chunk *work)
{
    work->scratch = arena_make(LIMIT_REQUEST_MEMORY);
    process_chunk(line, work);
    while (!work->input_ended) {
        read_chunk(line, work);
        process_chunk(line, work);
    }
    for (size_t i = 0; i < CHUNK_JOBS; i++) {
        arena_free(&work->jobs[i].mem);
    }
    arena_free(&work->scratch);
}

static void *run_helper(void *line)
{
    chunk work = {0};
    read_chunk(line, &work);
    process_rest(line, &work);
    return NULL;
}

/* Otherwise the memory of a large request goes back to the system, and the next faults it in again.
 */
static void keep_freed_memory(void)
{
    mallopt(M_MMAP_THRESHOLD, (int)MEBIBYTES(8));
    mallopt(M_TRIM_THRESHOLD, (int)MEBIBYTES(64));
}

bool pipeline_run(document_source source, size_t threads, const pipeline_stages *stages,
                  void *context)
{
    pipeline line = {
        .stages = stages,
        .context = context,
        .source = source,
        .chunk_jobs = threads == 1 ? 1 : CHUNK_JOBS,
        .reading = PTHREAD_MUTEX_INITIALIZER,
        .entering = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0},
        .finishing = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0},
    };
    keep_freed_memory();
    chunk work = {0};
    read_chunk(&line, &work);

    arena mem = arena_make(0);
    size_t wanted = work.input_ended ? 0 : (threads ? threads : usable_cores()) - 1;
    pthread_t *helpers = wanted ? ARENA_ARRAY(&mem, pthread_t, wanted) : NULL;
    size_t started = 0;
    while (helpers && started < wanted &&
           !pthread_create(&helpers[started], NULL, run_helper, &line)) {
        started++;
    }
    process_rest(&line, &work);
    while (started) {
        pthread_join(helpers[--started], NULL);
    }
    arena_free(&mem);
    return !line.stopped;
}
