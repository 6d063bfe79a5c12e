#pragma once

#include <QtGlobal>

namespace mazewright {

/// Call first in main(). Ctrl+C, SIGTERM and SIGHUP then heed an InterruptionDelay, and a limit on
/// file size fails the write instead of killing the program in the middle of it.
void installSignalHandlers();

/// While one of these lives, on any thread, a signal to end the program waits. When the last one
/// goes, the program ends by that signal. Hold one for as long as a temporary file exists.
class InterruptionDelay
{
public:
    /// Throws Cancelled if a signal is waiting already.
    InterruptionDelay();
    ~InterruptionDelay();
    Q_DISABLE_COPY_MOVE(InterruptionDelay)

    /// Throws Cancelled if a signal is waiting, so that long work unwinds and tidies up. That
    /// takes a caller that catches it.
    void checkpoint() const;
};

} // namespace mazewright
