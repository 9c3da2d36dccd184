/*
 * As it loads, Go moves each of the host's signal handlers to the alternate stack. The garbage
 * collectors of .NET and of Boehm, which Unity uses, crash there. So this puts back the handlers
 * of the signals with which they stop a thread. They send those only to threads of their own,
 * on which souls.c runs no Go.
 */
#include <signal.h>
#include <stddef.h>

static struct sigaction before_go[NSIG];

static int stops_a_thread(int signal) { return signal == SIGPWR || signal == SIGXCPU || signal >= SIGRTMIN; }

/* A constructor with a priority runs before Go's. */
__attribute__((constructor(101))) static void note_handlers(void) {
  for (int signal = 1; signal < NSIG; signal++) {
    if (stops_a_thread(signal)) sigaction(signal, NULL, &before_go[signal]);
  }
}

/* One with none runs after it, since Go's object is linked first. */
__attribute__((constructor)) static void restore_handlers(void) {
  for (int signal = 1; signal < NSIG; signal++) {
    if (stops_a_thread(signal)) sigaction(signal, &before_go[signal], NULL);
  }
}
