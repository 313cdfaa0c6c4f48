#pragma once

namespace gridfire::battleship {

// On Windows, GCC spills AVX registers to a stack that it has not aligned for them, and the program crashes.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)

/// `flatten` inlines all that `work` calls, so that all of it is compiled for these instructions.
template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto runWithAvx2(Work& work)
{
    return work();
}

/// Runs `work()`, compiled for the widest vectors that this processor has. The result is the same
/// either way: fused multiply-add, which rounds differently, is left out.
template <class Work>
auto runVectorised(Work work)
{
    const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    return hasAvx2 ? runWithAvx2(work) : work();
}

#else

template <class Work>
auto runVectorised(Work work)
{
    return work();
}

#endif

} // namespace gridfire::battleship
