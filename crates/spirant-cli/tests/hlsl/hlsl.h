// What the tests need of the header that clang looks for, which not every package of it has.
namespace hlsl {
typedef unsigned int uint;
#define VECTORS(T) typedef vector<T, 2> T##2; typedef vector<T, 3> T##3; typedef vector<T, 4> T##4;
VECTORS(uint) VECTORS(int) VECTORS(float)
}
#define HLSL(name) __builtin_hlsl_##name
#define EACH(name) __builtin_hlsl_elementwise_##name
