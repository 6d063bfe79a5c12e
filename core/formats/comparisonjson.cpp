#include "formats/comparisonjson.h"

#include "formats/lookjson.h"
#include "formats/recipejson.h"
#include "qtbase/qtext.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace mazewright {

namespace {

SolverChoice solverFromJson(const JsonField &json)
{
    if (json["program"].isPresent())
        return {.diagonal = json["diagonal"].isOn(), .program = programFromJson(json["program"])};
    SolverChoice choice{.id = json["solver"].toString().toStdString(),
                        .options = optionsFromJson(json["options"]),
                        .diagonal = json["diagonal"].isOn(),
                        .seed = json["seed"].isPresent() ? json["seed"].toSeed() : 0};
    if (const Text reason = whyNotChoose(choice); !reason.isEmpty())
        json.fail(reason);
    return choice;
}

} // namespace

QJsonObject toJson(const Program &program)
{
    return {{"command", toQString(program.command)},
            {"folder", toQString(program.folder)},
            {"build", toQString(program.build)},
            {"protocol", toQString(idOf(protocols(), program.protocol))},
            {"timeout", program.timeout},
            {"resetAfter", program.resetAfter}};
}

Program programFromJson(const JsonField &json)
{
    // The user is to read these before anything runs, so nothing in them may be hard to see.
    const auto line = [&json](const char *key) {
        static const QRegularExpression unseen(R"([\p{C}\p{Zl}\p{Zp}])");
        const QString text = json[key].isPresent() ? json[key].toString() : QString();
        if (text.size() > Program::LongestCommand || text.contains(unseen))
            json[key].fail(Text::tr("expected one line of up to %1 visible characters")
                               .arg(Program::LongestCommand));
        return text.toStdString();
    };
    Program program{.command = line("command"), .folder = line("folder"), .build = line("build")};
    readNamed(json["protocol"], protocols(), program.protocol);
    if (json["timeout"].isPresent())
        program.timeout = json["timeout"].toNumber(0.01, Program::MostSeconds);
    if (json["resetAfter"].isPresent())
        program.resetAfter = int(json["resetAfter"].toInteger(0, 1'000'000));
    return program;
}

QJsonObject toJson(const Comparison &comparison)
{
    QJsonArray views;
    for (const auto &[choice, number] : comparison.views) {
        QJsonObject view{{"diagonal", choice.diagonal}, {"number", number}};
        if (choice.program) {
            view["program"] = toJson(*choice.program);
        } else {
            view["solver"] = toQString(choice.id);
            view["options"] = toJson(choice.options);
            view["seed"] = QString::number(choice.seed);
        }
        views.append(view);
    }
    QJsonObject json{{"views", views},
                     {"caption", comparison.caption},
                     {"step", qint64(comparison.step)},
                     {"speed", std::isinf(comparison.speed) ? 0 : comparison.speed}};
    if (comparison.inspected > 0)
        json["inspected"] = comparison.inspected;
    if (!comparison.layout.isEmpty())
        json["layout"] = QString::fromLatin1(comparison.layout.toBase64());
    if (const std::optional<Comparison::Zoom> &zoom = comparison.zoom)
        json["zoom"] =
            QJsonObject{{"scale", zoom->scale}, {"x", zoom->centre.x}, {"y", zoom->centre.y}};
    return json;
}

Comparison comparisonFromJson(const JsonField &json)
{
    Comparison comparison;
    for (const JsonField &view : json["views"].items()) {
        const auto number = int(view["number"].toInteger(1, Comparison::MostViews));
        if (std::ranges::count(comparison.views, number, &Comparison::View::number) > 0)
            view["number"].fail(Text::tr("two views have this number"));
        comparison.views.push_back({solverFromJson(view), number});
    }
    if (comparison.views.empty())
        json["views"].fail(Text::tr("a comparison needs a view"));

    if (json["caption"].isPresent())
        comparison.caption = json["caption"].toString();
    if (comparison.caption.size() > Comparison::LongestCaption)
        json["caption"].fail(
            Text::tr("a caption is limited to %1 characters").arg(Comparison::LongestCaption));
    if (json["inspected"].isPresent())
        comparison.inspected = int(json["inspected"].toInteger(0, Comparison::MostViews));
    if (json["step"].isPresent())
        comparison.step = std::uint64_t(json["step"].toInteger());
    if (json["speed"].isPresent())
        comparison.speed = json["speed"].toNumber(0, 1e12);
    if (comparison.speed == 0)
        comparison.speed = std::numeric_limits<double>::infinity();
    if (json["layout"].isPresent())
        comparison.layout = json["layout"].toBytes();
    if (const JsonField zoom = json["zoom"]; zoom.isPresent())
        comparison.zoom = {zoom["scale"].toNumber(1e-4, 1e4),
                           {zoom["x"].toNumber(-1e7, 1e7), zoom["y"].toNumber(-1e7, 1e7)}};
    return comparison;
}

} // namespace mazewright
