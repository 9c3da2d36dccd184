/* One call of souls.h, on its way from souls.c to call.go. */
#include <stdint.h>

typedef enum { OPEN, REQUEST, REQUEST_AS, CANCEL, CLOSE } operation;

typedef struct {
  operation operation;
  uint64_t engine; /* OPEN sets it */
  const char *match;
  int32_t seat;
  const char *input;
  char *output; /* the reply, or why OPEN failed */
} call;
