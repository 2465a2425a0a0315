/* Spirant's translate call: LLVM IR in, SPIR-V out.
 *
 * There is no global state. Any number of threads may translate at once, and a result may be read
 * from any thread. A fault in the compiler is returned as SPIRANT_BUG, and does not end the process.
 */
#ifndef SPIRANT_H
#define SPIRANT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Later versions may add to these. Anything but SPIRANT_SUCCESS is a failure. */
typedef int32_t spirant_status;
enum {
  SPIRANT_SUCCESS = 0,
  SPIRANT_USAGE = 1,       /* An argument or an option is wrong. */
  SPIRANT_INVALID = 2,     /* The module is malformed. */
  SPIRANT_UNSUPPORTED = 3, /* The module, a triple or an extension is unknown or not allowed. */
  SPIRANT_BUG = 4          /* The compiler is at fault. */
};

typedef struct spirant_result spirant_result;

/* Translates `size` bytes of LLVM text or bitcode, which it neither changes nor keeps.
 *
 * `extensions` are the names of those that may be used, such as "SPV_KHR_shader_clock".
 * `options` are flags of llc, such as "-mtriple=spirv32". In place of flags, the first may be a
 * triple and the second a level from "0" to "3", or either empty. All strings are UTF-8.
 * A pointer may be null if its size or count is 0.
 *
 * The result is never null. Free it with spirant_result_free.
 */
spirant_result *spirant_translate(const void *input, size_t size,
                                  const char *const *extensions, size_t extension_count,
                                  const char *const *options, size_t option_count);

/* The same, with the triple as an argument of its own and no other option. With a null or empty
 * `triple`, the module's own is used; if it has none, "spirv64-unknown-unknown".
 */
spirant_result *spirant_translate_for(const void *input, size_t size,
                                      const char *const *extensions, size_t extension_count,
                                      const char *triple);

spirant_status spirant_result_status(const spirant_result *result);

/* The words of the module, with their number in `*count`. After a failure, null and 0.
 * They last until the result is freed.
 */
const uint32_t *spirant_result_words(const spirant_result *result, size_t *count);

/* Why the call failed; after a success, any warnings, or else "". It is UTF-8, may have several
 * lines, and lasts until the result is freed.
 */
const char *spirant_result_message(const spirant_result *result);

/* Does nothing with null. */
void spirant_result_free(spirant_result *result);

/* The version of Spirant, such as "0.1.0". */
const char *spirant_version(void);

#ifdef __cplusplus
}
#endif

#endif
