/* The thread that runs the controller in a live server. It takes the webhook_server, and ends once
 * that is stopping. Admission never waits for it. */
#ifndef ADMIT_SERVER_ACTIONS_H
#define ADMIT_SERVER_ACTIONS_H

void *run_actions(void *server);

#endif
