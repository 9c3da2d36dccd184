/*
 * The souls rules engine as a C library. A request and its reply are JSON-RPC 2.0, as
 * docs/protocol.md describes them; docs/engines.md says how to build and ship the library.
 *
 * Text is UTF-8 and ends in a NUL. The library keeps no pointer that it is given. Each
 * string that it returns is yours, until you pass it to souls_free.
 *
 * Any thread may call any function at any time. Never unload the library.
 */
#ifndef SOULS_H
#define SOULS_H

#include <stdint.h>

#ifndef SOULS_API
#define SOULS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/*
 * An engine offers the four games, and holds matches of its own. A handle is never 0 and is
 * never given out twice, so one that is closed or made up is safe to pass.
 */
typedef uint64_t souls_engine;

/*
 * Opens an engine. options is NULL, or a JSON object with any of:
 *
 *   "limits"  those of the protocol to change, such as {"bot-millis": 500}
 *
 * On failure it returns 0. If error is not NULL, *error is set to the reason, or to NULL.
 */
SOULS_API souls_engine souls_open(const char *options, char **error);

/*
 * Answers a request or a batch as a judge, who sees every card and acts for any seat. It
 * blocks until it has the reply, which may be seconds if a bot is thinking.
 *
 * Every failure is an error in the reply: -32700 if the request is NULL or is not JSON in
 * UTF-8, and 9, with a null id, if the engine is not open. Only a notification gets NULL.
 */
SOULS_API char *souls_request(souls_engine engine, const char *request);

/*
 * Is souls_request for one seat of one match, or for a spectator if seat is 0. The request
 * can reach nothing that the seat may not know or do, so it may come from another player's
 * machine. If there is no such match or seat, the error has a null id.
 */
SOULS_API char *souls_request_as(souls_engine engine, const char *match, int32_t seat, const char *request);

/* Frees a string that the library returned, once. NULL is allowed. Do not use free(). */
SOULS_API void souls_free(char *text);

/* Stops the bots that are thinking now, whose requests get error 9. The engine stays open. */
SOULS_API void souls_cancel(souls_engine engine);

/* Cancels, waits for the requests under way to return, and frees the engine and its matches. */
SOULS_API void souls_close(souls_engine engine);

#ifdef __cplusplus
}
#endif

#endif
