#include "cli/judging/pipeline.h"

#include "base/cores.h"
#include "base/limits.h"

#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>

/* A thread takes enough at a time for the locks not to matter, yet little enough for its cache. */
enum { CHUNK_JOBS = 32, CHUNK_BYTES = 64 << 10 };

/* With chunks to spare, a thread that is ahead goes on rather than wait for its turn to finish. */
enum { CHUNKS_PER_THREAD = 2 };

/* Lets chunks through one at a time, by number. */
typedef struct turnstile {
    pthread_mutex_t lock;
    pthread_cond_t moved;
    size_t turn;
} turnstile;

typedef struct chunk {
    pipeline_job jobs[CHUNK_JOBS];
    size_t count;
    size_t number;
    bool worked; /* and not yet finished; guarded by the `finishing` lock */
} chunk;

typedef struct pipeline {
    const pipeline_stages *stages;
    void *context;
    size_t chunk_jobs;
    chunk *ring; /* chunk N is at N modulo `ring_size` */
    size_t ring_size;
    pthread_mutex_t reading; /* guards the next three */
    document_source source;
    size_t chunks_read;
    bool input_ended;
    turnstile entering;
    turnstile finishing;
    atomic_bool stopped;
} pipeline;

static void wait_for_turn(turnstile *gate, size_t number)
{
    pthread_mutex_lock(&gate->lock);
    while (gate->turn < number) {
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

static void fill_chunk(pipeline *line, chunk *work)
{
    work->count = 0;
    for (size_t bytes = 0; work->count < line->chunk_jobs && bytes < CHUNK_BYTES; work->count++) {
        pipeline_job *job = &work->jobs[work->count];
        job->mem.limit = LIMIT_DOCUMENT_MEMORY;
        job->doc = line->stopped ? NULL : line->source.next(line->source.context, &job->mem);
        if (!job->doc) {
            line->input_ended = true;
            break;
        }
        bytes += job->doc->text.len;
    }
}

/* NULL once the input has ended. */
static chunk *read_chunk(pipeline *line)
{
    chunk *work = NULL;
    pthread_mutex_lock(&line->reading);
    if (!line->input_ended) {
        size_t number = line->chunks_read++;
        if (number >= line->ring_size) {
            wait_for_turn(&line->finishing, number - line->ring_size + 1);
        }
        work = &line->ring[number % line->ring_size];
        work->number = number;
        fill_chunk(line, work);
    }
    pthread_mutex_unlock(&line->reading);
    return work;
}

/* Leaves `work`, which may be NULL, to be finished. Returns the chunk whose turn it is, if that is
 * ready and no other thread has taken it. */
static chunk *take_turn_to_finish(pipeline *line, chunk *work)
{
    pthread_mutex_lock(&line->finishing.lock);
    if (work) {
        work->worked = true;
    }
    chunk *next = &line->ring[line->finishing.turn % line->ring_size];
    bool ready = next->worked;
    next->worked = false;
    pthread_mutex_unlock(&line->finishing.lock);
    return ready ? next : NULL;
}

static void finish_chunk(pipeline *line, chunk *work)
{
    for (pipeline_job *job = work->jobs; job < work->jobs + work->count; job++) {
        if (!line->stages->finish(line->context, job)) {
            line->stopped = true;
        }
        arena_reset(&job->mem);
    }
    end_turn(&line->finishing);
}

static void process_chunk(pipeline *line, chunk *work, arena *scratch)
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
        stages->work(line->context, job, scratch);
    }
    for (chunk *next = take_turn_to_finish(line, work); next;
         next = take_turn_to_finish(line, NULL)) {
        finish_chunk(line, next);
    }
}

/* Goes on from a chunk that has been read, to the end of the input. */
static void process_rest(pipeline *line, chunk *work)
{
    arena scratch = arena_make(LIMIT_REQUEST_MEMORY);
    for (; work; work = read_chunk(line)) {
        process_chunk(line, work, &scratch);
    }
    arena_free(&scratch);
}

static void *run_helper(void *line)
{
    process_rest(line, read_chunk(line));
    return NULL;
}

/* Otherwise the memory of a large request goes back to the system, and the next faults it in again.
 */
static void keep_freed_memory(void)
{
    mallopt(M_MMAP_THRESHOLD, (int)MEBIBYTES(8));
    mallopt(M_TRIM_THRESHOLD, (int)MEBIBYTES(64));
}

static void run_threads(pipeline *line, arena *mem, size_t threads)
{
    chunk *first = read_chunk(line);
    size_t wanted = line->input_ended ? 0 : threads - 1;
    pthread_t *helpers = wanted ? ARENA_ARRAY(mem, pthread_t, wanted) : NULL;
    size_t started = 0;
    while (helpers && started < wanted &&
           !pthread_create(&helpers[started], NULL, run_helper, line)) {
        started++;
    }
    process_rest(line, first);
    while (started) {
        pthread_join(helpers[--started], NULL);
    }
}

bool pipeline_run(document_source source, size_t threads, const pipeline_stages *stages,
                  void *context)
{
    threads = threads ? threads : usable_cores();
    arena mem = arena_make(0);
    chunk lone = {0};
    chunk *ring =
        threads > 1 ? arena_alloc_zeroed(&mem, threads * CHUNKS_PER_THREAD, sizeof *ring) : NULL;
    pipeline line = {
        .stages = stages,
        .context = context,
        .source = source,
        .chunk_jobs = ring ? CHUNK_JOBS : 1,
        .ring = ring ? ring : &lone,
        .ring_size = ring ? threads * CHUNKS_PER_THREAD : 1,
        .reading = PTHREAD_MUTEX_INITIALIZER,
        .entering = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0},
        .finishing = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0},
    };
    keep_freed_memory();
    run_threads(&line, &mem, ring ? threads : 1);
    for (size_t i = 0; i < line.ring_size * CHUNK_JOBS; i++) {
        arena_free(&line.ring[i / CHUNK_JOBS].jobs[i % CHUNK_JOBS].mem);
    }
    arena_free(&mem);
    return !line.stopped;
}
