#pragma once

#include "cli/commandline.h"
#include "puzzle/look.h"

namespace mazewright {

/// The options that change how a maze is drawn.
class LookOptions
{
public:
    static void declare(CommandLine &line);

    /// Throws UsageError, or Error for a picture that cannot be read.
    explicit LookOptions(const CommandLine &line);

    /// Changes only what was asked for.
    void applyTo(Look &look) const;
    /// Null without --photo.
    const QImage &photo() const { return m_photo; }

private:
    template <class Value>
    void change(Value Look::*member, Value value)
    {
        m_changes.emplace_back(
            [member, value = std::move(value)](Look &look) { look.*member = value; });
    }
    void readPictures(const CommandLine &line);
    void readPhoto(const CommandLine &line);

    std::vector<std::function<void(Look &)>> m_changes;
    QImage m_photo;
};

} // namespace mazewright
