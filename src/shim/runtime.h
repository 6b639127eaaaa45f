/* The C++ runtime under the libraries. */
#ifndef ADMIT_SHIM_RUNTIME_H
#define ADMIT_SHIM_RUNTIME_H

#ifdef __cplusplus
extern "C" {
#endif

/* For a program's main(). simdjson cannot report a lack of memory while it first sets itself up,
 * and would abort; after this call the program says so and exits with `status`. */
void runtime_exit_when_unrecoverable(int status);

#ifdef __cplusplus
}
#endif

#endif
