// What differs between hosts: names, the passing of structs, cleanups and the system's library.
// It is compiled for each host, and must give what it gives natively.

typedef __SIZE_TYPE__ size_t;
#define APART __attribute__((noinline))

#ifdef __aarch64__
#include <arm_neon.h>
#endif

extern "C" {
void memset_pattern16(void *, const void *, size_t);
void *__memcpy_chk(void *, const void *, size_t, size_t);
int sysctlbyname(const char *, void *, size_t *, void *, size_t);
struct Pair { float sine, cosine; };
Pair __sincosf_stret(float);
unsigned long getauxval(unsigned long);
int IsProcessorFeaturePresent(unsigned);
void __chkstk();
float _hypotf(float, float);
}

struct Bytes { unsigned char a, b, c; };
struct Floats { float x, y, z; };
struct Mixed { unsigned short tag; unsigned long long wide; };
struct Large { unsigned words[7]; };

// Inline functions and their statics are in comdats.
template <class T> APART T pass(T value) { return value; }
APART inline unsigned counter() { static unsigned count = 5; return count++; }

// With exceptions, this is cleaned up in a landing pad, or on Windows in a funclet.
struct Guard {
  unsigned &place;
  APART ~Guard() { place += 7; }
};
static unsigned (*volatile may_throw)() = counter;

// On Apple's and Microsoft's targets, this name is marked to take no prefix.
APART unsigned renamed(unsigned) asm("plain_name");
unsigned renamed(unsigned x) { return x * 3 + 1; }

static unsigned rotate(unsigned x, int n) { return x >> n | x << (32 - n); }

// Four rounds of SHA-256, and four words of its schedule.
static void sha(unsigned *state, unsigned *w) {
#ifdef __aarch64__
  uint32x4_t low = vld1q_u32(state), high = vld1q_u32(state + 4), first = vld1q_u32(w);
  vst1q_u32(state, vsha256hq_u32(low, high, first));
  vst1q_u32(state + 4, vsha256h2q_u32(high, low, first));
  first = vsha256su0q_u32(first, vld1q_u32(w + 4));
  vst1q_u32(w, vsha256su1q_u32(first, vld1q_u32(w + 8), vld1q_u32(w + 12)));
#else
  for (int i = 0; i < 4; i++) {
    unsigned a = state[0], e = state[4], x = w[i + 1], y = w[(i + 14) % 16];
    unsigned t = state[7] + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + w[i];
    t += (e & state[5]) ^ (~e & state[6]);
    unsigned majority = (a & state[1]) ^ (a & state[2]) ^ (state[1] & state[2]);
    for (int j = 7; j > 0; j--) state[j] = state[j - 1];
    state[4] += t;
    state[0] = t + (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    w[i] += (rotate(x, 7) ^ rotate(x, 18) ^ x >> 3) + w[i + 9];
    w[i] += rotate(y, 17) ^ rotate(y, 19) ^ y >> 10;
  }
#endif
}

static unsigned system_library(unsigned seed) {
  unsigned pattern[4] = {seed, 1, 2, 3}, frame[1200], length = 21 + seed % 16, features = 0;
  float angle = (seed % 7) / 4.0f, sine, side = 5;
  for (int i = 0; i < 10; i++) frame[i] = 9;
#ifdef __APPLE__
  size_t size = sizeof features;
  features = 1;
  if (sysctlbyname("hw.optional.armv8_2_sha3", &features, &size, 0, 0)) return 0;
  memset_pattern16(frame, pattern, length);
  __memcpy_chk(pattern, frame + 5, 16, sizeof pattern);
  sine = __sincosf_stret(angle).sine;
#else
  for (unsigned i = 0; i < length; i++) ((char *)frame)[i] = ((char *)pattern)[i % 16];
  __builtin_memcpy(pattern, frame + 5, 16);
  sine = __builtin_sinf(angle);
#endif
#ifdef _WIN32
  __chkstk();
  features = IsProcessorFeaturePresent(30);
  side = _hypotf(pass(3.0f), 4);
#elif defined __aarch64__ && defined __linux__
  features = getauxval(16);
#endif
  unsigned floats = unsigned(sine * 10) + unsigned(side + 0.5f);
  return pattern[0] + pattern[1] * 3 + pattern[2] * 5 + pattern[3] * 7 + features + floats;
}

extern "C" void k(unsigned *w) {
  sha(w, w + 8);
  Bytes bytes = pass(Bytes{(unsigned char)w[0], 2, (unsigned char)w[1]});
  Floats floats = pass(Floats{float(w[2] % 99), 0.5f, float(w[3] % 9)});
  Mixed mixed = pass(Mixed{(unsigned short)w[4], 0x100000001ull * w[5]});
  Large large = pass(Large{{w[6], 1, 2, 3, 4, 5, w[7]}});
  w[24] = bytes.a + bytes.b * bytes.c;
  w[25] = floats.x * floats.y + floats.z;
  w[26] = mixed.tag + (mixed.wide >> 20);
  w[27] = large.words[w[27] % 7];
  w[28] = pass((unsigned __int128)w[28] << 70) >> 71;
  w[29] = renamed(w[29]);
  w[30] = system_library(w[30]);
  Guard guard{w[31]};
  try {
    w[31] += may_throw();
    w[31] *= may_throw();
  } catch (...) {
    w[31] = 0;
  }
}
