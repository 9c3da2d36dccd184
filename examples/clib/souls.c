/* The functions of souls.h, which hand their work to Go. */
#ifdef _WIN32
#define SOULS_API __declspec(dllexport)
#else
#include <pthread.h>
#endif
#include <stdlib.h>

#include "_cgo_export.h"
#include "souls.h"

static void *carry_out(void *c) {
  soulsCarryOut(c);
  return NULL;
}

/*
 * Go runs on small stacks of its own, and a host's garbage collector that signalled a thread
 * there would crash. So the caller waits in C, while a thread that the host does not know
 * does the work. Windows has no signals. With no thread to be had, the caller takes the risk.
 */
static call run(call c) {
#ifndef _WIN32
  pthread_t thread;
  if (pthread_create(&thread, NULL, carry_out, &c) == 0) {
    pthread_join(thread, NULL);
    return c;
  }
#endif
  carry_out(&c);
  return c;
}

souls_engine souls_open(const char *options, char **error) {
  call done = run((call){.operation = OPEN, .input = options});
  if (error) {
    *error = done.output;
  } else {
    free(done.output);
  }
  return done.engine;
}

char *souls_request(souls_engine engine, const char *request) {
  return run((call){.operation = REQUEST, .engine = engine, .input = request}).output;
}

char *souls_request_as(souls_engine engine, const char *match, int32_t seat, const char *request) {
  return run((call){.operation = REQUEST_AS, .engine = engine, .match = match, .seat = seat, .input = request}).output;
}

void souls_free(char *text) { free(text); }

void souls_cancel(souls_engine engine) { run((call){.operation = CANCEL, .engine = engine}); }

void souls_close(souls_engine engine) { run((call){.operation = CLOSE, .engine = engine}); }
