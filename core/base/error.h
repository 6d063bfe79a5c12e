#pragma once

#include "base/text.h"

#include <stdexcept>

namespace mazewright {

/// Bad input, a limit or a failed write. The text names the cause and is fit to show to the user.
class Error : public std::runtime_error
{
public:
    explicit Error(Text text)
        : std::runtime_error(text.toString())
        , m_text(std::move(text))
    {}

    const Text &text() const { return m_text; }

private:
    Text m_text;
};

} // namespace mazewright
