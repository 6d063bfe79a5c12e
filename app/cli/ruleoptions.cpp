#include "cli/ruleoptions.h"

#include "formats/ruletexts.h"
#include "qtbase/files.h"
#include "rules/rulekind.h"

namespace mazewright {

namespace {

template <class Value>
std::optional<Value> parsedOption(const CommandLine &line, const QString &name)
{
    try {
        return line.has(name) ? std::optional(Value::parse(line.text(name).toStdString()))
                              : std::nullopt;
    } catch (const Error &error) {
        CommandLine::fail(name, error.text());
    }
}

} // namespace

void declareRuleOptions(CommandLine &line)
{
    for (const RuleKind &kind : ruleKinds()) {
        if (kind.count)
            line.addOption(toQString(kind.id), "N", kind.help);
    }
    line.addOption("message", "TEXT", Text::tr("The letters along the solution spell this."));
    line.addOption("trail", "RULE",
                   Text::tr("Only the values on the solution obey it: multiples:N, count:N, even, "
                            "odd or alphabet."));
    line.addFlag("no-walls", Text::tr("With --trail: only the values show the way."));
    line.addOption(
        "questions", "FILE.csv",
        Text::tr("A question at each fork. Columns: question, right answer, wrong answers."));
    line.addOption("sums", "KIND:N",
                   Text::tr("Made-up questions: add:N, subtract:N, multiply:N or divide:N."));
}

bool hasRuleOptions(const CommandLine &line)
{
    return line.has("sums") || line.has("no-walls")
           || std::ranges::any_of(
               ruleKinds(), [&line](const RuleKind &kind) { return line.has(toQString(kind.id)); });
}

RulePlan readRulePlan(const CommandLine &line)
{
    RulePlan plan{.message = messageOf(line.text("message")),
                  .trail = parsedOption<ValueTrail>(line, "trail"),
                  .hasNoWalls = line.has("no-walls"),
                  .sums = parsedOption<Sums>(line, "sums")};
    for (const RuleKind &kind : ruleKinds()) {
        if (kind.count)
            plan.*kind.count = line.integer(toQString(kind.id), 0, 0, kind.most);
    }
    if (line.has("message") && plan.message.empty())
        CommandLine::fail("message", Text::tr("this has no letters"));
    if (plan.hasNoWalls && !plan.trail)
        CommandLine::fail("no-walls", Text::tr("this needs --trail"));
    if (line.has("questions") && plan.sums)
        throw UsageError(Text::tr("give --questions or --sums, not both"));
    if (const QString path = line.text("questions"); line.has("questions"))
        plan.questions =
            namingFile(path, [&path] { return readQuestions(Source(readFile(path))); });
    return plan;
}

} // namespace mazewright
