#pragma once

#include <cstdint>

namespace mazewright {

/// What an algorithm did in its last step. It picks the current line of the pseudocode and the
/// sentence about the step, also where one algorithm is a stage of another.
enum class Deed : std::uint8_t {
    None,
    // Solvers.
    Take,
    Reach,
    Advance,
    Retreat,
    Follow,
    Bounce,
    Replan,
    Deepen,
    Raise,
    Fill,
    Prove,
    Return,
    Race,
    // Generators.
    Plant,
    Carve,
    Retire,
    Hunt,
    Wander,
    Join,
    Skip,
    Build,
    Swap,
    Scatter,
    Smooth,
    Dig,
    Clear,
    Draw,
    Erase,
    Braid,
};

} // namespace mazewright
