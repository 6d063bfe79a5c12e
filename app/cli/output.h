#pragma once

#include "commandline.h"
#include "format.h"
#include "lookoptions.h"

namespace mazewright {

/// The options of every command that writes a maze.
class Output
{
public:
    static void declare(CommandLine &line);

    /// Checks the options, so that a mistake shows before any long work. Throws UsageError.
    explicit Output(const CommandLine &line);

    /// "-" for standard output.
    const QString &path() const { return m_path; }
    void write(Puzzle puzzle, const QString &path) const;

private:
    const CommandLine &m_line;
    QString m_path;
    const Format &m_format;
    WriteOptions m_options;
    LookOptions m_look;
};

} // namespace mazewright
