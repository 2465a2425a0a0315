// Ordinary C with calls that get inlined, tables of addresses, and constant expressions.
struct node {
    const struct node *next;
    void (*visit)(struct node);
    unsigned flags : 3;
    double weights[4];
};

extern void visit(struct node);
static const struct node last = {0, visit, 5, {1.0, 2.5}};
const struct node first = {&last, visit, 1, {0}};
const char *const names[] = {"one", "two" + 1};
int counter;

static inline int square(int x) { return x * x; }

static inline int norm(int x, int y) { return square(x) + square(y); }

double walk(const struct node *node, int limit) {
    double total = 0;
    for (int n = 0; node && norm(n, limit) < 1000; node = node->next, n++) {
        switch (node->flags) {
        case 1: total += node->weights[n & 3]; break;
        case 5: node->visit(*node); break;
        default: total *= names[n & 1][0];
        }
    }
    return total + ((unsigned long)&counter & 7);
}

int count(unsigned __int128 wide) {
    int expected = (int)(wide >> 70);
    __atomic_compare_exchange_n(&counter, &expected, 1, 0, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED);
    return __atomic_fetch_add(&counter, expected, __ATOMIC_ACQ_REL);
}
