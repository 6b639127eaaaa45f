#include "server/workers.h"

#include <sys/resource.h>
#include <unistd.h>

/* The loops come first when the cores are busy. */
enum { WORKER_NICENESS = 5 };

static worker_job *next_job(worker_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    while (STAILQ_EMPTY(&pool->waiting) && !pool->stopping) {
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    worker_job *job = STAILQ_FIRST(&pool->waiting);
    if (job) {
        STAILQ_REMOVE_HEAD(&pool->waiting, link);
    }
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void *work(void *pool)
{
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS);
    for (worker_job *job = next_job(pool); job; job = next_job(pool)) {
        job->run(job->context);
    }
    return NULL;
}

bool worker_pool_start(worker_pool *pool)
{
    *pool = (worker_pool){PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    STAILQ_INIT(&pool->waiting);
    while (pool->thread_count < WORKER_COUNT &&
           !pthread_create(&pool->threads[pool->thread_count], NULL, work, pool)) {
        pool->thread_count++;
    }
    return pool->thread_count == WORKER_COUNT;
}

void worker_pool_add(worker_pool *pool, worker_job *job)
{
    pthread_mutex_lock(&pool->lock);
    STAILQ_INSERT_TAIL(&pool->waiting, job, link);
    pthread_cond_signal(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

void worker_pool_stop(worker_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    while (pool->thread_count) {
        pthread_join(pool->threads[--pool->thread_count], NULL);
    }
}
