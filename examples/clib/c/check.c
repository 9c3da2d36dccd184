/* Plays whole games through the library, from several threads, and misuses it. It is C and C++. */
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "souls.h"

#define REQUEST(method, params) "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"" method "\",\"params\":{" params "}}"
#define HELLO REQUEST("hello", "")
#define CANCELLED "\"code\":9,"

enum { SIZE = 1024, GAMES = 4 };

/* Returns what follows the first of some words in a reply. The test fails without them. */
static const char *after(const char *reply, const char *words) {
  const char *found = reply ? strstr(reply, words) : NULL;
  if (!found) {
    fprintf(stderr, "there is no %s in: %.400s\n", words, reply ? reply : "NULL");
    exit(1);
  }
  return found + strlen(words);
}

static void expect(char *reply, const char *words) {
  after(reply, words);
  souls_free(reply);
}

static void require(int holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "it is not so that %s\n", what);
    exit(1);
  }
}

typedef struct {
  souls_engine engine;
  char match[SIZE / 8];
  int step, winner;
} Game;

static Game start(souls_engine engine, const char *ruleset) {
  Game game = {engine, "", 1, 0};
  char request[SIZE];
  snprintf(request, SIZE, REQUEST("start", "\"ruleset\":\"%s\",\"seed\":\"%064d\""), ruleset, 1);
  char *reply = souls_request(engine, request);
  sscanf(after(reply, "\"match\":\""), "%100[^\"]", game.match);
  souls_free(reply);
  return game;
}

/* Seat 1 sends back one of the actions that it is offered, with its step as Godot writes it. */
static char *choose(const Game *game) {
  char request[SIZE], *view = souls_request_as(game->engine, game->match, 1, REQUEST("view", ""));
  const char *key = "{\"action\":", *legal = after(view, "\"legal\":["), *action = legal;
  int offers = 0;
  for (const char *at = legal; (at = strstr(at, key)); at++) offers++;
  for (int i = game->step % offers; i >= 0; i--) action = after(action, key);
  int length = 0, depth = 0;
  do {
    depth += (action[length] == '{') - (action[length] == '}');
    length++;
  } while (depth > 0);
  snprintf(request, SIZE, REQUEST("apply", "\"step\":%d.0,\"action\":%.*s"), game->step, length, action);
  souls_free(view);
  return souls_request_as(game->engine, game->match, 1, request);
}

static char *ask_bot(const Game *game, const char *budget) {
  char request[SIZE];
  snprintf(request, SIZE, REQUEST("bot", "\"match\":\"%s\",\"step\":%d,\"seed\":\"%064d\",%s"), game->match, game->step, game->step, budget);
  return souls_request(game->engine, request);
}

static void *play(void *argument) {
  Game *game = (Game *)argument;
  for (;;) {
    char *view = souls_request_as(game->engine, game->match, 0, REQUEST("view", ""));
    int deciding = atoi(after(view, "\"prompt\":{\"seat\":"));
    if (deciding == 0) game->winner = atoi(after(view, "\"winner\":"));
    souls_free(view);
    if (deciding == 0) return NULL;

    char *reply = deciding == 1 ? choose(game) : ask_bot(game, "\"iterations\":10");
    game->step = atoi(after(after(reply, "\"result\":"), "\"step\":"));
    souls_free(reply);
  }
}

static void plays_every_game_at_once(void) {
  const char *rulesets[GAMES] = {"soulreaper", "battleofsouls", "codex", "combat"};
  souls_engine engine = souls_open(NULL, NULL);
  Game games[GAMES];
  pthread_t threads[GAMES];
  for (int i = 0; i < GAMES; i++) {
    games[i] = start(engine, rulesets[i]);
    require(pthread_create(&threads[i], NULL, play, &games[i]) == 0, "a thread starts");
  }
  for (int i = 0; i < GAMES; i++) {
    pthread_join(threads[i], NULL);
    require(games[i].winner != 0, "the game has a winner");
    printf("%s: seat %d wins at step %d\n", rulesets[i], games[i].winner, games[i].step);
  }
  souls_close(engine);
}

static void refuses_bad_input(void) {
  char *error = NULL;
  require(souls_open("{\"limit\":{}}", &error) == 0, "a misspelt option opens nothing");
  expect(error, "unknown field \"limit\"");
  require(souls_open("\xff", NULL) == 0, "options that are not UTF-8 open nothing");
  souls_engine engine = souls_open("{\"limits\":{\"batch\":7.0}}", &error);
  require(error == NULL, "success clears the error");
  expect(souls_request(engine, HELLO), "\"batch\":7,");

  expect(souls_request(engine, NULL), "\"code\":-32700,");
  expect(souls_request(engine, "\"\xff\""), "not UTF-8");
  static char nested[1 << 22]; /* a reader with no limit on depth would overflow its stack */
  memset(nested, '[', sizeof nested - 1);
  expect(souls_request(engine, nested), "\"code\":-32700,");
  require(souls_open(nested, NULL) == 0, "options nested without end open nothing");
  require(souls_request(engine, "{\"jsonrpc\":\"2.0\",\"method\":\"hello\"}") == NULL, "a notification has no reply");
  souls_free(NULL);

  Game game = start(engine, "combat");
  expect(souls_request_as(engine, game.match, 1, REQUEST("view", "\"seat\":2")), "\"code\":5,");
  expect(souls_request_as(engine, game.match, 0, REQUEST("save", "")), "\"code\":5,");
  expect(souls_request_as(engine, game.match, 3, HELLO), "\"code\":-32602,");
  expect(souls_request_as(engine, game.match, 257, HELLO), "\"code\":-32602,");
  expect(souls_request_as(engine, game.match, -1, HELLO), "\"code\":-32602,");
  expect(souls_request_as(engine, NULL, 1, NULL), "\"code\":6,");
  expect(souls_request_as(engine, "\xff", 1, HELLO), "\"code\":6,");

  souls_close(engine);
  souls_engine next = souls_open(NULL, NULL), not_open[] = {engine, 0, UINT64_MAX};
  for (int i = 0; i < 3; i++) {
    expect(souls_request(not_open[i], HELLO), CANCELLED);
    expect(souls_request_as(not_open[i], game.match, 1, HELLO), CANCELLED);
    souls_cancel(not_open[i]);
    souls_close(not_open[i]);
  }
  expect(souls_request_as(next, game.match, 1, HELLO), "\"code\":6,");
  souls_close(next);
}

static pthread_mutex_t until_answered = PTHREAD_MUTEX_INITIALIZER;

static void *cancel_until_answered(void *game) {
  while (pthread_mutex_trylock(&until_answered) != 0) {
    souls_cancel(((Game *)game)->engine);
    sched_yield();
  }
  pthread_mutex_unlock(&until_answered);
  return NULL;
}

static void *think_for_an_hour(void *game) {
  expect(ask_bot((Game *)game, "\"millis\":3600000"), CANCELLED);
  return NULL;
}

static void stops_a_thinking_bot(void) {
  Game game = start(souls_open("{\"limits\":{\"bot-millis\":3600000,\"bot-iterations\":2e9}}", NULL), "soulreaper");
  pthread_t thread;
  pthread_mutex_lock(&until_answered);
  require(pthread_create(&thread, NULL, cancel_until_answered, &game) == 0, "a thread starts");
  think_for_an_hour(&game);
  pthread_mutex_unlock(&until_answered);
  pthread_join(thread, NULL);
  expect(souls_request_as(game.engine, game.match, 1, REQUEST("view", "")), "\"step\":1,");

  require(pthread_create(&thread, NULL, think_for_an_hour, &game) == 0, "a thread starts");
  souls_close(game.engine);
  pthread_join(thread, NULL);
}

int main(void) {
  refuses_bad_input();
  stops_a_thinking_bot();
  plays_every_game_at_once();
  return 0;
}
