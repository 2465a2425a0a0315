#include <stdarg.h>

struct Pair { int small; double large; };
struct Block { unsigned words[7]; };

static unsigned mix(const char *kinds, va_list list) {
    unsigned sum = 0;
    for (; *kinds; kinds++) {
        sum *= 31;
        if (*kinds == 'i') {
            sum += va_arg(list, unsigned);
        } else if (*kinds == 'l') {
            sum += va_arg(list, unsigned long long) >> 20;
        } else if (*kinds == 'd') {
            sum += (unsigned)va_arg(list, double);
        } else if (*kinds == '*') {
            sum += ++*va_arg(list, unsigned *);
        } else if (*kinds == 'p') {
            struct Pair pair = va_arg(list, struct Pair);
            sum += pair.small ^ (unsigned)pair.large;
        } else {
            struct Block block = va_arg(list, struct Block);
            sum += block.words[0] ^ block.words[6];
        }
    }
    return sum;
}

static unsigned once(const char *kinds, ...) {
    va_list list;
    va_start(list, kinds);
    unsigned sum = mix(kinds, list);
    va_end(list);
    return sum;
}

static unsigned twice(const char *kinds, ...) {
    va_list list, copy;
    va_start(list, kinds);
    va_copy(copy, list);
    unsigned first = mix(kinds, list);
    unsigned second = mix(kinds, copy);
    va_end(copy);
    va_end(list);
    return first + 3 * second;
}

void k(unsigned *w) {
    unsigned (*chosen)(const char *, ...) = w[0] & 1 ? once : twice;
    struct Pair pair = {(int)w[1], w[2]};
    struct Block block = {{w[3], 0, 0, 0, 0, 0, w[4]}};
    unsigned local = w[5];
    w[16] = once("idilb", w[6], (double)w[7], w[8], (unsigned long long)w[9] << 24, block);
    w[17] = twice("ip*bi*", w[10], pair, &local, block, w[11], &w[12]);
    w[18] = chosen("ii", w[13], local);
    w[19] = chosen("");
}
