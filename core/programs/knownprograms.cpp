#include "programs/knownprograms.h"

#include "base/error.h"
#include "formats/comparisonjson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

namespace mazewright {

namespace {

constexpr QLatin1String ProgramsKey("solvers/programs");

void storePrograms(const std::vector<Program> &programs)
{
    QJsonArray json;
    for (const Program &program : programs)
        json.append(toJson(program));
    QSettings().setValue(ProgramsKey,
                         QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

std::vector<Program> programsOtherThan(const Program &program)
{
    std::vector<Program> programs = knownPrograms();
    std::erase_if(programs, [&program](const Program &any) {
        return any.command == program.command && any.folder == program.folder;
    });
    return programs;
}

} // namespace

std::vector<Program> knownPrograms()
{
    std::vector<Program> programs;
    try {
        const Source source(QSettings().value(ProgramsKey, "[]").toString().toUtf8());
        std::ranges::transform(JsonField::parse(source).items(), std::back_inserter(programs),
                               programFromJson);
    } catch (const Error &) {
        // A list that was damaged by hand counts as far as it can be read.
        return programs;
    }
    return programs;
}

void rememberProgram(const Program &program)
{
    std::vector<Program> programs = programsOtherThan(program);
    programs.insert(programs.begin(), program);
    storePrograms(programs);
}

void forgetProgram(const Program &program)
{
    storePrograms(programsOtherThan(program));
}

} // namespace mazewright
