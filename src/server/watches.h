/* The threads that keep a live server's ChangeWindows and Namespaces current. Each takes the
 * webhook_server, and ends once that is stopping. While the cluster is away, what they last saw
 * stays in force. */
#ifndef ADMIT_SERVER_WATCHES_H
#define ADMIT_SERVER_WATCHES_H

void *watch_windows(void *server);
void *watch_namespaces(void *server);

#endif
