// A signal handler may not remove a folder, and could not stop another thread from filling it. So
// it only notes the signal, and the owners of temporary files remove them by unwinding.
//
// The worry is a delay that begins just as a signal arrives. The handler writes waitingSignal and
// then reads liveDelays; a delay writes liveDelays and then reads waitingSignal. One of them must
// see the other, so either the signal waits or the file is never made.

#include "qtbase/interruption.h"

#include "base/progress.h"

#include <csignal>
#include <cstdlib>

namespace mazewright {
namespace {

std::atomic<int> liveDelays = 0;
std::atomic<int> waitingSignal = 0;
static_assert(std::atomic<int>::is_always_lock_free, "a signal handler must not take a lock");

/// By the signal and not by an exit code, so that a shell also stops the script around the program.
[[noreturn]] void endBySignal(int number)
{
    std::signal(number, SIG_DFL);
    std::raise(number);
    // The first process of a container is immune to that.
    std::_Exit(128 + number);
}

void releaseDelay()
{
    if (--liveDelays == 0 && waitingSignal != 0)
        endBySignal(waitingSignal);
}

} // namespace

void installSignalHandlers()
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);

    struct sigaction action = {};
    action.sa_flags = SA_RESTART | SA_NODEFER;
    action.sa_handler = [](int number) {
        waitingSignal = number;
        if (liveDelays == 0)
            endBySignal(number);
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // What was ignored on purpose, as by nohup, stays so.
        struct sigaction inherited = {};
        if (sigaction(number, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
#endif
}

InterruptionDelay::InterruptionDelay()
{
    ++liveDelays;
    if (waitingSignal != 0) {
        releaseDelay();
        throw Cancelled();
    }
}

InterruptionDelay::~InterruptionDelay()
{
    releaseDelay();
}

void InterruptionDelay::checkpoint() const
{
    if (waitingSignal != 0)
        throw Cancelled();
}

} // namespace mazewright
