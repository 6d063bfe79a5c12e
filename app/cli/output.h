#pragma once

#include "cli/commandline.h"
#include "cli/lookoptions.h"
#include "cli/themeoption.h"
#include "formats/format.h"

namespace mazewright {

void declarePage(CommandLine &line);
/// Nothing unless --page or --landscape is given. The latter alone turns `upright` on its side.
std::optional<QSizeF> readPage(const CommandLine &line, QSizeF upright);

/// The options of every command that writes a maze.
class Output
{
public:
    static void declare(CommandLine &line);

    /// Checks the options, so that a mistake shows before any long work. Throws UsageError.
    explicit Output(const CommandLine &line);

    /// "-" for standard output.
    const QString &path() const { return m_path; }
    const LookOptions &look() const { return m_look; }
    /// May be called from several threads at once.
    /// A theme's pictures go by the turn.
    void write(Puzzle puzzle, const QString &path, std::uint64_t turn = 0) const;

private:
    void warnOfIdleOptions(const Maze &maze) const;

    const CommandLine &m_line;
    QString m_path;
    const Format &m_format;
    WriteOptions m_options;
    LookOptions m_look;
    std::optional<NamedTheme> m_theme;
};

} // namespace mazewright
