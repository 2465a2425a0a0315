/* Uses the library as a C program would. Writes one module to standard output. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "spirant.h"

#define CHECK(condition)                                                                           \
  if (!(condition)) {                                                                              \
    fprintf(stderr, "line %d: %s\n", __LINE__, #condition);                                        \
    exit(1);                                                                                       \
  }

enum { THREADS = 8, ROUNDS = 10, DEPTH = 5000 };

static const char CLOCK[] = "declare spir_func i64 @_Z17clock_read_devicev()\n"
                            "define spir_kernel void @now(ptr addrspace(1) %out) {\n"
                            "  %time = call spir_func i64 @_Z17clock_read_devicev()\n"
                            "  store i64 %time, ptr addrspace(1) %out\n"
                            "  ret void\n"
                            "}\n";
static const char *const EXTENSION[] = {"SPV_KHR_shader_clock"};

static void fails(spirant_result *result, spirant_status status, const char *text) {
  size_t count = 1;
  if (!strstr(spirant_result_message(result), text)) {
    fprintf(stderr, "`%s` is not in: %s\n", text, spirant_result_message(result));
    exit(1);
  }
  CHECK(spirant_result_status(result) == status);
  CHECK(spirant_result_words(result, &count) == NULL && count == 0);
  spirant_result_free(result);
}

/* Each thread has options of its own, which no other may see. */
static void *work(void *argument) {
  unsigned minor = *(unsigned *)argument % 7;
  char triple[32];
  snprintf(triple, sizeof triple, "spirv64v1.%u", minor);
  for (int round = 0; round < ROUNDS; round++) {
    size_t count;
    spirant_result *result = spirant_translate_for(CLOCK, strlen(CLOCK), EXTENSION, 1, triple);
    const uint32_t *words = spirant_result_words(result, &count);
    CHECK(count > 5 && words[1] == (0x10000 | minor << 8));
    spirant_result_free(result);
    fails(spirant_translate_for(CLOCK, strlen(CLOCK), NULL, 0, NULL), SPIRANT_UNSUPPORTED, EXTENSION[0]);
  }

  /* Far more nesting than this thread's stack could follow. */
  char *deep = malloc(16 + 2 * DEPTH);
  char *at = deep + sprintf(deep, "@g = global ");
  memset(at, '{', DEPTH);
  memset(at + DEPTH, '}', DEPTH);
  spirant_result *result = spirant_translate(deep, (size_t)(at - deep) + 2 * DEPTH, NULL, 0, NULL, 0);
  CHECK(spirant_result_status(result) != SPIRANT_SUCCESS);
  spirant_result_free(result);
  free(deep);
  return NULL;
}

int main(void) {
  const char *const unknown[] = {"SPV_KHR_nothing"}, *const flag[] = {"--frobnicate"};
  const char *const null[] = {NULL}, *const level[] = {"", "7"};
  fails(spirant_translate(CLOCK, strlen(CLOCK), unknown, 1, NULL, 0), SPIRANT_UNSUPPORTED, unknown[0]);
  fails(spirant_translate(CLOCK, strlen(CLOCK), NULL, 0, flag, 1), SPIRANT_USAGE, flag[0]);
  fails(spirant_translate(CLOCK, strlen(CLOCK), NULL, 0, level, 2), SPIRANT_USAGE, "`7`");
  fails(spirant_translate(CLOCK, strlen(CLOCK), NULL, 0, null, 1), SPIRANT_USAGE, "options");
  fails(spirant_translate(NULL, 4, NULL, 0, NULL, 0), SPIRANT_USAGE, "input");
  fails(spirant_translate("\nnonsense", 9, NULL, 0, NULL, 0), SPIRANT_INVALID, "input:2:1");
  fails(spirant_translate_for("", 0, NULL, 0, "z80"), SPIRANT_UNSUPPORTED, "z80");
  spirant_result_free(NULL);

  pthread_t threads[THREADS];
  unsigned numbers[THREADS];
  pthread_attr_t small;
  CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 128 << 10));
  for (unsigned n = 0; n < THREADS; n++) {
    numbers[n] = n;
    CHECK(!pthread_create(&threads[n], &small, work, &numbers[n]));
  }
  for (unsigned n = 0; n < THREADS; n++) {
    CHECK(!pthread_join(threads[n], NULL));
  }

  const char *const options[] = {"-O2", "-mtriple", "spirv32v1.2"};
  size_t count;
  spirant_result *result = spirant_translate(CLOCK, strlen(CLOCK), EXTENSION, 1, options, 3);
  const uint32_t *words = spirant_result_words(result, &count);
  CHECK(spirant_result_status(result) == SPIRANT_SUCCESS && !*spirant_result_message(result));
  CHECK(fwrite(words, sizeof *words, count, stdout) == count);
  spirant_result_free(result);
  fputs(spirant_version(), stderr);
  return 0;
}
