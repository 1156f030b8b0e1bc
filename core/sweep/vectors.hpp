#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

/// Loops are written once, and compiled for each width of vector. Every width gives the same bits.
namespace tubewright {

/// Every x86-64 and arm64 processor has vectors of this width.
struct Narrow {
    using Floats [[gnu::vector_size(16)]] = float;
    using Indices [[gnu::vector_size(16)]] = std::uint32_t;
};

/// Processors with AVX2 have vectors of this width.
struct Wide {
    using Floats [[gnu::vector_size(32)]] = float;
    using Indices [[gnu::vector_size(32)]] = std::uint32_t;
};

template <class Job, class... Arguments>
[[gnu::flatten, gnu::noinline]] void run_narrow(Job job, Arguments... arguments) {
    job(Narrow(), arguments...);
}

#ifdef __x86_64__
template <class Job, class... Arguments>
[[gnu::flatten, gnu::target("avx2")]] void run_wide(Job job, Arguments... arguments) {
    job(Wide(), arguments...);
}
#endif

/// Calls `job(width, arguments...)`, compiled for the widest vectors that this processor has.
template <class Job, class... Arguments>
void run_widest(Job job, Arguments... arguments) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return run_wide(job, arguments...);
#endif
    run_narrow(job, arguments...);
}

/// Streamed stores go round the cache, which saves reading the memory that they replace.
enum class Stores { cached, streamed };

/// Stores an index, or a vector at a multiple of 16 bytes.
template <Stores Way, class Value>
void store(void* to, const Value& value) {
#ifdef __x86_64__
    if constexpr (Way == Stores::streamed && sizeof(Value) == sizeof(int)) {
        return _mm_stream_si32(static_cast<int*>(to), static_cast<int>(value));
    } else if constexpr (Way == Stores::streamed) {
        for (std::size_t i = 0; i < sizeof(Value) / sizeof(__m128i); ++i) {
            __m128i part;
            std::memcpy(&part, reinterpret_cast<const std::byte*>(&value) + i * sizeof(part), sizeof(part));
            _mm_stream_si128(static_cast<__m128i*>(to) + i, part);
        }
        return;
    }
#endif
    std::memcpy(to, &value, sizeof(value));
}

/// Other threads may not see streamed stores until this is called.
inline void finish_streaming() {
#ifdef __x86_64__
    _mm_sfence();
#endif
}

}  // namespace tubewright
