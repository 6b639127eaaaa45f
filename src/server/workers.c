#include "server/workers.h"

#include <sys/resource.h>
#include <unistd.h>

/* The loops come first when the cores are busy. */
enum { WORKER_NICENESS = 5 };

static worker_job *take_job(worker_pool *pool)
{
    worker_job *job = STAILQ_FIRST(&pool->waiting);
    while (job && job->is_large && pool->large_running == MOST_LARGE_JOBS) {
        job = STAILQ_NEXT(job, link);
    }
    if (job) {
        STAILQ_REMOVE(&pool->waiting, job, worker_job, link);
    }
    return job;
}

/* A large job that has had to wait is taken by the thread that ends another. */
static void *work(void *context)
{
    worker_pool *pool = context;
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS);
    pthread_mutex_lock(&pool->lock);
    for (worker_job *job = take_job(pool); job || !pool->stopping; job = take_job(pool)) {
        if (!job) {
            pthread_cond_wait(&pool->changed, &pool->lock);
            continue;
        }
        bool is_large = job->is_large;
        pool->large_running += is_large;
        pthread_mutex_unlock(&pool->lock);
        job->run(job->context);
        pthread_mutex_lock(&pool->lock);
        pool->large_running -= is_large;
    }
    pthread_mutex_unlock(&pool->lock);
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
