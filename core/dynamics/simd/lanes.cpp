#include "core/dynamics/simd/lanes.h"

#include <cstdlib>

#if defined(__SSE2__) || defined(_M_X64)
#define OSCILLA_SSE
#include <pmmintrin.h>
#endif

namespace oscilla {

#if defined(__GNUC__) && defined(__x86_64__)
const bool has_avx2 = [] {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && std::getenv("OSCILLA_NO_AVX2") == nullptr;
}();
#else
const bool has_avx2 = false;
#endif

#ifdef OSCILLA_SSE
FlushedDenormals::FlushedDenormals() : before_(_mm_getcsr()) {
    _mm_setcsr(before_ | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
}
FlushedDenormals::~FlushedDenormals() { _mm_setcsr(before_); }
#else
FlushedDenormals::FlushedDenormals() = default;
FlushedDenormals::~FlushedDenormals() = default;
#endif

}  // namespace oscilla
