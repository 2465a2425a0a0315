// Runs kernels as native code. It reads launches, and writes the results of each as JSON, or `null`
// if it crashes or does not end. Each invocation is a coroutine that runs up to its next barrier.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <ucontext.h>

enum { PARAMS = 7, THREADS = 32, BYTES = 1 << 16, STACK = 1 << 18, REPORTS = 1024 };
// The interpreter is far slower than this, so a program that takes longer is of no use.
static const struct itimerval TIME_LIMIT = {.it_value.tv_usec = 50000}, NO_LIMIT;

struct param {
  _Alignas(16) unsigned char bytes[BYTES];
  char passing[16];
  size_t size, len;
};

struct reports {
  uint32_t count, places[REPORTS][2];
};

struct invocation {
  ucontext_t context;
  int has_ended;
  struct reports panics, prints;
  unsigned char *statics;
  char stack[STACK];
};

// Mutable globals, of which each invocation has a copy.
extern unsigned char __start_statics[] __attribute__((weak)), __stop_statics[] __attribute__((weak));

// A kernel with fewer parameters ignores the rest.
#define PAIR void *, size_t
static void (*kernel)(PAIR, PAIR, PAIR, PAIR, PAIR, PAIR, PAIR);
static struct param params[PARAMS];
static struct invocation invocations[THREADS];
static uint32_t threads, workgroup, param_count, current;
static struct reports *written;
static ucontext_t scheduler;
static sigjmp_buf give_up;

uint32_t __spirv_BuiltInGlobalInvocationId(uint32_t axis) { return current; }
uint32_t __spirv_BuiltInLocalInvocationId(uint32_t axis) { return current % workgroup; }
uint32_t __spirv_BuiltInWorkgroupId(uint32_t axis) { return current / workgroup; }

void __spirv_ControlBarrier(uint32_t execution, uint32_t memory, uint32_t semantics) {
  swapcontext(&invocations[current].context, &scheduler);
}

static void end(void) {
  invocations[current].has_ended = 1;
  setcontext(&scheduler);
}

void __spirant_location(const char *file, size_t len, uint32_t line, uint32_t column) {
  if (written->count == REPORTS) siglongjmp(give_up, 1);
  written->places[written->count][0] = line;
  written->places[written->count++][1] = column;
}

void __spirant_print(void (*writer)(void *), void *data) {
  written = &invocations[current].prints;
  writer(data);
}

void __spirant_panic(void (*writer)(void *), void *data) {
  written = &invocations[current].panics;
  writer(data);
  end();
}

static int is(const struct param *param, const char *passing) {
  return !strcmp(param->passing, passing);
}

static void start(void) {
  void *at[PARAMS] = {0};
  size_t len[PARAMS] = {0};
  for (uint32_t n = 0; n < param_count; n++) {
    at[n] = params[n].bytes + (is(&params[n], "Own") ? current * params[n].size : 0);
    len[n] = params[n].len / params[n].size;
  }
  kernel(at[0], len[0], at[1], len[1], at[2], len[2], at[3], len[3], at[4], len[4], at[5], len[5],
         at[6], len[6]);
  end();
}

static void run_workgroup(uint32_t first, size_t statics) {
  for (uint32_t n = 0; n < param_count; n++)
    if (is(&params[n], "Workgroup")) memset(params[n].bytes, 0, params[n].size);
  for (int is_running = 1; is_running;) {
    is_running = 0;
    for (current = first; current < first + workgroup && current < threads; current++) {
      struct invocation *it = &invocations[current];
      if (it->has_ended) continue;
      if (statics) memcpy(__start_statics, it->statics, statics);
      swapcontext(&scheduler, &it->context);
      if (statics) memcpy(it->statics, __start_statics, statics);
      is_running = 1;
    }
  }
}

static void run(void) {
  size_t statics = __stop_statics - __start_statics;
  for (struct invocation *it = invocations; it < invocations + threads; it++) {
    it->has_ended = it->panics.count = it->prints.count = 0;
    it->statics = realloc(it->statics, statics + 1);
    if (statics) memcpy(it->statics, __start_statics, statics);
    getcontext(&it->context);
    it->context.uc_stack = (stack_t){.ss_sp = it->stack, .ss_size = STACK};
    makecontext(&it->context, start, 0);
  }
  for (uint32_t first = 0; first < threads; first += workgroup) run_workgroup(first, statics);
}

static void write_reports(int are_panics) {
  const char *comma = "";
  for (uint32_t who = 0; who < threads; who++) {
    struct reports *reports = are_panics ? &invocations[who].panics : &invocations[who].prints;
    for (uint32_t n = 0; n < reports->count; n++, comma = ",")
      printf("%s[%u,%u,%u]", comma, who, reports->places[n][0], reports->places[n][1]);
  }
}

static void write_results(void) {
  printf("{\"buffers\":[");
  for (uint32_t n = 0; n < param_count; n++) {
    size_t len = is(&params[n], "Own") || is(&params[n], "Shared") ? params[n].len : 0;
    printf("%s[", n ? "," : "");
    for (size_t at = 0; at < len; at++) printf("%s%u", at ? "," : "", params[n].bytes[at]);
    printf("]");
  }
  printf("],\"panics\":[");
  write_reports(1);
  printf("],\"prints\":[");
  write_reports(0);
  puts("]}");
}

static int read_launch(void) {
  char name[64];
  if (scanf("%63s %u %u %u", name, &threads, &workgroup, &param_count) != 4) return 0;
  void **descriptor = dlsym(RTLD_DEFAULT, name);
  if (!descriptor || !workgroup || threads > THREADS || param_count > PARAMS) abort();
  kernel = *descriptor;
  for (struct param *it = params; it < params + param_count; it++) {
    if (scanf("%15s %zu %zu", it->passing, &it->size, &it->len) != 3 || it->len > BYTES) abort();
    for (size_t at = 0; at < it->len; at++)
      if (scanf("%hhu", &it->bytes[at]) != 1) abort();
  }
  return 1;
}

static void on_signal(int signal) { siglongjmp(give_up, 1); }

int main(void) {
  static char handler_stack[STACK];
  sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = STACK}, 0);
  int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGVTALRM};
  for (size_t n = 0; n < sizeof signals / sizeof *signals; n++)
    sigaction(signals[n], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, 0);
  while (read_launch()) {
    if (sigsetjmp(give_up, 1)) {
      setitimer(ITIMER_VIRTUAL, &NO_LIMIT, 0);
      puts("null");
      continue;
    }
    setitimer(ITIMER_VIRTUAL, &TIME_LIMIT, 0);
    run();
    setitimer(ITIMER_VIRTUAL, &NO_LIMIT, 0);
    write_results();
  }
}
