#pragma once

// Hints to the compiler and the processor. None of them changes a result.

/// For the few small functions that every step of an algorithm calls. Compilers take a coroutine
/// for a large function that runs once, and inline little into it.
#ifdef __GNUC__
#define MAZEWRIGHT_INLINE [[gnu::always_inline]] inline
#else
#define MAZEWRIGHT_INLINE inline
#endif

namespace mazewright {

/// Starts to fetch what will be needed soon. A function that does nothing else must itself be
/// MAZEWRIGHT_INLINE, or GCC drops the call as having no effect.
MAZEWRIGHT_INLINE void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace mazewright
