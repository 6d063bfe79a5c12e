#pragma once

namespace mazewright {

/// Gives the application its icon, style and palette. Call it before making any window.
void applyAppStyle();

} // namespace mazewright
