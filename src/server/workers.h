/* Threads for work that would hold up an event loop. Jobs start in the order in which they came,
 * except that only a few large ones run at once, to bound the memory that they take. */
#ifndef ADMIT_SERVER_WORKERS_H
#define ADMIT_SERVER_WORKERS_H

#include <pthread.h>
#include <stdbool.h>
#include <sys/queue.h>

enum { WORKER_COUNT = 16, MOST_LARGE_JOBS = 2 };

/* It is the pool's from worker_pool_add() until `run` is called. */
typedef struct worker_job {
    void (*run)(void *context);
    void *context;
    bool is_large;
    STAILQ_ENTRY(worker_job) link;
} worker_job;

typedef struct worker_pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    STAILQ_HEAD(, worker_job) waiting;
    size_t large_running;
    bool stopping;
    pthread_t threads[WORKER_COUNT];
    size_t thread_count;
} worker_pool;

/* The pool must be stopped even if this fails. */
bool worker_pool_start(worker_pool *pool);

void worker_pool_add(worker_pool *pool, worker_job *job);

/* Returns when every job has been done. */
void worker_pool_stop(worker_pool *pool);

#endif
